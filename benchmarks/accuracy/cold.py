"""Recommending with no earlier clips: the word F1 of the recommended text against the gold text."""

from collections import Counter

import turbohtml

import clipwell
from benchmarks.accuracy.peers import extract_with_trafilatura
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.accuracy.text import f1_percent, split_words
from benchmarks.corpus import SAMPLE_SOURCE, Corpus, Row

MISS_BELOW = 60
WARM_UP_PAGE = "<p>Imports and model loading are not timed.</p>"
SOURCES_WITH_TYPES = {"wcxb", SAMPLE_SOURCE}


def measure(corpus: Corpus, options: Options) -> Report:
    extract_with_clipwell(WARM_UP_PAGE, "https://example.com/", options.method)
    if options.with_peer:
        extract_with_trafilatura(WARM_UP_PAGE)

    report = Report()
    rows = corpus.rows("cold")
    for row in rows:
        html = corpus.html(row["page"])
        text, ms = run_timed(extract_with_clipwell, html, row["url"], options.method)
        score = score_text(text, row, html)
        record_score(report, "", row, score, ms)
        if score < MISS_BELOW:
            report.misses.append(f"{row['id']} {row['page']} F1 {score:.0f}")
        if options.with_peer:
            text, ms = run_timed(extract_with_trafilatura, html)
            record_score(report, "trafilatura ", row, score_text(text, row, html), ms)

    if options.with_peer:
        report.set_speed("trafilatura", "trafilatura ms", "ms")
        figures = report.figures
        for source in sorted({row["source"] for row in rows}):
            lead = figures[f"F1 {source}"] - figures[f"trafilatura F1 {source}"]
            report.set_figure(f"lead over trafilatura {source}", round(lead, 2))
    return report


def extract_with_clipwell(html: str, url: str, method: str) -> str:
    page = clipwell.Page(html, url=url)
    return clipwell.Crowd().recommend(page, method=method).selection.text()


def score_text(text: str, row: Row, html: str) -> float:
    answer = Counter(split_words(text))
    gold = Counter(split_words(row["text"]))
    # Zyte's gold leaves out the headline, which readers want, so its words are not held against anyone.
    if row["source"] == "zyte":
        extra_words = answer - gold
        answer -= extra_words & Counter(find_headline_words(html))
    return f1_percent(answer, gold)


def find_headline_words(html: str) -> list[str]:
    headlines = turbohtml.parse(html, scripting=True).select("h1")
    return max((split_words(headline.text) for headline in headlines), key=len, default=[])


def record_score(report: Report, prefix: str, row: Row, score: float, ms: float) -> None:
    report.add_sample(f"{prefix}ms", ms)
    report.add_sample(f"{prefix}F1 {row['source']}", score)
    if row["source"] in SOURCES_WITH_TYPES:
        report.add_sample(f"{prefix}F1 {row['source']} {row['type']}", score)
