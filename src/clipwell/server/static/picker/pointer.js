// @ts-check
// Pointing at single values of a page, by pointer or keyboard, and lighting rows of them. It decides nothing.
import { Glass } from "./glass.js";
import { HiddenElements } from "./hiding.js";
import { around, describe, firstInView, hasContent, inside, isPicture, ownTexts, valueAt } from "./parts.js";
import { addVoice, followLayout, SCROLL_KEYS } from "./surface.js";
import { boxesOf, descendantsOf } from "./tree.js";

/**
 * @typedef {object} LitRow
 * @property {Element | undefined} start The first element of its record.
 * @property {(Element | undefined)[]} cells
 *
 * @typedef {object} PointerOptions
 * @property {(element: Element) => boolean} canPick
 * @property {(element: Element) => void} onPick
 * @property {(command: "undo" | "hide" | "cancel") => void} onCommand
 */

// In a longer list, only the rows that start within a few screens of the window are measured.
const FEW_ROWS = 100;
const NEAR_SCREENS = 3;

export class ValuePointer {
  #page;
  #options;
  #glass;
  #voice;
  #stopFollowing;
  #hidden = new HiddenElements();
  /** @type {LitRow[]} */
  #rows = [];
  /** @type {[Element, boolean][] | null} The lit cells near the window, until something moves. */
  #nearCells = null;
  /** @type {Element | null} */
  #cursor = null;
  /** @type {Element | null} */
  #framed = null;
  #drawing = 0;

