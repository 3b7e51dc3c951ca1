// Highlighted text as a selection.
import { hasContent, ownTexts } from "../../../static/picker/parts.js";

/** The largest elements that are highlighted whole, and the paragraphs that are in part. */
export function highlighted() {
  const selection = getSelection();
  if (!selection.rangeCount || !selection.toString().trim()) return [];
  const range = selection.getRangeAt(0);
  const litPart = (text) => text.data.slice(text === range.startContainer ? range.startOffset : 0, text === range.endContainer ? range.endOffset : undefined);
  const isLit = (text) => range.intersectsNode(text) && litPart(text).trim();
  const within = (element) => {
    if (!range.intersectsNode(element) || !hasContent(element)) return [];
    const isWhole = !element.contains(range.startContainer) && !element.contains(range.endContainer);
    return isWhole || ownTexts(element).some(isLit) ? [element] : [...element.children].flatMap(within);
  };
  const top = range.commonAncestorContainer;
  return within(top.nodeType === Node.ELEMENT_NODE ? top : top.parentElement);
}
