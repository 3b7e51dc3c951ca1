"""A product's name, price and stock, with no example."""

from clipwell.extract.products.reader import Product, read_product

__all__ = ["Product", "read_product"]
