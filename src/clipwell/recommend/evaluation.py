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
OCCUPANCY_WEIGHTS = (0.1, 0.2, 0.4, 0.8, 1.0, 2.0, 4.0, 8.0, float("inf"))


class Scores(NamedTuple):
    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, overlap: float, selected: float, expected: float) -> "Scores":
        """Score a selection from its size, that of the expected one, and that of their overlap."""
        return cls(
            precision=overlap / (selected or 1),
            recall=overlap / (expected or 1),
            f1=2 * overlap / (selected + expected or 1),
        )


Measure = Callable[[Selection, Selection], Scores]
"""Scores a selection, given first, against the expected one."""


def score_word_counts(selected: Counter[str], expected: Counter[str]) -> Scores:
    return Scores.of((selected & expected).total(), selected.total(), expected.total())


def average(scores: Iterable[Scores]) -> Scores:
    return Scores(*map(fmean, zip(*scores, strict=True)))


def score_by_words(selection: Selection, expected: Selection) -> Scores:
    """Score a selection by the words that it shares with the expected one, in any order."""
    return score_word_counts(Counter(words(selection.text())), Counter(words(expected.text())))


def make_area_measure(areas: Mapping[Page, Sequence[float]]) -> Measure:
    """Return the paper's own measure, given the rendered area of each node of each page."""

    def measure(selection: Selection, expected: Selection) -> Scores:
        is_selected = np.frombuffer(selection.marks.selected(selection.page.tree), bool)
        is_expected = np.frombuffer(expected.marks.selected(expected.page.tree), bool)
        node_areas = np.array(areas[expected.page])
        return Scores.of(
            overlap=float((is_selected & is_expected) @ node_areas),
            selected=float(is_selected @ node_areas),
            expected=float(is_expected @ node_areas),
        )

    return measure


def leave_one_out(
    clips: Sequence[Selection], method: str, settings: MiningSettings | None = None, measure: Measure = score_by_words
) -> list[Scores]:
    """For each clip of one site, score what all the others recommend for its page. Each counts as another person's."""
    crowd = Crowd(settings)
    clips_by_user = {str(number): clip for number, clip in enumerate(clips)}
    for user, clip in clips_by_user.items():
        crowd.add(clip, user)
    scores = []
    for user, clip in clips_by_user.items():
        crowd.remove(clip, user)
        scores.append(measure(crowd.recommend(clip.page, method).selection, clip))
        crowd.add(clip, user)
    return scores


def score_occupancy_weights(sites: Sequence[Sequence[Selection]]) -> dict[float, Scores]:
    """Score the paper's method at each λ. The one with the best F1 is the choice by cross-validation."""
    scores_by_weight = {}
    for weight in OCCUPANCY_WEIGHTS:
        settings = MiningSettings(occupancy_weight=weight)
        scores_by_weight[weight] = average(score for clips in sites for score in leave_one_out(clips, "cic", settings))
    return scores_by_weight
