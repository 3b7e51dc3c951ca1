"""Tracking a selection of a JSON document. Its keys say exactly what each value is, so nothing is ranked."""

from collections import defaultdict
from dataclasses import dataclass, replace

from clipwell.dom import Marks
from clipwell.dom.json_index import HEADER, KEY, VALUE, JsonIndex, Path, Place
from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.track.finding import BY_RULE, FOUND
from clipwell.track.intent import Follow
from clipwell.track.json_items import ItemRule, NumberedKey
from clipwell.track.match import Match
from clipwell.track.planning import MAX_SINGLE_ELEMENTS, TOO_MANY_PARTS


class EveryItem:
    """The step of a path that leads to all items of an array, as a column does."""

    def find(self, index: JsonIndex, array: Path) -> list[int]:
        return list(range(len(index.items.get(array, ()))))

    def describe(self) -> str:
        return "[*]"


Step = str | NumberedKey | ItemRule | EveryItem
"""A key, or the way to find items."""


@dataclass(frozen=True)
class _Part:
    """One marked element, or the like element of every item of an array."""

    steps: list[Step]
    role: str
    old_nodes: list[int]

    @property
    def is_column(self) -> bool:
        return len(self.old_nodes) > 1

    def find(self, index: JsonIndex) -> list[int]:
        paths: list[Path] = [()]
        for step in self.steps:
            paths = [inner for path in paths for inner in _take_step(index, path, step)]
        nodes = (self._find_element(index, path) for path in paths)
        # An item that lacks a key has an empty cell in its table.
        return [node for node in nodes if node is not None and (self.is_column or index.outline.characters[node])]

    def has_conflict(self, index: JsonIndex) -> bool:
        """Whether the values of an item on its path say that this is another item now."""
        paths: list[Path] = [()]
        for step in self.steps:
            if isinstance(step, ItemRule | NumberedKey) and any(step.has_conflict(index, array) for array in paths):
                return True
            paths = [inner for path in paths for inner in _take_step(index, path, step)]
        return False

    def is_in_empty_array(self, index: JsonIndex) -> bool:
        """Whether it is a column of an array that is still there, and has no items."""
        if not self.is_column:
            return False
        depth = next(depth for depth, step in enumerate(self.steps) if isinstance(step, EveryItem))
        arrays = replace(self, steps=self.steps[:depth], role=VALUE).find(index)
        return any(map(index.is_empty_array, arrays))

    def describe(self) -> str:
        """Return its path, such as "items[id=42].price"."""
        steps = (f".{step}" if isinstance(step, str) else step.describe() for step in self.steps)
        return "".join(steps).removeprefix(".")

    def _find_element(self, index: JsonIndex, path: Path) -> int | None:
        node = index.nodes.get(Place(path, self.role))
        if node is not None or self.role == KEY or self.role.startswith(HEADER):
            return node
        # The value stands for what came and went around it or in it: a link, or a member that is now a table's cell.
        return index.nodes.get(Place(path, VALUE))


def _take_step(index: JsonIndex, path: Path, step: Step) -> list[Path]:
    if isinstance(step, str):
        return [(*path, step)]
    if isinstance(step, NumberedKey):
        return [(*path, step.key)]
    return [(*path, position) for position in step.find(index, path)]


def is_json_pick(selection: Selection) -> bool:
    """Whether a selection is of a JSON document, and is not the rows of a list."""
    return selection.page.converted_from == "json" and not (selection.fields and selection.fields.many)


