// @ts-check
// Keeping the picker's preview up to date, and saying so when it is not.
import { drawPreview } from "./previews.js";

const RETRY_MILLISECONDS = 2000;
const STYLESHEET_POLL_MILLISECONDS = 100;
// The waits before pictures that have failed are asked for again.
const PICTURE_RETRY_MILLISECONDS = [3000, 10_000, 30_000];

export class Preview {
  #frame;
  #notice;
  #request;
  #page;
  #missingStylesheets = 0;
  #current = new AbortController();

  /**
   * @param {HTMLIFrameElement} frame
   * @param {HTMLElement} notice Where a problem is told.
   * @param {(signal: AbortSignal) => Promise<Response>} request Asks for the preview of the present selection.
   * @param {Document} page The page that is picked on.
   */
  constructor(frame, notice, request, page) {
    this.#page = page;
    this.#frame = frame;
    this.#notice = notice;
    this.#request = request;
    addEventListener("online", () => this.show());
  }

  /** Draws the present selection. Until that succeeds, the old preview is dimmed and it is tried again. */
  async show() {
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    try {
      const hasLoaded = this.#page.readyState === "complete";
      const response = await this.#request(signal);
      const html = await response.text();
      if (signal.aborted) return;
      if (hasLoaded) this.#noteStylesheets(Number(response.headers.get("Clipwell-Missing-Stylesheets")));
      drawPreview(this.#frame, html);
    } catch (error) {
      if (signal.aborted) return;
      const cause = error instanceof TypeError ? "The connection was lost." : /** @type {Error} */ (error).message;
      this.#frame.ariaBusy = "true";
      this.#tell(`This preview is out of date. ${cause}`);
      setTimeout(() => signal.aborted || this.show(), RETRY_MILLISECONDS);
      return;
    }
    this.#frame.ariaBusy = "false";
    this.#tellMissing(0);
    await this.#watchPictures(signal);
  }

  /**
   * Reports the pictures that fail, and tries them again a few times.
   * @param {AbortSignal} signal
   */
  async #watchPictures(signal) {
    let pictures = [...(this.#frame.contentDocument?.images ?? [])];
    for (const wait of [...PICTURE_RETRY_MILLISECONDS, null]) {
      const outcomes = await Promise.allSettled(pictures.map((picture) => picture.decode()));
      if (signal.aborted) return;
      pictures = pictures.filter((picture, place) => outcomes[place].status === "rejected" && !picture.naturalWidth);
      const count = pictures.length;
      this.#tellMissing(count);
      if (!count || wait === null) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (signal.aborted) return;
      for (const picture of pictures) picture.setAttribute("src", picture.src);
    }
  }

  /**
   * Has the page ask for its stylesheets again, if the server has since got one that had failed.
   * @param {number} missing
   */
  #noteStylesheets(missing) {
    if (missing < this.#missingStylesheets) {
      for (const link of this.#page.querySelectorAll("link")) link.replaceWith(link.cloneNode());
    }
    this.#missingStylesheets = missing;
  }

  /** @param {number} pictures */
  #tellMissing(pictures) {
    const problems = [];
    if (pictures) problems.push(`${pictures} picture${pictures > 1 ? "s" : ""} could not be loaded.`);
    if (this.#missingStylesheets) problems.push("A stylesheet could not be loaded, so hidden text may show.");
    this.#tell(problems.join(" "));
  }

  /** @param {string} problem */
  #tell(problem) {
    this.#notice.hidden = !problem;
    if (this.#notice.textContent !== problem) this.#notice.textContent = problem;
  }
}

/**
 * Calls back whenever more of a page's stylesheets have arrived, and when all of it has loaded.
 * It polls, since some browsers send a sandboxed page's events to nobody.
 * @param {Document} page
 * @param {() => void} onArrival
 */
export async function onStylesheets(page, onArrival) {
  let count = page.styleSheets.length;
  while (page.readyState !== "complete") {
    await new Promise((resolve) => setTimeout(resolve, STYLESHEET_POLL_MILLISECONDS));
    const hasEnded = /** @type {string} */ (page.readyState) === "complete";
    if (hasEnded || page.styleSheets.length !== count) onArrival();
    count = page.styleSheets.length;
  }
}