  /**
   * @param {Document} page
   * @param {HTMLElement} holder It lies exactly over the page's window.
   * @param {PointerOptions} options
   */
  constructor(page, holder, options) {
    this.#page = page;
    this.#options = options;
    this.#glass = new Glass(page, holder, {
      point: (/** @type {number} */ x, /** @type {number} */ y) => this.#point(valueAt(page, x, y, options.canPick)),
      click: (/** @type {number} */ x, /** @type {number} */ y) => this.#pick(valueAt(page, x, y, options.canPick)),
      scroll: () => this.redraw(),
      box: () => {},
    });
    const { canvas } = this.#glass;
    canvas.tabIndex = 0;
    canvas.role = "application";
    canvas.ariaLabel = "The page. Arrow keys move between its values, and space picks one.";
    canvas.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => this.#press(event));
    this.#voice = addVoice(holder);
    this.#stopFollowing = followLayout(
      page,
      () => this.#rows[0]?.start ?? page.body.lastElementChild,
      () => this.redraw(),
    );
  }

  /** The element that is pointed at. */
  get cursor() {
    return this.#cursor;
  }

  focus() {
    this.#glass.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  /** @param {LitRow[]} rows */
  light(rows) {
    this.#rows = rows;
    this.redraw();
  }

  /**
   * Scrolls to an element and draws a frame around it, or takes the frame away. The keys go on from there.
   * @param {Element | null | undefined} element
   */
  frame(element) {
    this.#framed = element ?? null;
    if (element) this.#moveTo(element, this.#isInView(element) ? "nearest" : "center");
    this.#draw();
  }

  /**
   * Scrolls to an element, unless it is in view.
   * @param {Element | undefined} element
   */
  reveal(element) {
    if (element && !this.#isInView(element)) element.scrollIntoView({ block: "center", behavior: "instant" });
  }

  /** @param {HTMLElement[]} elements All that is to be hidden. */
  hide(elements) {
    if (this.#hidden.set(elements)) this.redraw();
  }

  redraw() {
    this.#nearCells = null;
    this.#glass.forgetPlaces();
    this.#draw();
  }

  /** Leaves the page as it was. */
  close() {
    this.hide([]);
    this.#glass.scrollBack();
    this.#stopFollowing();
    cancelAnimationFrame(this.#drawing);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!event.isTrusted || event.altKey) return;
    const { onCommand } = this.#options;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowDown: () => this.#move((element) => this.#findValueBeside(element, true)),
      ArrowUp: () => this.#move((element) => this.#findValueBeside(element, false)),
      ArrowLeft: () => this.#move(around),
      ArrowRight: () => this.#move(inside),
      " ": () => this.#pick(this.#cursor),
      Enter: () => this.#pick(this.#cursor),
      h: () => onCommand("hide"),
      Escape: () => onCommand("cancel"),
    };
    const screens = SCROLL_KEYS[key];
    let action = screens ? () => this.#glass.scrollScreens(screens) : actions[key];
    if (event.ctrlKey || event.metaKey) action = key === "z" && !event.shiftKey ? () => onCommand("undo") : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * Takes a step from the cursor. If that is out of sight, it goes to the first value in view.
   * @param {(element: Element) => Element | null | undefined} step
   */
  #move(step) {
    const cursor = this.#cursor;
    if (cursor && this.#isInView(cursor)) return this.#moveTo(step(cursor));
    const first = firstInView(this.#page);
    this.#moveTo(first && (this.#isValue(first) ? first : this.#findValueBeside(first, true)));
  }

  /**
   * @param {Element | null | undefined} element
   * @param {ScrollLogicalPosition} block
   */
  #moveTo(element, block = "nearest") {
    if (!element || !this.#options.canPick(element)) return;
    element.scrollIntoView({ block, behavior: "instant" });
    this.#cursor = element;
    const isLit = this.#rows.some((row) => row.cells.includes(element));
    this.#voice.textContent = `${describe(element)}${isLit ? ". In the table" : ""}`;
    this.redraw();
  }

  /**
   * Returns the next or the previous value in document order.
   * @param {Element} element
   * @param {boolean} isForward
   */
  #findValueBeside(element, isForward) {
    /** @type {Element[]} */
    const elements = descendantsOf(this.#page.body);
    const place = elements.indexOf(element);
    const candidates = isForward ? elements.slice(place + 1) : elements.slice(0, Math.max(place, 0)).reverse();
    return candidates.find((candidate) => this.#isValue(candidate));
  }

  /** @param {Element} element */
  #isValue(element) {
    const showsSomething = isPicture(element) || ownTexts(element).length > 0;
    return showsSomething && this.#options.canPick(element) && hasContent(element) && this.#isReachable(element);
  }

  /**
   * Whether scrolling can show an element. A link such as "Skip to content" is often put out of reach.
   * @param {Element} element
   */
  #isReachable(element) {
    const { top } = this.#page.documentElement.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    return box.right > 0 && (box.bottom > top || element.ownerDocument.defaultView?.scrollY === 0);
  }

  /** @param {Element} element */
  #isInView(element) {
    const height = this.#page.defaultView?.innerHeight ?? 0;
    return boxesOf(element).some((/** @type {DOMRect} */ box) => box.bottom > 0 && box.top < height);
  }

  /** @param {Element | null} element */
  #point(element) {
    this.#cursor = element;
    this.#draw();
  }

  /** @param {Element | null} element */
  #pick(element) {
    this.#point(element);
    if (element) this.#options.onPick(element);
  }

  /** @returns {[Element, boolean][]} */
  #findNearCells() {
    const reach = NEAR_SCREENS * (this.#page.defaultView?.innerHeight ?? 0);
    /** @type {(row: LitRow) => boolean} */
    const isNear = ({ start }) => {
      if (start?.ownerDocument !== this.#page) return true;
      const { top, bottom } = start.getBoundingClientRect();
      return bottom > -reach && top < reach;
    };
    const rows = this.#rows.length > FEW_ROWS ? this.#rows.filter(isNear) : this.#rows;
    const cells = new Set(rows.flatMap((row) => row.cells.filter((cell) => cell !== undefined)));
    return [...cells].map((cell) => [cell, true]);
  }

  #draw() {
    this.#drawing ||= requestAnimationFrame(() => {
      this.#drawing = 0;
      this.#nearCells ??= this.#findNearCells();
      const box = this.#framed && boxesOf(this.#framed)[0];
      this.#glass.draw({ marked: this.#nearCells, cursor: this.#cursor, removes: false, box });
    });
  }
}
