// Which elements a person means: by a point, by a box, and by steps through the page.
import { boxesOf, childrenOf, descendantsOf, elementsAt, holds, innerBody, nodesOf, parentOf, rangeBox } from "./tree.js";

const PICTURES = "img, svg, video, canvas, iframe, picture, math, input, select, textarea";
const TABLE_GROUPS = "thead, tbody, tfoot";
const UNSEEN = "script, style, noscript, template";
export const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
export const isPicture = (element) => element.matches(PICTURES) && !innerBody(element);
export const ownTexts = (element) => [...nodesOf(element)].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

/** Its first two children with content. A list may have thousands. */
function contents(element) {
  const found = [];
  for (const child of childrenOf(element)) if (hasContent(child) && found.push(child) === 2) break;
  return found;
}

function hasWordsOrPictures(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE && /\S/.test(node.data);
  return !node.matches(UNSEEN) && (node.matches(PICTURES) || Array.prototype.some.call(nodesOf(node), hasWordsOrPictures));
}

export const hasContent = (element) => hasWordsOrPictures(element) && boxesOf(element).length > 0;

const isAt = (box, x, y) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
const isStretchedTo = (element, x, y) =>
  !boxesOf(element).some((box) => isAt(box, x, y)) && ["::before", "::after"].some((pseudo) => getComputedStyle(element, pseudo).position === "absolute");

/** Whether an element lies over others and shows nothing at a point, as a link that is stretched over a card does. */
function isSeeThrough(element, x, y) {
  const { position, backgroundColor, backgroundImage } = styleOf(element);
  const isUnpainted = backgroundColor === "rgba(0, 0, 0, 0)" && backgroundImage === "none" && !isPicture(element);
  const hasTextThere = ownTexts(element).some((text) => isAt(rangeBox(text), x, y));
  return isStretchedTo(element, x, y) || (/absolute|fixed/.test(position) && isUnpainted && !hasTextThere) || !element.checkVisibility({ opacityProperty: true });
}

/** Of the parts under a point, topmost first, the one that is seen there. One that shows something elsewhere keeps its own margins. */
function seenAmong(parts, x, y) {
  const [top] = parts;
  const seen = parts.find((element) => !isSeeThrough(element, x, y)) ?? top;
  if (seen === top || !holds(seen, top) || isStretchedTo(top, x, y)) return seen;
  const isShown = (element) => (isPicture(element) || ownTexts(element).length) && boxesOf(element).some((box) => box.width > 1 && box.right > 0);
  return [top, ...descendantsOf(top)].some(isShown) ? top : seen;
}

/** The innermost element that is seen at a point. A cover that shows nothing stands for what is under it. */
export function valueAt(page, x, y, canPick) {
  const under = elementsAt(page, x, y);
  const parts = under.filter((element) => element.matches("td, th") || hasContent(element));
  let part = seenAmong(parts, x, y) ?? under[0];
  part = part?.closest("svg, math") ?? part;
  while (part && !canPick(part)) part = parentOf(part);
  return part ?? null;
}

/** As `valueAt`, but a word in running text stands for its paragraph. */
export function partAt(page, x, y, canPick) {
  let part = valueAt(page, x, y, () => true);
  const isRunning = (element) => styleOf(element).display === "inline" && !isPicture(element);
  for (let inline = part, outer; inline && isRunning(inline) && (outer = parentOf(inline)); inline = outer) {
    if (ownTexts(outer).length && outer.textContent.length > 80) part = outer;
  }
  while (part && !canPick(part)) part = parentOf(part);
  return part ?? null;
}

/** The nearest ancestor that has more in it. */
export function around(element) {
  let outer = parentOf(element);
  while (outer && !outer.matches("body") && contents(outer).length < 2 && !ownTexts(outer).length) outer = parentOf(outer);
  return outer?.matches("html") ? null : outer;
}

