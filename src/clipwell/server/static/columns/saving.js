// @ts-check
// Where each way of saving columns leads.

/**
 * Returns the path of the web app's page to open, without its first slash.
 * @param {number} clipId
 * @param {string} purpose "save", "watch", "extract", or "pages" to extract from the next pages.
 */
export function pathAfterSaving(clipId, purpose) {
  const ending = { watch: "/live", extract: "/extract", pages: "/extract?pages=10" }[purpose] ?? "";
  return `clips/${clipId}${ending}`;
}
