"""Fit the recommender's confidence, and show how well it is calibrated on the sites that it was not fitted on.

python -m training.confidence CORPUS     writes src/clipwell/recommend/confidence.npz

Run it after `training.cold --cross-validate`, which leaves its scores in build/. It does not read the shipped confidence
weights, so those may be stale. It does run the cold model: fit that first if its features have changed.
"""

import argparse
import json
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.corpus import Corpus, may_fit
from clipwell import Page, Selection
from clipwell.neural import save_model, sigmoid
from clipwell.recommend import MiningSettings, cold, confidence
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.candidates import rank_candidates
from clipwell.recommend.evaluation import score_by_words
from clipwell.recommend.history import History, LearnedClip

# A JSON list with a row for each page: the F1 of its cold selection, and then the values of `PAGE_FEATURES`.
COLD_SCORES_PATH = Path("build/cold-scores.json")
MAX_PAGES_PER_SITE = 8
CALIBRATION_BINS = ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1))


class Trial(NamedTuple):
    """One recommendation whose right answer is known."""

    features: list[float]
    f1: float
    is_fittable: bool
    """Whether its source's licence lets us fit on it."""


def use_cold_weights(path):
    cold.WEIGHTS_PATH = path


def run_site_trials(corpus, rows):
    """Recommend for each of a site's pages from one, and from up to three, of the site's other clips."""
    clips = [
        Page(corpus.html(row["page"]), f"https://example.com/{index}").select(row["keep"], row["drop"])
        for index, row in enumerate(rows[:MAX_PAGES_PER_SITE])
    ]
    trials = []
    for index, clip in enumerate(clips):
        other_clips = clips[index + 1 :] + clips[:index]
        analysis = clip.page.derived(PageAnalysis)
        for clip_count in sorted({1, min(3, len(other_clips))}):
            candidates = rank_candidates(analysis, fit_clusters(other_clips[:clip_count]))
            if candidates:  # otherwise the cold model answers, which has trials of its own
                best = candidates[0]
                f1 = score_by_words(Selection(clip.page, best.marks), clip).f1
                trials.append(Trial(confidence.compute_clip_features(analysis, best), f1, may_fit(rows[0])))
    return trials


def fit_clusters(clips):
    """Return the crowd's clusters, if each clip is another user's."""
    history = History(MiningSettings())
    for number, clip in enumerate(clips):
        history.add(LearnedClip.of(clip, str(number)))
    return history.crowd_clusters()


def load_cold_trials():
    advice = "run `python -m training.cold CORPUS --cross-validate` first"
    if not COLD_SCORES_PATH.exists():
        raise SystemExit(f"{COLD_SCORES_PATH} is missing; {advice}")
    trials = [Trial(features, f1, is_fittable=True) for f1, *features in json.loads(COLD_SCORES_PATH.read_text())]
    if any(len(trial.features) != len(confidence.PAGE_FEATURES) for trial in trials):
        raise SystemExit(f"{COLD_SCORES_PATH} has other features; {advice}")
    return trials


def fit_model(name, trials, feature_count):
    """Fit one of the two models, print its calibration, and return its weights."""
    features = np.reshape([trial.features for trial in trials], (len(trials), feature_count))
    inputs = confidence.scale_features(features)
    is_good = np.array([trial.f1 >= confidence.GOOD_F1 for trial in trials], bool)
    is_fittable = np.array([trial.is_fittable for trial in trials], bool)
    weight, bias = fit_logistic_regression(inputs[is_fittable], is_good[is_fittable])

    probabilities = sigmoid(inputs @ weight + bias)
    print_calibration(f"{name}, fitted on", probabilities[is_fittable], is_good[is_fittable])
    print_calibration(f"{name}, other sources", probabilities[~is_fittable], is_good[~is_fittable])
    return {f"{name}.weight": weight, f"{name}.bias": bias}


def fit_logistic_regression(inputs, is_good):
    """Return the weights and the bias."""
    good_count = is_good.sum()
    bad_count = len(is_good) - good_count
    if not good_count or not bad_count:
        # A small corpus may have only one outcome. Then the features say nothing, and the smoothed rate is all there is.
        return np.zeros(inputs.shape[1], np.float32), np.float32(np.log((good_count + 1) / (bad_count + 1)))
    model = LogisticRegression().fit(inputs, is_good)
    return model.coef_[0], model.intercept_[0]


def print_calibration(name, probabilities, is_good):
    """For each range of confidence, print its mean beside the share of the recommendations that were good."""
    for low, high in CALIBRATION_BINS:
        in_bin = (probabilities > low) & (probabilities <= high)
        if in_bin.any():
            figures = f"mean {probabilities[in_bin].mean():.2f}, good {is_good[in_bin].mean():.2f}"
            print(f"{name:22}{low} to {high}: {in_bin.sum():4} answers, {figures}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Corpus)
    parser.add_argument(
        "--output",
        type=Path,
        default=confidence.WEIGHTS_PATH,
        metavar="FILE",
        help="an .npz in place of the shipped one",
    )
    parser.add_argument(
        "--cold-weights",
        type=Path,
        default=cold.WEIGHTS_PATH,
        metavar="FILE",
        help="the output of a trial of training.cold",
    )
    options = parser.parse_args()
    cold_trials = load_cold_trials()
    with Pool(initializer=use_cold_weights, initargs=[options.cold_weights]) as pool:
        sites = options.corpus.by_site("sites").values()
        trials_by_site = pool.map(partial(run_site_trials, options.corpus), sites, chunksize=1)
    clip_trials = [trial for trials in trials_by_site for trial in trials]

    weights = fit_model("clips", clip_trials, len(confidence.CLIP_FEATURES))
    weights |= fit_model("page", cold_trials, len(confidence.PAGE_FEATURES))
    save_model(options.output, weights, confidence.list_feature_names())
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
