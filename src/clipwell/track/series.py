"""A whole column or list: *all like it*, however many there are now."""

from operator import eq

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers
from clipwell.track.comparison import Comparison
from clipwell.track.finding import Finding
from clipwell.track.index import Index
from clipwell.track.labels import Labels
from clipwell.track.parts import GUESSES, Single, like_in_chain
from clipwell.track.records import record_names, roles

TINY = 1e-9
# How much each likeness counts, in log odds. A label that is still there outweighs all the others together.
WEIGHTS = {"label": 16, "shape": 5, "size": 4, "names": 3, "share": 3, "place": 2, "tag": 2, "repeats": 2}
# Below this likeness of shapes, and with no label to go by, even the best column is another one.
UNLIKE = 0.1
# A label has surely gone, and was not just reworded with the rest, if two others or more are all still there.
LOST = 0.6
# Whoever picks this share of a column means all of it, less the exceptions, and not just today's rows.
NEARLY_ALL = 0.95
# Members are looked for up to this many places on, to tell whether they have moved along.
FARTHEST_SHIFT = 12


class Series:
    """The container is found as any element is. Then each role in it is compared with the old members.

    `members` are all of the role, and `picked` are those that were marked.
    """

    def __init__(self, index: Index, picked: list[int], members: list[int], container: int) -> None:
        self.nodes, self._members = picked, np.array(members)
        self.container = container
        self._container = Single(index, container)
        self._labels = Labels(index, picked[-1]).shared_with(Labels(index, picked[0]))
        self._share = index.outline.characters[members].sum() / (index.outline.characters[container] + TINY)
        self.is_open = len(picked) >= NEARLY_ALL * len(members)
        """Whether new members are wanted too."""
        left_out = sorted(set(members).difference(index.heads[picked].tolist()))
        named = left_out if self.is_open else picked
        self._named = dict(zip(record_names(index, named, container), named, strict=True))
        """The exceptions or, if it is not open, the picked ones."""

    def find(self, pages: Comparison, within: Flags) -> Finding:
        new = pages.new
        around = within.copy()  # the container may be the very part that this one is inside
        around[new.outline.parents[within].clip(0)] = True
        heads, chances, gone = self._container.rank(pages, around)
        if not len(heads):
            return Finding([], 0.0, 1.0)
        # Guesses that differ only in how much around the records they take in agree about the records.
        best = int(heads[0])
        agreeing = [new.tree.holds(head, best) or new.tree.holds(best, head) for head in heads.tolist()]
        verdict = self._labels.follow(new)
        if verdict.lost >= LOST:
            return Finding([], 0.0, max(gone, 0.5 + verdict.lost / 2))
        nodes, groups = roles(new, best)
        if not len(nodes):
            return Finding([], 0.0, gone)
        likeness = self._likeness(pages, nodes, groups, best, verdict.scopes)
        scores = np.sum([WEIGHTS[name] * values for name, values in likeness.items()], 0)
        order = np.argsort(-scores, kind="stable")[:GUESSES]
        guesses = [
            [like_in_chain(pages, self.nodes[0], node) for node in nodes[groups == group].tolist()] for group in order
        ]
        chance = chances[agreeing].sum() / np.exp(scores - scores.max()).sum()
        if likeness["shape"][order[0]] < UNLIKE and not likeness["label"][order[0]]:
            chance /= 3
        guesses[0], lacking = self._choose(pages, guesses[0], best)
        return Finding(guesses, float(chance), gone, lacking)

    def _choose(self, pages: Comparison, members: list[int], container: int) -> tuple[list[int], tuple[int, ...]]:
        """Return those of the new members that are wanted, and the picked nodes that have no counterpart."""
        names = record_names(pages.new, members, container) if self._named else [""] * len(members)
        chosen = [node for node, name in zip(members, names, strict=True) if (name in self._named) != self.is_open]
        return chosen, () if self.is_open else tuple(self._named[name] for name in self._named.keys() - names)

    def _likeness(
        self, pages: Comparison, nodes: Numbers, groups: Numbers, container: int, scopes: list[Flags]
    ) -> dict[str, Floats]:
        """For each group of nodes, how like the old members it is in each way, from 0 to 1."""
        old, new, members = pages.old, pages.new, self._members
        sizes, heads = np.bincount(groups), old.heads[members]

        def mean(values: Floats | Flags) -> Floats:
            return np.bincount(groups, values) / sizes

        is_member = np.zeros(old.outline.size, bool)
        is_member[heads] = True
        shapes = old.shapes.weighted_bag(old.outline.above(is_member)[old.outline.owners])
        shapes = pages.shapes(np.sqrt(shapes / (shapes.max(initial=0) + TINY)))
        names = pages.names(old.names.weighted_bag(is_member[old.heads] / len(members)).clip(0, 1) * old.names.rarity)
        named = mean(new.over_chain(new.names.total(names))[nodes])
        size, new_size = old.traits[:4, heads].mean(1), np.array([mean(trait[nodes]) for trait in new.traits[:4]])
        share = np.bincount(groups, new.outline.characters[nodes]) / (new.outline.characters[container] + TINY)
        labelled = [mean(new.over_chain(scope)[nodes] > 0) > 0 for scope in scopes]
        return {
            "label": np.all(labelled, 0) * 1.0 if labelled else np.zeros(len(sizes)),
            "shape": mean(new.over_runs(new.shapes.total(shapes))[nodes] / np.maximum(new.run_counts[nodes], 1)),
            "size": np.exp(-2 * abs(new_size - size[:, None]).sum(0)),
            "names": named / (named.max() + TINY),
            "share": np.minimum(share, self._share) / (np.maximum(share, self._share) + TINY),
            "place": mean(np.isin(new.places[nodes], old.places[heads])),
            "tag": mean(new.over_chain(new.outline.is_a({old.tree.tags[members[0]]}))[nodes] > 0),
            "repeats": np.log(sizes + 1) / np.log(sizes.max() + 1),
        }


class NamelessSeries(Series):
    """Many picks among members that nothing names. They are found by their places, unless the members have moved."""

    def _choose(self, pages: Comparison, members: list[int], container: int) -> tuple[list[int], tuple[int, ...]]:
        is_picked = np.isin(self._members, pages.old.heads[self.nodes])
        places = np.flatnonzero(is_picked != self.is_open).tolist()  # of the picks or, if it is open, the exceptions
        wanted = set(places)
        chosen = [node for place, node in enumerate(members) if (place in wanted) != self.is_open]
        has_all = max(places, default=0) < len(members)
        return chosen, () if has_all and self._are_in_place(pages, members) else tuple(self.nodes)

    def _are_in_place(self, pages: Comparison, members: list[int]) -> bool:
        old = [pages.old.outline.text(node) for node in self._members.tolist()]
        new = [pages.new.outline.text(node) for node in members]
        unchanged = sum(map(eq, old, new))
        shifts = range(1, FARTHEST_SHIFT + 1)
        shifted = max(sum(map(eq, one[shift:], other)) for one, other in ((old, new), (new, old)) for shift in shifts)
        if shifted > unchanged and 2 * shifted > len(old):
            return False
        # With more or fewer members, only their words can show that none was put in or taken out before the last pick.
        return len(new) == len(old) or unchanged == min(len(old), len(new))
