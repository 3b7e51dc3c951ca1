"""The paper's baseline, MFI: of all maximal frequent itemsets, the one with the most items."""

import time
from collections.abc import Iterable

from clipwell.mining.database import Database, Item
from clipwell.mining.ranking import Goal


def largest_frequent(
    transactions: Iterable[Iterable[Item]], min_support: float, *, within: Iterable[Item] | None, deadline: float
) -> frozenset[Item]:
    """The largest frequent itemset found in `deadline` seconds. Being the largest, it is maximal."""
    stop_at = time.monotonic() + deadline
    database = Database(transactions)
    least = Goal(database.size, min_support, 0, 0).least
    columns = database.columns(within, least)
    best: list[int] = []
    # Commonest last, so that it is tried first.
    stack = [(best, sorted(columns.covers.items(), key=lambda column: column[1].bit_count()))]
    while stack and not (best and time.monotonic() > stop_at):
        items, candidates = stack[-1]
        if not candidates or len(items) + len(candidates) <= len(best):
            stack.pop()
            continue
        item, cover = candidates.pop()
        parts = [(other, held & cover) for other, held in candidates]
        grown = [*items, item, *(other for other, part in parts if part == cover)]
        best = max(best, grown, key=len)
        stack.append((grown, [(other, part) for other, part in parts if part != cover and part.bit_count() >= least]))
    return frozenset(database.items[item] for item in best)
