"""Writing columns as an XLSX workbook, with typed cells and links, and within Excel's limits.

What does not fit is moved and never cut: a long text continues in further columns, and many rows on further sheets.
If some of a column's addresses cannot be hyperlinks, all of them are also in a column of their own.
"""

import io
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import zip_longest
from typing import Any

from clipwell.dom.numbers import Amount
from clipwell.dom.typed_values import TypedValue
from clipwell.errors import InputError
from clipwell.export.columns import Column, claim_name, printable
from clipwell.lazy import regex
from clipwell.page import Value

# Excel's limits. Lengths are in UTF-16 units.
MAX_CELL_LENGTH = 32_767
MAX_URL_LENGTH = 2_079
MAX_LINKS_PER_SHEET = 65_530
MAX_ROWS_PER_SHEET = 1_048_575  # below the header
MAX_COLUMNS = 16_384
MAX_DIGITS = 15
# Excel has no dates before 1900, and takes that year for a leap year.
EARLIEST_DATE = date(1900, 3, 1)

# In characters.
MIN_WIDTH = 8
MAX_WIDTH = 60
WIDTH_PADDING = 3

SHEET_NAME = "Rows"
DATE_FORMAT = "yyyy-mm-dd"
TEXT_FORMAT = "@"
LINK_STYLE = {"font_color": "#0563C1", "underline": 1}
# Other kinds of link could open a file or start a program.
LINKABLE_URL = regex(r"(?:https?://|mailto:).")
# XlsxWriter spells each of these with three characters.
ESCAPED_IN_URL = regex(r'[%" <>\[\]^`{}]')
# Digits that a number would not keep: a zero or a plus in front, or too many of them.
CODE = regex(rf"0\d+|\+\d{{8,}}|\d{{{MAX_DIGITS + 1},}}")


@dataclass(frozen=True)
class _SheetColumn:
    """A column as it is written."""

    name: str
    contents: Sequence[TypedValue]
    hyperlinks: Sequence[str] = ()
    """For each cell an address or "". It may be shorter than `contents`."""


def write_workbook(columns: Sequence[Column]) -> bytes:
    """Return an XLSX file. No cell of it is a formula."""
    import xlsxwriter  # type: ignore[import-untyped]  # noqa: PLC0415 - slow to import

    sheet_columns = _lay_out(columns)
    if len(sheet_columns) > MAX_COLUMNS:
        raise InputError(f"an XLSX file holds up to {MAX_COLUMNS:,} columns; use CSV or JSON")
    row_count = len(columns[0].cells) if columns else 0
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        writer = _SheetWriter(workbook)
        for index, start in enumerate(range(0, max(row_count, 1), MAX_ROWS_PER_SHEET)):
            name = f"{SHEET_NAME} {index + 1}" if index else SHEET_NAME
            writer.add_sheet(name, sheet_columns, slice(start, start + MAX_ROWS_PER_SHEET))
    return file.getvalue()


def _lay_out(columns: Sequence[Column]) -> list[_SheetColumn]:
    """Return the columns to write, with further ones for what the given ones cannot hold."""
    taken = {column.name for column in columns}
    links_left = MAX_LINKS_PER_SHEET
    sheet_columns = []
    for column in columns:
        urls = column.urls
        hyperlinks = [url if _is_linkable(url) else "" for url in urls]
        link_count = sum(map(bool, hyperlinks))
        if link_count > links_left:
            hyperlinks = []
        else:
            links_left -= link_count
        sheet_columns += _split_long_texts(_SheetColumn(column.name, _read_contents(column), hyperlinks), taken)
        if hyperlinks != urls and column.has_links:
            link_name = claim_name(f"{column.name} link", taken)
            sheet_columns += _split_long_texts(_SheetColumn(link_name, urls), taken)
    return sheet_columns


def _is_linkable(url: str) -> bool:
    if not LINKABLE_URL.match(url):
        return False
    return _length_in_excel(url) + 2 * len(ESCAPED_IN_URL.findall(url)) <= MAX_URL_LENGTH


def _read_contents(column: Column) -> Sequence[TypedValue]:
    """Return each cell's typed value if most of the column has that type, and otherwise its text."""
    texts = column.texts
    # Among codes such as "00501" and "10001", those that could be numbers are codes too.
    if any(CODE.fullmatch(text) for text in texts):
        return texts
    values = [_storable_value(cell, text) for cell, text in zip(column.cells, texts, strict=True)]
    type_counts = Counter(type(value) for value in values if value != "")
    usual_type = next((each for each, count in type_counts.items() if 2 * count > type_counts.total()), str)
    return [value if type(value) is usual_type else text for value, text in zip(values, texts, strict=True)]


