"""Extracting named values from the other pages of a site, after one example page (@1) or three (@3).

A value that the page has is right, wrong or missed. Where the page lacks it, giving none counts as "absent noticed".
Beside the peer, "replayed paths" reads each page at the example's own paths. Times do not include learning.
"""

import clipwell
from benchmarks.accuracy.peers import read_fields_with_autoscraper, teach_autoscraper
from benchmarks.accuracy.records import Record, is_same_text, parse_html, read_record, to_records
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.corpus import Corpus, Row, stable_hash

EXAMPLES_PER_SITE = 3


def measure(corpus: Corpus, options: Options) -> Report:
    report = Report()
    for rows in corpus.by_site("fields").values():
        for examples in choose_example_sets(rows):
            unseen = list_unseen_rows(rows, examples)
            score_clipwell(report, corpus, examples, unseen)
            if options.with_peer and len(examples) == 1:
                score_peers(report, corpus, examples[0], unseen)
    report.set_speed("autoscraper", "autoscraper ms", "ms @1")
    return report


def choose_example_sets(rows: list[Row]) -> list[list[Row]]:
    """Return a few of a site's pages one by one, and also together if that leaves most of the site to score."""
    candidates = [row for row in rows if "cut_from" not in row and get_field_paths(row)]
    examples = sorted(candidates, key=lambda row: stable_hash(row["id"]))[:EXAMPLES_PER_SITE]
    example_sets = [[example] for example in examples]
    if examples and len(rows) > 2 * EXAMPLES_PER_SITE:
        example_sets.append(examples)
    return example_sets


def list_unseen_rows(rows: list[Row], examples: list[Row]) -> list[Row]:
    """Return the rows that are neither an example nor a copy of one with a value cut out."""
    example_ids = {example["id"] for example in examples}
    return [row for row in rows if row.get("cut_from", row["id"]) not in example_ids]


def get_field_paths(row: Row) -> dict[str, str]:
    """Return the path of each value that the page has, and whose element is known."""
    return {name: gold["path"] for name, gold in row["fields"].items() if gold and gold["path"]}


def learn(corpus: Corpus, examples: list[Row]) -> clipwell.Extractor:
    selections = []
    for example in examples:
        page = clipwell.Page(corpus.html(example["page"]), url=example["url"])
        selections.append(page.select(fields=get_field_paths(example)))
    return clipwell.Extractor(selections)


def extract(extractor: clipwell.Extractor, html: str, url: str) -> Record:
    records = to_records(extractor.extract(clipwell.Page(html, url=url)))
    return records[0] if records else {}


def score_clipwell(report: Report, corpus: Corpus, examples: list[Row], rows: list[Row]) -> None:
    extractor = learn(corpus, examples)
    names = {name for example in examples for name in get_field_paths(example)}
    label = f"@{len(examples)}"
    for row in rows:
        answer, ms = run_timed(extract, extractor, corpus.html(row["page"]), row["url"])
        report.add_sample(f"ms {label}", ms)
        misses = score_answer(report, label, answer, row, names)
        if len(examples) == 1:
            report.misses += misses


def score_peers(report: Report, corpus: Corpus, example: Row, rows: list[Row]) -> None:
    paths = get_field_paths(example)
    scraper = teach_autoscraper(corpus.html(example["page"]), paths)
    for row in rows:
        html = corpus.html(row["page"])
        score_answer(report, "replayed paths", read_record(parse_html(html), paths), row, set(paths))
        answer, ms = read_fields_with_autoscraper(scraper, html)
        report.add_sample("autoscraper ms", ms)
        score_answer(report, "autoscraper", answer, row, set(paths))


def score_answer(report: Report, label: str, answer: Record, row: Row, names: set[str]) -> list[str]:
    """Record the outcome of each named field that the row has a label for, and return a line for each miss."""
    misses = []
    for name in sorted(names & row["fields"].keys()):
        text = answer.get(name)
        gold = row["fields"][name]
        if gold is None:
            is_right = not text
            report.add_outcome(f"{label} absent noticed %", is_right)
        else:
            is_right = bool(text) and any(is_same_text(text, accepted) for accepted in gold["accept"])
            report.add_outcome(f"{label} right %", is_right)
            report.add_outcome(f"{label} wrong %", bool(text) and not is_right)
            report.add_outcome(f"by source: {label} {row['source']} right %", is_right)
        if not is_right:
            wanted = gold["accept"][0] if gold else None
            misses.append(f"{row['id']} {name}: {text!r:.60}, not {wanted!r:.60}")
    return misses
