"""The probability that a recommendation is good.

There are two logistic regressions in one file of weights: "clips" for what a site model recommends, and "page" for what
the cold model does. To add a feature, which must run from 0 to 1, add an entry to `CLIP_FEATURES` or `PAGE_FEATURES`
and run training/confidence.py. One for "page" needs `training.cold --cross-validate` to be run before that.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from clipwell.neural import Matrix, layer, load_model, sigmoid
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.candidates import Candidate
from clipwell.recommend.cold_selection import ColdSelection
from clipwell.recommend.doubts import IMAGE_THRESHOLD

WEIGHTS_PATH = Path(__file__).with_name("confidence.npz")
GOOD_F1 = 0.85
"""The F1 by words, against what the user wanted, that leaves no more than a small correction to make."""

ModelName = Literal["clips", "page"]


def _compute_expected_f1(analysis: PageAnalysis, candidate: Candidate) -> float:
    """Return a candidate's F1 if its scores are taken for probabilities. Scores too low even for an image count as 0."""
    sizes = analysis.traits.sizes
    scores = candidate.scores
    kept_sizes = sizes * candidate.is_wanted
    expected_true_size = sizes @ (scores * (scores > IMAGE_THRESHOLD))
    return float(2 * (kept_sizes @ scores) / (kept_sizes.sum() + expected_true_size + 1e-9))


CLIP_FEATURES: dict[str, Callable[[PageAnalysis, Candidate], float]] = {
    "site_model_expected_f1": _compute_expected_f1,
    "trait_coverage": lambda analysis, candidate: candidate.familiarity.trait_coverage,
    "known_line_share": lambda analysis, candidate: candidate.familiarity.known_line_share,
}
PAGE_FEATURES: dict[str, Callable[[PageAnalysis, ColdSelection], float]] = {
    "cold_model_expected_f1": lambda analysis, selection: selection.expected_f1,
}


def list_feature_names() -> tuple[str, ...]:
    """Return the names that are stored with the weights. Each starts with that of its model."""
    return (*(f"clips.{name}" for name in CLIP_FEATURES), *(f"page.{name}" for name in PAGE_FEATURES))


def compute_clip_features(analysis: PageAnalysis, candidate: Candidate) -> list[float]:
    return [compute(analysis, candidate) for compute in CLIP_FEATURES.values()]


def compute_page_features(analysis: PageAnalysis, selection: ColdSelection) -> list[float]:
    return [compute(analysis, selection) for compute in PAGE_FEATURES.values()]


def estimate(model: ModelName, features: list[float]) -> float:
    """Return the probability of an F1 of `GOOD_F1` or more. Weights that were fitted to other features are refused."""
    weights = load_model(WEIGHTS_PATH, list_feature_names())
    return float(sigmoid(layer(scale_features(features), weights, model)))


def scale_features(features: ArrayLike) -> Matrix:
    """Stretch the upper end of the features' range, since most of what one says is in how near to 1 it comes."""
    return np.array(-np.log(1.02 - np.clip(features, 0, 1)), np.float32)
