"""Multisets that compare at the speed of sets."""

from collections import Counter
from collections.abc import Hashable, Iterable

Bag = frozenset[tuple[Hashable, int]]
"""Each member with 0, 1, 2... for its repeats."""


def bag(members: Iterable[Hashable]) -> Bag:
    return frozenset((member, repeat) for member, count in Counter(members).items() for repeat in range(count))


def likeness(one: Bag, other: Bag) -> float:
    """The share of all their members that two bags have in common. Empty bags are alike."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0
