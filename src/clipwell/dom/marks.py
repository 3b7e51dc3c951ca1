"""Which elements are kept and which are dropped."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, takewhile

from clipwell.dom.tree import Tree


@dataclass(frozen=True)
class Marks:
    """The nearest marked ancestor decides whether an element is selected. No node is in both sets."""

    keep: frozenset[int]
    drop: frozenset[int] = frozenset()

    def as_nodes(self) -> dict[str, list[int]]:
        """Return the marks as JSON data, by node. That is for the picker, which has the very same tree."""
        return {"keep": sorted(self.keep), "drop": sorted(self.drop)}

    def as_paths(self, tree: Tree) -> dict[str, list[str]]:
        """Return the marks as JSON data, by path and in document order. That is how they are stored and exported."""
        return {name: [tree.path(node) for node in nodes] for name, nodes in self.as_nodes().items()}

    def nested(self, tree: Tree) -> Iterator[tuple[int, int | None]]:
        """Each marked node in document order, with the nearest marked node around it."""
        around: list[int] = []
        for node in sorted(self.keep | self.drop):
            while around and not tree.holds(around[-1], node):
                around.pop()
            yield node, around[-1] if around else None
            around.append(node)

    def essential(self, tree: Tree) -> "Marks":
        """The same selection, without the marks that only repeat what is around them."""
        needed = {node for node, outer in self.nested(tree) if (node in self.keep) != (outer in self.keep)}
        return Marks(self.keep & needed, self.drop & needed)

    def ways_from(self, top: int, tree: Tree) -> set[int]:
        """The kept nodes, and those on the way down to them."""
        ways = {top}
        for node in self.keep:
            ways.update(takewhile(lambda each: each not in ways, chain([node], tree.ancestors(node))))
        return ways

    def selected(self, tree: Tree) -> bytearray:
        """For each node, 1 if it is selected."""
        flags = bytearray(len(tree))
        for node in sorted(self.keep | self.drop):
            flags[node : tree.ends[node]] = (b"\1" if node in self.keep else b"\0") * (tree.ends[node] - node)
        return flags

    def dropped(self, tree: Tree) -> bytearray:
        """For each node, 1 if its nearest mark is a drop. A node under no mark is neither this nor selected."""
        return Marks(self.drop, self.keep).selected(tree)
