"""From a selector for each field to the one example record that they mean."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from clipwell.dom import Tree
from clipwell.dom.fields import Field, FieldMarks, check_names
from clipwell.dom.line_parts import LinePart
from clipwell.dom.text_search import pattern_for, words_in
from clipwell.page.cells import ValueReader

if TYPE_CHECKING:
    from clipwell.page.selection import Selection

# How many matches of the most exact selector are tried as the example, and of each other selector beside them.
MAX_ANCHORS = 20
MAX_MATCHES = 200


def mark_fields(blank: "Selection", selectors: Mapping[str, str]) -> FieldMarks:
    """Find each field's element on the page of an empty selection.

    Where a selector matches several, the first is taken that stands closest to the other fields.
    """
    check_names(selectors)
    page = blank.page
    matches = [page.find(selector)[:MAX_MATCHES] for selector in selectors.values()]
    record = _closest_together(page.tree, matches)
    columns = tuple(
        Field(name, _find_part(blank, node, words_in(selector)))
        for (name, selector), node in zip(selectors.items(), record, strict=True)
    )
    return FieldMarks(columns, (record,))


def _closest_together(tree: Tree, matches: list[list[int]]) -> tuple[int, ...]:
    """Choose one node of each list, so that they share as many ancestors as can be."""
    if all(len(nodes) == 1 for nodes in matches):
        return tuple(nodes[0] for nodes in matches)

    def shared_depth(one: int, other: int) -> int:
        return sum(1 for _ in tree.ancestors(tree.common_ancestor(one, other)))

    def closest_to(anchor: int, nodes: list[int]) -> int:
        return min(nodes, key=lambda node: (-shared_depth(anchor, node), abs(node - anchor), node < anchor))

    def depth_of(record: tuple[int, ...]) -> int:
        return shared_depth(min(record), max(record)) if len(record) > 1 else 0

    anchors = min(matches, key=len)[:MAX_ANCHORS]
    return max((tuple(closest_to(anchor, nodes) for nodes in matches) for anchor in anchors), key=depth_of)


def _find_part(blank: "Selection", node: int, words: str | None) -> LinePart | None:
    """Return the part of an element's text that some words are, if it has several values or a label."""
    if words is None:
        return None
    content = ValueReader(blank.page, blank.cascade, [node]).cells.read(node)
    match = content and pattern_for(words).search(content.text)
    return LinePart.around(content.text, *match.span()) if content and match else None
