"""Which elements are kept and which are dropped."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from clipwell.dom.tree import Tree


@dataclass(frozen=True)
class Marks:
    """The nodes that are marked keep, and those that are marked drop. No node is in both sets.

    The nearest mark on an element or its ancestors decides whether it is selected.
    """

    keep: frozenset[int]
    drop: frozenset[int] = frozenset()

    def as_nodes(self) -> dict[str, list[int]]:
        """Return the marks as JSON data, by node. That is for the picker, which has the very same tree."""
        return {"keep": sorted(self.keep), "drop": sorted(self.drop)}

    def as_paths(self, tree: Tree) -> dict[str, list[str]]:
        """Return the marks as JSON data, by path and in document order. That is how they are stored and exported."""
        return {name: [tree.path(node) for node in nodes] for name, nodes in self.as_nodes().items()}

    def nested(self, tree: Tree) -> Iterator[tuple[int, int | None]]:
        """Yield each marked node in document order, with the nearest marked node around it."""
        enclosing: list[int] = []
        for node in sorted(self.keep | self.drop):
            while enclosing and not tree.holds(enclosing[-1], node):
                enclosing.pop()
            yield node, (enclosing[-1] if enclosing else None)
            enclosing.append(node)

    def essential(self, tree: Tree) -> "Marks":
        """Return the same selection, without the marks that only repeat what is around them."""
        needed = {node for node, outer in self.nested(tree) if (node in self.keep) != (outer in self.keep)}
        return Marks(self.keep & needed, self.drop & needed)

    def kept_with_ancestors(self, top: int, tree: Tree) -> set[int]:
        """Return `top`, the kept nodes, and their ancestors up to `top`."""
        nodes = {top}
        for kept in self.keep:
            for node in chain([kept], tree.ancestors(kept)):
                if node in nodes:
                    break
                nodes.add(node)
        return nodes

    def selected(self, tree: Tree) -> bytearray:
        """Return a mask with a 1 for each node that is selected."""
        mask = bytearray(len(tree))
        # In document order, an inner mark overwrites the one around it.
        for node in sorted(self.keep | self.drop):
            end = tree.ends[node]
            flag = b"\1" if node in self.keep else b"\0"
            mask[node:end] = flag * (end - node)
        return mask

    def dropped(self, tree: Tree) -> bytearray:
        """Return a mask of the nodes whose nearest mark is a drop. One under no mark is neither this nor selected."""
        return Marks(keep=self.drop, drop=self.keep).selected(tree)
