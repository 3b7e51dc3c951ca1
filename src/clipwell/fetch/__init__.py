"""The one gate out: the only code that opens a connection or starts a browser."""

from clipwell.fetch.answers import page_of
from clipwell.fetch.browser import Browser
from clipwell.fetch.download import Limits, Response, download, loader
from clipwell.fetch.gate import Gate
from clipwell.fetch.request import Request

__all__ = ["Browser", "Gate", "Limits", "Request", "Response", "download", "loader", "page_of"]
