"""The rows of a page's main list, with no example."""

from dataclasses import replace

from clipwell.dom.fields import FieldMarks, Record
from clipwell.extract.list_columns import choose_columns
from clipwell.extract.list_scope import Scope
from clipwell.extract.main_list import find_main_list
from clipwell.page import Selection
from clipwell.track.rows import FoundRows, RowFinder

# The columns are worked out from this many of a list's first records.
SAMPLE_SIZE = 60
MIN_ROWS = 2


def guess_list(blank: Selection, within: int | None = None) -> FoundRows | None:
    """Return the main list on the page of an empty selection, or inside one of its nodes, with guessed names.

    None if there is none: menus, sidebars, and the paragraphs, steps or ingredients of a text are no list.
    The first column is each record's title, unless a table's header gives another order.
    """
    scope = Scope(blank, within)
    records = find_main_list(scope)
    sample = (records or [])[:SAMPLE_SIZE]
    columns = choose_columns(scope, sample) if sample else []
    if not columns:
        return None
    aligned = [tuple(nodes.get(position) for _, nodes in columns) for position in range(len(sample))]
    fields = FieldMarks(tuple(field for field, _ in columns), _choose_examples(aligned), many=True)
    found = RowFinder([blank.with_fields(fields)]).find(blank)
    if within is not None:
        found = _keep_inside(found, scope.extent((within,)))
    return found if len(found.rows) >= MIN_ROWS else None


def _choose_examples(records: list[Record]) -> tuple[Record, ...]:
    """Return few records that have every column between them, the fullest first."""
    missing = set(range(len(records[0])))

    def new_columns(record: Record) -> set[int]:
        return {column for column in missing if record[column] is not None}

    examples = []
    while missing:
        fullest = max(records, key=lambda record: len(new_columns(record)))
        examples.append(fullest)
        missing -= new_columns(fullest)
    return tuple(examples)


def _keep_inside(found: FoundRows, nodes: range) -> FoundRows:
    kept = [position for position, extent in enumerate(found.extents) if extent.start in nodes]
    records = tuple(found.fields.records[position] for position in kept)
    return FoundRows(
        replace(found.fields, records=records),
        [found.rows[position] for position in kept],
        [found.extents[position] for position in kept],
    )
