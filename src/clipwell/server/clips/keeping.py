"""Fetching a page's images and styles, so that a clip outlives its source and no browser has to contact that."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta

from django.db import connection
from django.db.models import Count, Sum
from django.utils import timezone

from clipwell import export, fetch
from clipwell.errors import InputError
from clipwell.export import assets
from clipwell.page import Asset, Selection
from clipwell.server.clips import blobs, pages, search
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.database import let_go
from clipwell.server.forms import storable

logger = logging.getLogger(__name__)

# A save waits this many seconds for its images. What is slower arrives afterwards.
WAIT = 4
# If whoever began the work has not finished by then, they have died.
LEASE = timedelta(minutes=2)


def asset_of(stored: StoredPage, url: str) -> Asset:
    """For the picker, which fetches each on first use."""
    if row := stored.assets.filter(url_digest=blobs.digest_of(url)).first():
        return _checked(Asset(row.media_type, blobs.read(row.blob_id)), whole=False)
    held = stored.assets.aggregate(count=Count("id"), size=Sum("size", default=0))
    if held["count"] >= assets.MAX_ASSETS or held["size"] > assets.MAX_BYTES:
        raise InputError("the page has reached its limit of images and styles")
    let_go()
    asset = _checked(_loader(stored)(url), whole=True)
    pages.add_assets(stored, {url: asset})
    return asset


def with_assets(
    stored: StoredPage, selection: Selection, *, styles: bool = False, look: bool = True
) -> assets.Gathered:
    gathered = export.gather(selection, _loader(stored), styles=styles, look=look, before_waiting=let_go)
    loaded = gathered.selection.assets
    pages.add_assets(stored, {url: loaded[url] for url in loaded if url not in selection.assets})
    return gathered


def keep_soon(clip: Clip) -> None:
    def run() -> None:
        try:
            _keep(clip.pk)
        except Exception:
            logger.exception("the pictures of clip %s will be fetched later", clip.pk)
        finally:
            connection.close()

    (thread := threading.Thread(target=run, daemon=True)).start()
    let_go()
    thread.join(WAIT)
    clip.refresh_from_db()


def keep_next() -> bool:
    due = (
        Clip.objects.filter(assets_due__lte=timezone.now()).order_by("assets_due").values_list("pk", flat=True).first()
    )
    if due:
        _keep(due)
    return bool(due)


def _keep(clip_id: int) -> None:
    now = timezone.now()
    if not Clip.objects.filter(pk=clip_id, assets_due__lte=now).update(assets_due=now + LEASE):
        return
    ours = Clip.objects.filter(pk=clip_id, assets_due=now + LEASE)  # an edit in the meantime makes it due again
    if clip := ours.select_related("page").first():
        selection = pages.selection_of(clip)
        try:
            selection, missing = with_assets(clip.page, selection, styles=True)
        except InputError as error:  # the account is full
            missing = {each.url: str(error) for each in selection.images() if each.url not in selection.assets}
        lost = {storable(each.url): storable(missing[each.url]) for each in selection.images() if each.url in missing}
        if not clip.page.assets.filter(media_type="text/css").exists():
            ours.update(assets_due=None, missing=lost)
        # Its stylesheets may hide some words.
        elif ours.update(
            assets_due=None, missing=lost, excerpt=search.excerpt_of(text := selection.text(), clip.title)
        ):
            search.index(Clip.objects.get(pk=clip_id), text)


def _loader(stored: StoredPage) -> Callable[[str], Asset]:
    return fetch.loader(referrer=stored.address)


def _checked(asset: Asset, *, whole: bool) -> Asset:
    return asset if asset.media_type == "text/css" else assets.as_picture_or_font(asset, whole=whole)
