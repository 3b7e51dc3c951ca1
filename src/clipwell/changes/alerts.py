"""From one check after another to the alerts that they deserve. A page that keeps alternating is damped."""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import pairwise
from typing import Any

from clipwell.changes.change import Change, compare, content_key
from clipwell.changes.phrases import has_phrase
from clipwell.changes.rules import CHANGED, NUMBER_BACK, NUMBER_LOST, AlertRules, Baseline, describe_change, find_causes
from clipwell.changes.snapshot import Snapshot, amount_from_json, amount_to_json

# A page keeps alternating if, within WINDOW checks, it has gone back MIN_RETURNS times to a content that it had in them.
WINDOW = 14
MIN_RETURNS = 6
# It has settled when this many checks in a row have brought no change.
SETTLED_AFTER = 3
DAMPING_NOTE = "The page keeps alternating, so its next alert will come when it has settled or shows something new."
SETTLED = "it has stopped alternating"
LAST_SEEN = "this is how it was last seen"
EMPTY_SNAPSHOT = Snapshot(())
# These go without saying when the whole selection has gone or come back.
IMPLIED_BY_EVENTS = {CHANGED, NUMBER_LOST, NUMBER_BACK}


@dataclass(frozen=True)
class AlertMessage:
    causes: tuple[str, ...]
    """Every rule that fired, as in "it has fallen below 30"."""
    details: str
    """What changed, as lines of text."""

    @property
    def summary(self) -> str:
        return ", and ".join(self.causes)


@dataclass(frozen=True)
class AlertState:
    """What is remembered from one check to the next."""

    baseline: Baseline = field(default_factory=Baseline)
    recent: tuple[str, ...] = ()
    """A digest of the content at each of the latest checks. Empty once they are all the same."""
    told: Snapshot | None = None
    """While alerts are held back: what the last one reported."""
    is_missing: bool = False
    """Whether the last alert said that the selection is no longer on its page."""

    @property
    def is_damped(self) -> bool:
        return self.told is not None

    @property
    def is_quiet(self) -> bool:
        """Whether a check that finds no change has nothing to tell or to remember."""
        return not (self.recent or self.is_damped or self.is_missing)

    def to_json(self) -> dict[str, Any]:
        return {
            "latest": amount_to_json(self.baseline.latest),
            "peak": amount_to_json(self.baseline.peak),
            "seen_items": list(self.baseline.seen_items),
            "recent": list(self.recent),
            "told": self.told.to_json() if self.told else None,
            "is_missing": self.is_missing,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "AlertState":
        return cls(
            baseline=Baseline(
                amount_from_json(stored.get("latest")),
                amount_from_json(stored.get("peak")),
                tuple(stored.get("seen_items", ())),
            ),
            recent=tuple(stored.get("recent", ())),
            told=Snapshot.from_json(stored.get("told")),
            is_missing=stored.get("is_missing", False),
        )


def on_found(
    rules: AlertRules, state: AlertState, old: Snapshot, new: Snapshot
) -> tuple[AlertMessage | None, AlertState]:
    """Decide on a check that found the selection. `old` is its last good version."""
    if not state.is_missing:
        return _advance(rules, state, compare(old, new, rules.ignore))
    change = compare(EMPTY_SNAPSHOT, new, rules.ignore)
    return _advance(rules, replace(state, is_missing=False), change, "it is back on its page")


def on_missing(
    rules: AlertRules, state: AlertState, old: Snapshot, page_text: str, *, is_gone: bool
) -> tuple[AlertMessage | None, AlertState]:
    """Decide on a check that got the right page, and did not find the selection on it.

    A redesign may be the cause, so a phrase has vanished only if the whole page lacks it.
    """
    has_vanished = has_phrase(old.text, rules.phrase) and not has_phrase(page_text, rules.phrase)
    is_wanted = rules.on_change or rules.on_stock or (rules.needs_number and old.amount is not None)
    if state.is_missing or not (has_vanished or (is_gone and is_wanted)):
        return on_failure(rules, state, old)
    if not has_vanished:
        rules = replace(rules, phrase="")
    change = compare(old, EMPTY_SNAPSHOT, rules.ignore)
    return _advance(rules, replace(state, is_missing=True), change, "it is no longer on its page")


def on_failure(rules: AlertRules, state: AlertState, old: Snapshot) -> tuple[AlertMessage | None, AlertState]:
    """Decide on a check that told nothing new. It counts towards settling, so that no outage holds an alert back."""
    current = EMPTY_SNAPSHOT if state.is_missing else old
    alert, state = _advance(rules, state, compare(current, current, rules.ignore))
    if alert:  # the damping has ended, though nobody has seen the page settle
        alert = replace(alert, causes=(LAST_SEEN, *alert.causes[1:]))
    return alert, state


def release(
    rules: AlertRules, state: AlertState, latest: Snapshot, event: str = LAST_SEEN
) -> tuple[AlertMessage | None, AlertState]:
    """End the damping, and return an alert about the state that the page was left in. `event` is its first cause."""
    if state.told is None:
        return None, state
    change = compare(state.told, EMPTY_SNAPSHOT if state.is_missing else latest, rules.ignore)
    causes, baseline = find_causes(rules, change, state.baseline)
    if state.is_missing:
        causes = ["it is no longer on its page"]
    details = describe_change(rules, change, state.baseline) or "\n".join(
        f"  {line}" for line in change.new.text.splitlines()
    )
    return AlertMessage((event, *causes), details), replace(state, baseline=baseline, told=None)


def _advance(
    rules: AlertRules, state: AlertState, change: Change, event: str = ""
) -> tuple[AlertMessage | None, AlertState]:
    """Take one more check into account. `event` is a cause that holds whatever the rules are."""
    if not change and not state.recent and not event and not state.is_damped:
        return None, state
    digest = _digest(change.new)
    history = state.recent or (_digest(change.old),)
    is_familiar = digest in history
    recent = (*history, digest)[-WINDOW:]
    state = replace(state, recent=recent if len(set(recent)) > 1 else ())

    if state.told is not None:
        has_settled = len(set(recent[-SETTLED_AFTER - 1 :])) == 1
        if has_settled or not is_familiar:
            return release(rules, state, change.new, SETTLED)
        return None, state

    causes: list[str] = []
    earlier_baseline = state.baseline
    if change:
        causes, baseline = find_causes(rules, change, state.baseline)
        state = replace(state, baseline=baseline)
    if event:
        causes = [event, *(cause for cause in causes if cause not in IMPLIED_BY_EVENTS)]
    if not causes:
        return None, state
    details = describe_change(rules, change, earlier_baseline)
    if is_familiar and _count_returns(recent) >= MIN_RETURNS:
        return AlertMessage(tuple(causes), f"{details}\n\n{DAMPING_NOTE}"), replace(state, told=change.new)
    return AlertMessage(tuple(causes), details), state


def _count_returns(digests: tuple[str, ...]) -> int:
    """Count how often the content changed to one that it had had before."""
    seen = set(digests[:1])
    returns = 0
    for before, after in pairwise(digests):
        if after != before and after in seen:
            returns += 1
        seen.add(after)
    return returns


def _digest(snapshot: Snapshot) -> str:
    return sha256(content_key(snapshot).encode(errors="replace")).hexdigest()[:16]
