// @ts-check
// Making a table of a page's values. The server decides what each action means; this keeps them in order, and undoes them.
import { covers, overlays } from "../picker/parts.js";
import { ValuePointer } from "../picker/pointer.js";
import { holds, startAt } from "../picker/tree.js";
import { askForTable, holdExamples, isRefusal } from "./requests.js";

/**
 * @typedef {import("./requests.js").Action} Action
 * @typedef {import("./requests.js").Answer} Answer
 * @typedef {import("./requests.js").Draft} Draft
 * @typedef {import("./requests.js").Source} Source
 * @typedef {import("./requests.js").Table} Table
 *
 * @typedef {{row: number, column: number}} Place A cell of the table.
 * @typedef {Draft & {hidden: HTMLElement[]}} Step
 *
 * @typedef {object} Command What the controls ask for. Those not handled in `run` are the API's actions.
 * @property {string} type
 * @property {number} [row]
 * @property {number} [column]
 * @property {number} [part]
 * @property {string} [name]
 * @property {boolean} [many]
 *
 * @typedef {object} View All that the controls show. It is plain data, since the extension sends it to its panel.
 * @property {Table | null} table
 * @property {number} revision It changes whenever the table does.
 * @property {Place | "new row" | null} target What the next click is for, if not for a new column.
 * @property {number | null} column The one that was last added, changed or chosen.
 * @property {string} message What became of the last action, if that needs saying.
 * @property {{message: string, mustConnect?: boolean} | null} problem Why the table is out of date.
 * @property {boolean} isBusy
 * @property {boolean} canUndo
 *
 * @typedef {object} EditorOptions
 * @property {() => Source} openSource Gives the page as it is now.
 * @property {(view: View) => void} onChange
 * @property {import("./requests.js").Fields<number> | null} [start] The first examples.
 * @property {(element: Element) => boolean} [canPick]
 * @property {() => void} [onEscape]
 */

const ROWS_AT_A_TIME = 300;

export class ColumnEditor {
  #page;
  #options;
  #pointer;
  /** @type {Step[]} The last is the present one. */
  #steps;
  /** @type {Action[]} The first is under way, or has failed. */
  #pending = [];
  /** @type {Promise<void> | null} */
  #working = null;
  /** @type {Answer | null} */
  #answer = null;
  #rowLimit = ROWS_AT_A_TIME;
  /** @type {Omit<View, "table" | "isBusy" | "canUndo">} */
  #state = { revision: 0, target: null, column: null, message: "", problem: null };

