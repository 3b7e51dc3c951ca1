"""Fetching a live clip's page, and storing what `clipwell.pipeline.watch_check` makes of it."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import cast

from django.db.models.fields.json import KeyTransform

from clipwell import fetch
from clipwell.changes import Snapshot, compare
from clipwell.errors import ClipwellError, InputError, NotModifiedError, StatusError
from clipwell.extract.product_tracker import ProductTracker
from clipwell.page import Asset, Page, Selection
from clipwell.pipeline.stylesheets import Stylesheets, stylesheets_of
from clipwell.pipeline.watch_check import CheckResult, Watch, check_page, result_from_error
from clipwell.server import fetching
from clipwell.server.accounts import tuning
from clipwell.server.clips import assets, pages
from clipwell.server.clips.models import Clip, StoredPage, Version
from clipwell.server.database import classify_outage
from clipwell.server.live import outcomes, sharing, versions
from clipwell.server.live.models import PRODUCT_METHOD, Live
from clipwell.track import Match, Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.intent import Follow

logger = logging.getLogger(__name__)

# The seconds that a person waits to learn whether a page is public.
PUBLIC_TRIAL_SECONDS = 5
# After this many failed checks, a page is read without a stylesheet that does not load.
STYLESHEET_ATTEMPTS = 2


@dataclass
class RefreshResult:
    changed: set[int] = field(default_factory=set)
    """The clips that have a new version."""
    retry_at: datetime | None = None
    """When the host asked to be tried again."""


def refresh(lives: list[Live], *, may_alert: bool = True) -> RefreshResult:
    """Fetch the page once and update each clip from it. All clips must share `url` and `render`."""
    first = lives[0]
    validators = first.validators if all(live.validators == first.validators for live in lives) else {}
    try:
        loaded = fetching.load(first.url, render=first.render or None, validators=validators)
    except NotModifiedError:
        for live in lives:
            outcomes.record_unchanged(live, CheckResult("found"), validators)
        return RefreshResult()
    except ClipwellError as error:
        retry_at = error.retry_at if isinstance(error, StatusError) else None
        for live in lives:
            outcomes.record_failure(live, result_from_error(error), not_before=retry_at)
        return RefreshResult(retry_at=retry_at)
    fetched = FetchedPage(loaded.page, rendered=loaded.rendered, validators=loaded.validators, may_alert=may_alert)
    return RefreshResult(fetched.check_all(lives))


def is_public(live: Live) -> bool:
    """Whether the server, as a stranger, finds just the words that the clip has."""
    try:
        page = fetching.load(live.url, PUBLIC_TRIAL_SECONDS).page
    except ClipwellError:
        return False
    result = FetchedPage(page).find_clip(live)
    if result.status != "found" or result.selection is None:
        return False
    return "".join(result.selection.text().split()) == "".join(versions.latest_of(live.clip).text.split())


class FetchedPage:
    """A page as it is now. One with `captured_assets` comes from its owner's browser."""

    def __init__(
        self,
        page: Page,
        *,
        rendered: bool = False,
        validators: dict[str, str] | None = None,
        captured_assets: Mapping[str, Asset] | None = None,
        may_alert: bool = True,
    ) -> None:
        self._page = page
        self._rendered = rendered
        self._validators = validators or {}
        self._captured_assets = captured_assets
        self._may_alert = may_alert
        self._stored_by_owner: dict[int, StoredPage] = {}
        self._loaded_assets: dict[str, Asset] = {}

    def check_all(self, lives: list[Live]) -> set[int]:
        """Check each clip against the page, and return those that have a new version."""
        changed = set()
        for live in lives:
            try:
                if self._check(live):
                    changed.add(live.pk)
            except InputError as error:
                outcomes.record_failure(live, CheckResult("unsure", str(error)))
            except Exception as error:  # one clip must not hold up the others, nor be tried again at once
                if classify_outage(error):  # which says nothing of the clip
                    raise
                if not Live.objects.filter(pk=live.pk).exists():  # it was erased meanwhile
                    continue
                logger.exception("clip %s could not be refreshed", live.pk)
                outcomes.record_failure(live, CheckResult("unsure", "something went wrong on this server"))
        return changed

    def find_clip(self, live: Live) -> CheckResult:
        """Find a clip on the page, and store nothing."""
        stylesheets = Stylesheets(
            known=pages.Assets(partial(_page_with_stylesheets, live)),
            load=self._load_asset,
            are_due=self._captured_assets is None and live.are_stylesheets_due,
            may_be_missing=self._captured_assets is not None or live.failures >= STYLESHEET_ATTEMPTS,
        )
        watch = Watch(
            Fingerprint.from_json(live.fingerprint),
            live.clip.width,
            stylesheets,
            partial(_make_tracker, live),
            partial(_load_picked_list, live),
        )
        return check_page(watch, self._page)

    def selection_to_store(self, live: Live) -> Selection | None:
        """Return what of a captured page would be kept, as a new version or to be repaired on."""
        result = self.find_clip(live)
        if result.status == "found" and not _is_new(live, versions.latest_of(live.clip), result):
            return None
        return replace(result.selection or self._page.select([]), assets=self._captured_assets or {})

    def _check(self, live: Live) -> bool:
        """Return whether the clip has a new version."""
        result = self.find_clip(live)
        if result.status != "found":
            outcomes.record_failure(live, result, self._store_page(live.clip))
            return False
        if result.selection is None or result.snapshot is None:
            outcomes.record_unchanged(live, result, self._validators)
            return False

        latest = versions.latest_of(live.clip)
        version = None
        stored = None
        if _is_new(live, latest, result):
            version = versions.build_version(live.clip, result.selection, result.snapshot, result.confidence)
            version.withheld = sharing.must_withhold(live, latest, result.selection)
            sharing.note_visible_part(version, result.selection)
            sharing.visible_snapshot_of(latest)  # while it still has its page
        if version or result.is_worth_learning:
            stored = self._store_page(live.clip)
            self._store_assets(live, stored, result.selection, result.snapshot, is_new=version is not None)
        success = outcomes.Success(result, latest, version, stored, self._validators)
        return outcomes.record_success(live, success, may_alert=self._may_alert)

    def _load_asset(self, url: str) -> Asset:
        """Fetch a stylesheet, once for all the page's clips. A captured page brings its own."""
        if self._captured_assets is not None:
            if url not in self._captured_assets:
                raise InputError("the browser has not sent it")
            return self._captured_assets[url]
        if url not in self._loaded_assets:
            self._loaded_assets[url] = fetch.loader(referrer=self._page.address)(url)
        return self._loaded_assets[url]

    def _store_assets(
        self, live: Live, stored: StoredPage, selection: Selection, snapshot: Snapshot, *, is_new: bool
    ) -> None:
        """Store the stylesheets that the selection was read with, its pictures and, for a tile, its fonts."""
        pages.add_assets(stored, stylesheets_of(selection))
        has_tiles = live.clip.tiles.exists()
        fetched = assets.FetchedAssets(selection, {}, is_worth_retrying=False)
        if has_tiles or any(line.pictures for line in snapshot.lines):
            fetched = assets.with_assets(stored, replace(selection, assets=pages.Assets(stored)), styles=has_tiles)
        if is_new and (fetched.is_worth_retrying or fetched.missing_pictures != live.clip.missing):
            Clip.objects.filter(pk=live.pk).update(**assets.outcome_fields(fetched))

    def _store_page(self, clip: Clip) -> StoredPage:
        """Store the page, once for each owner."""
        if clip.owner_id not in self._stored_by_owner:
            is_captured = self._captured_assets is not None
            self._stored_by_owner[clip.owner_id] = pages.store(
                clip.owner, self._page, self._captured_assets, rendered=self._rendered, captured=is_captured
            )
        return self._stored_by_owner[clip.owner_id]


