"""Fetching many pages as a good guest: by robots.txt, at a pace for each host, and only what has changed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from threading import Event, Lock

from protego import Protego

from clipwell.dom import decode
from clipwell.dom.urls import split_url
from clipwell.errors import FetchError, NotModifiedError, RefusedError, StatusError
from clipwell.fetch import Limits, LoadedPage, Request, download
from clipwell.fetch.download import is_temporary
from clipwell.pipeline.discovery.settings import DiscoveryLog
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import Document, Source

ROBOT_NAME = "clipwell"
ROBOTS_LIMITS = Limits(size=5_000_000)
ATTEMPTS = 3
RETRY_SECONDS = 1
# A host that asks for a longer wait is left alone for the rest of the run.
MAX_WAIT_SECONDS = 300
# A host that is slow to answer gets as long a rest, up to this.
MAX_REST_SECONDS = 10
# After this many pages in a row have failed for the moment, the host is taken to be down.
MAX_OUTAGES = 5


class ForbiddenError(RefusedError):
    """robots.txt forbids an address."""


@dataclass
class _Host:
    lock: Lock = field(default_factory=Lock)
    """Held for each request, so that the host gets one at a time."""
    free_at: float = 0
    crawl_delay: float = 0
    robots: Protego | FetchError | None = None
    session: Request | None = None
    outages: int = 0
    given_up: str = ""
    """Why it is no longer asked."""


class PoliteFetcher:
    """Threads may share it."""

    def __init__(self, reader: SourceReader, journal: Journal, log: DiscoveryLog, delay: float) -> None:
        self._reader = reader
        self._journal = journal
        self._log = log
        self._delay = delay
        self._hosts: dict[str, _Host] = {}
        self._stopped = Event()

    def stop(self) -> None:
        """End every wait for a host's turn."""
        self._stopped.set()

    def fetch(
        self, source: Source, *, obeys_robots: bool, check_redirect: Callable[[str], None] | None = None
    ) -> Document:
        """Return a source's page: from the journal if this run has had it or it has not changed, and else from its site."""

        def check(url: str) -> None:
            if check_redirect:
                check_redirect(url)
            if obeys_robots:
                self._check_robots(source, url)

        host = self._host_of(source.name)
        cached = self._journal.load_page(source.name)
        with host.lock:
            request = self._make_request(source, host)
            if cached and cached.is_of_this_run:
                return Document(source, cached.page, session=request)
            if obeys_robots:
                self._check_robots(source, source.name)
            try:
                loaded = self._load(source, request, host, cached.validators if cached else {}, check)
            except NotModifiedError:
                if cached is None:
                    raise
                loaded = LoadedPage(cached.page, request, validators=cached.validators)
            except FetchError as error:
                if cached is None or not (is_temporary(error) or host.given_up):
                    raise
                # Otherwise an outage would take pages out of a book that had them all.
                self._log.failures.append(f"{source.label}: {error}; the copy of the last run was used")
                return Document(source, cached.page, session=request)
            host.session = loaded.session
        self._journal.save_page(source.name, loaded.page, loaded.validators)
        return self._reader.to_document(source, loaded)

    def _host_of(self, url: str) -> _Host:
        return self._hosts.setdefault(split_url(url).netloc.rpartition("@")[2].lower(), _Host())

    def _make_request(self, source: Source, host: _Host) -> Request:
        request = self._reader.credentials.request_for(source.named_url or source.name).follow(source.name)
        left = host.session
        return replace(request, cookies=left.cookies, storage=left.storage) if left else request

    def _load(
        self,
        source: Source,
        request: Request,
        host: _Host,
        validators: dict[str, str],
        check: Callable[[str], None],
    ) -> LoadedPage:
        """Load a page, and try again after a failure that may pass."""
        attempt = 1
        while True:
            try:
                with self._take_turn(host):
                    host.outages += attempt == 1
                    loaded = self._reader.load(source, request, validators, check)
            except FetchError as error:
                if not _is_outage(error):
                    host.outages = 0
                    raise
                _postpone(host, error, attempt)
                if attempt == ATTEMPTS or host.given_up:
                    raise
                attempt += 1
            else:
                host.outages = 0
                return loaded

    @contextmanager
    def _take_turn(self, host: _Host) -> Iterator[None]:
        if host.outages >= MAX_OUTAGES + 1:
            host.given_up = host.given_up or f"its host has failed {MAX_OUTAGES} times in a row"
        if host.given_up or self._stopped.wait(host.free_at - time.monotonic()):
            raise RefusedError(f"it was not asked for, since {host.given_up or 'the run was stopped'}")
        started = time.monotonic()
        try:
            yield
        finally:
            now = time.monotonic()
            rest = min(now - started, MAX_REST_SECONDS) if self._delay else 0
            host.free_at = now + max(self._delay, host.crawl_delay, rest)

    def _check_robots(self, source: Source, url: str) -> None:
        host = self._host_of(url)
        host.robots = host.robots or self._load_robots(source, url, host)
        if isinstance(host.robots, FetchError):
            raise RefusedError(f"the site's robots.txt could not be read: {host.robots}")
        if not host.robots.can_fetch(url, ROBOT_NAME):
            raise ForbiddenError("the site's robots.txt forbids it")

    def _load_robots(self, source: Source, url: str, host: _Host) -> Protego | FetchError:
        """As RFC 9309 says, a site with no such file allows all, and one that cannot give it at present allows nothing."""
        robots_url = split_url(url)._replace(path="/robots.txt", query="", fragment="").geturl()
        request = self._make_request(source, host).follow(robots_url)
        try:
            with self._take_turn(host):
                text = decode(download(request, self._reader.gate_for(source), ROBOTS_LIMITS).body)
        except FetchError as error:
            if not isinstance(error, StatusError) or is_temporary(error):
                return error
            text = ""
        robots = Protego.parse(text)
        host.crawl_delay = robots.crawl_delay(ROBOT_NAME) or 0
        if host.crawl_delay > MAX_WAIT_SECONDS:
            return FetchError(f"it asks for {host.crawl_delay:g} seconds between pages")
        host.free_at = max(host.free_at, time.monotonic() + host.crawl_delay)
        return robots


def _is_outage(error: FetchError) -> bool:
    """Whether the host is in trouble or wants a rest. An HTTP 500 is more often the fault of one page."""
    is_of_one_page = isinstance(error, NotModifiedError) or (isinstance(error, StatusError) and error.status == 500)
    return is_temporary(error) and not is_of_one_page


def _postpone(host: _Host, error: FetchError, attempt: int) -> None:
    retry_at = error.retry_at if isinstance(error, StatusError) else None
    seconds = (retry_at - datetime.now(UTC)).total_seconds() if retry_at else RETRY_SECONDS * attempt
    if seconds > MAX_WAIT_SECONDS:
        host.given_up = f"its host wants to be left alone for {seconds / 60:.0f} minutes"
    host.free_at = max(host.free_at, time.monotonic() + seconds)
