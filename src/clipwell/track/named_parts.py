"""Tracking a selection whose parts have names, so that each name stays with its part."""

from collections.abc import Callable
from dataclasses import replace

from clipwell.dom import Marks
from clipwell.dom.fields import FieldMarks
from clipwell.page import Selection
from clipwell.track.finding import FOUND
from clipwell.track.match import Match

Finder = Callable[[Selection], Match]
"""Searches the page of an empty selection."""


class NamedPartsMatcher:
    """Looks for each field on its own. One that is surely gone is empty, for as long as another part is there."""

    def __init__(self, selection: Selection, fields: FieldMarks, make_finder: Callable[[Selection], Finder]) -> None:
        self._fields = fields
        self._tree = selection.page.tree
        marks = selection.marks

        def select_only(nodes: frozenset[int]) -> Selection:
            drop = frozenset(each for each in marks.drop if any(self._tree.holds(node, each) for node in nodes))
            return selection.with_marks(Marks(nodes, drop))

        self._finders: dict[int | None, Finder] = {
            node: make_finder(select_only(frozenset([node]))) for node in sorted(fields.nodes)
        }
        """By the node of each field. What is kept without a name is under None."""
        if unnamed := marks.keep - fields.nodes:
            self._finders[None] = make_finder(select_only(unnamed))

    def find(self, blank: Selection) -> Match:
        matches = {node: finder(blank) for node, finder in self._finders.items()}
        for match in matches.values():
            if match.status == "blocked":
                return match
        if all(match.status == "gone" for match in matches.values()):
            return min(matches.values(), key=lambda match: match.confidence)

        found = {node: match.selection.marks for node, match in matches.items() if match.selection}
        new_nodes = {old: _top_of(blank, marks) for old, marks in found.items() if old is not None and marks.keep}
        record = tuple(None if old is None else new_nodes.get(old) for old in self._fields.records[0])
        keep = frozenset(new_nodes.values()).union(*(marks.keep for marks in found.values()))
        drop = frozenset[int]().union(*(marks.drop for marks in found.values())) - keep
        selection = blank.with_marks(Marks(keep, drop), replace(self._fields, records=(record,)))

        weakest = min(matches.values(), key=lambda match: (match.status != "unsure", match.confidence))
        gone = [node for node, match in matches.items() if match.status == "gone"]
        if weakest.status == "unsure":
            return Match("unsure", selection, weakest.confidence, weakest.reason, (selection,))
        if None in gone or len(set(new_nodes.values())) < len(new_nodes):
            return Match("unsure", selection, FOUND, "a part of it is missing", (selection,))
        is_substitute = bool(gone) or any(match.is_substitute for match in matches.values())
        missing = tuple(self._tree.path(node) for node in gone if node is not None)
        return Match("found", selection, weakest.confidence, missing=missing, is_substitute=is_substitute)


def _top_of(blank: Selection, marks: Marks) -> int:
    return blank.page.tree.common_ancestor(min(marks.keep), max(marks.keep))
