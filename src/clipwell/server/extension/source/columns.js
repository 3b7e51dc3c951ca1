// @ts-check
// The panel's switch between "Clip" and "Columns", and the table that it shows for the second.
import { ColumnControls } from "../../static/columns/controls.js";
import { pathAfterSaving } from "../../static/columns/saving.js";
import { responseOf } from "./data.js";
import { request } from "./link.js";

/** @typedef {import("./page/columns.js").ColumnsNews} ColumnsNews */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {ColumnControls | undefined} */
let controls;
let shownRevision = 0;

export function connectModes() {
  const buttons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-mode]"));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      setMode(button.dataset.mode ?? "");
    });
  }
}

/** @param {ColumnsNews} news */
export function showColumns({ view, hasPageChanged, isPartial }) {
  controls?.show(view);
  byId("page-changed").hidden = !hasPageChanged || view.isBusy || Boolean(view.problem);
  byId("partial-list").hidden = !isPartial;
  byId("connect-columns").hidden = !view.problem?.mustConnect;
  if (view.revision !== shownRevision) byId("columns-saved").hidden = true;
  shownRevision = view.revision;
}

/**
 * Returns whether the table has handled a key.
 * @param {KeyboardEvent} event
 */
export function pressInColumns(event) {
  return !byId("columns-mode").hidden && Boolean(controls?.press(event));
}

/** @param {string} mode */
function setMode(mode) {
  const hasTable = mode === "columns";
  if (hasTable) controls ??= addControls();
  byId("clip-mode").hidden = hasTable;
  byId("columns-mode").hidden = !hasTable;
  request("widen", hasTable);
  request("mode", mode);
}

function addControls() {
  byId("columns-mode").append(/** @type {HTMLTemplateElement} */ (byId("columns-controls")).content);
  byId("connect-columns").addEventListener("click", () => request("ask", "connect"));
  return new ColumnControls((command) => request("editColumns", command), {
    exportRows: async (format) => responseOf(await request("exportRows", format)),
    save,
  });
}

/** @param {string} purpose */
async function save(purpose) {
  const clipId = await request("saveColumns");
  const open = () => request("ask", "open", pathAfterSaving(clipId, purpose));
  if (purpose === "watch") await request("ask", "call", "POST", `/clips/${clipId}/watch`, {});
  if (purpose !== "save") await open();
  const notice = byId("columns-saved");
  notice.hidden = false;
  /** @type {HTMLElement} */ (notice.lastElementChild).onclick = open;
  return undefined;
}
