// Which elements a person means: by a point, by a box, by likeness, and by steps through the page.
import { boxesOf, childrenOf, descendantsOf, elementsAt, innerBody, nodesOf, parentOf, rangeBox } from "./tree.js";

const PICTURES = "img, svg, video, canvas, iframe, picture, math, input, select, textarea";
const TABLE_GROUPS = "thead, tbody, tfoot";
const UNSEEN = "script, style, noscript, template";
const styleOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element);
const isPicture = (element) => element.matches(PICTURES) && !innerBody(element);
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

/** A word in running text stands for its paragraph, and an empty cover for what is under it. */
export function partAt(page, x, y, canPick) {
  const under = elementsAt(page, x, y);
  let part = under.find((element) => element.matches("td, th") || hasContent(element)) ?? under[0];
  part = part?.closest("svg, math") ?? part;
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

/** The largest elements whose words and pictures are all in a box. A cell need not be covered to its edges. */
export function partsIn(page, box, canPick) {
  const slack = 3;
  const covers = (inner) => inner.left >= box.left - slack && inner.right <= box.right + slack && inner.top >= box.top - slack && inner.bottom <= box.bottom + slack;
  const parts = [];

  // True if all of it is covered, false if not, and null if it shows nothing.
  function visit(element) {
    const start = parts.length;
    const own = isPicture(element) ? boxesOf(element) : ownTexts(element).map((text) => rangeBox(text));
    const answers = own.filter((each) => each.width > 1 && each.height > 1).map(covers);
    if (!isPicture(element)) for (const child of childrenOf(element)) answers.push(visit(child));
    if (answers.includes(false)) return false;
    if (!answers.includes(true)) {
      if (element.matches("td, th") && boxesOf(element).some((cell) => covers(new DOMRect(cell.x + cell.width / 2, cell.y + cell.height / 2)))) parts.push(element);
      return null;
    }
    if (canPick(element) && !element.matches("body")) parts.splice(start, Infinity, element);
    return true;
  }

  visit(page.body);
  return parts;
}

/** Its column in a table, or else the elements with its tag and names, in ancestors like its own. */
export function alike(page, element, canPick) {
  const cell = element.closest("td");
  if (cell && cell.textContent.trim() === element.textContent.trim()) {
    const { left, right } = cell.getBoundingClientRect();
    const isUnder = (box) => Math.abs(box.left - left) < 2 && Math.abs(box.right - right) < 2;
    return [...cell.closest("table").rows].flatMap((row) => [...row.cells]).filter((each) => each.matches("td") && isUnder(each.getBoundingClientRect()));
  }
  const passing = /\d|^(is|has)-|active|current|selected|odd|even|first|last/;
  const kind = (each) => (each ? [each.localName, ...[...each.classList].filter((name) => !passing.test(name)).sort()].join(".") : "");
  const some = descendantsOf(page.body).filter((each) => each.localName === element.localName && canPick(each) && kind(each) === kind(element));
  // Cards of one kind often differ in a class further out, for their colour. So ancestors need only share one.
  const isKin = (one, other) => one?.localName === other?.localName && (kind(one) === kind(other) || [...one.classList].some((name) => other.classList.contains(name)));
  const [parent, grandparent] = [parentOf, (each) => parentOf(each) && parentOf(parentOf(each))];
  return some.filter((each) => isKin(parent(each), parent(element)) && isKin(grandparent(each), grandparent(element)) && hasContent(each));
}

/** What floats over the page: the one that holds an element, or else all those that are in view. */
export function overlays(page, element) {
  const floats = (each) => /fixed|sticky/.test(styleOf(each).position) || each.matches("dialog[open]");
  const outermost = (each) => (!each || each.matches("body, html") ? null : (outermost(parentOf(each)) ?? (floats(each) ? each : null)));
  if (element && outermost(element)) return [outermost(element)];
  const { innerWidth, innerHeight } = page.defaultView;
  const shares = [0.02, 0.15, 0.5, 0.85, 0.97];
  const seen = shares.flatMap((across) => shares.flatMap((down) => elementsAt(page, across * innerWidth, down * innerHeight)));
  // An application's whole frame may be fixed too.
  const isAll = (each) => each.textContent.length > 0.8 * page.body.textContent.length;
  return [...new Set([...new Set(seen)].map(outermost))].filter((each) => each && !isAll(each));
}

/** What lies over the whole window until a script takes it away, such as a loading screen. */
export function covers(page) {
  const { innerWidth, innerHeight } = page.defaultView;
  return overlays(page).filter((each) => boxesOf(each).some((box) => box.width * box.height > 0.85 * innerWidth * innerHeight));
}

export function describe(element) {
  const kinds = { img: "Picture", table: "Table", tr: "Row", td: "Cell", th: "Header", ul: "List", ol: "List", li: "Item", p: "Paragraph", a: "Link", pre: "Code" };
  const kind = /^h\d$/.test(element.localName) ? "Heading" : element.matches(TABLE_GROUPS) ? "Rows" : (kinds[element.localName] ?? "Part");
  return `${kind}: ${(element.alt || element.textContent.slice(0, 400)).trim().replace(/\s+/g, " ").slice(0, 80)}`;
}