def _storable_value(cell: Value | None, text: str) -> TypedValue:
    """Return a cell's typed value if Excel can hold that exactly, and otherwise its text."""
    value = cell.value if cell else text
    if isinstance(value, bool):
        return value
    if isinstance(value, date):
        return value if value >= EARLIEST_DATE else text
    if isinstance(value, Amount) and math.isfinite(value) and abs(value) < 10**MAX_DIGITS:
        return value
    return text


def _split_long_texts(column: _SheetColumn, taken: set[str]) -> list[_SheetColumn]:
    """Return a column, and as many further ones as its longest text needs."""
    pieces = [_split_text(content) if isinstance(content, str) else [content] for content in column.contents]
    first, *further = list(zip_longest(*pieces, fillvalue="")) or [()]
    return [
        _SheetColumn(column.name, first, column.hyperlinks),
        *(_SheetColumn(claim_name(f"{column.name} continued", taken), contents) for contents in further),
    ]


def _split_text(text: str) -> Sequence[TypedValue]:
    if _length_in_excel(text) <= MAX_CELL_LENGTH:
        return [text]
    # A character outside the basic plane, such as an emoji, counts twice.
    size = MAX_CELL_LENGTH if _length_in_excel(text) == len(text) else MAX_CELL_LENGTH // 2
    return [text[start : start + size] for start in range(0, len(text), size)]


def _length_in_excel(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class _SheetWriter:
    """Adds sheets to an XlsxWriter workbook. It names each cell's type, since `write` would make formulas of texts."""

    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self._header_style = workbook.add_format({"bold": True, "bottom": 1, "num_format": TEXT_FORMAT})
        self._styles: dict[tuple[str, bool], Any] = {}

    def add_sheet(self, name: str, columns: Sequence[_SheetColumn], rows: slice) -> None:
        sheet = self._workbook.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        for index, column in enumerate(columns):
            header = printable(column.name)
            if _length_in_excel(header) > MAX_CELL_LENGTH:
                raise InputError("the first row has a text that is too long for an XLSX file; use CSV or JSON")
            contents = column.contents[rows]
            sheet.write_string(0, index, header, self._header_style)
            sheet.set_column(index, index, _choose_width(header, contents))
            for row, (content, url) in enumerate(zip_longest(contents, column.hyperlinks[rows]), start=1):
                self._write_cell(sheet, row, index, content, url)

    def _write_cell(self, sheet: Any, row: int, column: int, content: TypedValue, url: str | None) -> None:
        style = self._get_style(_number_format(content), is_link=bool(url))
        if url:
            # This shows the address, until the cell's content is written over it.
            sheet.write_url(row, column, url, style)
        if isinstance(content, bool):
            sheet.write_boolean(row, column, content, style)
        elif isinstance(content, date):
            sheet.write_datetime(row, column, content, style)
        elif isinstance(content, Amount):
            sheet.write_number(row, column, float(content), style)
        elif content:
            sheet.write_string(row, column, content, style)

    def _get_style(self, number_format: str, *, is_link: bool) -> Any:
        key = (number_format, is_link)
        if key not in self._styles:
            look = LINK_STYLE if is_link else {}
            self._styles[key] = self._workbook.add_format({"num_format": number_format, **look})
        return self._styles[key]


def _number_format(content: TypedValue) -> str:
    """Return Excel's format for a cell. That of a text keeps it one even when somebody edits the cell."""
    if isinstance(content, bool):
        return "General"
    if isinstance(content, date):
        return DATE_FORMAT
    if not isinstance(content, Amount):
        return TEXT_FORMAT
    # Without a unit it may be a year or an id, so its thousands are not set apart.
    digits = "#,##0" if content.unit else "0"
    if decimals := _count_decimals(content):
        digits += "." + "0" * decimals
    if not content.unit:
        return digits
    space = "" if content.unit == "%" else " "
    unit = printable(content.unit).replace('"', "")
    return f'{digits}"{space}{unit}"'


def _count_decimals(amount: Amount) -> int:
    """Return how many decimals show all of an amount. Money has at least two."""
    exponent = Decimal(f"{amount:.{MAX_DIGITS}g}").as_tuple().exponent
    return max(-int(exponent), 2 if amount.currency else 0)


def _choose_width(header: str, contents: Sequence[TypedValue]) -> int:
    """Return a width that shows all of each number and date, and of each text that is not very long."""
    longest = max(map(_shown_length, [header, *contents]))
    return min(max(longest + WIDTH_PADDING, MIN_WIDTH), MAX_WIDTH)


def _shown_length(content: TypedValue) -> int:
    if isinstance(content, Amount):
        return len(f"{content:,.{_count_decimals(content)}f} {content.unit or ''}")
    return len(str(content))
