// @ts-check
// Driving autoconsent, which knows how to decline the dialogs of the common consent managers.

const WORDS = /cookie|consent|privacy|datenschutz|einwillig|confidentialit|privacidad|partners|toestemming/i;
// Some managers put their dialog in a shadow root or a frame, where its words are not seen.
const HOLDERS = "[id*=consent i], [id*=cookie i], [id*=usercentrics i], [id*=cmp i], [id^=sp_message]";
const POLL_MILLISECONDS = 25;
// A manager may be on the page with no dialog open.
const DIALOG_MILLISECONDS = 1000;
const FINISHED = ["nothingDetected", "done", "optOutSucceeded", "optOutFailed"];

export function mayAskForConsent() {
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts
  return WORDS.test(document.body?.innerText ?? "") || document.querySelector(HOLDERS) !== null;
}

/** Returns whether there was a dialog. It must be called straight after autoconsent's script, before that starts. */
export async function declineConsent() {
  const consent = /** @type {any} */ (globalThis).autoconsentStandalone.instance;
  // By itself it would accept a dialog that cannot be declined.
  consent.config.heuristicMode = "reject";
  // The page has settled, so one look is enough. It looks for a site's own dialog only in every second attempt.
  consent.config.detectRetries = 0;
  consent.state.findCmpAttempts = 1;
  const startedAt = performance.now();
  while (!FINISHED.includes(consent.state.lifecycle)) {
    if (consent.state.lifecycle === "cmpDetected" && performance.now() - startedAt > DIALOG_MILLISECONDS) break;
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
  consent.undoPrehide();
  return consent.state.detectedPopups.length > 0;
}
