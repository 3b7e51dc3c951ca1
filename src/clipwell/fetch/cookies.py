"""Cookies: one value for the HTTP client, the browser and a cookies.txt file."""

import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from http.cookiejar import parse_ns_headers  # type: ignore[attr-defined]

from clipwell.dom import decode
from clipwell.dom.urls import split_url
from clipwell.errors import InputError
from clipwell.lazy import regex

HTTP_ONLY_PREFIX = "#HttpOnly_"
# A line of a cookies.txt file. Its tabs may have become spaces on the way through an editor or a form.
NETSCAPE_LINE = regex(
    r"""(?ix) (?P<domain>[\w.:\[\]-]+) \s+ (?P<has_subdomains>true|false) \s+ (?P<path>/\S*) \s+ (?P<is_secure>true|false)
    \s+ (?:(?P<expires>-?\d{1,18})(?:\.\d+)? \s+)? (?P<name>[^\s;=]+) (?:\s+(?P<value>.*))?"""
)
# Chrome's own count, in microseconds since 1601, and a count in milliseconds are both past this. So is "never".
LATEST_EXPIRY = 253_402_300_799
MAX_COOKIES = 20_000


@dataclass(frozen=True)
class Cookie:
    name: str
    value: str = field(repr=False)
    domain: str
    """With a dot in front if it is for the subdomains too."""
    path: str = "/"
    expires: float | None = None
    """In seconds since 1970. None is for as long as the session lasts."""
    is_secure: bool = False
    is_http_only: bool = False

    def __post_init__(self) -> None:
        text = self.name + self.value
        if ";" in text or not text.isprintable():
            raise InputError(f"the cookie {self.name[:40]!r} has a semicolon or a control character in it")

    @property
    def key(self) -> str:
        """What tells it from other cookies. A new one with the same key takes its place."""
        return f"{self.domain}{self.path};{self.name}"

    @property
    def has_expired(self) -> bool:
        return self.expires is not None and self.expires <= time.time()

    def is_for(self, host: str) -> bool:
        return host == self.domain.lstrip(".") or (self.domain.startswith(".") and host.endswith(self.domain))

    def is_sent_to(self, url: str) -> bool:
        parts = split_url(url)
        is_below_path = f"{parts.path}/".startswith(f"{self.path.rstrip('/')}/")
        is_safe = parts.scheme == "https" or not self.is_secure
        return self.is_for(parts.hostname or "") and is_below_path and is_safe and not self.has_expired


def read_cookies(data: bytes | str) -> tuple[Cookie, ...]:
    """Read a cookies.txt file in the Netscape format, as curl and browser extensions write it."""
    text = data if isinstance(data, str) else decode(data)
    cookies = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        entry = line.removeprefix(HTTP_ONLY_PREFIX)
        if not entry or entry.startswith("#"):
            continue
        fields = NETSCAPE_LINE.fullmatch(entry)
        if not fields:  # the line is not quoted, since it may have a secret
            raise InputError(f"line {number} is no cookie; the file must be a cookies.txt in the Netscape format")
        host = fields["domain"].lower().lstrip(".")
        expires = int(fields["expires"] or 0)
        cookie = Cookie(
            name=fields["name"],
            value=fields["value"] or "",
            domain=f".{host}" if fields["has_subdomains"].lower() == "true" else host,
            path=fields["path"],
            expires=expires if 0 < expires <= LATEST_EXPIRY else None,
            is_secure=fields["is_secure"].lower() == "true",
            is_http_only=entry != line,
        )
        cookies.append(cookie)
    if not cookies:
        raise InputError("there are no cookies in it")
    if len(cookies) > MAX_COOKIES:
        raise InputError(f"it has more than the limit of {MAX_COOKIES:,} cookies")
    return tuple(cookies)


def merge_cookies(*groups: Iterable[Cookie]) -> tuple[Cookie, ...]:
    """Return the unexpired cookies of several groups. A later one takes the place of one with the same key."""
    latest = {cookie.key: cookie for group in groups for cookie in group}
    return tuple(cookie for cookie in latest.values() if not cookie.has_expired)


def cookie_header(cookies: Iterable[Cookie], url: str) -> str:
    """Return the value of the `Cookie` header for a URL."""
    matching = sorted((each for each in cookies if each.is_sent_to(url)), key=lambda each: -len(each.path))
    return "; ".join(f"{each.name}={each.value}" for each in matching)


def read_set_cookies(headers: Iterable[str], url: str) -> list[Cookie]:
    """Return the cookies of a response's `Set-Cookie` headers. One that it deletes has expired."""
    parts = split_url(url)
    host = parts.hostname or ""
    cookies = []
    for (name, value), *pairs in parse_ns_headers(headers):
        attributes = {key.lower(): each for key, each in pairs}
        with suppress(ValueError, OverflowError):  # a browser passes over a malformed one too
            max_age = attributes.get("max-age")
            cookie = Cookie(
                name=name,
                value=value or "",
                domain=f".{attributes['domain'].lower().lstrip('.')}" if attributes.get("domain") else host,
                path=attributes.get("path") or parts.path.rpartition("/")[0] or "/",
                expires=time.time() + int(max_age) if max_age else attributes.get("expires"),
                is_secure="secure" in attributes,
                is_http_only="httponly" in attributes,
            )
            if cookie.is_for(host):
                cookies.append(cookie)
    return cookies
