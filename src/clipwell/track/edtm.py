"""Edit Distance Tree Matching (the 2011 paper, Listing 2)."""

from dataclasses import dataclass
from functools import cache

from clipwell.dom import Tree
from clipwell.errors import InputError
from clipwell.track.bags import Bag, bag, likeness


@dataclass(frozen=True)
class EdtmWeights:
    """The cost of each edit. The paper counts both as 1."""

    insert: float = 1.0
    delete: float = 1.0

    def __post_init__(self) -> None:
        if not (self.insert > 0 and self.delete > 0):
            raise InputError("the cost of an edit must be above 0")


class Edtm:
    """Distance as the descendants to insert and delete, to turn one subtree into another.

    The paper does not say when two subtrees have a child in common. Here a subtree is a bag of its elements' tags
    and classes, whatever their order and depth, and an edit adds or removes one of those.
    """

    def __init__(self, weights: EdtmWeights) -> None:
        self._weights = weights

    def profiles(self, tree: Tree, nodes: list[int]) -> list[Bag]:
        @cache
        def members(node: int) -> list[tuple[str, ...]]:
            tag = tree.tags[node]
            return [(tag,), *((tag, name) for name in (tree.attribute("class")[node] or "").split())]

        return [bag(member for each in range(node, tree.ends[node]) for member in members(each)) for node in nodes]

    def compare(self, old: Bag, new: Bag) -> tuple[float, float]:
        common = len(old & new)
        distance = self._weights.insert * (len(old) - common) + self._weights.delete * (len(new) - common)
        return -distance, likeness(old, new)
