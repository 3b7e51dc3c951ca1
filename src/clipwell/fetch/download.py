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
from clipwell.lazy import regex
from clipwell.page import Asset, Page

DEFAULT_HEADERS = {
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
ASSET_ACCEPT_HEADER = "image/webp, image/*, */*;q=0.8"
# The scheme and the host of a URL, without its login: "https://" and "example.com:8080" in
# "https://ann:secret@example.com:8080/soup".
ORIGIN = regex(r"(?P<scheme>https?://)(?:[^/?#]*@)?(?P<host>[\w.:-]+)(?:[/?#]|$)", re.ASCII)
CHUNK_BYTES = 1 << 16
MAX_RETRY_SECONDS = 86400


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
    """Parse a response as a page, or raise FetchError if it is of another type."""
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
    """Return a function that fetches a page's images, stylesheets and fonts.

    It sends the origin of `referrer` along, since some servers give those only to their own site.
    """
    gate = gate or Gate.from_environment()
    headers = {"Accept": ASSET_ACCEPT_HEADER}
    if origin := ORIGIN.match(referrer or ""):
        headers["Referer"] = f"{origin['scheme']}{origin['host']}/"

    def load(url: str) -> Asset:
        response = download(url, gate, ASSET_LIMITS, headers)
        return Asset(response.media_type, response.body)

    return load


def download(url: str, gate: Gate, limits: Limits, headers: dict[str, str] | None = None) -> Response:
    """Return a successful response, or raise a FetchError that names the cause."""
    try:
        with open_session(gate, limits.seconds) as session:
            session.max_redirects = limits.redirects
            session.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
            with session.get(
                url, headers=DEFAULT_HEADERS | (headers or {}), stream=True, hooks={"response": _prepare_redirect}
            ) as response:
                return _read_response(response, url, limits)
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
    """Whether a download that failed with this error may succeed later."""
    if isinstance(error, StatusError):
        return error.status >= 500 or error.status in (408, 425, 429)
    return isinstance(error, FetchError) and not isinstance(error, RefusedError)


def _read_response(response: requests.Response, requested_url: str, limits: Limits) -> Response:
    _check_status(response)
    body = _read_body(response, limits.size)
    header_parser = Message()
    header_parser["Content-Type"] = response.headers.get("Content-Type", "")
    return Response(
        url=response.url,
        requested_url=requested_url,
        status=response.status_code,
        media_type=header_parser.get_content_type(),
        charset=header_parser.get_content_charset(),
        body=body,
        validators=_make_validators(response),
    )


def _check_status(response: requests.Response) -> None:
    """Raise an error unless the status promises the whole content."""
    if response.status_code == 304 and any(name.startswith("If-") for name in response.request.headers):
        raise NotModifiedError("it has not changed")
    if response.status_code >= 300:
        message = f"the server answered HTTP {response.status_code} {response.reason}".strip()
        raise StatusError(message, response.status_code, _parse_retry_after(response.headers.get("Retry-After")))
    if response.status_code == 206:
        raise FetchError("the server sent only a part of the answer (HTTP 206)")


def _read_body(response: requests.Response, max_bytes: int) -> bytes:
    too_large = RefusedError(f"the response is larger than the limit of {max_bytes / 1e6:g} MB")
    if (response.raw.length_remaining or 0) > max_bytes:
        raise too_large
    body = bytearray()
    for chunk in response.iter_content(CHUNK_BYTES):
        body += chunk
        if len(body) > max_bytes:
            raise too_large
    if _is_compression_unfinished(response):
        raise FetchError("the answer was cut short")
    return bytes(body)


def _is_compression_unfinished(response: requests.Response) -> bool:
    """Whether a gzip stream stopped early. urllib3 hands over what it has of one, and only its decoder knows."""
    decoder = getattr(response.raw, "_decoder", None)
    # After a whole gzip member, it takes anything that follows for the start of another.
    is_first_member = not getattr(decoder, "_state", 0)
    decompressor = getattr(decoder, "_obj", None)
    return is_first_member and not getattr(decompressor, "eof", True)


def _make_validators(response: requests.Response) -> dict[str, str]:
    """Return the headers with which to ask for the same URL only if it has changed."""
    if response.history:  # they are not of the address that will be asked for
        return {}
    validators = {"If-None-Match": response.headers.get("ETag", "")}
    # A date counts whole seconds, so one that is this very second would hide another change within it.
    last_modified = response.headers.get("Last-Modified", "")
    if last_modified != response.headers.get("Date", ""):
        validators["If-Modified-Since"] = last_modified
    return {name: value for name, value in validators.items() if value and value.isascii() and value.isprintable()}


def _parse_retry_after(header: str | None) -> datetime | None:
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        seconds = urllib3.Retry().parse_retry_after(header or "")
        return datetime.now(UTC) + timedelta(seconds=min(seconds, MAX_RETRY_SECONDS))
    return None


def _prepare_redirect(response: requests.Response, **_: object) -> None:
    if response.is_redirect:
        response.close()  # requests would read its body whole, however large
        # It may lead to another page than last time, of which "not modified" would say nothing.
        for name in ("If-None-Match", "If-Modified-Since"):
            response.request.headers.pop(name, None)
