"""Attribute Weights Tree Matching (the 2011 paper, Listing 1)."""

from dataclasses import astuple, dataclass
from functools import cache
from typing import NamedTuple

from clipwell.dom import Tree
from clipwell.errors import InputError
from clipwell.track.bags import Bag, bag, likeness


@dataclass(frozen=True)
class AwtmWeights:
    """How much each likeness counts. The paper names these seven, but gives them no values."""

    attributes: float = 1.0
    matched_descendants: float = 1.0
    unmatched_descendants: float = 1.0
    """This one counts against a candidate."""
    parent_tag: float = 1.0
    parent_attributes: float = 1.0
    sibling_tags: float = 1.0
    sibling_attributes: float = 1.0

    def __post_init__(self) -> None:
        if not all(weight >= 0 for weight in astuple(self)) or not any(astuple(self)):
            raise InputError("no weight may be negative, and one must be above 0")


class Profile(NamedTuple):
    attributes: Bag
    descendants: Bag
    parent_tag: str
    parent_attributes: Bag
    sibling_tags: Bag
    sibling_attributes: Bag


class Awtm:
    """Likeness as a weighted sum over an element, its descendants, its parent and its siblings."""

    def __init__(self, weights: AwtmWeights) -> None:
        self._weights, self._total = weights, sum(astuple(weights))

    def profiles(self, tree: Tree, nodes: list[int]) -> list[Profile]:
        @cache
        def attributes(node: int) -> list[tuple[str, str]]:
            pairs = tree.attributes(node) if node >= 0 else {}
            classes = pairs.pop("class", "").split()
            return [*pairs.items(), *(("class", name) for name in classes)]

        @cache
        def family(parent: int) -> tuple[str, Bag, Bag, Bag]:
            # A node counts among its own siblings here, so that all of them share one reckoning.
            children = list(tree.children(parent)) if parent >= 0 else []
            return (
                tree.tags[parent] if parent >= 0 else "",
                bag(attributes(parent)),
                bag(tree.tags[child] for child in children),
                bag(pair for child in children for pair in attributes(child)),
            )

        return [
            Profile(bag(attributes(node)), bag(tree.tags[node + 1 : tree.ends[node]]), *family(tree.parents[node]))
            for node in nodes
        ]

    def compare(self, old: Profile, new: Profile) -> tuple[float, float]:
        weights, common = self._weights, len(old.descendants & new.descendants)
        fit = (
            weights.attributes * likeness(old.attributes, new.attributes)
            + weights.matched_descendants * (common / len(old.descendants) if old.descendants else 1)
            + weights.unmatched_descendants * (common / len(new.descendants) if new.descendants else 1)
            + weights.parent_tag * (old.parent_tag == new.parent_tag)
            + weights.parent_attributes * likeness(old.parent_attributes, new.parent_attributes)
            + weights.sibling_tags * likeness(old.sibling_tags, new.sibling_tags)
            + weights.sibling_attributes * likeness(old.sibling_attributes, new.sibling_attributes)
        )
        return fit, fit / self._total
