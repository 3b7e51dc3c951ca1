"""What makes a pattern qualified and good, and the best ones so far. All comparisons here are exact."""

import math
from bisect import insort
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from clipwell.errors import InputError

# Bounds are computed in floating point, so they prune only what falls short by more than rounding could explain.
ROUNDING = 1e-9


class Goal:
    """The paper's α, β and λ, for a database of `size` transactions."""

    def __init__(self, size: int, min_support: float, min_occupancy: float, occupancy_weight: float) -> None:
        if not 0 < min_support <= 1:
            raise InputError(f"the minimum support must be above 0 and at most 1, not {min_support}")
        if not 0 <= min_occupancy <= 1:
            raise InputError(f"the minimum occupancy must be from 0 to 1, not {min_occupancy}")
        if not occupancy_weight >= 0:
            raise InputError(f"the occupancy weight must be 0 or more, not {occupancy_weight}")
        # Through str, so that 0.1 means a tenth and not the float nearest to it.
        self.least = max(1, math.ceil(Fraction(str(min_support)) * size))
        self.min_occupancy = Fraction(str(min_occupancy))
        occupancy_alone = occupancy_weight == math.inf
        self.per_transaction = Fraction(0 if occupancy_alone else 1, size or 1)
        self.per_occupancy = Fraction(1 if occupancy_alone else str(occupancy_weight))
        self.floats = float(self.per_transaction), float(self.per_occupancy), float(self.min_occupancy) - ROUNDING


class Entry(NamedTuple):
    """A qualified itemset. Entries sort best first: by quality, then support, then size, then the items' names."""

    order: tuple[Fraction, int, int, list[str]]
    items: frozenset[int]
    frequency: int
    occupancy: Fraction
    quality: Fraction


class Ranking:
    """The k best qualified itemsets among those offered."""

    def __init__(self, goal: Goal, k: int, name: Callable[[int], str]) -> None:
        self.goal = goal
        self.entries: list[Entry] = []
        self.bar = -1.0
        """An itemset of lower quality cannot get in."""
        self.k, self._name = k, name
        self._seen: set[frozenset[int]] = set()

    def offer(self, itemset: Iterable[int], frequency: int, total_length: int) -> None:
        goal, items = self.goal, frozenset(itemset)
        per_transaction, per_occupancy, _ = goal.floats
        filled = frequency * len(items)
        if not items or per_transaction * frequency + per_occupancy * filled / total_length < self.bar:
            return
        occupancy = Fraction(filled, total_length)
        if occupancy < goal.min_occupancy or items in self._seen:
            return
        self._seen.add(items)
        quality = goal.per_transaction * frequency + goal.per_occupancy * occupancy
        order = (-quality, -frequency, -len(items), sorted(map(self._name, items)))
        insort(self.entries, Entry(order, items, frequency, occupancy, quality))
        del self.entries[self.k :]
        if len(self.entries) == self.k:
            self.bar = float(self.entries[-1].quality) * (1 - ROUNDING)
