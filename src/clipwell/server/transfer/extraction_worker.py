"""Reading the addresses of extractions in the background. A host's live clips go first."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import count
from typing import Any

from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.extract import Extractor
from clipwell.fetch import Request
from clipwell.page import Page
from clipwell.page.value import row_to_json
from clipwell.pipeline.paged_rows import PagedRows, read_paged_rows
from clipwell.server.clips import loading, pages, recording, site_logins
from clipwell.server.clips.models import SiteLogin, StoredPage
from clipwell.server.live import hosts, schedule
from clipwell.server.text import storable
from clipwell.server.transfer import extractions
from clipwell.server.transfer.models import Extraction, ExtractionSource

HOSTS_AT_ONCE = 4
MAX_ATTEMPTS = 3
# For each host. Extractions that share a host take turns, and each extractor holds a page.
CACHED_EXTRACTORS = 4


class _InterruptedError(Exception):
    """An address was stopped or deleted between two of its pages, or the lease on its host has ended."""


def start_due() -> bool:
    """Start reading on the free hosts that have addresses waiting."""
    # By position, so that a short list does not wait behind a long one.
    ready = pending_sources().exclude(host__in=hosts.busy_hosts()).order_by("position")
    _host_pool.start(ready.values_list("host", flat=True)[:200])
    return False


def pending_sources() -> QuerySet[ExtractionSource]:
    """Return the addresses that wait. Those of a clip in the trash go on if it is restored."""
    return ExtractionSource.objects.filter(
        outcome="waiting", extraction__clip__deleted=None, extraction__clip__owner__is_active=True
    )


def _read_from_host(host: str, wait_for_turn: Callable[[], bool]) -> datetime | None:
    """Read a host's addresses until none is left, or one of its live clips is due. This is a `hosts.HostJob`."""
    queue = pending_sources().filter(host=host).defer("rows").select_related("extraction__clip").order_by("position")
    reader = _SourceReader(wait_for_turn)
    live_clips = schedule.active_live_clips().filter(host=host)
    while not live_clips.filter(due__lte=timezone.now()).exists() and (source := queue.first()):
        if retry_at := reader.attempt(source):
            return retry_at
        if not wait_for_turn():
            break
    return None


class _SourceReader:
    """Reads addresses in one thread, and keeps each extraction's extractor for its further addresses."""

    def __init__(self, wait_for_turn: Callable[[], bool]) -> None:
        self._wait_for_turn = wait_for_turn
        self._make_extractor = lru_cache(maxsize=CACHED_EXTRACTORS)(_make_extractor)

    def attempt(self, source: ExtractionSource) -> datetime | None:
        """Store an address's rows, or why it has none. If its host asks to be tried later, return when."""
        try:
            if source.attempts >= MAX_ATTEMPTS:
                raise InputError(f"it was tried {MAX_ATTEMPTS} times, and never finished")
            _check_limits(source, row_count=1, size=1)
            _update_if_waiting(source, attempts=F("attempts") + 1)
            result = self._read(source)
        except _InterruptedError:
            return None
        except ClipwellError as error:
            result = PagedRows(error=error)
        if isinstance(result.error, StatusError) and result.error.retry_at and source.attempts + 1 < MAX_ATTEMPTS:
            _update_if_waiting(source, current_page=0)
            return result.error.retry_at
        _store(source, result)
        return None

    def _read(self, source: ExtractionSource) -> PagedRows:
        extraction = source.extraction
        extractor = self._make_extractor(extraction)
        example = pages.latest_page(extraction.clip)
        login = _choose_login(example, source.url)
        request = _make_first_request(example, source.url)
        page_numbers = count(1)

        def load(url: str) -> Page:
            nonlocal request
            if not _update_if_waiting(source, current_page=next(page_numbers)):
                raise _InterruptedError
            opened = loading.load(replace(request, url=url), login)
            request = replace(opened.provenance.session or request, steps=())  # for the next page
            return opened.page

        def load_next(url: str) -> Page:
            if not self._wait_for_turn():
                raise _InterruptedError
            return load(url)

        return read_paged_rows(load(source.url), extractor.extract, load_next, extraction.max_pages)


def _make_first_request(example: StoredPage, url: str) -> Request:
    """Ask for an address as for the example. On the example's site that takes its steps, such as choosing a region."""
    is_same_site = site_logins.site_key(url) == site_logins.site_key(example.requested_url or example.address)
    steps = recording.steps_of(example) if is_same_site else ()
    # A page that needed its scripts for the example is likely to need them again.
    return Request(url, steps=steps, render=example.rendered or None, language=example.language)


def _choose_login(example: StoredPage, url: str) -> SiteLogin | None:
    """Return the example's login on the example's site, and otherwise the account's latest for the site."""
    logins = site_logins.logins_for(example.owner_id, url)
    login = logins.filter(storedpage=example).first() or logins.first()
    if login is None and example.private and site_logins.site_key(url) == site_logins.site_key(example.address):
        raise site_logins.SignInError("this server has no login for it")
    return login


def _make_extractor(extraction: Extraction) -> Extractor:
    examples = extractions.examples_of(extraction.clip)
    if extractions.names_of(examples) != extraction.names:
        raise InputError("the clip's columns have changed since this began; start a new extraction")
    return Extractor(examples)


def _store(source: ExtractionSource, result: PagedRows) -> None:
    """Store what an address gave. A retry that fails sooner than the attempt before leaves that one's rows."""
    failure = result.failure
    fields: dict[str, Any] = {}
    if not failure or len(result.rows) > source.row_count:
        rows = json.dumps([row_to_json(row) for row in result.rows], separators=(",", ":"))
        try:
            _check_limits(source, len(result.rows), len(rows))
        except InputError as error:
            failure = str(error)
        else:
            fields = {"rows": rows, "size": len(rows), "row_count": len(result.rows)}
            fields |= {"page_count": result.page_count, "has_more_pages": result.has_more}
    reason = storable(without_password(failure))
    _update_if_waiting(source, outcome="failed" if failure else "done", reason=reason, **fields)


def _check_limits(source: ExtractionSource, row_count: int, size: int) -> None:
    """Raise an InputError unless the extraction and its account have room for these rows of an address."""
    others = ExtractionSource.objects.exclude(pk=source.pk)
    of_extraction = others.filter(extraction=source.extraction_id)
    if of_extraction.aggregate(total=Sum("row_count", default=0))["total"] + row_count > extractions.MAX_ROWS:
        raise InputError(f"one extraction may have {extractions.MAX_ROWS:,} rows; put this address in a new one")
    of_account = others.filter(extraction__clip__owner=source.extraction.clip.owner_id)
    if of_account.aggregate(total=Sum("size", default=0))["total"] + size > extractions.MAX_MEGABYTES * 1_000_000:
        raise InputError(
            f"your extractions may take {extractions.MAX_MEGABYTES} MB; delete earlier ones, and erase deleted clips"
        )


def _update_if_waiting(source: ExtractionSource, **fields: Any) -> bool:
    """Update an address's row. Return False if it no longer waits, as when its extraction has been stopped."""
    return ExtractionSource.objects.filter(pk=source.pk, outcome="waiting").update(**fields) > 0


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _read_from_host)
