// Elements marked keep or drop. The nearest marked ancestor decides. A value never changes, so undoing is going back.
import { parentOf } from "./tree.js";

export class Marks {
  #kept; // from each marked element to whether it is kept

  constructor(entries = []) {
    this.#kept = new Map(entries);
  }

  static of({ keep, drop }) {
    return new Marks([...keep.map((element) => [element, true]), ...drop.map((element) => [element, false])]);
  }

  get keep() {
    return [...this.#kept.keys()].filter((element) => this.#kept.get(element));
  }

  get drop() {
    return [...this.#kept.keys()].filter((element) => !this.#kept.get(element));
  }

  /** Each marked element and whether it is kept, the outer ones first. */
  outsideIn() {
    const depth = (element) => (element ? 1 + depth(parentOf(element)) : 0);
    return [...this.#kept].map((entry) => [...entry, depth(entry[0])]).sort((one, other) => one[2] - other[2]);
  }

  has(element) {
    for (; element; element = parentOf(element)) if (this.#kept.has(element)) return this.#kept.get(element);
    return false;
  }

  /** With those elements, and all that is in them, kept or dropped. */
  with(elements, keep) {
    const chosen = new Set(elements);
    const isChosen = (element) => element !== null && (chosen.has(element) || isChosen(parentOf(element)));
    const marks = new Marks([...this.#kept].filter(([element]) => !isChosen(element)));
    for (const element of chosen) if (!isChosen(parentOf(element)) && marks.has(element) !== keep) marks.#kept.set(element, keep);
    return marks;
  }
}
