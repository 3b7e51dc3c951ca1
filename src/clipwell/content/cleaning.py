"""From a tree and its marks to the clean element that every format is written from."""

import re
from collections.abc import Callable
from copy import deepcopy

from turbohtml import Element

from clipwell.content import code, footnotes
from clipwell.content.cutting import Cut, leave_gap
from clipwell.content.embeds import link_embeds
from clipwell.content.flattening import flatten_frames, flatten_shadows, place_streamed
from clipwell.content.hiding import HIDDEN, hidden_in
from clipwell.content.images import load_images
from clipwell.content.maths import DRAWN, gather_formulas
from clipwell.content.structure import restate
from clipwell.content.tables import column_headers, mend_spans, tidy_tables
from clipwell.content.text import BORROWED
from clipwell.dom import Marks, Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.tags import CELLS, PICTURE_SOURCES, UNSEEN
from clipwell.lazy import regex

NOT_CONTENT = ", ".join(
    [
        *sorted(UNSEEN - PICTURE_SOURCES - {"title", "style"}),
        "style:not(svg *)",
        "input",
        "link",
        "meta",
        "rp",
        "track",
    ]
)
RIGHT_TO_LEFT = regex(r"(?:ar|ckb|dv|fa|he|ps|ur|yi)\b", re.IGNORECASE)

WEB = "[{0}^='https://'], [{0}^='http://']"
HAS_SCHEME = regex(r"[^/?#]*:")
SAFE_SCHEMES = {"href": ("http:", "https:", "mailto:", "tel:", "ftp:"), "src": ("http:", "https:", "data:image/")}


def clean(
    tree: Tree, marks: Marks, url: str | None, cascade: Cascade, prepare: Callable[[Cut], None] | None = None
) -> Element:
    """The selection and nothing else, as far as plain text needs it. `with_media` does the rest.

    `prepare` may change the copy first, while each of its elements can still be traced to the page.
    """
    if not marks.keep:
        return Element("div")
    root = _shown(tree, marks, url, cascade, prepare)
    code.tidy_code(root)
    link_embeds(root)
    root.remove("body title:not(svg *)")
    restate(root)
    root.remove(NOT_CONTENT)
    tidy_tables(root)
    return root


def with_media(root: Element, base: str | None) -> Element:
    """A copy with its pictures, with absolute addresses, and with nothing that could run."""
    root = deepcopy(root)
    load_images(root)
    root.remove(", ".join(PICTURE_SOURCES))
    _settle_addresses(root, base)
    return root


def _shown(
    tree: Tree, marks: Marks, url: str | None, cascade: Cascade, prepare: Callable[[Cut], None] | None
) -> Element:
    """The steps that need to see the whole page."""
    cited, selected = footnotes.cited(tree, marks, url), marks.selected(tree)
    brought = frozenset(note for note in cited.values() if not selected[note])
    wholes = {tree.numbers[whole] for node in marks.keep if (whole := tree.elements[node].closest(f"picture, {DRAWN}"))}
    headers = {cell for cell in column_headers(tree, marks) if not selected[cell]}
    cut = Cut(tree, Marks(marks.keep | (brought | wholes | headers) - marks.drop, marks.drop))
    for cell in headers:
        cut.copies[cell].attrs[BORROWED] = ""
    root, top = cut.root, tree.elements[cut.top]
    for block in top.iter_elements("pre", include_self=True):
        code.note_language(block, cut.copy_of(block))
    for element in hidden_in(cut, cascade):
        element.attrs[HIDDEN] = ""
    if prepare:
        prepare(cut)
    place_streamed(cut)
    flatten_shadows(tree, cut.copies, cut.selected)
    flatten_frames(root, [cut.copies[node] for node in marks.keep if tree.tags[node] == "noscript"])
    gather_formulas(root, tree.source)  # their source is often hidden
    for element in root.select(f"[{HIDDEN}]"):
        leave_gap(element) if element.tag in CELLS else element.extract()
    mend_spans(cut)
    footnotes.gather_notes(cut, cited, brought)
    _inherit_language(root, top, cascade)
    return root


def _inherit_language(root: Element, top: Element, cascade: Cascade) -> None:
    for name in ("dir", "lang"):
        if (source := top.closest(f"[{name}]")) and (value := source.attr(name)):
            root.attrs[name] = value
    if "dir" not in root.attrs and (
        RIGHT_TO_LEFT.match(root.attr("lang") or "") or cascade.inherits(top, "direction", "rtl")
    ):
        root.attrs["dir"] = "rtl"


def _settle_addresses(root: Element, base: str | None) -> None:
    references = [
        (link, link.attr("href") or "") for link in root.select(f"a[href^='#{footnotes.PREFIX}'][role=doc-noteref]")
    ]
    if base:
        root.resolve_links(base)
    for link, address in references:
        link.attrs["href"] = address
    for selector, name in (
        (f"a[href]:not({WEB.format('href')})", "href"),
        (f"img[src]:not({WEB.format('src')})", "src"),
    ):
        for element in root.select(selector):
            address = (element.attr(name) or "").strip()
            if not address[:20].lower().startswith(SAFE_SCHEMES[name]) and HAS_SCHEME.match(address):
                del element.attrs[name]
    root.remove("img:not([src])")
