// @ts-check
// Sending a form once, however often its button is clicked.

// A form that answers with a file leaves its page in place, and so does one that the user stops.
const PAUSE_MILLISECONDS = 10_000;

/** Passes over a form that is sent again, with the same button, while the browser is still waiting for its answer. */
export function submitOnce() {
  /** @type {Map<EventTarget | null, number>} */
  const sentAt = new Map();
  addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    const sender = event.submitter ?? event.target;
    const earlier = sentAt.get(sender);
    if (earlier !== undefined && event.timeStamp - earlier < PAUSE_MILLISECONDS) event.preventDefault();
    else sentAt.set(sender, event.timeStamp);
  });
  addEventListener("input", () => sentAt.clear());
  addEventListener("pageshow", () => sentAt.clear());
}
