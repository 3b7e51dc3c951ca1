// A pane over the page. It takes all pointer events, so the page gets none, and draws the selection without touching it.
import { Drag } from "./drag.js";
import { boxesOf, elementsAt, parentOf } from "./tree.js";

const COLOURS = { dim: "rgb(18 28 32 / 50%)", kept: "#12b5a5", adding: "#ffb100", removing: "#ff4d3d" };
const DRAG = 6;

/** Floats and wide tables stick out of the element that holds them, and are selected with it. */
function withOverflow(element) {
  const boxes = boxesOf(element);
  const [wider, taller] = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
  if (boxes.length !== 1 || !element.clientHeight || !(wider > 4 || taller > 4) || element.matches("html, body")) return boxes;
  const [{ x, y, width, height }, { overflow, direction }] = [boxes[0], getComputedStyle(element)];
  return overflow === "visible" ? [new DOMRect(direction === "rtl" ? x - wider : x, y, width + wider, height + taller)] : boxes;
}

function overlap(one, other) {
  const [x, y] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  return new DOMRect(x, y, Math.max(Math.min(one.right, other.right) - x, 0), Math.max(Math.min(one.bottom, other.bottom) - y, 0));
}

export class Glass {
  #boxes = new WeakMap(); #windows = new WeakMap();
  #onScroll;
  #scrolled = new Map(); // where the inner boxes were

  /** `on` has `point`, `click` and `box`, which take the page's coordinates, and `scroll`. */
  constructor(page, holder, on) {
    this.page = page;
    this.canvas = holder.appendChild(holder.ownerDocument.createElement("canvas"));
    this.canvas.style.cssText = "position:absolute;top:0;left:0;cursor:pointer;touch-action:none;outline-offset:-2px";
    this.touchDraws = false;
    this.#onScroll = on.scroll;
    this.#listen(on);
  }

