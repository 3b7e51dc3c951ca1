// @ts-check
// Picking columns on the live page. Each action captures the page anew, and the table that is shown keeps its capture,
// so a file or a clip has just the rows that were shown.
import { ColumnEditor } from "../../../static/columns/editor.js";
import { load, withAssets } from "./assets.js";
import { isPartlyThere } from "./gaps.js";
import { Snapshot } from "./marking.js";
import { call } from "./relay.js";

/**
 * @typedef {import("../../../static/columns/editor.js").View} View
 * @typedef {import("../../../static/columns/requests.js").Answer} Answer
 * @typedef {import("../../../static/columns/requests.js").Handle} Handle
 * @typedef {import("../../../static/columns/requests.js").Reference} Reference
 * @typedef {{view: View, hasPageChanged: boolean, isPartial: boolean}} ColumnsNews
 */

const CHECK_MILLISECONDS = 500;

export class LiveColumns {
  #editor;
  #onNews;
  #timer;
  /** @type {Answer | null} The one that `#fingerprint` is of. */
  #checkedAnswer = null;
  /** @type {string | null} */
  #fingerprint = "";
  #hasPageChanged = false;
  /** Whether the list holds only the rows that are in view. */
  #isPartial = false;
  /** @type {WeakMap<Answer, number>} A table that is saved and then watched is one clip. */
  #clipIds = new WeakMap();

  /**
   * @param {HTMLElement} holder
   * @param {(news: ColumnsNews) => void} onNews
   * @param {() => void} onEscape
   */
  constructor(holder, onNews, onEscape) {
    const stylesheets = loadStylesheets();
    this.#onNews = onNews;
    this.#editor = new ColumnEditor(document, holder, {
      openSource: () => new CapturedSource(stylesheets),
      onChange: () => this.#report(),
      onEscape,
    });
    this.#timer = setInterval(() => this.#checkPage(), CHECK_MILLISECONDS);
    this.#report();
  }

  focus() {
    this.#editor.pointer.focus();
  }

  close() {
    clearInterval(this.#timer);
    this.#editor.pointer.close();
  }

  /** @param {import("../../../static/columns/editor.js").Command} command */
  run(command) {
    this.#editor.run(command);
  }

  /** @param {string} format */
  async exportRows(format) {
    const { source, fields } = await this.#editor.settle();
    return /** @type {CapturedSource} */ (source).post("rows", { fields, format });
  }

  /** Saves the table as a clip, and returns its id. */
  async save() {
    const answer = await this.#editor.settle();
    if (!this.#clipIds.has(answer)) {
      const page = await /** @type {CapturedSource} */ (answer.source).describe();
      const body = await withAssets({ ...page, fields: answer.fields });
      const assets = { ...page.assets, ...body.assets };
      const clip = await call("POST", "/clips", { ...body, assets, captured: true });
      this.#clipIds.set(answer, clip.id);
    }
    return this.#clipIds.get(answer);
  }

  #report() {
    const { answer, view } = this.#editor;
    if (answer !== this.#checkedAnswer) {
      this.#checkedAnswer = answer;
      this.#fingerprint = answer && fingerprintOf(answer);
      this.#hasPageChanged = false;
      const firstRow = answer?.table?.many ? answer.litRows[0]?.start : undefined;
      this.#isPartial = Boolean(firstRow?.isConnected) && isPartlyThere({ keep: [firstRow] });
    }
    this.#onNews({ view, hasPageChanged: this.#hasPageChanged, isPartial: this.#isPartial });
  }

  #checkPage() {
    const { answer, pointer } = this.#editor;
    pointer.redraw();
    if (!answer?.table || this.#hasPageChanged) return;
    const fingerprint = fingerprintOf(answer);
    this.#hasPageChanged = fingerprint === null || fingerprint !== this.#fingerprint;
    if (this.#hasPageChanged) this.#report();
  }
}

/** The page at one moment, in which a reference is a path. */
class CapturedSource {
  #snapshot = new Snapshot();
  #width = innerWidth;
  #stylesheets;

  /** @param {Promise<object>} stylesheets */
  constructor(stylesheets) {
    this.#stylesheets = stylesheets;
  }

  /**
   * @param {Reference} path
   * @returns {Element | undefined}
   */
  elementAt(path) {
    return this.#snapshot.elementAt(path);
  }

  /**
   * Returns an element's path. If the page has drawn itself anew, it is that of one like it in the same place.
   * @param {Handle} handle
   * @param {boolean} needsSameText
   * @returns {Reference | undefined}
   */
  referTo({ element, reference }, needsSameText) {
    if (!element) return reference; // the capture added it, as it does a missing `tbody`
    const path = this.#snapshot.pathOf(element);
    if (path || !reference) return path;
    const successor = this.elementAt(reference);
    const isOfKind = successor !== undefined && successor.classList[0] === element.classList[0];
    return isOfKind && (!needsSameText || successor.textContent === element.textContent) ? reference : undefined;
  }

  /** Returns the page as the API takes it. */
  async describe() {
    return { ...this.#snapshot.page, width: this.#width, assets: await this.#stylesheets };
  }

  /**
   * @param {string} operation
   * @param {object} body
   */
  async post(operation, body) {
    return call("POST", `/captures/${operation}`, { ...(await this.describe()), ...body });
  }

  /** @param {object} body */
  edit(body) {
    return this.post("columns", body);
  }
}

/** Returns the linked stylesheets that the page may read, by URL. They say which prices are struck out. */
async function loadStylesheets() {
  const urls = [...document.styleSheets].map((sheet) => sheet.href).filter((url) => url !== null);
  const entries = await Promise.all(urls.map(async (url) => [url, await load(url)]));
  return Object.fromEntries(entries.filter(([, asset]) => asset));
}

/**
 * Returns a text that changes when a value does, or when the list gains a row. It is null once a value has left the page.
 * @param {Answer} answer
 */
function fingerprintOf({ litRows, table }) {
  const cells = litRows.flatMap((row) => row.cells).filter((cell) => cell !== undefined);
  if (!cells.every((cell) => cell.isConnected)) return null;
  const lists = new Set(table?.many ? litRows.map((row) => row.start?.parentElement) : []);
  const sizes = [...lists].map((list) => list?.childElementCount);
  return [...sizes, ...cells.map((cell) => cell.textContent)].join("\n");
}
