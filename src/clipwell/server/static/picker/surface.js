// @ts-check
// What every tool on the glass needs: a voice for screen readers, keys that scroll, and news of the page's movements.

/** @type {Record<string, number | undefined>} How many screens each key scrolls by. */
export const SCROLL_KEYS = { PageDown: 0.85, PageUp: -0.85, End: 1e5, Home: -1e5 };

/**
 * Adds an element whose text only screen readers get, each time that it changes.
 * @param {HTMLElement} holder
 */
export function addVoice(holder) {
  const voice = holder.ownerDocument.createElement("p");
  voice.ariaLive = "polite";
  voice.style.cssText = "position:absolute;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
  return holder.appendChild(voice);
}

/**
 * Calls back when a page scrolls or moves, as when a picture arrives. Returns a function that ends this.
 * It polls, since some browsers send a sandboxed page's events to nobody.
 * @param {Document} page
 * @param {() => Element | null | undefined} getWitness An element that moves if the inner box of interest scrolls.
 * @param {() => void} onMove
 */
export function followLayout(page, getWitness, onMove) {
  let before = "";
  let frame = 0;
  const check = () => {
    const boxes = [page.documentElement, page.body, getWitness()].map((each) => each?.getBoundingClientRect());
    const now = JSON.stringify([page.defaultView?.innerHeight, page.body.scrollHeight, boxes]);
    if (now !== before) onMove();
    before = now;
    frame = requestAnimationFrame(check);
  };
  check();
  return () => cancelAnimationFrame(frame);
}
