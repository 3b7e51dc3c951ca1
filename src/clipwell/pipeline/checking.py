"""One check of a watch: from the page as it is now to a status, a snapshot and perhaps an alert."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from clipwell.changes import Snapshot, alerts
from clipwell.changes.alerts import Alert, AlertState
from clipwell.changes.rules import AlertRules
from clipwell.dom import Marks
from clipwell.errors import ClipwellError, StatusError
from clipwell.page import Asset, Page, Selection
from clipwell.track import Match, Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.intent import Follow
from clipwell.track.tracker import CUT_SHORT, is_reliable

Status = Literal["found", "unsure", "gone", "blocked", "unreachable"]


@dataclass(frozen=True)
class Watch:
    """What a check needs to know. The functions are called only if the fingerprint is not enough."""

    fingerprint: Fingerprint | None
    width: int | None
    stylesheets: Mapping[str, Asset]
    """Those that the page had when the selection was last found."""
    make_tracker: Callable[[], Tracker]
    load_stylesheets: Callable[[Selection], Mapping[str, Asset]]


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
    """Find the watched selection on a page."""
    blank = Selection(page, Marks(frozenset()), watch.width, watch.stylesheets)
    if watch.fingerprint and (located := watch.fingerprint.locate(blank)):
        snapshot = None if located.is_identical else Snapshot.of(located.selection)
        return CheckResult("found", selection=located.selection, snapshot=snapshot, fingerprint=located.fingerprint)

    tracker = watch.make_tracker()
    if refusal := tracker.check_page(page):
        return CheckResult("unreachable" if refusal.reason == CUT_SHORT else refusal.status, refusal.reason)
    has_same_design = watch.fingerprint is not None and watch.fingerprint.has_same_design(page)
    match = tracker.find(page, watch.stylesheets if has_same_design else watch.load_stylesheets(blank))
    return _result_of(match, page, watch.fingerprint, tracker.follow_for_later)


def failure_of(error: ClipwellError) -> CheckResult:
    """Return the result of a check that got no page."""
    is_refusal = isinstance(error, StatusError) and error.status < 500
    return CheckResult("blocked" if is_refusal else "unreachable", str(error))


def decide_alert(
    rules: AlertRules, state: AlertState, latest: Snapshot, result: CheckResult
) -> tuple[Alert | None, AlertState]:
    """Return the alert that a check deserves, if any, and the state for the next. `latest` is the last good version."""
    if result.status == "found":
        return alerts.on_found(rules, state, latest, result.snapshot or latest)
    if result.page is None:
        return alerts.on_failure(rules, state, latest)
    shown = Selection(result.page, Marks(frozenset([result.page.tree.body])))
    page_text = Snapshot.of(shown).text if rules.phrase else ""
    return alerts.on_missing(rules, state, latest, page_text, result.reason, is_gone=result.status == "gone")


def _result_of(match: Match, page: Page, earlier: Fingerprint | None, follow: Follow) -> CheckResult:
    selection = match.selection
    if match.status != "found" or selection is None:
        return CheckResult(match.status, match.reason, selection, page=None if match.status == "blocked" else page)
    snapshot = Snapshot.of(selection)
    if not snapshot.lines and not match.is_substitute:
        return CheckResult("gone", "its place is empty", page=page)
    fingerprint = Fingerprint.of(selection, follow, may_change=is_reliable(match))
    is_known = earlier is not None and earlier.may_change and fingerprint.is_laid_out_like(earlier)
    return CheckResult(
        "found",
        selection=selection,
        confidence=match.confidence,
        snapshot=snapshot,
        fingerprint=fingerprint,
        is_worth_learning=is_reliable(match) and not is_known,
    )
