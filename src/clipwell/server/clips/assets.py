"""Fetching a page's images and styles, so that a clip outlives its source and no browser has to contact that."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, Sum
from django.utils import timezone

from clipwell import export, fetch
from clipwell.errors import ClipwellError, InputError
from clipwell.export import assets as export_assets
from clipwell.fetch.download import is_temporary
from clipwell.page import Asset, Selection
from clipwell.pipeline.stylesheets import stylesheets_of
from clipwell.server.clips import blobs, pages, provenance, search
from clipwell.server.clips.models import Clip, Rendering, StoredPage
from clipwell.server.database import release_connection
from clipwell.server.text import storable

logger = logging.getLogger(__name__)

# A save waits this many seconds for its images. What is slower arrives afterwards.
WAIT_SECONDS = 4
# If whoever began the work has not finished by then, they have died.
LEASE = timedelta(minutes=2)
# The waits before what failed for the moment is tried again: from ten seconds to two days.
RETRY_WAITS = [timedelta(seconds=10 * 4**attempt) for attempt in range(8)]


@dataclass(frozen=True)
class FetchedAssets:
    selection: Selection
    missing_pictures: dict[str, str]
    """The URLs of the pictures that could not be loaded, and why."""
    is_worth_retrying: bool
    """Whether anything failed for a cause that may pass."""


def asset_of(stored: StoredPage, url: str) -> Asset:
    """Return one asset of a stored page, and fetch it if this is its first use. The picker loads them this way."""
    if row := stored.assets.filter(url_digest=blobs.digest_of(url)).first():
        return _validate(Asset(row.media_type, blobs.read(row.blob_id)), whole=False)
    totals = stored.assets.aggregate(count=Count("id"), size=Sum("size", default=0))
    if totals["count"] >= export_assets.MAX_ASSETS or totals["size"] > export_assets.MAX_BYTES:
        raise InputError("the page has reached its limit of images and styles")
    release_connection()
    asset = _validate(_make_loader(stored)(url), whole=True)
    pages.add_assets(stored, {url: asset})
    return asset


def with_stylesheets(stored: StoredPage, selection: Selection) -> Selection:
    """Fetch and store the stylesheets that a selection's page lacks."""
    release_connection()
    loaded = export_assets.load_stylesheets(selection, _make_loader(stored)).selection
    _store_new_assets(stored, selection, loaded)
    return loaded


def with_assets(stored: StoredPage, selection: Selection, *, styles: bool = False) -> FetchedAssets:
    """Fetch and store the pictures that a selection lacks and, with `styles`, all that its original look needs."""
    fetch_asset = _make_loader(stored)
    answered: set[str] = set()  # the URLs that loaded, or that failed for good

    def load(url: str) -> Asset:
        try:
            asset = fetch_asset(url)
        except ClipwellError as error:
            if not is_temporary(error):
                answered.add(url)
            raise
        answered.add(url)
        return asset

    loaded, missing = export.gather(selection, load, styles=styles, before_waiting=release_connection)
    _store_new_assets(stored, selection, loaded)
    pictures = {storable(image.url): storable(missing[image.url]) for image in loaded.images() if image.url in missing}
    return FetchedAssets(loaded, pictures, is_worth_retrying=bool(missing.keys() - answered))


def outcome_fields(fetched: FetchedAssets, retries: int = 0) -> dict[str, Any]:
    """Return a clip's fields that say what it lacks, and when that is tried again."""
    is_retried = fetched.is_worth_retrying and retries < len(RETRY_WAITS)
    retry_due = timezone.now() + RETRY_WAITS[retries] if is_retried else None
    return {"missing": fetched.missing_pictures, "retry_due": retry_due, "retries": retries}


def fetch_for_clip(clip: Clip) -> None:
    """Fetch a newly saved clip's assets. What takes more than a few seconds goes on in the background."""
    _run_in_background(_fetch_due_assets, clip)


def retry_missing(clip: Clip) -> None:
    """Try again now for the pictures that a clip lacks."""
    if clip.missing:
        Clip.objects.filter(pk=clip.pk).update(retry_due=timezone.now())
        _run_in_background(_retry_due_assets, clip)