/** The first descendant that has less in it. */
export function inside(element) {
  if (isPicture(element)) return null;
  const inner = contents(element);
  return inner.length === 1 && !ownTexts(element).length ? inside(inner[0]) : (inner[0] ?? null);
}

/** The next sibling with content, in a direction, or else the next of an ancestor. */
export function beside(element, forward) {
  for (let outer = element; parentOf(outer) && !outer.matches("body"); outer = parentOf(outer)) {
    const siblings = [...childrenOf(parentOf(outer))];
    const at = siblings.indexOf(outer);
    const other = forward ? siblings.slice(at + 1).find(hasContent) : siblings.slice(0, at).findLast(hasContent);
    if (other) return other;
  }
  return null;
}

const floats = (element) => /fixed|sticky/.test(styleOf(element).position) || element.matches("dialog[open]");
export const isFloating = (element) => Boolean(element) && !element.matches("body, html") && (floats(element) || isFloating(parentOf(element)));

/** What floats over the page: the one that holds an element, or else all those that are in view. */
export function overlays(page, element) {
  const outermost = (each) => (!each || each.matches("body, html") ? null : (outermost(parentOf(each)) ?? (floats(each) ? each : null)));
  // An application's whole frame may be fixed too.
  const isAll = (each) => each.textContent.length > 0.8 * page.body.textContent.length;
  if (element && outermost(element) && !isAll(outermost(element))) return [outermost(element)];
  const { innerWidth, innerHeight } = page.defaultView;
  const shares = [0.02, 0.15, 0.5, 0.85, 0.97];
  const seen = shares.flatMap((across) => shares.flatMap((down) => elementsAt(page, across * innerWidth, down * innerHeight)));
  return [...new Set([...new Set(seen)].map(outermost))].filter((each) => each && !isAll(each));
}

/** The element, or an ancestor, if it is laid over other content without floating, as a badge or an open menu is. */
export function obstruction(page, element) {
  const shares = [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.95];
  for (let each = element; each && !each.matches("body, html"); each = parentOf(each)) {
    if (styleOf(each).position !== "absolute") continue;
    const under = boxesOf(each).flatMap(({ x, y, width, height }) => shares.flatMap((across) => shares.flatMap((down) => elementsAt(page, x + width * across, y + height * down))));
    if (under.some((other) => !holds(each, other) && !holds(other, each) && hasContent(other))) return each;
  }
  return null;
}

/** The first part from the top of the window. */
export function firstInView(page) {
  const { innerHeight } = page.defaultView;
  const startsInView = (element) => boxesOf(element).some((box) => box.top >= 0 && box.top < innerHeight && box.right > 0);
  return descendantsOf(page.body).find((element) => startsInView(element) && hasContent(element) && !isFloating(element)) ?? null;
}

/** What lies over the whole window until a script takes it away, such as a loading screen. */
export function covers(page) {
  const { innerWidth, innerHeight } = page.defaultView;
  return overlays(page).filter((each) => boxesOf(each).some((box) => box.width * box.height > 0.85 * innerWidth * innerHeight));
}

export function describe(element) {
  const kinds = { img: "Picture", table: "Table", tr: "Row", td: "Cell", th: "Header", ul: "List", ol: "List", li: "Item", p: "Paragraph", a: "Link", pre: "Code", figure: "Figure", svg: "Picture" };
  const kind = /^h\d$/.test(element.localName) ? "Heading" : element.matches(TABLE_GROUPS) ? "Rows" : (kinds[element.localName] ?? "Part");
  const picture = element.matches(PICTURES) ? element : element.querySelector(PICTURES);
  const said = [element.alt, element.textContent.slice(0, 400), element.ariaLabel, picture?.alt, picture?.ariaLabel, picture?.title].find((each) => each?.trim());
  if (!said) return picture && kind === "Part" ? "Picture" : kind;
  return `${kind}: ${said.trim().replace(/\s+/g, " ").slice(0, 80)}`;
}
