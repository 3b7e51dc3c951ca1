"""Telling the page of one product from a listing, an article and every other page."""

from clipwell.dom.declared_products import Declarations
from clipwell.extract.products import vocabulary
from clipwell.extract.products.layout import MIN_CARDS, Layout
from clipwell.extract.products.prices import ShownPrices
from clipwell.extract.products.stock import ShownStock, Sign, Signal
from clipwell.extract.products.subject import Declared
from clipwell.lazy import regex

# The types of a page that is to be read or browsed, and that may mention products.
OTHER_PAGE_TYPE = regex(r"\w*article|\w*posting|recipe|qapage|collectionpage|searchresultspage")
CART_LINKS = "a:is([href*=cart i], [href*=basket i], [href*=checkout i], [href*=warenkorb i], [href*=panier i])"
# How far from the name, in texts, something is still in the heading's block, and still on the first screens.
CLOSE = 20
NEAR = 60


def is_product_page(
    layout: Layout, declarations: Declarations, declared: Declared | None, prices: ShownPrices, stock: ShownStock
) -> bool:
    """Whether a page offers the one thing that it is named for. The less it declares, the more it must show."""
    price = prices.chosen
    if price and not price.is_declared and prices.is_one_of_many(price):
        return False
    signals = [each for each in stock.signals if not layout.follows_list(each.node)]
    has_button = stock.button in signals
    is_close = price is not None and price.distance <= CLOSE
    # A price that is a link may be an advertisement's.
    has_close_price = (
        price is not None and is_close and price.is_called_price and not layout.outline.in_link[price.node]
    )
    if declares_other_page(declarations):
        # Some shop systems declare every page an article.
        return bool(signals) and (has_close_price or (price is not None and price.is_declared and is_close))

    is_sold_out = any(_shows_sold_out_product(layout, each, is_declared=declared is not None) for each in signals)
    if is_sold_out or has_close_price:
        return True
    if declared is None:
        if price is None or price.distance > NEAR:
            return False
        if price.is_called_price:
            return bool(signals)
        return (
            stock.button is not None
            and has_button
            and (is_close or layout.texts_between(price.node, stock.button.node) <= CLOSE)
        )
    if price or has_button:
        return bool(declared.offers or signals)
    # With nothing shown, only the declaration is left. A category may declare itself a product with a range of prices.
    has_list = len(layout.shown_cards) >= MIN_CARDS
    is_range = any(offer.is_aggregate for offer in declared.offers)
    return bool(declared.offers) and (not has_list or (declared.is_named_by_page and not is_range))


def _shows_sold_out_product(layout: Layout, signal: Signal, *, is_declared: bool) -> bool:
    """Whether a notice is enough to make the page a product's, which may have lost both its price and its button."""
    if signal.sign != Sign.SOLD_OUT or signal.distance > (NEAR if is_declared else CLOSE):
        return False
    is_vague = vocabulary.VAGUE_AVAILABILITY.search(layout.outline.text(signal.node))
    return is_declared or not is_vague or bool(layout.tree.query(CART_LINKS))


def declares_other_page(declarations: Declarations) -> bool:
    """Whether the page declares itself an article, a recipe, a job, a listing or the like."""
    return any(map(OTHER_PAGE_TYPE.fullmatch, declarations.types))
