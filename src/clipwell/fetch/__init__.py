"""The one gate out: the only code that opens a connection."""

from clipwell.fetch.download import Limits, Response, download, fetch_page
from clipwell.fetch.gate import Gate

__all__ = ["Gate", "Limits", "Response", "download", "fetch_page"]
