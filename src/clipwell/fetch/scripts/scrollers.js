// @ts-check
// The boxes of a page that scroll.

/** Returns the window's scroller, and the large boxes that some pages scroll in its place. */
export function findScrollers() {
  const boxes = [...document.querySelectorAll("body, body > *, body > * > *, main, [role=main]")].filter(
    (each) => each.clientHeight > innerHeight / 2 && each.scrollHeight > each.clientHeight,
  );
  return document.scrollingElement ? [document.scrollingElement, ...boxes] : boxes;
}

/**
 * Returns the box that scrolls when the wheel is turned over an element.
 * @param {Element} element
 */
export function scrollerOf(element) {
  for (let box = /** @type {Element | null} */ (element); box; box = box.parentElement) {
    if (box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY)) return box;
  }
  return document.scrollingElement ?? document.documentElement;
}

/**
 * Returns whether the box has moved.
 * @param {Element} box
 */
export function scrollToEnd(box) {
  const before = box.scrollTop;
  box.scrollTo({ top: box.scrollHeight, behavior: "instant" });
  return box.scrollTop !== before;
}
