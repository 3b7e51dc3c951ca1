"""One check of a watch: from the page as it is now to a status, a snapshot and perhaps an alert."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from clipwell.changes import Snapshot, alerts
from clipwell.changes.alerts import AlertMessage, AlertState
from clipwell.changes.rules import AlertRules
from clipwell.dom import Marks
from clipwell.errors import ClipwellError, FetchError, StatusError
from clipwell.page import Page, Selection
from clipwell.pipeline.snapshots import take_snapshot
from clipwell.pipeline.stylesheets import Stylesheets
from clipwell.track import Match, Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.tracker import CUT_SHORT

Status = Literal["found", "unsure", "gone", "blocked", "unreachable"]


@dataclass(frozen=True)
class Watch:
    """What a check needs to know."""

    fingerprint: Fingerprint | None
    width: int | None
    stylesheets: Stylesheets
    make_tracker: Callable[[], Tracker]
    """Called only if the fingerprint is not enough."""
    load_picked_list: Callable[[], Selection | None]
    """Returns the picked selection, if that was a list without named columns. See `take_snapshot`."""


@dataclass(frozen=True)
class CheckResult:
    status: Status
    reason: str = ""
    selection: Selection | None = None
    """What was found or, if the status is `unsure`, the best guess."""
    confidence: float = 1.0
    snapshot: Snapshot | None = None
    """None if it was not found, or if it is known to be just as it was."""
    fingerprint: Fingerprint | None = None
    """For the next check."""
    is_worth_learning: bool = False
    """Whether the selection was surely found in a new design or at a new address, so that it should be kept."""
    page: Page | None = None
    """Only if it is the right page, and the selection was not found on it."""


def check_page(watch: Watch, page: Page) -> CheckResult:
    """Find the watched selection on a page: by its fingerprint if that is enough, and else with the tracker."""
    sheets = watch.stylesheets
    fingerprint = watch.fingerprint
    empty_selection = Selection(page, Marks(frozenset()), watch.width, sheets.known)
    located = fingerprint.locate(empty_selection) if fingerprint else None
    if located and located.is_identical and not sheets.are_due:
        return CheckResult("found", selection=located.selection, fingerprint=located.fingerprint)

    tracker = None
    if located is None:
        tracker = watch.make_tracker()
        if refusal := tracker.check_page(page):
            status: Status = "unreachable" if refusal.reason == CUT_SHORT else refusal.status
            return CheckResult(status, refusal.reason)

    has_same_design = located is not None or (fingerprint is not None and fingerprint.has_same_design(page))
    # The located selection has read the known stylesheets already.
    selection = located.selection if located else empty_selection
    try:
        assets, have_sheets_changed = sheets.reload(selection, is_new_design=not has_same_design)
    except FetchError as error:
        return result_from_error(error)
    if located and not have_sheets_changed:
        snapshot = take_snapshot(selection, watch.load_picked_list())
        return CheckResult("found", selection=selection, snapshot=snapshot, fingerprint=located.fingerprint)

    tracker = tracker or watch.make_tracker()
    match = tracker.find(page, assets)
    return _make_result(watch, tracker, match, page, None if have_sheets_changed else fingerprint)


def result_from_error(error: ClipwellError) -> CheckResult:
    """Return the result of a check that got no page."""
    is_refusal = isinstance(error, StatusError) and error.status < 500
    return CheckResult("blocked" if is_refusal else "unreachable", str(error))


def decide_alert(
    rules: AlertRules, state: AlertState, latest: Snapshot, result: CheckResult
) -> tuple[AlertMessage | None, AlertState]:
    """Return the alert that a check deserves, if any, and the state for the next. `latest` is the last good version."""
    if result.status == "found":
        return alerts.on_found(rules, state, latest, result.snapshot or latest)
    if result.page is None:
        return alerts.on_failure(rules, state, latest)
    whole_page = Selection(result.page, Marks(frozenset([result.page.tree.body])))
    page_text = Snapshot.of(whole_page).text if rules.phrase else ""
    return alerts.on_missing(rules, state, latest, page_text, is_gone=result.status == "gone")


def _make_result(
    watch: Watch, tracker: Tracker, match: Match, page: Page, old_fingerprint: Fingerprint | None
) -> CheckResult:
    """Return the result of a check for which the tracker was asked."""
    selection = match.selection
    if match.status != "found" or selection is None:
        return CheckResult(match.status, match.reason, selection, page=None if match.status == "blocked" else page)
    snapshot = take_snapshot(selection, watch.load_picked_list())
    if not snapshot.lines and not match.is_substitute:
        return CheckResult("gone", "its place is empty", page=page)
    is_reliable = tracker.can_learn(match)
    fingerprint = Fingerprint.of(selection, tracker.follow_for_later, may_change=is_reliable)
    is_known_layout = (
        old_fingerprint is not None and old_fingerprint.may_change and fingerprint.is_laid_out_like(old_fingerprint)
    )
    return CheckResult(
        "found",
        selection=selection,
        confidence=match.confidence,
        snapshot=snapshot,
        fingerprint=fingerprint,
        is_worth_learning=is_reliable and not is_known_layout,
    )
