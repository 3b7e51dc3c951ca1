"""Upper bounds on the quality that an itemset can reach by growing, so that the search can skip hopeless branches.

The search grows an itemset by adding *candidates* to it; `clipwell.mining` defines the other terms. Trying every subset
of the candidates takes exponential time. So this module asks one question for each *size* that the itemset could
grow to: might any itemset of that size be good enough? Say that it takes all the candidates but d.

1. Which transactions can still hold it? Only those that lack at most d of the candidates.
2. How many of them at most? There are two limits.
   - It takes at least one of the d + 1 rarest candidates, so it is no more frequent than the commonest of those.
   - Call a candidate that a transaction lacks a *gap*. A transaction that holds the itemset has gaps only for the d
     candidates that were left out, and no d candidates have more gaps than the d rarest. That number is a budget, and
     it pays for the most transactions if those with the fewest gaps are taken first.
3. How much of them can it fill? In u transactions, no more than it would fill of the u shortest.

For example, A may grow by B, C and D in the transactions ABCD, ABC, ABD and AC. To reach size 3 it leaves one out.
AC lacks two, so it cannot hold the result (1). B and D are the two rarest, so the frequency is at most 3 (2). In two
transactions the occupancy is at most 6/6, and in three at most 9/10 (3).

If no size might be good enough, the branch is skipped. Otherwise the sizes that are left still narrow it down.

These bounds are never looser than Theorems 1 and 2 of Zhang et al. (2012), whose F(u, X, Y) counts the candidates in
the u fullest transactions but measures the u shortest, as if they were the same ones.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator

from clipwell.mining.database import LengthRun
from clipwell.mining.ranking import ROUNDING_MARGIN, Goal

# These two are plain tuples, since the search makes millions of them. A cover is a bitset, as in `Columns`.
Candidate = tuple[int, int, int]
"""`(frequency, item, cover)`: an item that could be added, and the transactions of the branch that hold it."""

Constraints = tuple[int, int, int]
"""`(min_size, min_frequency, cover)`: what an itemset of a branch must reach to get into the ranking, and the only
transactions that can hold such an itemset."""


def tighten(
    constraints: Constraints,
    size: int,
    candidates: list[Candidate],
    runs: list[LengthRun],
    goal: Goal,
    min_quality: float,
) -> Constraints | None:
    """Return the constraints for growing an itemset of `size` to `min_quality`, or None if it cannot get there.

    `candidates` must be sorted rarest first. `runs` gives the lengths of the transactions, as in `Columns`.
    """
    _, min_frequency, _ = constraints
    frequency_weight = goal.floats.frequency_weight
    occupancy_weight = goal.floats.occupancy_weight
    longest_length, _ = runs[-1]

    min_size = widest_cover = 0
    max_occupancy = 0.0
    for grown_size, cover, max_frequency in _frequency_bounds(constraints, size, candidates, longest_length):
        if frequency_weight * max_frequency + occupancy_weight < min_quality:
            continue  # even an occupancy of 1 would be too little
        occupancy = _occupancy_bound(grown_size, cover, min_frequency, max_frequency, runs, goal, min_quality)
        if occupancy is None:
            continue
        # The sizes fall and their covers grow, so the last one to pass sets both constraints.
        min_size = grown_size
        widest_cover = cover
        if occupancy > max_occupancy:
            max_occupancy = occupancy
    if not min_size:
        return None

    if frequency_weight:
        # The frequency has to make up the quality that the best occupancy leaves missing.
        missing_quality = min_quality - occupancy_weight * max_occupancy
        min_frequency = max(min_frequency, math.ceil(missing_quality / frequency_weight - ROUNDING_MARGIN))
    return min_size, min_frequency, widest_cover


def _frequency_bounds(
    constraints: Constraints, size: int, candidates: list[Candidate], longest_length: int
) -> Iterator[tuple[int, int, int]]:
    """Yield `(grown_size, cover, max_frequency)` for each size that may be frequent enough, largest first.

    This answers questions 1 and 2. The budget only grows from one size to the next, so what it has paid for is kept.
    """
    min_size, min_frequency, branch_cover = constraints
    transaction_count = branch_cover.bit_count()
    max_size = size + len(candidates)
    candidate_counts = _count_candidates(candidates)

    with_gaps_up_to: list[int] = []  # how many transactions have at most 0, 1, 2... gaps
    budget = 0  # the gaps of the candidates left out, less those of the transactions paid for
    paid_count = 0  # how many transactions are paid for: all those with fewer gaps than `price`
    price = 0
    for left_out, (frequency, _, _) in enumerate(candidates[: max_size - min_size + 1]):
        grown_size = max_size - left_out
        cover = _with_count_at_least(grown_size - size, candidate_counts) if grown_size <= longest_length else 0
        with_gaps_up_to.append(cover.bit_count())
        if cover:
            # Pay for all the transactions with `price` gaps at once, for as long as the budget lasts.
            while price <= left_out:
                cost = price * (with_gaps_up_to[price] - paid_count)
                if cost > budget:
                    break
                budget -= cost
                paid_count = with_gaps_up_to[price]
                price += 1
            max_frequency = paid_count
            if price <= left_out:  # the rest of the budget pays for a part of the next group
                max_frequency += budget // price
            if max_frequency > frequency:  # an `if` is quicker than `min`
                max_frequency = frequency
            if max_frequency >= min_frequency:
                yield grown_size, cover, max_frequency
        budget += transaction_count - frequency  # the next size leaves this candidate out too


def _occupancy_bound(
    size: int, cover: int, min_frequency: int, max_frequency: int, runs: list[LengthRun], goal: Goal, min_quality: float
) -> float | None:
    """Return the highest occupancy that an itemset of `size` can have in `cover`, or None if it cannot be good enough.

    This answers question 3. Transactions are taken shortest first, and each one raises the frequency and may lower the
    occupancy. While their length stays the same the quality is convex, so only the two ends of each run can be best.
    """
    floats = goal.floats
    frequency_weight = floats.frequency_weight
    occupancy_weight = floats.occupancy_weight
    max_occupancy = 0.0
    taken_count = taken_length = 0
    first_run = bisect_left(runs, (size,))  # shorter transactions cannot hold the itemset
    for length, lowest_bit in runs[first_run:]:
        # The frequencies that this run makes possible go from `first` to `last`.
        last = (cover >> lowest_bit).bit_count()
        if last > max_frequency:
            last = max_frequency
        if last >= min_frequency and last > taken_count:
            first = min_frequency if min_frequency > taken_count else taken_count + 1
            first_occupancy = size * first / (taken_length + length * (first - taken_count))
            best_quality_left = frequency_weight * max_frequency + occupancy_weight * first_occupancy
            if first_occupancy < floats.min_occupancy or best_quality_left < min_quality:
                return None  # the occupancy only falls from here
            if not max_occupancy:  # the first value that is reached is the highest
                max_occupancy = first_occupancy
            last_occupancy = size * last / (taken_length + length * (last - taken_count))
            if (
                frequency_weight * first + occupancy_weight * first_occupancy >= min_quality
                or frequency_weight * last + occupancy_weight * last_occupancy >= min_quality
            ):
                return max_occupancy
            if last == max_frequency:
                return None
        taken_length += length * (last - taken_count)
        taken_count = last
    return None


def _count_candidates(candidates: list[Candidate]) -> list[int]:
    """Count how many candidates each transaction holds, and return the counts as one bitset for each binary digit.

    Bit t of the n-th bitset is the n-th lowest digit of transaction t's count. So [0b01, 0b11] says that transaction 0
    holds 3 and transaction 1 holds 2. This is written addition, done for all the transactions at once.
    """
    digits = []
    addends = [cover for _, _, cover in candidates]
    while addends:
        digit = addends.pop() if len(addends) % 2 else 0
        carries = []
        while addends:
            # A full adder: two addends and the digit so far give the new digit, and a carry to the next one.
            first = addends.pop()
            second = addends.pop()
            just_one = first ^ second
            carries.append((first & second) | (digit & just_one))
            digit ^= just_one
        digits.append(digit)
        addends = carries
    return digits


def _with_count_at_least(minimum: int, digits: list[int]) -> int:
    """Return the transactions whose count, as `_count_candidates` gives it, is at least `minimum`.

    `minimum` is from 1 to the number of candidates. Each count is compared with `minimum - 1`, lowest digit first.
    Where that has a 1, a count stays greater only if it has a 1 too.
    Where that has a 0, every count with a 1 becomes greater.
    """
    greater = 0
    limit = minimum - 1
    for digit in digits:
        if limit & 1:
            greater &= digit
        else:
            greater |= digit
        limit >>= 1
    return greater
