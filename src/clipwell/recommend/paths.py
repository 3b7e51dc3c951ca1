"""DOM tree paths with attributes, their generalization and their matching (the 2012 paper, section 5)."""

from collections.abc import Iterable
from typing import NamedTuple

from clipwell.dom import Marks, Tree
from clipwell.dom.tokens import stable_tokens

Label = tuple[str, tuple[str, ...], tuple[str, ...]]
"""A tag, with its stable id and its stable classes."""
ANY_POSITION = 0


class DomPath(NamedTuple):
    """An item of the paper: the steps from the root to a kept (positive) or dropped (negative) element."""

    is_kept: bool
    labels: tuple[Label, ...]
    positions: tuple[int, ...]
    """For each step, its position among the siblings with the same label, from 1, or `ANY_POSITION`."""


class LabelIndex:
    """A tree whose children are looked up by label. Only the parts that are walked get indexed."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._children: dict[int, dict[Label, list[int]]] = {}
        self._labels: dict[int, Label] = {}
        self._positions: dict[int, int] = {}

    def make_paths(self, marks: Marks) -> list[DomPath]:
        """Return a path for each mark that makes a difference, in document order."""
        marks = marks.essential(self._tree)
        return [self._make_path(node, is_kept=node in marks.keep) for node in sorted(marks.keep | marks.drop)]

    def match(self, path: DomPath) -> list[int]:
        """Return the nodes that a path leads to."""
        nodes = [0]
        for label, position in zip(path.labels, path.positions, strict=True):
            wanted = slice(None) if position == ANY_POSITION else slice(position - 1, position)
            nodes = [child for node in nodes for child in self._index_children(node).get(label, [])[wanted]]
        return nodes

    def _make_path(self, node: int, *, is_kept: bool) -> DomPath:
        steps = []
        for parent in self._tree.ancestors(node):
            self._index_children(parent)
            steps.append(node)
            node = parent
        steps.reverse()
        labels = tuple(self._labels[step] for step in steps)
        positions = tuple(self._positions[step] for step in steps)
        return DomPath(is_kept, labels, positions)

    def _index_children(self, node: int) -> dict[Label, list[int]]:
        """Return a node's children by label. The first call also records each one's label and position."""
        if node not in self._children:
            by_label: dict[Label, list[int]] = {}
            for child in self._tree.children(node):
                label = self._make_label(child)
                siblings = by_label.setdefault(label, [])
                siblings.append(child)
                self._labels[child] = label
                self._positions[child] = len(siblings)
            self._children[node] = by_label
        return self._children[node]

    def _make_label(self, node: int) -> Label:
        if node == self._tree.body:  # its attributes describe the one page, and it needs none to be told apart
            return "body", (), ()
        element = self._tree.elements[node]
        return element.tag, stable_tokens(element.attr("id")), stable_tokens(element.attr("class"))


def generalize_paths(paths: Iterable[DomPath]) -> dict[DomPath, DomPath]:
    """Map each path to the one that it combines into with all that differ from it only in positions.

    For example, ul[1]/li[2] and ul[1]/li[5] both become ul[1]/li[any].
    """
    distinct = list(dict.fromkeys(paths))
    merged: dict[tuple[bool, tuple[Label, ...]], tuple[int, ...]] = {}
    for is_kept, labels, positions in distinct:
        earlier_positions = merged.get((is_kept, labels), positions)
        merged[is_kept, labels] = tuple(
            position if position == earlier else ANY_POSITION
            for earlier, position in zip(earlier_positions, positions, strict=True)
        )
    return {path: path._replace(positions=merged[path.is_kept, path.labels]) for path in distinct}
