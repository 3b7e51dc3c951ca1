// Scripts can nest elements in ways that the HTML parser would take apart: in `<p><div>…</div></p>`, the div ends the p.
// This changes a copy of a page as little as it takes for that not to happen.

const set = (names) => new Set(names.split(" "));
const [HTML, SVG, MATHML] = ["1999/xhtml", "2000/svg", "1998/Math/MathML"].map((name) => `http://www.w3.org/${name}`);
const ENDS_P = `address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form
  h1 h2 h3 h4 h5 h6 header hgroup hr li listing main menu nav ol p pre search section summary table ul`.split(/\s+/).join();
const EMPTY = set("area base basefont bgsound br col embed hr iframe img input keygen link meta noembed noframes param source textarea track wbr");
const TEXT_ONLY = set("option script style title");
const IN_HEAD = set("base link meta script style title");
const RENAMED = new Map(Object.entries({ plaintext: "pre", xmp: "pre", image: "span", svg: "span", math: "span", html: "div", head: "div", body: "div", frame: "div", frameset: "div" }));
// The children that each may have. Any other is put into one of the first kind, as a browser does when it draws it.
const ROWS = set("tr style script");
const HOLDS = new Map(Object.entries({ table: set("tbody thead tfoot caption colgroup style script"), tbody: ROWS, thead: ROWS, tfoot: ROWS, tr: set("td th style script"), colgroup: set("col") }));
const TABLE_PARTS = set("caption col colgroup tbody td tfoot th thead tr");
// An element of these ends an open one of its kind.
const KINDS = new Map([..."a button form li nobr select".split(" ").map((tag) => [tag, tag]), ["dd", "dd"], ["dt", "dd"]]);
const LISTS = set("dl menu ol table ul");
const ENDED_BY_RUBY = set("dd dt li optgroup p rb rp rt rtc");
const HOLDS_HTML = set("foreignObject desc mi mn mo ms mtext");
const LEAVES_FOREIGN = set(`b big blockquote body br center code dd div dl dt em embed font h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var`);
const DEEPEST = 400;

/** `originals` gains each element that takes the place of another. */
export function settle(root, originals) {
  const make = (tag) => root.ownerDocument.createElement(tag);

  function renamed(element, tag) {
    const other = make(tag);
    for (const attribute of element.attributes) other.setAttributeNode(attribute.cloneNode());
    while (element.firstChild) other.append(element.firstChild);
    originals.set(other, originals.get(element));
    if (element.parentNode) element.replaceWith(other);
    return other;
  }

  function wrapStrays(parent, allowed) {
    const [wrapper] = allowed;
    let open = null;
    for (const child of [...parent.childNodes]) {
      const isRow = wrapper === "tr" && child.querySelector?.(":scope > :is(td, th)") && !TABLE_PARTS.has(child.localName);
      if (isRow) renamed(child, "tr");
      if (isRow || (child.namespaceURI === HTML && allowed.has(child.localName))) open = null;
      else if (child.localName || child.data.trim()) {
        if (!open) child.before((open = make(wrapper)));
        open.append(child);
      } else child.remove();
    }
  }

  /** The tag that an HTML element can have where it is. */
  function fitting(tag, parent, open) {
    if (!/^[a-z][a-z\d:._-]*$/.test(tag)) return "span";
    if (TABLE_PARTS.has(tag)) return HOLDS.get(parent)?.has(tag) ? tag : "div";
    if (open.has(KINDS.get(tag))) return /^(a|button|nobr|select)$/.test(tag) ? "span" : "div";
    if (/^h[1-6]$/.test(tag) && /^h[1-6]$/.test(parent)) return "div";
    if (/^r(b|p|t|tc)$/.test(tag) && ENDED_BY_RUBY.has(parent)) return "span";
    if (open.has("select") && !/^(option|optgroup)$/.test(tag)) return "span";
    if (/^opt(ion|group)$/.test(tag) && open.has("select") && parent !== "select" && !(tag === "option" && parent === "optgroup")) return "span";
    return RENAMED.get(tag) ?? tag;
  }

  function visit(element, open, depth) {
    const tag = element.localName;
    const isHtml = element.namespaceURI === HTML;
    if (isHtml && EMPTY.has(tag)) return element.replaceChildren();
    if (TEXT_ONLY.has(tag) || depth > DEEPEST) return element.replaceChildren(element.textContent);
    if (isHtml && HOLDS.has(tag)) wrapStrays(element, HOLDS.get(tag));
    if (isHtml && KINDS.has(tag)) open = new Set([...open, KINDS.get(tag)]);
    if (isHtml && LISTS.has(tag)) open = new Set([...open].filter((kind) => kind !== "li" && kind !== "dd"));
    for (let child = element.firstElementChild, next; child; child = next) {
      next = child.nextElementSibling;
      const { namespaceURI: space, localName: name } = child;
      const isDrawn = isHtml || HOLDS_HTML.has(tag)
        ? space === HTML || (!open.has("select") && ((space === SVG && name === "svg") || (space === MATHML && name === "math")))
        : space === element.namespaceURI && !LEAVES_FOREIGN.has(name) && /^[a-z][\w-]*$/.test(name);
      const better = space === HTML ? fitting(name, isHtml ? tag : "", open) : name;
      if (isDrawn) visit(better === name ? child : renamed(child, better), open, depth + 1);
      else child.remove();
    }
    if (isHtml && tag === "p" && element.querySelector(ENDS_P)) renamed(element, "div");
  }

  // Scripts also put things beside the body, and into the head.
  const [head, body] = ["head", "body"].map((tag) => [...root.children].find((each) => each.localName === tag) ?? make(tag));
  const page = root.localName === "html" ? root : make("html");
  for (const child of [...head.childNodes]) if (!IN_HEAD.has(child.localName)) child.remove();
  for (const child of [...root.children]) if (child !== head && child !== body) body.append(child);
  page.replaceChildren(head, body);
  for (const each of [head, body]) visit(each, new Set(), 2);
  return page;
}
