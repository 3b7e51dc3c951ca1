"""Reading a product's price and stock with no example.

No peer is run. Where the corpus has the answers that other tools published, those are scored beside clipwell's.
Of these, Zyte and Diffbot are paid services, which saw the pages with their scripts and styles.
"""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

import clipwell
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.corpus import Corpus, Row

PRICE_TOLERANCE = 0.005


class Answer(NamedTuple):
    price: Decimal | str | None
    in_stock: bool | None


@dataclass
class PriceCounts:
    """How many pages have a price, how many were given one, and how many were given the right one."""

    expected: int = 0
    answered: int = 0
    right: int = 0

    def f1_percent(self) -> float:
        return 100 * 2 * self.right / (self.answered + self.expected or 1)


def measure(corpus: Corpus, _options: Options) -> Report:
    report = Report()
    counts_by_prefix = defaultdict(PriceCounts)
    for row in corpus.rows("products"):
        answer, ms = run_timed(read_product, corpus.html(row["page"]), row["url"])
        report.add_sample("ms", ms)
        score_answer(report, "", answer, row, counts_by_prefix[""])
        if (row["price"] or answer.price is not None) and not has_right_price(answer, row):
            report.misses.append(f"{row['id']} {row['page']} {answer.price}, not {row['price']}")
        for tool, published in row["published"].items():
            prefix = f"{tool} "
            score_answer(report, prefix, Answer(**published), row, counts_by_prefix[prefix])

    for prefix, counts in counts_by_prefix.items():
        report.set_figure(f"{prefix}price F1", round(counts.f1_percent(), 2))
    return report


def read_product(html: str, url: str) -> Answer:
    rows = clipwell.Extractor().extract(clipwell.Page(html, url=url))
    values = {name: value.value for name, value in rows[0].items() if value} if rows else {}
    return Answer(values.get("price"), values.get("in_stock"))


def has_right_price(answer: Answer, row: Row) -> bool:
    if answer.price is None:
        return False
    return any(abs(float(answer.price) - float(gold)) < PRICE_TOLERANCE for gold in row["price"])


def score_answer(report: Report, prefix: str, answer: Answer, row: Row, counts: PriceCounts) -> None:
    has_price = answer.price is not None
    is_right = has_right_price(answer, row)
    counts.expected += bool(row["price"])
    counts.answered += has_price
    counts.right += is_right
    report.add_outcome(f"{prefix}price wrong %", has_price and not is_right)
    report.add_outcome(f"{prefix}stock right %", answer.in_stock is row["in_stock"])
    report.add_outcome(f"{prefix}stock wrong %", answer.in_stock is (not row["in_stock"]))
