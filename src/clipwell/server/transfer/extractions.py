"""Extractions: jobs that apply a clip's columns to a list of addresses. `extraction_worker` does their fetching."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice

from django.db import transaction
from django.db.models import Count, Q, QuerySet, Sum
from django.http import HttpResponse
from django.utils import timezone

from clipwell.dom.metadata import without_password
from clipwell.errors import InputError
from clipwell.export.names import safe_file_name
from clipwell.export.tables import TABLE_FORMATS, join_sources
from clipwell.page import Row, Selection
from clipwell.page.value import row_from_json
from clipwell.server.clips import downloads, pages, site_logins
from clipwell.server.clips.models import Clip
from clipwell.server.transfer.address_lists import check_addresses
from clipwell.server.transfer.models import Extraction, ExtractionSource

# For one extraction.
MAX_ADDRESSES = 1000
MAX_LIST_LENGTH = 1_000_000  # in characters
MAX_PAGES = 50
MAX_ROWS = 100_000
# For one account.
MAX_EXTRACTIONS = 100
MAX_MEGABYTES = 100

RETENTION = timedelta(days=30)
OUTCOMES = ("waiting", "done", "failed", "stopped")


@dataclass(frozen=True)
class Progress:
    """An extraction, with how many of its `total` addresses have each outcome."""

    id: int
    clip: int
    names: list[str]
    pages: int
    """The most that are read for each address."""
    created: datetime
    expires: datetime
    total: int
    waiting: int
    done: int
    failed: int
    stopped: int
    rows: int


def examples_of(clip: Clip) -> list[Selection]:
    """Return what shows an extractor a clip's columns. There is nothing if the clip has no columns.

    That is what the clip holds now. If a live clip lacks a value at present, the page that was saved helps out.
    """
    current = pages.current_selection(clip)
    if _shows_every_column(current):
        return [current]
    if current.fields is None and current.marks.keep:
        return []
    original = pages.selection_of(clip)
    names = names_of([current]) or names_of([original])
    candidates = [current] if original.page is current.page else [current, original]
    return [each for each in candidates if each.fields and each.fields.nodes and each.fields.names == names]


def _shows_every_column(selection: Selection) -> bool:
    records = selection.fields.records if selection.fields else ()
    return bool(records) and all(any(node is not None for node in column) for column in zip(*records, strict=True))


def names_of(examples: list[Selection]) -> list[str]:
    return examples[0].fields.names if examples and examples[0].fields else []


def add(clip: Clip, entries: list[str], max_pages: int) -> Extraction:
    """Queue each address for the worker, once. An entry that is no usable address has failed from the start."""
    names = names_of(examples_of(clip))
    if not names:
        raise InputError("this clip has no columns; choose some first")
    if len(entries) > MAX_ADDRESSES:
        raise InputError(f"that is {len(entries):,} addresses, and one list may have {MAX_ADDRESSES:,}")
    addresses = check_addresses(entries)
    if all(address.problem for address in addresses):
        raise InputError("there is no web address in the list; one looks like https://example.com/page")
    if Extraction.objects.filter(clip__owner=clip.owner_id, clip__deleted=None).count() >= MAX_EXTRACTIONS:
        raise InputError(f"you may keep {MAX_EXTRACTIONS} extractions; delete an earlier one")
    with transaction.atomic():
        site_logins.take_passwords(clip.owner_id, [each.url for each in addresses if not each.problem])
        extraction = Extraction.objects.create(clip=clip, names=names, max_pages=max_pages)
        ExtractionSource.objects.bulk_create(
            ExtractionSource(
                extraction=extraction,
                position=position,
                url=without_password(address.url),
                host=address.host,
                outcome="failed" if address.problem else "waiting",
                reason=address.problem,
            )
            for position, address in enumerate(addresses)
        )
    return extraction


def progress_of(extraction: Extraction) -> Progress:
    counts = extraction.sources.aggregate(
        total=Count("pk"),
        all_rows=Sum("row_count", default=0),
        **{outcome: Count("pk", filter=Q(outcome=outcome)) for outcome in OUTCOMES},
    )
    return Progress(
        id=extraction.pk,
        clip=extraction.clip_id,
        names=extraction.names,
        pages=extraction.max_pages,
        created=extraction.created,
        expires=extraction.created + RETENTION,
        rows=counts.pop("all_rows"),
        **counts,
    )


def list_progress(clip: Clip) -> list[Progress]:
    """Return a clip's extractions, the latest first."""
    return [progress_of(each) for each in clip.extractions.order_by("-id")]


def sources_of(extraction: Extraction) -> QuerySet[ExtractionSource]:
    """Return an extraction's addresses in order, without their rows."""
    return extraction.sources.defer("rows").order_by("position")


def retryable_sources(extraction: Extraction) -> QuerySet[ExtractionSource]:
    return extraction.sources.filter(outcome__in=["failed", "stopped"]).exclude(host="")


def retry(extraction: Extraction) -> None:
    """Queue the addresses again that have failed or were stopped."""
    retryable_sources(extraction).update(outcome="waiting", reason="", attempts=0, current_page=0)


def stop(extraction: Extraction) -> None:
    """Take the addresses that still wait off the queue. The rows of the others stay."""
    extraction.sources.filter(outcome="waiting").update(outcome="stopped")


def read_sample(extraction: Extraction, size: int) -> tuple[list[str], list[Row]]:
    """Return the names and the first rows of an extraction's table."""
    rows = ((url, [row]) for url, source_rows in _read_rows(extraction) for row in source_rows)
    return join_sources(extraction.names, islice(rows, size))


def download(extraction: Extraction, format_name: str) -> HttpResponse:
    """Return all the rows so far as an attachment, in a format of `TABLE_FORMATS`."""
    table_format = TABLE_FORMATS[format_name]
    data = table_format.write(*join_sources(extraction.names, _read_rows(extraction)))
    name = safe_file_name(extraction.clip.title) + table_format.suffix
    return downloads.attachment(data, table_format.media_type, name)


def _read_rows(extraction: Extraction) -> Iterator[tuple[str, Iterator[Row]]]:
    """Yield each address that has rows, with those. They are read from the database only when it is their turn."""
    with_rows = extraction.sources.filter(row_count__gt=0).order_by("position")
    for source_id, url in list(with_rows.values_list("pk", "url")):
        stored = ExtractionSource.objects.values_list("rows", flat=True).get(pk=source_id)
        yield url, map(row_from_json, json.loads(stored))


def delete_old() -> bool:
    Extraction.objects.filter(created__lt=timezone.now() - RETENTION).delete()
    return False
