"""What happens to watched content: a sale, a sell-out, a redirect, a newer item, an emptied list.

An event has the text that a watcher would `want`, or null where nothing on the page is it. An answer is a match that is
"found" and has text. It is wrong if it lacks what is wanted, is much longer, or has another number. Where nothing is
wanted, it may only say so, as the row's pattern `may` allows. Where something is wanted, no answer is a miss.

Edits test whether `compare` tells a change that matters from noise, and numbers test `Selection.number`.
"""

import re

import clipwell
from benchmarks.accuracy.report import Options, Report
from benchmarks.accuracy.text import split_words
from benchmarks.corpus import Corpus, Row


def measure(corpus: Corpus, _options: Options) -> Report:
    report = Report()
    for row in corpus.rows("events"):
        score_event(report, corpus, row)
    for row in corpus.rows("edits"):
        score_edit(report, row)
    for row in corpus.rows("numbers"):
        score_number(report, row)
    return report


def score_event(report: Report, corpus: Corpus, row: Row) -> None:
    picked = clipwell.Page(corpus.html(row["before"]), url=row["url"]).select(keep=row["keep"])
    match = clipwell.Tracker(picked).find(clipwell.Page(corpus.html(row["after"]), url=row["after_url"]))
    answer = match.selection if match.status == "found" else None
    verdict = judge(answer, row)

    for name in ("right", "wrong", "missed"):
        report.add_outcome(f"{name} %", verdict == name)
    for group in (f"by kind: {row['kind']}", f"by source: {row['source']}"):
        report.add_outcome(f"{group} right %", verdict == "right")
        report.add_outcome(f"{group} wrong %", verdict == "wrong")
    if verdict != "right":
        text = answer.text() if answer else None
        report.misses.append(
            f"{row['id']} {verdict}: {picked.text()!r:.40} became {text!r:.50}, not {row['want']!r:.50}"
        )


def judge(answer: clipwell.Selection | None, row: Row) -> str:
    """Return "right", "wrong" or "missed"."""
    text = answer.text().strip() if answer else ""
    if not text:
        return "right" if row["want"] is None else "missed"
    if row["want"] is None:
        return "right" if re.search(row.get("may", "^$"), text) else "wrong"

    has_wanted_text = "".join(split_words(row["want"])) in "".join(split_words(text))
    if not has_wanted_text or len(" ".join(text.split())) > row["longest"]:
        return "wrong"
    if "number" in row and not is_same_number(answer.number(), row["number"]):
        return "wrong"
    return "right"


def score_edit(report: Report, row: Row) -> None:
    difference = clipwell.compare(select_fragment(row["before"]), select_fragment(row["after"]))
    is_right = bool(difference) == row["matters"]
    report.add_outcome("changes noticed %" if row["matters"] else "noise ignored %", is_right)
    if not is_right:
        report.misses.append(f"edit: {row['id']}")


def score_number(report: Report, row: Row) -> None:
    number = select_fragment(row["id"], row["language"]).number()
    is_right = is_same_number(number, row["number"])
    report.add_outcome("numbers right %", is_right)
    if not is_right:
        report.misses.append(f"number: {row['id']} gave {number}")


def is_same_number(answer: float | None, gold: float | None) -> bool:
    if answer is None or gold is None:
        return answer is gold
    return abs(float(answer) - gold) < 0.001


def select_fragment(fragment: str, language: str = "en") -> clipwell.Selection:
    html = f'<html lang="{language}"><h1>Notice</h1><div id="x">{fragment}</div>'
    return clipwell.Page(html, url="https://example.com/").select(["#x"])
