"""The paper's baseline, MFI: of all maximal frequent itemsets, the one with the most items."""

import time
from collections.abc import Iterable

from clipwell.mining.database import Database, Item
from clipwell.mining.ranking import Goal


def largest_frequent(
    transactions: Iterable[Iterable[Item]], min_support: float, *, within: Iterable[Item] | None, deadline: float
) -> frozenset[Item]:
    """Return the largest frequent itemset found in `deadline` seconds. Being the largest, it is maximal."""
    stop_at = time.monotonic() + deadline
    database = Database(transactions)
    min_frequency = Goal(database.size, min_support, min_occupancy=0, occupancy_weight=0).min_frequency
    covers = database.columns(within, min_frequency).covers
    # A candidate is an item with its cover. The commonest comes last, so that it is tried first.
    candidates = [(item, covers[item]) for item in sorted(covers, key=lambda item: covers[item].bit_count())]

    largest: list[int] = []
    # Each level of the depth-first search has an itemset, and the candidates that are yet to be tried with it.
    stack = [(largest, candidates)]
    while stack:
        if largest and time.monotonic() > stop_at:
            break
        items, candidates = stack[-1]
        if not candidates or len(items) + len(candidates) <= len(largest):
            stack.pop()
            continue
        item, cover = candidates.pop()
        grown = [*items, item]
        remaining = []
        for other, other_cover in candidates:
            shared = other_cover & cover
            if shared == cover:  # adding it loses no transaction
                grown.append(other)
            elif shared.bit_count() >= min_frequency:
                remaining.append((other, shared))
        largest = max(largest, grown, key=len)
        stack.append((grown, remaining))
    return frozenset(database.items[item] for item in largest)
