// The page as it is now, as HTML that parses to the same tree. Open shadow roots and frames of the same origin become
// ordinary children. The page itself is only read.
import { settle } from "./nesting.js";
import { isSecret, secretAttributes } from "./secrets.js";

const KEPT_IN_WHOLE = `script[type^="math/"], script[type*="ld+json"], input[type=password i], meta[http-equiv=refresh i]`;
const UNDRAWN = /^(script|source|option|rp)$/;

/** Gives the `html`, its `root`, and the page's element for each of the `originals`.
 *  Only a `whole` one has JSON-LD, TeX, empty password fields, what is ticked and chosen, and the words and pictures that are not drawn. */
export function capture({ whole = false } = {}) {
  const inert = document.implementation.createHTMLDocument();
  const originals = new Map();
  const make = (tag, properties) => Object.assign(inert.createElement(tag), properties);

  function styleOf(sheet, isScoped) {
    let text = [...sheet.cssRules].map((rule) => rule.cssText).join("\n");
    if (sheet.media.length) text = `@media ${sheet.media.mediaText}{${text}}`;
    if (isScoped) text = `@scope{${text.replace(/:host\b(?!\()/g, ":scope")}}`;
    return make("style", { textContent: sheet.disabled ? "" : text.replaceAll("</", "<\\/") });
  }

  function pictureOf(node) {
    const canvas = node.getContext ? node : Object.assign(document.createElement("canvas"), { width: node.naturalWidth, height: node.naturalHeight });
    if (canvas !== node) canvas.getContext("2d").drawImage(node, 0, 0);
    const { className, clientWidth: width } = node;
    return make("img", { src: canvas.toDataURL(), className, alt: node.alt ?? node.ariaLabel ?? "", ...(width && { width }) });
  }

  /** For an element that cannot be copied as it is. It throws for a sheet or a picture of another origin. */
  function standIn(node, isInner) {
    if (node.sheet && (node.localName === "style" || isInner)) return styleOf(node.sheet, isInner);
    if (node.localName === "canvas" ? node.width && node.height : node.naturalWidth && node.currentSrc.startsWith("blob:")) return pictureOf(node);
  }

  /** `state` is "head", "shown", "veiled" or "hidden". What is in a veiled element may show itself again. */
  function copyOf(node, isInner, state) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE && (whole || state === "shown" || state === "head") ? inert.importNode(node) : "";
    const tag = node.localName;
    if (isSecret(node) && !(whole && node.matches(KEPT_IN_WHOLE))) return "";
    if (!whole && (tag === "option" ? node.closest("select")?.size < 2 && !node.selected : tag === "img" && state === "hidden")) return "";
    let copy;
    try {
      copy = standIn(node, isInner);
    } catch {}
    if (!copy && tag === "link" && isInner) return "";
    const frame = tag === "iframe" && node.clientWidth > 1 && node.clientHeight > 1 && node.contentDocument?.body?.childNodes.length && node.contentDocument;
    const slotted = tag === "slot" ? (node.assignedNodes?.() ?? []) : [];
    const children = copy || tag === "textarea" ? [] : slotted.length ? slotted : (frame ? frame.body : (node.shadowRoot ?? node)).childNodes;
    copy ??= frame ? make("div", { className: node.className }) : inert.importNode(node, false);
    for (const name of secretAttributes(copy)) copy.removeAttribute(name);
    if (node.clipwellWasPassword) copy.type = "password";
    if (whole && (tag === "input" || tag === "option")) copy.toggleAttribute(tag === "input" ? "checked" : "selected", node.checked ?? node.selected);
    if (node.ownerDocument !== document) for (const name of ["href", "src"]) if (copy.hasAttribute(name) && typeof node[name] === "string") copy.setAttribute(name, node[name]);
    // Stylesheets are not part of the page's source, but what they hide should stay hidden without them.
    const style = /shown|veiled/.test(state) && tag !== "style" && !UNDRAWN.test(tag) && getComputedStyle(node);
    const isHidden = style.display === "none";
    // Below the window, it may only be waiting to fade in.
    const isVeiled = style.visibility === "hidden" && (state === "veiled" || node.getBoundingClientRect().top < innerHeight);
    if (style && node.hidden !== "until-found") copy.toggleAttribute("hidden", isHidden);
    originals.set(copy, node);

    const inner = isHidden ? "hidden" : isVeiled ? "veiled" : style || tag === "body" ? "shown" : state;
    const isFolded = (child) => !whole && tag === "details" && !node.open && child.localName !== "summary";
    for (const child of children) copy.append(copyOf(child, child.getRootNode() !== document, isFolded(child) ? "hidden" : inner));
    for (const sheet of node.shadowRoot?.adoptedStyleSheets ?? []) copy.append(styleOf(sheet, true));
    for (const sheet of frame?.head?.querySelectorAll("style, link") ?? []) copy.append(copyOf(sheet, true, "head"));
    return copy;
  }

  const root = settle(copyOf(document.documentElement, false, "head"), originals);
  for (const sheet of document.adoptedStyleSheets) root.firstElementChild.append(styleOf(sheet, false));
  root.toggleAttribute("data-clipwell-captured", true);
  const doctype = document.compatMode === "CSS1Compat" ? "<!doctype html>" : "";
  return { html: doctype + root.outerHTML, root, originals };
}
