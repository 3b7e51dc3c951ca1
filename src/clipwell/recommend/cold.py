"""The cold model: how likely each block is wanted, on a page of a site that nobody has clipped.

It is a small neural network over the skeleton. In each round a block hears from its parent, its ancestors, its
descendants, the text before and after it, and the whole page. training/cold.py fits the same network in PyTorch.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from clipwell.dom.arrays import Numbers
from clipwell.neural import Matrix, Weights, chance, layer, relu
from clipwell.recommend.block_features import measures, tokens
from clipwell.recommend.skeleton import Skeleton

WEIGHTS = Path(__file__).with_name("cold.npz")
ROUNDS = 3
# How many blocks on each side count as near.
NEAR = 8
# Running sums over more blocks than this need double precision.
EXACT_UP_TO = 10_000
# What a block hears takes six times the memory of its state, so a large page is worked through in slices.
BLOCKS_AT_ONCE = 8192


@dataclass(frozen=True)
class Inputs:
    measures: Matrix
    token_blocks: Numbers
    tokens: Numbers
    parents: Numbers
    ends: Numbers
    masses: Matrix
    """How much each block counts in an average."""

    @classmethod
    def of(cls, skeleton: Skeleton, headline: int | None) -> "Inputs":
        masses = np.sqrt(skeleton.own_sizes + 4, dtype=np.float32)[:, None]
        return cls(measures(skeleton, headline), *tokens(skeleton), skeleton.parents, skeleton.ends, masses)


def chances(weights: Weights, inputs: Inputs) -> Matrix:
    size, parents, ends, masses = len(inputs.ends), inputs.parents, inputs.ends, inputs.masses
    blocks = np.arange(size)
    state = relu(layer(np.hstack([inputs.measures, _embedded(weights, inputs)]), weights, "enter"))
    width = state.shape[1]
    before, after = np.maximum(blocks - NEAR, 0), np.minimum(ends + NEAR, size)
    exact = np.float32 if size < EXACT_UP_TO else np.float64
    mass, sums = np.zeros((size + 1, 1), exact), np.zeros((size + 1, width), exact)
    masses.cumsum(0, exact, mass[1:])
    inside, earlier, later = (
        1 / (mass[ends] - mass[:-1]),
        1 / (mass[:-1] - mass[before] + 1),
        1 / (mass[after] - mass[ends] + 1),
    )
    for number in range(ROUNDS):
        (state * masses).cumsum(0, exact, sums[1:])
        page = layer((sums[-1] / mass[-1]).astype(np.float32), weights, f"pages.{number}")
        inherited = _inherited(state, parents)
        next_state = np.empty_like(state)
        for first in range(0, size, BLOCKS_AT_ONCE):
            some = slice(first, min(first + BLOCKS_AT_ONCE, size))
            start, end = sums[some], sums.take(ends[some], 0)
            heard = [state[some], state.take(parents[some], 0), inherited[some], (end - start) * inside[some]]
            heard += [
                (start - sums.take(before[some], 0)) * earlier[some],
                (sums.take(after[some], 0) - end) * later[some],
            ]
            update = layer(np.concatenate(heard, 1, dtype=np.float32), weights, f"rounds.{number}")
            next_state[some] = relu(state[some] + update + page)
        state = next_state
    return chance(layer(state, weights, "leave")[:, 0])


def _inherited(state: Matrix, parents: Numbers) -> Matrix:
    """The most of each measure among a block and its 15 nearest ancestors."""
    for _ in range(4):
        state, parents = np.maximum(state, state.take(parents, 0)), parents.take(parents)
    return state


def _embedded(weights: Weights, inputs: Inputs) -> Matrix:
    vocabulary, vectors = weights["vocabulary"], weights["vectors"]
    places = vocabulary[:-1].searchsorted(inputs.tokens)
    known = vocabulary[places] == inputs.tokens
    blocks, width = inputs.token_blocks[known], vectors.shape[1]
    cells = (blocks[:, None] * width + np.arange(width)).ravel()
    sums = np.bincount(cells, vectors[places[known]].ravel(), len(inputs.ends) * width).reshape(-1, width)
    return np.tanh(sums, dtype=np.float32)
