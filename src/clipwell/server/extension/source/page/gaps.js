// What of a selection cannot be captured.
// A long list may hold only the rows that are in view. It then says so, or keeps the room of the others by a style.
import { hasContent } from "../../../static/picker/parts.js";
import { childrenOf, descendantsOf, parentOf } from "../../../static/picker/tree.js";

const ROWS = 3;

function declaresMore(element) {
  const [rows, items] = ["aria-rowcount", "aria-setsize"].map((name) => Number(element.getAttribute(name)));
  if (rows) return rows < 0 || rows > element.querySelectorAll("tr, [role=row]").length;
  return items < 0 || (items > 0 && items > (element.closest("ul, ol, [role=list], [role=listbox], [role=feed]") ?? element.ownerDocument).querySelectorAll("[aria-setsize]").length);
}

function keepsRoom(element) {
  const sizes = ["height", "minHeight", "paddingTop", "paddingBottom"].map((name) => (/px$/.test(element.style?.[name]) ? parseFloat(element.style[name]) : 0));
  if (Math.max(...sizes) < innerHeight) return false;
  let list = element;
  while (list && !hasContent(list)) list = parentOf(list);
  if (!list) return false;
  let rows = [list];
  while (rows.length === 1) rows = [...childrenOf(rows[0])].filter(hasContent);
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const isList = rows.length >= ROWS && rows.filter((row) => row.localName === rows[1].localName).length > 0.8 * rows.length;
  return isList && list.scrollHeight - boxes.reduce((sum, box) => sum + box.height, 0) > innerHeight;
}

export function isPartlyThere({ keep }) {
  const around = new Set();
  for (let outer of keep) for (let step = 0; step < 3 && (outer = parentOf(outer)); step++) around.add(outer);
  const inside = keep.flatMap((element) => descendantsOf(element, [element]));
  return [...inside, ...around].some((element) => declaresMore(element) || keepsRoom(element));
}

function isUnreadable(element) {
  if (element.localName === "iframe") return !element.contentDocument && element.clientHeight > 1;
  try {
    return element.localName === "canvas" && !element.toDataURL("image/jpeg", 0);
  } catch {
    return true;
  }
}

export const hasUnreadable = (kept) => descendantsOf(kept, [kept]).some(isUnreadable);
