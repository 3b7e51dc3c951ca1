"""Telling a slot's element from its twins where no label or lasting name does, also when some of them are missing."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from clipwell.dom.tokens import generated_classes
from clipwell.extract.page_fields.kinds import are_related
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.lazy import regex

# How often an answer is right that is settled by an icon or generated classes, or by its cell.
BY_LOOK = 0.95
BY_CELL = 0.9
# With more elements on its path than this, a slot is in a long list, whose entries have no roles.
MAX_TWINS = 200
# An icon is among this many of the first elements of a value's box.
MAX_ICON_OFFSET = 4
ICON_TAGS = frozenset("i img span svg use".split())
# These say how things stand, and not which value follows.
STATE_ICON = regex(r"(?i)(?<![a-z])(?:check|tick|cross|times|close|x|xmark|yes|no|up|down|plus|minus)(?![a-z])")


class Look(NamedTuple):
    """What may set an element apart from others with the same path."""

    classes: tuple[str, ...]
    """The generated classes of itself and its ancestors. They stay the same until the site's next build."""
    icons: tuple[str, ...]


class TwinSearch:
    """Singles out a slot's element by its look, or by its place in a grid that keeps its empty cells."""

    def __init__(self, slot: Slot) -> None:
        self._slot = slot
        self._applies = 0 < len(slot.twins) <= MAX_TWINS

    def find(self, view: PageView) -> Answer | None:
        if not self._applies:
            return None
        for search, confidence in ((self._find_by_look, BY_LOOK), (self._find_by_cell, BY_CELL)):
            node = search(view)
            if node is not None and self._is_plausible(view, node):
                return Answer(self._slot, node, confidence)
        return None

    def is_twin(self, view: PageView, node: int) -> bool:
        """Whether an element has the look of one of the twins or, where looks have changed places, a twin's place."""
        looks = self._read_looks(view)
        if node not in looks or self._slot.has_label(view, node):
            return False
        if self._have_changed_places(looks):
            return list(looks).index(node) != list(self._looks).index(self._slot.node)
        return looks[node] != self._looks[self._slot.node] and looks[node] in self._looks.values()

    def _find_by_look(self, view: PageView) -> int | None:
        looks = self._read_looks(view)
        nodes = [node for node, look in looks.items() if look == self._looks[self._slot.node]]
        return nodes[0] if len(nodes) == 1 and not self._have_changed_places(looks) else None

    def _read_looks(self, view: PageView) -> dict[int, Look]:
        """Return the look of each element on the slot's path, or no looks if they would tell nothing."""
        nodes = self._slot.find_on_path(view) if self._applies and self._has_own_look else []
        return {node: _read_look(view, node) for node in nodes} if len(nodes) <= MAX_TWINS else {}

    def _have_changed_places(self, looks: dict[int, Look]) -> bool:
        """Whether the looks are in another order. They may then go with the values, as the colours of gains do."""
        old_order = _unique_looks(self._looks)
        order = _unique_looks(looks)
        return [look for look in order if look in old_order] != [look for look in old_order if look in order]

    def _find_by_cell(self, view: PageView) -> int | None:
        """Return the element in the slot's place, if there are as many as on the example and some are left empty."""
        old = self._slot.view
        old_cells = old.paths.follow(self._slot.path)
        cells = view.paths.follow(self._slot.path)
        if len(cells) != len(old_cells) or _family_sizes(view, cells) != _family_sizes(old, old_cells):
            return None
        is_filled = [bool(view.outline.characters[cell]) for cell in cells]
        was_filled = [bool(old.outline.characters[cell]) for cell in old_cells]
        # An element that is empty on both pages is a spacer. If one is emptied and another filled, values moved.
        has_emptied = any(was and not is_now for was, is_now in zip(was_filled, is_filled, strict=True))
        has_filled = any(is_now and not was for was, is_now in zip(was_filled, is_filled, strict=True))
        if has_emptied == has_filled:
            return None
        counterparts = dict(zip(old_cells, cells, strict=True))
        filled = {each: counterparts[each] for each in old.with_text(old_cells) if view.with_text([counterparts[each]])}
        if not all(are_related(old.kind_of(old_cell), view.kind_of(cell)) for old_cell, cell in filled.items()):
            return None
        return filled.get(self._slot.node)

    def _is_plausible(self, view: PageView, node: int) -> bool:
        slot = self._slot
        if view.is_hidden(node) != slot.was_hidden or view.is_struck(node) != slot.was_struck:
            return False
        # An icon is a label of its own, so an unmarked text before it is only the previous value.
        needs_label = slot.label and (slot.label.is_marked or not _read_icons(slot.view, slot.node))
        return slot.has_kind(view, node) and (not needs_label or slot.has_label(view, node))

    @cached_property
    def _looks(self) -> dict[int, Look]:
        """The look of each element on the example's path, in document order."""
        slot = self._slot
        return {node: _read_look(slot.view, node) for node in sorted([slot.node, *slot.twins])}

    @cached_property
    def _has_own_look(self) -> bool:
        """Whether no twin looks like the slot's element. If its siblings' looks repeat, they are only stripes."""
        slot = self._slot
        view = slot.view
        own = self._looks[slot.node]
        parent = view.tree.parents[view.outline.heads[slot.node]]
        nearby = {look for node, look in self._looks.items() if view.tree.holds(parent, node)}
        return any(own) and nearby.issubset(_unique_looks(self._looks))


def _read_look(view: PageView, node: int) -> Look:
    tree = view.tree
    lineage = [each for each in (node, *tree.ancestors(node)) if each > tree.body]
    classes = (name for each in lineage for name in generated_classes(tree.elements[each].attr("class")))
    return Look(tuple(classes), _read_icons(view, node))


def _read_icons(view: PageView, node: int) -> tuple[str, ...]:
    """Return the classes and files of the icons that stand before an element's text, in the box that is its own."""
    tree = view.tree
    outline = view.outline
    head = int(outline.heads[node])
    icons = []
    for each in range(head + 1, min(tree.ends[head], head + 1 + MAX_ICON_OFFSET)):
        is_leading = outline.end_runs[each] == outline.first_runs[head]
        if is_leading and tree.tags[each] in ICON_TAGS:
            icons += [tree.elements[each].attr(name) or "" for name in ("class", "src", "href", "xlink:href")]
    return () if any(map(STATE_ICON.search, icons)) else tuple(filter(None, icons))


def _unique_looks(looks: dict[int, Look]) -> list[Look]:
    """Return the looks that only one element has, in order."""
    return [look for look, count in Counter(looks.values()).items() if count == 1]


def _family_sizes(view: PageView, nodes: list[int]) -> list[int]:
    return list(Counter(view.tree.parents[node] for node in nodes).values())
