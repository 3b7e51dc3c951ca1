"""Writing the outcome of a check: the status, a version, an alert, and when the next check is due."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from clipwell.changes.alerts import AlertMessage, AlertState, release
from clipwell.dom.urls import url_key
from clipwell.pipeline.watch_check import CheckResult, decide_alert
from clipwell.server.clips.models import StoredPage, Version
from clipwell.server.live import alerts, items, sharing, versions, watch_logins
from clipwell.server.live.models import Live
from clipwell.server.text import storable, storable_json
from clipwell.track.fingerprint import Fingerprint

# Each failure in a row doubles the wait, up to this or the clip's own interval. A part may come back at any moment
# to a page that answers well, so that is not left alone for as long as a site in trouble.
LONGEST_WAIT = timedelta(hours=6)
LONGEST_WAIT_FOR_A_PART = timedelta(minutes=15)
# A clip has stayed broken after this many failures in a row, over this long.
BROKEN_AFTER_FAILURES = 3
BROKEN_AFTER_TIME = timedelta(minutes=30)
SIGN_IN_ADVICE = (
    "The site no longer lets clipwell in. Until you sign in again, its watches keep their last good version."
)
HEALTHY_STATE: dict[str, Any] = {
    "status": "found",
    "reason": "",
    "failures": 0,
    "broken": None,
    "told_broken": False,
    "awaits_sign_in": False,
    "latest_page": None,
    "guess": None,
}


@dataclass(frozen=True)
class Success:
    """A check that found the clip, in other markup than before."""

    result: CheckResult
    latest: Version
    """The version that it was compared with."""
    version: Version | None
    """The unsaved new version, if a reader would see a difference."""
    stored: StoredPage | None
    """Its page, if that is worth keeping."""
    validators: dict[str, str]


def record_unchanged(live: Live, result: CheckResult, validators: dict[str, str]) -> None:
    """Record that the clip is just as it was. That usually takes one statement."""
    changes: dict[str, Any] = {"validators": validators}
    if result.fingerprint and result.fingerprint.to_json() != live.fingerprint:
        changes["fingerprint"] = storable_json(result.fingerprint.to_json())
    if live.status == "found" and AlertState.from_json(live.alert_state).is_quiet:
        now = timezone.now()
        changes |= {"checked": now, "due": live.due_after(now)}
        row = Live.objects.filter(pk=live.pk, revision=live.revision)
        if row.update(**changes):
            vars(live).update(changes)
        return
    with transaction.atomic():
        if _lock_unless_overtaken(live):
            changes |= _store_alert(live, versions.latest_of(live.clip), result)
            _save(live, HEALTHY_STATE | changes)


def record_success(live: Live, success: Success, *, may_alert: bool) -> bool:
    """Record a check that found the clip. Return whether a version was added."""
    result = success.result
    stored = success.stored
    changes = HEALTHY_STATE | {"validators": success.validators}
    if live.are_stylesheets_due:
        changes["stylesheets_loaded"] = timezone.now()
    if result.fingerprint and (stored or _has_same_stylesheets(live, result.fingerprint)):
        changes["fingerprint"] = storable_json(result.fingerprint.to_json())
    if stored and result.selection and result.fingerprint and result.fingerprint.may_change:
        changes |= Live.reference_values(stored, result.selection)

    with transaction.atomic():
        if not _lock_unless_overtaken(live):
            return False
        earlier = versions.snapshot_of(success.latest)
        if success.version and earlier.is_list and not live.clip.items.exists():
            sharing.visible_snapshot_of(success.latest)
            items.record(success.latest)
        if may_alert:
            changes |= _store_alert(live, success.latest, result, success.version)
        if success.version and stored:
            versions.add(success.version, stored)
            items.record(success.version, earlier)
        elif stored and result.selection and result.snapshot and _has_moved(success.latest, stored):
            versions.rewrite(success.latest, result.selection, result.snapshot, stored)  # for its links and exports
        _save(live, changes)
    return success.version is not None


def record_failure(
    live: Live,
    result: CheckResult,
    stored: StoredPage | None = None,
    *,
    not_before: datetime | None = None,
    awaits_sign_in: bool = False,
) -> None:
    """Record a check that did not find the clip. `stored` is the page that came instead, to repair it on."""
    guess = result.selection and result.selection.marks.as_nodes()
    now = timezone.now()
    with transaction.atomic():
        if not _lock_unless_overtaken(live, checked=live.checked):  # a late failure undoes no later success
            return
        changes: dict[str, Any] = {
            "status": result.status,
            "reason": storable(result.reason),
            "failures": live.failures + 1,
            "broken": live.broken or now,
            "latest_page": stored,
            "guess": guess,
            "validators": {},
            "awaits_sign_in": awaits_sign_in,
        }
        changes |= _store_alert(live, versions.latest_of(live.clip), result)
        is_told = live.told_broken or AlertState.from_json(changes["alert_state"]).is_missing
        if awaits_sign_in and not live.awaits_sign_in:
            if watch_logins.claim_telling(live):
                alerts.add(live.clip, "sign in again", SIGN_IN_ADVICE)
            changes["told_broken"] = True
        elif (
            not is_told
            and live.failures + 1 >= BROKEN_AFTER_FAILURES
            and now - (live.broken or now) >= BROKEN_AFTER_TIME
        ):
            cause = sharing.shared_reason(result.status, result.reason)
            alerts.add(live.clip, "it cannot be refreshed", f"The last good version is kept. The cause: {cause}.")
            changes["told_broken"] = True
        wait = max(_back_off(live, result), (not_before or now) - now)
        _save(live, changes, wait)


def release_held_alert(live: Live) -> None:
    """Tell the state that an alternating page was left in, since no further check will."""
    with transaction.atomic():
        current = live.lock()
        if current is None:
            return
        latest = versions.latest_of(live.clip)
        current.clip = live.clip
        state = _load_state(current, has_items=True)
        alert, next_state = release(current.rules, state, versions.snapshot_of(latest))
        if alert:
            _add_alert(current, sharing.shared_alert(current, alert, latest, None, state))
            Live.objects.filter(pk=live.pk).update(
                alert_state=_state_to_json(next_state), revision=current.revision + 1
            )


def _lock_unless_overtaken(live: Live, **unchanged: object) -> bool:
    """Lock the row. Return False if it has changed since the check began, so that the check may be out of date."""
    return Live.objects.filter(pk=live.pk, revision=live.revision, **unchanged).update(revision=live.revision + 1) > 0


def _store_alert(live: Live, latest: Version, result: CheckResult, new: Version | None = None) -> dict[str, Any]:
    """Store the alert that the check deserves, if any, and return the changes to the row."""
    state = _load_state(live, has_items=result.snapshot is not None)
    before = versions.snapshot_of(latest)
    if live.rules.needs_number and before.amount is None and state.baseline.latest is None:
        last_shown = versions.last_amount(live.clip)
        state = replace(state, baseline=replace(state.baseline, latest=last_shown, peak=last_shown))
    alert, next_state = decide_alert(live.rules, state, before, result)
    if alert:
        _add_alert(live, sharing.shared_alert(live, alert, latest, new, state))
    return {"alert_state": _state_to_json(next_state)}


def _add_alert(live: Live, alert: AlertMessage) -> None:
    alerts.add(live.clip, alert.summary, alert.details, is_about_items=live.rules.items.is_any_on)


def _load_state(live: Live, *, has_items: bool) -> AlertState:
    """Return the state of a watch's alerts. The items that it has seen have a table of their own."""
    state = AlertState.from_json(live.alert_state)
    if not (live.on_new_item and (has_items or state.is_damped or state.is_missing)):
        return state
    return replace(state, baseline=replace(state.baseline, seen_items=items.seen_keys(live.clip)))


