// The panel beside the lit page.
import { attempt, say } from "../../static/telling.js";
import { USUAL_PAPER, connectOutputs, connectPaper } from "../../static/outputs.js";
import { hideAlerts, showAlerts } from "./alerts.js";
import { connectModes, pressInColumns, showColumns } from "./columns.js";
import { responseOf } from "./data.js";
import { onNews, request } from "./link.js";
import { showPreview } from "./preview.js";

const $ = (selector) => document.querySelector(selector);
const call = (...what) => request("ask", "call", ...what);
const button = (textContent, onclick) => Object.assign(document.createElement("button"), { textContent, onclick });
const opener = (text, path) => button(text, () => request("ask", "open", path));
let revision, again;

function showProblem(problem, retry) {
  $("#problem").hidden = !problem;
  $("#problem span").textContent = problem?.message;
  $("#connect").hidden = !problem?.mustConnect;
  again = retry;
}

/** What fails can be tried again with one click. */
function act(progress, work) {
  showProblem(null);
  return attempt(progress, () => work().catch((error) => showProblem(error, () => act(progress, work))));
}

function showOutcome(text, ...buttons) {
  $("#outcome").hidden = !text;
  $("#outcome p").textContent = text;
  $("#outcome .row").replaceChildren(...buttons);
}

function show({ basis, problem, isHighlight, can, revision: latest }) {
  const suggested = basis && `Suggested from ${basis.reason}${basis.confidence < 0.5 ? ", and it is a guess" : ""}.${basis.warning ? ` Note that ${basis.warning}.` : ""}`;
  $("#basis").textContent = isHighlight ? "What you highlighted is lit." : (suggested ?? (problem ? "" : $("#basis").textContent));
  if (problem || again === suggest) showProblem(problem, suggest);
  for (const each of document.querySelectorAll("[data-command]")) each.disabled = !can.includes(each.dataset.command);
  const names = Array.from({ length: basis?.count ?? 0 }, (_, index) => (index ? `Alternative ${index}` : "The suggestion"));
  $("#alternatives").replaceChildren(Object.assign(new Option("Other suggestions"), { hidden: true }), ...names.map((name, index) => new Option(name, index)));
  $("#alternatives").hidden = names.length < (isHighlight ? 1 : 2);
  if (revision === latest) return;
  revision = latest;
  hideAlerts();
  if (basis?.earlier.length) showOutcome("You have clipped this page before.", opener("Open that clip", `clips/${basis.earlier[0]}`));
  else showOutcome("");
  showWarnings();
  preview();
}

const suggest = () => attempt("Asking for a suggestion…", () => request("suggest"));
const preview = () => $("#result").hidden || showPreview($("#preview")).catch((error) => showProblem(error, () => (showProblem(null), preview())));

async function showWarnings() {
  const warnings = await request("warnings");
  Object.assign($("#warnings"), { hidden: !warnings.length, textContent: warnings.join(" ") });
}

async function save() {
  const clip = await request("save");
  const lost = Object.keys(clip.missing).length;
  showOutcome(`Saved.${lost ? ` ${lost} of its pictures could not be kept.` : ""}`, opener("Open the clip", `clips/${clip.id}`));
  showWarnings();
  return clip;
}

/** Starts a clip's watch, or gives it the chosen alert. */
async function setAlert(clip, choice) {
  const state = await call("POST", `/clips/${clip.id}/watch`, choice);
  showAlerts(state, (next) => act("Saving…", () => setAlert(clip, next).then(() => {})));
  return state;
}

async function watch() {
  const clip = await save();
  const state = await setAlert(clip, {});
  const open = opener("Open the watch", `clips/${clip.id}/live`);
  if (!state.by_browser) return showOutcome("The server is watching it.", open);
  const allow = button("Allow this site…", () => request("ask", "options"));
  showOutcome("The server cannot see this page, so it is checked only when you visit it, once you allow that.", allow, open);
}

async function putOn(board) {
  const clip = await save();
  board.id ??= (await call("POST", "/boards", { name: "My board" })).id;
  const { name, tiles } = await call("POST", `/boards/${board.id}/tiles`, { clip: clip.id });
  const open = opener("Open the board", `boards/${board.id}`);
  if (!tiles.find((tile) => tile.clip === clip.id).by_browser) return showOutcome(`It is on “${name}”, and the server keeps it fresh.`, open);
  const allow = button("Allow this site…", () => request("ask", "options"));
  showOutcome(`It is on “${name}”. The server cannot see this page, so it is refreshed when you visit it, once you allow that.`, allow, open);
}

async function listBoards() {
  const boards = [...(await call("GET", "/boards")).filter((board) => board.can_edit), { name: "A new board" }];
  const choose = (board) => (($("#boards").open = false), act("Saving…", () => putOn(board)));
  $("#boards .card").replaceChildren(...boards.map((board) => button(board.name, () => choose(board))));
}

request("ask", "paper").then((paper) => connectPaper(paper ?? USUAL_PAPER, (options) => request("ask", "paper", options)));
connectOutputs(async (options) => {
  showProblem(null);
  const sent = await request("export", options).catch((error) => {
    if (error.mustConnect) showProblem(error, () => showProblem(null));
    throw error;
  });
  showWarnings();
  return responseOf(sent);
});
for (const each of document.querySelectorAll("[data-command]")) each.onclick = () => request("run", each.dataset.command).then(() => each.disabled && request("focus"));
for (const name of ["flip", "close"]) $(`#${name}`).onclick = () => request(name);
$("#alternatives").onchange = ({ target }) => request("startFrom", Number(target.value));
$("#previewing").onclick = ({ target }) => ((target.ariaPressed = String(!($("#result").hidden = !$("#result").hidden))), preview());
$("#save").onclick = ({ target }) => ((target.disabled = true), act("Saving…", () => save().then(() => {})).then(() => (target.disabled = false)));
$("#watch").onclick = () => act("Saving…", watch);
$("#boards").ontoggle = ({ target }) => target.open && act("Listing your boards…", listBoards);
$("#connect").onclick = () => request("ask", "connect");
$("#again").onclick = () => again();
// The user comes back from approving.
document.onvisibilitychange = () => document.hidden || $("#problem").hidden || $("#connect").hidden || again();
addEventListener("keydown", (event) => {
  const menu = $(".menu[open]");
  if (!menu && pressInColumns(event)) return;
  if (event.key === "Escape") menu ? ((menu.open = false), menu.firstElementChild.focus()) : request("close");
  // Past either end of the panel is the selection, not the page under it.
  const stops = [...document.querySelectorAll("button:enabled, summary, select, input")].filter((each) => each.checkVisibility());
  if (event.key === "Tab" && [document.body, stops[0]].includes(event.target) && event.shiftKey) event.preventDefault(), request("focus");
  if (event.key === "Tab" && event.target === stops.at(-1) && !event.shiftKey) event.preventDefault(), request("focus");
});
$("#fold").onclick = ({ target }) => (target.ariaPressed = String(document.body.classList.toggle("folded")));
connectModes();
onNews(({ said, kind, state, columns }) => (state ? show(state) : columns ? showColumns(columns) : say(said, kind)));
new ResizeObserver(() => request("resize", Math.ceil(document.body.getBoundingClientRect().height))).observe(document.body);
request("resize", document.body.offsetHeight); // a frame with no height is not drawn, and so sees no change of size
