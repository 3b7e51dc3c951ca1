"""Edit Distance Tree Matching (the 2011 paper, Listing 2)."""

from dataclasses import dataclass
from functools import cache

from clipwell.dom import Tree
from clipwell.errors import InputError
from clipwell.track.bags import Bag, bag, similarity
from clipwell.track.paper import Score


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
        def tokens_of(node: int) -> list[tuple[str, ...]]:
            tag = tree.tags[node]
            classes = (tree.attribute("class")[node] or "").split()
            return [(tag,), *((tag, name) for name in classes)]

        def subtree_bag(root: int) -> Bag:
            return bag(token for node in range(root, tree.ends[root]) for token in tokens_of(node))

        return [subtree_bag(node) for node in nodes]

    def compare(self, old: Bag, new: Bag) -> Score:
        common_count = len(old & new)
        distance = self._weights.insert * (len(old) - common_count) + self._weights.delete * (len(new) - common_count)
        return Score(-distance, similarity(old, new))
