"""Clipping bookmarks in the background. A host's live clips always go first."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, F, QuerySet
from django.utils import timezone

from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.page.walls import find_obstacle
from clipwell.server.accounts.models import Account
from clipwell.server.clips import learning, library, loading, pages, site_logins
from clipwell.server.fetching import MAX_URL, normalize_url
from clipwell.server.live import hosts, schedule
from clipwell.server.text import one_line, storable
from clipwell.server.transfer.bookmark_formats import MAX_BOOKMARKS, URL_PATTERN, ParsedBookmark, parse_bookmarks
from clipwell.server.transfer.models import Batch, Bookmark

HOSTS_AT_ONCE = 6
MAX_ATTEMPTS = 3
OUTCOMES = ("waiting", "clipped", "present", "failed")


def add(account: Account, name: str, data: bytes) -> Batch:
    """Parse a file of bookmarks, and queue each one for the worker."""
    parsed_bookmarks = parse_bookmarks(data)
    batch = Batch(owner=account, name=one_line(name)[:200] or "A list")
    if pending_bookmarks().filter(batch__owner=account).count() + len(parsed_bookmarks) > MAX_BOOKMARKS:
        raise InputError(f"you may have {MAX_BOOKMARKS:,} bookmarks waiting; let the earlier ones finish")
    rows = [_build_bookmark(batch, position, parsed) for position, parsed in enumerate(parsed_bookmarks)]
    with transaction.atomic():
        site_logins.take_passwords(account.pk, [row.url for row in rows if row.host])
        for row in rows:
            row.url = without_password(row.url)
        batch.save()
        Bookmark.objects.bulk_create(rows, batch_size=1000)
    return batch


def _build_bookmark(batch: Batch, position: int, parsed: ParsedBookmark) -> Bookmark:
    """Return an unsaved row. One whose URL cannot be used has failed from the start."""
    tags = {one_line(tag).replace(",", " ")[: library.MAX_TAG_LENGTH // 2] for tag in parsed.tags[:20]}
    bookmark = Bookmark(
        batch=batch,
        position=position,
        url=storable(parsed.url[: MAX_URL + 1]),
        title=one_line(without_password(parsed.title[:1000]))[: library.MAX_TITLE],
        tags=sorted(tags - {""}),
        added=parsed.added,
    )
    try:
        if not URL_PATTERN.match(bookmark.url):
            raise InputError("that is not the address of a web page")
        bookmark.url = normalize_url(bookmark.url)
        bookmark.host = hosts.host_of(bookmark.url)
    except InputError as error:
        bookmark.outcome = "failed"
        bookmark.reason = str(error)
    return bookmark


def progress_of(batch: Batch) -> dict[str, Any]:
    """Describe a batch, with the number of its bookmarks that have each outcome."""
    counts = dict.fromkeys(OUTCOMES, 0) | dict(batch.bookmarks.values_list("outcome").annotate(Count("pk")))
    return {"id": batch.pk, "name": batch.name, "created": batch.created, "total": sum(counts.values()), **counts}


def retry(batch: Batch) -> None:
    """Queue a batch's failed bookmarks again, except those that have no usable URL."""
    batch.bookmarks.filter(outcome="failed").exclude(host="").update(outcome="waiting", reason="", attempts=0)


def start_due() -> bool:
    """Start clipping on the free hosts that have bookmarks waiting."""
    # By position, so that a short list does not wait behind a long one.
    ready = pending_bookmarks().exclude(host__in=hosts.busy_hosts()).order_by("position")
    _host_pool.start(ready.values_list("host", flat=True)[:200])
    return False


def pending_bookmarks() -> QuerySet[Bookmark]:
    return Bookmark.objects.filter(outcome="waiting", batch__owner__is_active=True)


def _import_from_host(host: str, wait_for_turn: Callable[[], bool]) -> datetime | None:
    """Clip a host's bookmarks until none is left, or one of its live clips is due. This is a `hosts.HostJob`."""
    queue = pending_bookmarks().filter(host=host).select_related("batch__owner").order_by("position")
    live_clips = schedule.active_live_clips().filter(host=host)
    while not live_clips.filter(due__lte=timezone.now()).exists():
        bookmark = queue.first()
        if bookmark is None:
            break
        if _mark_if_present(bookmark, bookmark.url):
            continue
        if retry_at := _attempt_import(bookmark):
            return retry_at
        if not wait_for_turn():
            break
    return None


def _attempt_import(bookmark: Bookmark) -> datetime | None:
    """Clip a bookmark, or record why that failed. If its host asks to be tried later, return when."""
    try:
        if bookmark.attempts >= MAX_ATTEMPTS:
            raise InputError(f"it was tried {MAX_ATTEMPTS} times, and never finished")
        _update_if_waiting(bookmark, attempts=F("attempts") + 1)
        _fetch_and_clip(bookmark)
    except ClipwellError as error:
        if isinstance(error, StatusError) and error.retry_at and bookmark.attempts + 1 < MAX_ATTEMPTS:
            return error.retry_at
        _update_if_waiting(bookmark, outcome="failed", reason=storable(str(error)))
    return None


def _fetch_and_clip(bookmark: Bookmark) -> None:
    """Save the recommended selection of a bookmark's page."""
    owner = bookmark.batch.owner
    opened = loading.open_page(owner, bookmark.url)
    page = opened.page
    if _mark_if_present(bookmark, page.address):  # it may have redirected to a page that is clipped
        return
    selection = learning.recommend(owner, page).selection
    if obstacle := find_obstacle(selection):  # it reads the text, which the transaction then need not wait for
        raise InputError(f"{obstacle}; clip it with the extension")
    title = None if bookmark.title == bookmark.url else bookmark.title
    details = library.Details(title=title, tags=bookmark.tags)
    with transaction.atomic():
        if _update_if_waiting(bookmark, outcome="clipped"):
            stored = pages.store(owner, page, None, opened.provenance)
            clip = library.add(stored, selection, details, created=bookmark.added, teaches=False)
            Bookmark.objects.filter(pk=bookmark.pk).update(clip=clip)


def _mark_if_present(bookmark: Bookmark, url: str | None) -> bool:
    """Link a bookmark to its owner's clip of a URL, and return whether there is such a clip."""
    clip = library.clips_of_url(bookmark.batch.owner, url).first()
    if clip:
        _update_if_waiting(bookmark, outcome="present", clip=clip)
    return clip is not None


def _update_if_waiting(bookmark: Bookmark, **fields: Any) -> bool:
    """Update a bookmark's row. Return False if it no longer waits, as when its import has been stopped."""
    return Bookmark.objects.filter(pk=bookmark.pk, outcome="waiting").update(**fields) > 0


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _import_from_host)
