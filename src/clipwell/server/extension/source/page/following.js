// Pages draw themselves anew, and then the elements that were marked are gone, and others like them are in their place.
import { childrenOf, parentOf } from "../../../static/picker/tree.js";

const kindOf = (element) => `${element.localName}#${element.id}.${element.classList[0]}`;
const isThere = (element) => element.isConnected && element.ownerDocument.defaultView;

export class Places {
  #known = new WeakMap();
  #texts = new WeakMap();

  remember({ keep, drop }) {
    const counted = new Set();
    for (let element of [...keep, ...drop]) {
      if (isThere(element)) this.#texts.set(element, element.textContent);
      for (let parent; isThere(element) && (parent = parentOf(element)) && !counted.has(parent); element = parent) {
        const kinds = Map.groupBy(childrenOf(parent), kindOf);
        for (const [kind, some] of kinds) some.forEach((child, index) => this.#known.set(child, { parent, kind, index, isAlone: some.length === 1 }));
        counted.add(parent);
      }
    }
  }

  #inPlaceOf(element) {
    if (isThere(element)) return element;
    const { parent, kind, index } = this.#known.get(element) ?? {};
    const holder = parent && this.#inPlaceOf(parent);
    const found = holder && [...childrenOf(holder)].filter((child) => kindOf(child) === kind)[index];
    // One that was there before has only moved up.
    return found && !this.#known.has(found) ? found : null;
  }

  /** Among others like it, as in a list that scrolls, one with other words is another row. */
  #successor(element) {
    const isAlone = (each) => isThere(each) || (this.#known.get(each).isAlone && isAlone(this.#known.get(each).parent));
    const found = this.#inPlaceOf(element);
    return found && (isAlone(element) || found.textContent === this.#texts.get(element)) ? found : null;
  }

  /** Null if all are still there. One with no successor stays marked, since it may come back. */
  mended({ keep, drop }) {
    if ([...keep, ...drop].every((element) => (this.#successor(element) ?? element) === element)) return null;
    const mend = (elements) => elements.map((element) => this.#successor(element) ?? element);
    return { keep: mend(keep), drop: mend(drop) };
  }
}

export const countLost = ({ keep, drop }) => [...keep, ...drop].filter((element) => !isThere(element)).length;