  #listen(on) {
    const { canvas, page } = this;
    let pressed = null;
    const pointOf = ({ offsetX: x, offsetY: y }) => ({ x, y });
    const showBox = () => on.box(pressed.drag.box, { done: false });
    const release = () => (cancelAnimationFrame(pressed?.scrolling), (pressed = null));
    this.endDrag = release;
    const scroll = (point, left, top) => {
      const moved = this.#scroll(point, left, top);
      if (moved && pressed && !pressed.pans) pressed.drag.noteScroll(...moved), showBox();
    };
    // It goes on for as long as the pointer is held at an edge.
    const scrollAtEdge = () => {
      const { point, left, top } = pressed.drag.edgePush(page);
      if (left || top) scroll(point, left, top);
      pressed.scrolling = requestAnimationFrame(scrollAtEdge);
    };
    canvas.onpointerdown = (event) => {
      if (event.button || !event.isTrusted) return;
      canvas.setPointerCapture(event.pointerId);
      release();
      const point = pointOf(event);
      pressed = { first: point, last: point, drag: new Drag(point), pans: event.pointerType === "touch" && !this.touchDraws, moved: false };
    };
    canvas.onpointermove = (event) => {
      const point = pointOf(event);
      if (!pressed) return on.point(point.x, point.y);
      const scale = canvas.getBoundingClientRect().width / canvas.clientWidth;
      pressed.moved ||= Math.hypot(point.x - pressed.first.x, point.y - pressed.first.y) * scale > DRAG;
      pressed.drag.to = point;
      if (pressed.pans) scroll(pressed.first, pressed.last.x - point.x, pressed.last.y - point.y);
      else if (pressed.moved) showBox(), (pressed.scrolling ??= requestAnimationFrame(scrollAtEdge));
      pressed.last = point;
    };
    canvas.onpointerup = (event) => {
      if (pressed && !pressed.moved) on.click(event.offsetX, event.offsetY);
      else if (pressed && !pressed.pans) on.box(null, { done: true, drag: pressed.drag, mode: event.altKey ? "remove" : event.shiftKey ? "add" : "replace" });
      release();
    };
    canvas.onpointercancel = () => (release(), on.box(null, { done: false }));
    canvas.onpointerleave = () => on.point(-1, -1);
    const onWheel = (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      const unit = event.deltaMode ? 40 : 1;
      if (pressed) pressed.moved = true;
      scroll(pointOf(event), event.deltaX * unit, event.deltaY * unit);
      if (!pressed) on.point(event.offsetX, event.offsetY);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  scrollScreens(screens) {
    const { innerWidth, innerHeight } = this.page.defaultView;
    const top = screens * innerHeight;
    // An application's window often stays still, and its middle scrolls.
    if (!this.#scroll({ x: -1, y: -1 }, 0, top)) this.#scroll({ x: innerWidth / 2, y: innerHeight / 2 }, 0, top);
  }

  /** Scrolls whatever is under a point and can still move that way. Returns that, or null for the window, and how far it went. */
  #scroll({ x, y }, left, top) {
    const { page } = this;
    if (!left && !top) return null;
    this.forgetPlaces();
    this.#onScroll();
    for (let each = elementsAt(page, x, y)[0]; each; each = parentOf(each)) {
      const box = each.contentDocument?.scrollingElement ?? (/auto|scroll/.test(page.defaultView.getComputedStyle(each).overflow) && each);
      if (!box || box === page.scrollingElement) continue;
      const before = { left: box.scrollLeft, top: box.scrollTop };
      if (!this.#scrolled.has(box)) this.#scrolled.set(box, before);
      box.scrollBy({ left, top, behavior: "instant" });
      if (before.left !== box.scrollLeft || before.top !== box.scrollTop) return [each, { x: box.scrollLeft - before.left, y: box.scrollTop - before.top }];
    }
    const view = page.defaultView;
    const before = { x: view.scrollX, y: view.scrollY };
    view.scrollBy({ left, top, behavior: "instant" });
    return before.x === view.scrollX && before.y === view.scrollY ? null : [null, { x: view.scrollX - before.x, y: view.scrollY - before.y }];
  }

  scrollBack() {
    for (const [box, place] of this.#scrolled) box.scrollTo({ ...place, behavior: "instant" });
  }

  /** Measuring thousands of marks takes half a frame, so that is done again only after something has moved. */
  forgetPlaces() {
    [this.#boxes, this.#windows] = [new WeakMap(), new WeakMap()];
  }

  /** Where an element's children can be seen, if it is in a box that scrolls. */
  #windowOf(element) {
    if (!element || element.matches("html, body")) return null;
    if (!this.#windows.has(element)) {
      const { overflow, position } = getComputedStyle(element);
      const outer = /absolute|fixed/.test(position) ? null : this.#windowOf(parentOf(element));
      const own = /auto|scroll/.test(overflow) && element.clientHeight ? boxesOf(element)[0] : null;
      this.#windows.set(element, own && outer ? overlap(own, outer) : (own ?? outer));
    }
    return this.#windows.get(element);
  }

  #shownBoxes(element, height) {
    const boxes = withOverflow(element).filter((each) => each.bottom > 0 && each.top < height);
    const within = boxes.length && !/absolute|fixed/.test(getComputedStyle(element).position) && this.#windowOf(parentOf(element));
    return within ? boxes.map((box) => overlap(box, within)).filter((box) => box.width && box.height) : boxes;
  }

  /** `marked` is from `Marks.outsideIn`. */
  draw({ marked, cursor, removes, box }) {
    const { canvas, page } = this;
    // It leaves the page's scroll bars free.
    const { clientWidth: width, clientHeight: height } = page.scrollingElement ?? page.documentElement;
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    }
    const pen = canvas.getContext("2d");
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    const paint = ({ x, y, width, height }, colour) => {
      pen.clearRect(x, y, width, height);
      pen.fillStyle = colour;
      pen.fillRect(x, y, width, height);
    };
    const outline = ({ x, y, width, height }, colour, lineWidth, dashes = []) => {
      Object.assign(pen, { strokeStyle: colour, lineWidth }).setLineDash(dashes);
      pen.strokeRect(x, y, width, height);
    };
    const inView = (element) => {
      if (!this.#boxes.has(element)) this.#boxes.set(element, this.#shownBoxes(element, height));
      return this.#boxes.get(element);
    };
    paint({ x: 0, y: 0, width, height }, COLOURS.dim);
    const shown = marked.flatMap(([element, kept]) => inView(element).map((each) => [each, kept]));
    for (const [each, kept] of shown) paint(each, kept ? "transparent" : COLOURS.dim);
    for (const [each, kept] of shown) if (kept) outline(each, COLOURS.kept, 2);
    for (const each of cursor ? inView(cursor) : []) outline(each, removes ? COLOURS.removing : COLOURS.adding, 3, removes ? [7, 4] : []);
    if (box) outline(box, COLOURS.adding, 2, [5, 3]);
  }
}
