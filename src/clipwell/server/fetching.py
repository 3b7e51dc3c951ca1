"""Fetching pages with the server's one browser, and checking the URLs that people type."""

import re
from functools import cache

from clipwell.errors import InputError
from clipwell.fetch import Browser, Gate, LoadedPage, Request
from clipwell.server.database import release_connection

MAX_URL = 8000
# A control character anywhere, or white space before the first slash, as in "my page".
NOT_A_URL = re.compile(r"[\0-\x1f]|^[^/]*\s")
# Matches "https:" and "mailto:", but not the host in "localhost:8000".
SCHEME = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:(?!\d)")


@cache
def browser() -> Browser:
    """Return the browser that all threads share."""
    return Browser()


def load(request: Request, seconds: float = 30, validators: dict[str, str] | None = None) -> LoadedPage:
    """Fetch a page through the gate, as `Browser.load` does."""
    release_connection()
    return browser().load(request, Gate.from_environment(), seconds, validators)


def normalize_url(typed: str) -> str:
    """Return a typed URL with "https://" if it has no scheme. Raise an InputError unless it is a web address."""
    url = typed.strip()
    if not url or len(url) > MAX_URL or NOT_A_URL.search(url):
        raise InputError("that is not a web address; it should look like https://example.com/page")
    if not SCHEME.match(url):
        url = f"https://{url}"
    if not re.match(r"https?://[^/?#]", url, re.IGNORECASE):
        raise InputError("only http and https addresses can be clipped, such as https://example.com/page")
    return url
