// @ts-check
// Where each way of saving columns leads.

// How many pages of a list are offered at first. The page that opens lets the user change that.
const PAGES = 10;

/**
 * Returns the path of the web app's page to open, without its first slash.
 * @param {number} clipId
 * @param {string} purpose "save", "watch", "extract" or "pages".
 */
export function pathAfterSaving(clipId, purpose) {
  const ending = { watch: "/live", extract: "/extract", pages: `/extract?pages=${PAGES}` }[purpose] ?? "";
  return `clips/${clipId}${ending}`;
}
