// Picking parts of a document, by pointer or keyboard. It knows nothing of the server.
import { Glass } from "./glass.js";
import { Marks } from "./marks.js";
import { alike, around, beside, covers, describe, inside, overlays, partAt, partsIn } from "./parts.js";
import { boxesOf, holds, parentOf, startAt } from "./tree.js";

const KEYS = {
  ...{ ArrowDown: "next", ArrowUp: "previous", ArrowLeft: "outward", ArrowRight: "inward", " ": "toggle", Enter: "toggle" },
  ...{ "+": "widen", "=": "widen", "-": "narrow", a: "alike", b: "corner", h: "hide", c: "clear", Escape: "cancel" },
};
const HIDDEN = "display:none!important";

export class Picker {
  #page; #glass; #options; #voice; #marked; #witness; #drawing; #following;
  // A step has the marks, what is hidden, and the pick that led to it: {element, keep, before, narrower}.
  #steps; #at = 0;
  #cursor = null; #box = null; #corner = null;
  #styles = new Map(); // of the hidden elements, as they were

  /** `holder` is an element that lies exactly over the page's window. */
  constructor(page, holder, { start, canPick = () => true, onChange, onSay, onEscape }) {
    startAt((this.#page = page));
    this.#options = { canPick, onChange, onSay, onEscape };
    this.#steps = [{ marks: Marks.of(start), hidden: [] }];
    this.#marked = this.marks.outsideIn();
    this.#witness = start.keep.at(-1) ?? page.body.lastElementChild; // it moves if an inner box scrolls
    this.#glass = new Glass(page, holder, {
      point: (x, y) => this.#point(partAt(page, x, y, canPick)),
      click: (x, y) => this.#toggle(partAt(page, x, y, canPick)),
      box: (box, { done, keep }) => (done ? this.#take(box, keep) : ((this.#box = box), this.#point(null))),
    });
    const { canvas } = this.#glass;
    Object.assign(canvas, { tabIndex: 0, role: "application", onkeydown: (event) => this.#press(event) });
    canvas.ariaLabel = "The page. Arrow keys move between its parts, and space adds or removes one.";
    this.#voice = holder.appendChild(Object.assign(holder.ownerDocument.createElement("p"), { ariaLive: "polite" }));
    this.#voice.style.cssText = "position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
    this.#follow();
  }

  /** Call it when the page has its styles. */
  uncover() {
    const kept = this.marks.keep;
    for (const each of covers(this.#page)) if (!kept.some((part) => holds(each, part))) each.style.cssText += HIDDEN;
    this.redraw();
  }

  get marks() {
    return this.#steps[this.#at].marks;
  }

  set touchDraws(draws) {
    this.#glass.touchDraws = draws;
  }

  focus() {
    this.#glass.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  startFrom(marks) {
    this.#go({ marks: Marks.of(marks) });
  }

  /** For a page that changes by itself: these marks take the place of the present ones, with no step to undo and no `onChange`. */
  replace(marks, said = "") {
    const step = this.#steps[this.#at];
    this.#steps[this.#at] = { hidden: step.hidden, marks: Marks.of(marks) };
    this.#witness = marks.keep.at(-1) ?? this.#witness;
    this.#show(said);
  }

  redraw() {
    this.#glass.forgetPlaces();
    this.#draw();
  }

  /** Leaves the page as it was. */
  close() {
    this.#hide([]);
    this.#glass.scrollBack();
    for (const frame of [this.#following, this.#drawing]) cancelAnimationFrame(frame);
  }

  can(command) {
    const { pick } = this.#steps[this.#at];
    const needs = {
      undo: () => this.#at > 0,
      redo: () => this.#at < this.#steps.length - 1,
      widen: () => pick && around(pick.element),
      narrow: () => pick && (pick.narrower ?? inside(pick.element)),
      alike: () => pick,
      clear: () => this.marks.keep.length,
    };
    return !(command in needs) || Boolean(needs[command]());
  }

  run(command) {
    if (!this.can(command)) return;
    const { pick, hidden } = this.#steps[this.#at];
    const cursor = this.#cursor ?? pick?.element;
    const first = () => this.#marked.find(([, kept]) => kept)?.[0] ?? inside(this.#page.body);
    const move = (step) => this.#moveTo(cursor ? step(cursor) : first());
    const commands = {
      undo: () => this.#stepTo(this.#at - 1, "Undone"),
      redo: () => this.#stepTo(this.#at + 1, "Redone"),
      clear: () => this.#go({ marks: new Marks() }, "Nothing is selected"),
      toggle: () => this.#toggle(this.#cursor),
      widen: () => this.#pick({ ...pick, element: around(pick.element), narrower: pick }),
      narrow: () => this.#pick(pick.narrower ?? { ...pick, element: inside(pick.element) }),
      alike: () => {
        const all = alike(this.#page, pick.element, this.#options.canPick);
        if (all.length > 1) this.#go({ marks: this.marks.with(all, pick.keep) });
        this.#options.onSay(all.length > 1 ? `All ${all.length} like it are ${pick.keep ? "selected" : "left out"}` : "There is no other like it");
      },
      hide: () => {
        const floating = overlays(this.#page, cursor);
        // A pick of the overlay was only to point at it.
        const marks = pick && floating.some((each) => holds(each, pick.element)) ? pick.before : this.marks;
        const gone = floating.length ? floating : cursor ? [cursor] : [];
        if (!gone.length) return this.#options.onSay("Nothing floats over the page. Click what is in the way, and then hide it.");
        this.#cursor = null;
        this.#go({ marks: (floating.length ? marks : (pick?.before ?? marks)).with(gone.filter(this.#options.canPick), false), hidden: [...hidden, ...gone] }, "Hidden");
      },
      corner: () => this.#setCorner(),
      cancel: () => (this.#corner || this.#box ? ((this.#corner = this.#box = null), this.#draw()) : this.#options.onEscape?.()),
      next: () => move((each) => beside(each, true)),
      previous: () => move((each) => beside(each, false)),
      outward: () => move(around),
      inward: () => move(inside),
    };
    commands[command]();
  }

  #press(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const history = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const command = event.altKey ? null : (event.ctrlKey || event.metaKey ? history : KEYS)[key];
    const screens = { PageDown: 0.85, PageUp: -0.85, End: 1e5, Home: -1e5 }[key];
    if (!event.isTrusted || !(command || screens)) return;
    event.preventDefault();
    if (command) this.run(command);
    else this.#page.defaultView.scrollBy({ top: screens * this.#page.defaultView.innerHeight, behavior: "instant" });
  }

  #point(element) {
    this.#cursor = element;
    this.#draw();
  }

  #moveTo(element) {
    while (element && !this.#options.canPick(element)) element = parentOf(element);
    if (!element) return;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    this.#glass.forgetPlaces();
    this.#cursor = element;
    this.#box = this.#corner && this.#spanned();
    this.#voice.textContent = `${describe(element)}. ${this.marks.has(element) ? "Selected" : "Not selected"}`;
    this.#draw();
  }

  #setCorner() {
    if (this.#corner && this.#cursor) return this.#take(this.#spanned(), true);
    this.#corner = this.#cursor;
    if (this.#corner) this.#options.onSay("Move to the box's other corner, and press B again");
  }

  #spanned() {
    const boxes = [this.#corner, this.#cursor].flatMap(boxesOf);
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
    return new DOMRect(left, top, right - left, bottom - top);
  }

  #take(box, keep) {
    const parts = partsIn(this.#page, box, this.#options.canPick);
    this.#box = this.#corner = null;
    if (!parts.length) return this.#options.onSay("The box must cover a part wholly"), this.#draw();
    // A box around what is all selected already can only mean "just this".
    const isAll = keep && parts.every((part) => this.marks.has(part));
    const marks = isAll ? new Marks() : this.marks;
    this.#go({ marks: marks.with(parts, keep) }, `${keep ? "Added" : "Removed"} ${parts.length} parts`);
    if (isAll) this.#options.onSay("Kept only what the box covers");
  }

  #toggle(element) {
    if (element) this.#pick({ element, keep: !this.marks.has(element), before: this.marks });
  }

  #pick(pick) {
    this.#cursor = pick.element;
    this.#go({ marks: pick.before.with([pick.element], pick.keep), pick }, `${pick.keep ? "Added" : "Removed"} ${describe(pick.element)}`);
  }

  #go(step, said = "") {
    this.#steps.splice(this.#at + 1, Infinity, { hidden: this.#steps[this.#at].hidden, ...step });
    this.#stepTo(this.#at + 1, said);
  }

  #hide(hidden) {
    if (hidden.length !== this.#styles.size) this.#glass.forgetPlaces();
    for (const [element, style] of this.#styles) {
      if (hidden.includes(element)) continue;
      element.style.cssText = style ?? ""; // a page's policy may forbid styles that come by attribute
      element.setAttribute("style", style ?? "");
      if (style === null) element.removeAttribute("style");
      this.#styles.delete(element);
    }
    for (const element of hidden.filter((each) => !this.#styles.has(each))) {
      this.#styles.set(element, element.getAttribute("style"));
      element.style.cssText += HIDDEN;
    }
  }

  #stepTo(at, said) {
    this.#at = at;
    this.#show(said);
    this.#options.onChange();
  }

  #show(said) {
    this.#hide(this.#steps[this.#at].hidden);
    this.#marked = this.marks.outsideIn();
    this.#voice.textContent = said;
    this.#draw();
  }

  #draw() {
    this.#drawing ??= requestAnimationFrame(() => {
      this.#drawing = null;
      this.#glass.draw({ marked: this.#marked, cursor: this.#cursor, removes: this.marks.has(this.#cursor), box: this.#box });
    });
  }

  /** Redraws when the page scrolls or moves, as when a picture arrives. Some browsers send a sandboxed page's events to nobody. */
  #follow(before = "") {
    const some = [this.#page.documentElement, this.#page.body, this.#witness].filter(Boolean);
    const now = JSON.stringify([this.#page.defaultView?.innerHeight, this.#page.body.scrollHeight, ...some.map((each) => each.getBoundingClientRect())]);
    if (now !== before) this.redraw();
    this.#following = requestAnimationFrame(() => this.#follow(now));
  }
}
