"""The parts of a selection, which are looked for one by one. The other kind of part is in `series`."""

from typing import Protocol

import numpy as np

from clipwell.dom.arrays import Flags
from clipwell.track.comparison import PageComparison
from clipwell.track.features import Target, compute_features
from clipwell.track.finding import Finding
from clipwell.track.labels import Labels
from clipwell.track.page_index import PageIndex
from clipwell.track.ranker import Ranking, load_ranker, rank

MAX_GUESSES = 3
# A guess less likely than this is not worth a person's look.
MIN_GUESS_CHANCE = 0.02


class Part(Protocol):
    nodes: list[int]
    """The marked nodes of the old page."""

    def find(self, pages: PageComparison, within: Flags) -> Finding:
        """Look for the part among the new page's nodes that `within` flags."""


class SingleElement:
    """A part that is one element, and is found by the ranker."""

    def __init__(self, index: PageIndex, node: int) -> None:
        self.nodes = [node]
        self._target = Target(index, node)
        self._labels = Labels(index, node)

    def find(self, pages: PageComparison, within: Flags) -> Finding:
        ranking = self.rank(pages, within)
        best_chance = ranking.chances.max(initial=0)
        is_plausible = ranking.chances >= min(MIN_GUESS_CHANCE, best_chance)
        heads = ranking.nodes[is_plausible][:MAX_GUESSES].tolist()
        guesses = [[choose_in_chain(pages, self._target.node, head)] for head in heads]
        return Finding(guesses, float(best_chance), ranking.gone_chance)

    def rank(self, pages: PageComparison, within: Flags) -> Ranking:
        """Rank the heads of the new page's chains that have a node in `within`."""
        heads = np.flatnonzero(pages.new.sum_over_chain(within * 1.0))
        if not len(heads):
            return Ranking(heads, np.zeros(0, np.float32), gone_chance=1.0)
        labels = self._labels.follow(pages.new)
        features = compute_features(self._target, pages, labels)
        ranking = rank(load_ranker(features.names), features.of_nodes, features.of_page, heads)
        if ranking.gone_chance > 0.5:
            # A label that has vanished from among its twins settles what the ranker only suspects.
            return ranking._replace(gone_chance=max(ranking.gone_chance, labels.lost_chance))
        return ranking


def choose_in_chain(pages: PageComparison, old_node: int, new_head: int) -> int:
    """Return the element of a new chain that corresponds to an old node.

    One with the same tag is preferred, and then the one at the nearest distance from the chain's inner end.
    """
    old, new = pages.old, pages.new
    old_chain = _chain_of(old, old.heads[old_node])
    new_chain = _chain_of(new, new_head)
    old_distance = len(old_chain) - old_chain.index(old_node)

    def mismatch(node: int) -> tuple[bool, int]:
        distance = len(new_chain) - new_chain.index(node)
        return new.tree.tags[node] != old.tree.tags[old_node], abs(distance - old_distance)

    return min(new_chain, key=mismatch)


def _chain_of(index: PageIndex, head: int) -> list[int]:
    """Return the nodes of a chain, from its head inwards."""
    offsets = np.flatnonzero(index.heads[head : index.tree.ends[head]] == head)
    nodes: list[int] = (offsets + head).tolist()
    return nodes
