"""What the 2011 paper's two matchers share: try every element of the same tag, and break ties by offset."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from clipwell.dom import Marks, Tree
from clipwell.page import Page, Selection
from clipwell.track.match import Match

Profile = TypeVar("Profile", bound=Hashable)

# The paper always answers with its best match. Below this similarity we call that a guess.
MIN_SIMILARITY = 0.3
# A dropped element may well be gone, and then nothing else must be dropped in its place.
MIN_SIMILARITY_TO_DROP = 0.7


class Score(NamedTuple):
    fit: float
    """What candidates are ranked by. It is highest for equal profiles."""
    similarity: float
    """From 0 to 1."""


class Measure(Protocol[Profile]):
    """One of the paper's ways to compare two elements."""

    def profiles(self, tree: Tree, nodes: list[int]) -> list[Profile]:
        """Return all that `compare` needs to know of each node."""

    def compare(self, old: Profile, new: Profile) -> Score: ...


class _Candidate(NamedTuple):
    priority: tuple[float, int, int]
    """The fit, and then how near it is to the old element: in the source, and in document order."""
    similarity: float
    node: int
    group: list[int]
    """The free nodes with its profile, of which it is one."""


class PaperMatcher(Generic[Profile]):
    """Matches each marked subtree to an element of its own, inside the match of the mark around it."""

    def __init__(self, selection: Selection, measure: Measure[Profile]) -> None:
        self._tree = selection.page.tree
        self._marks = selection.marks
        self._measure = measure
        nodes = sorted(self._marks.keep | self._marks.drop)
        self._profiles = dict(zip(nodes, measure.profiles(self._tree, nodes), strict=True))

    def find(self, page: Page) -> Match:
        free_nodes = self._group_nodes(page.tree)
        # The new node for each old one. What is inside no mark is looked for under the root.
        matches: dict[int | None, int] = {None: 0}
        kept_similarities = []
        for node, outer in self._marks.nested(self._tree):
            groups = free_nodes[self._tree.tags[node]]
            best = self._take_best(node, page.tree, matches.get(outer, 0), groups)
            is_kept = node in self._marks.keep
            if is_kept:
                kept_similarities.append(best.similarity if best else 0.0)
            if best and (is_kept or best.similarity >= MIN_SIMILARITY_TO_DROP):
                matches[node] = best.node

        keep = frozenset(matches[node] for node in self._marks.keep if node in matches)
        drop = frozenset(matches[node] for node in self._marks.drop if node in matches)
        missing = tuple(self._tree.path(node) for node in sorted(self._marks.keep - matches.keys()))
        if not keep:
            return Match("gone", None, 1.0, "no element has its tag", missing=missing)
        selection = Selection(page, Marks(keep, drop))
        confidence = min(kept_similarities)
        if confidence >= MIN_SIMILARITY:
            return Match("found", selection, confidence)
        return Match("unsure", selection, confidence, "even the best match is a poor one", (selection,), missing)

    def _group_nodes(self, tree: Tree) -> dict[str, dict[Profile, list[int]]]:
        """Group the nodes that have a marked element's tag by tag, and then by profile.

        Elements with equal profiles are compared once, which keeps a long column quick.
        """
        tags = {self._tree.tags[node] for node in self._profiles}
        nodes = [node for node, tag in enumerate(tree.tags) if tag in tags]
        groups: dict[str, dict[Profile, list[int]]] = defaultdict(lambda: defaultdict(list))
        for node, profile in zip(nodes, self._measure.profiles(tree, nodes), strict=True):
            groups[tree.tags[node]][profile].append(node)
        return groups

    def _take_best(
        self, old_node: int, tree: Tree, container: int, groups: dict[Profile, list[int]]
    ) -> _Candidate | None:
        """Return the best of the free elements in a container, and remove it from its group."""
        old_profile = self._profiles[old_node]
        # Nothing fits better than an equal profile, so the others are compared only if there is none.
        best = self._find_best(old_node, tree, container, [(old_profile, groups.get(old_profile, []))])
        if best is None:
            best = self._find_best(old_node, tree, container, groups.items())
        if best:
            del best.group[bisect_left(best.group, best.node)]
        return best

    def _find_best(
        self, old_node: int, tree: Tree, container: int, groups: Iterable[tuple[Profile, list[int]]]
    ) -> _Candidate | None:
        old_profile = self._profiles[old_node]
        old_offset = self._tree.offset(old_node)
        best = None
        for profile, group in groups:
            start = bisect_left(group, container)
            end = bisect_left(group, tree.ends[container])
            if start == end:
                continue
            fit, similarity = self._measure.compare(old_profile, profile)
            # Within a group, only the two nodes on either side of the old offset can be the nearest.
            middle = bisect_left(group, old_offset, start, end, key=tree.offset)
            for node in group[max(start, middle - 1) : min(end, middle + 1)]:
                priority = (fit, -abs(tree.offset(node) - old_offset), -abs(node - old_node))
                if best is None or priority > best.priority:
                    best = _Candidate(priority, similarity, node, group)
        return best
