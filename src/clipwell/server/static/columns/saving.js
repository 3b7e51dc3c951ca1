// @ts-check
// Where each way of saving columns leads.

/**
 * Returns the path of the web app's page to open, without its first slash.
 * @param {number} clipId
 * @param {string} purpose "save", "watch" or "extract".
 */
export function pathAfterSaving(clipId, purpose) {
  const ending = { watch: "/live", extract: "/extract" }[purpose] ?? "";
  return `clips/${clipId}${ending}`;
}
