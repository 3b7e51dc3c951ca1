"""XHTML that is valid, as e-readers and their shops demand. Browsers forgive any nesting, so pages have them all."""

import re
from collections.abc import Container
from urllib.parse import quote

from turbohtml import Element, Text

from clipwell.content.mathml import TOKEN_TAGS
from clipwell.content.sanitizer import MATHML_TAGS
from clipwell.dom.tags import HEADINGS
from clipwell.lazy import regex

HEADING = ", ".join(sorted(HEADINGS))
BLOCK = f"{HEADING}, aside, blockquote, div, dl, dt, dd, figcaption, figure, hr, li, ol, p, pre, table, ul"
INLINE = "abbr, b, bdi, bdo, cite, code, del, dfn, em, i, ins, kbd, mark, q, rt, ruby, s, samp, small, span, strong, sub, sup, u, var"
# Elements in a place where XHTML does not allow them.
MISPLACED = (
    f"li:not(ul > *, ol > *), :is(dt, dd):not(dl > *), :is(th, dt) :is({HEADING}, aside), "
    "figcaption:not(figure > :first-child, figure > :last-child), figcaption ~ figcaption, caption table"
)
# A web URL with a plain host name, a mailto: or tel: one, or a link to a footnote.
VALID_URL = regex(
    r"(?:https?|ftp)://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?([/?#].*)?|(mailto|tel):[^/?#].*|#note-.*",
    re.IGNORECASE,
)
# How many children MathML demands.
ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2) | {"msubsup": 3, "munderover": 3}


def to_xhtml(root: Element, book_files: Container[str] = ()) -> str:
    """Return valid XHTML for a copy that `safe_copy` made, which is changed. A relative link may lead to `book_files`."""
    for link in root.select("a"):
        _repair_link(link, book_files)
    _repair_attributes(root)
    _repair_block_nesting(root)
    _wrap_stray_list_content(root)
    for element in root.select("a a, dfn dfn, rt:not(ruby > *), ruby:not(:has(> rt)), bdo:not([dir])"):
        _retag(element, "div" if element.select_one(BLOCK) else "span")
    for table in root.select("table"):
        _repair_section_order(table)
    for formula in root.select("math"):
        _repair_formula(formula)
    root.strip_tags(f":is({', '.join(MATHML_TAGS - {'math'})}):not(math *)")
    for element in root.select("[role]"):  # with this, a reader shows a note where it is cited
        element.attrs["epub:type"] = (element.attr("role") or "").removeprefix("doc-")
    return Element("div", None, [root]).inner_xml


def _retag(element: Element, tag: str) -> None:
    """Give an element another tag, and keep only the attributes that any element may have."""
    element.tag = tag
    for name in set(element.attrs) - {"dir", "lang", "id"}:
        del element.attrs[name]


def _repair_link(link: Element, book_files: Container[str]) -> None:
    """Escape a link's URL, or remove it if it is not valid even then. Only a footnote's link keeps its role."""
    url = _escape_url(link.attr("href") or "")
    has_role = bool(link.attr("role"))
    link.attrs.clear()
    if not (VALID_URL.fullmatch(url) or url.partition("#")[0] in book_files):
        return
    if not url.startswith("#"):
        link.attrs["href"] = url
    elif has_role:
        link.attrs.update({"href": url, "role": "doc-noteref"})


def _escape_url(url: str) -> str:
    url = re.sub(r"%(?![0-9a-fA-F]{2})", "%25", url)  # a percent sign that starts no escape
    url = quote(url, safe="%/:?#@!$&'()*+,;=")
    before, hash_sign, fragment = url.partition("#")
    return before + hash_sign + fragment.replace("#", "%23")


def _repair_attributes(root: Element) -> None:
    for element in root.select("ul > [value], ol[reversed], [dir], img[width$=em]"):
        element.attrs.pop("width", None)
        if element.tag == "li" and not element.matches("ol > *"):
            element.attrs.pop("value", None)
        if "reversed" in element.attrs:
            element.attrs["reversed"] = "reversed"
        if direction := element.attr("dir"):
            element.attrs["dir"] = direction.lower()


def _repair_block_nesting(root: Element) -> None:
    """Turn what is in a place where it is not allowed, or has children that are not, into a `span` or a `div`."""
    for element in root.select(f":is({HEADING}) :is({BLOCK}):not(table, table *, hr)"):
        _retag(element, "span")
        element.insert_after(Text(" "))
    for element in root.select(f":is(p, {HEADING}, {INLINE}, a):has({BLOCK})"):
        if element.tag != "a" or element.select_one("li, dt, dd, figcaption"):
            _retag(element, "div")
    for description_list in root.select("dl"):
        if not re.fullmatch("(?:(?:dt)+(?:dd)+)*", "".join(_child_tags(description_list))):
            _retag(description_list, "div")
    for figure in root.select("figure:has(> figcaption)"):
        tags = _child_tags(figure)
        if "figcaption" not in (tags[0], tags[-1]):
            _retag(figure, "div")
    for element in root.select(MISPLACED):
        _retag(element, "div")


def _child_tags(element: Element) -> list[str]:
    """Return the tag of each child, with "#" for a text that is not blank."""
    children = [child for child in element.children if type(child) is Element or child.text.strip(" \t\r\n")]
    return [child.tag if type(child) is Element else "#" for child in children]


def _wrap_stray_list_content(root: Element) -> None:
    children = [child for element in root.select("ul, ol") for child in element.children]
    for child in children:
        is_stray = child.tag != "li" if type(child) is Element else bool(child.text.strip(" \t\r\n"))
        if is_stray:
            child.wrap(Element("li", {"class": "unmarked"}))


def _repair_section_order(table: Element) -> None:
    for caption in table.select(":scope > caption:not(:first-child)"):
        _retag(caption, "div")
        table.insert_before(caption)
    for section in table.select(":scope > :is(:not(caption) ~ thead, tfoot:not(:last-child))"):
        section.tag = "tbody"


def _repair_formula(formula: Element) -> None:
    for element in formula.select("*"):
        child_count = sum(type(child) is Element for child in element.children)
        if element.tag not in MATHML_TAGS or (element.parent and element.parent.matches("mi, mn, mo, mtext")):
            element.unwrap()
        elif element.tag in ARITY and child_count != ARITY[element.tag]:
            _retag(element, "mrow")
    for element in [formula, *formula.select("*")]:
        if element.tag not in TOKEN_TAGS:
            for child in element.children:
                if type(child) is Text and child.data.strip():
                    child.wrap(Element("mtext"))
        element.attrs.pop("lang", None)
        element.attrs.pop("dir", None)
