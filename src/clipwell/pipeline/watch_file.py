"""Watching a `.clip` file from one run of a command to the next. The file itself never changes."""

import base64
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from clipwell.changes.alerts import AlertMessage, AlertState
from clipwell.changes.rules import AlertRules
from clipwell.errors import ClipwellError, InputError
from clipwell.export.assets import Load, load_stylesheets
from clipwell.files import write_atomically
from clipwell.page import Page, Selection
from clipwell.pipeline.snapshots import take_snapshot
from clipwell.pipeline.stylesheets import Stylesheets, stylesheets_of
from clipwell.pipeline.watch_check import CheckResult, Status, Watch, check_page, decide_alert, result_from_error
from clipwell.track import Match, Tracker
from clipwell.track.fingerprint import Fingerprint
from clipwell.track.intent import Follow


@dataclass(frozen=True)
class WatchState:
    """What the last run left for the next."""

    latest: Selection
    """The last good version, with its page and stylesheets."""
    reference: Selection
    """The latest selection that was surely right."""
    fingerprint: Fingerprint | None
    alert_state: AlertState
    status: Status


@dataclass(frozen=True)
class WatchReport:
    """The outcome of one run."""

    result: CheckResult
    alert: AlertMessage | None
    is_new_failure: bool
    """Whether it was not found, and the last run had another status."""
    state: WatchState
    last_found: datetime
    """When the version that it was compared with was fetched."""


class WatchedFile:
    """A clip file, and its state in a folder. Each path, content of the file and set of rules has its own state."""

    def __init__(self, path: Path, picked: Selection, folder: Path, rules: AlertRules, follow: Follow) -> None:
        self.picked = picked
        self.url = picked.page.requested_url or picked.page.url or ""
        if not self.url.lower().startswith(("http://", "https://")):
            raise InputError(f"{path} was made from a file with no --url, so there is no page to watch")
        self._rules = rules
        self._follow = follow
        identity = repr((str(path.resolve()), _identify_rules(rules), follow)).encode(errors="replace")
        digest = sha256(identity + path.read_bytes()).hexdigest()
        self._state_path = folder / f"{digest[:32]}.json"

    def check(self, fetch_page: Callable[[str], Page], load: Load) -> WatchReport:
        """Fetch the page and compare it with the last run's. Nothing is remembered until `save`."""
        state = self._read_state() or self._make_first_state(load)
        stylesheets = Stylesheets(state.latest.assets, load, are_due=True, may_be_missing=state.status == "unreachable")
        picked_list = self._find_picked_list()
        watch = Watch(
            state.fingerprint, self.picked.width, stylesheets, lambda: self._make_tracker(state), lambda: picked_list
        )
        try:
            result = check_page(watch, fetch_page(self.url))
        except ClipwellError as error:
            result = result_from_error(error)

        latest = take_snapshot(state.latest, picked_list)
        alert, alert_state = decide_alert(self._rules, state.alert_state, latest, result)
        next_state = replace(state, alert_state=alert_state, status=result.status)
        if result.snapshot and result.selection:
            found = replace(result.selection, assets=stylesheets_of(result.selection))
            reference = found if result.is_worth_learning else state.reference
            next_state = replace(next_state, latest=found, reference=reference, fingerprint=result.fingerprint)
        is_new_failure = result.status not in ("found", state.status)
        return WatchReport(result, alert, is_new_failure, next_state, state.latest.page.time)

    def _find_picked_list(self) -> Selection | None:
        """Return the pick, if the rules are about items and it has no named columns. Refuse one that is no list."""
        if not self._rules.items.is_any_on:
            return None
        if not take_snapshot(self.picked).is_list:
            raise InputError(
                "no list of items can be made out in this clip; save one with 'clipwell extract --many --save'"
            )
        return None if self.picked.fields else self.picked

    def save(self, state: WatchState) -> None:
        stored = {
            "latest": _encode_selection(state.latest),
            "reference": _encode_selection(state.reference),
            "fingerprint": state.fingerprint and state.fingerprint.to_json(),
            "alert_state": state.alert_state.to_json(),
            "status": state.status,
        }
        self._state_path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._state_path, json.dumps(stored).encode(), private=True)

    def _read_state(self) -> WatchState | None:
        """Return what the last run saved, or None on the first run."""
        try:
            stored: dict[str, Any] = json.loads(self._state_path.read_bytes())
            return WatchState(
                latest=_decode_selection(stored["latest"]),
                reference=_decode_selection(stored["reference"]),
                fingerprint=Fingerprint.from_json(stored["fingerprint"]),
                alert_state=AlertState.from_json(stored["alert_state"]),
                status=stored["status"],
            )
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{self._state_path} is damaged; delete it to compare with the clip again") from None

    def _make_first_state(self, load: Load) -> WatchState:
        """Return the state of the clip as it was saved.

        It gets its stylesheets now, so that the same things are hidden on both pages.
        """
        picked = load_stylesheets(self.picked, load).selection
        return WatchState(
            latest=picked,
            reference=picked,
            fingerprint=Fingerprint.of(picked, self._follow),
            alert_state=AlertState(),
            status="found",
        )

    def _make_tracker(self, state: WatchState) -> Tracker:
        """Return a tracker that knows the pick and, if that is of another page, the reference."""
        picked = replace(self.picked, assets={**state.reference.assets, **self.picked.assets})
        tracker = Tracker(picked, follow=self._follow)
        if state.reference.page.tree.source != picked.page.tree.source:
            tracker.learn(Match("found", state.reference, 1.0))
        return tracker


def _encode_selection(selection: Selection) -> str:
    return base64.b64encode(selection.to_bytes()).decode()


def _decode_selection(text: str) -> Selection:
    return Selection.read(BytesIO(base64.b64decode(text)))


def _identify_rules(rules: AlertRules) -> list[tuple[str, object]]:
    """Return the rules that are set, which name a watch's state file.

    The defaults are left out, so that a new kind of rule orphans no state. So are the ignored phrases, which may change.
    """
    defaults = vars(AlertRules())
    return sorted((name, value) for name, value in vars(rules).items() if name != "ignore" and value != defaults[name])
