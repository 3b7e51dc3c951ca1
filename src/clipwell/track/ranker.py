"""From evidence to probabilities, with the weights that training/tracker.py fits."""

from pathlib import Path

import numpy as np

from clipwell.dom.arrays import Numbers
from clipwell.neural import Matrix, layer, relu

WEIGHTS = Path(__file__).with_name("ranker.npz")
SHORTLIST = 24


def rank(
    weights: dict[str, Matrix], of_nodes: Matrix, of_page: Matrix, nodes: Numbers
) -> tuple[Numbers, Matrix, float]:
    """The likeliest of `nodes`, best first; the probability of each; and that none of them is the target.

    A linear score picks a shortlist. Several small networks, whose weights are stacked, then weigh each candidate
    against the rest of it, and their answers are averaged.
    """
    rough = np.einsum("k,kn->n", layer(of_page, weights, "rough"), of_nodes)[nodes]
    best = np.argsort(-rough, kind="stable")[:SHORTLIST]
    shortlist, behind = of_nodes[:, nodes[best]].T, rough[best] - rough[best[0]]
    inputs = np.hstack([shortlist, shortlist - shortlist.max(0), np.exp(behind / 2)[:, None]])
    page = layer(of_page[None], weights, "page")
    alone = relu(layer(inputs, weights, "alone") + page)
    field = np.concatenate([alone.max(1, keepdims=True), relu(page)], 2)
    compared = relu(layer(alone, weights, "compared") + layer(field, weights, "field"))
    scores = np.hstack([layer(compared, weights, "score")[:, :, 0], layer(field, weights, "none")[:, 0]])
    odds = np.exp(scores - scores.max(1, keepdims=True))
    chances = (odds / odds.sum(1, keepdims=True)).mean(0)
    order = np.argsort(-chances[:-1], kind="stable")
    return nodes[best[order]], chances[order], float(chances[-1])
