"""Clipping an import's bookmarks and watches in the background. A host's live clips always go first."""

import zlib
from collections.abc import Callable
from datetime import datetime
from html import escape
from typing import Any
from urllib.parse import parse_qs

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from clipwell.dom.urls import split_url
from clipwell.errors import ClipwellError, InputError, StatusError
from clipwell.page import Page, Selection
from clipwell.server.clips import learning, library, loading, pages
from clipwell.server.clips.models import Clip
from clipwell.server.clips.provenance import Provenance
from clipwell.server.live import hosts, schedule
from clipwell.server.text import storable, storable_json
from clipwell.server.transfer import tags, watches
from clipwell.server.transfer.dead_links import describe_dead_link
from clipwell.server.transfer.models import Bookmark

HOSTS_AT_ONCE = 6
MAX_ATTEMPTS = 3
# Once a row has its clip, it needs these no longer.
RELEASED: dict[str, Any] = {"copy": b"", "watch": ""}


def start_due() -> bool:
    """Start clipping on the free hosts that have bookmarks waiting."""
    # By position, so that a short list does not wait behind a long one.
    ready = pending_bookmarks().exclude(host__in=hosts.busy_hosts()).order_by("position")
    _host_pool.start(ready.values_list("host", flat=True)[:200])
    return False


def pending_bookmarks() -> QuerySet[Bookmark]:
    return Bookmark.objects.filter(outcome="waiting", batch__started=True, batch__owner__is_active=True)


def _import_from_host(host: str, wait_for_turn: Callable[[], bool]) -> datetime | None:
    """Clip a host's bookmarks until none is left, or one of its live clips is due. This is a `hosts.HostJob`."""
    queue = pending_bookmarks().filter(host=host).select_related("batch__owner").order_by("position")
    live_clips = schedule.active_live_clips().filter(host=host)
    while not live_clips.filter(due__lte=timezone.now()).exists():
        bookmark = queue.first()
        if bookmark is None:
            break
        if not bookmark.watch and (clip := _find_clip(bookmark, bookmark.url)):
            _merge(bookmark, clip)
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
        if bookmark.watch:
            _import_watch(bookmark)
        elif bookmark.url:
            _import_link(bookmark)
        else:
            _import_note(bookmark)
    except ClipwellError as error:
        if retry_at := _retry_time(bookmark, error):
            return retry_at
        _update_if_waiting(bookmark, outcome="failed", reason=storable(str(error)))
    return None


def _retry_time(bookmark: Bookmark, error: ClipwellError) -> datetime | None:
    has_attempts_left = bookmark.attempts + 1 < MAX_ATTEMPTS
    return error.retry_at if isinstance(error, StatusError) and has_attempts_left else None


def _import_watch(bookmark: Bookmark) -> None:
    if clip := watches.find_imported(bookmark):
        _merge(bookmark, clip)
        return
    prepared = watches.prepare(bookmark)
    with transaction.atomic():
        if _update_if_waiting(bookmark, outcome="clipped", **RELEASED):
            clip = watches.store(bookmark, prepared)
            losses = storable_json(bookmark.losses + prepared.losses)
            Bookmark.objects.filter(pk=bookmark.pk).update(clip=clip, losses=losses)


def _import_note(bookmark: Bookmark) -> None:
    selection = _select_copy(bookmark)
    same_notes = Clip.objects.filter(owner=bookmark.batch.owner, digest=pages.digest_of(selection), deleted=None)
    if clip := same_notes.first():
        _merge(bookmark, clip)
    else:
        _save_clip(bookmark, selection, Provenance())


def _import_link(bookmark: Bookmark) -> None:
    """Save the recommended selection of a bookmark's page or, if that is dead, what the file has of it."""
    try:
        selection, provenance = _fetch_selection(bookmark)
    except ClipwellError as error:
        if _retry_time(bookmark, error) or not (bookmark.copy or bookmark.keeps_link):
            raise
        kept = "the copy in the file was used" if bookmark.copy else "only its link was kept"
        cause = str(error).partition("; ")[0]
        _save_clip(bookmark, _select_copy(bookmark), Provenance(), f"{kept}, because {cause}")
        return
    # It may have redirected to a page that is clipped.
    if clip := _find_clip(bookmark, selection.page.address, selection):
        _merge(bookmark, clip)
    else:
        _save_clip(bookmark, selection, provenance)


def _fetch_selection(bookmark: Bookmark) -> tuple[Selection, Provenance]:
    owner = bookmark.batch.owner
    opened = loading.open_page(owner, bookmark.url)
    selection = learning.recommend(owner, opened.page).selection
    if problem := describe_dead_link(selection, bookmark.url, bookmark.title):
        raise InputError(problem)
    pages.require_content(selection)
    return selection, opened.provenance


def _select_copy(bookmark: Bookmark) -> Selection:
    """Return all of the article that the other tool had stored, or else a link to the bookmark's page."""
    link = f'<p><a href="{escape(bookmark.url)}">{escape(bookmark.url)}</a></p>'
    content = zlib.decompress(bookmark.copy).decode() if bookmark.copy else link
    html = f"<!doctype html><title>{escape(bookmark.title)}</title><body>{content}"
    return Page(html, bookmark.url or None, time=bookmark.added or timezone.now()).select("body")


@transaction.atomic
def _save_clip(bookmark: Bookmark, selection: Selection, provenance: Provenance, remark: str = "") -> None:
    if _update_if_waiting(bookmark, outcome="clipped", reason=storable(remark), **RELEASED):
        title = None if bookmark.title == bookmark.url else bookmark.title
        if not (title or bookmark.url):
            title = selection.excerpt(80)
        details = library.Details(title=title, notes=bookmark.notes, tags=bookmark.tags)
        stored = pages.store(bookmark.batch.owner, selection.page, None, provenance)
        clip = library.add(stored, selection, details, created=bookmark.added, teaches=False)
        Bookmark.objects.filter(pk=bookmark.pk).update(clip=clip)


def _find_clip(bookmark: Bookmark, url: str | None, fetched: Selection | None = None) -> Clip | None:
    """Return the owner's clip of a URL.

    A `ref` parameter may say who linked to a page, or which version it is. So where that differs, the texts decide.
    """
    if not url:
        return None
    for clip in library.clips_of_url(bookmark.batch.owner, url).select_related("page")[:20]:
        if _ref_of(clip.page.address) == _ref_of(url):
            return clip
        if fetched and fetched.text() == pages.selection_of(clip).text():
            return clip
    return None


def _ref_of(url: str) -> list[str] | None:
    return parse_qs(split_url(url).query).get("ref")


@transaction.atomic
def _merge(bookmark: Bookmark, clip: Clip) -> None:
    """Add a bookmark's tags and notes to the clip that its page has. If an import made that, it gets the date too."""
    if not _update_if_waiting(bookmark, outcome="present", clip=clip, **RELEASED):
        return
    losses = list(bookmark.losses)
    tags.merge_into(clip, bookmark.tags, bookmark.notes, losses)
    Bookmark.objects.filter(pk=bookmark.pk).update(losses=losses)
    if bookmark.added and Bookmark.objects.filter(clip=clip, outcome="clipped").exists():
        Clip.objects.filter(pk=clip.pk, created__gt=bookmark.added).update(created=bookmark.added)


def _update_if_waiting(bookmark: Bookmark, **fields: Any) -> bool:
    """Update a bookmark's row. Return False if it no longer waits, as when its import has been stopped."""
    return Bookmark.objects.filter(pk=bookmark.pk, outcome="waiting").update(**fields) > 0


_host_pool = hosts.HostPool(HOSTS_AT_ONCE, _import_from_host)
