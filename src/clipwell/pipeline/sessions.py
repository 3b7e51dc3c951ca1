"""The session of each source: what the user gives its site, and the cookies that the site leaves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import TYPE_CHECKING

from clipwell.errors import InputError

if TYPE_CHECKING:
    from clipwell.fetch import Cookie, Request

# Importing `fetch` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415

# A source's session is needed only until its assets and next pages have been fetched.
MAX_SESSIONS = 500
# These say nothing secret, so they may go to every source.
PUBLIC_HEADERS = {"accept", "accept-language", "cache-control", "dnt", "from", "pragma", "referer", "user-agent"}


@dataclass(frozen=True)
class Sessions:
    """Threads may share it. Another process gets one that has left nothing yet."""

    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """With names in lower case."""
    cookies: "tuple[Cookie, ...]" = field(default=(), repr=False)
    _left: "dict[str, Request]" = field(default_factory=dict, init=False, repr=False, compare=False)
    _lock: Lock = field(default_factory=Lock, init=False, repr=False, compare=False)

    def __reduce__(self) -> tuple[type["Sessions"], tuple[object, ...]]:
        return Sessions, (self.headers, self.cookies)

    def begin(self, url: str) -> "Request":
        """Return the first request for a source."""
        from clipwell.fetch import Request

        request = Request(url, headers=self.headers, cookies=self.cookies)
        language = self.headers.get("accept-language")
        return replace(request, language=language) if language else request

    def current(self, url: str) -> "Request":
        """Return a source's session as its site has left it."""
        return self._left.get(url) or self.begin(url)

    def update(self, url: str, left: "Request") -> None:
        session = replace(self.current(url), cookies=left.cookies, storage=left.storage, language=left.language)
        with self._lock:
            self._left[url] = session
            if len(self._left) > MAX_SESSIONS:
                del self._left[next(iter(self._left))]

    def check_one_site(self, urls: Iterable[str]) -> None:
        """Refuse to give a header that may be a secret to several sites."""
        if not self.headers.keys() - PUBLIC_HEADERS:
            return
        from clipwell.fetch.request import is_same_origin

        all_urls = sorted(urls)  # so that one with http comes first
        if not all(is_same_origin(all_urls[0], each) for each in all_urls):
            raise InputError("a header would go to several sites; run the command for each site by itself")
