"""Cutting long texts and tables into parts, and keeping the rest until the agent asks for it."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock

from clipwell.agent.results import JsonRow, MoreResult, Rest
from clipwell.errors import InputError
from clipwell.pipeline.messages import encode_text

# These are all in characters.
PART_LENGTH = 20_000
CELL_LENGTH = 2_000
MAX_KEPT_LENGTH = 20_000_000


@dataclass(frozen=True)
class _Kept:
    content: str | Sequence[JsonRow]
    length: int


class Pager:
    """Keeps the latest long results in memory, so that all parts of one are from the same fetch. Threads may share it."""

    def __init__(self) -> None:
        self._kept: dict[str, _Kept] = {}
        self._lock = Lock()

    def cut_text(self, text: str, limit: int = PART_LENGTH) -> tuple[str, Rest | None]:
        """Return the first part of a text, and how to get the rest."""
        text = to_printable(text)
        if len(text) <= limit:
            return text, None
        return _read_text(self._keep(text, len(text)), text, 0, limit)

    def cut_rows(self, rows: Sequence[JsonRow]) -> tuple[list[JsonRow], Rest | None]:
        """Return the first rows of a table, and how to get the rest."""
        length = sum(map(_measure, rows))
        key = self._keep(rows, length) if length > PART_LENGTH else ""
        return self._read_rows(key, rows, 0)

    def read_more(self, cursor: str) -> MoreResult:
        key, _, position = cursor.partition(":")
        with self._lock:
            kept = self._kept.get(key)
        if kept is None or not position.isdecimal() or len(position) > 10 or int(position) >= len(kept.content):
            raise InputError("this cursor is unknown or has expired; call the tool that gave it again")
        if isinstance(kept.content, str):
            text, rest = _read_text(key, kept.content, int(position), PART_LENGTH)
            return MoreResult(text=text, more=rest)
        rows, rest = self._read_rows(key, kept.content, int(position))
        return MoreResult(rows=rows, more=rest)

    def _keep(self, content: str | Sequence[JsonRow], length: int) -> str:
        """Store a result in place of the oldest ones that leave no room for it, and return its key."""
        key = secrets.token_hex(6)
        with self._lock:
            total = length + sum(each.length for each in self._kept.values())
            while self._kept and total > MAX_KEPT_LENGTH:
                total -= self._kept.pop(next(iter(self._kept))).length
            self._kept[key] = _Kept(content, length)
        return key

    def _read_rows(self, key: str, rows: Sequence[JsonRow], start: int) -> tuple[list[JsonRow], Rest | None]:
        """Return as many whole rows as fit in a part, and at least one."""
        part: list[JsonRow] = []
        length = 0
        for index in range(start, len(rows)):
            length += _measure(rows[index])
            if part and length > PART_LENGTH:
                return part, Rest(cursor=f"{key}:{index}", remaining=len(rows) - index, unit="rows")
            part.append(self._cut_cells(rows[index]))
        return part, None

    def _cut_cells(self, row: JsonRow) -> JsonRow:
        cut_row = dict(row)
        for name, cell in row.items():
            if cell:
                text, rest = self.cut_text(cell["text"], CELL_LENGTH)
                cut_row[name] = cell | {"text": text} | ({"more": rest.model_dump()} if rest else {})
        return cut_row


def to_printable(text: str) -> str:
    """Return a page's text without control characters, and without the lone surrogates that JSON cannot carry."""
    return encode_text(text).decode()


def _read_text(key: str, text: str, start: int, limit: int) -> tuple[str, Rest | None]:
    """Return a part of a text. It ends after a line, if one ends in its second half."""
    end = start + limit
    if end >= len(text):
        return text[start:], None
    line_break = text.rfind("\n", start + limit // 2, end)
    if line_break != -1:
        end = line_break + 1
    return text[start:end], Rest(cursor=f"{key}:{end}", remaining=len(text) - end, unit="characters")


def _measure(row: JsonRow) -> int:
    return len(json.dumps(row, ensure_ascii=False))
