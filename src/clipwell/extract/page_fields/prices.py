"""Taking the price that is in force, by the tracker's rules, on the page of another product."""

from functools import cached_property
from itertools import islice

from clipwell.content.amounts import AmountRole
from clipwell.extract.page_fields.kinds import Kind, has_digit
from clipwell.extract.page_fields.objections import is_in_new_teaser
from clipwell.extract.page_fields.slots import Answer, Slot
from clipwell.extract.page_fields.view import PageView
from clipwell.track.context import Context
from clipwell.track.finding import Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.price_boxes import MAX_BOX, prices_around
from clipwell.track.prices import Price

# How many blocks that the example lacks are searched for a sale.
MAX_NEW_BLOCKS = 5
EARLIER_ROLES = (AmountRole.SUPERSEDED, AmountRole.REGULAR)


class PriceSearch:
    def __init__(self, slot: Slot) -> None:
        self._slot = slot

    @property
    def applies(self) -> bool:
        """Whether the slot holds one price, and that is in force."""
        return self._price is not None

    def review(self, answer: Answer, view: PageView, context: Context) -> Answer | None:
        """Return the price that is in force in an answer's element or beside it. Any other value is left as it is."""
        if self._price is None:
            return answer
        return self._to_answer(self._price.review(Finding.at(answer.node, answer.confidence), context), view)

    def find(self, view: PageView, context: Context) -> Answer | None:
        """Look for a price whose element is not on the page: in its old box, or in a new block."""
        if self._price is None:
            return None
        for old_box, box in self._find_boxes(view):
            answer = self._to_answer(self._price.find_in_record(old_box, box, context), view)
            if answer and view.tree.holds(box, answer.node):
                return answer
        return self._to_answer(self._price.find_moved(context), view)

    def _find_boxes(self, view: PageView) -> list[tuple[int, int]]:
        """Return the smallest box around the example's price that the page has too, as a node of each page.

        If that is too large to be the price's own, return the blocks in it that are new and show a sale.
        """
        old = self._slot.view
        inner = self._slot.node
        for old_box in (inner, *old.tree.ancestors(inner)):
            path = old.paths.path_of(old_box)
            boxes = view.with_text(view.paths.follow(path))
            if not boxes:
                inner = old_box
                continue
            if len(boxes) > 1 or old.with_text(old.paths.follow(path)) != [old_box]:
                return []
            if old.outline.characters[old_box] <= MAX_BOX:
                return [(old_box, boxes[0])]
            return [(inner, block) for block in self._find_sale_blocks(view, boxes[0])]
        return []

    def _find_sale_blocks(self, view: PageView, box: int) -> list[int]:
        """Return the small children of a box that the example lacks, and that show an earlier price beside another."""
        old = self._slot.view
        small = (child for child in view.tree.children(box) if view.outline.characters[child] <= MAX_BOX)
        with_digits = (child for child in small if has_digit(view.outline.text(child)))
        new_blocks = (child for child in with_digits if not old.paths.follow(view.paths.path_of(child)))
        return [block for block in islice(new_blocks, MAX_NEW_BLOCKS) if _shows_sale(view, block)]

    def _to_answer(self, finding: Finding | None, view: PageView) -> Answer | None:
        if finding is None or finding.node is None or is_in_new_teaser(self._slot, view, finding.node):
            return None
        return Answer(self._slot, finding.node, finding.chance, finding.drop)

    @cached_property
    def _price(self) -> Price | None:
        slot = self._slot
        if slot.kind is not Kind.PRICE or slot.field.part:
            return None
        return Price.of(slot.view.selection, slot.view.page.derived(PageIndex), slot.node, kind=None)


def _shows_sale(view: PageView, block: int) -> bool:
    roles = [price.role for price in prices_around(view.selection, block, None) if view.tree.holds(block, price.node)]
    return any(role in EARLIER_ROLES for role in roles) and max(roles) >= AmountRole.PLAIN
