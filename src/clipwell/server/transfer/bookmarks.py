"""Clipping bookmarks in the background. A host's live clips always go first."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Count, F, QuerySet
from django.utils import timezone

from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.page.walls import find_obstacle
from clipwell.server.accounts.models import Account
from clipwell.server.clips import learning, library, pages
from clipwell.server.fetching import MAX_URL, full_url
from clipwell.server.live import hosts, schedule
from clipwell.server.text import one_line, storable
from clipwell.server.transfer.bookmark_formats import ADDRESS, MAX_BOOKMARKS, Found, bookmarks_in
from clipwell.server.transfer.models import Batch, Bookmark

HOSTS_AT_ONCE, ATTEMPTS = 6, 3
OUTCOMES = ("waiting", "clipped", "present", "failed")


def add(account: Account, name: str, data: bytes) -> Batch:
    found, batch = bookmarks_in(data), Batch(owner=account, name=one_line(name)[:200] or "A list")
    if waiting().filter(batch__owner=account).count() + len(found) > MAX_BOOKMARKS:
        raise InputError(f"you may have {MAX_BOOKMARKS:,} bookmarks waiting; let the earlier ones finish")
    rows = [_row(batch, position, each) for position, each in enumerate(found)]
    with transaction.atomic():
        batch.save()
        Bookmark.objects.bulk_create(rows, batch_size=1000)
    return batch


def _row(batch: Batch, position: int, found: Found) -> Bookmark:
    tags = sorted(
        {tag for each in found.tags[:20] if (tag := one_line(each).replace(",", " ")[: library.MAX_TAG // 2])}
    )
    row = Bookmark(
        batch=batch,
        position=position,
        url=storable(found.url[: MAX_URL + 1]),
        title=one_line(found.title[:1000])[: library.MAX_TITLE],
        tags=tags,
        added=found.added,
    )
    try:
        if not ADDRESS.match(row.url):
            raise InputError("that is not the address of a web page")
        row.url = full_url(row.url)
        row.host = hosts.host_of(row.url)
    except InputError as error:
        row.outcome, row.reason = "failed", str(error)
    return row


def progress_of(batch: Batch) -> dict[str, Any]:
    counts = dict.fromkeys(OUTCOMES, 0) | dict(batch.bookmarks.values_list("outcome").annotate(Count("pk")))
    return {"id": batch.pk, "name": batch.name, "created": batch.created, "total": sum(counts.values()), **counts}


def retry(batch: Batch) -> None:
    batch.bookmarks.filter(outcome="failed").exclude(host="").update(outcome="waiting", reason="", attempts=0)


def start_due() -> bool:
    """By position, so that a short list does not wait behind a long one."""
    _host_pool.start(waiting().exclude(host__in=hosts.busy()).order_by("position").values_list("host", flat=True)[:200])
    return False


def waiting() -> QuerySet[Bookmark]:
    return Bookmark.objects.filter(outcome="waiting", batch__owner__is_active=True)


def _work_on(host: str, next_turn: Callable[[], bool]) -> datetime | None:
    of_host, live = waiting().filter(host=host).select_related("batch__owner"), schedule.scheduled().filter(host=host)
    while not live.filter(due__lte=timezone.now()).exists() and (bookmark := of_host.order_by("position").first()):
        ours = Bookmark.objects.filter(pk=bookmark.pk, outcome="waiting")
        if earlier := library.earlier(bookmark.batch.owner, bookmark.url).first():
            ours.update(outcome="present", clip=earlier)
            continue
        try:
            if bookmark.attempts >= ATTEMPTS:
                raise InputError(f"it was tried {ATTEMPTS} times, and never finished")
            ours.update(attempts=F("attempts") + 1)
            _clip(bookmark, ours)
        except ClipwellError as error:
            if isinstance(error, StatusError) and error.retry_at and bookmark.attempts + 1 < ATTEMPTS:
                return error.retry_at
            ours.update(outcome="failed", reason=storable(str(error)))
        if not next_turn():
            break
    return None


def _clip(bookmark: Bookmark, ours: QuerySet[Bookmark]) -> None:
    owner, (page, rendered, _) = bookmark.batch.owner, pages.obtain(bookmark.url, None)
    if earlier := library.earlier(owner, page.address).first():  # where it led
        ours.update(outcome="present", clip=earlier)
        return
    selection = learning.recommend(owner, page).selection
    if obstacle := find_obstacle(selection):  # it reads the text, which the transaction then need not wait for
        raise InputError(f"{obstacle}; clip it with the extension")
    details = library.Details(bookmark.title if bookmark.title != bookmark.url else None, None, bookmark.tags)
    with transaction.atomic():
        if ours.update(outcome="clipped"):  # unless it was stopped in the meantime
            clip = library.add(
                pages.store(owner, page, rendered=rendered), selection, details, created=bookmark.added, teaches=False
            )
            Bookmark.objects.filter(pk=bookmark.pk).update(clip=clip)


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _work_on)
