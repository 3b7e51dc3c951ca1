"""What is asked of a site: one immutable value for the library, the command line and the server."""

import base64
import os
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from urllib.parse import unquote

from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.fetch.cookies import Cookie, cookie_header
from clipwell.fetch.steps import MAX_STEPS, Step
from clipwell.lazy import regex

HEADER_NAME = regex(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
# The connection sets these itself. They come along when headers are copied from a browser's tools.
TRANSPORT_HEADERS = {"accept-encoding", "connection", "content-length", "host", "te", "transfer-encoding", "upgrade"}
# As in "pt_BR.UTF-8". The groups are the language and the region.
LOCALE_NAME = regex(r"([a-z]{2,3})(?:[_-]([A-Z]{2}))?(?:[.@].*)?")
# As in "de-CH, de;q=0.9, *;q=0.5".
LANGUAGE_LIST = regex(r"[A-Za-z]{2,3}(?![A-Za-z])[A-Za-z0-9 ,;=.*-]{0,97}")

Storage = Mapping[str, Mapping[str, str]]
"""What a site's scripts keep in a browser: by origin, the values of names such as "localStorage:token"."""


def user_language() -> str | None:
    """Return the `Accept-Language` for the user's locale, or None if that names no language."""
    settings = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    locale = LOCALE_NAME.fullmatch(next(filter(None, settings), "").partition(":")[0])
    if not locale:
        return None
    language, region = locale.groups()
    return f"{language}-{region},{language};q=0.9" if region else language


@dataclass(frozen=True)
class Request:
    """An address, and how to ask for it. Its headers, cookies and storage go to their own site alone."""

    url: str
    _: KW_ONLY
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    cookies: tuple[Cookie, ...] = field(default=(), repr=False)
    storage: Storage = field(default_factory=dict, repr=False)
    steps: tuple[Step, ...] = ()
    """What is done on the page before it is read. Steps need a browser."""
    render: bool | None = None
    """Whether to run the page's scripts. With None they run if a plain fetch gives an empty shell or a consent page."""
    language: str | None = field(default_factory=user_language)
    """The `Accept-Language`. By default it is that of the user's locale."""

    def __post_init__(self) -> None:
        if len(self.steps) > MAX_STEPS:
            raise InputError(f"a page may have up to {MAX_STEPS} steps")
        for name, value in self.headers.items():
            if not HEADER_NAME.fullmatch(name) or not value.isprintable():
                raise InputError("a header must be one line, such as 'Name: value'")
        if self.language and not LANGUAGE_LIST.fullmatch(self.language):
            raise InputError("a language must be written as in 'de-CH, de;q=0.9'")

    def private_headers(self, url: str) -> dict[str, str]:
        """Return its own headers, and that for a password in its address, if a URL may get them. Names are in lower case."""
        if not is_same_origin(self.url, url):
            return {}
        headers = {name.lower(): value.strip() for name, value in self.headers.items()}
        return password_header(self.url) | {name: headers[name] for name in headers if name not in TRANSPORT_HEADERS}

    def headers_for(self, url: str) -> dict[str, str]:
        """Return all that it sends to a URL, which is its own or one that its page leads to or loads."""
        headers = {"accept-language": self.language} if self.language else {}
        headers |= self.private_headers(url)
        cookies = "; ".join(filter(None, [headers.get("cookie"), cookie_header(self.cookies, url)]))
        return headers | {"cookie": cookies} if cookies else headers

    def follow(self, url: str) -> "Request":
        """Return a request in the same session for another address, with no steps."""
        return replace(self, url=url, headers=self.private_headers(url), steps=())


def is_same_origin(own_url: str, url: str) -> bool:
    """Whether what is meant for one URL may go to another. A move to https, or to or from "www", changes nothing."""
    own, other = split_url(own_url), split_url(url)
    try:
        own_port, other_port = (None if each.port in (80, 443) else each.port for each in (own, other))
    except ValueError:
        return False
    own_host, other_host = ((each.hostname or "").removeprefix("www.") for each in (own, other))
    return (own_host, own_port) == (other_host, other_port) and other.scheme in (own.scheme, "https")


def password_header(url: str) -> dict[str, str]:
    """Return the header that stands for the name and password in a URL, if it has any."""
    parts = split_url(url)
    if not (parts.username or parts.password):
        return {}
    pair = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    return {"authorization": f"Basic {base64.b64encode(pair.encode(errors='replace')).decode()}"}


def read_headers(lines: Iterable[str]) -> dict[str, str]:
    """Read lines such as "Name: value". Empty ones are passed over."""
    headers: dict[str, str] = {}
    for line in filter(str.strip, lines):
        name, colon, value = (part.strip() for part in line.partition(":"))
        if not (colon and HEADER_NAME.fullmatch(name) and value.isprintable()):
            raise InputError("a header must be one line, such as 'Name: value'")
        name = name.lower()
        separator = "; " if name == "cookie" else ", "
        headers[name] = f"{headers[name]}{separator}{value}" if name in headers else value
    return headers
