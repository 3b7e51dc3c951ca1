"""Attribute Weights Tree Matching (the 2011 paper, Listing 1)."""

from dataclasses import astuple, dataclass
from functools import cache
from typing import NamedTuple

from clipwell.dom import Tree
from clipwell.errors import InputError
from clipwell.track.bags import Bag, bag, similarity
from clipwell.track.paper import Score


@dataclass(frozen=True)
class AwtmWeights:
    """How much each similarity counts. The paper names these seven, but gives them no values."""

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
    """What is compared of an element. `descendants` holds their tags."""

    attributes: Bag
    descendants: Bag
    parent_tag: str
    parent_attributes: Bag
    sibling_tags: Bag
    sibling_attributes: Bag


class Awtm:
    """Similarity as a weighted sum over an element, its descendants, its parent and its siblings."""

    def __init__(self, weights: AwtmWeights) -> None:
        self._weights = weights
        self._total_weight = sum(astuple(weights))

    def profiles(self, tree: Tree, nodes: list[int]) -> list[Profile]:
        @cache
        def attributes(node: int) -> list[tuple[str, str]]:
            """Return a node's attributes, with each class as one of its own."""
            pairs = tree.attributes(node) if node >= 0 else {}
            classes = pairs.pop("class", "").split()
            return [*pairs.items(), *(("class", name) for name in classes)]

        @cache
        def family(parent: int) -> tuple[str, Bag, Bag, Bag]:
            """Return the last four fields of a profile, which all children of a parent share.

            For that, a node counts among its own siblings.
            """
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

    def compare(self, old: Profile, new: Profile) -> Score:
        weights = self._weights
        common_count = len(old.descendants & new.descendants)
        share_of_old = common_count / len(old.descendants) if old.descendants else 1
        share_of_new = common_count / len(new.descendants) if new.descendants else 1
        fit = (
            weights.attributes * similarity(old.attributes, new.attributes)
            + weights.matched_descendants * share_of_old
            + weights.unmatched_descendants * share_of_new
            + weights.parent_tag * (old.parent_tag == new.parent_tag)
            + weights.parent_attributes * similarity(old.parent_attributes, new.parent_attributes)
            + weights.sibling_tags * similarity(old.sibling_tags, new.sibling_tags)
            + weights.sibling_attributes * similarity(old.sibling_attributes, new.sibling_attributes)
        )
        return Score(fit, fit / self._total_weight)
