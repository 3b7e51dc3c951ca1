"""The cold model: how likely each block is wanted, on a page of a site that nobody has clipped.

It is a small graph neural network over the skeleton. A block's features and tokens give it a *state*, which is a
vector. In each round, that is updated from the states of its parent, its ancestors, its descendants, the blocks before
and after it, and the whole page. training/cold.py fits the same network in PyTorch.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from clipwell.dom.arrays import Flags, Numbers
from clipwell.neural import Matrix, Weights, layer, load_model, relu, sigmoid
from clipwell.recommend.block_features import BlockFeatures, compute_features
from clipwell.recommend.block_tokens import compute_tokens
from clipwell.recommend.skeleton import BlockHashes, Skeleton

WEIGHTS_PATH = Path(__file__).with_name("cold.npz")
ROUNDS = 3
# How many blocks on each side of a subtree are its neighbours.
NEIGHBOURS = 8
# Each doubling reaches twice as far up, so four cover a block and its 15 nearest ancestors.
ANCESTOR_DOUBLINGS = 4
# Running sums over this many blocks or more need double precision.
MIN_BLOCKS_FOR_FLOAT64 = 10_000
# A block's context takes six times the memory of its state, so a large page is worked through in slices.
BLOCKS_PER_SLICE = 8192


@dataclass(frozen=True)
class ColdInputs:
    """All that the network reads of a page."""

    features: BlockFeatures
    tokens: BlockHashes
    parents: Numbers
    ends: Numbers
    masses: Matrix
    """A column that says how much each block counts in an average."""

    @classmethod
    def of(cls, skeleton: Skeleton, headline: int | None, is_repeated: Flags | None = None) -> "ColdInputs":
        return cls(
            features=compute_features(skeleton, headline, is_repeated),
            tokens=compute_tokens(skeleton),
            parents=skeleton.parents,
            ends=skeleton.ends,
            masses=np.sqrt(skeleton.own_sizes + 4, dtype=np.float32)[:, None],
        )


def predict(inputs: ColdInputs) -> Matrix:
    """Return the probability that each block is wanted. Weights that were fitted to other features are refused."""
    weights = load_model(WEIGHTS_PATH, inputs.features.names)
    features_and_tokens = np.hstack([inputs.features.matrix, _embed_tokens(weights, inputs)])
    states = relu(layer(features_and_tokens, weights, "enter"))  # axes: block, component
    averages = _RangeAverages(inputs, width=states.shape[1])
    for round_number in range(ROUNDS):
        states = _run_round(weights, round_number, states, inputs.parents, averages)
    return sigmoid(layer(states, weights, "leave")[:, 0])


class _RangeAverages:
    """Averages of the blocks' states over ranges of blocks, weighted by mass. Each is a difference of prefix sums."""

    def __init__(self, inputs: ColdInputs, width: int) -> None:
        block_count = len(inputs.ends)
        self._masses = inputs.masses
        self._dtype = np.float32 if block_count < MIN_BLOCKS_FOR_FLOAT64 else np.float64
        self._state_sums = np.zeros((block_count + 1, width), self._dtype)

        # A block has three ranges, which adjoin: the neighbours before it, its subtree, and the neighbours after that.
        self._before_starts = np.maximum(np.arange(block_count) - NEIGHBOURS, 0)
        self._subtree_ends = inputs.ends
        self._after_ends = np.minimum(inputs.ends + NEIGHBOURS, block_count)

        # Masses are the same in every round. There may be no neighbours, hence the 1 that is added to theirs.
        mass_sums = np.zeros((block_count + 1, 1), self._dtype)
        inputs.masses.cumsum(0, self._dtype, mass_sums[1:])
        mass_at_start = mass_sums[:-1]
        mass_at_end = mass_sums[self._subtree_ends]
        self._page_mass = mass_sums[-1]
        self._subtree_scales = 1 / (mass_at_end - mass_at_start)
        self._before_scales = 1 / (mass_at_start - mass_sums[self._before_starts] + 1)
        self._after_scales = 1 / (mass_sums[self._after_ends] - mass_at_end + 1)

    def set_states(self, states: Matrix) -> None:
        (states * self._masses).cumsum(0, self._dtype, self._state_sums[1:])

    def over_page(self) -> Matrix:
        return np.asarray(self._state_sums[-1] / self._page_mass, np.float32)

    def around(self, blocks: slice) -> list[Matrix]:
        """For each of some blocks, return the averages over its subtree, the neighbours before it and those after it."""
        sums = self._state_sums
        at_start = sums[blocks]
        at_end = sums.take(self._subtree_ends[blocks], 0)
        return [
            (at_end - at_start) * self._subtree_scales[blocks],
            (at_start - sums.take(self._before_starts[blocks], 0)) * self._before_scales[blocks],
            (sums.take(self._after_ends[blocks], 0) - at_end) * self._after_scales[blocks],
        ]


def _run_round(
    weights: Weights, round_number: int, states: Matrix, parents: Numbers, averages: _RangeAverages
) -> Matrix:
    """Return the blocks' next states."""
    averages.set_states(states)
    page_update = layer(averages.over_page(), weights, f"pages.{round_number}")
    ancestor_maxima = _max_over_ancestors(states, parents)
    next_states = np.empty_like(states)
    for start in range(0, len(states), BLOCKS_PER_SLICE):
        blocks = slice(start, min(start + BLOCKS_PER_SLICE, len(states)))
        context = [states[blocks], states.take(parents[blocks], 0), ancestor_maxima[blocks], *averages.around(blocks)]
        update = layer(np.concatenate(context, 1, dtype=np.float32), weights, f"rounds.{round_number}")
        np.add(states[blocks], update, out=next_states[blocks])
    next_states += page_update
    return relu(next_states)


def _max_over_ancestors(states: Matrix, parents: Numbers) -> Matrix:
    """For each block, return the maximum of each component among its own state and its nearest ancestors'."""
    maxima = states
    ancestors = parents
    for _ in range(ANCESTOR_DOUBLINGS):
        maxima = np.maximum(maxima, maxima.take(ancestors, 0))
        ancestors = ancestors.take(ancestors)
    return maxima


def _embed_tokens(weights: Weights, inputs: ColdInputs) -> Matrix:
    """For each block, return the squashed sum of its tokens' vectors. Tokens outside the vocabulary are ignored."""
    vocabulary = weights["vocabulary"]  # sorted hashes
    vectors = weights["vectors"]  # axes: token, component
    indices = vocabulary[:-1].searchsorted(inputs.tokens.hashes)  # without the last hash, no index is past the end
    is_known = vocabulary[indices] == inputs.tokens.hashes

    blocks = inputs.tokens.blocks[is_known]
    components = vectors.take(indices[is_known], 0).T  # axes: component, token
    sums = [np.bincount(blocks, component, len(inputs.ends)) for component in components]
    return np.tanh(np.array(sums, np.float32).T)
