"""From a tree and its marks to the clean element that every format is written from."""

import re
from collections.abc import Callable
from copy import deepcopy

from turbohtml import Element

from clipwell.content import code, footnotes
from clipwell.content.cloudflare import decode_addresses
from clipwell.content.cutting import Cut, leave_gap
from clipwell.content.drawings import spell_out_inline_icons
from clipwell.content.embeds import link_embeds
from clipwell.content.flattening import flatten_frames, flatten_shadows, place_streamed_content
from clipwell.content.images import normalize_images
from clipwell.content.lists import tidy_lists
from clipwell.content.maths import RENDERED_FORMULAS, normalize_formulas
from clipwell.content.recipes import tidy_recipes
from clipwell.content.strikes import normalize_strikes
from clipwell.content.structure import normalize_structure
from clipwell.content.tables import column_headers, normalize_tables, repair_rowspans
from clipwell.content.text import AUXILIARY
from clipwell.content.visibility import HIDDEN, find_hidden_copies
from clipwell.content.widgets import remove_interface_text
from clipwell.content.word_spacing import separate_words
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
FOR_READING = "clipwell-for-reading"
"""The attribute of a clean element that is not for comparing, where even an item with no text has a state."""
RIGHT_TO_LEFT_LANGUAGE = regex(r"(?:ar|ckb|dv|fa|he|ps|ur|yi)\b", re.IGNORECASE)

HAS_SCHEME = regex(r"[^/?#]*:")
SAFE_SCHEMES = {"href": ("http:", "https:", "mailto:", "tel:", "ftp:"), "src": ("http:", "https:", "data:image/")}


def clean(
    tree: Tree, marks: Marks, url: str | None, cascade: Cascade, prepare: Callable[[Cut], None] | None = None
) -> Element:
    """Return a copy of just the selection, cleaned as far as plain text needs it. `with_media` does the rest.

    `prepare` may change the copy first, while each of its elements can still be traced to the page. Such a copy
    is for comparing and not for reading, so it keeps the text of the page's interface, and nothing in it is tidied.
    """
    if not marks.keep:
        return Element("div")
    cut = _copy_visible_content(tree, marks, url, cascade, prepare)
    root = cut.root
    decode_addresses(root)
    if not prepare:
        remove_interface_text(root, picked={cut.copies[node] for node in cut.kept_and_ancestors})
        spell_out_inline_icons(root)
    code.normalize_code(root)
    link_embeds(root)
    root.remove("body title:not(svg *)")
    normalize_structure(root)
    root.remove(NOT_CONTENT)
    normalize_tables(root)
    if not prepare:
        separate_words(cut, cascade)
        tidy_recipes(root, tree)
        normalize_strikes(cut, cascade)
        root.attrs[FOR_READING] = ""
    return root


def with_media(root: Element, base: str | None) -> Element:
    """Return a copy of a clean element with its images, with absolute URLs, and with nothing that could run."""
    root = deepcopy(root)
    normalize_images(root)
    root.remove(", ".join(PICTURE_SOURCES))
    if base:
        _resolve_urls(root, base)
    _remove_unsafe_urls(root, "a", "href")
    _remove_unsafe_urls(root, "img", "src")
    root.remove("img:not([src])")
    if FOR_READING in root.attrs:
        tidy_lists(root)
    return root


def _copy_visible_content(
    tree: Tree, marks: Marks, url: str | None, cascade: Cascade, prepare: Callable[[Cut], None] | None
) -> Cut:
    """Cut the selection out, and run the cleaning steps that need to see the whole page."""
    # The selection brings along its footnotes, its column headers, and all of a picture or formula that it is in.
    selected = marks.selected(tree)
    citations = footnotes.find_citations(tree, marks, url)
    added_notes = frozenset(note for note in citations.values() if not selected[note])
    added_headers = {cell for cell in column_headers(tree, marks) if not selected[cell]}
    added = (added_notes | added_headers | _enclosing_pictures_and_formulas(tree, marks)) - marks.drop
    cut = Cut(tree, Marks(marks.keep | added, marks.drop))
    top = tree.elements[cut.top]

    for cell in added_headers:
        cut.copies[cell].attrs[AUXILIARY] = ""
    for block in top.iter_elements("pre", include_self=True):
        code.record_language(block, cut.copy_of(block))
    for element in find_hidden_copies(cut, cascade):
        element.attrs[HIDDEN] = ""
    if prepare:
        prepare(cut)

    place_streamed_content(cut)
    flatten_shadows(tree, cut.copies, cut.selected)
    kept_noscripts = [cut.copies[node] for node in marks.keep if tree.tags[node] == "noscript"]
    flatten_frames(cut.root, kept_noscripts)
    normalize_formulas(cut.root, tree.source)  # before hidden elements go, since a formula's source is often one
    _remove_hidden(cut.root)
    repair_rowspans(cut)
    footnotes.move_notes_to_end(cut, citations, added_notes)
    _inherit_language(cut.root, top, cascade)
    return cut


def _enclosing_pictures_and_formulas(tree: Tree, marks: Marks) -> set[int]:
    enclosing = (tree.elements[node].closest(f"picture, {RENDERED_FORMULAS}") for node in marks.keep)
    return {tree.numbers[element] for element in enclosing if element}


def _remove_hidden(root: Element) -> None:
    for element in root.select(f"[{HIDDEN}]"):
        if element.tag in CELLS:
            leave_gap(element)
        else:
            element.extract()


def _inherit_language(root: Element, top: Element, cascade: Cascade) -> None:
    """Give the copy the language and the text direction that the selection has on its page."""
    for name in ("dir", "lang"):
        ancestor = top.closest(f"[{name}]")
        if ancestor and (value := ancestor.attr(name)):
            root.attrs[name] = value
    if "dir" in root.attrs:
        return
    if RIGHT_TO_LEFT_LANGUAGE.match(root.attr("lang") or "") or cascade.inherits(top, "direction", "rtl"):
        root.attrs["dir"] = "rtl"


def _resolve_urls(root: Element, base: str) -> None:
    """Make every URL absolute, except the links to footnotes, which lead into the export itself."""
    note_links = root.select(f"a[href^='#{footnotes.NOTE_ID_PREFIX}'][role=doc-noteref]")
    fragments = {link: link.attr("href") or "" for link in note_links}
    root.resolve_links(base)
    for link, fragment in fragments.items():
        link.attrs["href"] = fragment


def _remove_unsafe_urls(root: Element, tag: str, attribute: str) -> None:
    for element in root.select(f"{tag}[{attribute}]:not([{attribute}^='https://'], [{attribute}^='http://'])"):
        url = (element.attr(attribute) or "").strip()
        is_safe = url[:20].lower().startswith(SAFE_SCHEMES[attribute])
        if not is_safe and HAS_SCHEME.match(url):
            del element.attrs[attribute]
