"""A table in the making: from a few example records to all the rows, and back."""

from collections.abc import Hashable
from dataclasses import replace

from clipwell.dom.fields import FieldMarks, Record
from clipwell.dom.outline import Outline
from clipwell.page import Selection
from clipwell.track import Tracker
from clipwell.track.rows import FoundRows, RowFinder

# How many stored rows may become examples, beyond those that first give each column a value.
MAX_CORRECTIONS = 20
MAX_CACHED_TABLES = 4


def find_rows(blank: Selection, examples: FieldMarks) -> FoundRows:
    """Return the table that some examples give on their own page. One row for the page is just its example."""
    example = blank.with_fields(examples)
    if not examples.many or not examples.nodes:
        tree = blank.page.tree
        return FoundRows(examples, example.values(), [range(tree.body, len(tree))] * len(examples.records))
    cache = blank.page.derived(_make_cache)
    key = (examples, blank.width, frozenset(blank.assets))
    found = cache.get(key) or RowFinder([example]).find(blank)
    if len(cache) >= MAX_CACHED_TABLES:
        cache.clear()
    cache[key] = found
    return found


def _make_cache(_outline: Outline) -> dict[Hashable, FoundRows]:
    """Return a page's cache of tables. Each action starts from the table that the one before it gave."""
    return {}


def find_row_at(found: FoundRows, node: int) -> int | None:
    """Return the index of the innermost row whose record holds a node."""
    holding = (index for index, extent in enumerate(found.extents) if node in extent)
    return min(holding, key=lambda index: len(found.extents[index]), default=None)


def find_row_of(found: FoundRows, record: Record) -> int | None:
    """Return the index of the row that a record is of. A group's heading comes first, and is in none or in another."""
    indexes = (find_row_at(found, node) for node in sorted(filter(None, record), reverse=True))
    return next((index for index in indexes if index is not None), None)


def with_example(examples: FieldMarks, found: FoundRows, row: int, record: Record | None) -> FieldMarks:
    """Return the examples with a record for one of the found rows, in place of any that it had. None only removes that.

    If a column would be left with no example, another of the found rows becomes one.
    """
    records = [record if find_row_of(found, old) == row else old for old in examples.records]
    if record not in records:
        records.append(record)
    others = [other for index, other in enumerate(found.fields.records) if index != row]
    return replace(examples, records=cover_columns([each for each in records if each], others))


def cover_columns(records: list[Record], candidates: list[Record]) -> tuple[Record, ...]:
    """Return the records, and as few of the candidates as it takes to have a value in each column."""
    records = list(records)
    for column in range(len(candidates[0]) if candidates else 0):
        if all(record[column] is None for record in records):
            having = [candidate for candidate in candidates if candidate[column] is not None]
            records += [max(having, key=count_values)] if having else []
    return tuple(records)


def choose_examples(blank: Selection, fields: FieldMarks) -> FieldMarks:
    """Return a few of a table's rows that give the whole table again. So they include the rows that were corrected."""
    if not fields.nodes:
        return replace(fields, records=((None,) * len(fields.columns),))
    if not fields.many:
        return fields
    examples = replace(fields, records=cover_columns([], list(fields.records)))
    for _ in range(MAX_CORRECTIONS):
        known = {*find_rows(blank, examples).fields.records, *examples.records}
        missing = next((record for record in fields.records if record not in known and count_values(record)), None)
        if missing is None:
            break
        examples = replace(examples, records=(*examples.records, missing))
    return examples


def carry_over(selection: Selection, blank: Selection) -> FieldMarks | None:
    """Return the best guess at a selection's fields on a later page. With none, only the columns are left."""
    if selection.fields is None:
        return None
    guess = Tracker(selection).find(blank.page, blank.assets).selection
    if guess and guess.fields and guess.fields.nodes:
        return guess.fields
    return FieldMarks(selection.fields.columns, (), selection.fields.many)


def find_awaited_column(examples: FieldMarks) -> int | None:
    """Return the first column that no example has a value for, as after a redesign in which it was not found."""
    return next((column for column in range(len(examples.columns)) if first_example(examples, column) is None), None)


def first_example(examples: FieldMarks, column: int) -> int | None:
    return next((record[column] for record in examples.records if record[column] is not None), None)


def count_values(record: Record) -> int:
    return sum(node is not None for node in record)


def with_cell(record: Record, column: int, node: int | None) -> Record:
    return (*record[:column], node, *record[column + 1 :])
