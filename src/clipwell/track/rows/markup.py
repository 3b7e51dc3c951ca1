"""What the search for rows needs to know of a page's elements. It is worked out only for those that are asked about."""

import re
from functools import lru_cache

from clipwell.dom.outline import Outline
from clipwell.dom.table_headers import Tables
from clipwell.dom.tokens import stable_tokens
from clipwell.lazy import regex
from clipwell.track.rows.grids import Grid

Classes = frozenset[str]
Siblings = tuple[int, ...]
"""A record: one element, or several that follow one another."""
Signature = frozenset[tuple[str, Classes]]
"""The kinds of element in a record."""

# Of a larger record, only this many elements count for its signature.
MAX_SIGNATURE_NODES = 80
CURRENCY_SIGN = regex(r"[$€£¥₹₽₩₺]|\b(?:USD|EUR|GBP|CHF|zł|Kč|kr|Ft|lei|руб)\b|円")
DATE_LIKE = regex(r"\d[-/.]\d\d?[-/.]\d|[^\W\d]{3}\.? \d\d?\w*,? \d{4}|\d\.? [^\W\d]{3,}\.?,? \d{4}")
# As in "Room 101" or "anna2026", which is as much a name as "Room 1" is.
LEADING_WORD = regex(r"[^\W\d]{3}")
LONGEST_SHORT_TEXT = 50


class Markup:
    """Use `page.derived(Markup)`."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.tree = outline.tree
        self.tags = outline.tree.tags
        self.first_runs: list[int] = outline.first_runs.tolist()
        self.end_runs: list[int] = outline.end_runs.tolist()
        self._classes: dict[int, Classes] = {}
        self._signatures: dict[Siblings, Signature] = {}
        self._nodes_by_path: dict[tuple[str, ...], list[int]] = {}
        self._tables = Tables(outline)
        self._grids: dict[int, Grid] = {}

    def classes(self, node: int) -> Classes:
        """Return the classes of an element that do not differ from record to record."""
        if node not in self._classes:
            self._classes[node] = _stable_classes(self.tree.elements[node].attr("class"))
        return self._classes[node]

    def grid_of(self, row: int) -> Grid:
        """Return the grid of the table that a `tr` is in."""
        table = self.tree.parents[self.tree.parents[row]]
        if table not in self._grids:
            self._grids[table] = Grid(self.tree, self._tables.read(table))
        return self._grids[table]

    def children(self, node: int, tag: str) -> list[int]:
        return [child for child in self.tree.children(node) if self.tags[child] == tag]

    def lineage(self, node: int) -> list[int]:
        """Return the nodes from the root down to this one."""
        return [node, *self.tree.ancestors(node)][::-1]

    def extent(self, record: Siblings) -> range:
        return range(record[0], self.tree.ends[record[-1]])

    def runs(self, node: int) -> list[str]:
        return self.outline.runs[self.first_runs[node] : self.end_runs[node]]

    def record_runs(self, record: Siblings) -> list[str]:
        return self.outline.runs[self.first_runs[record[0]] : self.end_runs[record[-1]]]

    def run_count(self, node: int) -> int:
        return self.end_runs[node] - self.first_runs[node]

    def is_link(self, node: int) -> bool:
        """Whether an element's text starts in a link."""
        return bool(self.run_count(node) and self.outline.in_link[self.outline.owners[self.first_runs[node]]])

    def on_path(self, tags: tuple[str, ...]) -> list[int]:
        """Return the elements with these tags on their path below the root."""
        nodes = [0]
        for length, tag in enumerate(tags, 1):
            if tags[:length] not in self._nodes_by_path:
                self._nodes_by_path[tags[:length]] = [child for node in nodes for child in self.children(node, tag)]
            nodes = self._nodes_by_path[tags[:length]]
        return nodes

    def path_tags(self, node: int) -> tuple[str, ...]:
        return tuple(self.tags[each] for each in self.lineage(node)[1:])

    def has_content(self, node: int) -> bool:
        return self.run_count(node) > 0 or bool(self.outline.images[node])

    def text(self, node: int) -> str:
        return " ".join(self.runs(node))

    def signature(self, record: Siblings) -> Signature:
        """Return the tags and classes inside a record. Those of a record that is one element are not its own."""
        if record not in self._signatures:
            nodes = self.extent(record)[len(record) == 1 :][:MAX_SIGNATURE_NODES]
            self._signatures[record] = frozenset((self.tags[node], self.classes(node)) for node in nodes)
        return self._signatures[record]

    def text_kind(self, node: int) -> str:
        """Return what an element's text looks like: "empty", "price", "date", "number", "words" or "prose"."""
        text = self.text(node)
        if not text:
            return "empty"
        if len(text) > LONGEST_SHORT_TEXT:
            return "prose"
        digit_count = len(re.findall(r"\d", text))
        if not digit_count:
            return "words"
        if CURRENCY_SIGN.search(text):
            return "price"
        if DATE_LIKE.search(text):
            return "date"
        is_mostly_digits = 3 * digit_count > len(text) and not LEADING_WORD.match(text)
        return "number" if text[0].isdigit() or is_mostly_digits else "words"


def is_figure(text_kind: str) -> bool:
    return text_kind in ("price", "date", "number")


def overlap(one: frozenset[object], other: frozenset[object]) -> float:
    """Return the share of two sets' members that both have. Two empty sets agree wholly."""
    return len(one & other) / len(one | other) if one or other else 1.0


def are_compatible(one: Classes, other: Classes) -> bool:
    """Whether two elements have a class in common, or both have none."""
    return one == other or not one.isdisjoint(other)


@lru_cache(maxsize=1 << 14)
def _stable_classes(attribute: str | None) -> Classes:
    return frozenset(stable_tokens(attribute))
