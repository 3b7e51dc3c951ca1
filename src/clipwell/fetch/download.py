"""Downloading one URL, within limits."""

import re
import string
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from email.message import Message
from importlib.metadata import version
from urllib.parse import quote, urljoin

import requests
import urllib3

from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import without_password
from clipwell.dom.urls import split_url
from clipwell.errors import ClipwellError, FetchError, NotModifiedError, RefusedError, StatusError
from clipwell.fetch.cookies import merge_cookies, read_set_cookies
from clipwell.fetch.failures import describe_broken_answer, describe_tls_failure
from clipwell.fetch.gate import Gate
from clipwell.fetch.request import Request, password_header
from clipwell.fetch.session import open_session
from clipwell.lazy import regex
from clipwell.page import Asset

DEFAULT_HEADERS = {
    "user-agent": f"Mozilla/5.0 (compatible; clipwell/{version('clipwell')})",
    "accept": "text/html, application/xhtml+xml, */*;q=0.8",
}
ASSET_ACCEPT_HEADER = "image/webp, image/*, */*;q=0.8"
# The scheme and the host of a URL, without its login: "https://" and "example.com:8080" in
# "https://ann:secret@example.com:8080/soup".
ORIGIN = regex(r"(?P<scheme>https?://)(?:[^/?#]*@)?(?P<host>[\w.:-]+)(?:[/?#]|$)", re.ASCII)
CHUNK_BYTES = 1 << 16
MAX_RETRY_SECONDS = 86400

RedirectCheck = Callable[[str], None]
"""Is given each URL that a redirect leads to, before that is asked for. It may raise a FetchError."""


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
    request: Request
    """What was asked, with the cookies as the site has left them."""
    status: int
    media_type: str
    charset: str | None
    body: bytes
    validators: dict[str, str]
    """The headers with which to ask for it again only if it has changed."""


def loader(
    gate: Gate | None = None, referrer: str | None = None, session: Request | None = None
) -> Callable[[str], Asset]:
    """Return a function that fetches a page's images, stylesheets and fonts, in the `session` in which it was loaded.

    It sends the origin of `referrer` along, since some servers give those only to their own site.
    """
    gate = gate or Gate.from_environment()
    session = session or Request("")
    # A page must not be able to read what another site shows only to the user.
    page_hosts = [split_url(url).hostname or "" for url in (session.url, referrer or "")]
    own_cookies = tuple(each for each in session.cookies if any(map(each.is_for, page_hosts)))
    own_session = replace(session, cookies=own_cookies)
    headers = {"accept": ASSET_ACCEPT_HEADER}
    if origin := ORIGIN.match(referrer or ""):
        headers["referer"] = f"{origin['scheme']}{origin['host']}/"

    def load(url: str) -> Asset:
        response = download(own_session.follow(url), gate, ASSET_LIMITS, headers)
        return Asset(response.media_type, response.body)

    return load


def download(
    request: Request,
    gate: Gate,
    limits: Limits,
    headers: dict[str, str] | None = None,
    check_redirect: RedirectCheck | None = None,
) -> Response:
    """Return a successful response, or raise a FetchError that names the cause. Any site may get `headers`."""
    try:
        with open_session(gate, limits.seconds) as session:
            return _follow_redirects(session, request, limits, headers or {}, check_redirect)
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


def _follow_redirects(
    session: requests.Session,
    request: Request,
    limits: Limits,
    headers: dict[str, str],
    check_redirect: RedirectCheck | None,
) -> Response:
    """Ask for one address after another. Each gets only the headers and cookies that are for it."""
    url = request.url
    for redirect_count in range(limits.redirects + 1):
        with _send(
            session, url, DEFAULT_HEADERS | headers | request.headers_for(url) | password_header(url)
        ) as response:
            received = read_set_cookies(response.raw.headers.getlist("Set-Cookie"), url)
            request = replace(request, cookies=merge_cookies(request.cookies, received))
            if not response.is_redirect:
                answer = _read_response(response, url, request, limits)
                # Validators would not be of the address that will be asked for.
                return replace(answer, validators={}) if redirect_count else answer
            url = _redirect_target(url, response.headers["Location"])
        if check_redirect:
            check_redirect(url)
        # It may lead to another page than last time, of which "not modified" would say nothing.
        headers = {name: value for name, value in headers.items() if not name.startswith("If-")}
    raise RefusedError(f"it redirects more than {limits.redirects} times")


