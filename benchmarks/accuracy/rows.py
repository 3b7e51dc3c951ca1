"""Extracting every record of a list, from the named parts of one of them. Times include learning.

A row is right if each of its values is, and it has none that the record lacks. F1 is by rows, averaged over pages.
The main figures take the rows from the example's own page. Two more, for clipwell alone, take them from another:

- "other page F1" is over each ordered pair of a site's pages that have the same fields.
- "columns F1" is for a table column whose first cell is the example, on a later version of its page.
"""

import re
from itertools import permutations
from posixpath import commonpath

import clipwell
from benchmarks.accuracy.peers import read_rows_with_autoscraper
from benchmarks.accuracy.records import Record, parse_html, read_record, read_text, score_records, to_records
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.accuracy.text import Leaves
from benchmarks.corpus import Corpus, Row

COLUMN_FIELD = "cell"
# A split path starts with "" and "html[1]", which no list repeats.
ROOT_STEPS = 2


def measure(corpus: Corpus, options: Options) -> Report:
    report = Report()
    for rows in corpus.by_site("rows").values():
        for row in rows:
            score_own_page(report, corpus, row, options)
        for example, other in permutations(rows, 2):
            if is_same_kind_of_list(example, other):
                score_other_page(report, corpus, example, other)
    for row in corpus.rows("columns"):
        score_column(report, corpus, row)
    report.set_speed("autoscraper", "autoscraper ms", "ms")
    return report


def is_same_kind_of_list(example: Row, other: Row) -> bool:
    """Return whether two rows of a site are different pages with the same fields. A site may have several lists."""
    return example["page"] != other["page"] and example["example"].keys() == other["example"].keys()


def extract_records(example_page: clipwell.Page, paths: dict[str, str], page: clipwell.Page) -> list[Record]:
    extractor = clipwell.Extractor(example_page.select(fields=paths), many=True)
    return to_records(extractor.extract(page))


def extract_from_own_page(html: str, url: str, paths: dict[str, str]) -> list[Record]:
    page = clipwell.Page(html, url=url)
    return extract_records(page, paths, page)


def score_own_page(report: Report, corpus: Corpus, row: Row, options: Options) -> None:
    html = corpus.html(row["page"])
    records, ms = run_timed(extract_from_own_page, html, row["url"], row["example"])
    score = score_records(records, row["expected"])
    record_score(report, "", row, score, ms)
    record_miss(report, f"{row['id']} {row['page']}", score, records, row["expected"])

    if options.with_peer:
        peers = {"autoscraper": read_rows_with_autoscraper, "wildcard path": read_rows_with_wildcard}
        for name, read_rows in peers.items():
            records, ms = run_timed(read_rows, html, row["example"])
            record_score(report, f"{name} ", row, score_records(records, row["expected"]), ms)


def score_other_page(report: Report, corpus: Corpus, example: Row, other: Row) -> None:
    example_page = clipwell.Page(corpus.html(example["page"]), url=example["url"])
    other_page = clipwell.Page(corpus.html(other["page"]), url=other["url"])
    records = extract_records(example_page, example["example"], other_page)
    score = score_records(records, other["expected"])
    report.add_sample("other page F1", score)
    case = f"other page: {other['id']} {other['page']}, taught on {example['page']}"
    record_miss(report, case, score, records, other["expected"])


def score_column(report: Report, corpus: Corpus, row: Row) -> None:
    before = clipwell.Page(corpus.html(row["before"]), url=row["url"])
    after_html = corpus.html(row["after"])
    after = clipwell.Page(after_html, url=row["url"])
    records = extract_records(before, {COLUMN_FIELD: row["target_cells"][0]}, after)

    document = parse_html(after_html)
    expected = [{COLUMN_FIELD: read_text(document, path)} for path in row["expected_cells"]]
    score = score_records(records, expected)
    report.add_sample("columns F1", score)
    record_miss(report, f"column: {row['id']} {row['after']}", score, records, expected)


def record_score(report: Report, prefix: str, row: Row, score: float, ms: float) -> None:
    report.add_sample(f"{prefix}ms", ms)
    report.add_sample(f"{prefix}F1", score)
    report.add_sample(f"by source: {prefix}F1 {row['source']}", score)
    report.add_outcome(f"{prefix}pages exact %", score == 100)


def record_miss(report: Report, case: str, score: float, records: list[Record], expected: list[Record]) -> None:
    if score < 100:
        report.misses.append(f"{case} F1 {score:.0f}: {len(records)} rows, of {len(expected)}")


def read_rows_with_wildcard(html: str, paths: dict[str, str]) -> list[Record]:
    """Read the example's paths with any position at one shared step: the step that gives the most complete rows."""
    document = parse_html(html)
    all_paths = Leaves(html).spans
    shared_steps = commonpath(paths.values()).split("/")
    best = []
    for depth in range(len(shared_steps), ROOT_STEPS, -1):
        prefix = "/".join(shared_steps[:depth])
        any_position = re.compile(re.escape(prefix.rpartition("[")[0]) + r"\[\d+\]")
        records = []
        for sibling in filter(any_position.fullmatch, all_paths):
            moved_paths = {name: sibling + path.removeprefix(prefix) for name, path in paths.items()}
            record = read_record(document, moved_paths)
            if all(record.values()):
                records.append(record)
        best = max(best, records, key=len)
    return best
