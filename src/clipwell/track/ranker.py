"""The model that turns features into probabilities. training/tracker.py fits its weights."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Numbers
from clipwell.neural import Matrix, Weights, layer, load_model, relu

WEIGHTS_FILE = Path(__file__).with_name("ranker.npz")
SHORTLIST_SIZE = 24


class Ranking(NamedTuple):
    nodes: Numbers
    """The likeliest candidates, best first."""
    chances: Matrix
    """For each of them, the probability that it is the target."""
    gone_chance: float
    """The probability that none of them is."""


def load_ranker(feature_names: tuple[str, ...]) -> Weights:
    """Load the shipped weights. Raise `StaleWeightsError` if they were fitted to other features."""
    return load_model(WEIGHTS_FILE, feature_names)


def rank(weights: Weights, node_features: Matrix, page_features: Matrix, candidates: Numbers) -> Ranking:
    """Rank some nodes of the new page as the target. `node_features` has the axes (feature, node).

    A linear score picks a shortlist. Small networks then weigh each candidate on it against the rest.
    """
    # The page's features decide how much each feature of a node counts in the linear score.
    feature_weights = layer(page_features, weights, "rough")
    rough_scores = np.einsum("k,kn->n", feature_weights, node_features)[candidates]
    best = np.argsort(-rough_scores, kind="stable")[:SHORTLIST_SIZE]
    shortlist = candidates[best]

    chances = _run_networks(weights, node_features[:, shortlist].T, rough_scores[best], page_features)
    node_chances = chances[:-1]
    order = np.argsort(-node_chances, kind="stable")
    return Ranking(shortlist[order], node_chances[order], float(chances[-1]))


def _run_networks(weights: Weights, features: Matrix, rough_scores: Matrix, page_features: Matrix) -> Matrix:
    """Return the probability of each candidate on the shortlist and, last, that of "none of these".

    `features` has the axes (candidate, feature), with the best rough score first. The weights of several networks are
    stacked, so each layer's output has the axes (network, candidate, unit). Their answers are averaged.
    """
    # A candidate is described by its features, and by how far they and its rough score fall short of the best.
    shortfalls = features - features.max(axis=0)
    rough_odds = np.exp((rough_scores - rough_scores[0]) / 2)
    inputs = np.hstack([features, shortfalls, rough_odds[:, None]])

    # Each candidate is encoded alone, and then compared with a summary of the whole field of candidates.
    page = layer(page_features[None], weights, "page")
    alone = relu(layer(inputs, weights, "alone") + page)
    field = np.concatenate([alone.max(axis=1, keepdims=True), relu(page)], axis=2)
    compared = relu(layer(alone, weights, "compared") + layer(field, weights, "field"))

    # A softmax over the answers, with the axes (network, answer).
    candidate_scores = layer(compared, weights, "score")[:, :, 0]
    none_scores = layer(field, weights, "none")[:, 0]
    scores = np.hstack([candidate_scores, none_scores])
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Matrix = (odds / odds.sum(axis=1, keepdims=True)).mean(axis=0)
    return chances
