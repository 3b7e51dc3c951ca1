"""What a watch gives to programs: its feed, its present values, and its history."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from clipwell.changes import Snapshot, compare
from clipwell.dom.fields import find_unused_name
from clipwell.page import Amount, Row, Value
from clipwell.page.value import row_to_json
from clipwell.server.clips.models import Clip, Version
from clipwell.server.live import items, sharing, versions
from clipwell.server.live.models import Live

MAX_ITEM_ENTRIES = 500
MAX_VERSION_ENTRIES = 50
MAX_TITLE = 120
MAX_TEXT = 3000


@dataclass(frozen=True)
class FeedEntry:
    key: str
    """It is unique within its feed, and never changes."""
    title: str
    url: str | None
    text: str
    created: datetime


def key_of(live: Live) -> str:
    """Return the secret in the URLs of a watch's feed and values. The first call makes it."""
    if not live.feed_key:
        Live.objects.filter(pk=live.pk, feed_key=None).update(feed_key=secrets.token_urlsafe(24))
        live.refresh_from_db(fields=["feed_key"])
    return str(live.feed_key)


def revoke_key(live: Live) -> None:
    """Make a watch's private URLs stop working. It gets new ones when they are next asked for."""
    Live.objects.filter(pk=live.pk).update(feed_key=None)
    live.feed_key = None


def feed_entries(clip: Clip) -> list[FeedEntry]:
    """Return an entry for each item of a list, or else for each version, newest first."""
    shared = sharing.shared_version(clip)
    if shared is None or clip.assets_due:  # stylesheets that are yet to come may hide some of it
        return []
    if not clip.items.exists():
        sharing.visible_snapshot_of(shared)
        items.record(shared)
    view = sharing.shared_view(clip, shows_sections=True)
    entries = [
        FeedEntry(
            f"item-{item.pk}",
            view.message(item.title),
            item.url if item.url and view.may_link_to(item.url) else None,
            view.message(item.text),
            item.created,
        )
        for item in items.newest_first(clip)[:MAX_ITEM_ENTRIES]
    ]
    return entries or _version_entries(clip, shared)


def _version_entries(clip: Clip, shared: Version) -> list[FeedEntry]:
    view = sharing.shared_view(clip)
    history = sharing.shared_history(clip, shared, MAX_VERSION_ENTRIES)
    entries = []
    for position, (version, snapshot) in enumerate(history):
        older = history[position + 1][1] if position + 1 < len(history) else None
        text = snapshot.text if older is None else str(compare(older, snapshot))
        if not text:
            continue
        is_short = 0 < len(snapshot.text) <= MAX_TITLE
        title = " ".join(snapshot.text.split()) if is_short else "It has changed" if older else "As it was picked"
        entry = FeedEntry(
            f"version-{version.pk}", view.message(title), None, view.message(text)[:MAX_TEXT], version.created
        )
        entries.append(entry)
    return entries


def present_values(live: Live) -> dict[str, Any]:
    """Return a watch's status and values as JSON data. What is out of date is under `last_good`, and null elsewhere."""
    clip = live.clip
    shared = sharing.shared_version(clip) or versions.latest_of(clip)
    status = "withheld" if live.status == "found" and shared.pk != versions.latest_of(clip).pk else live.status
    state = {
        "title": clip.title,
        "status": status,
        "reason": sharing.shared_reason(status, live.reason),
        "checked": live.checked or clip.page.time,
        "changed": shared.created,
    }
    values = _describe_values(clip, sharing.visible_snapshot_of(shared))
    if clip.assets_due and sharing.lacks_stylesheets(shared):
        return state | dict.fromkeys(values) | {"status": "pending", "last_good": None}
    if status == "found":
        return state | values | {"last_good": None}
    return state | dict.fromkeys(values) | {"last_good": values}


def _describe_values(clip: Clip, snapshot: Snapshot) -> dict[str, Any]:
    view = sharing.shared_view(clip, shows_sections=True)
    rows = [row_to_json(row) for row in snapshot.rows]
    for value in (value for row in rows for value in row.values() if value):
        if value["url"] and not view.may_link_to(value["url"]):
            value["url"] = None
        if value["type"] == "text":
            value["text"] = value["value"] = view.message(value["text"])
    amount = snapshot.amount
    return {
        "text": view.message(snapshot.text),
        "number": amount,
        "unit": None if amount is None else amount.unit,
        "values": rows[0] if rows and not snapshot.is_list else None,
        "rows": rows if snapshot.is_list else None,
    }


def history_table(clip: Clip) -> tuple[list[str], list[Row]]:
    """Return the names and rows of a table with each version's time, text and number, and its named values."""
    rows: list[Row] = []
    names = dict.fromkeys(["time", "text", "number", "unit"])
    fixed_names = list(names)
    for version in clip.versions.order_by("id").defer("keep", "drop", "fields", "visible_snapshot").iterator(50):
        if version.page_id:
            version.clip = clip
            versions.snapshot_of(version)  # an imported one gets it from its page
        described = versions.describe_values(version)
        row: Row = {
            "time": _as_text(f"{version.created:%Y-%m-%d %H:%M:%S}"),
            "text": _as_text(version.text),
            "number": None if version.number is None else Value(f"{version.number:.15g}", value=Amount(version.number)),
            "unit": _as_text(described["unit"]),
        }
        if len(described["values"]) > 1:
            row |= {find_unused_name(name, fixed_names): _as_text(text) for name, text in described["values"].items()}
        names |= dict.fromkeys(row)
        rows.append(row)
    return list(names), [dict.fromkeys(names) | row for row in rows]


def _as_text(text: str | None) -> Value | None:
    return Value(text, value=text) if text else None
