"""The one gate out: the only code that opens a connection or starts a browser."""

from clipwell.fetch.browser import Browser
from clipwell.fetch.download import Limits, Response, download, loader, page_of
from clipwell.fetch.gate import Gate

__all__ = ["Browser", "Gate", "Limits", "Response", "download", "loader", "page_of"]
