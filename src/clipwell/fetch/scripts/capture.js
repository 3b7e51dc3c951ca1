// The page as it is now, as HTML. Shadow roots and frames of the same origin become ordinary children.
(limit) => {
  const inert = document.implementation.createHTMLDocument();
  const rulesOf = (sheet) => [...sheet.cssRules].map((rule) => rule.cssText).join("\n");

  function element(tag, attributes) {
    const made = inert.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  function style(text, scoped) {
    const made = element("style", {});
    const own = scoped ? `@scope{${text.replace(/:host\b(?!\()/g, ":scope")}}` : text;
    made.textContent = own.replaceAll("</", "<\\/");
    return made;
  }

  function childrenOf(node) {
    const slotted = node.assignedNodes?.() ?? [];
    return slotted.length ? slotted : (node.shadowRoot ?? node).childNodes;
  }

  function copyOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? inert.importNode(node) : "";
    const tag = node.localName;
    const inner = node.getRootNode() !== document;
    if (tag === "script" && !/^math\/|ld\+json/.test(node.type)) return "";
    if (tag === "style" && node.sheet) return node.media ? style(`@media ${node.media}{${rulesOf(node.sheet)}}`, inner) : style(rulesOf(node.sheet), inner);
    if (tag === "input" && /hidden|password/.test(node.type)) return "";

    let copy = inert.importNode(node, false);
    let children = childrenOf(node);
    if (tag === "iframe" && node.contentDocument?.body?.innerText.trim()) {
      copy = element("div", { class: node.className });
      children = node.contentDocument.body.childNodes;
    } else if (tag === "canvas" && node.width && node.height) {
      try {
        copy = element("img", { src: node.toDataURL(), class: node.className, alt: node.ariaLabel ?? "" });
        children = [];
      } catch {} // it shows a picture of another origin
    } else if (inner && (tag === "a" || tag === "img")) {
      for (const name of ["href", "src"]) if (typeof node[name] === "string" && node[name]) copy.setAttribute(name, node[name]);
    }
    // Stylesheets are not part of the page's source, but what they hide should stay hidden without them.
    if (node.closest("body") !== null || inner) {
      if (getComputedStyle(node).display === "none" && !/^(script|noscript|template|source|option|rp)$/.test(tag)) copy.setAttribute("hidden", "");
    }
    for (const child of children) copy.append(copyOf(child));
    for (const sheet of node.shadowRoot?.adoptedStyleSheets ?? []) copy.append(style(rulesOf(sheet), true));
    return copy;
  }

  const root = copyOf(document.documentElement);
  for (const sheet of document.adoptedStyleSheets) root.firstElementChild.append(style(rulesOf(sheet), false));
  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : "";
  return (doctype + root.outerHTML).slice(0, limit + 1);
}
