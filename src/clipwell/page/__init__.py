"""Pages and selections: the public face of `dom` and `content`."""

from clipwell.dom.numbers import Amount
from clipwell.page.clipfile import Asset
from clipwell.page.page import Page
from clipwell.page.selection import Selection

__all__ = ["Amount", "Asset", "Page", "Selection"]
