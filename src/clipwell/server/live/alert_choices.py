"""The few alerts that are offered when a watch starts, and a watch's alerts in words."""

from typing import Any, Literal

from clipwell.changes import Snapshot
from clipwell.dom.numbers import format_number, parse_number
from clipwell.errors import InputError
from clipwell.server.live.models import Live

Choice = Literal["change", "below", "drop", "new-items", "phrase"]
DIRECTION_LABELS = {"either": "Crosses", "below": "Falls below", "above": "Rises to"}
# What a choice takes the place of. The alert for being back in stock is not among them.
NO_ALERTS: dict[str, Any] = {
    "on_change": False,
    "on_reorder": False,
    "on_new_item": False,
    "on_item_change": False,
    "phrase": "",
    "threshold": None,
    "drop_percent": None,
}


def list_choices(snapshot: Snapshot) -> list[Choice]:
    """Return the alerts that suit a number, a list, or any other selection."""
    if snapshot.is_list:
        return ["change", "new-items", "phrase"]
    if snapshot.amount is not None:
        return ["change", "below", "drop"]
    return ["change", "phrase"]


def build_settings(snapshot: Snapshot, choice: Choice, typed: str) -> dict[str, Any]:
    """Return the settings that make a choice a watch's alert. `typed` is its threshold, percentage or phrase."""
    if choice not in list_choices(snapshot):
        raise InputError(f"that alert does not suit this clip; choose from {', '.join(list_choices(snapshot))}")
    match choice:
        case "change":
            return NO_ALERTS | {"on_change": True}
        case "below":
            return NO_ALERTS | {"threshold": _read_number(typed, snapshot), "threshold_direction": "below"}
        case "drop":
            return NO_ALERTS | {"drop_percent": _read_number(typed, snapshot)}
        case "new-items":
            return NO_ALERTS | {"on_new_item": True}
        case "phrase":
            if not typed.strip():
                raise InputError("type the phrase first")
            return NO_ALERTS | {"phrase": typed}


def _read_number(typed: str, snapshot: Snapshot) -> float:
    """Read a number as the watched page writes its own."""
    amount = parse_number(typed, snapshot.language)
    if amount is None:
        raise InputError("type one number, such as 30")
    return float(amount)


def describe_alerts(live: Live, language: str) -> list[str]:
    """Return each alert rule that is on, in a few words."""
    threshold = "" if live.threshold is None else format_number(live.threshold, language)
    rules = [
        (live.on_change, "any change"),
        (live.on_reorder, "a new order"),
        (live.on_stock, "back in stock"),
        (live.on_new_item, "new items"),
        (live.on_item_change, "changed items"),
        (live.phrase, f"“{live.phrase}” comes or goes"),
        (threshold, f"{DIRECTION_LABELS[live.threshold_direction].lower()} {threshold}"),
        (live.drop_percent, f"a drop of {live.drop_percent or 0:g}%"),
    ]
    return [words for is_on, words in rules if is_on]
