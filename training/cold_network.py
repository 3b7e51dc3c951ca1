"""The network of `clipwell.recommend.cold.predict` in PyTorch, with dropout. training/cold.py fits it."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import nn

from clipwell.recommend import cold

STATE_WIDTH = 32
TOKEN_WIDTH = 16
# A block's own state, its parent's, its ancestors', its subtree's, and its neighbours' before and after.
CONTEXT_PARTS = 6
DROPOUT = 0.2
TOKEN_DROPOUT = 0.4


@dataclass
class Batch:
    """The inputs of several pages laid end to end, with their blocks numbered consecutively."""

    features: torch.Tensor
    masses: torch.Tensor
    parents: torch.Tensor
    ends: torch.Tensor
    token_blocks: torch.Tensor
    token_indices: torch.Tensor
    """For each token that is in the vocabulary, its index there."""
    page_of: torch.Tensor
    """For each block, its page."""
    page_bounds: torch.Tensor
    """Each page's first block, and then the number of all blocks."""

    @classmethod
    def of(cls, pages: list[cold.ColdInputs], vocabulary):
        block_counts = [len(page.ends) for page in pages]
        page_bounds = np.cumsum([0, *block_counts])

        def join(arrays, dtype):
            return torch.from_numpy(np.concatenate(arrays)).to(dtype)

        def join_block_numbers(arrays):
            return join([array + offset for array, offset in zip(arrays, page_bounds[:-1], strict=True)], torch.long)

        tokens = join([page.tokens.hashes for page in pages], torch.long)
        token_indices = torch.searchsorted(vocabulary[:-1], tokens)
        is_known = vocabulary[token_indices] == tokens
        return cls(
            features=join([page.features.matrix for page in pages], torch.float),
            masses=join([page.masses for page in pages], torch.float),
            parents=join_block_numbers([page.parents for page in pages]),
            ends=join_block_numbers([page.ends for page in pages]),
            token_blocks=join_block_numbers([page.tokens.blocks for page in pages])[is_known],
            token_indices=token_indices[is_known],
            page_of=torch.arange(len(pages)).repeat_interleave(torch.tensor(block_counts)),
            page_bounds=torch.tensor(page_bounds),
        )


class ColdNetwork(nn.Module):
    """Its attributes' names are those of the arrays in cold.npz."""

    def __init__(self, feature_count, vocabulary_size):
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(vocabulary_size, TOKEN_WIDTH) * 0.05)
        self.enter = nn.Linear(feature_count + TOKEN_WIDTH, STATE_WIDTH)
        self.rounds = nn.ModuleList(nn.Linear(CONTEXT_PARTS * STATE_WIDTH, STATE_WIDTH) for _ in range(cold.ROUNDS))
        self.pages = nn.ModuleList(nn.Linear(STATE_WIDTH, STATE_WIDTH) for _ in range(cold.ROUNDS))
        self.leave = nn.Linear(STATE_WIDTH, 1)

    def forward(self, batch):
        """Return the log-odds that each block is wanted."""
        embeddings = self._embed_tokens(batch)
        states = self.enter(torch.cat([drop_out_by_page(batch.features, batch), embeddings], 1)).relu()
        mass_sums = torch.cat([torch.zeros(1, 1), batch.masses.cumsum(0)])
        for context_layer, page_layer in zip(self.rounds, self.pages, strict=True):
            states = drop_out_by_page(states, batch)
            # Prefix sums along the blocks, which are quickest to take along contiguous memory.
            weighted_states = (states * batch.masses).T.contiguous()
            state_sums = torch.cat([torch.zeros(1, STATE_WIDTH), weighted_states.cumsum(1).T])
            context = gather_context(batch, states, state_sums, mass_sums)
            page_sums = take_rows(state_sums, batch.page_bounds).diff(dim=0)
            page_updates = page_layer(page_sums / mass_sums[batch.page_bounds].diff(dim=0))
            states = (states + context_layer(context) + take_rows(page_updates, batch.page_of)).relu()
        return self.leave(states)[:, 0]

    def export_weights(self):
        """Return the parameters as arrays. Matrices are transposed, since `clipwell.neural` multiplies from the right."""
        tensors = {name: tensor.T if name.endswith("weight") else tensor for name, tensor in self.state_dict().items()}
        return {name: tensor.contiguous().numpy() for name, tensor in tensors.items()}

    def _embed_tokens(self, batch):
        # A site never seen has other names, so each step forgets some tokens altogether.
        is_kept = torch.rand(len(self.vectors), 1) > TOKEN_DROPOUT
        vectors = self.vectors * is_kept / (1 - TOKEN_DROPOUT)
        sums = torch.zeros(len(batch.ends), TOKEN_WIDTH)
        return sums.index_add(0, batch.token_blocks, take_rows(vectors, batch.token_indices)).tanh()


def gather_context(batch, states, state_sums, mass_sums):
    """Return a row for each block, with the `CONTEXT_PARTS` side by side."""
    before_starts = torch.maximum(torch.arange(len(batch.ends)) - cold.NEIGHBOURS, batch.page_bounds[batch.page_of])
    after_ends = torch.minimum(batch.ends + cold.NEIGHBOURS, batch.page_bounds[batch.page_of + 1])
    sums_at_start = state_sums[:-1]
    sums_at_end = take_rows(state_sums, batch.ends)
    mass_at_start = mass_sums[:-1]
    mass_at_end = mass_sums[batch.ends]

    ancestor_maxima = max_over_ancestors(states, batch.parents)
    parent_states = take_rows(states, batch.parents)
    subtree_means = (sums_at_end - sums_at_start) / (mass_at_end - mass_at_start)
    before_means = (sums_at_start - take_rows(state_sums, before_starts)) / (
        mass_at_start - mass_sums[before_starts] + 1
    )
    after_means = (take_rows(state_sums, after_ends) - sums_at_end) / (mass_sums[after_ends] - mass_at_end + 1)
    return torch.cat([states, parent_states, ancestor_maxima, subtree_means, before_means, after_means], 1)


def max_over_ancestors(states, parents):
    maxima = states
    ancestors = parents
    for _ in range(cold.ANCESTOR_DOUBLINGS):
        maxima = maxima + (take_rows(maxima, ancestors) - maxima).relu()  # the greater of the two
        ancestors = ancestors[ancestors]
    return maxima


def drop_out_by_page(block_values, batch):
    """Set some columns to 0, the same ones for all the blocks of a page, and scale up the others to make up for it."""
    is_kept = torch.rand(len(batch.page_bounds), block_values.shape[1]) > DROPOUT
    return block_values * take_rows(is_kept / (1 - DROPOUT), batch.page_of)


def take_rows(matrix, indices):
    return matrix.index_select(0, indices)
