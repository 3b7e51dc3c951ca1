"""One kind of token on a page, such as its words or its class names, weighted by how rare each is there."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, count, repeat
from typing import Any

import numpy as np

from clipwell.dom.arrays import Floats, Numbers, lists_of, sums_by

NOTHING = np.zeros(1)


class Field:
    """Tokens at places, which are nodes or runs. A *bag* is a number for each token of the page's vocabulary."""

    def __init__(self, numbers: dict[Hashable, int], tokens: Numbers, places: Numbers, size: int) -> None:
        self.numbers, self.tokens, self.places, self.size = numbers, tokens, places, size
        self.counts = sums_by(tokens)
        self.rarity = 1 / np.sqrt(self.counts)
        self.mass = self.total(self.rarity)

    @classmethod
    def of(cls, values: Sequence[Hashable]) -> "Field":
        """From the one token at each place."""
        return cls(*_numbered(values, len(values)), np.arange(len(values)), len(values))

    def split(self, parts: Callable[[Any], Sequence[Hashable]]) -> "Field":
        """The field of the tokens' parts. Each distinct token is split once."""
        split = list(map(parts, self.numbers))
        lengths = np.fromiter(map(len, split), np.intp, len(split))
        numbers, pieces = _numbered(chain.from_iterable(split), int(lengths.sum()))
        items, counts = lists_of(lengths, self.tokens)
        return Field(numbers, pieces[items], self.places.repeat(counts), self.size)

    def bag(self, start: int, end: int) -> Floats:
        """How often each token occurs in a range of places."""
        first, last = self.places.searchsorted((start, end))
        return sums_by(self.tokens[first:last], size=len(self.counts))

    def weighted_bag(self, weights: Floats) -> Floats:
        """For each token, the sum of the weights of its places."""
        return sums_by(self.tokens, weights[self.places], len(self.counts))

    def total(self, bag: Floats) -> Floats:
        """For each place, the sum of its tokens' numbers."""
        return sums_by(self.places, bag[self.tokens], self.size)


class Translation:
    """Carries bags from a field of one page to the same field of another."""

    def __init__(self, old: Field, new: Field) -> None:
        self.old, self.new = old, new
        self.sources = np.fromiter(map(old.numbers.get, new.numbers, repeat(-1)), np.intp, len(new.numbers))
        """For each new token, its old number or -1."""

    def __call__(self, bag: Floats) -> Floats:
        return np.concatenate((bag, NOTHING))[self.sources]

    @property
    def overlap(self) -> float:
        """The share of the two pages' tokens that both have."""
        return 2 * np.count_nonzero(self.sources >= 0) / max(len(self.old.counts) + len(self.new.counts), 1)


def _numbered(values: Iterable[Hashable], length: int) -> tuple[dict[Hashable, int], Numbers]:
    numbers = defaultdict[Hashable, int](count().__next__)
    tokens = np.fromiter(map(numbers.__getitem__, values), np.intp, length)
    numbers.default_factory = None
    return numbers, tokens
