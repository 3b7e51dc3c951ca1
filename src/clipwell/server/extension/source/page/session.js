// One use of the picker on the live page, from the click to Escape.
import { Picker } from "../../../static/picker/picker.js";
import { load, withAssets } from "./assets.js";
import { LiveColumns } from "./columns.js";
import { Places, countLost } from "./following.js";
import { highlighted } from "./highlight.js";
import { Layer } from "./layer.js";
import { Snapshot } from "./marking.js";
import { ask, call } from "./relay.js";
import { hasUnreadable, isPartlyThere } from "./gaps.js";

const COMMANDS = ["undo", "redo", "widen", "narrow", "alike", "hide", "clear"];
// The panel is slow to start, so the suggestion gets this many milliseconds to itself.
const [HEAD_START, MENDING] = [400, 250];

async function findAlike(element) {
  const snapshot = new Snapshot();
  const path = snapshot.pathOf(element);
  if (!path) throw new Error("That part has left the page.");
  const keep = await call("POST", "/captures/alike", { ...snapshot.page, element: path, width: innerWidth });
  return snapshot.marksAt({ keep, drop: [] }).keep;
}

export class Session {
  isOpen = true;
  #layer = new Layer(); #places = new Places(); #picker; #mending; #outlook;
  #holders; #columns; // a holder for the glass of each mode, of which one is shown
  #focused = document.activeElement; #scrolled = { left: scrollX, top: scrollY };
  #suggested = []; #saved = new Map();
  #state = { basis: null, problem: null, revision: 0 };
  #tell = () => {};

  async open() {
    const start = { keep: highlighted(), drop: [] };
    const suggesting = this.#suggest();
    try {
      const holder = await this.#layer.open(() => this.close());
      const addHolder = () => holder.appendChild(holder.ownerDocument.createElement("div"));
      this.#holders = { clip: addHolder(), columns: addHolder() };
      const onSay = (said, kind) => this.#tell({ said, kind });
      this.#picker = new Picker(document, this.#holders.clip, { start, findAlike, onChange: () => this.#onChange(), onSay, onEscape: () => this.close() });
      holder.onkeydown = (event) => event.key === "Tab" && (event.preventDefault(), this.#layer.focusPanel());
    } catch (error) {
      this.close();
      throw error;
    }
    this.#picker.focus();
    if (start.keep.length) this.#onChange(), (this.#state.isHighlight = true);
    this.#mending = setInterval(() => (this.#layer.isThere ? this.#mend() : this.close()), MENDING);
    await Promise.race([suggesting, new Promise((next) => setTimeout(next, HEAD_START))]);
    requestAnimationFrame(() => setTimeout(() => this.#showPanel()));
  }

  close() {
    this.isOpen = false;
    clearInterval(this.#mending);
    this.#columns?.close();
    this.#picker?.close();
    this.#layer.close();
    window.focus();
    this.#focused?.focus({ preventScroll: true });
    scrollTo({ ...this.#scrolled, behavior: "instant" });
  }

  /** `mode` is "clip" or "columns". Each keeps what was picked in it. */
  #setMode(mode) {
    for (const [name, holder] of Object.entries(this.#holders)) holder.hidden = name !== mode;
    if (mode === "columns") this.#columns ??= new LiveColumns(this.#holders.columns, (columns) => this.#tell({ columns }), () => this.close());
    this.#focus();
  }

  #focus() {
    (this.#holders.clip.hidden ? this.#columns : this.#picker).focus();
  }

  async #suggest() {
    try {
      const snapshot = new Snapshot();
      const found = await call("POST", "/recommendations", snapshot.page);
      if (!this.isOpen) return;
      this.#suggested = [found, ...found.alternatives].map((each) => snapshot.marksAt(each));
      for (const marks of this.#suggested) this.#places.remember(marks);
      const { reason, warning, confidence, earlier } = found;
      Object.assign(this.#state, { problem: null, basis: { reason, warning, confidence, earlier, count: this.#suggested.length } });
      const isTouched = ["clear", "undo", "redo"].some((command) => this.#picker.can(command));
      if (!isTouched) this.#picker.replace(this.#suggested[0], "The suggestion is selected"), this.#onChange();
      if (earlier.length) ask("invoked").catch(() => {}); // which refreshes those of them that are live
    } catch ({ message, mustConnect }) {
      this.#state.problem = { message, mustConnect };
    }
    this.#report();
  }

  #onChange() {
    this.#places.remember(this.#picker.marks);
    this.#state.revision++;
    this.#report();
  }

  #report() {
    this.#tell({ state: { ...this.#state, can: COMMANDS.filter((command) => this.#picker?.can(command)) } });
  }

  #mend() {
    const mended = this.#places.mended(this.#picker.marks);
    const outlook = `${countLost(mended ?? this.#picker.marks)} ${location.href}`;
    if (outlook !== (this.#outlook ??= outlook)) (this.#outlook = outlook), this.#state.revision++, this.#report();
    this.#suggested = this.#suggested.map((marks) => this.#places.mended(marks) ?? marks);
    if (!mended) return this.#picker.redraw();
    this.#picker.replace(mended);
    this.#places.remember(mended);
    this.#report();
  }

  /** The page as it is at this moment, with the marks. */
  #marked() {
    this.#mend();
    const snapshot = new Snapshot();
    const [paths, suggested] = [this.#picker.marks, this.#suggested[0] ?? { keep: [], drop: [] }].map((marks) => snapshot.pathsOf(marks));
    const [ours, theirs] = [paths, suggested].map(({ keep, drop }) => String([keep.toSorted(), "less", drop.toSorted()]));
    return { ...snapshot.page, ...paths, width: innerWidth, corrected: ours !== theirs };
  }

  #warnings() {
    const { marks } = this.#picker;
    return [
      isPartlyThere(marks) && "This list unloads its rows as it scrolls, so only part of it is in the selection.",
      marks.keep.some(hasUnreadable) && "A drawing or a frame in the selection is from another site, and cannot be copied.",
      countLost(marks) > 0 && "Some of what you picked has left the page, so look at what is lit.",
    ].filter(Boolean);
  }

  /** A selection that is saved and then put on a board is one clip. */
  async #save() {
    await this.#picker.settled;
    this.#mend();
    const key = JSON.stringify([this.#state.revision, ...this.#picker.marks.keep.map((element) => element.textContent)]);
    if (!this.#saved.has(key)) this.#saved.set(key, await call("POST", "/clips", { ...(await withAssets(this.#marked())), captured: true }));
    return this.#saved.get(key);
  }

  async #showPanel() {
    if (!this.isOpen) return;
    const picker = this.#picker;
    this.#tell = await this.#layer.showPanel({
      close: () => this.close(),
      focus: () => this.#focus(),
      mode: (mode) => this.#setMode(mode),
      editColumns: (command) => this.#columns.run(command),
      exportRows: (format) => this.#columns.exportRows(format),
      saveColumns: () => this.#columns.save(),
      run: (command) => picker.run(command),
      startFrom: (index) => picker.startFrom(this.#suggested[index]),
      suggest: () => this.#suggest(),
      warnings: () => this.#warnings(),
      preview: () => call("POST", "/captures/preview", this.#marked()),
      load,
      export: async (options) => {
        await picker.settled;
        return call("POST", "/captures/export", { ...(options.format === "md" ? this.#marked() : await withAssets(this.#marked())), ...options });
      },
      save: () => this.#save(),
      ask,
    });
    this.#report();
  }
}
