"""Finding the URL of a list's next page. On a last page any answer is wrong, and giving none counts as "noticed"."""

from urllib.parse import unquote

import clipwell
from benchmarks.accuracy.report import Options, Report
from benchmarks.corpus import Corpus, Row


def measure(corpus: Corpus, _options: Options) -> Report:
    report = Report()
    for row in corpus.rows("next"):
        score_page(report, corpus, row)
    return report


def score_page(report: Report, corpus: Corpus, row: Row) -> None:
    answer = clipwell.Page(corpus.html(row["page"]), url=row["url"]).next_url
    accepted = {unquote(url) for url in row["expected"]}
    is_right = unquote(answer) in accepted if answer else not accepted
    report.add_outcome("right %" if accepted else "last page noticed %", is_right)
    report.add_outcome("wrong %", bool(answer) and not is_right)
    if not is_right:
        report.misses.append(f"{row['id']} {row['page']} {answer}, not {row['expected']}")
