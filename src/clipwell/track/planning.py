"""Splitting a selection into the parts that are looked for, each with the rules that review what is found."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Flags
from clipwell.dom.tokens import stable_tokens
from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.track.document_lines import ContainerMeaning, LineMeaning
from clipwell.track.drops import DropMeaning
from clipwell.track.intent import Follow
from clipwell.track.lists import ListMeaning
from clipwell.track.meaning import ElementMeaning
from clipwell.track.page_index import PageIndex
from clipwell.track.parts import Part, SingleElement
from clipwell.track.records import RoleGroup, group_by_role, has_distinct_names
from clipwell.track.series import NamelessSeries, Series

# More chosen records than this are found together and by their names, since each search reads the whole page.
MAX_ONE_BY_ONE = 12
# Where nothing names the records, their neighbours are the best evidence, so more are found one by one.
MAX_NAMELESS_ONE_BY_ONE = 40
MAX_SINGLE_ELEMENTS = 500
TOO_MANY_PARTS = f"up to {MAX_SINGLE_ELEMENTS} separate parts can be tracked, besides lists and columns"

Meaning = ElementMeaning | ListMeaning | DropMeaning | LineMeaning | ContainerMeaning


class Selector(NamedTuple):
    """A tag with just these stable classes."""

    tag: str
    classes: tuple[str, ...]

    @classmethod
    def of(cls, index: PageIndex, node: int) -> "Selector":
        return cls(index.tree.tags[node], stable_tokens(index.tree.attribute("class")[node]))

    def select(self, index: PageIndex, within: Flags) -> list[int]:
        classes = index.tree.attribute("class")
        nodes = np.flatnonzero(within & index.outline.is_a({self.tag})).tolist()
        return [node for node in nodes if stable_tokens(classes[node]) == self.classes]


@dataclass(frozen=True)
class Step:
    """The search for one part."""

    part: Part
    is_kept: bool
    inner_steps: list["Step"]
    """The steps for what is marked the other way inside the part."""
    selector: Selector | None
    """For a dropped part that is all there was of its tag and classes: those, since all like it are to be dropped."""
    meaning: Meaning | None
    """The rules that review what the ranker finds."""


def plan_search(selection: Selection, index: PageIndex, follow: Follow) -> list[Step]:
    """Return the steps for a selection's outermost parts. Raise `InputError` if it has too many separate ones."""
    return _Planner(selection, index, follow).plan()


class _Planner:
    def __init__(self, selection: Selection, index: PageIndex, follow: Follow) -> None:
        self._selection = selection
        self._index = index
        self._follow = follow
        self._single_count = 0
        self._marks_inside: dict[int | None, list[int]] = defaultdict(list)
        """The marked nodes directly inside each marked node. The outermost are under None."""
        for node, outer in selection.marks.essential(index.tree).nested(index.tree):
            self._marks_inside[outer].append(node)

    def plan(self) -> list[Step]:
        return self._plan_level(self._marks_inside[None], outer_nodes=[0], is_kept=True)

    def _plan_level(self, nodes: list[int], outer_nodes: list[int], *, is_kept: bool) -> list[Step]:
        """Return the steps for the nodes that are marked one way inside the outer ones."""
        steps = []
        for group in self._group_similar(nodes, is_kept=is_kept):
            selector = None if is_kept else self._find_exact_selector(group, outer_nodes)
            if selector and len(group) > MAX_ONE_BY_ONE:
                # The selector finds them all. Should it fail, the ranker looks only for the first.
                (part,) = self._split_into_parts(group[:1])
                steps.append(self._plan_step(part, group, selector, is_kept=is_kept))
            else:
                parts = self._split_into_parts(group)
                steps += (self._plan_step(part, part.nodes, selector, is_kept=is_kept) for part in parts)
        return steps

    def _plan_step(self, part: Part, nodes: list[int], selector: Selector | None, *, is_kept: bool) -> Step:
        """Return the step for a part that stands for these marked nodes."""
        inner_nodes = [inner for node in nodes for inner in self._marks_inside[node]]
        inner_steps = self._plan_level(inner_nodes, nodes, is_kept=not is_kept)
        return Step(part, is_kept, inner_steps, selector, self._meaning_of(part, is_kept=is_kept))

    def _group_similar(self, nodes: list[int], *, is_kept: bool) -> list[list[int]]:
        """Group kept nodes by the tags on their paths, and dropped ones by their own tag and classes."""
        index = self._index
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for node in nodes:
            key = index.tag_paths[index.heads[node]] if is_kept else Selector.of(index, node)
            groups[key].append(node)
        return list(groups.values())

    def _find_exact_selector(self, nodes: list[int], outer_nodes: list[int]) -> Selector | None:
        """Return the nodes' selector, if it has a class and matches nothing else inside the outer nodes."""
        selector = Selector.of(self._index, nodes[0])
        inside = self._index.outline.within(outer_nodes)
        inside[outer_nodes] = False
        is_exact = selector.classes and selector.select(self._index, inside) == nodes
        return selector if is_exact else None

    def _split_into_parts(self, nodes: list[int]) -> Iterator[Part]:
        """Yield a series for each role of which all or many members are marked, and single elements for the rest."""
        index = self._index
        container = index.tree.common_ancestor(nodes[0], nodes[-1])
        groups = group_by_role(index, nodes, container) if len(nodes) > 1 else [RoleGroup(nodes, [])]
        for group in groups:
            picked_count = len(group.picked)
            is_whole_role = picked_count >= len(group.members) > 1
            if is_whole_role or (picked_count > MAX_ONE_BY_ONE and has_distinct_names(index, group, container)):
                yield Series(index, group, container)
            elif picked_count > MAX_NAMELESS_ONE_BY_ONE:
                yield NamelessSeries(index, group, container)
            else:
                self._count_single_elements(picked_count)
                yield from (SingleElement(index, node) for node in group.picked)

    def _count_single_elements(self, count: int) -> None:
        self._single_count += count
        if self._single_count > MAX_SINGLE_ELEMENTS:
            raise InputError(TOO_MANY_PARTS)

    def _meaning_of(self, part: Part, *, is_kept: bool) -> Meaning | None:
        page = self._selection.page
        if isinstance(part, SingleElement):
            node = part.nodes[0]
            if meaning := ContainerMeaning.of(page, node) or LineMeaning.of(page, node, self._follow):
                return meaning
        if not is_kept:
            return DropMeaning(self._selection, self._index, part.nodes)
        if isinstance(part, Series):
            return (
                ListMeaning(self._selection, self._index, part.nodes, part.container)
                if part.takes_new_members
                else None
            )
        return ElementMeaning(self._selection, self._index, part.nodes[0], self._follow)
