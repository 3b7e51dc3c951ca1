// @ts-check
// The live table: a name and a button for each column, and cells that can be chosen. Page text is only set as text.

/**
 * @typedef {import("./editor.js").Command} Command
 * @typedef {import("./editor.js").View} View
 * @typedef {import("./requests.js").Table} Table
 */

const MAX_NAME_LENGTH = 60;
/** @type {Record<string, [number, number] | undefined>} The rows and columns that each key moves by. */
const MOVES = {
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageDown: [10, 0],
  PageUp: [-10, 0],
};

export class Grid {
  #element;
  #head;
  #body;
  #run;
  #revision = -1;
  #shownRows = "";
  /** The cell that Tab leads to. The first of each row holds the button that removes it. */
  #stop = { row: 0, cell: 1 };
  /** @type {HTMLInputElement | null} A name that is being typed, and so must not be overwritten. */
  #typing = null;

  /**
   * @param {HTMLTableElement} element
   * @param {(command: Command) => void} run
   */
  constructor(element, run) {
    this.#element = element;
    this.#run = run;
    this.#head = element.createTHead().insertRow();
    this.#head.insertCell();
    this.#body = element.createTBody();
    this.#body.addEventListener("click", (event) => this.#activate(event.target, false));
    this.#body.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {View} view */
  show({ table, revision, target, column, isBusy }) {
    const isNew = revision !== this.#revision;
    this.#revision = revision;
    this.#element.hidden = !table;
    this.#element.classList.toggle("single", !table?.many);
    if (isNew || !isBusy) this.#showNames(table?.names ?? []);
    if (isNew) this.#showRows(table);
    for (const [place, header] of [...this.#head.cells].entries())
      header.classList.toggle("current", place - 1 === column);
    if (isNew && column !== null) this.#scrollToColumn(column);
    this.#body.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    if (target && target !== "new row") {
      this.#body.rows[target.row]?.cells[target.column + 1]?.setAttribute("aria-selected", "true");
    }
  }

  /**
   * Scrolls only sideways, since `scrollIntoView` would also move the page around the extension's panel.
   * @param {number} column
   */
  #scrollToColumn(column) {
    const header = this.#head.cells[column + 1];
    const scroller = this.#element.parentElement;
    if (!header || !scroller) return;
    const leastScroll = header.offsetLeft + header.offsetWidth - scroller.clientWidth;
    const mostScroll = header.offsetLeft - this.#head.cells[0].offsetWidth;
    scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, leastScroll), mostScroll);
  }

  /** @param {string[]} names */
  #showNames(names) {
    while (this.#head.cells.length > names.length + 1) this.#head.deleteCell(-1);
    while (this.#head.cells.length < names.length + 1) this.#head.append(this.#makeHeader(this.#head.cells.length - 1));
    for (const [column, input] of [...this.#head.querySelectorAll("input")].entries()) {
      if (input !== this.#typing && input.value !== names[column]) input.value = names[column];
      input.nextElementSibling?.setAttribute("aria-label", `Remove column ${names[column]}`);
    }
  }

  /** @param {number} column */
  #makeHeader(column) {
    const input = document.createElement("input");
    input.ariaLabel = `Name of column ${column + 1}`;
    input.title = "Rename the column";
    input.maxLength = MAX_NAME_LENGTH;
    input.size = 1;
    input.dir = "auto";
    input.spellcheck = false;
    input.addEventListener("focus", () => this.#run({ type: "choose_column", column }));
    input.addEventListener("input", () => {
      this.#typing = input;
    });
    input.addEventListener("blur", () => {
      this.#typing = null;
    });
    input.addEventListener("change", () => {
      this.#typing = null;
      this.#run({ type: "rename_column", column, name: input.value });
    });

    const button = makeRemoveButton("Remove the column");
    button.addEventListener("click", () => {
      this.#run({ type: "remove_column", column });
      this.#run({ type: "focus" });
    });

    const header = document.createElement("th");
    header.scope = "col";
    header.appendChild(document.createElement("div")).append(input, button);
    return header;
  }

  /** @param {Table | null} table */
  #showRows(table) {
    // Leaving a name's field brings an answer, which must not take the cell away under the same click.
    const rows = JSON.stringify([table?.rows, table?.many]);
    if (rows === this.#shownRows) return;
    this.#shownRows = rows;
    const hadFocus = document.hasFocus() && this.#body.contains(document.activeElement);
    this.#body.replaceChildren(...(table?.rows ?? []).map(makeRow));
    this.#moveStop(this.#stop.row, this.#stop.cell, hadFocus);
  }

  /**
   * @param {number} row
   * @param {number} cell
   * @param {boolean} focuses
   */
  #moveStop(row, cell, focuses) {
    const { rows } = this.#body;
    if (!rows.length) return;
    const firstCell = this.#element.classList.contains("single") ? 1 : 0;
    this.#stop = {
      row: Math.max(0, Math.min(row, rows.length - 1)),
      cell: Math.max(firstCell, Math.min(cell, rows[0].cells.length - 1)),
    };
    this.#body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    const holder = rows[this.#stop.row].cells[this.#stop.cell];
    const stop = holder.querySelector("button") ?? holder;
    stop.tabIndex = 0;
    if (focuses) stop.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = MOVES[event.key];
    if (move) this.#moveStop(this.#stop.row + move[0], this.#stop.cell + move[1], true);
    else if (event.key === "Enter" || event.key === " ") this.#activate(event.target, true);
    else return;
    event.preventDefault();
  }

  /**
   * Removes a row, or chooses a cell. A second click on a chosen cell lets go of it.
   * @param {EventTarget | null} target
   * @param {boolean} isByKey
   */
  #activate(target, isByKey) {
    const cell = target instanceof Element ? target.closest("td") : null;
    if (!cell) return;
    const row = /** @type {HTMLTableRowElement} */ (cell.parentElement).sectionRowIndex;
    this.#moveStop(row, cell.cellIndex, false);
    if (cell.cellIndex === 0) return this.#run({ type: "remove_row", row });
    if (cell.ariaSelected) return this.#run({ type: "cancel" });
    this.#run({ type: "choose_cell", row, column: cell.cellIndex - 1 });
    if (isByKey) this.#run({ type: "focus" });
  }
}

/** @param {string} title */
function makeRemoveButton(title) {
  const button = document.createElement("button");
  button.textContent = "✕";
  button.title = title;
  return button;
}

/**
 * @param {Table["rows"][number]} values
 * @param {number} index
 */
function makeRow(values, index) {
  const button = makeRemoveButton("Remove the row");
  button.ariaLabel = `Remove row ${index + 1}`;
  button.tabIndex = -1;
  const row = document.createElement("tr");
  row.insertCell().append(button);
  for (const value of values) {
    const cell = row.insertCell();
    cell.tabIndex = -1;
    cell.dir = "auto";
    if (!value) continue;
    cell.textContent = value.text || value.url;
    cell.title = [value.text, value.url].filter(Boolean).join("\n");
    cell.classList.toggle("linked", Boolean(value.url));
  }
  return row;
}
