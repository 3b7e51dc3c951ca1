// Picking parts of a document, by pointer or keyboard. It knows nothing of the server.
import { partsIn } from "./boxes.js";
import { Glass } from "./glass.js";
import { HIDDEN, HiddenElements } from "./hiding.js";
import { Marks } from "./marks.js";
import { around, beside, covers, describe, firstInView, inside, isFloating, obstruction, overlays, partAt, styleOf } from "./parts.js";
import { SCROLL_KEYS, addVoice, followLayout } from "./surface.js";
import { boxesOf, holds, parentOf, startAt } from "./tree.js";

const KEYS = {
  ...{ ArrowDown: "next", ArrowUp: "previous", ArrowLeft: "outward", ArrowRight: "inward", " ": "toggle", Enter: "toggle" },
  ...{ "+": "widen", "=": "widen", "-": "narrow", a: "alike", b: "corner", h: "hide", c: "clear", Escape: "cancel" },
};

export class Picker {
  #page; #glass; #options; #voice; #marked; #witness; #drawing; #stopFollowing; #finding;
  // A step has the marks, what is hidden, and the pick that led to it: {element, keep, before, narrower}.
  #steps; #at = 0;
  #cursor = null; #box = null; #corner = null; #hasScrolled = false;
  #hidden = new HiddenElements();

