// @ts-check
// The library's filters, and acting on many clips.
import { call } from "./api.js";
import { USUAL_PAPER } from "./outputs.js";
import { attempt, download } from "./telling.js";

/**
 * Fills a list of suggestions when a field that uses it is first approached. The page itself then need not wait for it.
 * @param {string} id
 * @param {string} path
 * @param {(item: any) => HTMLOptionElement} makeOption
 */
function suggestOnDemand(id, path, makeOption) {
  let isRequested = false;
  async function fill() {
    if (isRequested) return;
    isRequested = true;
    try {
      const items = await (await call("GET", path)).json();
      document.getElementById(id)?.replaceChildren(...items.map(makeOption));
    } catch {
      isRequested = false; // the field works without suggestions
    }
  }
  for (const field of document.querySelectorAll(`[list=${id}]`)) {
    field.addEventListener("pointerenter", fill);
    field.addEventListener("focus", fill);
  }
}

/** @param {HTMLFormElement} form */
function connectSearch(form) {
  suggestOnDemand("sites", "/sites", ({ site, count }) => new Option(`${site} (${count})`, site));
  suggestOnDemand("tag-names", "/tags", (name) => new Option(name, name));
  form.querySelector("select")?.addEventListener("change", () => form.requestSubmit());
  form.addEventListener("formdata", ({ formData }) => {
    for (const name of ["q", "site", "tag", "kind", "since", "until"]) {
      if (!formData.get(name)) formData.delete(name);
    }
    // The list shows local dates, so the filter goes by those too.
    const day = formData.get("since") ?? formData.get("until");
    if (day) formData.set("utc_offset", String(-new Date(`${day}T00:00`).getTimezoneOffset()));
  });
}

/** @param {HTMLFormElement} form */
function connectActions(form) {
  const all = /** @type {HTMLInputElement} */ (form.querySelector("[name=matching]"));
  const count = /** @type {HTMLElement} */ (form.querySelector("#count"));
  const boxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=clips]")]);
  const filters = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[data-filter]")]);
  const totalText = count.textContent;
  const tickedIds = () => boxes.filter((box) => box.checked).map((box) => Number(box.value));

  function showCount() {
    const ticked = all.checked ? Number(form.dataset.total) : tickedIds().length;
    count.textContent = ticked ? `${ticked.toLocaleString("en")} of ${totalText} selected` : totalText;
    all.indeterminate = ticked > 0 && !all.checked;
  }

  /** @param {string} format */
  async function downloadOneFile(format) {
    const paper = JSON.parse(localStorage.paper ?? "null") ?? USUAL_PAPER;
    const matching = Object.fromEntries(filters.map(({ name, value }) => [name, value]));
    const chosen = all.checked ? { matching } : { clips: tickedIds() };
    return download(await call("POST", "/exports", { ...paper, ...chosen, format }));
  }

  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
    showCount();
  });
  for (const box of boxes) {
    box.addEventListener("change", () => {
      all.checked = false;
      showCount();
    });
  }
  addEventListener("pageshow", showCount);

  form.addEventListener("submit", (event) => {
    const button = /** @type {HTMLButtonElement} */ (event.submitter);
    const tags = /** @type {HTMLInputElement} */ (form.querySelector("[name=tags]"));
    const isTagging = ["tag", "untag"].includes(button.value);
    if (isTagging && !tags.value.trim()) {
      event.preventDefault();
      tags.focus();
      return;
    }
    button.closest("details")?.removeAttribute("open");
    if ("oneFile" in button.dataset) {
      event.preventDefault();
      attempt("Making the file…", () => downloadOneFile(button.value));
    }
  });
}

const searchForm = document.querySelector("#search");
if (searchForm instanceof HTMLFormElement) connectSearch(searchForm);
const clipsForm = document.querySelector("#clips");
if (clipsForm instanceof HTMLFormElement) connectActions(clipsForm);
