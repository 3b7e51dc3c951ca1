"""Transactions from text: one a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from clipwell.errors import InputError

DELIMITERS = "\t;,"
"""In order of rank: a comma between semicolons is part of an item. The one that most lines use outranks them all."""
QUOTED_CELL = re.compile(r'(?<![^\n\t;,])"(?:[^"]|""){0,1000}+"(?![^\n\t;,])')
NOT_DATA = re.compile(r'"?(#\s|#$|```|sep=."?[\t;,]*$)')


def read_transactions(lines: Iterable[str]) -> list[list[str]]:
    """Items are split by tabs, semicolons or commas, or else by spaces. Blank lines and `# ` comments do not count.

    Where most lines have delimiters, with spaces inside some items, `whole milk` on a line of its own is one item too.
    """
    text = "\n".join(lines)
    if '"' in text:  # a cell of a spreadsheet may hold a line break
        text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    records = [line for line in map(str.strip, text.split("\n")) if not NOT_DATA.match(line)]
    usual = Counter(filter(None, (_delimiter(each, DELIMITERS) for each in records[:1000]))).most_common(1)
    ranked = "".join(each for each, _ in usual) + DELIMITERS
    try:
        rows = [row for record in records if (row := _fields(record, ranked))]
    except csv.Error as error:
        raise InputError(f"a line cannot be read: {error}") from None
    if any(" " in item for row in rows if len(row) > 1 for item in row) and 2 * sum(
        len(row) > 1 for row in rows
    ) >= len(rows):
        return rows
    return [[word for item in row for word in item.split()] for row in rows]


def respellings(rows: list[list[str]]) -> dict[str, str]:
    """The commonest spelling of each item that is also written in another letter case."""
    commonest: dict[str, str] = {}
    items = Counter(chain.from_iterable(rows)).most_common()
    return {item: usual for item, _ in items if (usual := commonest.setdefault(item.casefold(), item)) != item}


def has_title(rows: list[list[str]]) -> bool:
    """Whether the first row looks like a title or a header: it alone shares no item with the others."""
    seen = Counter(item for row in rows for item in set(row))
    lonely = [all(seen[item] == 1 for item in row) for row in rows]
    return len(rows) > 2 and lonely[0] and sum(lonely) <= 1 + len(rows) // 10


def _delimiter(line: str, ranked: str) -> str | None:
    return next((each for each in ranked if each in line), None)


def _fields(line: str, ranked: str) -> list[str]:
    delimiter = _delimiter(line, ranked) or (" " if '" ' in line or ' "' in line else ",")
    fields = (
        next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if '"' in line else line.split(delimiter)
    )
    return [item for item in map(str.strip, fields) if item]