  /** `holder` is an element that lies exactly over the page's window. `findAlike` promises all elements like one. */
  constructor(page, holder, { start, canPick = () => true, findAlike, onChange, onSay, onEscape }) {
    startAt((this.#page = page));
    this.#options = { canPick, findAlike, onChange, onSay, onEscape };
    this.#steps = [{ marks: Marks.of(start), hidden: [] }];
    this.#marked = this.marks.outsideIn();
    this.#witness = start.keep.at(-1) ?? page.body.lastElementChild; // it moves if an inner box scrolls
    this.#glass = new Glass(page, holder, {
      point: (x, y) => this.#point(partAt(page, x, y, canPick)),
      scroll: () => (this.#hasScrolled = true),
      click: (x, y) => this.#toggle(partAt(page, x, y, canPick)),
      box: (box, { done, drag, mode }) => (done ? this.#take(drag, mode) : ((this.#box = box), this.#point(null))),
    });
    const { canvas } = this.#glass;
    Object.assign(canvas, { tabIndex: 0, role: "application", onkeydown: (event) => this.#press(event) });
    canvas.ariaLabel = "The page. Arrow keys move between its parts, and space adds or removes one.";
    this.#voice = addVoice(holder);
    this.#stopFollowing = followLayout(page, () => this.#witness, () => this.redraw());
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

  /** Resolves once the marks are final: "All like it" takes a moment. */
  get settled() {
    return Promise.resolve(this.#finding);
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
    this.#stopFollowing();
    cancelAnimationFrame(this.#drawing);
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

  run(command, { adds = false } = {}) {
    if (!this.can(command)) return;
    const { pick, hidden } = this.#steps[this.#at];
    const cursor = this.#cursor ?? pick?.element;
    const first = () => this.#marked.find(([, kept]) => kept)?.[0] ?? inside(this.#page.body);
    // After scrolling away from it, the keys go on from what is in view. A box that is being spanned keeps its place.
    const isLeft = this.#hasScrolled && !this.#corner && !(cursor && this.#isInView(cursor));
    const move = (step) => this.#moveTo((isLeft && firstInView(this.#page)) || (cursor ? step(cursor) : first()));
    const commands = {
      undo: () => this.#stepTo(this.#at - 1, "Undone"),
      redo: () => this.#stepTo(this.#at + 1, "Redone"),
      clear: () => this.#go({ marks: new Marks() }, "Nothing is selected"),
      toggle: () => this.#toggle(this.#cursor),
      widen: () => this.#pick({ ...pick, element: around(pick.element), narrower: pick }),
      narrow: () => this.#pick(pick.narrower ?? { ...pick, element: inside(pick.element) }),
      alike: () => (this.#finding = this.#markAlike(pick)),
      hide: () => {
        const covering = obstruction(this.#page, cursor);
        // What is selected stays, unless it was pointed at. A fixed bar is never meant, even inside a selected part.
        const isMeant = (each) => !holds(each, cursor) && (this.marks.keep.some((part) => holds(each, part)) || (this.marks.has(each) && styleOf(each).position === "sticky"));
        const gone = covering && !isFloating(covering) ? [covering] : overlays(this.#page, cursor).filter((each) => !isMeant(each));
        // A pick of the overlay was only to point at it.
        const marks = pick && gone.some((each) => holds(each, pick.element)) ? pick.before : this.marks;
        if (!gone.length) return this.#options.onSay("Nothing floats over the page. If something covers a part, click it and then hide it.");
        this.#cursor = null;
        this.#go({ marks: marks.with(gone.filter(this.#options.canPick), false), hidden: [...hidden, ...gone] });
        this.#options.onSay(`Hid ${gone.length === 1 ? "one overlay" : `${gone.length} overlays`}. Undo brings ${gone.length === 1 ? "it" : "them"} back.`);
      },
      corner: () => this.#setCorner(adds),
      cancel: () => (this.#corner || this.#box ? (this.#glass.endDrag(), (this.#corner = this.#box = null), this.#draw()) : this.#options.onEscape?.()),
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
    const screens = SCROLL_KEYS[key];
    if (!event.isTrusted || !(command || screens)) return;
    event.preventDefault();
    if (command) return this.run(command, { adds: event.shiftKey });
    this.#glass.scrollScreens(screens);
  }

  /** For a key that was pressed outside the page. */
  pressUndoKey(event) {
    if (event.ctrlKey || event.metaKey) this.#press(event);
  }

  #isInView(element) {
    return boxesOf(element).some((box) => box.top >= 0 && box.top < this.#page.defaultView.innerHeight);
  }

  #point(element) {
    this.#cursor = element;
    this.#draw();
  }

  #moveTo(element) {
    while (element && !this.#options.canPick(element)) element = parentOf(element);
    if (!element) return;
    this.#hasScrolled = false;
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
    this.#glass.forgetPlaces();
    this.#cursor = element;
    this.#box = this.#corner && this.#spanned();
    this.#voice.textContent = `${describe(element)}. ${this.marks.has(element) ? "Selected" : "Not selected"}`;
    this.#draw();
  }

  async #markAlike({ element, keep }) {
    const { findAlike, onSay } = this.#options;
    try {
      const all = await findAlike(element);
      if (this.marks.has(element) !== keep) return; // the pick has been taken back meanwhile
      if (all.length > 1) this.#go({ marks: this.marks.with(all, keep) });
      onSay(all.length > 1 ? `All ${all.length} like it are ${keep ? "selected" : "left out"}` : "There is no other like it");
    } catch (error) {
      onSay(error.message, "error");
    }
  }

  #setCorner(adds) {
    if (this.#corner && this.#cursor) {
      const { left, top, right, bottom } = this.#spanned();
      return this.#take({ from: { x: left, y: top }, to: { x: right, y: bottom }, scrolled: null, takesFixed: (fixed) => holds(fixed, this.#corner) }, adds ? "add" : "replace");
    }
    this.#corner = this.#cursor;
    if (this.#corner) this.#options.onSay("Move to the box's other corner, and press B again");
  }

  #spanned() {
    const boxes = [this.#corner, this.#cursor].flatMap(boxesOf);
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /** `mode` is "replace", "add" or "remove". */
  #take(drag, mode) {
    const { parts, cut } = partsIn(this.#page, drag, this.#options.canPick);
    this.#box = this.#corner = null;
    if (!parts.length) return this.#options.onSay("The box must cover a part wholly"), this.#draw();
    const counted = (count) => `${count} part${count === 1 ? "" : "s"}`;
    const done = { replace: `Kept only the ${counted(parts.length)} in the box.`, add: `Added ${counted(parts.length)}.`, remove: `Removed ${counted(parts.length)}.` }[mode];
    const hint = mode === "replace" && this.marks.keep.length && !this.#glass.touchDraws ? " With Shift, a box adds." : "";
    this.#go({ marks: (mode === "replace" ? new Marks() : this.marks).with(parts, mode !== "remove") });
    this.#options.onSay(`${done}${cut ? ` It passed over ${counted(cut)} that it only partly covered.` : hint}`);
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
    if (this.#hidden.set(hidden)) this.#glass.forgetPlaces();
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
}