def _is_new(live: Live, latest: Version, result: CheckResult) -> bool:
    """Whether a reader would see a difference between the latest version and what was found."""
    return result.snapshot is not None and bool(compare(versions.snapshot_of(latest), result.snapshot, live.ignore))


def _make_tracker(live: Live) -> Tracker:
    """Make a tracker from the latest picked version, and from the latest page on which that was surely found."""
    width = live.clip.width
    picked = versions.latest_picked(live.clip)
    selection = pages.selection_for_tracking(picked.page or live.clip.page, picked, width)
    if live.method == PRODUCT_METHOD:
        return ProductTracker(selection)
    weights = None if live.method == "auto" else getattr(tuning.current(), live.method)
    tracker = Tracker(selection, live.method, weights, follow=cast(Follow, live.follow))
    if live.reference_page:
        reference = pages.selection_for_tracking(live.reference_page, live.reference_marks, width)
        tracker.learn(Match("found", reference, 1.0))
    return tracker


def _load_picked_list(live: Live) -> Selection | None:
    picks = live.clip.versions.filter(picked=True, page__isnull=False).order_by("-id")
    # Django resolves "snapshot__is_list" by an exception, which would keep every caller's pages in memory.
    if not picks.values_list(KeyTransform("is_list", "snapshot"), flat=True)[0]:
        return None
    picked = versions.latest_picked(live.clip)
    return (
        None if picked.fields else pages.selection_for_tracking(picked.page or live.clip.page, picked, live.clip.width)
    )


def _page_with_stylesheets(live: Live) -> StoredPage:
    """Return the stored page whose stylesheets the fingerprint was made with. Only its key may be loaded."""
    is_reference_latest = live.reference_page_id and (live.fingerprint or {}).get("may_change")
    return StoredPage(pk=live.reference_page_id) if is_reference_latest else pages.latest_page(live.clip)
