"""The rows of optima.jsonl: small databases of transactions, whose best patterns are found by brute force."""

import gzip
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.corpus import Row

DATABASES = 3
TRANSACTIONS = 80
ITEMS = range(10)
# The least support, the least occupancy and the weight of occupancy. Nothing qualifies for the last.
GOALS = [(0.05, 0.1, 2.0), (0.2, 0.5, 0.5), (0.95, 0.9, 1.0)]


def generate_optima(folder: Path, seed: int) -> Iterator[Row]:
    for number in range(DATABASES):
        name = f"sample{number}"
        transactions = _make_transactions(Random(f"{seed}/{name}"))
        lines = "".join(" ".join(map(str, sorted(transaction))) + "\n" for transaction in transactions)
        (folder / "itemsets" / f"{name}.dat.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))
        measures = list(_measure_all_itemsets(transactions))
        for alpha, beta, weight in GOALS:
            best = _find_best_quality(measures, Fraction(str(alpha)), Fraction(str(beta)), Fraction(str(weight)))
            yield {
                "id": f"{name} a={alpha} l={weight:g}",
                "dataset": name,
                "alpha": alpha,
                "beta": beta,
                "lambda": weight,
                "quality": None if best is None else str(best),
                "race": False,
            }


def _make_transactions(random: Random) -> list[set[int]]:
    """Make noisy copies of three templates: each loses some of its items, and gains one at random."""
    templates = [random.sample(ITEMS, random.randint(3, 6)) for _ in range(3)]
    transactions = []
    for template in random.choices(templates, weights=[3, 2, 1], k=TRANSACTIONS):
        items = {item for item in template if random.random() > 0.15}
        transactions.append(items | {random.choice(ITEMS)})
    return transactions


def _measure_all_itemsets(transactions: list[set[int]]) -> Iterator[tuple[Fraction, Fraction]]:
    """Yield the support and the occupancy of every itemset that occurs."""
    for size in range(1, len(ITEMS) + 1):
        for itemset in combinations(ITEMS, size):
            lengths = [len(transaction) for transaction in transactions if transaction.issuperset(itemset)]
            if lengths:
                yield Fraction(len(lengths), len(transactions)), Fraction(size * len(lengths), sum(lengths))


def _find_best_quality(
    measures: list[tuple[Fraction, Fraction]], min_support: Fraction, min_occupancy: Fraction, weight: Fraction
) -> Fraction | None:
    qualities = [
        support + weight * occupancy
        for support, occupancy in measures
        if support >= min_support and occupancy >= min_occupancy
    ]
    return max(qualities, default=None)
