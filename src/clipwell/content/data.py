"""What scripts want of a clean element."""

from copy import deepcopy
from typing import NamedTuple

from turbohtml import Element

from clipwell.content.tables import rows_in, spread
from clipwell.content.text import to_text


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


def _line(element: Element) -> str:
    """One with nothing but pictures says what they do."""
    return " ".join((to_text(element) or " ".join(image.attr("alt") or "" for image in element.select("img"))).split())
