"""The rows of a page's main list, with no example."""

from dataclasses import replace
from itertools import islice

from clipwell.dom.fields import FieldMarks, Record
from clipwell.extract.list_columns import choose_columns
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.main_list import find_main_lists
from clipwell.page import Selection
from clipwell.track.rows import FoundRows, RowFinder

# The columns are worked out from this many of a list's first records.
SAMPLE_SIZE = 60
# How many lists are tried, if the best has no columns.
MAX_ATTEMPTS = 3
MIN_ROWS = 2


def guess_list(blank: Selection, within: int | None = None) -> FoundRows | None:
    """Return the main list on the page of an empty selection, or inside one of its nodes, with guessed names.

    None if there is none: menus, sidebars, and the paragraphs, steps or ingredients of a text are no list.
    The first column is each record's title, unless a table's header gives another order.
    """
    scope = Scope(blank, within)
    lists = islice(find_main_lists(scope), MAX_ATTEMPTS)
    fields = next(filter(None, (_make_examples(scope, records[:SAMPLE_SIZE]) for records in lists)), None)
    if fields is None:
        return None
    found = RowFinder([blank.with_fields(fields)]).find(blank)
    if within is not None:
        found = _keep_inside(found, scope.extent((within,)))
    return found if len(found.rows) >= MIN_ROWS else None


def _make_examples(scope: Scope, records: list[Siblings]) -> FieldMarks | None:
    """Return the columns of some records with an example of each, or None if the records share too few."""
    columns = choose_columns(scope, records)
    if not columns:
        return None
    aligned = [tuple(nodes.get(position) for _, nodes in columns) for position in range(len(records))]
    return FieldMarks(tuple(field for field, _ in columns), _choose_examples(aligned), many=True)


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
    return replace(
        found,
        fields=replace(found.fields, records=records),
        rows=[found.rows[position] for position in kept],
        extents=[found.extents[position] for position in kept],
    )