def fetch_next_due() -> bool:
    """Fetch the assets that have been due longest, and return whether any were due."""
    for field, job in (("assets_due", _fetch_due_assets), ("retry_due", _retry_due_assets)):
        due = Clip.objects.filter(**{f"{field}__lte": timezone.now()}).order_by(field)
        if clip_id := due.values_list("pk", flat=True).first():
            _run(job, clip_id)
            return True
    return False


def _run_in_background(job: Callable[[int], None], clip: Clip) -> None:
    """Start a job in a thread, wait a few seconds for it, and reload the clip."""

    def run() -> None:
        try:
            _run(job, clip.pk)
        except Exception:
            logger.exception("the pictures of clip %s will be fetched later", clip.pk)
        finally:
            connection.close()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    release_connection()
    thread.join(WAIT_SECONDS)
    clip.refresh_from_db()


def _run(job: Callable[[int], None], clip_id: int) -> None:
    """Run a job, and ignore its failure if the clip has been erased."""
    try:
        job(clip_id)
    except Exception:
        if Clip.objects.filter(pk=clip_id).exists():  # otherwise it was erased meanwhile
            raise


def _fetch_due_assets(clip_id: int) -> None:
    """Fetch a clip's assets for the first time, unless another thread has taken the lease."""
    now = timezone.now()
    if not Clip.objects.filter(pk=clip_id, assets_due__lte=now).update(assets_due=now + LEASE):
        return
    leased = Clip.objects.filter(pk=clip_id, assets_due=now + LEASE)  # an edit in the meantime makes it due again
    if clip := leased.select_related("page").first():
        fetched = _fetch_all(clip.page, pages.selection_of(clip))
        if leased.update(assets_due=None, **outcome_fields(fetched)) and stylesheets_of(fetched.selection):
            search.update(clip, pages.current_selection(clip).text())  # they may hide some words


def _retry_due_assets(clip_id: int) -> None:
    """Fetch the assets that failed before, unless another thread has taken the lease."""
    now = timezone.now()
    if not Clip.objects.filter(pk=clip_id, retry_due__lte=now).update(retry_due=now + LEASE):
        return
    leased = Clip.objects.filter(pk=clip_id, retry_due=now + LEASE)  # a new version in the meantime has its own outcome
    if clip := leased.select_related("page").first():
        stored, selection = pages.latest_page_and_selection(clip)
        stylesheets = stylesheets_of(selection)
        fetched = _fetch_all(stored, selection)
        leased.update(**outcome_fields(fetched, clip.retries + 1), is_thumbnail_due=True)
        if stylesheets_of(fetched.selection) != stylesheets:
            _discard_derived_data(clip, stored, fetched.selection)
        Rendering.objects.filter(version__clip=clip).delete()


def _discard_derived_data(clip: Clip, stored: StoredPage, selection: Selection) -> None:
    """Forget what was derived without a stylesheet that has now come, so that what it hides is taken for no change."""
    text = selection.text()
    with transaction.atomic():
        if hasattr(clip, "live"):
            clip.live.forget_fingerprint()
        clip.versions.filter(page=stored).update(snapshot=None, visible_snapshot=None)
        search.update(clip, text)


def _fetch_all(stored: StoredPage, selection: Selection) -> FetchedAssets:
    """Fetch pictures and styles. If the account is full, report that as the reason for each missing picture."""
    try:
        return with_assets(stored, selection, styles=True)
    except InputError as error:  # the account is full
        lacking = (image.url for image in selection.images() if image.url not in selection.assets)
        return FetchedAssets(selection, {storable(url): str(error) for url in lacking}, is_worth_retrying=False)


def _store_new_assets(stored: StoredPage, before: Selection, after: Selection) -> None:
    pages.add_assets(stored, {url: after.assets[url] for url in after.assets if url not in before.assets})


def _make_loader(stored: StoredPage) -> Callable[[str], Asset]:
    return fetch.loader(referrer=stored.address, session=provenance.session_of(stored))


def _validate(asset: Asset, *, whole: bool) -> Asset:
    return asset if asset.media_type == "text/css" else export_assets.validate_picture_or_font(asset, whole=whole)