class JsonMatcher:
    def __init__(self, selection: Selection, follow: Follow) -> None:
        self._index = selection.page.derived(JsonIndex)
        self._fields = selection.fields
        self._named = self._fields.nodes if self._fields else frozenset()
        marks = selection.marks.essential(selection.page.tree)
        self._kept = _Planner(self._index, marks.keep | self._named, follow).plan(singles=self._named)
        # What is dropped is that very item, even if it is the first.
        self._dropped = _Planner(self._index, marks.drop, "item" if follow == "auto" else follow).plan()

    def describe(self) -> str:
        """Say in words for the user what is followed."""
        if len(self._kept) > 1:
            return "these values of the document"
        path = self._kept[0].describe()
        return f"the value at {path}" if path else "the whole document"

    def find(self, blank: Selection) -> Match:
        """Search the page of an empty selection. A named value may be missing, for as long as another part is there."""
        index = blank.page.derived(JsonIndex)
        found = [(part, part.find(index)) for part in self._kept]
        lost = [part for part, nodes in found if not nodes and not part.is_in_empty_array(index)]
        missing = tuple(self._index.outline.tree.path(node) for part in lost for node in part.old_nodes)
        if len(lost) == len(found):
            return Match("gone", None, BY_RULE, f"the JSON has nothing at {lost[0].describe()}", missing=missing)

        doubts = [f"nothing at {part.describe()}" for part in lost if part.old_nodes[0] not in self._named]
        doubts += [f"several values at {part.describe()}" for part, nodes in found if nodes[1:] and not part.is_column]
        conflicts = (part for part, nodes in found if nodes and part.has_conflict(index))
        doubts += [f"what may be another item at {part.describe()}" for part in conflicts]
        selection = self._select(blank, found)
        if doubts:
            return Match("unsure", selection, FOUND / 2, f"the JSON has {doubts[0]}", (selection,), missing)
        return Match("found", selection, 1.0, missing=missing, is_substitute=not all(nodes for _, nodes in found))

    def _select(self, blank: Selection, found: list[tuple[_Part, list[int]]]) -> Selection:
        index = blank.page.derived(JsonIndex)
        keep = frozenset(node for part, nodes in found for node in (nodes if part.is_column else nodes[:1]))
        drop = frozenset(node for part in self._dropped for node in part.find(index))
        if self._fields is None:
            return blank.with_marks(Marks(keep - drop, drop))
        new_nodes: dict[int | None, int] = {part.old_nodes[0]: nodes[0] for part, nodes in found if nodes}
        records = tuple(tuple(map(new_nodes.get, record)) for record in self._fields.records)
        return blank.with_marks(Marks(keep - drop, drop), replace(self._fields, records=records))


class _Planner:
    """Turns some marked nodes into parts. Those in one item share a rule, so that they stay in one item."""

    def __init__(self, index: JsonIndex, nodes: frozenset[int], follow: Follow) -> None:
        self._index = index
        self._nodes = nodes
        self._follow = follow
        self._rules: dict[Path, ItemRule] = {}

    def plan(self, singles: frozenset[int] = frozenset()) -> list[_Part]:
        """Return a part for each column that is marked in all items, and one for each other node and for `singles`."""
        parts = [self._make_part([node]) for node in sorted(singles)]
        for group in self._group_by_keys(self._nodes - singles):
            column = self._make_part(group)
            if len(group) == 1 or column.find(self._index) == group:
                parts.append(column)
            elif len(parts) + len(group) > MAX_SINGLE_ELEMENTS:
                raise InputError(TOO_MANY_PARTS)
            else:
                parts += [self._make_part([node]) for node in group]
        return parts

    def _group_by_keys(self, nodes: frozenset[int]) -> list[list[int]]:
        """Group the nodes whose places differ only in the positions of items."""
        groups = defaultdict(list)
        for node in sorted(nodes):
            groups[self._index.keys_of(node), self._index.places[node].role].append(node)
        return list(groups.values())

    def _make_part(self, nodes: list[int]) -> _Part:
        """Return the part for some nodes of one group. It takes every item wherever their paths differ."""
        path, role = self._index.places[nodes[0]]
        steps: list[Step] = []
        for depth, step in enumerate(path):
            if isinstance(step, str) and step.isdecimal() and len(nodes) == 1 and self._follow != "position":
                item = path[: depth + 1]
                steps.append(NumberedKey(self._index, item, self._find_picked(item)))
            elif isinstance(step, str):
                steps.append(step)
            elif any(self._index.places[node].path[depth] != step for node in nodes):
                steps.append(EveryItem())
            else:
                steps.append(self._rule_for(path[: depth + 1]))
        return _Part(steps, role, nodes)

    def _rule_for(self, item: Path) -> ItemRule:
        if item not in self._rules:
            self._rules[item] = ItemRule(self._index, item, self._find_picked(item), self._follow)
        return self._rules[item]

    def _find_picked(self, item: Path) -> set[Path]:
        """Return the paths from an item to what is marked in it."""
        paths = (self._index.places[node].path for node in self._nodes)
        return {path[len(item) :] for path in paths if path[: len(item)] == item}
