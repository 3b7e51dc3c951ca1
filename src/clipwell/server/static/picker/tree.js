// The tree as it is drawn: open shadow roots, slots and frames of the same origin are entered like any other element.
// A capture must enter the same ones. It cannot import this, since the library has no web app.

const pages = new WeakSet();

/** The document in which the picking is done. A frame around that is no part of the tree. */
export const startAt = (page) => pages.add(page);
export const innerBody = (element) => (element.localName === "iframe" && element.clientWidth > 1 && element.clientHeight > 1 && element.contentDocument?.body?.childNodes.length ? element.contentDocument.body : null);
const frameOf = ({ ownerDocument }) => (pages.has(ownerDocument) ? null : ownerDocument.defaultView?.frameElement);

export function parentOf(node) {
  const parent = node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;
  return (parent?.localName === "body" && frameOf(node)) || parent;
}

export function nodesOf(element) {
  const slotted = element.localName === "slot" ? element.assignedNodes() : [];
  return slotted.length ? slotted : (innerBody(element) ?? element.shadowRoot ?? element).childNodes;
}

export function* childrenOf(element) {
  for (const node of nodesOf(element)) if (node.nodeType === Node.ELEMENT_NODE) yield node;
}

export function descendantsOf(element, found = []) {
  for (const child of childrenOf(element)) found.push(child), descendantsOf(child, found);
  return found;
}

export const holds = (outer, inner) => Boolean(inner) && (inner === outer || holds(outer, parentOf(inner)));

function cornerOf(frame) {
  const { x, y } = frame.getBoundingClientRect();
  return { x: x + frame.clientLeft, y: y + frame.clientTop };
}

/** A box that was measured on a node, in the coordinates of the page. */
function placed(box, node) {
  const frame = frameOf(node);
  if (!frame) return box;
  const { x, y } = cornerOf(frame);
  const [top, bottom] = [box.top, box.bottom].map((each) => Math.max(0, Math.min(each, frame.clientHeight)));
  return placed(new DOMRect(x + box.x, y + top, box.width, bottom - top), frame);
}

export function rangeBox(node) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return placed(range.getBoundingClientRect(), node);
}

/** An element with no box of its own, such as one with only floats in it, has those of its contents. */
export function boxesOf(element) {
  const hasArea = (box) => box.width && box.height;
  const own = [...element.getClientRects()].map((box) => placed(box, element)).filter(hasArea);
  if (own.length) return own;
  if (!element.shadowRoot && element.localName !== "slot") return [rangeBox(element)].filter(hasArea);
  return [...nodesOf(element)].flatMap((node) => (node.nodeType === Node.ELEMENT_NODE ? boxesOf(node) : [rangeBox(node)].filter(hasArea)));
}

function hitsIn(root, x, y) {
  return root.elementsFromPoint(x, y).filter((each) => each.getRootNode() === root && !each.matches("html, body, clipwell-picker")).flatMap((each) => {
    if (!innerBody(each)) return [...(each.shadowRoot ? hitsIn(each.shadowRoot, x, y) : []), each];
    const corner = cornerOf(each);
    return [...hitsIn(each.contentDocument, x - corner.x, y - corner.y), each];
  });
}

/** The topmost first. A browser finds nothing in a page that a dialog has made inert, so there the boxes decide. */
export function elementsAt(page, x, y) {
  const hits = hitsIn(page, x, y);
  if (hits.length || x < 0 || !page.querySelector(":modal, body > [inert], body[style*=pointer-events]")) return hits;
  const isUnder = (box) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;
  return descendantsOf(page.body).filter((each) => each.checkVisibility() && boxesOf(each).some(isUnder)).reverse();
}
