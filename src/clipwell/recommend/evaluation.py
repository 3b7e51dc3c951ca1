"""Leave-one-out precision, recall and F1 (the 2012 paper, section 7.2), by words or by area."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from clipwell.dom.words import words
from clipwell.page import Page, Selection
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.crowd import Crowd

# The values of λ in the paper's Table 4.
WEIGHTS = (0.1, 0.2, 0.4, 0.8, 1.0, 2.0, 4.0, 8.0, float("inf"))


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, both: float, got: float, wanted: float) -> "Scores":
        return cls(both / (got or 1), both / (wanted or 1), 2 * both / (got + wanted or 1))


Measure = Callable[[Selection, Selection], Scores]


def word_scores(got: Counter[str], wanted: Counter[str]) -> Scores:
    return Scores.of((got & wanted).total(), got.total(), wanted.total())


def average(scores: Iterable[Scores]) -> Scores:
    return Scores(*map(fmean, zip(*scores, strict=True)))


def by_words(got: Selection, wanted: Selection) -> Scores:
    return word_scores(Counter(words(got.text())), Counter(words(wanted.text())))


def by_area(areas: Mapping[Page, Sequence[float]]) -> Measure:
    """The paper's own measure, from the rendered area of each node of each page."""

    def measure(got: Selection, wanted: Selection) -> Scores:
        ours, theirs = (np.frombuffer(each.marks.selected(each.page.tree), bool) for each in (got, wanted))
        sizes = np.array(areas[wanted.page])
        return Scores.of(*(float(flags @ sizes) for flags in (ours & theirs, ours, theirs)))

    return measure


def leave_one_out(
    clips: Sequence[Selection], method: str, settings: MiningSettings | None = None, measure: Measure = by_words
) -> list[Scores]:
    """For each clip of one site, how well all the others recommend it. Each counts as another person's."""
    crowd, scores = Crowd(settings), []
    for number, clip in enumerate(clips):
        crowd.add(clip, str(number))
    for number, clip in enumerate(clips):
        crowd.remove(clip, str(number))
        scores.append(measure(crowd.recommend(clip.page, method).selection, clip))
        crowd.add(clip, str(number))
    return scores


def by_occupancy_weight(sites: Sequence[Sequence[Selection]]) -> dict[float, Scores]:
    """The paper's method at each λ. The one with the best F1 is the choice by cross-validation."""
    return {
        weight: average(
            each for clips in sites for each in leave_one_out(clips, "cic", MiningSettings(occupancy_weight=weight))
        )
        for weight in WEIGHTS
    }
