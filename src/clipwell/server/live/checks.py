"""Fetching a live clip's page, and storing what `clipwell.pipeline.watch_check` makes of it."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import cast

from django.db.models.fields.json import KeyTransform

from clipwell import fetch
from clipwell.changes import Snapshot, compare
from clipwell.errors import ClipwellError, FetchError, InputError, NoBrowserError, NotModifiedError, StatusError
from clipwell.extract.product_tracker import ProductTracker
from clipwell.fetch import StepError, sign_in
from clipwell.page import Asset, Page, Selection
from clipwell.page.wall_kinds import CONSENT, SCRIPT_SHELL
from clipwell.pipeline.stylesheets import Stylesheets, stylesheets_of
from clipwell.pipeline.watch_check import CheckResult, Watch, check_page, result_from_error
from clipwell.server.accounts import tuning
from clipwell.server.clips import assets, pages, recording
from clipwell.server.clips import loading as page_loading
from clipwell.server.clips.loading import Opened
from clipwell.server.clips.models import Clip, SiteLogin, StoredPage, Version
from clipwell.server.clips.provenance import with_login
from clipwell.server.clips.site_logins import SignInError
from clipwell.server.database import classify_outage
from clipwell.server.live import loading, outcomes, sharing, versions
from clipwell.server.live.models import PRODUCT_METHOD, Live
from clipwell.track import Match, Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.intent import Follow

logger = logging.getLogger(__name__)

# The seconds that a person waits to learn whether the server can see a page.
TRIAL_SECONDS = 5
# After this many failed checks, a page is read without a stylesheet that does not load.
STYLESHEET_ATTEMPTS = 2


@dataclass
class RefreshResult:
    changed: set[int] = field(default_factory=set)
    """The clips that have a new version."""
    retry_at: datetime | None = None
    """When the host asked to be tried again."""


def refresh(lives: list[Live], *, may_alert: bool = True) -> RefreshResult:
    """Fetch the page once and update each clip from it. All clips must have the same `loading.sharing_key`."""
    first = lives[0]
    validators = first.validators if all(live.validators == first.validators for live in lives) else {}
    try:
        fetched = _fetch_without_steps(lives) or _fetch(first, validators)
    except NotModifiedError:
        for live in lives:
            outcomes.record_unchanged(live, CheckResult("found"), validators)
        return RefreshResult()
    except ClipwellError as error:
        for live in lives:
            _record_error(live, error)
        return RefreshResult(retry_at=error.retry_at if isinstance(error, StatusError) else None)
    return RefreshResult(fetched.check_all(lives, may_alert=may_alert))


def _fetch(live: Live, validators: dict[str, str]) -> "FetchedPage":
    """Fetch a watch's page. If it has become one that a browser may get past, try that too."""
    opened = loading.load(live, validators)
    fetched = FetchedPage(opened)
    if not opened.provenance.rendered and fetched.may_need_browser(live):
        with suppress(NoBrowserError, FetchError):  # the check then says what the site showed
            return FetchedPage(loading.load(live, render=True))
    return fetched


def _fetch_without_steps(lives: list[Live]) -> "FetchedPage | None":
    """Return the page as the site remembers it, if every clip is unchanged there. A change is only believed after the steps."""
    try:
        opened = loading.load_without_steps(lives[0])
    except SignInError:
        opened = None
    if opened is None:
        return None
    fetched = FetchedPage(opened)
    if all(map(fetched.is_unchanged, lives)):
        return fetched
    loading.forget_memory(lives[0])
    return None


def _record_error(live: Live, error: ClipwellError) -> None:
    """Record a check that got no page."""
    if isinstance(error, SignInError):
        outcomes.record_failure(live, CheckResult("blocked", str(error)), awaits_sign_in=True)
    elif isinstance(error, StepError):
        stored = None
        with suppress(InputError):  # the account is full
            stored = recording.store_failure(live.clip.owner, error, loading.provenance_of(live))
        outcomes.record_failure(
            live, CheckResult("unreachable" if error.is_temporary else "blocked", str(error)), stored
        )
    else:
        retry_at = error.retry_at if isinstance(error, StatusError) else None
        outcomes.record_failure(live, result_from_error(error), not_before=retry_at)


def shows_same_words(live: Live, login: SiteLogin | None) -> bool:
    """Whether the server finds just the words that a clip has, with a login or as a stranger."""
    return not explain_mismatch(live, login)


def explain_mismatch(live: Live, login: SiteLogin | None) -> str:
    """Fetch a clip's page, and say why the server does not find just the clip's words. Return "" if it does."""
    request = fetch.Request(live.url, language=live.language)
    try:
        opened = page_loading.load(request, login, seconds=TRIAL_SECONDS)
    except SignInError:
        return "the site did not accept the login from the server"
    except ClipwellError as error:
        return str(error)
    result = FetchedPage(opened).find_clip(live)
    if result.status != "found" or result.selection is None:
        return result.reason or "the server did not find it on the page"
    if "".join(result.selection.text().split()) != "".join(versions.latest_of(live.clip).text.split()):
        return "the server sees other words than the clip has"
    return ""


