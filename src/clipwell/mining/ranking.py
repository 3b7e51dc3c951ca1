"""What makes an itemset qualified and good, and the best ones found so far. The order of the ranking is exact."""

import math
from bisect import insort
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from clipwell.errors import InputError

# Bounds are computed in floating point, so they prune only what falls short by more than rounding could explain.
ROUNDING_MARGIN = 1e-9


class FloatGoal:
    """A goal's numbers in floating point, for the quick tests that only rule itemsets out."""

    def __init__(self, frequency_weight: Fraction, occupancy_weight: Fraction, min_occupancy: Fraction) -> None:
        self.frequency_weight = float(frequency_weight)
        self.occupancy_weight = float(occupancy_weight)
        self.min_occupancy = float(min_occupancy) - ROUNDING_MARGIN


class Goal:
    """The thresholds that an itemset must reach among `size` transactions, and the weights of its quality.

    The quality is `frequency_weight * frequency + occupancy_weight * occupancy`. The paper calls the minimum support α,
    the minimum occupancy β and the occupancy weight λ.
    """

    def __init__(self, size: int, min_support: float, min_occupancy: float, occupancy_weight: float) -> None:
        if not 0 < min_support <= 1:
            raise InputError(f"the minimum support must be above 0 and at most 1, not {min_support}")
        if not 0 <= min_occupancy <= 1:
            raise InputError(f"the minimum occupancy must be from 0 to 1, not {min_occupancy}")
        if not occupancy_weight >= 0:
            raise InputError(f"the occupancy weight must be 0 or more, not {occupancy_weight}")
        self.min_frequency = max(1, math.ceil(_as_fraction(min_support) * size))
        """How many transactions must hold an itemset."""
        self.min_occupancy = _as_fraction(min_occupancy)
        if occupancy_weight == math.inf:  # rank by occupancy alone
            self.frequency_weight = Fraction(0)
            self.occupancy_weight = Fraction(1)
        else:
            self.frequency_weight = Fraction(1, size or 1)
            self.occupancy_weight = _as_fraction(occupancy_weight)
        self.floats = FloatGoal(self.frequency_weight, self.occupancy_weight, self.min_occupancy)


class RankedItemset(NamedTuple):
    """A qualified itemset. These sort best first: by quality, then support, then size, then the items' names."""

    sort_key: tuple[Fraction, int, int, list[str]]
    items: frozenset[int]
    frequency: int
    occupancy: Fraction
    quality: Fraction


class Ranking:
    """The `k` best qualified itemsets among those offered. `name_of` gives an item's name, which breaks ties."""

    def __init__(self, goal: Goal, k: int, name_of: Callable[[int], str]) -> None:
        self.goal = goal
        self.k = k
        self.entries: list[RankedItemset] = []
        self.min_quality = -1.0
        """The quality below which an itemset cannot get in. It is negative until the ranking is full."""
        self._name_of = name_of
        self._seen: set[frozenset[int]] = set()

    def offer(self, itemset: Iterable[int], frequency: int, total_length: int) -> None:
        """Add an itemset if it is among the best. It must be frequent; `total_length` is that of its cover."""
        goal = self.goal
        items = frozenset(itemset)
        if not items:
            return
        occupied = frequency * len(items)
        # Fractions are slow, so most itemsets are turned away in floating point.
        floats = goal.floats
        if floats.frequency_weight * frequency + floats.occupancy_weight * occupied / total_length < self.min_quality:
            return
        occupancy = Fraction(occupied, total_length)
        if occupancy < goal.min_occupancy or items in self._seen:
            return

        self._seen.add(items)
        quality = goal.frequency_weight * frequency + goal.occupancy_weight * occupancy
        sort_key = (-quality, -frequency, -len(items), sorted(map(self._name_of, items)))
        insort(self.entries, RankedItemset(sort_key, items, frequency, occupancy, quality))
        del self.entries[self.k :]
        if len(self.entries) == self.k:
            self.min_quality = float(self.entries[-1].quality) * (1 - ROUNDING_MARGIN)


def _as_fraction(number: float) -> Fraction:
    """Convert a number as it is written, so that 0.1 means a tenth and not the float nearest to it."""
    return Fraction(str(number))
