// @ts-check
// A box that is being dragged out, while the page and the containers in it scroll.
import { boxesOf, elementsAt, parentOf } from "./tree.js";

/** @typedef {{x: number, y: number}} Point */

// The pixels from the window's edge within which a held pointer scrolls, and the most that it does in one frame.
const EDGE = 12;
const FASTEST = 40;

/** All points are in the coordinates of the page's window. */
export class Drag {
  /**
   * How far each container has scrolled since the drag began.
   * @type {Map<Element, Point>}
   */
  scrolled = new Map();
  #hasPageScrolled = false;

  /** Once the page has scrolled, the box passes under a fixed bar that the pointer has never crossed. */
  takesFixed = () => !this.#hasPageScrolled;

  /** @param {Point} start */
  constructor(start) {
    /** Where the drag began. It moves with the page, but not with a container in it. */
    this.from = start;
    this.to = start;
  }

  /** The box to draw. Where it began in a container, its corner moves with that as far as the container's edge. */
  get box() {
    let { x, y } = this.from;
    for (const [container, distance] of this.scrolled) {
      const [outline] = boxesOf(container);
      if (outline && contains(outline, { x, y })) {
        x = clamp(x - distance.x, outline.left, outline.right);
        y = clamp(y - distance.y, outline.top, outline.bottom);
      }
    }
    return boxBetween({ x, y }, this.to);
  }

  /**
   * @param {Element | null} container What has scrolled, or null for the window.
   * @param {Point} distance
   */
  noteScroll(container, distance) {
    if (container) {
      const before = this.scrolled.get(container) ?? { x: 0, y: 0 };
      this.scrolled.set(container, { x: before.x + distance.x, y: before.y + distance.y });
    } else {
      this.#hasPageScrolled = true;
      this.from = { x: this.from.x - distance.x, y: this.from.y - distance.y };
    }
  }

  /**
   * Returns how far to scroll in this frame for a pointer that is held at an edge, and a point over what is to scroll.
   * The edge is that of the container in which the drag began, or else the window's.
   * @param {Document} page
   */
  edgePush(page) {
    const view = new DOMRect(0, 0, page.defaultView?.innerWidth, page.defaultView?.innerHeight);
    const point = { x: clamp(this.from.x, 1, view.width - 1), y: clamp(this.from.y, 1, view.height - 1) };
    const container = scrollingAround(elementsAt(page, point.x, point.y)[0]);
    if (container) {
      const [outline] = boxesOf(container);
      const left = pushAt(this.to.x, Math.max(outline.left, 0), Math.min(outline.right, view.right));
      const top = pushAt(this.to.y, Math.max(outline.top, 0), Math.min(outline.bottom, view.bottom));
      // A pointer that is at the edge of a column has not asked to go sideways.
      const isPastSide = this.to.x < outline.left || this.to.x > outline.right;
      if (canScroll(container, isPastSide ? left : 0, top)) return { point, left: isPastSide ? left : 0, top };
    }
    const left = pushAt(this.to.x, -EDGE, view.right);
    return { point: { x: -1, y: -1 }, left, top: pushAt(this.to.y, 0, view.bottom) };
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function boxBetween(one, other) {
  const [width, height] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  return new DOMRect(Math.min(one.x, other.x), Math.min(one.y, other.y), width, height);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/**
 * Whether an element has more content than it shows, and lets the user scroll to that.
 * @param {Element} element
 */
export function isScrolling(element) {
  const hasMore = element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  if (!hasMore || !element.clientHeight || element === element.ownerDocument.scrollingElement) return false;
  // The body's overflow is the window's, unless the root has its own.
  const root = element.ownerDocument.documentElement;
  if (element.localName === "body" && getComputedStyle(root).overflow === "visible") return false;
  return /auto|scroll/.test(getComputedStyle(element).overflow);
}

/**
 * @param {Element | null | undefined} element
 * @returns {Element | null}
 */
function scrollingAround(element) {
  if (!element) return null;
  return isScrolling(element) ? element : scrollingAround(parentOf(element));
}

/**
 * @param {Element} container
 * @param {number} left
 * @param {number} top
 */
function canScroll(container, left, top) {
  const roomBelow = container.scrollHeight - container.clientHeight - container.scrollTop;
  const canGoSideways = left !== 0 && container.scrollWidth > container.clientWidth;
  return canGoSideways || (top > 0 && roomBelow >= 1) || (top < 0 && container.scrollTop >= 1);
}

/**
 * Returns the speed for a position along one axis: none between the edges, and more the further out it is.
 * @param {number} position
 * @param {number} start
 * @param {number} end
 */
function pushAt(position, start, end) {
  const beyond = Math.min(position - start - EDGE, 0) + Math.max(position - end + EDGE, 0);
  return clamp(Math.round(beyond), -FASTEST, FASTEST);
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function contains(box, { x, y }) {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}
