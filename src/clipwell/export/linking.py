"""Links between the chapters of one export. A link to a place in a page leads to the heading that the place is under."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from clipwell.content import Element
from clipwell.dom.metadata import absolute
from clipwell.dom.page_keys import page_key
from clipwell.page import Page, Selection

HEADINGS = "h1, h2, h3, h4, h5, h6"


class LinkTarget(NamedTuple):
    key: str
    """The `page_key` of the page."""
    fragment: str

    @classmethod
    def of(cls, href: str, base: str) -> "LinkTarget":
        url = href if href.startswith(("https://", "http://")) else absolute(base, href)
        return cls(page_key(url), unquote(url.partition("#")[2]))


def name_headings(bodies: Iterable[Element]) -> list[tuple[Element, str]]:
    """Return each heading with the anchor that GitHub and most other readers of Markdown would give it."""
    counts: Counter[str] = Counter()
    named = []
    for heading in (each for body in bodies for each in body.select(HEADINGS)):
        text = " ".join(heading.text.split()).lower()
        if slug := re.sub(r"[^\w -]", "", text).replace(" ", "-"):
            named.append((heading, f"{slug}-{counts[slug]}" if counts[slug] else slug))
            counts[slug] += 1
    return named


def find_anchors(selections: Sequence[Selection]) -> dict[str, str]:
    """Return, for the ids on a chapter's first page, the anchor of the heading that each is at or under.

    Those at the very top have none.
    """
    page = selections[0].page
    places = page.tree.query("body [id], body a[name]")
    named = name_headings([selections[0].cleaned]) if places else []
    starts, anchors = _locate_headings(page, named)
    by_id = {}
    for node in reversed(places):  # so that the first of two with one id counts
        index = bisect_right(starts, _first_text_position(page, node)) - 1
        if index >= 0 and anchors[index] != named[0][1]:
            element = page.tree.elements[node]
            by_id[element.attr("id") or element.attr("name") or ""] = anchors[index]
    return by_id


def _first_text_position(page: Page, node: int) -> int:
    """Return how many of the page's texts come before a node. An empty anchor just before a heading is thus at it."""
    return int(page.outline.first_runs[node])


def _locate_headings(page: Page, named: list[tuple[Element, str]]) -> tuple[list[int], list[str]]:
    """Return where on the page the exported headings are, in order, and their anchors."""
    waiting: dict[str, list[str]] = {}
    for heading, anchor in reversed(named):
        waiting.setdefault(_letters_of(heading.text), []).append(anchor)
    starts = []
    anchors = []
    for node in page.tree.query(HEADINGS) if named else ():
        if same := waiting.get(_letters_of(page.outline.text(node))):
            starts.append(_first_text_position(page, node))
            anchors.append(same.pop())
    return starts, anchors


def _letters_of(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
