"""Downloading one URL, within limits."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import Message
from importlib.metadata import version

import requests
import urllib3

from clipwell.dom import MAX_BYTES
from clipwell.errors import ClipwellError, FetchError, NotModifiedError, RefusedError, StatusError
from clipwell.fetch.failures import describe_broken_answer, describe_tls_failure
from clipwell.fetch.gate import Gate
from clipwell.fetch.session import open_session
from clipwell.page import Asset, Page

HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; clipwell/{version('clipwell')})",
    "Accept": "text/html, application/xhtml+xml, */*;q=0.8",
}
# Servers often call a page plain text, or say nothing useful. What is really binary is noticed when it is parsed.
PAGE_TYPES = {
    "text/html",
    "application/xhtml+xml",
    "text/plain",
    "text/xml",
    "application/xml",
    "application/octet-stream",
}
CHUNK, LONGEST_RETRY = 1 << 16, 86400


@dataclass(frozen=True)
class Limits:
    seconds: float = 30
    """For everything, from the first connection to the last byte."""
    size: int = MAX_BYTES
    """After decompression."""
    redirects: int = 10


ASSET_LIMITS = Limits(seconds=15, size=20_000_000)


@dataclass(frozen=True)
class Response:
    url: str
    """After all redirects."""
    requested_url: str
    status: int
    media_type: str
    charset: str | None
    body: bytes
    validators: dict[str, str]
    """The headers with which to ask for it again only if it has changed."""


def page_of(response: Response) -> Page:
    if response.media_type.endswith("/"):
        raise FetchError("the response was broken: it was cut short")
    if response.media_type not in PAGE_TYPES:
        raise FetchError(f"this is {response.media_type}, not an HTML page")
    return Page(
        response.body,
        response.url,
        encoding=response.charset,
        status=response.status,
        requested_url=response.requested_url,
    )


def loader(gate: Gate | None = None, referrer: str | None = None) -> Callable[[str], Asset]:
    """A function that fetches a page's images, stylesheets and fonts. Some servers give those only to their own site."""
    gate, headers = gate or Gate.from_environment(), {"Accept": "image/webp, image/*, */*;q=0.8"}
    if origin := re.match(r"(https?://)(?:[^/?#]*@)?([\w.:-]+)(?:[/?#]|$)", referrer or "", re.ASCII):
        headers["Referer"] = f"{origin[1]}{origin[2]}/"

    def load(url: str) -> Asset:
        response = download(url, gate, ASSET_LIMITS, headers)
        return Asset(response.media_type, response.body)

    return load


def download(url: str, gate: Gate, limits: Limits, headers: dict[str, str] | None = None) -> Response:
    """A successful response, or a FetchError that names the cause."""
    try:
        with open_session(gate, limits.seconds) as session:
            session.max_redirects = limits.redirects
            session.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
            with session.get(
                url, headers=HEADERS | (headers or {}), stream=True, hooks={"response": _prepare_redirect}
            ) as response:
                return _read(response, url, limits)
    except requests.TooManyRedirects:
        raise RefusedError(f"it redirects more than {limits.redirects} times") from None
    except (requests.exceptions.InvalidSchema, requests.exceptions.MissingSchema):
        raise RefusedError("only http and https addresses can be fetched") from None
    except requests.exceptions.SSLError as error:
        raise FetchError(f"the secure connection failed: {describe_tls_failure(error)}") from None
    except requests.exceptions.InvalidHeader:
        raise FetchError("the response was broken: its headers contradict each other") from None
    except ValueError:
        raise RefusedError("the URL, or one that it redirects to, is malformed") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise FetchError(f"the response was broken: {describe_broken_answer(error)}") from None


def is_temporary(error: ClipwellError) -> bool:
    """Whether a download that failed so may succeed later."""
    if isinstance(error, StatusError):
        return error.status >= 500 or error.status in (408, 425, 429)
    return isinstance(error, FetchError) and not isinstance(error, RefusedError)


def _read(response: requests.Response, requested_url: str, limits: Limits) -> Response:
    if response.status_code == 304 and any(name.startswith("If-") for name in response.request.headers):
        raise NotModifiedError("it has not changed")
    if response.status_code >= 300:
        message = f"the server answered HTTP {response.status_code} {response.reason}".strip()
        raise StatusError(message, response.status_code, _retry_at(response.headers.get("Retry-After")))
    if response.status_code == 206:
        raise FetchError("the server sent only a part of the answer (HTTP 206)")
    too_large = RefusedError(f"the response is larger than the limit of {limits.size / 1e6:g} MB")
    if (response.raw.length_remaining or 0) > limits.size:
        raise too_large
    body = bytearray()
    for chunk in response.iter_content(CHUNK):
        body += chunk
        if len(body) > limits.size:
            raise too_large
    if _is_compression_unfinished(response):
        raise FetchError("the answer was cut short")
    header = Message()
    header["Content-Type"] = response.headers.get("Content-Type", "")
    kind, charset = header.get_content_type(), header.get_content_charset()
    return Response(
        response.url, requested_url, response.status_code, kind, charset, bytes(body), _validators(response)
    )


def _is_compression_unfinished(response: requests.Response) -> bool:
    """urllib3 hands over what it has of a gzip stream that stops early, and only its decoder knows."""
    decoder = getattr(response.raw, "_decoder", None)
    # After a whole gzip member, it takes anything that follows for the start of another.
    is_first_member = not getattr(decoder, "_state", 0)
    return is_first_member and not getattr(getattr(decoder, "_obj", None), "eof", True)


def _validators(response: requests.Response) -> dict[str, str]:
    """A date counts whole seconds, so one that is this very second would hide another change within it."""
    if response.history:  # they are not of the address that will be asked for
        return {}
    tag, modified, date = (response.headers.get(name, "") for name in ("ETag", "Last-Modified", "Date"))
    validators = {"If-None-Match": tag, "If-Modified-Since": modified * (modified != date)}
    return {name: value for name, value in validators.items() if value and value.isascii() and value.isprintable()}


def _retry_at(said: str | None) -> datetime | None:
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        return datetime.now(UTC) + timedelta(seconds=min(urllib3.Retry().parse_retry_after(said or ""), LONGEST_RETRY))
    return None


def _prepare_redirect(response: requests.Response, **_: object) -> None:
    if response.is_redirect:
        response.close()  # requests would read its body whole, however large
        # It may lead to another page than last time, of which "not modified" would say nothing.
        for name in ("If-None-Match", "If-Modified-Since"):
            response.request.headers.pop(name, None)
