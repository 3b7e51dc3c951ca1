"""A branch-and-bound search for the best itemsets.

The search is depth first. A *branch* is an itemset with the *candidates* that may still be added to it. Each candidate
starts a child branch, and is *excluded* from the children that follow, so that no itemset is reached twice.

Only *closed* itemsets are visited: those that have every item that their whole cover holds. Adding such an item keeps
the frequency and raises the occupancy, so the best itemset is closed. The rest of the top k are closed too, or are
subsets of better ones, and those are added at the end.
"""

import time
from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import Any

from clipwell.mining.bounds import Candidate, Constraints, tighten
from clipwell.mining.database import Columns, Database
from clipwell.mining.ranking import Ranking

# Renumbering the transactions of a branch pays when its bitsets are longer than this...
LONG_BITSET = 2048
# ...and have fewer than one bit in this many set.
SPARSE = 4

# The first, greedy answer may overrun the deadline by this much, so that there nearly always is one.
GRACE_SECONDS = 0.05

Children = Iterator["Children | None"]
"""The children of a branch. Each step visits one, and yields its own children, or None if it is pruned."""


class Search:
    """Fills a ranking with the best itemsets of a database, until `stop_at` on the monotonic clock."""

    def __init__(self, database: Database[Any], columns: Columns, ranking: Ranking, stop_at: float) -> None:
        self.database = database
        self.columns = columns
        self.ranking = ranking
        self.stop_at = stop_at
        self.visited = 0
        """How many branches have been visited."""

    def run(self) -> bool:
        """Search, and return whether the search was completed in time."""
        columns = self.columns
        candidates = [(cover.bit_count(), item, cover) for item, cover in columns.covers.items()]
        self._offer_greedy_itemsets(candidates)
        constraints = (1, self.ranking.goal.min_frequency, columns.full_cover)
        root = self._visit(columns, items=[], candidates=candidates, excluded=[], constraints=constraints)
        # A stack and not recursion, since branches can nest as deep as a transaction is long.
        stack = [root] if root else []
        while stack:
            for grandchildren in stack[-1]:
                if time.monotonic() > self.stop_at:
                    return False
                if grandchildren:
                    stack.append(grandchildren)
                    break
            else:
                stack.pop()
        return self._offer_subsets()

    def tighten(
        self, constraints: Constraints, size: int, candidates: list[Candidate], columns: Columns
    ) -> Constraints | None:
        """Apply the bounds to a branch. The benchmark overrides this, to measure a search without them."""
        return tighten(constraints, size, candidates, columns.runs, self.ranking.goal, self.ranking.min_quality)

    def _offer_greedy_itemsets(self, candidates: list[Candidate]) -> None:
        """Keep adding the commonest item. That is a quick first answer, and gives the bounds something to beat."""
        items: list[int] = []
        found: list[tuple[list[int], int]] = []
        while candidates:
            if found and time.monotonic() > self.stop_at + GRACE_SECONDS:
                break
            _, _, cover = max(candidates)
            items, candidates = _close_itemset(items, candidates, cover, self.ranking.goal.min_frequency)
            found.append((items, cover))
        for items, cover in reversed(found):
            self._offer(self.columns, items, cover)

    def _visit(
        self,
        columns: Columns,
        items: list[int],
        candidates: list[Candidate],
        excluded: list[Candidate],
        constraints: Constraints,
    ) -> Children | None:
        """Offer a branch's own itemset. Return its children, or None if none of them can get into the ranking."""
        self.visited += 1
        min_size, min_frequency, cover = constraints
        # Bounds rule out transactions, which makes items too rare, which tightens the bounds: repeat until stable.
        while True:
            if len(columns.rows) > LONG_BITSET and len(columns.rows) > SPARSE * cover.bit_count():
                columns = self.database.narrow(columns, cover, min_frequency)
                candidates = _with_covers_from(columns, candidates)
                excluded = _with_covers_from(columns, excluded)
                cover = columns.full_cover

            items, candidates = _close_itemset(items, candidates, cover, min_frequency)
            if len(items) + len(candidates) < min_size:
                return None
            for _, _, excluded_cover in excluded:
                if excluded_cover & cover == cover:
                    return None  # every itemset here lacks an item that its whole cover holds, so none is closed
            if len(items) >= min_size:
                self._offer(columns, items, cover)

            candidates.sort()
            tighter = self.tighten((min_size, min_frequency, cover), len(items), candidates, columns)
            if tighter is None:
                return None
            previous_cover = cover
            min_size, min_frequency, cover = tighter
            rarest_frequency, _, _ = candidates[0]
            if cover == previous_cover and rarest_frequency >= min_frequency:
                return self._visit_children(columns, items, candidates, excluded, tighter)

    def _visit_children(
        self,
        columns: Columns,
        items: list[int],
        candidates: list[Candidate],
        excluded: list[Candidate],
        constraints: Constraints,
    ) -> Children:
        """Visit one child for each candidate, rarest first. A child may add only the candidates after its own."""
        min_size, min_frequency, cover = constraints
        # An excluded item that is too rare here cannot be in the whole of a frequent cover.
        excluded = [
            (frequency, item, item_cover)
            for frequency, item, item_cover in excluded
            if (item_cover & cover).bit_count() >= min_frequency
        ]
        # A child that leaves out more candidates than this cannot reach the minimum size.
        max_left_out = len(items) + len(candidates) - min_size
        for index, candidate in enumerate(candidates[: max_left_out + 1]):
            # The child has the candidate's cover, so closing its itemset adds the candidate.
            _, _, child_cover = candidate
            yield self._visit(columns, items, candidates[index:], excluded, (min_size, min_frequency, child_cover))
            excluded.append(candidate)

    def _offer_subsets(self) -> bool:
        """Complete the top k with itemsets that are not closed, and return whether that was done in time.

        Such an itemset ranks below itself with one more item. So it is enough to go down the ranking as it changes, and
        to offer each entry with one item removed.
        """
        rank = 0
        while rank < min(len(self.ranking.entries), self.ranking.k - 1):
            items = self.ranking.entries[rank].items
            rank += 1
            if len(items) == 1:
                continue
            for removed in items:
                subset = list(items - {removed})
                cover = reduce(and_, map(self.columns.covers.__getitem__, subset))
                self._offer(self.columns, subset, cover)
                if time.monotonic() > self.stop_at:
                    return False
        return True

    def _offer(self, columns: Columns, items: list[int], cover: int) -> None:
        self.ranking.offer(items, cover.bit_count(), columns.total_length(cover))


def _close_itemset(
    items: list[int], candidates: list[Candidate], cover: int, min_frequency: int
) -> tuple[list[int], list[Candidate]]:
    """Return the items plus every candidate that the whole cover holds, and the other candidates frequent in it."""
    cover_size = cover.bit_count()
    closed = items.copy()
    remaining = []
    for _, item, item_cover in candidates:
        shared = item_cover & cover
        frequency = shared.bit_count()
        if frequency >= min_frequency:
            if frequency == cover_size:
                closed.append(item)
            else:
                remaining.append((frequency, item, shared))
    return closed, remaining


def _with_covers_from(columns: Columns, candidates: list[Candidate]) -> list[Candidate]:
    """Give candidates their covers in renumbered columns. Those that are too rare to have one there are left out."""
    return [(frequency, item, columns.covers[item]) for frequency, item, _ in candidates if item in columns.covers]
