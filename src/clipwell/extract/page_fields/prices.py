"""Taking the price that is in force, by the tracker's rules, on the page of another product."""

from functools import cached_property
from itertools import islice

from clipwell.content.amounts import AmountRole
from clipwell.extract.page_fields.kinds import Kind, has_digit, kind_of
from clipwell.extract.page_fields.objections import has_unrelated_label, is_in_new_teaser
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
        if _is_superseded_figure(view, answer.node):
            return None
        return self._to_answer(self._price.review(Finding.at(answer.node, answer.confidence), context), view)

    def find(self, view: PageView, context: Context) -> Answer | None:
        """Look for a price whose element is not on the page: in its old box, or in a new block."""
        if self._price is None:
            return None
        for old_box, box in self._find_boxes(view):
            answer = self._to_answer(self._price.find_in_record(old_box, box, context), view)
            if answer and view.tree.holds(box, answer.node) and not has_unrelated_label(self._slot, view, answer.node):
                return answer
        return self._to_answer(self._price.find_moved(context), view)

    def _find_boxes(self, view: PageView) -> list[tuple[int, int]]:
        """Return the smallest box around the example's price that the page has too, as a node of each page.

        If that is too large to be the price's own, return the blocks in it that are new and show a sale.
        """
        old = self._slot.view
        inner = self._slot.node
        for old_box in old.tree.ancestors(inner):
            path = old.paths.path_of(old_box)
            boxes = view.with_text(view.paths.follow(path))
            is_small = old.outline.characters[old_box] <= MAX_BOX
            if len(boxes) == 1 and old.with_text(old.paths.follow(path)) == [old_box]:
                if is_small:
                    return [(old_box, boxes[0])]
                return [(inner, block) for block in self._find_sale_blocks(old_box, view, boxes[0])]
            if not is_small:
                break
            inner = old_box
        return []

    def _find_sale_blocks(self, old_box: int, view: PageView, box: int) -> list[int]:
        """Return the small children of a box that the example lacks, and that show an earlier price beside another."""
        old = self._slot.view
        old_steps = set(map(old.paths.step_of, old.tree.children(old_box)))
        small = (child for child in view.tree.children(box) if view.outline.characters[child] <= MAX_BOX)
        with_digits = (child for child in small if has_digit(view.outline.text(child)))
        new_blocks = (child for child in with_digits if view.paths.step_of(child) not in old_steps)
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


def _is_superseded_figure(view: PageView, node: int) -> bool:
    """Whether an element has the digits of an earlier price. The tracker's rules pass over one without its sign."""
    if kind_of(view.outline.text(node), view.page.language) is Kind.PRICE:
        return False
    prices = prices_around(view.selection, node, None)
    own = [price for price in prices if any(view.tree.holds(node, edge) for edge in price.mention.nodes or ())]
    has_later_price = any(price.role >= AmountRole.PLAIN for price in prices)
    earlier_roles = EARLIER_ROLES if has_later_price else (AmountRole.SUPERSEDED,)
    return bool(own) and all(price.role in earlier_roles for price in own)


def _shows_sale(view: PageView, block: int) -> bool:
    roles = [price.role for price in prices_around(view.selection, block, None) if view.tree.holds(block, price.node)]
    return any(role in EARLIER_ROLES for role in roles) and max(roles) >= AmountRole.PLAIN
