"""Upper bounds on occupancy and quality, one for each size that an itemset could grow to.

To gain all but d of its candidates, an itemset can keep only transactions that lack no more than d of them.
What those lack must add up to no more than the d rarest candidates are lacked in all. And in u such
transactions, its occupancy is at most what it would be in the u shortest.

The paper's F(u, X, Y) takes the fullest and the shortest transactions separately, so it is never below this.
"""

import math
from bisect import bisect_left

from clipwell.mining.ranking import ROUNDING, Goal

Candidate = tuple[int, int, int]
"""An item that could be added: its frequency in the cover, its number, and its part of the cover."""

Needs = tuple[int, int, int]
"""What any itemset of a branch needs to get into the ranking: a least size, a least frequency, a cover to stay in."""


def tighten(
    needs: Needs, size: int, candidates: list[Candidate], runs: list[tuple[int, int]], goal: Goal, bar: float
) -> Needs | None:
    """What it takes to grow an itemset of `size` to the quality `bar`, or None if no way is left.

    Candidates come rarest first. `runs` gives the transactions' lengths, as in `Columns`.
    """
    least_size, least, whole = needs
    per_transaction, per_occupancy, min_occupancy = goal.floats
    largest, longest, count = size + len(candidates), runs[-1][0], whole.bit_count()
    digits = _count(candidates)
    lacking: list[int] = []  # how many transactions lack at most 0, 1, 2... candidates
    allowance = affordable = cost = 0
    fullest, smallest = 0.0, None
    for left_out, (frequency, _, _) in enumerate(candidates[: largest - least_size + 1]):
        grown = largest - left_out
        cover = _at_least(grown - size, digits) if grown <= longest else 0
        lacking.append(cover.bit_count())
        if not cover:
            allowance += count - frequency
            continue
        # Spend the allowance on the transactions that lack least.
        while cost <= left_out and (price := cost * (lacking[cost] - affordable)) <= allowance:
            allowance, affordable, cost = allowance - price, lacking[cost], cost + 1
        most = affordable + allowance // cost if cost <= left_out else affordable
        allowance += count - frequency
        if most > frequency:
            most = frequency
        if most < least or per_transaction * most + per_occupancy < bar:
            continue
        # While transactions of one length are added, quality is convex, so only the ends of each run can be best.
        taken = total = 0
        peak = 0.0
        for length, lowest in runs[bisect_left(runs, (grown,)) :]:
            upto = (cover >> lowest).bit_count()
            if upto > most:
                upto = most
            if upto >= least and upto > taken:
                first = least if least > taken else taken + 1
                at_first = grown * first / (total + length * (first - taken))
                if at_first < min_occupancy or per_transaction * most + per_occupancy * at_first < bar:
                    break
                peak = peak or at_first
                at_last = grown * upto / (total + length * (upto - taken))
                if (
                    per_transaction * first + per_occupancy * at_first >= bar
                    or per_transaction * upto + per_occupancy * at_last >= bar
                ):
                    fullest, smallest = max(fullest, peak), (grown, cover)
                    break
                if upto == most:
                    break
            total += length * (upto - taken)
            taken = upto
    if smallest is None:
        return None
    if per_transaction:
        least = max(least, math.ceil((bar - per_occupancy * fullest) / per_transaction - ROUNDING))
    return smallest[0], least, smallest[1]


def _count(candidates: list[Candidate]) -> list[int]:
    """How many candidates each transaction holds, for all at once: the n-th bitset has every count's n-th digit."""
    digits, addends = [], [held for _, _, held in candidates]
    while addends:
        digit, carries = addends.pop() if len(addends) % 2 else 0, []
        while addends:
            one, other = addends.pop(), addends.pop()
            either = one ^ other
            carries.append(one & other | digit & either)
            digit ^= either
        digits.append(digit)
        addends = carries
    return digits


def _at_least(count: int, digits: list[int]) -> int:
    """The transactions whose count is at least this one, which is positive."""
    enough = 0
    count -= 1
    for digit in digits:
        enough = enough & digit if count & 1 else enough | digit
        count >>= 1
    return enough
