// @ts-check
// Using a page. Its frame runs no script: a click there becomes a step, which the server's browser does.
import { fitToWidth } from "./fitting.js";
import { nodeOf, openFramedPage } from "./framing.js";

/** @typedef {{ kind: "field" | "password" | "menu", label: string, options: [string, boolean][] }} Field */

const HOVER_STYLE = `:is(a, button, input, select, textarea, summary, label, [role=button], [role=tab]):is(:hover, :focus-visible) {
  outline: 2px solid #0b6e66 !important; outline-offset: 1px; cursor: pointer !important }`;

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {{ address: string, fields: Record<number, Field> }} */
const state = JSON.parse(find("#state").textContent);
/** @type {HTMLIFrameElement} */
const frame = find("#page");
/** @type {HTMLFormElement} */
const form = find("#step");
/** @type {HTMLDialogElement} */
const question = find("#question");
/** @type {HTMLInputElement} */
const typed = find("#typed");
/** @type {HTMLSelectElement} */
const chosen = find("#chosen");
const stage = find("#stage");
const scrollKey = `scroll ${state.address}`;

const { page } = await openFramedPage(frame);

/**
 * Makes a step of a click, or asks what to type or choose.
 * @param {Event} event
 */
function onUse(event) {
  event.preventDefault();
  const element = /** @type {Element} */ (event.target).closest("[data-clipwell-node]");
  if (!element || stage.ariaBusy === "true") return;
  const action = find("#click-means").value;
  const holder = element.closest("input, textarea, select, [contenteditable=true]") ?? element.closest("label");
  const field = holder && action !== "scroll" && state.fields[nodeOf(holder)];
  if (field) {
    ask(field, nodeOf(holder));
  } else if (action === "scroll" || !element.matches("html, body")) {
    prepare(action, nodeOf(element));
    form.requestSubmit();
  }
}

/**
 * @param {string} action
 * @param {number} node
 */
function prepare(action, node) {
  find("#step [name=action]").value = action;
  find("#step [name=node]").value = node;
  typed.disabled = action !== "type";
  chosen.disabled = action !== "choose";
}

/**
 * @param {Field} field
 * @param {number} node
 */
function ask(field, node) {
  const isPassword = field.kind === "password";
  prepare(field.kind === "menu" ? "choose" : "type", node);
  find("#field-label").textContent = field.label || (field.kind === "menu" ? "Choose" : "Type");
  find("#password-note").hidden = !isPassword;
  find("#then-submit").hidden = field.kind === "menu";
  // Otherwise the browser would fill in the password for this server.
  Object.assign(typed, { type: isPassword ? "password" : "text", autocomplete: isPassword ? "new-password" : "off" });
  typed.value = "";
  chosen.replaceChildren(...field.options.map(([label, isChosen]) => new Option(label, label, false, isChosen)));
  question.showModal();
}

page.addEventListener("click", onUse);
page.addEventListener("mousedown", (event) => event.preventDefault()); // or a menu would open
page.addEventListener("keydown", (event) => {
  const isInField = /** @type {Element} */ (event.target).matches("input, textarea, select");
  if (isInField && (event.key === "Enter" || event.key.length === 1)) onUse(event);
});
page.head.append(Object.assign(page.createElement("style"), { textContent: HOVER_STYLE }));

find("#cancel").addEventListener("click", () => question.close());
form.addEventListener("submit", () => {
  stage.ariaBusy = "true";
  question.close();
  sessionStorage.setItem(scrollKey, String(frame.contentWindow?.scrollY));
});
addEventListener("pageshow", () => {
  stage.ariaBusy = "false";
});

/** Fits the page to the screen, and goes back to where the last step was done. */
function adjust() {
  fitToWidth(find("#sheet"), frame);
  frame.contentWindow?.scrollTo(0, Number(sessionStorage.getItem(scrollKey)));
}
adjust();
frame.addEventListener("load", adjust);
stage.ariaBusy = "false";
