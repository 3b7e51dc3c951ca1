"""Watching a product's price or stock with no picking: the product is read anew at each check."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from clipwell.dom import Marks
from clipwell.dom.fields import Field, FieldMarks
from clipwell.dom.words import words
from clipwell.errors import InputError
from clipwell.extract.products import Product, read_product
from clipwell.page import Asset, Page, Selection
from clipwell.track import Match, Tracker
from clipwell.track.finding import BY_RULE

ProductField = Literal["price", "in_stock"]
WHAT_IS_MISSING = {"price": "one current price", "in_stock": "whether the product is in stock"}


def select_product_field(blank: Selection, name: ProductField) -> tuple[Selection, Product]:
    """Select the element that shows a product's price or stock. Raise an `InputError` if the page shows none."""
    product = read_product(blank)
    if product is None:
        raise InputError("this does not look like the page of one product")
    if name not in product.nodes:
        raise InputError(f"this page does not show {WHAT_IS_MISSING[name]}")
    return _select(blank, name, product.nodes[name]), product


class ProductTracker(Tracker):
    """Takes whatever shows the product's price or stock now. Where nothing does, it says what became of the old one."""

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection)
        self._selection = selection

    def find(self, page: Page, assets: Mapping[str, Asset] | None = None) -> Match:
        if refusal := self.check_page(page):
            return refusal
        picked = self._selection
        blank = Selection(page, Marks(frozenset()), picked.width, picked.assets if assets is None else assets)
        product = read_product(blank)
        name = picked.fields.names[0] if picked.fields else ""
        if product and page.title != picked.page.title and (other := self._name_other_product(product)):
            return Match("gone", None, BY_RULE, f"its page now shows another product, “{other[:80]}”")
        if product and name in product.nodes:
            return Match("found", _select(blank, name, product.nodes[name]), BY_RULE)
        match = super().find(page, assets)
        if match.status == "found" and product and _contradicts(match, product, name):
            return replace(
                match, status="unsure", reason="what the page shows is not what it declares; repair it to choose"
            )
        return match

    def _name_other_product(self, product: Product) -> str | None:
        """Return a product's name, if it has fewer than half of the words that the picked product's had."""
        picked = read_product(self._selection)
        old = picked and picked.row["name"]
        new = product.row["name"]
        if not old or not new:
            return None
        old_words = set(words(old.text))
        new_words = set(words(new.text))
        return new.text if 2 * len(old_words & new_words) < min(len(old_words), len(new_words)) else None


def _select(blank: Selection, name: str, node: int) -> Selection:
    return blank.with_fields(FieldMarks((Field(name),), ((node,),)))


def _contradicts(match: Match, product: Product, name: str) -> bool:
    """Whether what was tracked has another value than the product declares."""
    declared = product.row.get(name)
    tracked = match.selection.values()[0][name] if match.selection and match.selection.fields else None
    return bool(declared and tracked and not match.is_substitute and declared.value != tracked.value)
