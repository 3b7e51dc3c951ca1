"""Scoring each method of recommending on a user's own clips."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from clipwell.errors import ClipwellError, InputError
from clipwell.page import Page, Selection
from clipwell.pipeline.messages import format_count
from clipwell.recommend import METHODS, MiningSettings, site_of
from clipwell.recommend.evaluation import (
    Measure,
    Scores,
    average,
    leave_one_out,
    make_area_measure,
    score_by_words,
    score_occupancy_weights,
)
from clipwell.recommend.store import ClipStore


@dataclass(frozen=True)
class Evaluation:
    methods_by_words: dict[str, Scores]
    methods_by_area: dict[str, Scores] | None
    """None if it was not asked for, or if the pages could not be measured."""
    occupancy_weights: dict[float, Scores]
    """The scores of the paper's method at each λ."""

    @property
    def best_occupancy_weight(self) -> float:
        """The λ with the highest F1. The default wins a tie."""
        scores = self.occupancy_weights
        return max(scores, key=lambda weight: (scores[weight].f1, weight == MiningSettings.occupancy_weight))


def list_learned_files(store: ClipStore) -> list[Path]:
    return [path for site in store.sites() for path in store.files(site)]


def evaluate_clips(files: Iterable[Path], on_note: Callable[[str], None], *, with_area: bool) -> Evaluation:
    """Leave out each clip in turn, recommend it from the others of its site, and compare the two."""
    sites = _load_by_site(files)
    pages = [clip.page for clips in sites for clip in clips]
    on_note(f"Leaving out each of {format_count(len(pages), 'clip')} of {format_count(len(sites), 'site')}.")

    occupancy_weights = score_occupancy_weights(sites)
    methods_by_words = _score_methods(sites, score_by_words)
    areas = _measure_areas(pages, on_note) if with_area else None
    methods_by_area = _score_methods(sites, make_area_measure(areas)) if areas else None
    return Evaluation(methods_by_words, methods_by_area, occupancy_weights)


def _load_by_site(files: Iterable[Path]) -> list[list[Selection]]:
    """Return the clips of each site that has two or more."""
    clips_by_site = defaultdict(list)
    for path in files:
        clip = Selection.load(path)
        clips_by_site[site_of(clip.page.address)].append(clip)
    sites = [clips for clips in clips_by_site.values() if len(clips) > 1]
    if not sites:
        raise InputError("evaluating needs two clips or more of one site; teach some with 'clipwell clip --learn'")
    return sites


def _score_methods(sites: list[list[Selection]], measure: Measure) -> dict[str, Scores]:
    return {
        method: average(scores for clips in sites for scores in leave_one_out(clips, method, measure=measure))
        for method in METHODS
    }


def _measure_areas(pages: list[Page], on_note: Callable[[str], None]) -> dict[Page, list[float]] | None:
    """Return the rendered area of each node of each page, or None if the browser is missing or fails."""
    from clipwell.fetch import Browser  # noqa: PLC0415 - slow to import

    try:
        with Browser() as browser, ThreadPoolExecutor() as pool:
            return dict(zip(pages, pool.map(browser.areas, pages), strict=True))
    except ClipwellError as error:
        on_note(f"Not scoring by area: {error}")
        return None
