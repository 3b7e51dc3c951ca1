"""Recommending from earlier clips of the same site: word F1, leaving one page out.

A figure's name ends in its scenario. In @1, @3 and @all, that many other clips are learned, each from another user.
In @own, three are, all from the user who asks. In @careless, one of three keeps the whole page, and in @stray, one of
three keeps only a block that the others leave out.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

import clipwell
from benchmarks.accuracy.peers import extract_with_trafilatura
from benchmarks.accuracy.report import Options, Report, run_timed
from benchmarks.accuracy.text import Leaves, f1_percent, split_words
from benchmarks.corpus import Corpus, Row, stable_hash

MISS_BELOW = 70


@dataclass(frozen=True)
class Case:
    """A page, with what a reader would pick on it."""

    row: Row
    html: str
    clip: clipwell.Selection
    leaves: Leaves
    gold: set[int]


def measure(corpus: Corpus, options: Options) -> Report:
    if options.with_peer:
        extract_with_trafilatura("<p>Imports are not timed.</p>")

    report = Report()
    for rows in shuffle_by_site(corpus.rows("sites")):
        cases = [load_case(corpus, row) for row in rows]
        for position, case in enumerate(cases):
            others = cases[position + 1 :] + cases[:position]
            for scenario, examples in make_scenarios(others, case.row["tier"]).items():
                score_scenario(report, case, scenario, examples, options.method)
            if options.with_peer:
                score_peer(report, case)
    report.set_speed("trafilatura", "trafilatura ms core", "ms @3")
    return report


def shuffle_by_site(rows: list[Row]) -> list[list[Row]]:
    """Group the rows by site, in a fixed order that owes nothing to the file's."""
    sites = defaultdict(list)
    for row in sorted(rows, key=lambda row: stable_hash(row["id"])):
        sites[row["site"]].append(row)
    return list(sites.values())


def load_case(corpus: Corpus, row: Row) -> Case:
    html = corpus.html(row["page"])
    clip = clipwell.Page(html, url=row["url"]).select(keep=row["keep"], drop=row["drop"])
    leaves = Leaves(html)
    return Case(row, html, clip, leaves, leaves.select(row["keep"], row["drop"]))


def make_scenarios(others: list[Case], tier: str) -> dict[str, list[clipwell.Selection]]:
    """Return the clips that are learned in each scenario."""
    clips = [case.clip for case in others]
    if tier == "few":
        return {"1": clips[:1]}
    whole_page = clips[2].page.select(keep=["/html[1]/body[1]"])
    return {
        "1": clips[:1],
        "3": clips[:3],
        "own": clips[:3],
        "all": clips,
        "careless": [clips[0], whole_page, clips[1]],
        "stray": [clips[0], clips[1], select_largest_unwanted_block(others[-1])],
    }


def select_largest_unwanted_block(case: Case) -> clipwell.Selection:
    spans = case.leaves.spans
    unwanted = (path for path, span in spans.items() if case.gold.isdisjoint(span))
    return case.clip.page.select(keep=[max(unwanted, key=lambda path: len(spans[path]))])


def learn(examples: list[clipwell.Selection], user: str | None, method: str) -> clipwell.Crowd:
    crowd = clipwell.Crowd()
    for number, example in enumerate(examples):
        crowd.add(example, user=user or f"user{number}")
    crowd.recommend(examples[0].page, method=method, user=user)  # any lazy fitting counts as learning
    return crowd


def recommend(crowd: clipwell.Crowd, case: Case, user: str | None, method: str) -> clipwell.Selection:
    page = clipwell.Page(case.html, url=case.row["url"])
    selection = crowd.recommend(page, method=method, user=user).selection
    selection.text()  # the peer returns text, so that is timed too
    return selection


def score_scenario(report: Report, case: Case, scenario: str, examples: list[clipwell.Selection], method: str) -> None:
    row = case.row
    user = "me" if scenario == "own" else None
    crowd, learning_ms = run_timed(learn, examples, user, method)
    selection, ms = run_timed(recommend, crowd, case, user, method)

    answer = case.leaves.select(selection.keep, selection.drop)
    answer_words = case.leaves.words(answer)
    gold_words = case.leaves.words(case.gold)
    score = f1_percent(answer_words, gold_words)
    report.add_sample(f"F1 {row['tier']} @{scenario}", score)
    report.add_sample(f"by kind: F1 {row['kind']} @{scenario}", score)
    if score < MISS_BELOW:
        report.misses.append(f"{row['id']} {row['page']} @{scenario} F1 {score:.0f}")

    # F1 by words hardly sees a torn paragraph, and cannot see a lost image or a selection in many pieces.
    if scenario in ("1", "3") and row["tier"] == "core":
        report.add_outcome(f"torn pages % @{scenario}", case.leaves.is_torn(answer, case.gold))
        report.add_outcome(f"pages that lose a twentieth % @{scenario}", loses_a_twentieth(answer_words, gold_words))
    if scenario == "3":
        report.add_sample("ms @3", ms)
        report.add_sample("learning ms @3", learning_ms)
        report.add_sample("parts @3", len(selection.keep) + len(selection.drop))
        report.add_sample("parts in gold", len(row["keep"]) + len(row["drop"]))
        if images := set(filter(case.leaves.is_image, case.gold)):
            report.add_sample("gold images kept % @3", 100 * len(images & answer) / len(images))


def loses_a_twentieth(answer_words: list[str], gold_words: list[str]) -> bool:
    missing = Counter(gold_words) - Counter(answer_words)
    return missing.total() > len(gold_words) / 20


def score_peer(report: Report, case: Case) -> None:
    text, ms = run_timed(extract_with_trafilatura, case.html)
    score = f1_percent(split_words(text), case.leaves.words(case.gold))
    report.add_sample(f"trafilatura F1 {case.row['tier']}", score)
    report.add_sample(f"trafilatura F1 kind {case.row['kind']}", score)
    report.add_sample(f"trafilatura ms {case.row['tier']}", ms)
