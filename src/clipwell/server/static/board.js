// A board: its grid, its drawer of clips, and keeping up with the server.
import { call } from "./api.js";
import { Drawer } from "./drawer.js";
import { attempt, say } from "./telling.js";
import { makeTile, setMovable, showTile } from "./tiles.js";

const $ = (selector) => document.querySelector(selector);
const [COLUMNS, ROW, EVERY] = [12, 56, 4000];
let state = JSON.parse($("#state").textContent);
const [canEdit, path, elements] = [Boolean(state.can_edit), `/boards/${state.id}`, new Map()];
const grid = GridStack.init({
  ...{ cellHeight: ROW, margin: 6, float: true, animate: false, handle: ".grip", staticGrid: !canEdit },
  columnOpts: { breakpointForWindow: true, breakpoints: [{ w: 640, c: 1 }], layout: "list" },
});
const isStacked = () => grid.getColumn() !== COLUMNS;

// The versions at the last visit, which this browser remembers.
const memory = `seen ${location.pathname}`;
const seen = JSON.parse(localStorage[memory] ?? "{}");
const drawer = canEdit ? new Drawer($("#drawer"), grid.el, (clip) => addTile({ clip, once: true })) : null;
let busy = 0, requests = 0, arranged = "";

function show(next) {
  state = next;
  const places = JSON.stringify(state.tiles.map(({ id, x, y, w, h }) => [id, x, y, w, h]));
  for (const tile of state.tiles) {
    if (!elements.has(tile.id)) elements.set(tile.id, grid.el.appendChild(connect(makeTile(tile, canEdit), tile.id)));
    showTile(elements.get(tile.id), tile, (seen[tile.id] ??= tile.version) !== tile.version);
  }
  if (places !== arranged) {
    arranged = places;
    grid.removeAll(false);
    for (const [id, element] of elements) if (!state.tiles.some((tile) => tile.id === id)) element.remove(), elements.delete(id);
    for (const { id, x, y, w, h } of state.tiles) grid.makeWidget(elements.get(id), isStacked() ? { x: 0, y: 1e4, w: 1, h, autoPosition: true } : { x, y, w, h });
  }
  // A stack has no places of its own to save, so it offers no moving.
  if (canEdit) grid.setStatic(isStacked());
  for (const element of elements.values()) setMovable(element, canEdit && !isStacked());
  drawer?.markAdded(state.tiles.map((tile) => tile.clip));
  $("#public")?.toggleAttribute("hidden", !state.has_link);
  $("#bare").hidden = state.tiles.length > 0;
  localStorage[memory] = JSON.stringify(Object.fromEntries(state.tiles.map((tile) => [tile.id, tile.version])));
}

async function follow() {
  const asked = requests;
  const response = await fetch($("#board").dataset.source).catch(() => null);
  const isShut = [401, 403, 404].includes(response?.status);
  const problem = isShut ? "You can no longer see this board." : "The server cannot be reached, so these tiles may be out of date.";
  Object.assign($("#stale"), { hidden: Boolean(response?.ok), textContent: problem });
  const next = isShut ? { ...state, tiles: [] } : response?.ok && (await response.json());
  if (next && !busy && asked === requests) show(next);
}

// One after another, so that each knows the revision that the one before it made.
let queue = Promise.resolve();
function change(method, rest, body, afterwards) {
  busy++, requests++;
  queue = queue.then(async () => {
    try {
      const next = await (await call(method, path + rest, body?.())).json();
      state.revision = next.revision;
      if (--busy === 0) show(next);
      afterwards?.(next);
    } catch (error) {
      say(error.message, "error");
      busy--, (arranged = "");
      await follow();
    }
  });
}

function saveLayout() {
  if (isStacked()) return;
  const places = [...elements].map(([id, { gridstackNode: { x, y, w = 1, h = 1 } }]) => ({ id, x, y, w, h }));
  change("PUT", "/layout", () => ({ revision: state.revision, tiles: places }));
}

function connect(element, id) {
  element.onchange = ({ target: { name, checked, value } }) => change("PATCH", `/tiles/${id}`, () => ({ [name]: name === "look" ? value : checked }));
  element.onclick = ({ target: { name } }) => {
    if (name === "remove" && confirm("Take this tile off the board? Its clip stays in its library.")) change("DELETE", `/tiles/${id}`);
    if (name !== "refresh") return;
    element.querySelector(".options").hidePopover();
    attempt("Checking…", () => call("POST", `/clips/${state.tiles.find((tile) => tile.id === id).clip}/refresh`).then(follow));
  };
  element.querySelector(".grip").onkeydown = (event) => {
    const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (across === undefined || isStacked()) return;
    event.preventDefault();
    const { x, y, w = 1, h = 1 } = element.gridstackNode;
    const within = (value, least, most) => Math.max(least, Math.min(value, most));
    // A tile passes over others, since those that it pushed away would not come back.
    const others = grid.engine.nodes.filter((node) => node.el !== element);
    const isTaken = (to) => others.some((node) => to.x < node.x + (node.w ?? 1) && node.x < to.x + w && to.y < node.y + (node.h ?? 1) && node.y < to.y + h);
    let to = { x: x + across, y: y + down };
    while (isTaken(to)) to = { x: to.x + across, y: to.y + down };
    if (event.shiftKey) grid.update(element, { w: within(w + across, 1, COLUMNS - x), h: within(h + down, 2, 50) });
    else if (to.y >= 0 && to.x === within(to.x, 0, COLUMNS - w)) grid.update(element, to);
    saveLayout();
  };
  return element;
}

function addTile(place) {
  change("POST", "/tiles", () => place, ({ tiles, has_link }) => {
    const { is_checked, by_browser, url } = tiles.find((tile) => tile.clip === place.clip) ?? {};
    const schedule = by_browser ? "It is refreshed when you visit its page." : is_checked ? "It is checked automatically." : url ? "It is checked only when you ask." : "";
    say(`Added. ${schedule}${has_link ? " Anybody with the board's link can see it." : ""}`);
  });
}

if (canEdit) {
  $("#add").onclick = () => (($("#add").ariaExpanded = String(!($("#drawer").hidden = !$("#drawer").hidden))), drawer.list());
  $("#board").ondrop = (event) => {
    const { left, top, width } = grid.el.getBoundingClientRect();
    const cell = (offset, size) => Math.max(Math.floor(offset / size), 0);
    const place = { clip: Number(event.dataTransfer.getData("text/x-clip")), x: Math.min(cell(event.x - left, width / COLUMNS), COLUMNS - 1), y: cell(event.y - top, ROW) };
    addTile(place);
  };
  $("#board").ondragover = (event) => void (event.dataTransfer.types.includes("text/x-clip") && event.preventDefault());
  grid.on("dragstart resizestart", () => void busy++);
  grid.on("dragstop resizestop", () => (busy--, setTimeout(saveLayout)));
}
$("#wall").onclick = () => $("#board").requestFullscreen();
$("#print").onclick = () => print();
matchMedia("screen and (max-width: 640px)").onchange = () => setTimeout(() => ((arranged = ""), show(state)), 300);

show(state);
(async () => {
  for (;;) await new Promise((next) => setTimeout(next, EVERY)).then(follow);
})();
