// Drawing one tile. Its content is in a frame with either no scripts or no origin, so it reaches nothing outside.

const SANDBOX = "allow-popups allow-popups-to-escape-sandbox";
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];
const words = new Intl.RelativeTimeFormat("en", { style: "short" });

function ago(time) {
  const seconds = (Date.now() - new Date(time)) / 1000;
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return unit ? words.format(-Math.floor(seconds / size), unit) : "just now";
}

export function makeTile(tile, canEdit) {
  const element = document.importNode(document.querySelector("#tile").content.firstElementChild, true);
  for (const each of element.querySelectorAll("[data-own], [data-edit]")) if (!("own" in each.dataset ? tile.clip : canEdit)) each.remove();
  const [more, options, grip] = [".more", ".options", ".grip"].map((selector) => element.querySelector(selector));
  more.hidden = !tile.clip && !canEdit;
  more.onclick = () => (more.ariaExpanded = String(!(options.hidden = !options.hidden)));
  if (canEdit) Object.assign(grip, { tabIndex: 0, title: "Drag it, or move it with the arrow keys. With Shift, they resize it." });
  return element;
}

export function showTile(element, tile, isFresh) {
  const $ = (selector) => element.querySelector(selector);
  $(".grip").textContent = element.ariaLabel = tile.title;
  element.style.setProperty("--rows", tile.h);
  $(".fresh").hidden = !isFresh;
  $(".problem").hidden = tile.status === "found";
  $(".problem span").textContent = `Out of date: ${tile.reason}.`;
  $(".site").textContent = tile.site;
  if (tile.url) $(".site").href = tile.url;
  else $(".site").removeAttribute("href");
  $(".times").textContent = $("footer").title = `· checked ${ago(tile.checked)}${tile.is_checked ? "" : ", and no longer"} · changed ${ago(tile.changed)}`;
  for (const link of element.querySelectorAll(".history")) link.href = `/clips/${tile.clip}/live`;
  for (const box of element.querySelectorAll("[type=checkbox]")) box.checked = box.name === "look" ? tile.look === "clean" : tile[box.name];

  const src = `${location.pathname}/tiles/${tile.id}?${new URLSearchParams({ version: tile.version, look: tile.look, scripts: tile.scripts })}`;
  if ($("iframe")?.getAttribute("src") === src) return;
  const frame = Object.assign(document.createElement("iframe"), { src, title: tile.title, className: tile.scripts ? "" : tile.look });
  // A frame with no origin gets a process of its own, which is slow to start.
  frame.sandbox = `${SANDBOX} ${tile.scripts ? "allow-scripts" : "allow-same-origin"}`;
  frame.onload = () => element.style.setProperty("--content", `${frame.contentDocument?.body.scrollHeight ?? 0}px`);
  $("iframe")?.remove();
  $("footer").before(frame);
}
