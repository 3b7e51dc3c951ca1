"""Tiles that show a clip's values, and not its look: a table, a list, or a number with its trend."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.template.loader import render_to_string

from clipwell.changes import Snapshot
from clipwell.changes.items import list_items
from clipwell.dom.locales import format_price
from clipwell.dom.numbers import format_number
from clipwell.page import Amount, Row, Value
from clipwell.server.live.charts import step_path

DATA_LOOKS = ("table", "list", "number")
MAX_ROWS = 200
MAX_TREND_POINTS = 60
TREND_WIDTH = 300
TREND_HEIGHT = 60


@dataclass(frozen=True)
class TileData:
    snapshot: Snapshot
    history: list[tuple[datetime, Amount | None]]
    """The time and the number of its latest versions, oldest first."""
    may_link_to: Callable[[str], bool]
    redact: Callable[[str], str]


def render_data(look: str, data: TileData) -> str:
    """Return a tile's document. One whose clip has no such values says so, and never shows something else."""
    describe = {"table": _describe_table, "list": _describe_list, "number": _describe_number}[look]
    return render_to_string("tile.html", {"look": look, **describe(data)})


def _describe_table(data: TileData) -> dict[str, Any]:
    rows = data.snapshot.rows
    if not rows:
        return {"notice": _no_rows_notice(data.snapshot)}
    if not data.snapshot.is_list:
        cells = [(name, _describe_cell(data, value)) for name, value in rows[0].items() if not _is_picture(value)]
        return {"pairs": cells}
    names = [name for name in rows[0] if not any(_is_picture(row[name]) for row in rows)]
    shown = rows[:MAX_ROWS]
    return {
        "columns": [{"name": name, "is_number": _is_numeric(name, shown)} for name in names],
        "rows": [[_describe_cell(data, row[name]) for name in names] for row in shown],
        "more": len(rows) - len(shown),
    }


def _describe_list(data: TileData) -> dict[str, Any]:
    items = list_items(data.snapshot)
    if not items:
        return _describe_table(data)
    entries = [
        {
            "title": data.redact(item.title),
            "url": item.url if item.url and data.may_link_to(item.url) else None,
            "details": [
                data.redact(value.shown_text)
                for value in item.row.values()
                if value and not value.is_picture and " ".join(value.text.split()) not in ("", item.title)
            ],
        }
        for item in items[:MAX_ROWS]
    ]
    return {"items": entries, "more": len(items) - len(entries)}


def _describe_number(data: TileData) -> dict[str, Any]:
    snapshot = data.snapshot
    amount = snapshot.amount
    if amount is None:
        is_short = 0 < len(snapshot.text) <= 60
        return {"text": data.redact(snapshot.text)} if is_short else {"notice": "It does not show one number now."}
    points = [(time, each) for time, each in data.history if each is not None and each.unit == amount.unit]
    previous = next((each for _, each in reversed(points) if each != amount), None)
    context: dict[str, Any] = {"number": _format(amount, snapshot.language)}
    if previous is not None:
        context |= {
            "has_risen": amount > previous,
            "difference": _format(Amount(round(abs(amount - previous), 9), amount.unit), snapshot.language),
            "previous": _format(previous, snapshot.language),
            "path": step_path([(time, float(each)) for time, each in points], TREND_WIDTH, TREND_HEIGHT),
        }
    return context


def _format(amount: Amount, language: str) -> str:
    if amount.currency:
        return format_price(amount, amount.currency, language)
    return f"{format_number(amount, language)} {amount.unit or ''}".rstrip()


def _describe_cell(data: TileData, value: Value | None) -> dict[str, Any]:
    if value is None:
        return {"text": ""}
    url = value.url if value.url and data.may_link_to(value.url) else None
    return {"text": data.redact(value.shown_text) or "Link", "url": url, "is_number": isinstance(value.value, Amount)}


def _is_picture(value: Value | None) -> bool:
    return value is not None and value.is_picture


def _is_numeric(name: str, rows: tuple[Row, ...]) -> bool:
    values = [value for row in rows if (value := row[name])]
    return 2 * sum(isinstance(value.value, Amount) for value in values) > len(values)


def _no_rows_notice(snapshot: Snapshot) -> str:
    return "No rows can be made out in this clip. Choose another look." if snapshot.lines else "The list is empty."
