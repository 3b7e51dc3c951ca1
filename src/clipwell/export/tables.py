"""Rows of values as CSV, XLSX or JSON. The command line, the web app and the API all write them through here."""

import codecs
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from clipwell.dom.fields import find_unused_name
from clipwell.dom.metadata import without_password
from clipwell.export.chapters import UNPRINTABLE
from clipwell.export.columns import Column, claim_name, printable, to_columns
from clipwell.export.workbook import write_workbook
from clipwell.lazy import regex
from clipwell.page import Row, Value
from clipwell.page.value import row_to_json

SOURCE_COLUMN = "source"

# What a spreadsheet would run. East Asian versions of Excel also take the full-width signs.
FORMULA_START = regex(r"[\t\r]|[\s\u200b\ufeff]*[-=+@＝＋－＠]| +[\t\r]")
NEGATIVE_NUMBER = regex(r"-[$€£¥]?(?:\d+(?:[.,]\d+)*|\.\d+)%?")
# LibreOffice also splits at semicolons and tabs, which the csv module would not quote.
NEEDS_QUOTES = regex(r'[",;\t\r\n]')


@dataclass(frozen=True)
class TableFormat:
    """How one kind of table is written and offered."""

    suffix: str
    media_type: str
    write: Callable[[Sequence[str], Iterable[Row]], bytes]
    """Takes the columns' names and the rows, and returns the file."""


def join_sources(
    names: Sequence[str], rows_by_source: Iterable[tuple[str, Iterable[Row]]]
) -> tuple[list[str], list[Row]]:
    """Return the names and the rows of one table, whose last column says which source each row is from."""
    source_name = find_unused_name(SOURCE_COLUMN, names)
    joined: list[Row] = []
    for source, rows in rows_by_source:
        text = without_password(source)
        cell = Value(text, value=text, url=text if text.startswith(("http://", "https://")) else None)
        joined.extend({**row, source_name: cell} for row in rows)
    return [*names, source_name], joined


def names_in(rows: Iterable[Row]) -> list[str]:
    """Return every name that a row has, in the order of first use."""
    return list(dict.fromkeys(name for row in rows for name in row))


def write_csv(columns: Sequence[Column]) -> bytes:
    """Return a CSV file. It starts with a byte order mark, without which Excel does not read it as UTF-8."""
    taken = {column.name for column in columns}
    text_columns = []
    for column in columns:
        text_columns.append([printable(column.name), *column.texts])
        if column.has_links:
            text_columns.append([printable(claim_name(f"{column.name} link", taken)), *column.urls])
    lines = (",".join(map(_to_csv_cell, texts)) for texts in zip(*text_columns, strict=True))
    # Readers skip a blank line, so a row of one empty cell is quoted.
    return codecs.BOM_UTF8 + "".join((line or '""') + "\r\n" for line in lines).encode()


def _to_csv_cell(text: str) -> str:
    """Quote a text, and put an apostrophe before one that a spreadsheet would take for a formula."""
    if FORMULA_START.match(text) and not NEGATIVE_NUMBER.fullmatch(text):
        text = f"'{text}"
    if NEEDS_QUOTES.search(text):
        return '"' + text.replace('"', '""') + '"'
    return text


def _rows_to_csv(names: Sequence[str], rows: Iterable[Row]) -> bytes:
    return write_csv(to_columns(names, rows))


def _rows_to_xlsx(names: Sequence[str], rows: Iterable[Row]) -> bytes:
    return write_workbook(to_columns(names, rows))


def _rows_to_json(names: Sequence[str], rows: Iterable[Row]) -> bytes:
    """Return an array with an object for each row, one on a line."""
    objects = (row_to_json({name: row.get(name) for name in names}) for row in rows)
    lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in objects)
    # `json` leaves some control characters as they are, and a terminal would obey them.
    lines = UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", lines)
    return (f"[\n{lines}\n]\n" if lines else "[]\n").encode()


TABLE_FORMATS = {
    "csv": TableFormat(".csv", "text/csv; charset=utf-8", _rows_to_csv),
    "xlsx": TableFormat(".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _rows_to_xlsx),
    "json": TableFormat(".json", "application/json", _rows_to_json),
}
