"""XHTML that is valid, as e-readers and their shops demand. Browsers forgive any nesting, so pages have them all."""

import re
from urllib.parse import quote

from turbohtml import Element, Text

from clipwell.content.mathml import TOKENS
from clipwell.content.sanitizer import MATHML
from clipwell.dom.tags import HEADINGS
from clipwell.lazy import regex

HEADING = ", ".join(sorted(HEADINGS))
BLOCK = f"{HEADING}, aside, blockquote, div, dl, dt, dd, figcaption, figure, hr, li, ol, p, pre, table, ul"
INLINE = "abbr, b, bdi, bdo, cite, code, del, dfn, em, i, ins, kbd, mark, q, rt, ruby, s, samp, small, span, strong, sub, sup, u, var"
# Each selects what may not be where it is.
MISPLACED = (
    f"li:not(ul > *, ol > *), :is(dt, dd):not(dl > *), :is(th, dt) :is({HEADING}, aside), "
    "figcaption:not(figure > :first-child, figure > :last-child), figcaption ~ figcaption, caption table"
)
ADDRESS = regex(
    r"(?:https?|ftp)://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?([/?#].*)?|(mailto|tel):[^/?#].*|#note-.*",
    re.IGNORECASE,
)
# How many children MathML demands.
ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2) | {"msubsup": 3, "munderover": 3}


def to_xhtml(root: Element) -> str:
    """From a safe copy, which this uses up."""
    _mend_attributes(root)
    for element in root.select(f":is({HEADING}) :is({BLOCK}):not(table, table *, hr)"):
        _become(element, "span").insert_after(Text(" "))
    for element in root.select(f":is(p, {HEADING}, {INLINE}, a):has({BLOCK})"):
        if element.tag != "a" or element.select_one("li, dt, dd, figcaption"):
            _become(element, "div")
    for element in root.select("dl"):
        if not re.fullmatch("(?:(?:dt)+(?:dd)+)*", "".join(_kinds(element))):
            _become(element, "div")
    for element in root.select("figure:has(> figcaption)"):
        if "figcaption" not in (kinds := _kinds(element))[:1] + kinds[-1:]:
            _become(element, "div")
    for element in root.select(MISPLACED):
        _become(element, "div")
    for child in [child for element in root.select("ul, ol") for child in element.children]:
        if child.tag != "li" if type(child) is Element else child.text.strip(" \t\r\n"):
            child.wrap(Element("li", {"class": "unmarked"}))
    for element in root.select("a a, dfn dfn, rt:not(ruby > *), ruby:not(:has(> rt)), bdo:not([dir])"):
        _become(element, "span" if not element.select_one(BLOCK) else "div")
    for table in root.select("table"):
        _order_sections(table)
    for formula in root.select("math"):
        _mend_formula(formula)
    root.strip_tags(f":is({', '.join(MATHML - {'math'})}):not(math *)")
    for element in root.select("[role]"):  # with this, a reader shows a note where it is cited
        element.attrs["epub:type"] = (element.attr("role") or "").removeprefix("doc-")
    return Element("div", None, [root]).inner_xml


def _become(element: Element, tag: str) -> Element:
    element.tag = tag
    for name in set(element.attrs) - {"dir", "lang", "id"}:
        del element.attrs[name]
    return element


def _kinds(element: Element) -> list[str]:
    return [
        each.tag if type(each) is Element else "#"
        for each in element.children
        if type(each) is Element or each.text.strip(" \t\r\n")
    ]


def _mend_attributes(root: Element) -> None:
    for link in root.select("a"):
        address, mark, fragment = quote(
            re.sub(r"%(?![0-9a-fA-F]{2})", "%25", link.attr("href") or ""), "%/:?#@!$&'()*+,;="
        ).partition("#")
        address += mark + fragment.replace("#", "%23")
        role = link.attr("role")
        link.attrs.clear()
        if ADDRESS.fullmatch(address) and (role or not address.startswith("#")):
            link.attrs.update({"href": address} | ({"role": "doc-noteref"} if address.startswith("#") else {}))
    for element in root.select("ul > [value], ol[reversed], [dir], img[width$=em]"):
        for name in {"value" if element.tag == "li" and not element.matches("ol > *") else "", "width"} & set(
            element.attrs
        ):
            del element.attrs[name]
        if "reversed" in element.attrs:
            element.attrs["reversed"] = "reversed"
        if direction := element.attr("dir"):
            element.attrs["dir"] = direction.lower()


def _order_sections(table: Element) -> None:
    for caption in table.select(":scope > caption:not(:first-child)"):
        table.insert_before(_become(caption, "div"))
    for section in table.select(":scope > :is(:not(caption) ~ thead, tfoot:not(:last-child))"):
        section.tag = "tbody"


def _mend_formula(formula: Element) -> None:
    for element in formula.select("*"):
        children = sum(type(child) is Element for child in element.children)
        if element.tag not in MATHML or (element.parent and element.parent.matches("mi, mn, mo, mtext")):
            element.unwrap()
        elif children != ARITY.get(element.tag, children):
            _become(element, "mrow")
    for element in [formula, *formula.select("*")]:
        for text in element.children if element.tag not in TOKENS else ():
            if type(text) is Text and text.data.strip():
                text.wrap(Element("mtext"))
        for name in {"lang", "dir"} & set(element.attrs):
            del element.attrs[name]
