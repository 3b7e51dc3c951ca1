"""The thorough search, by the tracker's ranker."""

from functools import cached_property

import numpy as np

from clipwell.dom.arrays import Flags
from clipwell.extract.page_fields.objections import is_another_value, is_in_new_teaser
from clipwell.extract.page_fields.prices import PriceSearch
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.track.comparison import PageComparison
from clipwell.track.context import Context
from clipwell.track.finding import FOUND
from clipwell.track.page_index import PageIndex
from clipwell.track.parts import MIN_GUESS_CHANCE, SingleElement, choose_in_chain

# How often a guess is right that the ranker doubts, but that alone has the field's label.
BY_LONE_LABEL = 0.8


class RankedSearch:
    """Looks for one slot's element anywhere on a page. Nothing is indexed until it is first asked."""

    def __init__(self, slot: Slot, prices: PriceSearch) -> None:
        self._slot = slot
        self._prices = prices

    def find(self, view: PageView, context: Context, *, is_redesigned: bool) -> Answer | None:
        """Return the element that is more likely the slot's than not, if there is one and nothing speaks against it."""
        slot = self._slot
        guesses = self._rank(view, context)
        guess = self._pool_copies(view, guesses)
        answer = guess and self._prices.review(guess, view, context)
        if guess and answer:
            # The price in force often has another label, and another place, than the one that it has superseded.
            has_moved = not view.overlap(answer.node, guess.node)
            if has_moved or not is_another_value(slot, view, answer.node, is_redesigned=is_redesigned):
                return answer
        if self._prices.applies:
            return self._prices.find(view, context)
        answer = self._find_by_label(view, guesses)
        if answer is None or is_another_value(slot, view, answer.node, is_redesigned=is_redesigned):
            return None
        return answer

    def _rank(self, view: PageView, context: Context) -> list[Answer]:
        """Return the ranker's guesses, best first. What the page hides is a copy or a leftover, and is none of them."""
        guesses = self._rank_among(np.ones(len(view.tree), bool), context)
        if self._slot.was_hidden or not any(view.is_hidden(guess.node) for guess in guesses):
            return guesses
        return self._rank_among(view.shown_mask, context)

    def _rank_among(self, within: Flags, context: Context) -> list[Answer]:
        ranking = self._element.rank(context.pages, within)
        return [
            Answer(self._slot, choose_in_chain(context.pages, self._slot.node, head), chance)
            for head, chance in zip(ranking.nodes.tolist(), ranking.chances.tolist(), strict=True)
            if chance >= MIN_GUESS_CHANCE
        ]

    def _pool_copies(self, view: PageView, guesses: list[Answer]) -> Answer | None:
        """Return the best guess, if it is likely enough together with those that have the same text."""
        if not guesses:
            return None
        best = guesses[0]
        text = view.outline.text(best.node)
        copies = [guess for guess in guesses[1:] if text and view.outline.text(guess.node) == text]
        if self._prices.applies:
            # The rules for prices look around an element anyway, so it does not matter which of its boxes is meant.
            copies = [guess for guess in guesses[1:] if guess in copies or view.overlap(guess.node, best.node)]
        chance = best.confidence + sum(guess.confidence for guess in copies)
        return Answer(self._slot, best.node, min(chance, 1)) if chance >= FOUND else None

    def _find_by_label(self, view: PageView, guesses: list[Answer]) -> Answer | None:
        """Return the best guess with the slot's label, if no twin had that too and no separate guess has it."""
        slot = self._slot
        if slot.label is None or any(slot.has_label(slot.view, twin) for twin in slot.twins):
            return None
        if not slot.label.is_marked:
            guesses = guesses[:1]
        nodes = [guess.node for guess in guesses if slot.has_label_on_any_side(view, guess.node)]
        if not nodes or not all(view.overlap(nodes[0], node) for node in nodes):
            return None
        is_plausible = slot.has_kind(view, nodes[0]) and not is_in_new_teaser(slot, view, nodes[0])
        return Answer(slot, nodes[0], BY_LONE_LABEL) if is_plausible else None

    @cached_property
    def _element(self) -> SingleElement:
        return SingleElement(self._slot.view.page.derived(PageIndex), self._slot.node)


def make_context(example: PageView, view: PageView) -> Context:
    pages = PageComparison(example.page.derived(PageIndex), view.page.derived(PageIndex))
    return Context(pages, example.selection, view.selection)
