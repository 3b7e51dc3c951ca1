"""Recommending with no clip, after observing other pages of the site: none (@0), two (@2) or all (@all).

Only core sites whose answer is an article count. The peer sees one page at a time.
"""

import clipwell
from benchmarks.accuracy.crowd import (
    MISS_BELOW,
    Case,
    load_case,
    loses_a_twentieth,
    recommend,
    score_peer,
    shuffle_by_site,
)
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.accuracy.text import f1_percent
from benchmarks.corpus import Corpus


def measure(corpus: Corpus, options: Options) -> Report:
    report = Report()
    articles = [row for row in corpus.rows("sites") if row["tier"] == "core" and row["kind"] == "article"]
    for rows in shuffle_by_site(articles):
        cases = [load_case(corpus, row) for row in rows]
        for position, case in enumerate(cases):
            others = cases[position + 1 :] + cases[:position]
            for scenario, observed in {"0": [], "2": others[:2], "all": others}.items():
                score_scenario(report, case, scenario, observed, options.method)
            if options.with_peer:
                score_peer(report, case)
    return report


def score_scenario(report: Report, case: Case, scenario: str, observed: list[Case], method: str) -> None:
    crowd = clipwell.Crowd()
    for other in observed:
        crowd.observe(other.clip.page)
    selection, ms = run_timed(recommend, crowd, case, None, method)

    answer = case.leaves.select(selection.keep, selection.drop)
    answer_words = case.leaves.words(answer)
    gold_words = case.leaves.words(case.gold)
    score = f1_percent(answer_words, gold_words)
    report.add_sample(f"F1 @{scenario}", score)
    report.add_sample(f"ms @{scenario}", ms)
    report.add_outcome(f"torn pages % @{scenario}", case.leaves.is_torn(answer, case.gold))
    report.add_outcome(f"pages that lose a twentieth % @{scenario}", loses_a_twentieth(answer_words, gold_words))
    if score < MISS_BELOW:
        report.misses.append(f"{case.row['id']} {case.row['page']} @{scenario} F1 {score:.0f}")
