"""One fetch of a URL, and what it means for each clip of it."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from clipwell.errors import ClipwellError, InputError, NotModifiedError, StatusError
from clipwell.page import Asset, Page, Selection
from clipwell.server import outside
from clipwell.server.accounts import tuning
from clipwell.server.clips import keeping, pages
from clipwell.server.clips.models import Clip, StoredPage, Version
from clipwell.server.database import trouble
from clipwell.server.forms import storable
from clipwell.server.live import alerts, versions
from clipwell.server.live.changes import Content, content_of
from clipwell.server.live.models import Live
from clipwell.track import Match, Tracker
from clipwell.track.tracker import CONFIDENT

logger = logging.getLogger(__name__)

# Each failure in a row doubles the wait, up to this or the clip's own interval.
LONGEST_WAIT = timedelta(hours=6)
# The seconds that a person waits to learn whether a page is public.
TRIAL = 5
WELL = {
    "status": "found",
    "reason": "",
    "failures": 0,
    "broken": None,
    "told_broken": False,
    "latest_page": None,
    "guess": None,
}


@dataclass
class Round:
    changed: set[int] = field(default_factory=set)
    """The clips that have a new version."""
    retry_at: datetime | None = None
    """When the host asked to be tried again."""


def refresh(lives: list[Live]) -> Round:
    """They have one URL, and agree on whether it is rendered."""
    first, outcome = lives[0], Round()
    validators = first.validators if all(live.validators == first.validators for live in lives) else {}
    try:
        loaded = outside.load(first.url, render=first.render or None, validators=validators)
    except NotModifiedError:
        for live in lives:
            _settle(live, {})
    except ClipwellError as error:
        refused = isinstance(error, StatusError) and error.status < 500
        outcome.retry_at = error.retry_at if isinstance(error, StatusError) else None
        for live in lives:
            _fail(live, {"status": "blocked" if refused else "unreachable", "reason": str(error)}, outcome.retry_at)
    else:
        outcome.changed = Reading(loaded.page, loaded.rendered, loaded.validators).follow_all(lives)
    return outcome


def is_public(live: Live) -> bool:
    """Whether the server, as a stranger, finds just the words that the clip has."""
    try:
        page = outside.load(live.url, TRIAL).page
    except ClipwellError:
        return False
    latest, match, found = Reading(page).look_for(live)
    return bool(match.status == "found" and found and content_of(found).words == Content(*latest.digests).words)


class Reading:
    """A page as it is now. One that comes with `assets` was captured in a browser."""

    def __init__(
        self,
        page: Page,
        rendered: bool = False,
        validators: dict[str, str] | None = None,
        assets: Mapping[str, Asset] | None = None,
    ) -> None:
        self._page, self._rendered, self._validators, self._assets = page, rendered, validators or {}, assets
        self._stored: dict[int, StoredPage] = {}
        self._tuning = tuning.current()

    def follow_all(self, lives: list[Live]) -> set[int]:
        """Gives the clips that have a new version."""
        changed = set()
        for live in lives:
            try:
                changed |= {live.pk} if self._follow(live) else set()
            except InputError as error:
                _fail(live, {"status": "unsure", "reason": str(error)})
            except Exception as error:  # one clip must not hold up the others, nor be tried again at once
                if trouble(error):  # which says nothing of the clip
                    raise
                logger.exception("clip %s could not be refreshed", live.pk)
                _fail(live, {"status": "unsure", "reason": "something went wrong on this server"})
        return changed

    def look_for(self, live: Live) -> tuple[Version, Match, Selection | None]:
        """Also gives its latest version."""
        held = list(versions.newest_first(live.clip).filter(page__isnull=False).select_related("page"))
        match = self._find(live, held[0], next(each for each in held if each.picked))
        # With the stylesheets that the last version had, so that the same things are hidden.
        known = pages.Assets(held[0].page or live.clip.page)
        return held[0], match, match.selection and Selection(self._page, match.selection.marks, live.clip.width, known)

    def would_store(self, live: Live) -> Selection | None:
        """What of the page would be kept, as a new version or to be repaired on."""
        latest, match, found = self.look_for(live)
        if match.status == "found" and found and list(content_of(found)) == latest.digests:
            return None
        return replace(found or self._page.select([]), assets=self._assets or {})

    def _follow(self, live: Live) -> bool:
        latest, match, found = self.look_for(live)
        if match.status != "found" or not found or found.is_empty:
            status, reason = ("gone", "its place is empty") if match.status == "found" else (match.status, match.reason)
            guess = found and {"keep": sorted(found.marks.keep), "drop": sorted(found.marks.drop)}
            _fail(live, {"status": status, "reason": reason, "latest_page": self._store(live.clip), "guess": guess})
            return False
        version = versions.draft(live.clip, found, match.confidence)
        if version.digests != latest.digests:
            version = self._with_assets(live.clip, found, version)
        with transaction.atomic():
            live.lock()
            # If there is a later one, another refresh or a repair has come first.
            if versions.newest_first(live.clip).values_list("pk", flat=True).first() != latest.pk:
                return False
            if is_new := version.digests != latest.digests:
                versions.add(version, self._store(live.clip))
                alerts.on_version(live, latest, version)
            _settle(live, {"validators": self._validators})
        return bool(is_new)

    def _with_assets(self, clip: Clip, found: Selection, version: Version) -> Version:
        stored = self._store(clip)
        whole = keeping.with_assets(
            stored, replace(found, assets=pages.Assets(stored)), styles=True, look=clip.tiles.exists()
        )
        has_sheets = stored.assets.filter(media_type="text/css").exists()
        return versions.draft(clip, whole.selection, version.confidence) if has_sheets else version

    def _find(self, live: Live, latest: Version, picked: Version) -> Match:
        weights = getattr(self._tuning, live.method, None)
        tracker = Tracker(pages.for_tracking(picked), live.method, weights)
        match = tracker.find(self._page)
        if latest == picked or (match.status == "found" and match.confidence >= CONFIDENT):
            return match
        tracker.learn(Match("found", pages.for_tracking(latest), latest.confidence))
        return tracker.find(self._page)

    def _store(self, clip: Clip) -> StoredPage:
        if clip.owner_id not in self._stored:
            self._stored[clip.owner_id] = pages.store(
                clip.owner, self._page, self._assets, rendered=self._rendered, captured=self._assets is not None
            )
        return self._stored[clip.owner_id]


def _settle(live: Live, changes: dict[str, Any]) -> None:
    alerts.on_success(live)
    _record(live, WELL | changes, timedelta(seconds=live.interval or 0))


def _fail(live: Live, changes: dict[str, Any], not_before: datetime | None = None) -> None:
    now, usual = timezone.now(), timedelta(seconds=live.interval or 0)
    live.failures, live.broken, live.reason = live.failures + 1, live.broken or now, storable(changes["reason"])
    wait = max(usual, min(usual * 2 ** min(live.failures - 1, 10), LONGEST_WAIT), (not_before or now) - now)
    with transaction.atomic():
        if not (stored := live.lock()) or stored.checked != live.checked:
            return  # another refresh, or a repair, has come first
        state = {
            "failures": live.failures,
            "broken": live.broken,
            "reason": live.reason,
            "told_broken": alerts.on_failure(live),
        }
        _record(live, {"latest_page": None, "guess": None, "validators": {}} | changes | state, wait)


def _record(live: Live, changes: dict[str, Any], wait: timedelta) -> None:
    now, ours = timezone.now(), Live.objects.filter(pk=live.pk)
    # A schedule that was changed in the meantime stays as it was set.
    unchanged = ours.filter(interval=live.interval, by_browser=live.by_browser)
    if not unchanged.update(**changes, checked=now, due=live.due_after(now, wait)):
        ours.update(**changes, checked=now)
