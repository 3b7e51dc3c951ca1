// Pages draw themselves anew, and then the elements that were marked are gone, and others like them are in their place.
import { childrenOf, parentOf } from "../../../static/picker/tree.js";

const kindOf = (element) => `${element.localName}#${element.id}.${element.classList[0]}`;
const isThere = (element) => element.isConnected && element.ownerDocument.defaultView;

export class Places {
  #known = new WeakMap();

  remember({ keep, drop }) {
    const counted = new Set();
    for (let element of [...keep, ...drop]) {
      for (let parent; (parent = parentOf(element)) && !counted.has(parent); element = parent) {
        const counts = new Map();
        for (const child of childrenOf(parent)) {
          const kind = kindOf(child);
          this.#known.set(child, { parent, kind, index: counts.get(kind) ?? 0 });
          counts.set(kind, this.#known.get(child).index + 1);
        }
        counted.add(parent);
      }
    }
  }

  #successor(element) {
    if (isThere(element)) return element;
    const { parent, kind, index } = this.#known.get(element) ?? {};
    const holder = parent && this.#successor(parent);
    const found = holder && [...childrenOf(holder)].filter((child) => kindOf(child) === kind)[index];
    // One that was there before has only moved up.
    return found && !this.#known.has(found) ? found : null;
  }

  /** Null if all are still there. One with no successor stays marked, since it may come back. */
  mended({ keep, drop }) {
    if ([...keep, ...drop].every((element) => (this.#successor(element) ?? element) === element)) return null;
    const mend = (elements) => elements.map((element) => this.#successor(element) ?? element);
    return { keep: mend(keep), drop: mend(drop) };
  }
}

export const countLost = ({ keep }) => keep.filter((element) => !isThere(element)).length;
