"""The default matcher: each part of a selection is ranked for, and the findings make one honest answer."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags
from clipwell.dom.tokens import stable_tokens
from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.track.comparison import Comparison
from clipwell.track.context import Context
from clipwell.track.drops import DropMeaning
from clipwell.track.finding import BY_RULE, FOUND, GONE, Finding
from clipwell.track.index import Index
from clipwell.track.intent import Follow
from clipwell.track.lists import ListMeaning
from clipwell.track.match import Match
from clipwell.track.meaning import ElementMeaning
from clipwell.track.parts import Part, Single
from clipwell.track.records import data_siblings, told_apart
from clipwell.track.series import NamelessSeries, Series

# More chosen records than this are found together and by their names, since each search reads the whole page.
ONE_BY_ONE = 12
# Where nothing names the records, their neighbours are the best evidence, so more are found one by one.
NAMELESS_ONE_BY_ONE = 40
MAX_SINGLES = 500


@dataclass(frozen=True)
class Step:
    """A part, and those that are marked the other way inside it."""

    part: Part
    kept: bool
    inner: list["Step"]
    selector: tuple[str, tuple[str, ...]] | None
    """For a dropped part that is all there was of its tag and classes: those, since all like it are to be dropped."""
    meaning: ElementMeaning | ListMeaning | DropMeaning | None
    """The rules that review what the ranker finds."""


@dataclass
class Tally:
    keep: set[int] = field(default_factory=set)
    drop: set[int] = field(default_factory=set)
    missing: list[int] = field(default_factory=list)
    kept: list[Finding] = field(default_factory=list)
    doubt: float = 0.0
    """The chance that something dropped is still there, but was not found."""


class RankedMatcher:
    def __init__(self, selection: Selection, follow: Follow) -> None:
        self._selection = selection
        self._follow = follow
        self._index = selection.page.derived(Index)
        self._inside: dict[int | None, list[int]] = defaultdict(list)
        for node, outer in selection.marks.essential(selection.page.tree).nested(selection.page.tree):
            self._inside[outer].append(node)
        self._single_count = 0
        self._steps = self._plan(self._inside[None], [0], kept=True)

    def find(self, blank: Selection) -> Match:
        """Search the page of an empty selection, which brings the stylesheets."""
        context = Context(Comparison(self._index, blank.page.derived(Index)), self._selection, blank)
        tally = Tally()
        self._search(self._steps, context, np.ones(len(blank.page.tree), bool), tally)
        return self._answer(blank, tally)

    def _answer(self, blank: Selection, tally: Tally) -> Match:
        missing = tuple(self._index.tree.path(node) for node in sorted(tally.missing))
        if blocked := next((finding for finding in tally.kept if finding.is_blocked), None):
            return Match("blocked", None, BY_RULE, blocked.reason, missing=missing)
        weakest = min(tally.kept, key=lambda finding: finding.chance)
        if (gone := min(finding.gone for finding in tally.kept)) >= GONE:
            return Match("gone", None, gone, weakest.reason or "nothing on the page is like it", missing=missing)

        confidence = min(weakest.chance, 1 - tally.doubt)
        drop = frozenset(tally.drop)
        best = blank.with_marks(Marks(frozenset(tally.keep - drop), drop))
        if confidence >= FOUND and not missing:
            return Match("found", best, confidence, is_substitute=any(each.is_substitute for each in tally.kept))

        others = [tally.keep.difference(weakest.guesses[0]).union(guess) for guess in weakest.guesses[1:]]
        candidates = [best, *(blank.with_marks(Marks(frozenset(keep - drop), drop)) for keep in others)]
        candidates = [each for each in candidates if each.marks.keep]
        reason = (
            "a part of it is missing" if missing and tally.keep else weakest.reason or "no candidate is likely enough"
        )
        return Match("unsure", next(iter(candidates), None), min(confidence, FOUND), reason, tuple(candidates), missing)

    def _search(self, steps: list[Step], context: Context, within: Flags, tally: Tally) -> None:
        new = context.pages.new
        for step in steps:
            alike = _selected_by(new, step.selector, within) if step.selector else []
            finding = Finding([alike], 1.0, 0.0) if alike else step.part.find(context.pages, within)
            if step.meaning and not alike:
                finding = step.meaning.review(finding, context)
            nodes = finding.guesses[0] if finding.guesses and finding.gone < GONE else []
            if step.kept:
                tally.kept.append(finding)
                # Two parts cannot have become one element.
                is_there = finding.is_substitute or (nodes and tally.keep.isdisjoint(nodes))
                tally.missing += finding.lacking if is_there else step.part.nodes
                tally.keep.update(nodes)
                tally.drop.update(finding.drop)
            elif finding.chance >= FOUND:
                tally.drop.update(nodes)
            else:
                tally.doubt = max(tally.doubt, 1 - finding.gone)
                nodes = []
            if step.inner and (nodes or not step.kept):
                inside = new.outline.within(nodes) & ~np.isin(new.heads, new.heads[nodes])
                self._search(step.inner, context, inside if nodes else within, tally)

    def _plan(self, nodes: list[int], outer: list[int], *, kept: bool) -> list[Step]:
        """The steps for the nodes that are marked one way inside the `outer` ones."""
        groups, steps = defaultdict(list), []
        for node in nodes:
            kind = self._index.tag_paths[self._index.heads[node]] if kept else _selector(self._index, node)
            groups[kind].append(node)
        for group in groups.values():
            selector = None if kept else self._only_selector(group, outer)
            for part in self._parts(group[:1] if selector and len(group) > ONE_BY_ONE else group):
                marked = group if selector and len(group) > ONE_BY_ONE else part.nodes
                inner = [each for node in marked for each in self._inside[node]]
                inner_steps = self._plan(inner, marked, kept=not kept) if inner else []
                steps.append(Step(part, kept, inner_steps, selector, self._meaning(part, kept=kept)))
        return steps

    def _meaning(self, part: Part, *, kept: bool) -> ElementMeaning | ListMeaning | DropMeaning | None:
        picked, index = self._selection, self._index
        if not kept:
            return DropMeaning(picked, index, part.nodes)
        if isinstance(part, Series):
            return ListMeaning(picked, index, part.nodes, part.container) if part.is_open else None
        return ElementMeaning(picked, index, part.nodes[0], self._follow)

    def _parts(self, nodes: list[int]) -> Iterator[Part]:
        index = self._index
        container = index.tree.common_ancestor(nodes[0], nodes[-1])
        for ours, siblings in data_siblings(index, nodes, container) if len(nodes) > 1 else [(nodes, [])]:
            is_all = len(ours) >= len(siblings) > 1
            if is_all or (len(ours) > ONE_BY_ONE and told_apart(index, ours, siblings, container)):
                yield Series(index, ours, siblings, container)
            elif len(ours) > NAMELESS_ONE_BY_ONE:
                yield NamelessSeries(index, ours, siblings, container)
            else:
                self._single_count += len(ours)
                if self._single_count > MAX_SINGLES:
                    raise InputError(f"up to {MAX_SINGLES} separate parts can be tracked, besides lists and columns")
                yield from (Single(index, node) for node in ours)

    def _only_selector(self, nodes: list[int], outer: list[int]) -> tuple[str, tuple[str, ...]] | None:
        selector, inside = _selector(self._index, nodes[0]), self._index.outline.within(outer)
        inside[outer] = False
        return selector if selector[1] and _selected_by(self._index, selector, inside) == nodes else None


def _selector(index: Index, node: int) -> tuple[str, tuple[str, ...]]:
    return index.tree.tags[node], stable_tokens(index.tree.attribute("class")[node])


def _selected_by(index: Index, selector: tuple[str, tuple[str, ...]], within: Flags) -> list[int]:
    nodes = np.flatnonzero(within & index.outline.is_a({selector[0]})).tolist()
    return [node for node in nodes if _selector(index, node) == selector]
