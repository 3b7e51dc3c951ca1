"""The links, images and table rows of a clean element, as plain data for scripts."""

from copy import deepcopy
from typing import NamedTuple

from turbohtml import Element

from clipwell.content.tables import expand_spans, rows_in
from clipwell.content.text import to_text


class Link(NamedTuple):
    text: str
    url: str


def links_in(root: Element) -> list[Link]:
    return [
        Link(_one_line_text(link), link.attr("href") or "") for link in root.select("a[href]:not([role=doc-noteref])")
    ]


def images_in(root: Element) -> list[Link]:
    """Return each image's alternative text and URL."""
    return [Link(image.attr("alt") or "", image.attr("src") or "") for image in root.select("img")]


def table_rows(root: Element) -> list[list[str]]:
    """Return the text of every table's cells, row by row, with a cell for each column."""
    rows = []
    for table in map(deepcopy, root.select("table")):
        expand_spans(rows_in(table))
        rows += [list(map(_one_line_text, row)) for row in rows_in(table)]
    return rows


def _one_line_text(element: Element) -> str:
    """Return an element's text on one line or, if it has nothing but images, their alternative texts."""
    text = to_text(element) or " ".join(image.attr("alt") or "" for image in element.select("img"))
    return " ".join(text.split())
