"""Pages and selections: the public face of `dom` and `content`."""

from typing import TYPE_CHECKING

from clipwell.lazy import exports

__all__ = ["Amount", "Asset", "Page", "Row", "Selection", "Value"]

if TYPE_CHECKING:
    from clipwell.dom.numbers import Amount
    from clipwell.page.clipfile import Asset
    from clipwell.page.page import Page
    from clipwell.page.selection import Selection
    from clipwell.page.value import Row, Value
else:
    __getattr__, __dir__ = exports(
        globals(), clipfile="Asset", page="Page", selection="Selection", value="Amount Row Value"
    )
