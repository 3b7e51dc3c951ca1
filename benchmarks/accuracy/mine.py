"""The best qualified pattern against known optima, timed from lists in memory."""

import gzip
from fractions import Fraction
from random import Random

import clipwell
from benchmarks.accuracy.peers import time_pyfim
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.corpus import Corpus, Row

Transactions = list[list[int]]

# The full corpus's optima hold only for these values, and for this order of random draws.
NOISE_RATE = 0.1
JUNK_RATE = 0.2


def measure(corpus: Corpus, options: Options) -> Report:
    report = Report()
    rows = corpus.rows("optima")
    for row in rows:
        transactions = load_transactions(corpus, row["dataset"])
        patterns, ms = run_timed(mine_patterns, transactions, row)
        if row["race"]:  # a time that is compared with the peer's is the best of three
            for _ in range(2):
                _, repeat_ms = run_timed(mine_patterns, transactions, row)
                ms = min(ms, repeat_ms)
        if not is_optimal(patterns, transactions, row):
            report.misses.append(row["id"])
        report.add_sample(f"ms {row['id']}", ms)
        if options.with_peer and row["race"]:
            report.add_sample(f"speed over pyfim {row['id']}", time_pyfim(transactions, row["alpha"]) / ms)
    if rows:
        report.set_figure("optimal %", 100 * (1 - len(report.misses) / len(rows)))
    return report


def mine_patterns(transactions: Transactions, row: Row) -> list[clipwell.Pattern]:
    return clipwell.mine(
        transactions, min_support=row["alpha"], min_occupancy=row["beta"], occupancy_weight=row["lambda"]
    )


def is_optimal(patterns: list[clipwell.Pattern], transactions: Transactions, row: Row) -> bool:
    if row["quality"] is None:
        return not patterns
    return bool(patterns) and compute_quality(set(patterns[0].items), transactions, row) == Fraction(row["quality"])


def compute_quality(items: set[int], transactions: Transactions, row: Row) -> Fraction | None:
    """Return the pattern's exact quality, or None if it is not qualified."""
    lengths = [len(transaction) for transaction in transactions if items.issubset(transaction)]
    support = Fraction(len(lengths), len(transactions))
    occupancy = Fraction(len(lengths) * len(items), sum(lengths) or 1)
    if support < Fraction(str(row["alpha"])) or occupancy < Fraction(str(row["beta"])):
        return None
    return support + Fraction(str(row["lambda"])) * occupancy


def load_transactions(corpus: Corpus, name: str) -> Transactions:
    """Read a database. One with a name like "clip-100-20.30" is generated: 100 logs, of templates of 20 and 30 items."""
    if name.startswith("clip-"):
        _, count, sizes = name.split("-")
        return generate_clip_logs(int(count), [int(size) for size in sizes.split(".")])
    with gzip.open(corpus.folder / "itemsets" / f"{name}.dat.gz", "rt") as lines:
        return [[int(item) for item in line.split()] for line in lines if line.strip()]


def generate_clip_logs(count: int, sizes: list[int]) -> Transactions:
    """Generate logs from a few templates, the first the commonest, with items dropped and added, and junk mixed in."""
    random = Random(0)
    templates = [make_template(number, size) for number, size in enumerate(sizes, 1)]
    weights = [1 / number for number in range(1, len(sizes) + 1)]
    logs = []
    while len(logs) < count:
        [(usual_items, rare_items)] = random.choices(templates, weights)
        log = [item for item in usual_items if random.random() >= NOISE_RATE]
        log += [item for item in rare_items if random.random() < NOISE_RATE]
        if random.random() < JUNK_RATE:
            log.append(100_000 + int(random.random() * 5000))
        if log:
            logs.append(log)
    return logs


def make_template(number: int, size: int) -> tuple[list[int], range]:
    """Return a template's usual items and its rare ones. A quarter of the usual ones are shared between templates."""
    quarter = size // 4
    first = 1000 * number
    usual_items = [*range(quarter), *range(first, first + size - quarter)]
    return usual_items, range(first + 500, first + 500 + quarter)
