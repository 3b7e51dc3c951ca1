"""The quick search, which settles a field where the page has the example's template and nothing is in doubt."""

from collections.abc import Callable
from functools import partial

from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView

# How often an answer is right that is settled by a label, by names, or by its place alone.
BY_LABEL = 0.99
BY_NAMES = 0.98
BY_PLACE = 0.95
# The same for an entry of a list, into whose place the next one may have moved unnoticed.
BY_POSITION = 0.85
# More elements than this that pass the same tests are no copies of one value.
MAX_COPIES = 8

Test = Callable[[PageView, int], bool]


class TemplateSearch:
    """Puts the elements on a slot's path to as many tests as it takes to single out the example's own."""

    def __init__(self, slot: Slot) -> None:
        self._slot = slot
        # As a method among the tests, it would make a cycle, which keeps the example's page in memory.
        self._is_in_place = partial(_is_in_place, slot, slot.view.texts_beside(slot.node))
        self._tests: list[Test] = [slot.has_label] if slot.label else []
        self._copy_count = 0
        """How many elements of the example pass the tests, if they all have the value. Otherwise 0."""
        for further_test in (slot.has_names, self._is_in_place, None):
            passing = self._find_passing(slot.view)
            if slot.node in passing and _are_copies(slot.view, passing):
                self._copy_count = len(passing)
            if further_test is None or self._copy_count == 1:
                break
            self._tests.append(further_test)

    def find(self, view: PageView) -> Answer | None:
        """Return the slot's element on a page, or None if that takes a closer look."""
        slot = self._slot
        nodes = self._find_passing(view) or self._find_headline(view)
        if len(nodes) > self._copy_count:
            nodes = [node for node in nodes if slot.has_names(view, node)]
        if not self._copy_count or len(nodes) < self._copy_count:
            return None
        if not _are_copies(view, nodes):
            return self._join_paragraphs(view, nodes)
        confidence = self._rate(view, nodes[0])
        return Answer(slot, nodes[0], confidence) if confidence else None

    def _find_passing(self, view: PageView) -> list[int]:
        """Return the elements on the path that pass the tests. A hidden one counts only if the example's is hidden."""
        nodes = [node for node in self._slot.find_on_path(view) if all(test(view, node) for test in self._tests)]
        if len(nodes) > MAX_COPIES or self._slot.was_hidden:
            return nodes
        return [node for node in nodes if not view.is_hidden(node)]

    def _find_headline(self, view: PageView) -> list[int]:
        """Return a page's only `h1` for the example's. The classes around it often say what the one page is about."""
        slot = self._slot
        if slot.view.headlines != [slot.node] or len(view.headlines) != 1:
            return []
        return [node for node in view.headlines if slot.has_names(view, node) and not view.is_hidden(node)]

    def _rate(self, view: PageView, node: int) -> float:
        """Return the confidence in the one element that has passed the tests, or 0 if that is not enough."""
        slot = self._slot
        if view.is_struck(node) != slot.was_struck:
            return 0
        if len(slot.entries) > 1:
            return BY_POSITION if slot.has_kind(view, node) else 0
        if slot.label and (slot.label.is_marked or slot.has_kind(view, node)):
            return BY_LABEL
        if slot.is_named and slot.has_names(view, node):
            return BY_NAMES if slot.has_kind(view, node) or view.is_heading(node) else 0
        is_only_heading = not slot.twins and view.is_heading(node)
        is_likely = is_only_heading or (self._is_in_place(view, node) and slot.has_kind(view, node))
        return BY_PLACE if is_likely else 0

    def _join_paragraphs(self, view: PageView, nodes: list[int]) -> Answer | None:
        """Return the box of several paragraphs, if the example's one paragraph was all that its box held."""
        slot = self._slot
        old = slot.view.outline
        filled_its_box = old.heads[slot.node] != slot.node and bool(slot.path[-2].names)
        parents = {view.tree.parents[node] for node in nodes}
        if slot.kind is Kind.PROSE and slot.is_named and filled_its_box and len(parents) == 1:
            return Answer(slot, parents.pop(), BY_PLACE)
        return None


def _is_in_place(slot: Slot, neighbours: tuple[str, str], view: PageView, node: int) -> bool:
    """Whether an element stands between the same texts, or opens its box as the example's paragraph does."""
    if slot.is_opening_paragraph and slot.twins:
        return view.opens_parent(node)
    return view.texts_beside(node) == neighbours


def _are_copies(view: PageView, nodes: list[int]) -> bool:
    """Whether there is one element, or a few that have the same text."""
    if len(nodes) > MAX_COPIES:
        return False
    texts = {view.outline.text(node) for node in nodes}
    return len(nodes) == 1 or (len(texts) == 1 and "" not in texts)
