// @ts-check
// Picking columns in the web app.
import { call } from "./api.js";
import { ColumnControls } from "./columns/controls.js";
import { ColumnEditor } from "./columns/editor.js";
import { pathAfterSaving } from "./columns/saving.js";
import { fitToWidth } from "./fitting.js";
import { hasNode, nodeOf, openFramedPage } from "./framing.js";
import { onStylesheets } from "./previewing.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const state = JSON.parse(byId("state").textContent ?? "");
const frame = /** @type {HTMLIFrameElement} */ (byId("page"));
const stage = byId("stage");
const { page, elements } = await openFramedPage(frame);
/** @type {number | null} */
let clipId = state.clip;
/** The table as it was last saved or downloaded. */
let keptFields = "";

/**
 * @param {string} operation
 * @param {object} body
 */
function post(operation, body) {
  return call("POST", `/pages/${state.page}/${operation}`, { ...body, width: frame.clientWidth });
}

/** @type {import("./columns/requests.js").Source} */
const source = {
  elementAt: (node) => elements.get(Number(node)),
  referTo: ({ reference, element }) => reference ?? (element && nodeOf(element)),
  edit: async (body) => (await post("columns", body)).json(),
};

/** @param {string} format */
async function exportRows(format) {
  const { fields } = await editor.settle();
  const response = await post("rows", { fields, format });
  // A file is all that new columns may be for. A clip's columns are not changed until they are saved.
  if (!clipId) keptFields = JSON.stringify(fields);
  return response;
}

/** @param {string} purpose */
async function save(purpose) {
  const { fields } = await editor.settle();
  const body = { page: state.page, fields, width: frame.clientWidth };
  if (state.is_live) await call("POST", `/clips/${clipId}/repair`, body);
  else if (clipId) await call("PATCH", `/clips/${clipId}`, body);
  else clipId = (await (await call("POST", "/clips", body)).json()).id;
  keptFields = JSON.stringify(fields);
  if (purpose === "watch") await call("POST", `/clips/${clipId}/watch`, {});
  location.assign(`/${pathAfterSaving(Number(clipId), purpose)}`);
  return undefined;
}

function adjust() {
  fitToWidth(byId("sheet"), frame);
  editor.uncover();
}

/** What a stylesheet hides or strikes out is no part of a value, and that also depends on the width. */
function adjustAndRefresh() {
  adjust();
  if (editor.view.table || editor.view.isBusy) editor.run({ type: "refresh" });
}

const controls = new ColumnControls((command) => editor.run(command), { exportRows, save });
const editor = new ColumnEditor(page, byId("sheet"), {
  start: state.start,
  canPick: hasNode,
  openSource: () => source,
  onChange: (view) => controls.show(view),
});

addEventListener("keydown", (event) => event.defaultPrevented || controls.press(event));
addEventListener("online", () => editor.run({ type: "retry" }));
addEventListener("beforeunload", (event) => {
  const { table, canUndo } = editor.view;
  if (table && canUndo && JSON.stringify(editor.answer?.fields) !== keptFields) event.preventDefault();
});

adjust();
onStylesheets(page, adjustAndRefresh);
frame.addEventListener("load", adjust);
let stageWidth = stage.clientWidth;
new ResizeObserver(() => {
  if (stageWidth === stage.clientWidth) return;
  stageWidth = stage.clientWidth;
  adjustAndRefresh();
}).observe(stage);

controls.show(editor.view);
if (state.start) editor.run({ type: "refresh" });
stage.ariaBusy = "false";
editor.pointer.focus();
