"""Making a clip live, setting how, and repairing it."""

from math import isfinite
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.server.clips import keeping, learning, pages
from clipwell.server.clips.models import Clip, StoredPage
from clipwell.server.forms import one_line, storable
from clipwell.server.live import hosts, refreshing, versions
from clipwell.server.live.models import Live
from clipwell.server.outside import full_url
from clipwell.track import METHODS

SHORTEST, LONGEST, USUAL = 60, 30 * 86400, 3600


def can_refresh(clip: Clip) -> bool:
    return clip.page.address.lower().startswith(("http://", "https://"))


def live_of(clip: Clip) -> Live:
    """The first call makes the clip as it was saved its original version."""
    if live := Live.objects.filter(clip=clip).first():
        live.clip = clip
        return live
    if not can_refresh(clip):
        raise InputError("this clip is of a saved page with no address, so it cannot be refreshed")
    original, url = versions.draft(clip, pages.selection_of(clip), picked=True), clip.page.address
    original.created = clip.page.time
    with transaction.atomic():
        how = _address(url) | {"render": clip.page.rendered, "by_browser": clip.page.captured}
        live, is_new = Live.objects.get_or_create(clip=clip, defaults=how)
        if is_new:
            versions.add(original, clip.page)
    return live


def _address(url: str) -> dict[str, Any]:
    return {"url": url, "host": hosts.host_of(url)}


def keep_live(clip: Clip) -> None:
    """A clip that is not being checked is from now on: by the server, unless only its owner's browser can see it."""
    if not (live := live_of(clip)).interval:
        configure(clip, {"interval": USUAL, "by_browser": live.by_browser and not refreshing.is_public(live)})


def configure(clip: Clip, changes: dict[str, Any]) -> Live:
    if (interval := changes.get("interval")) is not None and not SHORTEST <= interval <= LONGEST:
        raise InputError("a clip can be checked from once a minute to once in 30 days")
    if changes.get("method", "auto") not in METHODS:
        raise InputError(f"the matcher must be one of {', '.join(METHODS)}")
    if not isfinite(changes.get("threshold") or 0):
        raise InputError("the threshold must be a number")
    live = live_of(clip)
    changes = dict(changes)
    if url := changes.pop("url", None):
        changes |= _address(storable(full_url(url)))
    scheduled = Live.objects.filter(clip__owner=clip.owner_id, clip__deleted=None, interval__isnull=False)
    if interval and not live.interval and scheduled.count() >= settings.QUOTA_LIVE:
        raise InputError(f"an account may have {settings.QUOTA_LIVE:,} clips checked; stop checking some")
    if "phrase" in changes:
        changes["phrase"] = one_line(changes["phrase"])[:200]
    before = live.interval, live.by_browser
    live.interval, live.by_browser = changes.get("interval", live.interval), changes.get("by_browser", live.by_browser)
    if (live.interval, live.by_browser) != before:
        changes["due"] = live.due_after(live.checked or clip.page.time)
    Live.objects.filter(pk=live.pk).update(**changes, validators={})
    return live_of(clip)


def repair(clip: Clip, stored: StoredPage, selection: Selection) -> Live:
    """A person has picked the clip anew. That is its latest version, and what is looked for from now on."""
    pages.refuse_empty(selection)
    live = live_of(clip)
    selection = keeping.with_assets(stored, selection, styles=True).selection
    version = versions.draft(clip, selection, picked=True)
    with transaction.atomic():
        live.lock()
        versions.add(version, stored)
        due = live.due_after(timezone.now())
        Live.objects.filter(pk=live.pk).update(**refreshing.WELL, validators={}, due=due, checked=stored.time)
        learning.teach(stored, selection, clip)
    return live_of(clip)


def state_of(live: Live) -> dict[str, Any]:
    latest = versions.newest_first(live.clip).values("id", "created")[0]
    names = (
        "url interval method render by_browser status reason checked due on_change on_reorder phrase threshold".split()
    )
    return {name: getattr(live, name) for name in names} | {
        "version": latest["id"],
        "last_changed": latest["created"],
        "latest_page": live.latest_page_id,
        "guess": live.guess,
    }
