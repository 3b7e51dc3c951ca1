"""The values of a page that was made from JSON, by the keys and positions that lead to them."""

from collections import defaultdict
from typing import NamedTuple

from clipwell.dom.converted import ITEM_ATTRIBUTE, KEY_ATTRIBUTE, TYPE_ATTRIBUTE, split_keys
from clipwell.dom.outline import Outline

Path = tuple[str | int, ...]
"""Such as ("items", 2, "price")."""
Members = dict[Path, str]
"""The texts of an item's simple values, by their paths from it."""

VALUE = "value"
MEMBER = "member"
KEY = "key"
HEADER = "header of "


class Place(NamedTuple):
    """What one element shows of the data."""

    path: Path
    role: str
    """The VALUE at the path, its KEY, the MEMBER that holds both, a column's HEADER, or another element's tag."""


class JsonIndex:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.places: list[Place] = []
        """For each node, its place."""
        self.items: dict[Path, list[int]] = defaultdict(list)
        """For each array that is not empty, the nodes of its items."""
        for node in range(len(outline.tree)):
            self.places.append(self._find_place(node))
        self._place_members()
        self.nodes = {place: node for node, place in reversed(list(enumerate(self.places)))}
        """For each place, its first node."""
        self._types = outline.tree.attribute(TYPE_ATTRIBUTE)
        self._item_texts: dict[Path, list[Members]] = {}

    def keys_of(self, node: int) -> tuple[str | None, ...]:
        """Return a node's path with None for each position, which is the same for its like in every item."""
        return tuple(step if isinstance(step, str) else None for step in self.places[node].path)

    def is_empty_array(self, node: int) -> bool:
        return self._types[node] == "literal" and self.outline.text(node) == "[]"

    def type_of(self, node: int) -> str | None:
        """Return "number", "string" or "literal" for a value with no others in it, and None for anything else."""
        return self._types[node]

    def members_of(self, item: int) -> dict[Path, int]:
        """Return the simple values of an item by their paths from it. Those in the arrays of an object are left out."""
        depth = len(self.places[item].path)
        values = (node for node in range(item, self.outline.tree.ends[item]) if self._types[node])
        members = {self.places[node].path[depth:]: node for node in values}
        return {path: node for path, node in members.items() if all(isinstance(step, str) for step in path[1:])}

    def read_items(self, array: Path) -> list[Members]:
        """Return the texts of each item of an array."""
        if array not in self._item_texts:
            items = map(self.members_of, self.items.get(array, ()))
            self._item_texts[array] = [{path: self.outline.text(node) for path, node in each.items()} for each in items]
        return self._item_texts[array]

    def _find_place(self, node: int) -> Place:
        tree = self.outline.tree
        element = tree.elements[node]
        outer_path = self.places[tree.parents[node]].path if node else ()
        if KEY_ATTRIBUTE in element.attrs:
            return Place(outer_path + split_keys(element.attr(KEY_ATTRIBUTE) or ""), VALUE)
        if ITEM_ATTRIBUTE in element.attrs:
            siblings = self.items[outer_path]
            siblings.append(node)
            return Place((*outer_path, len(siblings) - 1), VALUE)
        return Place(outer_path, HEADER + element.text if element.tag == "th" else element.tag)

    def _place_members(self) -> None:
        """Give each key, and the element around it and its value, the path of that value."""
        tree = self.outline.tree
        for value in tree.query(f"b + [{KEY_ATTRIBUTE}]"):
            member = tree.parents[value]
            path = self.places[value].path
            self.places[member] = Place(path, MEMBER)
            self.places[member + 1] = Place(path, KEY)
