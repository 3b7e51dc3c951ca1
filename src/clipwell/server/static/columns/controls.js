// @ts-check
// The table and the controls around it, in the web app and in the extension's panel. See templates/parts/columns_*.html.
import { attempt, download } from "../telling.js";
import { Grid } from "./grid.js";

/**
 * @typedef {import("./editor.js").Command} Command
 * @typedef {import("./editor.js").View} View
 *
 * @typedef {object} Outputs
 * @property {(format: string) => Promise<Response>} exportRows
 * @property {(purpose: string) => Promise<string | undefined>} save For "save", "watch", "extract" or "pages".
 */

const MAX_PART_LENGTH = 40;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
const buttons = (selector) => [...document.querySelectorAll("button")].filter((button) => button.matches(selector));

export class ColumnControls {
  #run;
  #grid;
  /** @type {View | null} */
  #view = null;
  #shownParts = "";
  #isSaving = false;

  /**
   * @param {(command: Command) => void} run
   * @param {Outputs} outputs
   */
  constructor(run, outputs) {
    this.#run = run;
    this.#grid = new Grid(/** @type {HTMLTableElement} */ (byId("grid")), run);
    for (const button of buttons("[data-edit]")) button.addEventListener("click", () => this.#edit(button));
    for (const button of buttons("[data-many-rows]")) {
      button.addEventListener("click", () => run({ type: "set_many", many: button.dataset.manyRows === "yes" }));
    }
    for (const button of buttons("[data-table-format]")) {
      button.addEventListener("click", () => downloadRows(button, outputs));
    }
    for (const button of buttons("[data-save]")) {
      button.addEventListener("click", () => this.#save(button.dataset.save ?? "", outputs));
    }
  }

  /**
   * Handles a key that was pressed outside the page. Returns whether it meant anything here.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (event.key === "Escape" && this.#view?.target) this.#run({ type: "cancel" });
    else if (isUndo && !(event.target instanceof HTMLInputElement)) this.#run({ type: "undo" });
    else return false;
    event.preventDefault();
    return true;
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    const { table, problem, isBusy } = view;
    this.#grid.show(view);
    byId("rows").ariaBusy = String(isBusy);
    byId("rows").classList.toggle("stale", Boolean(problem));
    byId("no-columns").hidden = Boolean(table);
    byId("table-problem").hidden = !problem;
    setText(byId("table-problem-cause"), problem?.message ?? "");
    setText(byId("table-message"), view.message);
    setText(byId("hint"), describeNextStep(view));
    byId("hint").classList.toggle("awaiting", typeof table?.awaited === "number");
    this.#showSummary(view);
    this.#showTarget(view);
    this.#showParts(view);
    for (const button of buttons("[data-edit=undo]")) button.disabled = !view.canUndo;
    // An action that is on its way may bring the first column.
    for (const button of buttons("[data-edit=clear], [data-save], [data-table-format]"))
      button.disabled = !table && !isBusy;
  }

  /** @param {View} view */
  #showSummary({ table }) {
    byId("table-summary").hidden = !table;
    byId("more-rows").hidden = !table || table.rows.length >= table.count;
    byId("next-page").hidden = !table?.many || !table.next_url;
    if (!table) return;
    const count = table.count.toLocaleString("en");
    const isCut = table.rows.length < table.count;
    const rows = table.count === 1 ? "1 row" : `${count} rows`;
    setText(byId("row-count"), isCut ? `First ${table.rows.length.toLocaleString("en")} of ${rows}` : rows);
    for (const button of buttons("[data-many-rows]")) {
      button.ariaPressed = String((button.dataset.manyRows === "yes") === table.many);
    }
    for (const button of buttons("[data-edit=choose_new_row]")) button.disabled = !table.many;
  }

  /** @param {View} view */
  #showTarget({ table, target }) {
    const isCell = target !== null && target !== "new row";
    byId("target").hidden = !target;
    for (const button of buttons("#target [data-edit=set_cell]")) button.hidden = !isCell || !table?.many;
    for (const button of buttons("#target [data-edit=widen_column]")) button.hidden = !isCell;
    if (isCell) setText(byId("target-hint"), `Click the right “${table?.names[target.column]}” on the page.`);
    else setText(byId("target-hint"), "Click a value in the row that is missing.");
  }

  /**
   * Offers the parts of the current column's text, if that is a line of several values.
   * @param {View} view
   */
  #showParts({ table, column }) {
    const parts = (column !== null && table?.parts[column]) || [];
    byId("parts").hidden = !parts.length;
    const key = JSON.stringify(parts.map((part) => part.text));
    if (key !== this.#shownParts) {
      this.#shownParts = key;
      byId("part-choices").replaceChildren(...parts.map(({ text }, part) => this.#makePartButton(text, part)));
    }
    for (const [index, button] of buttons("#part-choices *").entries())
      button.ariaPressed = String(parts[index].is_chosen);
    for (const button of buttons("[data-edit=split_column]")) button.hidden = parts.length < 3;
  }

  /**
   * @param {string} text
   * @param {number} part The first is the whole text.
   */
  #makePartButton(text, part) {
    const button = document.createElement("button");
    const label = text.length > MAX_PART_LENGTH ? `${text.slice(0, MAX_PART_LENGTH)}…` : text;
    button.textContent = part ? label : "Whole text";
    button.title = text;
    button.dir = "auto";
    button.addEventListener("click", () => this.#run({ type: "set_part", column: this.#view?.column ?? 0, part }));
    return button;
  }

  /** @param {HTMLButtonElement} button */
  #edit(button) {
    const type = button.dataset.edit ?? "";
    const { target, column } = this.#view ?? {};
    if (type === "set_cell" && target && target !== "new row") this.#run({ type, ...target });
    else if (type.endsWith("_column")) this.#run({ type, column: column ?? 0 });
    else this.#run({ type });
    // These buttons go away, or ask for a click on the page.
    if (!["undo", "more"].includes(type)) this.#run({ type: "focus" });
  }

  /**
   * @param {string} purpose
   * @param {Outputs} outputs
   */
  async #save(purpose, outputs) {
    if (this.#isSaving) return;
    this.#isSaving = true;
    await attempt("Saving…", () => outputs.save(purpose));
    this.#isSaving = false;
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {Outputs} outputs
 */
function downloadRows(button, outputs) {
  const menu = button.closest("details");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
  attempt("Preparing…", async () => download(await outputs.exportRows(button.dataset.tableFormat ?? "")));
}

/** @param {View} view */
function describeNextStep({ table }) {
  if (!table) return "Click a value on the page to make it a column.";
  if (table.awaited !== null) return `Click the value for “${table.names[table.awaited]}” on the page.`;
  return "Click a value to add a column, or a cell to correct it.";
}

/**
 * Leaves a text alone if it is the same, since a screen reader would say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
