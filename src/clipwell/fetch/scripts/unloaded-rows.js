// @ts-check
// Lists that keep only the rows near the screen, and unload the others as they scroll.
import { scrollerOf } from "./scrollers.js";

const MIN_ROWS = 3;
const MAX_LISTS = 3;
// Each screen overlaps the one before, so that no row falls between them.
const SCREEN_SHARE = 0.8;
const DRAW_MILLISECONDS = 60;
const MAX_BLANK_WAITS = 30;
// The rows of a ticker never stop changing.
const MAX_CHANGING_WAITS = 4;
const KEY = Symbol.for("clipwell changed lists");
const globals = /** @type {any} */ (globalThis);

/** @typedef {{ copy: HTMLElement, text: string, top: number, height: number }} Row */

/** From now on, counts how often each element's children are removed or written over. */
export function watchForUnloading() {
  if (globals[KEY]) return;
  /** @type {Map<Element, number>} */
  const changes = new Map();
  globals[KEY] = changes;
  const observer = new MutationObserver((mutations) => {
    for (const { target, type, removedNodes } of mutations) {
      const list = (type === "characterData" || removedNodes.length) && listAround(target);
      if (list) changes.set(list, (changes.get(list) ?? 0) + Math.max(removedNodes.length, 1));
    }
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

/**
 * Scrolls again through each list that has unloaded rows, and leaves a copy with all of them in its place.
 * The page's scripts no longer work on the copy. Returns false if that would take more than some seconds.
 * @param {number} seconds
 */
export async function restoreUnloadedRows(seconds) {
  const deadline = performance.now() + 1000 * seconds;
  /** @type {[Element, number][]} */
  const changes = [...(globals[KEY] ?? [])];
  const lists = changes.filter(([list, count]) => count >= MIN_ROWS && hasGapAbove(list));
  lists.sort(([, one], [, other]) => other - one);
  for (const [list] of lists.slice(0, MAX_LISTS)) {
    if (!hasGapAbove(list)) continue; // it was inside an earlier one
    const rows = await collectRows(list, deadline);
    if (!rows) return false;
    if (rows.length) replaceList(list, rows);
  }
  return true;
}

/** @param {Node} node */
function listAround(node) {
  let element = node instanceof Element ? node : node.parentElement;
  while (element && element.childElementCount < MIN_ROWS) element = element.parentElement;
  return element;
}

/**
 * Whether the room of unloaded rows is there: more than a screen with no text, before the first row.
 * @param {Element} list
 */
function hasGapAbove(list) {
  const scroller = scrollerOf(list);
  const [first] = readRows(list, scroller);
  if (!first || !scroller.scrollTop) return false;
  const holder = list.closest("table")?.parentElement ?? list.parentElement ?? list;
  const start = holder === scroller ? 0 : holder.getBoundingClientRect().top + scroller.scrollTop;
  return first.top - Math.max(start, 0) > 2 * first.height;
}

/**
 * @param {Element} list
 * @param {number} deadline
 */
async function collectRows(list, deadline) {
  const scroller = scrollerOf(list);
  const end = scroller.scrollHeight;
  const firstTop = readRows(list, scroller)[0].top;
  const step = Math.max(Math.min(scroller.clientHeight, innerHeight) * SCREEN_SHARE, 1);
  /** @type {Row[]} */
  const rows = [];
  /** @type {Row[]} */
  let previous = [];
  for (let top = 0; top < end; top += step) {
    if (performance.now() > deadline) return null;
    scroller.scrollTo({ top, behavior: "instant" });
    const current = await waitForRows(list, scroller);
    // A list that unloads rows has others at the top. One that does not is only being updated.
    if (!top && !(current[0]?.top + current[0]?.height <= firstTop)) return [];
    rows.push(...findNewRows(previous, current));
    previous = current.length ? current : previous;
  }
  return rows;
}

/**
 * Returns a list's rows once they have been drawn, and no longer change.
 * @param {Element} list
 * @param {Element} scroller
 */
async function waitForRows(list, scroller) {
  let earlier;
  for (let waits = 0; ; waits++) {
    await new Promise((resolve) => setTimeout(resolve, DRAW_MILLISECONDS));
    const rows = readRows(list, scroller);
    const texts = rows.map((row) => row.text).join();
    const isDrawn = rows.length > 0 && (texts === earlier || waits >= MAX_CHANGING_WAITS);
    if (isDrawn || waits >= MAX_BLANK_WAITS) return rows;
    earlier = texts;
  }
}

/**
 * Returns the rows that have text, from the top down.
 * @param {Element} list
 * @param {Element} scroller
 * @returns {Row[]}
 */
function readRows(list, scroller) {
  const rows = [...list.children].map((row) => {
    const { top, height } = row.getBoundingClientRect();
    const copy = /** @type {HTMLElement} */ (row.cloneNode(true));
    return { copy, text: row.textContent?.trim() ?? "", top: top + scroller.scrollTop, height };
  });
  return rows.filter((row) => row.text && row.height).sort((one, other) => one.top - other.top);
}

/**
 * @param {Row[]} previous
 * @param {Row[]} current
 */
function findNewRows(previous, current) {
  // A list that measures its rows as they come moves them all a little. A row with a text of its own says how far.
  /** @type {(rows: Row[], row: Row) => Row[]} */
  const withTextOf = (rows, row) => rows.filter((each) => each.text === row.text);
  const anchor = current.find((row) => withTextOf(previous, row).length === 1 && withTextOf(current, row).length === 1);
  const shift = anchor ? anchor.top - withTextOf(previous, anchor)[0].top : 0;
  return current.filter((row) => !previous.some((old) => Math.abs(row.top - shift - old.top) < row.height / 2));
}

/**
 * @param {Element} list
 * @param {Row[]} rows
 */
function replaceList(list, rows) {
  const copy = /** @type {HTMLElement} */ (list.cloneNode(false));
  for (const row of rows) copy.append(row.copy);
  // The rows were put in their places by hand. Now they follow each other.
  for (const each of [copy, ...rows.map((row) => row.copy)]) {
    Object.assign(each.style, { position: "static", transform: "none" });
  }
  Object.assign(copy.style, { paddingBlock: "0", marginBlock: "0" });
  if (list !== scrollerOf(list)) copy.style.height = "auto";
  list.replaceWith(copy);
}
