"""The thorough search, by the tracker's ranker and its rules for prices."""

from functools import cached_property

import numpy as np

from clipwell.content.visibility import find_hidden_within
from clipwell.dom.arrays import Flags
from clipwell.extract.page_fields.kinds import Kind
from clipwell.extract.page_fields.objections import is_another_value, is_in_new_teaser
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.track.comparison import PageComparison
from clipwell.track.context import Context
from clipwell.track.finding import FOUND, Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.parts import MIN_GUESS_CHANCE, SingleElement, choose_in_chain
from clipwell.track.price_boxes import MAX_BOX
from clipwell.track.prices import Price

# How often a guess is right that the ranker doubts, but that alone has the field's label.
BY_LONE_LABEL = 0.8


class RankedSearch:
    """Looks for one slot's element anywhere on a page. Nothing is indexed until it is first asked."""

    def __init__(self, slot: Slot) -> None:
        self._slot = slot

    def find(self, view: PageView, context: Context, *, is_redesigned: bool) -> Answer | None:
        """Return the element that is more likely the slot's than not, if there is one and nothing speaks against it."""
        slot = self._slot
        guesses = self._rank(view, context, is_redesigned=is_redesigned)
        answer = self._pool_copies(view, guesses)
        if self.price and answer:
            reviewed = self.review_price(answer, context)
            if reviewed and not view.overlap(reviewed.node, answer.node):
                return None if is_in_new_teaser(slot, view, reviewed.node) else reviewed
            answer = reviewed
        if answer and not is_another_value(slot, view, answer.node, is_redesigned=is_redesigned):
            return answer
        if self.price:
            return self._find_price_in_box(self.price, view, context)
        return self._find_by_label(view, guesses)

    @cached_property
    def price(self) -> Price | None:
        """The rules for following the slot's price through a sale, if it has one that is in force."""
        slot = self._slot
        if slot.kind is not Kind.PRICE or slot.field.part:
            return None
        return Price.of(slot.view.selection, self._index, slot.node, kind=None)

    def review_price(self, answer: Answer, context: Context) -> Answer | None:
        """Return the price that is in force in the answer's element or beside it."""
        if self.price is None:
            return answer
        return self._to_answer(self.price.review(Finding.at(answer.node, answer.confidence), context))

    def _rank(self, view: PageView, context: Context, *, is_redesigned: bool) -> list[Answer]:
        """Return the ranker's guesses, best first."""
        ranking = self._element.rank(context.pages, self._find_eligible(view, is_redesigned=is_redesigned))
        return [
            Answer(self._slot, choose_in_chain(context.pages, self._slot.node, head), chance)
            for head, chance in zip(ranking.nodes.tolist(), ranking.chances.tolist(), strict=True)
            if chance >= MIN_GUESS_CHANCE
        ]

    def _find_eligible(self, view: PageView, *, is_redesigned: bool) -> Flags:
        """Return a mask of the nodes that may hold the value. Those that the page hides are copies or leftovers."""
        if self._slot.was_hidden:
            return np.ones(len(view.tree), bool)
        return ~view.outline.within(find_hidden_within(view.tree, view.tree.body, view.selection.cascade))

    def _pool_copies(self, view: PageView, guesses: list[Answer]) -> Answer | None:
        """Return the best guess, if it is likely enough together with those that have the same text."""
        if not guesses:
            return None
        best = guesses[0]
        text = view.outline.text(best.node)
        copies = [guess for guess in guesses[1:] if text and view.outline.text(guess.node) == text]
        chance = best.confidence + sum(guess.confidence for guess in copies)
        return Answer(self._slot, best.node, min(chance, 1)) if chance >= FOUND else None

    def _find_by_label(self, view: PageView, guesses: list[Answer]) -> Answer | None:
        """Return the best guess with the slot's label, if no twin had that too and no separate guess has it."""
        slot = self._slot
        if not slot.label or not slot.label.is_marked or any(slot.has_label(slot.view, twin) for twin in slot.twins):
            return None
        nodes = [guess.node for guess in guesses if slot.has_label_on_any_side(view, guess.node)]
        if not nodes or not all(view.overlap(nodes[0], node) for node in nodes):
            return None
        is_plausible = slot.has_kind(view, nodes[0]) and not is_in_new_teaser(slot, view, nodes[0])
        return Answer(slot, nodes[0], BY_LONE_LABEL) if is_plausible else None

    def _find_price_in_box(self, price: Price, view: PageView, context: Context) -> Answer | None:
        """Look in the smallest box around the example's price that the page has too. A sale may refill it wholly."""
        slot = self._slot
        old = slot.view
        for old_box in (slot.node, *old.tree.ancestors(slot.node)):
            if old_box <= old.tree.body or old.outline.characters[old_box] > MAX_BOX:
                return None
            path = old.paths.path_of(old_box)
            boxes = view.with_text(view.paths.follow(path))
            if len(boxes) == 1 and old.paths.follow(path) == [old_box]:
                answer = self._to_answer(price.find_in_record(old_box, boxes[0], context))
                is_own = answer and view.tree.holds(boxes[0], answer.node)
                return answer if answer and is_own and not is_in_new_teaser(slot, view, answer.node) else None
        return None

    def _to_answer(self, finding: Finding | None) -> Answer | None:
        if finding is None or finding.node is None:
            return None
        return Answer(self._slot, finding.node, finding.chance, finding.drop)

    @cached_property
    def _index(self) -> PageIndex:
        return self._slot.view.page.derived(PageIndex)

    @cached_property
    def _element(self) -> SingleElement:
        return SingleElement(self._index, self._slot.node)


def make_context(example: PageView, view: PageView) -> Context:
    pages = PageComparison(example.page.derived(PageIndex), view.page.derived(PageIndex))
    return Context(pages, example.selection, view.selection)
