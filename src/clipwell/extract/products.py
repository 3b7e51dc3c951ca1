"""A product's name, price and stock, with no example."""

from dataclasses import dataclass

from clipwell.page import Row, Selection


@dataclass(frozen=True)
class Product:
    row: Row
    """Its "name", "price" and "in_stock"."""
    nodes: dict[str, int]
    """The element that shows each of those. A value that is only declared has none."""


def read_product(blank: Selection) -> Product | None:
    """Read the product on the page of an empty selection. Return None if it is not the page of one product."""
    return None
