"""From a page to its product's row, and to the elements that show that row's values."""

from collections.abc import Iterable
from dataclasses import dataclass

from clipwell.dom.declared_products import read_declarations
from clipwell.dom.fields import Field
from clipwell.dom.numbers import Amount, format_number
from clipwell.extract.products.layout import MAX_PRICE_TEXT, Layout, find_hidden
from clipwell.extract.products.page_kind import declares_other_page, is_product_page
from clipwell.extract.products.prices import ShownPrices
from clipwell.extract.products.stock import ShownStock
from clipwell.extract.products.subject import Declared, find_declared, find_title
from clipwell.page import Row, Selection
from clipwell.page.cells import ValueReader
from clipwell.page.value import Value

# The confidence of a value: by whether it is shown, declared, or both.
SHOWN_AND_DECLARED = 0.98
ONLY_SHOWN = 0.85
ONLY_DECLARED = 0.8
SHOWN_AGAINST_DECLARED = 0.7
# How many elements are tried for one that reads as a value does.
MAX_TRIES = 4
# A price whose element has more words than this is written out afresh.
MAX_PRICE_WORDS = 3


@dataclass(frozen=True)
class Product:
    row: Row
    """Its "name", "price" and "in_stock"."""
    nodes: dict[str, int]
    """The element that shows each of those. A value that is only declared has none."""


def read_product(blank: Selection) -> Product | None:
    """Read the product on the page of an empty selection. Return None if it is not the page of one product."""
    page = blank.page
    declarations = read_declarations(page.tree, page.language)
    is_hidden = find_hidden(blank)
    title = find_title(page, declarations, is_hidden)
    declared = find_declared(page, declarations, title)
    if title is None:
        is_product = declared is not None and declared.offers and not declares_other_page(declarations)
        return Product(_declared_row(declared, page.language), {}) if is_product else None

    layout = Layout(blank, title, is_hidden)
    prices = ShownPrices(layout, declared)
    stock = ShownStock(layout, prices.chosen.node if prices.chosen else None)
    if not is_product_page(layout, declarations, declared, prices, stock):
        return None

    product = Product(_declared_row(declared, page.language), {})
    _add_name(product, layout)
    _add_price(product, layout, prices)
    _add_stock(product, layout, stock)
    return product


def _declared_row(declared: Declared | None, language: str) -> Row:
    row: Row = dict.fromkeys(("name", "price", "in_stock"))
    if declared is None:
        return row
    if declared.name:
        row["name"] = Value(declared.name, value=declared.name, confidence=ONLY_DECLARED)
    if declared.price is not None:
        row["price"] = Value(_spell_price(declared.price, language), value=declared.price, confidence=ONLY_DECLARED)
    if declared.in_stock is not None:
        row["in_stock"] = Value(_spell_stock(declared.in_stock), value=declared.in_stock, confidence=ONLY_DECLARED)
    return row


def _add_name(product: Product, layout: Layout) -> None:
    outline = layout.outline
    is_name = ~(layout.is_hidden | layout.is_for_screen_readers | layout.is_named_price)
    runs = range(outline.first_runs[layout.title], outline.end_runs[layout.title])
    text = " ".join(outline.runs[run] for run in runs if is_name[outline.owners[run]]) or outline.text(layout.title)
    name = " ".join(text.split())
    product.row["name"] = Value(name, value=name, confidence=SHOWN_AND_DECLARED if product.row["name"] else ONLY_SHOWN)
    product.nodes["name"] = layout.title


def _add_price(product: Product, layout: Layout, prices: ShownPrices) -> None:
    """Put the shown price in place of the declared one, and find the element that reads as it."""
    declared = product.row["price"]
    shown = prices.chosen
    if shown:
        amount = shown.amount
        confidence = _confidence_of_shown(is_declared=declared is not None, agrees=shown.is_declared)
    elif declared and isinstance(declared.value, Amount) and not prices.is_superseded(declared.value):
        amount = declared.value
        confidence = ONLY_DECLARED
    else:
        product.row["price"] = None
        return
    nodes = ([shown.node] if shown else []) + prices.nodes_showing(amount)
    found = _find_reading(layout, nodes, amount)
    text = (
        found[1]
        if found and len(found[1].split()) <= MAX_PRICE_WORDS
        else _spell_price(amount, layout.blank.page.language)
    )
    product.row["price"] = Value(text, value=amount, confidence=confidence)
    if found:
        product.nodes["price"] = found[0]


def _add_stock(product: Product, layout: Layout, stock: ShownStock) -> None:
    """Put the shown stock in place of the declared one, and find the element that reads as it."""
    declared_value = product.row["in_stock"]
    declared = bool(declared_value.value) if declared_value else None
    in_stock = stock.decide(declared)
    if in_stock is None:
        return
    nodes = stock.nodes_saying(in_stock)
    confidence = _confidence_of_shown(is_declared=declared is not None, agrees=declared == in_stock)
    found = _find_reading(layout, nodes, in_stock)
    product.row["in_stock"] = Value(
        _spell_stock(in_stock), value=in_stock, confidence=confidence if nodes else ONLY_DECLARED
    )
    if found:
        product.nodes["in_stock"] = found[0]


def _confidence_of_shown(*, is_declared: bool, agrees: bool) -> float:
    if agrees:
        return SHOWN_AND_DECLARED
    return SHOWN_AGAINST_DECLARED if is_declared else ONLY_SHOWN


def _find_reading(layout: Layout, nodes: Iterable[int], wanted: Amount | bool) -> tuple[int, str] | None:
    """Return the first element at or just around some nodes whose text alone reads as `wanted`, and that text.

    Amounts are compared by their numbers, whatever their currencies.
    """
    blank = layout.blank
    for start in list(dict.fromkeys(nodes))[:MAX_TRIES]:
        around = [
            each for each in layout.small_ancestors(start, MAX_PRICE_TEXT) if not layout.is_for_screen_readers[each]
        ]
        for node in around[:MAX_TRIES] or [start]:
            value = ValueReader(blank.page, blank.cascade, [node]).read(node, Field("value"))
            if value and type(value.value) is type(wanted) and value.value == wanted:
                return node, value.text
    return None


def _spell_price(amount: Amount, language: str) -> str:
    number = format_number(amount, language)
    if len(number) > 1 and number[-2] in ".,":  # 9.9 is written 9.90
        number += "0"
    return f"{number} {amount.unit or ''}".strip()


def _spell_stock(in_stock: bool) -> str:
    return "In stock" if in_stock else "Out of stock"
