"""DOM tree paths with attributes, their generalization and their matching (the 2012 paper, section 5)."""

from collections.abc import Iterable
from typing import NamedTuple

from clipwell.dom import Marks, Tree
from clipwell.dom.tokens import stable_tokens

Label = tuple[str, tuple[str, ...], tuple[str, ...]]
"""A tag, with its stable id and classes."""
ANY = 0
"""The position that matches every position."""


class Path(NamedTuple):
    """An item of the paper: the way from the root to a kept (positive) or dropped (negative) element."""

    kept: bool
    labels: tuple[Label, ...]
    positions: tuple[int, ...]
    """At each step, the place among the siblings with the same label, from 1."""


class Labelled:
    """A tree whose children are looked up by label. Only the parts that are walked get labelled."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._children: dict[int, dict[Label, list[int]]] = {}
        self._steps: dict[int, tuple[Label, int]] = {}

    def paths(self, marks: Marks) -> list[Path]:
        marks = marks.essential(self._tree)
        return [self._path(node, kept=node in marks.keep) for node in sorted(marks.keep | marks.drop)]

    def match(self, path: Path) -> list[int]:
        nodes = [0]
        for label, position in zip(path.labels, path.positions, strict=True):
            place = slice(None) if position == ANY else slice(position - 1, position)
            nodes = [child for node in nodes for child in self._by_label(node).get(label, [])[place]]
        return nodes

    def _path(self, node: int, *, kept: bool) -> Path:
        steps = []
        for parent in self._tree.ancestors(node):
            self._by_label(parent)
            steps.append(self._steps[node])
            node = parent
        return Path(kept, tuple(label for label, _ in steps[::-1]), tuple(position for _, position in steps[::-1]))

    def _by_label(self, node: int) -> dict[Label, list[int]]:
        if node not in self._children:
            groups = self._children[node] = {}
            for child in self._tree.children(node):
                label = self._label(child)
                groups.setdefault(label, []).append(child)
                self._steps[child] = label, len(groups[label])
        return self._children[node]

    def _label(self, node: int) -> Label:
        element = self._tree.elements[node]
        if node == self._tree.body:  # its attributes describe the one page, and it needs none to be told apart
            return "body", (), ()
        return element.tag, stable_tokens(element.attr("id")), stable_tokens(element.attr("class"))


def generalize(paths: Iterable[Path]) -> dict[Path, Path]:
    """For each path, the one that it combines into with all that differ from it only in positions."""
    distinct = list(dict.fromkeys(paths))
    merged: dict[tuple[bool, tuple[Label, ...]], tuple[int, ...]] = {}
    for kept, labels, positions in distinct:
        before = merged.get((kept, labels), positions)
        merged[kept, labels] = tuple(one if one == other else ANY for one, other in zip(before, positions, strict=True))
    return {path: path._replace(positions=merged[path.kept, path.labels]) for path in distinct}
