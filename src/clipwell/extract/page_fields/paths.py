"""The path of tags and names that leads to an element, and the elements that such a path leads to on any page."""

from typing import NamedTuple

from clipwell.dom.outline import Outline
from clipwell.dom.tokens import NAMING_ATTRIBUTES, stable_tokens

# The classes of the first two say what page it is. Those of the others often only stripe a table or a list.
TAGS_WITH_LOOSE_NAMES = frozenset("html body tr li dd".split())


class Step(NamedTuple):
    tag: str
    names: frozenset[str]
    """Its stable classes, and its id and other names with a # before each."""

    def resembles(self, other: "Step") -> bool:
        """Whether both have one tag, and at least half of the names of the one that has fewer."""
        if self.tag != other.tag:
            return False
        if self.names == other.names or self.tag in TAGS_WITH_LOOSE_NAMES:
            return True
        shared_count = len(self.names & other.names)
        return shared_count > 0 and 2 * shared_count >= min(len(self.names), len(other.names))


Path = tuple[Step, ...]
"""The steps from the root's child down to an element."""


class PathIndex:
    """The paths of one page. Only the elements along the paths that are asked for are ever looked at."""

    def __init__(self, outline: Outline) -> None:
        self._tree = outline.tree
        self._steps: dict[int, Step] = {}
        self._children_by_tag: dict[int, dict[str, list[int]]] = {}

    def step_of(self, node: int) -> Step:
        if node not in self._steps:
            element = self._tree.elements[node]
            names = set(stable_tokens(element.attr("class")))
            for attribute in NAMING_ATTRIBUTES:
                if value := element.attr(attribute):
                    names.update(f"#{name}" for name in stable_tokens(value))
            self._steps[node] = Step(self._tree.tags[node], frozenset(names))
        return self._steps[node]

    def path_of(self, node: int) -> Path:
        lineage = [node, *self._tree.ancestors(node)][:-1]
        return tuple(self.step_of(each) for each in reversed(lineage))

    def follow(self, path: Path) -> list[int]:
        """Return the elements whose every step resembles the path's, in document order."""
        nodes = [0]
        for step in path:
            children = (child for node in nodes for child in self._children_with_tag(node, step.tag))
            nodes = [child for child in children if step.resembles(self.step_of(child))]
        return nodes

    def _children_with_tag(self, node: int, tag: str) -> list[int]:
        if node not in self._children_by_tag:
            groups: dict[str, list[int]] = {}
            for child in self._tree.children(node):
                groups.setdefault(self._tree.tags[child], []).append(child)
            self._children_by_tag[node] = groups
        return self._children_by_tag[node].get(tag, [])
