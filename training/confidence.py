"""Fits the recommender's confidence, and shows how well it is calibrated on the sites that it was not fitted on.

python -m training.confidence CORPUS     writes src/clipwell/recommend/confidence.npz

Run it after `training.cold --cross-validate`, which leaves its scores in build/.
"""

import json
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.corpus import Corpus, may_fit
from clipwell import Crowd, Page
from clipwell.dom.words import words
from clipwell.recommend import confidence
from clipwell.recommend.evaluation import word_scores

COLD_SCORES = Path("build/cold-scores.json")


def trials(rows):
    """The signs, and the F1, of recommendations from one and from three of a site's other clips."""
    clips = [
        Page(CORPUS.html(row["page"]), f"https://example.com/{n}").select(row["keep"], row["drop"])
        for n, row in enumerate(rows[:8])
    ]
    found, signs = [], []
    confidence.confidence = lambda kind, *given: signs.append((kind, given)) or len(signs) - 1
    for n, clip in enumerate(clips):
        for count in {1, min(3, len(clips) - 1)}:
            crowd = Crowd()
            for number, other in enumerate((clips[n + 1 :] + clips[:n])[:count]):
                crowd.add(other, str(number))
            answer = crowd.recommend(clip.page)
            f1 = word_scores(*(Counter(words(each.text())) for each in (answer.selection, clip))).f1
            found.append((*signs[answer.confidence], f1, may_fit(rows[0])))
    return found


def show(name, chances, good):
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1)):
        if (some := (chances > low) & (chances <= high)).any():
            print(
                f"{name:22}{low} to {high}: {some.sum():4} answers, mean {chances[some].mean():.2f}, good {good[some].mean():.2f}"
            )


if __name__ == "__main__":
    CORPUS = Corpus(sys.argv[1])
    with Pool() as pool:
        results = [
            each
            for some in pool.map(trials, CORPUS.by_site("sites").values(), 1)
            for each in some
            if each[0] == "clips"
        ]
    results += [("page", [expected], f1, True) for f1, expected in json.loads(COLD_SCORES.read_text())]
    weights = {}
    for kind in ("clips", "page"):
        signs, f1, fittable = map(np.array, zip(*(each[1:] for each in results if each[0] == kind), strict=True))
        inputs, good = confidence.inputs(signs), f1 >= confidence.GOOD
        model = LogisticRegression().fit(inputs[fittable], good[fittable])
        weights |= {f"{kind}.weight": model.coef_[0], f"{kind}.bias": model.intercept_[0]}
        for name, some in ((f"{kind}, fitted on", fittable), (f"{kind}, other sources", ~fittable)):
            show(name, model.predict_proba(inputs)[some, 1], good[some])
    np.savez(confidence.WEIGHTS, **weights)
