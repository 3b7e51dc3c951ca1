// Our one element in the page. The glass and the panel are frames in its closed shadow root, so the page's styles
// do not reach them, and the page can neither hear their events nor send them any.
import { answerOf } from "../data.js";

const [WIDTH, WIDTH_WITH_TABLE] = [348, 460];
const make = (tag, style) => Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", tag), { style });
const loadedIn = (parent, frame) => new Promise((resolve) => ((frame.onload = resolve), parent.append(frame)));

export class Layer {
  #host = make("clipwell-picker", "all: initial !important; display: contents !important");
  #dialog = make("dialog", "all: initial; position: fixed; inset: 0; direction: ltr");
  #panel = make("iframe", `position: absolute; top: 12px; right: 12px; width: ${WIDTH}px; max-width: calc(100% - 24px); height: 0; max-height: calc(100% - 24px); border: 0; border-radius: 12px; color-scheme: light dark`);

  get isThere() {
    return this.#host.isConnected;
  }

  /** Gives the element that holds the glass. */
  async open(onEscape) {
    this.#host.attachShadow({ mode: "closed" }).append(this.#dialog);
    document.documentElement.append(this.#host);
    this.#dialog.style.zoom = 1 / (document.documentElement.currentCSSZoom ?? 1);
    // Both put it above all else. Beside a modal dialog, only another one takes input.
    if (document.querySelector(":modal")) this.#dialog.showModal();
    else Object.assign(this.#dialog, { popover: "manual" }).showPopover();
    this.#dialog.oncancel = onEscape;
    const glass = Object.assign(make("iframe", "position: absolute; width: 100%; height: 100%; border: 0; color-scheme: light"), { title: "The selection" });
    await loadedIn(this.#dialog, glass);
    glass.contentDocument.body.style.overflow = "hidden";
    return glass.contentDocument.body;
  }

  /** The panel can do nothing but make these `requests`. Gives a function that sends it news. */
  async showPanel(requests) {
    Object.assign(this.#panel, { src: chrome.runtime.getURL("panel.html"), title: "clipwell", allow: "clipboard-write *" });
    if (getComputedStyle(document.body).direction === "rtl") this.#panel.style.left = "12px";
    await loadedIn(this.#dialog, this.#panel);
    const { port1: ours, port2: theirs } = new MessageChannel();
    const own = {
      resize: (height) => void Object.assign(this.#panel.style, { height: `${height}px`, boxShadow: "0 8px 40px #0007" }),
      widen: (hasTable) => void (this.#panel.style.width = `${hasTable ? WIDTH_WITH_TABLE : WIDTH}px`),
      flip: () => void (this.#panel.style.left = this.#panel.style.left ? "" : "12px"),
    };
    ours.onmessage = async ({ data: [id, name, ...values] }) => ours.postMessage({ id, ...(await answerOf(() => (own[name] ?? requests[name])(...values))) });
    this.#panel.contentWindow.postMessage("port", "*", [theirs]);
    return (news) => ours.postMessage({ news });
  }

  focusPanel() {
    this.#panel.focus();
  }

  close() {
    this.#host.remove();
  }
}