  /**
   * @param {Document} page
   * @param {HTMLElement} holder It lies exactly over the page's window.
   * @param {EditorOptions} options
   */
  constructor(page, holder, options) {
    const { start, canPick = () => true } = options;
    startAt(page);
    this.#page = page;
    this.#options = options;
    const examples = start ? holdExamples(start, options.openSource()) : null;
    this.#steps = [{ examples, automatic: !start, hidden: [] }];
    this.#pointer = new ValuePointer(page, holder, {
      canPick,
      onPick: (element) => this.#pick(element),
      onCommand: (type) => this.run({ type }),
    });
  }

  get pointer() {
    return this.#pointer;
  }

  /** The latest answer, whose rows are lit. */
  get answer() {
    return this.#answer;
  }

  /** @returns {View} */
  get view() {
    return {
      ...this.#state,
      table: this.#answer?.table ?? null,
      isBusy: this.#pending.length > 0 && !this.#state.problem,
      canUndo: this.#steps.length > 1 || this.#pending.some(changesExamples),
    };
  }

  get #step() {
    return this.#steps[this.#steps.length - 1];
  }

  /** Waits for every action so far, and returns the answer that is then shown. Throws if there is no current one. */
  async settle() {
    if (this.#state.problem) this.#resume();
    await this.#working;
    if (this.#state.problem) throw new Error(this.#state.problem.message);
    if (!this.#answer?.table) throw new Error("There are no columns yet. Click a value on the page.");
    return this.#answer;
  }

  /** Hides what lies over the whole window, such as a loading screen, unless the table's values are in it. */
  uncover() {
    const hidden = covers(this.#page).filter((/** @type {Element} */ cover) => !this.#holdsValues(cover));
    for (const step of this.#steps) step.hidden = [...step.hidden, ...hidden];
    this.#pointer.hide(this.#step.hidden);
    this.#pointer.redraw();
  }

  /** @param {Command} command */
  run(command) {
    const { type, row, column } = command;
    if (type !== "refresh") this.#state.message = "";
    switch (type) {
      case "choose_cell":
        return this.#aim({ row: row ?? 0, column: column ?? 0 });
      case "choose_column":
        this.#state.column = column ?? null;
        return this.#aim(null);
      case "choose_new_row":
        return this.#aim("new row");
      case "cancel":
        return this.#state.target ? this.#aim(null) : this.#options.onEscape?.();
      case "focus":
        return this.#pointer.focus();
      case "hide":
        return this.#hideOverlays();
      case "retry":
        return this.#resume();
      case "more":
        this.#rowLimit += ROWS_AT_A_TIME;
        return this.#enqueue({ type: "refresh" });
      case "undo":
        return this.#undo();
      default:
        return this.#enqueue({ ...command, row: row === undefined ? undefined : this.#answer?.starts[row] });
    }
  }

  /** @param {Element} element */
  #pick(element) {
    const { target } = this.#state;
    const clicked = { element };
    this.#state.message = "";
    if (target === null) this.#enqueue({ type: "add_column", element: clicked });
    else if (target === "new row") this.#enqueue({ type: "add_row", element: clicked });
    else
      this.#enqueue({
        type: "set_cell",
        row: this.#answer?.starts[target.row],
        column: target.column,
        element: clicked,
      });
  }

  /** @param {View["target"]} target */
  #aim(target) {
    this.#state.target = target;
    if (target === null || target === "new row") {
      this.#pointer.frame(null);
    } else {
      const row = this.#answer?.litRows[target.row];
      this.#state.column = target.column;
      this.#pointer.frame(row?.cells[target.column] ?? (this.#answer?.table?.many ? row?.start : null));
    }
    this.#report();
  }

  /** @param {Element} element */
  #holdsValues(element) {
    return Boolean(this.#answer?.litRows[0]?.cells.some((cell) => holds(element, cell)));
  }

  #hideOverlays() {
    const found = overlays(this.#page, this.#pointer.cursor);
    const hidden = found.filter((/** @type {Element} */ overlay) => !this.#holdsValues(overlay));
    if (hidden.length) this.#steps.push({ ...this.#step, hidden: [...this.#step.hidden, ...hidden] });
    else this.#state.message = "Nothing floats over the page.";
    this.#pointer.hide(this.#step.hidden);
    this.#report();
  }

  #undo() {
    const hasFailedAction = this.#state.problem && this.#pending.some(changesExamples);
    if (this.#state.problem) this.#pending = [];
    this.#enqueue({ type: hasFailedAction ? "refresh" : "undo" });
  }

  /** @param {Action} action */
  #enqueue(action) {
    if (action.type === "clear" && this.#state.problem) this.#pending = [];
    // The table still shows the columns as they were, so this one's number may mean another by the time it is sent.
    if (action.column !== undefined && this.#pending.some(mayMoveColumns)) return;
    this.#pending.push(action);
    if (action.type !== "refresh") this.#aim(null);
    this.#resume();
  }

  #resume() {
    this.#state.problem = null;
    if (this.#pending.length) this.#working ??= this.#work();
    this.#report();
  }

  /** Sends the pending actions one by one. After a failure they stay, for another try. */
  async #work() {
    while (this.#pending.length && !this.#state.problem) {
      const [action] = this.#pending;
      try {
        await this.#apply(action);
        this.#pending.shift();
      } catch (error) {
        const { message, mustConnect } = /** @type {Error & {mustConnect?: boolean}} */ (error);
        if (isRefusal(error) && changesExamples(action)) {
          this.#state.message = message;
          this.#pending.shift();
        } else {
          this.#state.problem = { message, mustConnect };
        }
      }
      this.#report();
    }
    this.#working = null;
  }

  /** @param {Action} action */
  async #apply(action) {
    const isUndo = action.type === "undo" && this.#steps.length > 1;
    let draft = /** @type {Draft} */ (isUndo ? this.#steps[this.#steps.length - 2] : this.#step);
    if (action.type === "clear") draft = { examples: null, automatic: true };
    const isForServer = changesExamples(action) && action.type !== "clear";
    const answer = await askForTable(this.#options.openSource(), draft, isForServer ? action : null, this.#rowLimit);

    if (isUndo) this.#steps.pop();
    else if (action.type === "clear" || answer.hasChanged) this.#steps.push({ ...this.#step, ...answer.draft });
    this.#show(answer, action);
  }

  /**
   * @param {Answer} answer
   * @param {Action} action What led to it.
   */
  #show(answer, action) {
    const before = this.#answer;
    const { target } = this.#state;
    this.#answer = answer;
    this.#state.revision++;
    if (action.type !== "refresh") this.#state.column = answer.column;
    if (answer.message) this.#state.message = answer.message;
    this.#pointer.hide(this.#step.hidden);
    this.#pointer.light(answer.litRows);
    // Rows that came without a click may be far down the page.
    if (action.type === "guess" || (!before && action.type === "refresh"))
      this.#pointer.reveal(answer.litRows[0]?.cells.find(Boolean));
    // A cell that was chosen while this was on its way may now be in another row or column.
    if (target && target !== "new row") {
      const isSameRow = before?.starts[target.row]?.element === answer.starts[target.row]?.element;
      if (!isSameRow || mayMoveColumns(action)) this.#aim(null);
    }
  }

  #report() {
    this.#options.onChange(this.view);
  }
}

/** @param {Action} action */
function changesExamples({ type }) {
  return type !== "refresh" && type !== "undo";
}

/** @param {Action} action */
function mayMoveColumns({ type }) {
  return ["remove_column", "split_column", "undo", "clear", "guess"].includes(type);
}
