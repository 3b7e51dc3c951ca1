"""The price in force in each record, when some of a list's records are on sale."""

from clipwell.content.amounts import AmountRole
from clipwell.dom.records import record_kind
from clipwell.dom.tags import CELLS
from clipwell.page import Selection
from clipwell.track.price_boxes import ShownPrice, prices_around, with_highest_role
from clipwell.track.rows.lookalikes import LIKELY, Choice
from clipwell.track.rows.markup import CURRENCY_SIGN, Markup, Siblings


class PriceField:
    """A field that is its record's price. A sale changes the record's markup, so that its price leaves the column."""

    def __init__(self, markup: Markup, record: Siblings, role: AmountRole) -> None:
        self._sign_count = _count_signs(markup, record)
        self._is_sale_price = role == AmountRole.CURRENT or self._sign_count > 1

    @classmethod
    def of(cls, example: Selection, markup: Markup, record: Siblings, node: int | None) -> "PriceField | None":
        """Return the field, if the example's element has the one price in force in its record."""
        if node is None or markup.text_kind(node) != "price" or len(record) > 1 or node == record[0]:
            return None
        if markup.tree.elements[node].closest(", ".join(CELLS)) and markup.tags[record[0]] == "tr":
            return None  # a cell holds both prices of a sale, and its neighbours are other columns
        best = with_highest_role(_find_prices(example, markup, record, node))
        is_the_price = len(best) == 1 and best[0].role >= AmountRole.REGULAR and markup.tree.holds(node, best[0].node)
        return cls(markup, record, best[0].role) if is_the_price else None

    def review(self, blank: Selection, markup: Markup, record: Siblings, choice: Choice | None) -> Choice | None:
        """Return the element that has the record's price now."""
        sign_count = _count_signs(markup, record)
        if not sign_count or (choice and sign_count == self._sign_count == 1):
            return choice
        prices = _find_prices(blank, markup, record, choice.node if choice else record[0])
        best = with_highest_role(prices)
        if len(best) != 1 or best[0].role < AmountRole.REGULAR:
            is_superseded = choice and best and all(each.role == AmountRole.SUPERSEDED for each in best)
            return None if is_superseded else choice
        if choice and markup.tree.holds(choice.node, best[0].node):
            return choice
        # Without a sign of a sale here or in the example, an amount elsewhere in the record is another field.
        is_on_sale = best[0].role == AmountRole.CURRENT or any(
            each.role in (AmountRole.SUPERSEDED, AmountRole.REGULAR) for each in prices if each is not best[0]
        )
        return Choice(best[0].node, LIKELY) if is_on_sale or (self._is_sale_price and not choice) else choice


def _count_signs(markup: Markup, record: Siblings) -> int:
    return len(CURRENCY_SIGN.findall(" ".join(markup.record_runs(record))))


def _find_prices(selection: Selection, markup: Markup, record: Siblings, node: int) -> list[ShownPrice]:
    """Return the prices around an element, but in its record only."""
    extent = markup.extent(record)
    prices = prices_around(selection, node, record_kind(markup.tree, record[0]))
    return [price for price in prices if price.node in extent]
