"""`mine`, and the patterns that it returns."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic

from clipwell.errors import DeadlineError, InputError
from clipwell.mining.database import Database, Item
from clipwell.mining.ranking import Goal, Ranking
from clipwell.mining.search import Search


@dataclass(frozen=True)
class Pattern(Generic[Item]):
    """A set of items, and how well it describes the transactions."""

    items: frozenset[Item]
    support: float
    """The share of transactions that hold all the items."""
    occupancy: float
    """The share of those transactions' items that the pattern makes up."""
    quality: float
    """Support plus weighted occupancy."""
    exact: bool
    """False if the deadline cut the search short, so that a better pattern may exist."""


def mine(
    transactions: Iterable[Iterable[Item]],
    min_support: float = 0.01,
    min_occupancy: float = 0.1,
    occupancy_weight: float = 2.0,
    *,
    k: int = 1,
    within: Iterable[Item] | None = None,
    deadline: float | None = None,
) -> list[Pattern[Item]]:
    """Return the `k` patterns of highest quality among those that reach both minimums, best first.

    `within` limits the items that a pattern may use; the others still count in a transaction's length.
    An infinite `occupancy_weight` ranks by occupancy alone. Ties go to the higher support, then the larger pattern,
    then the items whose `repr` sorts first. After `deadline` seconds, the best patterns so far are returned.

    >>> best = mine(["ABC", "BC", "AB", "BC", "AD", "BCD"], min_support=0.2)[0]
    >>> sorted(best.items), best.occupancy
    (['B', 'C'], 0.8)
    """
    if k < 1:
        raise InputError(f"k must be at least 1, not {k}")
    if deadline is not None and not deadline >= 0:
        raise InputError(f"the deadline must be 0 seconds or more, not {deadline}")
    stop_at = math.inf if deadline is None else time.monotonic() + deadline
    database = Database(transactions)
    goal = Goal(database.size, min_support, min_occupancy, occupancy_weight)
    ranking = Ranking(goal, k, name_of=lambda item: repr(database.items[item]))
    columns = database.columns(within, goal.min_frequency)
    is_complete = Search(database, columns, ranking, stop_at).run()
    if not is_complete and not ranking.entries:
        raise DeadlineError(f"no qualified pattern was found in {deadline} seconds, but one may exist")
    return [
        Pattern(
            items=frozenset(database.items[item] for item in entry.items),
            support=entry.frequency / database.size,
            occupancy=float(entry.occupancy),
            quality=float(entry.quality),
            exact=is_complete,
        )
        for entry in ranking.entries
    ]