def _state_to_json(state: AlertState) -> Any:
    return storable_json(replace(state, baseline=replace(state.baseline, seen_items=())).to_json())


def _save(live: Live, changes: dict[str, Any], wait: timedelta | None = None) -> None:
    """Write to the locked row, and to the object."""
    now = timezone.now()
    if changes["status"] == "found":
        watch_logins.note_recovery(live)
    changes = changes | {"checked": now, "due": live.due_after(now, wait)}
    Live.objects.filter(pk=live.pk).update(**changes)
    for name, value in changes.items():
        setattr(live, name, value)
    live.revision += 1


def _back_off(live: Live, result: CheckResult) -> timedelta:
    """Return the wait after a failure."""
    usual = timedelta(seconds=live.interval or 0)
    longest = LONGEST_WAIT_FOR_A_PART if result.page else LONGEST_WAIT
    return max(usual, min(usual * 2 ** min(live.failures, 10), longest))


def _has_same_stylesheets(live: Live, fingerprint: Fingerprint) -> bool:
    """Whether a fingerprint's stylesheets are the stored ones. It holds only with those that it was made with."""
    earlier = Fingerprint.from_json(live.fingerprint)
    return earlier is not None and earlier.stylesheets == fingerprint.stylesheets


def _has_moved(latest: Version, stored: StoredPage) -> bool:
    """Whether the owner has given another address. Where a site's own redirects lead may change again."""
    return latest.page is None or _requested_url_key(latest.page) != _requested_url_key(stored)


def _requested_url_key(page: StoredPage) -> str:
    return url_key(page.requested_url or page.address)
