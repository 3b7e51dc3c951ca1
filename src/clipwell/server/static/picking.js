// The picker in the web app. The page is in a frame where no script runs, and each element carries its node.
import { call } from "./api.js";
import { attempt, say } from "./telling.js";
import { connectOutputs } from "./outputs.js";
import { fitToWidth } from "./fitting.js";
import { hasNode, nodeOf, openFramedPage } from "./framing.js";
import { Preview, onStylesheets } from "./previewing.js";
import { Picker } from "./picker/picker.js";

const $ = (selector) => document.querySelector(selector);
const state = JSON.parse($("#state").textContent);
const [frame, stage, sheet] = [$("#page"), $("#stage"), $("#sheet")];

const { page, elements } = await openFramedPage(frame);
const found = (nodes) => nodes.map((node) => elements.get(node)).filter(Boolean);
const marksOf = ({ keep, drop }) => ({ keep: found(keep), drop: found(drop) });

async function findAlike(element) {
  const response = await call("POST", `/pages/${state.page}/alike`, { element: nodeOf(element), width: frame.clientWidth });
  return found(await response.json());
}

const picker = new Picker(page, sheet, { start: marksOf(state.start), canPick: hasNode, findAlike, onChange, onSay: say });
const suggested = [state.recommendation, ...state.recommendation.alternatives].map((each) => each.nodes);

function selection() {
  const [keep, drop] = [picker.marks.keep, picker.marks.drop].map((some) => some.map(nodeOf).sort((one, other) => one - other));
  const corrected = String([keep, "less", drop]) !== String([suggested[0].keep, "less", suggested[0].drop]);
  return { keep, drop, corrected, width: frame.clientWidth };
}

let saving, unsaved = false;
const preview = new Preview($("#preview"), $("#preview-problem"), (signal) => call("POST", `/pages/${state.page}/preview`, selection(), signal), page);
function showPreview() {
  $("#nothing").hidden = picker.marks.keep.length > 0;
  preview.show();
}

function onChange() {
  unsaved = true;
  showCommands();
  // After the next frame is painted, so that the click is answered first.
  requestAnimationFrame(() => setTimeout(showPreview));
}

function showCommands() {
  for (const button of document.querySelectorAll("[data-command]")) button.disabled = !picker.can(button.dataset.command);
}

for (const button of document.querySelectorAll("[data-command]")) {
  button.onclick = () => {
    picker.run(button.dataset.command);
    if (button.disabled) picker.focus();
  };
}
$("#alternatives")?.addEventListener("change", ({ target }) => picker.startFrom(marksOf(suggested[target.value])));
for (const button of [$("#box"), $("#flip")]) {
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    picker.touchDraws = $("#box").ariaPressed === "true";
  };
}

connectOutputs(
  (options) => picker.settled.then(() => call("POST", `/pages/${state.page}/export`, { ...selection(), ...options, clip: state.clip })),
  () => {
    // A file is all that a new selection may be for. A clip's selection is not changed until it is saved.
    unsaved &&= Boolean(state.clip);
    $("#sharing")?.removeAttribute("hidden");
    showPreview(); // making the file may have brought a stylesheet or a picture that had failed
  },
);
const save = (watches) =>
  (saving ??= attempt("Saving…", async () => {
    await picker.settled;
    const body = { ...selection(), page: state.page };
    let id = state.clip;
    if (state.is_live) await call("POST", `/clips/${id}/repair`, { ...body, corrected: true });
    else ({ id } = await (await call(...(id ? ["PATCH", `/clips/${id}`] : ["POST", "/clips"]), body)).json());
    unsaved = false;
    if (watches) await call("POST", `/clips/${id}/watch`, {});
    location.assign(watches ? `/clips/${id}/live` : `/clips/${id}`);
  }).then(() => (saving = null)));
$("#save").onclick = () => save(false);
$("#watch")?.addEventListener("click", () => save(true));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// The picker takes its own keys while it has the focus. These also work after a click on the toolbar.
addEventListener("keydown", (event) => event.defaultPrevented || event.target.matches("input, textarea") || picker.pressUndoKey(event));

addEventListener("online", () => say("")); // which may say that the server cannot be reached

function adjust() {
  fitToWidth(sheet, frame);
  picker.uncover();
}
adjust();
onStylesheets(page, () => (adjust(), showPreview()));
frame.addEventListener("load", adjust);
// What a stylesheet hides depends on the width.
let stageWidth = stage.clientWidth;
new ResizeObserver(() => stageWidth !== (stageWidth = stage.clientWidth) && (adjust(), showPreview())).observe(stage);
showCommands();
showPreview();
stage.ariaBusy = "false";
picker.focus();
