"""The one gate out: the only code that opens a connection or starts a browser."""

from clipwell.fetch.answers import page_of
from clipwell.fetch.browser import Browser
from clipwell.fetch.cookies import Cookie, read_cookies
from clipwell.fetch.download import Limits, Response, download, loader
from clipwell.fetch.gate import Gate
from clipwell.fetch.loaded_page import LoadedPage
from clipwell.fetch.playback import StepError
from clipwell.fetch.request import Request
from clipwell.fetch.steps import Step

__all__ = [
    "Browser",
    "Cookie",
    "Gate",
    "Limits",
    "LoadedPage",
    "Request",
    "Response",
    "Step",
    "StepError",
    "download",
    "loader",
    "page_of",
    "read_cookies",
]
