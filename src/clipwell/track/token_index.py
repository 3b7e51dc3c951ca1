"""An index of one kind of token on a page, such as its words or its class names, weighted by how rare each is there."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, count, repeat
from typing import Any

import numpy as np

from clipwell.dom.arrays import Floats, Numbers, gather_lists, sums_by

_ZERO = np.zeros(1)


class TokenIndex:
    """Which tokens occur at which positions. A position is a node or a run of text, depending on the kind of token.

    `tokens` and `positions` have one entry for each occurrence, in document order. A *bag* is an array with one value
    for each token of the vocabulary, such as its count within one element.
    """

    def __init__(self, vocabulary: dict[Hashable, int], tokens: Numbers, positions: Numbers, size: int) -> None:
        self.vocabulary = vocabulary
        """The id of each distinct token."""
        self.tokens = tokens
        self.positions = positions
        self.size = size
        """The number of positions, with those that have no token."""
        self.counts = sums_by(tokens)
        """A bag of how often each token occurs on the page."""
        self.rarity = 1 / np.sqrt(self.counts)
        """A bag of weights: 1 for a token that occurs once, and less for a common one."""
        self.rarity_sums = self.sum_by_position(self.rarity)

    @classmethod
    def of(cls, values: Sequence[Hashable]) -> "TokenIndex":
        """Index a sequence with just one token at each position. `tokens[position]` is then that token's id."""
        vocabulary, tokens = _assign_ids(values, len(values))
        return cls(vocabulary, tokens, np.arange(len(values)), len(values))

    def split(self, split_token: Callable[[Any], Sequence[Hashable]]) -> "TokenIndex":
        """Return an index of the tokens' pieces, such as the words of texts. Each distinct token is split once."""
        pieces_by_token = list(map(split_token, self.vocabulary))
        lengths = np.fromiter(map(len, pieces_by_token), np.intp, len(pieces_by_token))
        vocabulary, piece_ids = _assign_ids(chain.from_iterable(pieces_by_token), int(lengths.sum()))
        # Replace each occurrence of a token with its pieces, all at that occurrence's position.
        piece_indices, piece_counts = gather_lists(lengths, self.tokens)
        return TokenIndex(vocabulary, piece_ids[piece_indices], self.positions.repeat(piece_counts), self.size)

    def bag(self, start: int, end: int) -> Floats:
        """Count how often each token occurs in a range of positions."""
        first, last = self.positions.searchsorted((start, end))
        return sums_by(self.tokens[first:last], size=len(self.counts))

    def weighted_bag(self, position_weights: Floats) -> Floats:
        """Return, for each token, the sum of the weights of the positions where it occurs."""
        return sums_by(self.tokens, position_weights[self.positions], len(self.counts))

    def sum_by_position(self, bag: Floats) -> Floats:
        """Return, for each position, the sum of the bag's values for the tokens there."""
        return sums_by(self.positions, bag[self.tokens], self.size)


class TokenMapping:
    """Links the same kind of token on an old and a new page, where the ids differ."""

    def __init__(self, old: TokenIndex, new: TokenIndex) -> None:
        self.old = old
        self.new = new
        self.old_ids = np.fromiter(map(old.vocabulary.get, new.vocabulary, repeat(-1)), np.intp, len(new.vocabulary))
        """For each token of the new page, its id on the old page, or -1."""

    def translate(self, old_bag: Floats) -> Floats:
        """Turn a bag of the old page into one of the new page. A token that only the new page has gets 0."""
        return np.concatenate((old_bag, _ZERO))[self.old_ids]

    @property
    def overlap(self) -> float:
        """The share of the two pages' distinct tokens that both have."""
        shared_count = np.count_nonzero(self.old_ids >= 0)
        return 2 * shared_count / max(len(self.old.counts) + len(self.new.counts), 1)


def _assign_ids(values: Iterable[Hashable], length: int) -> tuple[dict[Hashable, int], Numbers]:
    """Number the distinct values as they first occur. Return that vocabulary, and the id of each value."""
    vocabulary = defaultdict[Hashable, int](count().__next__)
    ids = np.fromiter(map(vocabulary.__getitem__, values), np.intp, length)
    vocabulary.default_factory = None
    return vocabulary, ids