class FetchedPage:
    """A page as it is now. One with `captured_assets` comes from its owner's browser."""

    def __init__(self, opened: Opened, captured_assets: Mapping[str, Asset] | None = None) -> None:
        self._opened = opened
        self._page = opened.page
        self._captured_assets = captured_assets
        self._stored_by_owner: dict[int, StoredPage] = {}
        self._loaded_assets: dict[str, Asset] = {}
        self._results: dict[int, CheckResult] = {}

    def check_all(self, lives: list[Live], *, may_alert: bool = True) -> set[int]:
        """Check each clip against the page, and return those that have a new version."""
        changed = set()
        for live in lives:
            try:
                if self._check(live, may_alert=may_alert):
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

    def is_unchanged(self, live: Live) -> bool:
        result = self._try_finding(live)
        return result.status == "found" and not _is_new(live, versions.latest_of(live.clip), result)

    def may_need_browser(self, live: Live) -> bool:
        """Whether a clip is missing because the page asks for consent or is an empty shell, as it did not before."""
        result = self._try_finding(live)
        return result.status == "blocked" and result.reason.endswith((CONSENT.name, SCRIPT_SHELL.name))

    def _try_finding(self, live: Live) -> CheckResult:
        """Find a clip. A failure is left for the check itself to meet and to record."""
        try:
            return self.find_clip(live)
        except Exception:
            return CheckResult("unsure")

    def find_clip(self, live: Live) -> CheckResult:
        """Find a clip on the page, and store nothing."""
        if live.pk not in self._results:
            self._results[live.pk] = check_page(self._make_watch(live), self._page)
        return self._results[live.pk]

    def _make_watch(self, live: Live) -> Watch:
        stylesheets = Stylesheets(
            known=pages.Assets(partial(_page_with_stylesheets, live)),
            load=self._load_asset,
            are_due=self._captured_assets is None and live.are_stylesheets_due,
            may_be_missing=self._captured_assets is not None or live.failures >= STYLESHEET_ATTEMPTS,
        )
        return Watch(
            Fingerprint.from_json(live.fingerprint),
            live.clip.width,
            stylesheets,
            partial(_make_tracker, live),
            partial(_load_picked_list, live),
        )

    def selection_to_store(self, live: Live) -> Selection | None:
        """Return what of a captured page would be kept, as a new version or to be repaired on."""
        result = self.find_clip(live)
        if result.status == "found" and not _is_new(live, versions.latest_of(live.clip), result):
            return None
        return replace(result.selection or self._page.select([]), assets=self._captured_assets or {})

    def _check(self, live: Live, *, may_alert: bool) -> bool:
        """Return whether the clip has a new version."""
        if self._captured_assets is not None and sign_in.is_guests_version(self._page, _picked_page(live)):
            outcomes.record_failure(live, CheckResult("blocked", "you were not signed in when you visited its page"))
            return False
        result = self.find_clip(live)
        if result.status != "found":
            outcomes.record_failure(live, result, self._store_page(live.clip))
            return False
        if self._captured_assets is None and (learned := loading.learned_fields(live, self._opened)):
            Live.objects.filter(pk=live.pk, revision=live.revision).update(**learned)
            vars(live).update(learned)
        if result.selection is None or result.snapshot is None:
            outcomes.record_unchanged(live, result, self._opened.validators)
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
        success = outcomes.Success(result, latest, version, stored, self._opened.validators)
        return outcomes.record_success(live, success, may_alert=may_alert)

    def _load_asset(self, url: str) -> Asset:
        """Fetch a stylesheet, once for all the page's clips. A captured page brings its own."""
        if self._captured_assets is not None:
            if url not in self._captured_assets:
                raise InputError("the browser has not sent it")
            return self._captured_assets[url]
        if url not in self._loaded_assets:
            origin = self._opened.provenance
            session = origin.session and with_login(origin.session, origin.login)
            self._loaded_assets[url] = fetch.loader(referrer=self._page.address, session=session)(url)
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
            stored = pages.store(clip.owner, self._page, self._captured_assets, self._opened.provenance)
            self._stored_by_owner[clip.owner_id] = stored
        return self._stored_by_owner[clip.owner_id]


def _is_new(live: Live, latest: Version, result: CheckResult) -> bool:
    """Whether a reader would see a difference between the latest version and what was found."""
    return result.snapshot is not None and bool(compare(versions.snapshot_of(latest), result.snapshot, live.ignore))


def _picked_page(live: Live) -> Page:
    return pages.parse_stored(versions.latest_picked(live.clip).page or live.clip.page)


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
