"""What the 2011 paper's two matchers share: try every element of the same tag, and break ties by offset."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable
from typing import Generic, Protocol, TypeVar

from clipwell.dom import Marks, Tree
from clipwell.page import Page, Selection
from clipwell.track.match import Match

Profile = TypeVar("Profile", bound=Hashable)

# The paper always answers with its best match. Below this likeness we call that a guess.
SURE = 0.3
# A dropped element may well be gone, and then nothing else must be dropped in its place.
SURE_TO_DROP = 0.7


class Measure(Protocol[Profile]):
    def profiles(self, tree: Tree, nodes: list[int]) -> list[Profile]:
        """All that `compare` needs to know of each node."""

    def compare(self, old: Profile, new: Profile) -> tuple[float, float]:
        """The fit, which is highest for equal profiles, and a likeness from 0 to 1."""


class PaperMatcher(Generic[Profile]):
    """Matches each marked subtree to an element of its own, inside the match of the mark around it."""

    def __init__(self, selection: Selection, measure: Measure[Profile]) -> None:
        self._tree, self._marks, self._measure = selection.page.tree, selection.marks, measure
        nodes = sorted(self._marks.keep | self._marks.drop)
        self._profiles = dict(zip(nodes, measure.profiles(self._tree, nodes), strict=True))

    def find(self, page: Page) -> Match:
        tags = {self._tree.tags[node] for node in self._profiles}
        nodes = [node for node, tag in enumerate(page.tree.tags) if tag in tags]
        # Elements with equal profiles are compared once, which keeps a long column quick.
        alike: dict[str, dict[Profile, list[int]]] = defaultdict(lambda: defaultdict(list))
        for node, profile in zip(nodes, self._measure.profiles(page.tree, nodes), strict=True):
            alike[page.tree.tags[node]][profile].append(node)

        found: dict[int | None, int] = {None: 0}
        likenesses = []
        for node, outer in self._marks.nested(self._tree):
            match, likeness = self._best(node, page.tree, found.get(outer, 0), alike[self._tree.tags[node]])
            if node in self._marks.keep:
                likenesses.append(likeness)
            if match is not None and (node in self._marks.keep or likeness >= SURE_TO_DROP):
                found[node] = match
        keep, drop = (frozenset(found[n] for n in some if n in found) for some in (self._marks.keep, self._marks.drop))
        missing = tuple(self._tree.path(node) for node in sorted(self._marks.keep - found.keys()))
        if not keep:
            return Match("gone", None, 1.0, "no element has its tag", missing=missing)
        selection, likeness = Selection(page, Marks(keep, drop)), min(likenesses)
        if likeness >= SURE:
            return Match("found", selection, likeness)
        return Match("unsure", selection, likeness, "even the best match is a poor one", (selection,), missing)

    def _best(self, node: int, tree: Tree, within: int, free: dict[Profile, list[int]]) -> tuple[int | None, float]:
        """Take the best of the free elements inside `within`."""
        old, offset = self._profiles[node], self._tree.offset(node)

        def best_of(profiles: list[Profile]) -> tuple[tuple[float, int, int], float, list[int], int] | None:
            options = []
            for profile in profiles:
                group = free[profile]
                start, end = bisect_left(group, within), bisect_left(group, tree.ends[within])
                if start < end:
                    fit, likeness = self._measure.compare(old, profile)
                    middle = bisect_left(group, offset, start, end, key=tree.offset)
                    for place in range(max(start, middle - 1), min(end, middle + 1)):
                        rank = (fit, -abs(tree.offset(group[place]) - offset), -abs(group[place] - node))
                        options.append((rank, likeness, group, place))
            return max(options, key=lambda option: option[0], default=None)

        best = best_of([old] if old in free else []) or best_of(list(free))
        if best is None:
            return None, 0.0
        _, likeness, group, place = best
        return group.pop(place), likeness
