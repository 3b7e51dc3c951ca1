// @ts-check
// The list of one's clips beside a board, from which they are added.
import { call } from "./api.js";
import { say } from "./telling.js";

const PAGE_SIZE = 50;

export class Drawer {
  #search;
  #list;
  #further;
  #grid;
  #onAdd;
  /** @type {Set<number | null>} */
  #added = new Set();
  #requests = 0;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} grid What clips are dragged onto.
   * @param {(clip: number) => void} onAdd
   */
  constructor(element, grid, onAdd) {
    this.#search = /** @type {HTMLInputElement} */ (element.querySelector("input"));
    this.#list = /** @type {HTMLElement} */ (element.querySelector("ul"));
    this.#further = /** @type {HTMLElement} */ (element.querySelector("#further"));
    this.#grid = grid;
    this.#onAdd = onAdd;
    this.#search.addEventListener("input", () => this.list());
    this.#further.querySelector("button")?.addEventListener("click", () => this.list(this.#list.children.length));
  }

  /** Lists a page of the clips that match the search, after the first `offset`. */
  async list(offset = 0) {
    const request = ++this.#requests;
    const query = new URLSearchParams({ q: this.#search.value, offset: String(offset), limit: String(PAGE_SIZE) });
    try {
      const { items, count } = await (await call("GET", `/clips?${query}`)).json();
      if (request === this.#requests) this.#show(items, offset, count);
    } catch (error) {
      say(/** @type {Error} */ (error).message, "error");
    }
  }

  /**
   * Turns off the buttons of the clips that are on the board.
   * @param {Iterable<number | null>} clips
   */
  markAdded(clips) {
    this.#added = new Set(clips);
    for (const button of this.#list.querySelectorAll("button")) {
      const isAdded = this.#added.has(Number(button.value));
      button.ariaDisabled = String(isAdded);
      button.textContent = isAdded ? "Added" : "Add";
    }
  }

  /**
   * @param {{id: number, title: string}[]} clips
   * @param {number} offset
   * @param {number} count How many match in all.
   */
  #show(clips, offset, count) {
    if (!offset) this.#list.replaceChildren();
    this.#list.append(...clips.map((clip) => this.#makeRow(clip)));
    const shown = this.#list.children.length;
    this.#further.hidden = shown >= count;
    this.#further.querySelector("span")?.replaceChildren(`${shown} of ${count} clips`);
    if (!count) {
      const row = this.#list.appendChild(document.createElement("li"));
      row.textContent = this.#search.value ? "No clip matches." : "No clips. Make some in the library.";
    }
    this.markAdded(this.#added);
  }

  /** @param {{id: number, title: string}} clip */
  #makeRow({ id, title }) {
    const name = document.createElement("span");
    name.className = "grow";
    name.textContent = title;

    const button = document.createElement("button");
    button.value = String(id);
    button.ariaLabel = `Add ${title}`;
    button.addEventListener("click", () => {
      if (!this.#added.has(id)) this.#onAdd(id);
    });

    const row = document.createElement("li");
    row.draggable = true;
    row.addEventListener("dragstart", (event) => {
      event.dataTransfer?.setData("text/x-clip", String(id));
      this.#grid.classList.add("moving");
    });
    row.addEventListener("dragend", () => this.#grid.classList.remove("moving"));
    row.append(name, button);
    return row;
  }
}
