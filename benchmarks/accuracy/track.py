"""Finding a selection again on a changed page.

Only the status "found" counts as an answer. It is right if it covers exactly what an accepted element covers.
Where the target is gone, any answer is wrong: no answer counts as "noticed", and the status "gone" as "said".
Columns are scored by F1 over the text nodes and images that are covered.
"""

from typing import NamedTuple

import clipwell
from benchmarks.accuracy.peers import relocate_with_scrapling
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.accuracy.text import Leaves, f1_percent
from benchmarks.corpus import SAMPLE_SOURCE, Corpus, Row


class Answer(NamedTuple):
    keep: list[str]
    drop: list[str]


def measure(corpus: Corpus, options: Options) -> Report:
    report = Report()
    for row in corpus.rows("changes"):
        score_change(report, corpus, row, options)
    for row in corpus.rows("columns"):
        score_column(report, corpus, row, options)
    report.set_speed("scrapling", "scrapling ms", "ms")
    return report


def learn(html: str, url: str, keep: list[str], method: str) -> clipwell.Tracker:
    return clipwell.Tracker(clipwell.Page(html, url=url).select(keep=keep), method=method)


def find(tracker: clipwell.Tracker, html: str, url: str) -> tuple[str, Answer | None]:
    """Return the match's status, and its paths if it counts as an answer."""
    match = tracker.find(clipwell.Page(html, url=url))
    if match.status != "found":
        return match.status, None
    return match.status, Answer(list(match.selection.keep), list(match.selection.drop))


def score_change(report: Report, corpus: Corpus, row: Row, options: Options) -> None:
    before = corpus.html(row["before"])
    after = corpus.html(row["after"])
    tracker, learning_ms = run_timed(learn, before, row["url"], [row["target"]], options.method)
    (status, answer), ms = run_timed(find, tracker, after, row["url"])

    leaves = Leaves(after)
    verdict = judge(answer, row, leaves)
    record_verdict(report, "", row, verdict, ms)
    if verdict != ("right" if row["expected"] else "silent"):
        report.misses.append(f"{row['id']} {verdict}")
    if not is_lookalike(row):
        report.add_sample("learning ms", learning_ms)
        figure = "gone said %" if row["expected"] is None else "said gone but there %"
        report.add_outcome(f"{name_main_group(row)} {figure}", status == "gone")

    if options.with_peer:
        path, ms = relocate_with_scrapling(before, row["target"], after)
        answer = Answer([path], []) if path else None
        record_verdict(report, "scrapling ", row, judge(answer, row, leaves), ms)


def judge(answer: Answer | None, row: Row, leaves: Leaves) -> str:
    """Return "right", "wrong", or "silent" if there is no answer."""
    if answer is None:
        return "silent"
    if row["expected"] is None:
        return "wrong"
    accepted = [row["expected"], *row["accept"]]
    if len(answer.keep) == 1 and not answer.drop and answer.keep[0] in accepted:
        return "right"
    covered = leaves.select(answer.keep, answer.drop)
    is_equivalent = covered and any(covered == leaves.select([path]) for path in accepted)
    return "right" if is_equivalent else "wrong"


def is_lookalike(row: Row) -> bool:
    """Return whether the row is one of the full corpus's small generated pages, which are counted apart."""
    return row["source"] == "lookalikes"


def name_main_group(row: Row) -> str:
    is_generated = is_lookalike(row) or row["source"] == SAMPLE_SOURCE
    return row["source"] if is_generated else "real"


def record_verdict(report: Report, prefix: str, row: Row, verdict: str, ms: float) -> None:
    main_group = name_main_group(row)
    groups = [main_group]
    if main_group == "real":
        groups.append(f"by source: {row['source']}")
    if not is_lookalike(row):
        report.add_sample(f"{prefix}ms", ms)
        report.add_outcome(f"{prefix}{main_group} wrong, of all rows %", verdict == "wrong")
        if row["expected"] is not None:
            groups.append(f"by kind: {row['kind']}")

    for group in groups:
        if row["expected"] is None:
            report.add_outcome(f"{prefix}{group} gone noticed %", verdict == "silent")
        else:
            report.add_outcome(f"{prefix}{group} right %", verdict == "right")
            report.add_outcome(f"{prefix}{group} wrong %", verdict == "wrong")


def score_column(report: Report, corpus: Corpus, row: Row, options: Options) -> None:
    after = corpus.html(row["after"])
    tracker = learn(corpus.html(row["before"]), row["url"], row["target_cells"], options.method)
    _, answer = find(tracker, after, row["url"])
    leaves = Leaves(after)
    covered = leaves.select(answer.keep, answer.drop) if answer else set()
    report.add_sample("columns F1", f1_percent(covered, leaves.select(row["expected_cells"])))
