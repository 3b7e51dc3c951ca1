"""What scripts want of a clean element."""

from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from turbohtml import Element

from clipwell.content.tables import rows_in, spread
from clipwell.content.text import to_text
from clipwell.dom.tags import BLOCKS, CELLS

MAX_DEPTH = 50


class Link(NamedTuple):
    text: str
    url: str


def links_in(root: Element) -> list[Link]:
    return [Link(_line(link), link.attr("href") or "") for link in root.select("a[href]:not([role=doc-noteref])")]


def images_in(root: Element) -> list[Link]:
    return [Link(image.attr("alt") or "", image.attr("src") or "") for image in root.select("img")]


def table_rows(root: Element) -> list[list[str]]:
    rows = []
    for table in map(deepcopy, root.select("table")):
        spread(rows_in(table))
        rows += [list(map(_line, row)) for row in rows_in(table)]
    return rows


def unordered_text(element: Element, plain: Callable[[str], str], depth: int = 0) -> str:
    """A text that stays the same when rows or items change places, but not when values move between them."""
    children = [child for child in element.children if child.text.strip()]
    tags = {child.tag if type(child) is Element else None for child in children}
    if depth > MAX_DEPTH or not tags <= BLOCKS - CELLS:
        return plain(to_text(element))
    texts = [unordered_text(child, plain, depth + 1) for child in children if type(child) is Element]
    return "".join(sorted(texts) if len(tags) == 1 else texts)


def _line(element: Element) -> str:
    """One with nothing but pictures says what they do."""
    return " ".join((to_text(element) or " ".join(image.attr("alt") or "" for image in element.select("img"))).split())
