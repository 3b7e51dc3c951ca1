"""The table that selections make: their named values, or else the rows of the tables in them."""

from collections.abc import Sequence
from itertools import zip_longest

from clipwell.errors import InputError
from clipwell.export.chapters import Chapter
from clipwell.export.columns import Column, to_columns
from clipwell.export.tables import join_sources
from clipwell.page import Row, Selection, Value

HOW_TO_GET_COLUMNS = "name its values as columns in the picker, or with 'clipwell extract --field NAME=SEL'"


def columns_of(chapters: Sequence[Chapter]) -> list[Column]:
    """Return one table for all the chapters, or raise an InputError that says why they make none."""
    selections = [selection for chapter in chapters for selection in chapter.pages]
    if not any(selection.fields for selection in selections):
        return _read_tables(chapters)
    for chapter in chapters:
        if not all(selection.fields for selection in chapter.pages):
            raise InputError(f"“{chapter.title}” has no columns, as the others do; {HOW_TO_GET_COLUMNS}")
    names = list(dict.fromkeys(name for each in selections if each.fields for name in each.fields.names))
    if len(chapters) == 1:
        return to_columns(names, _read_values(chapters[0]))
    rows_by_source = [(chapter.source or chapter.title, _read_values(chapter)) for chapter in chapters]
    return to_columns(*join_sources(names, rows_by_source))


def require_table(chapter: Chapter) -> None:
    """Raise an InputError unless a chapter has fields or a table."""
    if not any(selection.fields or selection.rows() for selection in chapter.pages):
        problem = f"what is selected of “{chapter.title}” has no columns and no table to make a spreadsheet of"
        raise InputError(f"{problem}; {HOW_TO_GET_COLUMNS}")


def _read_values(chapter: Chapter) -> list[Row]:
    return [row for selection in chapter.pages for row in selection.values()]


def _read_tables(chapters: Sequence[Chapter]) -> list[Column]:
    """Return the rows of all tables, one below the other. The first is the header, which later pages do not repeat."""
    rows: list[list[Value]] = []
    header = None
    for chapter in chapters:
        require_table(chapter)
        for selection in chapter.pages:
            table_rows = selection.rows()
            header = header or next(iter(table_rows), None)
            rows += _to_values(table_rows[1:] if table_rows[:1] == [header] else table_rows, selection)
    names = header or []
    cells_by_column = zip_longest(*rows)
    empty = [None] * len(rows)
    return [Column(name or "", cells or empty) for name, cells in zip_longest(names, cells_by_column)]


def _to_values(rows: list[list[str]], selection: Selection) -> list[list[Value]]:
    language = selection.language
    return [[Value(text, language=language) for text in row] for row in rows]
