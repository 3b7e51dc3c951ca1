"""Multisets that compare at the speed of sets."""

from collections import Counter
from collections.abc import Hashable, Iterable

Bag = frozenset[tuple[Hashable, int]]
"""Each member paired with a count of its earlier repeats: a, a, b is {(a, 0), (a, 1), (b, 0)}."""


def bag(members: Iterable[Hashable]) -> Bag:
    return frozenset((member, repeat) for member, count in Counter(members).items() for repeat in range(count))


def similarity(one: Bag, other: Bag) -> float:
    """Return the share of all their members that two bags have in common. Empty bags are alike."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0
