"""Reading transactions from text that has one on each line."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from clipwell.errors import InputError

DELIMITERS = "\t;,"
"""In order of rank: a comma between semicolons is part of an item. The one that most lines use outranks them all."""
# How many lines are read to find the delimiter that most use.
SAMPLE_LINES = 1000
# A whole cell in quotes, such as the second in: milk,"the ""best"" bread",eggs
QUOTED_CELL = re.compile(r'(?<![^\n\t;,])"(?:[^"]|""){0,1000}+"(?![^\n\t;,])')
# A comment, the fence of a Markdown code block, or a spreadsheet's "sep=;" line.
IGNORED_LINE = re.compile(r'"?(#\s|#$|```|sep=."?[\t;,]*$)')


def read_transactions(lines: Iterable[str]) -> list[list[str]]:
    """Split each line into items at tabs, semicolons or commas, or else at spaces.

    Blank lines and `# ` comments are skipped. Where most lines have delimiters, with spaces inside some items,
    `whole milk` on a line of its own is one item too.
    """
    text = "\n".join(lines)
    if '"' in text:  # a cell of a spreadsheet may hold a line break
        text = QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    data_lines = [line for line in map(str.strip, text.split("\n")) if not IGNORED_LINE.match(line)]
    delimiters = _rank_delimiters(data_lines)
    try:
        rows = [row for line in data_lines if (row := _split_line(line, delimiters))]
    except csv.Error as error:
        raise InputError(f"a line cannot be read: {error}") from None
    if _can_items_have_spaces(rows):
        return rows
    return [[word for item in row for word in item.split()] for row in rows]


def respellings(rows: list[list[str]]) -> dict[str, str]:
    """Map each item to its commonest spelling, where that is another one that differs only in letter case."""
    commonest_spellings: dict[str, str] = {}
    replacements = {}
    for item, _ in Counter(chain.from_iterable(rows)).most_common():
        commonest = commonest_spellings.setdefault(item.casefold(), item)
        if commonest != item:
            replacements[item] = commonest
    return replacements


def has_title(rows: list[list[str]]) -> bool:
    """Whether the first row looks like a title or a header: it alone shares no item with the others."""
    frequencies = Counter(item for row in rows for item in set(row))
    is_isolated = [all(frequencies[item] == 1 for item in row) for row in rows]
    return len(rows) > 2 and is_isolated[0] and sum(is_isolated) <= 1 + len(rows) // 10


def _rank_delimiters(lines: list[str]) -> str:
    """Return the delimiters in order of rank, with the one that most lines use in front."""
    used = [delimiter for line in lines[:SAMPLE_LINES] if (delimiter := _find_delimiter(line, DELIMITERS))]
    if not used:
        return DELIMITERS
    [(commonest, _)] = Counter(used).most_common(1)
    return commonest + DELIMITERS


def _find_delimiter(line: str, delimiters: str) -> str | None:
    return next((delimiter for delimiter in delimiters if delimiter in line), None)


def _split_line(line: str, delimiters: str) -> list[str]:
    delimiter = _find_delimiter(line, delimiters)
    if delimiter is None:  # spaces count here only beside quotes, as in: "whole milk" bread
        delimiter = " " if '" ' in line or ' "' in line else ","
    fields = _split_quoted(line, delimiter) if '"' in line else line.split(delimiter)
    return [item for item in map(str.strip, fields) if item]


def _split_quoted(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _can_items_have_spaces(rows: list[list[str]]) -> bool:
    """Whether at least half of the rows were split at a delimiter, and an item of those has a space."""
    split_rows = [row for row in rows if len(row) > 1]
    return 2 * len(split_rows) >= len(rows) and any(" " in item for row in split_rows for item in row)
