// From the live page to a marked page, and from the server's paths back to live elements.
import { capture } from "../../../../fetch/scripts/capture.js";

const MAX_CHARACTERS = 45_000_000;

export class Snapshot {
  #elements = new Map(); // by path
  #paths = new Map();

  constructor() {
    const { html, root, originals } = capture();
    if (html.length > MAX_CHARACTERS) throw new Error("This page is too large to clip.");
    this.page = { html, url: /^https?:/.test(location.protocol) ? location.href : null };
    const number = (copy, path) => {
      this.#elements.set(path, originals.get(copy));
      this.#paths.set(originals.get(copy), path);
      const counts = new Map();
      for (let child = copy.firstElementChild; child; child = child.nextElementSibling) {
        const tag = child.localName;
        counts.set(tag, (counts.get(tag) ?? 0) + 1);
        number(child, `${path}/${tag}[${counts.get(tag)}]`);
      }
    };
    number(root, "/html[1]");
  }

  elementAt(path) {
    return this.#elements.get(path);
  }

  pathOf(element) {
    return this.#paths.get(element);
  }

  /** What the capture left out needs no mark. */
  pathsOf({ keep, drop }) {
    const paths = (elements) => elements.map((element) => this.#paths.get(element)).filter(Boolean);
    return { keep: paths(keep), drop: paths(drop) };
  }

  /** A row or a cell that the capture added stands for its children. */
  marksAt({ keep, drop }) {
    const under = (path) => [...this.#elements.keys()].filter((each) => each.startsWith(`${path}/`) && each.lastIndexOf("/") === path.length);
    const at = (path) => this.#elements.get(path) ?? under(path).flatMap(at);
    return { keep: keep.flatMap(at), drop: drop.flatMap(at) };
  }
}
