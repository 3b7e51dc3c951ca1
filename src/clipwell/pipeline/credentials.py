"""The headers and cookies that the user has given for a run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from clipwell.errors import InputError

if TYPE_CHECKING:
    from clipwell.fetch import Cookie, Request

# Importing `fetch` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415

# These say nothing secret, so they may go to every source.
PUBLIC_HEADERS = {"accept", "accept-language", "cache-control", "dnt", "from", "pragma", "referer", "user-agent"}


@dataclass(frozen=True)
class GivenCredentials:
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """With names in lower case."""
    cookies: "tuple[Cookie, ...]" = field(default=(), repr=False)

    @property
    def are_private(self) -> bool:
        return bool(self.cookies or self.headers.keys() - PUBLIC_HEADERS)

    def request_for(self, url: str) -> "Request":
        """Return the first request for an address that the user has named."""
        from clipwell.fetch import Request

        request = Request(url, headers=self.headers, cookies=self.cookies)
        language = self.headers.get("accept-language")
        return replace(request, language=language) if language else request

    def check_one_site(self, urls: Iterable[str]) -> None:
        """Refuse to give a header that may be a secret to several sites."""
        if not self.headers.keys() - PUBLIC_HEADERS:
            return
        from clipwell.fetch.request import is_same_origin

        all_urls = sorted(urls)  # so that one with http comes first
        if not all(is_same_origin(all_urls[0], each) for each in all_urls):
            raise InputError("a header would go to several sites; run the command for each site by itself")
