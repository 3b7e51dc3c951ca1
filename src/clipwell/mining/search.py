"""Branch and bound over closed itemsets."""

import time
from collections.abc import Iterator
from functools import reduce
from operator import and_
from typing import Any

from clipwell.mining.bounds import Candidate, Needs, tighten
from clipwell.mining.database import Columns, Database
from clipwell.mining.ranking import Ranking

# Renumbering the transactions of a branch pays when its bitsets are long, and mostly zeros.
LONG_BITSET = 2048
SPARSE = 4

# The first, greedy answer may overrun the deadline by this many seconds, so that there nearly always is one.
GRACE = 0.05

Branch = tuple[Columns, list[int], list[Candidate], list[Candidate], Needs]
"""All itemsets with some items, any of the candidates and none of the excluded; and what they need."""


class Search:
    """Fills a ranking with the best itemsets of a database, until `stop_at` on the monotonic clock."""

    def __init__(self, database: Database[Any], columns: Columns, ranking: Ranking, stop_at: float) -> None:
        self.database, self.columns, self.ranking, self.stop_at = database, columns, ranking, stop_at
        self.visited = 0

    def run(self) -> bool:
        """Search, and say whether the search was completed."""
        columns = self.columns
        candidates = [(cover.bit_count(), item, cover) for item, cover in columns.covers.items()]
        self._dive(candidates)
        root = self._visit(columns, [], candidates, [], (1, self.ranking.goal.least, columns.everything))
        # Not recursion, since branches can nest as deep as a transaction is long.
        stack = [self._children(*root)] if root else []
        while stack:
            for branch in stack[-1]:
                if time.monotonic() > self.stop_at:
                    return False
                if branch:
                    stack.append(self._children(*branch))
                    break
            else:
                stack.pop()
        return self._add_subsets()

    def tighten(self, needs: Needs, size: int, candidates: list[Candidate], columns: Columns) -> Needs | None:
        return tighten(needs, size, candidates, columns.runs, self.ranking.goal, self.ranking.bar)

    def _dive(self, candidates: list[Candidate]) -> None:
        """Keep adding the commonest item: a quick first answer, which gives the bounds something to beat."""
        items: list[int] = []
        found: list[tuple[list[int], int]] = []
        while candidates and not (found and time.monotonic() > self.stop_at + GRACE):
            cover = max(candidates)[2]
            items, candidates = _close(items, candidates, cover, self.ranking.goal.least)
            found.append((items, cover))
        for items, cover in reversed(found):
            self._offer(self.columns, items, cover)

    def _visit(
        self, columns: Columns, items: list[int], candidates: list[Candidate], excluded: list[Candidate], needs: Needs
    ) -> Branch | None:
        """Offer the branch's own itemset, and return what is left of the branch within the bounds."""
        self.visited += 1
        size, least, cover = needs
        # Bounds rule out transactions, which makes items too rare, which tightens the bounds: repeat until settled.
        while True:
            if len(columns.rows) > LONG_BITSET and len(columns.rows) > SPARSE * cover.bit_count():
                columns = self.database.narrow(columns, cover, least)
                candidates, excluded = _within(columns, candidates), _within(columns, excluded)
                cover = columns.everything
            items, candidates = _close(items, candidates, cover, least)
            if len(items) + len(candidates) < size:
                return None
            for _, _, held in excluded:
                if held & cover == cover:
                    return None  # nothing here is closed
            if len(items) >= size:
                self._offer(columns, items, cover)
            candidates.sort()
            tighter = self.tighten((size, least, cover), len(items), candidates, columns)
            if tighter is None:
                return None
            if tighter[2] == cover and tighter[1] <= candidates[0][0]:
                return columns, items, candidates, excluded, tighter
            size, least, cover = tighter

    def _children(
        self, columns: Columns, items: list[int], candidates: list[Candidate], excluded: list[Candidate], needs: Needs
    ) -> Iterator[Branch | None]:
        size, least, cover = needs
        excluded = [each for each in excluded if (each[2] & cover).bit_count() >= least]
        for n in range(min(len(candidates), len(items) + len(candidates) - size + 1)):
            yield self._visit(columns, items, candidates[n:], excluded, (size, least, candidates[n][2]))
            excluded.append(candidates[n])

    def _add_subsets(self) -> bool:
        """Complete the top k. An itemset that is not closed ranks below itself with one more item, so start there."""
        done = 0
        while done < min(len(self.ranking.entries), self.ranking.k - 1):
            items = self.ranking.entries[done].items
            for item in items if len(items) > 1 else ():
                fewer = list(items - {item})
                self._offer(self.columns, fewer, reduce(and_, map(self.columns.covers.__getitem__, fewer)))
                if time.monotonic() > self.stop_at:
                    return False
            done += 1
        return True

    def _offer(self, columns: Columns, items: list[int], cover: int) -> None:
        self.ranking.offer(items, cover.bit_count(), columns.total_length(cover))


def _close(items: list[int], candidates: list[Candidate], cover: int, least: int) -> tuple[list[int], list[Candidate]]:
    """The items with every candidate that the whole cover holds, and the other candidates that are frequent in it."""
    whole, items, remaining = cover.bit_count(), items.copy(), []
    for _, item, held in candidates:
        part = held & cover
        frequency = part.bit_count()
        if frequency >= least:
            if frequency == whole:
                items.append(item)
            else:
                remaining.append((frequency, item, part))
    return items, remaining


def _within(columns: Columns, candidates: list[Candidate]) -> list[Candidate]:
    return [(frequency, item, columns.covers[item]) for frequency, item, _ in candidates if item in columns.covers]
