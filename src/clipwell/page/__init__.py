"""Pages and selections: the public face of `dom` and `content`."""

from clipwell.dom.numbers import Amount
from clipwell.page.clipfile import Asset
from clipwell.page.page import Page
from clipwell.page.selection import Selection
from clipwell.page.value import Row, Value

__all__ = ["Amount", "Asset", "Page", "Row", "Selection", "Value"]
