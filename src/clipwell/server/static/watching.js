// @ts-check
// The list of watches, and a watch's page.

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN_UNIT = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {string} selector */
const findInputs = (selector) => [...document.querySelectorAll("input")].filter((input) => input.matches(selector));

/** @param {Date} time */
function describeAge(time) {
  const seconds = (time.getTime() - Date.now()) / 1000;
  const largest = SECONDS_IN_UNIT.find(([, length]) => Math.abs(seconds) >= length);
  if (!largest) return seconds > 5 ? "in a moment" : "just now";
  const [unit, length] = largest;
  return new Intl.RelativeTimeFormat("en", { style: "short" }).format(Math.round(seconds / length), unit);
}

function showAges() {
  for (const element of document.querySelectorAll("[data-ago]")) {
    const time = new Date(element.getAttribute("data-ago") ?? "");
    element.textContent = describeAge(time);
    element.setAttribute("title", time.toLocaleString());
  }
}

/** Keeps the boxes for the whole page and for all matches true to the rows' own. */
function connectTicks() {
  const rows = findInputs("#watches [name=clips]");
  const groups = findInputs("#tick-page, #watches [name=everything]");
  for (const group of groups) {
    group.onchange = () => {
      for (const box of [...rows, ...groups])
        box.checked = group.checked && (box === group || box.name !== "everything");
    };
  }
  for (const row of rows) {
    row.onchange = () => {
      for (const group of groups) group.checked = false;
    };
  }
}

/** Enter in a menu's field would otherwise press the form's first button, which does something else. */
function connectMenuFields() {
  for (const input of findInputs("#watches input")) {
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      input.closest(".menu label")?.nextElementSibling?.querySelector("button")?.click();
    };
  }
}

/** Offers the browser's time zone where none has been chosen. */
function fillTimeZones() {
  for (const input of findInputs("[data-time-zone]")) input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A watch that has had no use for a time zone takes the browser's, in plain sight, when it gets its first time. */
function suggestTimeZone() {
  const [zone] = findInputs("#id_time_zone");
  const times = findInputs("#settings [type=time], #settings [type=checkbox][name=check_days]");
  const isInUse = times.some((input) => (input.type === "time" ? input.value : input.checked));
  if (zone?.value !== "UTC" || isInUse) return;
  const disclosure = zone.closest("details");
  disclosure?.addEventListener(
    "toggle",
    () => zone.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone),
    { once: true },
  );
}

showAges();
suggestTimeZone();
setInterval(showAges, 30_000);
connectTicks();
connectMenuFields();
fillTimeZones();
