// @ts-check
// Which elements a box takes. It goes by what can be seen of them, so text that is cut off or out of sight does not count.
import { boxBetween, clamp, isScrolling } from "./drag.js";
import { isPicture, ownTexts, styleOf } from "./parts.js";
import { boxesOf, childrenOf, parentOf, rangeBox } from "./tree.js";

/**
 * @typedef {import("./drag.js").Point} Point
 *
 * @typedef {object} Span The corners of a box.
 * @property {Point} from
 * @property {Point} to
 *
 * @typedef {object} Search
 * @property {Map<Element, Point> | null} scrolled As in a Drag. Null for a box that is given by two elements.
 * @property {(element: Element) => boolean} canPick
 * @property {(element: Element) => boolean} takesFixed Whether the box counts for an element that stays put as the page scrolls.
 * @property {DOMRect} pageArea The part of the plane that the page can be scrolled to.
 * @property {Element[]} parts The largest elements that are covered.
 * @property {Set<Element>} cut The elements whose own text or picture the box only partly covers.
 * @property {Map<Element, DOMRect>} crossed The table cells that the box runs through from top to bottom, with the box there.
 */

const SLACK = 3;
const FAR = 1e7;

/**
 * Returns the largest elements whose words and pictures are all in a box, and how many others it cuts through.
 * @param {Document} page
 * @param {Span & Pick<Search, "scrolled" | "takesFixed">} drag
 * @param {(element: Element) => boolean} canPick
 */
export function partsIn(page, drag, canPick) {
  const pageArea = reachableArea(page);
  /** @type {Search} */
  const search = {
    scrolled: drag.scrolled,
    takesFixed: drag.takesFixed,
    canPick,
    pageArea,
    parts: [],
    cut: new Set(),
    crossed: new Map(),
  };
  visit(page.body, drag, pageArea, search);
  completeColumns(search);
  return { parts: search.parts, cut: search.cut.size };
}

/**
 * Collects what is covered of an element. Returns true if all of it is, false if not, and null if it shows nothing.
 * @param {Element} element
 * @param {Span} outerSpan
 * @param {DOMRect} outerArea Where the element's ancestors let it be seen.
 * @param {Search} search
 * @returns {boolean | null}
 */
function visit(element, outerSpan, outerArea, search) {
  const style = styleOf(element);
  if (isUnseen(element, style)) return null;
  if (style.position === "fixed" && !search.takesFixed(element)) return null;
  if (!search.scrolled?.size && isUnderFrozenCell(element)) return false;
  const scrolls = isScrolling(element) || Boolean(search.scrolled?.has(element));
  const span = scrolls && search.scrolled ? spanInside(element, outerSpan, search.scrolled) : outerSpan;
  const area = areaInside(element, style, escapesClipping(element, style) ? search.pageArea : outerArea, scrolls);
  const box = boxBetween(span.from, span.to);

  const start = search.parts.length;
  const shown =
    style.visibility === "visible" && !element.matches("details:not([open])") ? ownBoxes(element, area) : [];
  /** @type {(boolean | null)[]} */
  const answers = shown.map((each) => covers(box, each));
  if (shown.some((each) => !covers(box, each) && hasArea(overlap(box, each), SLACK))) search.cut.add(element);
  if (!isPicture(element)) {
    const isFolded = element.matches("details:not([open])");
    const children = [...childrenOf(element)].filter((child) => !isFolded || child.matches("summary"));
    for (const child of children) answers.push(visit(child, span, area, search));
  }

  const [cell] = element.matches("td, th") ? boxesOf(element) : [];
  if (answers.includes(false)) {
    // Bare text can be taken only with all of the element around it.
    if (shown.some((each) => covers(box, each))) search.cut.add(element);
    if (cell && covers(box, new DOMRect(box.x, cell.y + cell.height / 2))) search.crossed.set(element, box);
    return false;
  }
  if (!answers.includes(true)) {
    if (cell && covers(box, new DOMRect(cell.x + cell.width / 2, cell.y + cell.height / 2))) search.parts.push(element);
    return null;
  }
  if (search.canPick(element) && !element.matches("body")) search.parts.splice(start, Infinity, element);
  return true;
}

/**
 * Adds the cells that the box cuts in a column of which it covers others, so that a long text leaves no hole in it.
 * @param {Search} search
 */
function completeColumns(search) {
  const covered = search.parts.filter((part) => part.matches("td, th"));
  const columns = new Set(covered.map(columnOf));
  const tables = new Set(covered.map((cell) => cell.closest("table")));
  const added = new Set();
  for (const [cell, box] of search.crossed) {
    const { top, bottom } = contentBox(cell);
    const isBetweenEnds = box.top <= top + SLACK && bottom - SLACK <= box.bottom;
    const isInColumn = tables.has(cell.closest("table")) && columns.has(columnOf(cell));
    if (isBetweenEnds && isInColumn && search.canPick(cell)) added.add(cell);
  }
  /** @type {(element: Element | null) => boolean} */
  const isInAdded = (element) => element !== null && (added.has(element) || isInAdded(parentOf(element)));
  search.parts = [...search.parts.filter((part) => !isInAdded(part)), ...added];
  search.cut = new Set([...search.cut].filter((element) => !isInAdded(element)));
}

/**
 * Returns the corners of the box among the contents of a container that scrolls.
 * Along an axis on which the box covers the container from end to end, it also takes what is scrolled out of sight.
 * @param {Element} container
 * @param {Span} span
 * @param {Map<Element, Point>} scrolled
 * @returns {Span}
 */
