"""The server's one browser, and the addresses that it may fetch."""

import re
from functools import cache
from typing import Any

from clipwell.errors import InputError
from clipwell.fetch import Browser, Gate
from clipwell.fetch.browser import Loaded
from clipwell.server.database import release_connection

MAX_URL = 8000


@cache
def browser() -> Browser:
    return Browser()


def load(url: str, seconds: float = 30, **options: Any) -> Loaded:
    release_connection()
    return browser().load(url, Gate.from_environment(), seconds, **options)


def full_url(typed: str) -> str:
    """People leave the scheme out."""
    url = typed.strip()
    if not url or len(url) > MAX_URL or re.search(r"[\0-\x1f]|^[^/]*\s", url):
        raise InputError("that is not a web address; it should look like https://example.com/page")
    url = url if re.match(r"[a-zA-Z][a-zA-Z0-9+.-]*:(?!\d)", url) else f"https://{url}"
    if not re.match(r"https?://[^/?#]", url, re.IGNORECASE):
        raise InputError("only http and https addresses can be clipped, such as https://example.com/page")
    return url
