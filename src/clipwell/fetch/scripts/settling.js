// @ts-check
// Telling whether a page is still changing, and scrolling it so that it loads what it has put off.
import { activity } from "./activity.js";
import { findScrollers } from "./scrollers.js";
import { watchForUnloading } from "./unloaded-rows.js";

// A page with fewer characters than this has nothing to show yet, and gets its first seconds.
const BLANK_LENGTH = 30;
const BLANK_MILLISECONDS = 5000;

/**
 * Scrolls one screen further, if asked to. Returns what the page is like now, for comparing with a moment later.
 * @param {boolean} scroll
 */
export function probe(scroll) {
  if (scroll) watchForUnloading();
  const scrollers = findScrollers();
  for (const each of scroll ? scrollers : []) {
    each.scrollBy({ top: Math.min(each.clientHeight, innerHeight), behavior: "instant" });
  }
  const record = activity();
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts
  const isBlank = (document.body?.innerText.trim().length ?? 0) < BLANK_LENGTH;
  const isAnimated = document.getAnimations().some((each) => each.playState === "running");
  const mayBeWoken = record?.timers.size || record?.hasMessageSources || frames.length || isAnimated;
  return {
    size: document.querySelectorAll("*").length,
    position: scrollers.map((each) => each.scrollTop).join(),
    isBlank: isBlank && performance.now() < BLANK_MILLISECONDS,
    hasAwaitedTimers: Boolean(record?.awaitedTimers.size),
    isCalm: document.readyState === "complete" && !mayBeWoken,
  };
}