function spanInside(container, { from, to }, scrolled) {
  const [outline] = boxesOf(container);
  if (!outline || !hasArea(overlap(outline, boxBetween(from, to)), -1)) {
    return { from: { x: -FAR, y: -FAR }, to: { x: -FAR, y: -FAR } };
  }
  const distance = scrolled.get(container) ?? { x: 0, y: 0 };
  /** @type {(axis: "x" | "y", start: number, end: number) => number[]} */
  const along = (axis, start, end) => {
    const isWhole = Math.min(from[axis], to[axis]) < start && end < Math.max(from[axis], to[axis]);
    if (isWhole && !distance[axis]) return [-FAR, FAR];
    return [clamp(from[axis], start, end) - distance[axis], clamp(to[axis], start, end)];
  };
  const across = along("x", outline.left, outline.right);
  const down = along("y", outline.top, outline.bottom);
  return { from: { x: across[0], y: down[0] }, to: { x: across[1], y: down[1] } };
}

/**
 * Returns where an element's contents can be seen, now or after scrolling.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} outerArea
 * @param {boolean} scrolls
 */
function areaInside(element, style, outerArea, scrolls) {
  const clips = style.overflow !== "visible" && !/inline$|contents|table-(row|.*group)/.test(style.display);
  if (element.matches("body") && !scrolls) return outerArea;
  const [outline] = (clips || scrolls) && element.getClientRects().length ? boxesOf(element) : [];
  if (!outline) return outerArea;
  if (!scrolls) return overlap(outerArea, style.textOverflow === "ellipsis" ? withoutPadding(outline, style) : outline);
  const left = style.direction === "rtl" ? -FAR : outline.left - element.scrollLeft;
  return boxBetween({ x: left, y: -FAR }, { x: FAR, y: FAR });
}

/**
 * Whether an element is placed regardless of the ancestors that would clip it or scroll it.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function escapesClipping(element, style) {
  const isPlacedOnPage =
    style.position === "absolute" && /** @type {HTMLElement} */ (element).offsetParent?.matches("body");
  return style.position === "fixed" || Boolean(isPlacedOnPage);
}

/**
 * Returns the part of the plane that a page can be scrolled to. Text for screen readers is often put outside it.
 * @param {Document} page
 */
function reachableArea(page) {
  const { x, y, width } = page.documentElement.getBoundingClientRect();
  const isRightToLeft = styleOf(page.body).direction === "rtl";
  const [left, right] = isRightToLeft ? [x + width - page.documentElement.scrollWidth, x + width] : [x, FAR];
  return boxBetween({ x: Math.min(left, 0), y: Math.min(y, 0) }, { x: right, y: FAR });
}

/**
 * Returns what can be seen of an element's own text, or of the picture that it is.
 * @param {Element} element
 * @param {DOMRect} area
 */
function ownBoxes(element, area) {
  /** @type {DOMRect[]} */
  const boxes = isPicture(element) ? boxesOf(element) : ownTexts(element).map(rangeBox);
  return boxes.map((box) => overlap(box, area)).filter((box) => hasArea(box, 1));
}

/**
 * Returns the box around a cell's contents, without its padding.
 * @param {Element} cell
 * @returns {DOMRect}
 */
function contentBox(cell) {
  return withoutPadding(boxesOf(cell)[0], styleOf(cell));
}

/**
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 */
function withoutPadding(box, style) {
  const [top, right, bottom, left] = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft].map(
    (side) => Number.parseFloat(side) || 0,
  );
  return new DOMRect(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom);
}

/** @param {Element} cell */
function columnOf(cell) {
  const { left, right } = cell.getBoundingClientRect();
  return `${Math.round(left)} ${Math.round(right)}`;
}

/**
 * Whether a cell has been scrolled under another of its row, which sticks to the table's edge.
 * @param {Element} element
 */
function isUnderFrozenCell(element) {
  if (!element.matches("td, th") || styleOf(element).position === "sticky") return false;
  const { left, right } = element.getBoundingClientRect();
  const middle = (left + right) / 2;
  const ends = [element.parentElement?.firstElementChild, element.parentElement?.lastElementChild];
  return ends.some((cell) => {
    const box = cell && cell !== element && styleOf(cell).position === "sticky" && cell.getBoundingClientRect();
    return box && box.left < middle && middle < box.right;
  });
}

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isUnseen(element, style) {
  if (style.display === "none" || (style.opacity === "0" && !element.matches("body"))) return true;
  const hasEmptyClip = /absolute|fixed/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);
  return hasEmptyClip || /^inset\((50|100)%\)$/.test(style.clipPath);
}

/**
 * @param {DOMRect} box
 * @param {DOMRect} inner
 */
function covers(box, inner) {
  const isAcross = inner.left >= box.left - SLACK && inner.right <= box.right + SLACK;
  return isAcross && inner.top >= box.top - SLACK && inner.bottom <= box.bottom + SLACK;
}

/**
 * Returns what two boxes have in common. Its width or height is negative if they are apart.
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const right = Math.min(one.x + one.width, other.x + other.width);
  const bottom = Math.min(one.y + one.height, other.y + other.height);
  return new DOMRect(x, y, right - x, bottom - y);
}

/**
 * @param {DOMRect} box
 * @param {number} least
 */
function hasArea(box, least) {
  return box.width > least && box.height > least;
}
