import math
import random
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clipwell import DeadlineError, InputError, mine
from clipwell.mining import database, largest_frequent, search

FIGURE_2 = ["ABC", "BC", "AB", "BC", "AD", "BCD"]
databases = st.lists(st.lists(st.integers(0, 7), max_size=9), max_size=25)


def brute_force(transactions, alpha, beta, weight, within=None):
    """Every qualified itemset with its quality, in the documented order."""
    rows, found = [set(row) for row in transactions], []
    items = [item for item in set().union(*rows) if within is None or item in within]
    for itemset in (set(some) for size in range(1, len(items) + 1) for some in combinations(items, size)):
        lengths = [len(row) for row in rows if itemset <= row]
        support, occupancy = Fraction(len(lengths), len(rows)), Fraction(len(lengths) * len(itemset), sum(lengths) or 1)
        if support >= Fraction(str(alpha)) and occupancy >= Fraction(str(beta)):
            quality = occupancy if weight == math.inf else support + Fraction(str(weight)) * occupancy
            found.append(((-quality, -support, -len(itemset), sorted(map(repr, itemset))), itemset))
    return [(itemset, float(-order[0])) for order, itemset in sorted(found)]


def noisy_logs(count, size, seed=0):
    chance = random.Random(seed).random
    return [[item for item in range(size) if chance() > 0.15] for _ in range(count)]


def test_figure_2_of_the_paper():
    [best] = mine(FIGURE_2, min_support=0.2, min_occupancy=0, occupancy_weight=2)
    assert (best.items, best.support, best.occupancy, best.quality) == ({"B", "C"}, 4 / 6, 4 / 5, 34 / 15)
    assert best.exact


def test_occupancy_can_fall_as_a_pattern_grows():
    patterns = mine([*FIGURE_2[:5], "BCDEFGHI"], min_occupancy=0, k=100, within="BCD")
    occupancy = {"".join(sorted(pattern.items)): pattern.occupancy for pattern in patterns}
    assert (occupancy["BC"], occupancy["BCD"]) == (8 / 15, 3 / 8)


@given(
    databases,
    st.sampled_from([0.01, 0.1, 0.3, 0.5, 1]),
    st.sampled_from([0, 0.1, 0.5, 0.8, 1]),
    st.sampled_from([0, 0.1, 0.5, 2, 8, math.inf]),
    st.sampled_from([1, 2, 5, 300]),
    st.none() | st.sets(st.integers(0, 9)),
)
def test_agrees_with_brute_force(transactions, alpha, beta, weight, k, within):
    patterns = mine(transactions, alpha, beta, weight, k=k, within=within)
    assert [(each.items, each.quality) for each in patterns] == brute_force(transactions, alpha, beta, weight, within)[
        :k
    ]


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("as_if_large", [False, True])
def test_agrees_with_brute_force_on_dense_logs(seed, as_if_large, monkeypatch):
    if as_if_large:
        monkeypatch.setattr(search, "LONG_BITSET", 0)
        monkeypatch.setattr(search, "SPARSE", 1)
        monkeypatch.setattr(database, "GRID_BYTES", 100)
    pick = random.Random(seed).choice
    logs = noisy_logs(pick([20, 60]), 9, seed) + noisy_logs(pick([0, 30]), 4, seed)
    parameters = pick([0.01, 0.1, 0.3]), pick([0, 0.7]), pick([0.5, 2, 8])
    k = pick([1, 3])
    assert [(each.items, each.quality) for each in mine(logs, *parameters, k=k)] == brute_force(logs, *parameters)[:k]


def test_items_of_any_kind_from_any_iterable():
    items = [None, ("a", 1), 2.5, frozenset([1]), "x"]
    assert mine(iter(items) for _ in range(3))[0].items == set(items)


def test_support_threshold_is_not_spoilt_by_rounding():
    assert 0.07 * 100 > 7
    assert mine([["a"]] * 7 + [[]] * 93, min_support=0.07)[0].items == {"a"}


def test_long_chains_need_no_recursion():
    assert mine([range(size) for size in range(1, 1200)], occupancy_weight=math.inf)[0].exact


def test_deadline_gives_the_best_so_far_and_says_so():
    [pattern] = mine(noisy_logs(1000, 90), deadline=0.05)
    assert not pattern.exact
    assert pattern.support >= 0.01
    assert mine(FIGURE_2, deadline=60)[0].exact


def test_deadline_without_an_answer_is_not_taken_for_none():
    with pytest.raises(DeadlineError):
        mine(noisy_logs(1000, 90), min_occupancy=0.6, deadline=0)


@pytest.mark.parametrize(
    "wrong",
    [
        {"min_support": 0},
        {"min_support": 5},
        {"min_occupancy": -1},
        {"occupancy_weight": math.nan},
        {"k": 0},
        {"deadline": -1},
    ],
)
def test_parameters_out_of_range(wrong):
    with pytest.raises(InputError):
        mine(FIGURE_2, **wrong)


@given(databases, st.sampled_from([0.01, 0.2, 0.5]))
def test_largest_frequent_agrees_with_brute_force(transactions, alpha):
    frequent = [items for items, _ in brute_force(transactions, alpha, 0, 0)]
    found = largest_frequent(transactions, alpha, within=None, deadline=60)
    assert len(found) == max(map(len, frequent), default=0)
    assert found in frequent or not frequent
