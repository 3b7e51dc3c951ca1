"""The parts of a selection that are looked for one by one."""

from typing import Protocol

import numpy as np

from clipwell.dom.arrays import Flags, Numbers
from clipwell.neural import Matrix, load_weights
from clipwell.track.comparison import Comparison
from clipwell.track.features import Target
from clipwell.track.finding import Finding
from clipwell.track.index import Index
from clipwell.track.ranker import WEIGHTS, rank

GUESSES = 3
# A guess less likely than this is not worth a person's look.
PLAUSIBLE = 0.02


class Part(Protocol):
    nodes: list[int]

    def find(self, pages: Comparison, within: Flags) -> Finding: ...


class Single:
    """One element."""

    def __init__(self, index: Index, node: int) -> None:
        self.nodes, self._target = [node], Target(index, node)

    def find(self, pages: Comparison, within: Flags) -> Finding:
        heads, chances, gone = self.rank(pages, within)
        plausible = heads[chances >= min(PLAUSIBLE, chances.max(initial=0))][:GUESSES]
        guesses = [[like_in_chain(pages, self.nodes[0], head)] for head in plausible.tolist()]
        return Finding(guesses, float(chances.max(initial=0)), gone)

    def rank(self, pages: Comparison, within: Flags) -> tuple[Numbers, Matrix, float]:
        nodes = np.flatnonzero(pages.new.over_chain(within * 1.0))
        if not len(nodes):
            return nodes, np.zeros(0, np.float32), 1.0
        verdict = self._target.labels.follow(pages.new)
        heads, chances, gone = rank(load_weights(WEIGHTS), *self._target.evidence(pages, verdict), nodes)
        # A label that has vanished from among its twins settles what the ranker only suspects.
        return heads, chances, max(gone, verdict.lost) if gone > 0.5 else gone


def like_in_chain(pages: Comparison, old_node: int, head: int) -> int:
    """The element of a new chain with the old node's tag, or else at its distance from the chain's inner end."""
    old, new = pages.old, pages.new
    before, chain = (
        (np.flatnonzero(index.heads[top : index.tree.ends[top]] == top) + top).tolist()
        for index, top in ((old, old.heads[old_node]), (new, head))
    )
    inside = len(before) - before.index(old_node)
    return int(
        min(
            chain,
            key=lambda node: (
                new.tree.tags[node] != old.tree.tags[old_node],
                abs(len(chain) - chain.index(node) - inside),
            ),
        )
    )
