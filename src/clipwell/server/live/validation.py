"""Checking a live clip's settings, and putting them in the form in which they are stored."""

import re
from math import isfinite
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings

from clipwell.dom.fields import MAX_NAME_LENGTH
from clipwell.errors import InputError
from clipwell.fetch.request import LANGUAGE_LIST
from clipwell.server.fetching import normalize_url
from clipwell.server.live import hosts, versions
from clipwell.server.live.models import PRODUCT_METHOD, Live
from clipwell.server.text import one_line, storable
from clipwell.track import METHODS
from clipwell.track.intent import check_follow

# In seconds.
SHORTEST_INTERVAL = 60
LONGEST_INTERVAL = 30 * 86400
MAX_PHRASE = 200
MAX_IGNORED = 100
TIME_OF_DAY = re.compile("([01][0-9]|2[0-3]):[0-5][0-9]")
# The settings that are one line of text, each with its greatest length.
TEXT_SETTINGS = {
    "phrase": MAX_PHRASE,
    "item_words": MAX_PHRASE,
    "item_field": MAX_NAME_LENGTH,
    "changed_field": MAX_NAME_LENGTH,
}


def clean_settings(changes: dict[str, Any]) -> dict[str, Any]:
    """Return the settings as they are stored, or raise an InputError that names the one at fault."""
    changes = dict(changes)
    interval = changes.get("interval")
    if interval is not None and not SHORTEST_INTERVAL <= interval <= LONGEST_INTERVAL:
        raise InputError("a clip can be checked from once a minute to once in 30 days")
    if changes.get("method", "auto") not in (*METHODS, PRODUCT_METHOD):
        raise InputError(f"the matcher must be one of {', '.join(METHODS)}")
    check_follow(changes.get("follow", "auto"))
    if not all(isfinite(changes.get(name) or 0) for name in ("threshold", "item_min", "item_max")):
        raise InputError("a threshold or a limit must be a number")
    if changes.get("drop_percent") is not None and not 0 < changes["drop_percent"] <= 100:
        raise InputError("a drop must be more than 0%, and at most 100%")
    if changes.get("language") and not LANGUAGE_LIST.fullmatch(changes["language"]):
        raise InputError("a language must be written as in 'de-CH, de;q=0.9'")
    if url := changes.pop("url", None):
        changes |= url_fields(storable(normalize_url(url)))
    for name, length in TEXT_SETTINGS.items():
        if name in changes:
            changes[name] = one_line(changes[name])[:length]
    if "ignore" in changes:
        changes["ignore"] = list(dict.fromkeys(filter(None, map(one_line, changes["ignore"]))))
        if len(changes["ignore"]) > MAX_IGNORED or any(len(phrase) > MAX_PHRASE for phrase in changes["ignore"]):
            raise InputError(f"a clip may ignore {MAX_IGNORED} phrases of up to {MAX_PHRASE} characters")
    return changes | _clean_times(changes)


def _clean_times(changes: dict[str, Any]) -> dict[str, Any]:
    """Return those of the settings about days, hours and their zone that are stored in another form."""
    cleaned: dict[str, Any] = {}
    for name in ("check_from", "check_until", "digest_time"):
        if changes.get(name) and not TIME_OF_DAY.fullmatch(changes[name]):
            raise InputError("a time of day must be written as in 08:30 or 17:00")
    if "check_days" in changes:
        days = set(changes["check_days"])
        if not days <= set(range(7)):
            raise InputError("a day must be a number from 0 for Monday to 6 for Sunday")
        cleaned["check_days"] = sorted(days) if len(days) < 7 else []
    if "time_zone" in changes:
        try:
            cleaned["time_zone"] = ZoneInfo(changes["time_zone"].strip() or "UTC").key
        except (KeyError, ValueError, OSError):
            raise InputError("that time zone is not known; write it as in Europe/Berlin") from None
    return cleaned


def check_quota(owner_id: int, added: int = 1) -> None:
    """Raise an `InputError` unless an account may have so many more clips checked."""
    scheduled = Live.objects.filter(clip__owner=owner_id, clip__deleted=None, interval__isnull=False)
    if scheduled.count() + added > settings.QUOTA_LIVE:
        raise InputError(f"an account may have {settings.QUOTA_LIVE:,} clips checked; stop checking some")


def check_fit(live: Live, changes: dict[str, Any]) -> None:
    """Refuse settings that could never fire, or that would follow something else than was picked."""
    if changes.get("method") == PRODUCT_METHOD and live.method != PRODUCT_METHOD:
        picked = versions.latest_picked(live.clip).fields or {}
        if [column["name"] for column in picked.get("columns", ())] not in (["price"], ["in_stock"]):
            raise InputError("only a clip whose one field is named price or in_stock can read its product anew")
    turned_on = {name for name, value in changes.items() if value and value != getattr(live, name)}
    if not turned_on & {"on_new_item", "on_item_change", "item_field", "changed_field"}:
        return
    snapshot = versions.snapshot_of(versions.latest_of(live.clip))
    if "on_item_change" in turned_on and snapshot.lines and not snapshot.is_list:
        raise InputError("no list of items can be made out in this clip; pick its columns first")
    for name in turned_on & {"item_field", "changed_field"}:
        if snapshot.rows and changes[name] not in snapshot.rows[0]:
            raise InputError(f"this list has no column named “{changes[name]}”")


def url_fields(url: str) -> dict[str, Any]:
    return {"url": url, "host": hosts.host_of(url)}