def _send(session: requests.Session, url: str, headers: dict[str, str]) -> requests.Response:
    """Send one request, and leave its body unread. The session adds no cookie, and follows no redirect."""
    encoded = {name: value if value.isascii() else value.encode() for name, value in headers.items()}
    prepared = requests.Request("GET", without_password(url), {**session.headers, **encoded}).prepare()
    return session.get_adapter(prepared.url or "").send(prepared, stream=True)


def _redirect_target(url: str, location: str) -> str:
    """Resolve a `Location`. Its bytes are kept, whatever their encoding, and so is the fragment that was asked for."""
    target = urljoin(url, quote(location.encode("latin-1"), safe=string.punctuation))
    fragment = split_url(url).fragment
    return f"{target}#{fragment}" if fragment and "#" not in target else target


def _read_response(response: requests.Response, url: str, request: Request, limits: Limits) -> Response:
    _check_status(response)
    body = _read_body(response, limits.size)
    header_parser = Message()
    header_parser["Content-Type"] = response.headers.get("Content-Type", "")
    return Response(
        url=requests.Request(url=url).prepare().url or url,
        request=request,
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
        raise StatusError(message, response.status_code, parse_retry_after(response.headers.get("Retry-After")))
    if response.status_code == 206:
        raise FetchError("the server sent only a part of the answer (HTTP 206)")


def _read_body(response: requests.Response, max_bytes: int) -> bytes:
    too_large = RefusedError(f"the response is larger than the limit of {max_bytes / 1e6:g} MB")
    if (response.raw.length_remaining or 0) > max_bytes:
        raise too_large
    if response.headers.get("Content-Encoding", "").lower() == "zstd" and "zstd" not in response.raw.CONTENT_DECODERS:
        raise FetchError("the answer is compressed with zstd, which was not asked for and cannot be read")
    body = bytearray()
    for chunk in response.iter_content(CHUNK_BYTES):
        body += chunk
        if len(body) > max_bytes:
            raise too_large
    if _is_compression_unfinished(getattr(response.raw, "_decoder", None)):
        raise FetchError("the answer was cut short")
    return bytes(body)


def _is_compression_unfinished(decoder: object) -> bool:
    """Whether a compressed stream stopped early. urllib3 hands over what it has of one, and only its decoder knows."""
    if chained_decoders := getattr(decoder, "_decoders", None):
        return any(map(_is_compression_unfinished, chained_decoders))
    decompressor = getattr(decoder, "_obj", None)
    if is_brotli_finished := getattr(decompressor, "is_finished", None):
        return not is_brotli_finished()
    # After a whole gzip member, it takes anything that follows for the start of another.
    is_first_member = not getattr(decoder, "_state", 0)
    return is_first_member and not getattr(decompressor, "eof", True)


def _make_validators(response: requests.Response) -> dict[str, str]:
    """Return the headers with which to ask for the same URL only if it has changed."""
    validators = {"If-None-Match": response.headers.get("ETag", "")}
    # A date counts whole seconds, so one that is this very second would hide another change within it.
    last_modified = response.headers.get("Last-Modified", "")
    if last_modified != response.headers.get("Date", ""):
        validators["If-Modified-Since"] = last_modified
    return {name: value for name, value in validators.items() if value and value.isascii() and value.isprintable()}


def parse_retry_after(header: str | None) -> datetime | None:
    """Return the time that a `Retry-After` header names, but at most a day from now. None if it names none."""
    with suppress(urllib3.exceptions.InvalidHeader, ValueError, OverflowError):
        seconds = urllib3.Retry().parse_retry_after(header or "")
        return datetime.now(UTC) + timedelta(seconds=min(seconds, MAX_RETRY_SECONDS))
    return None
