"""The rows of a page's main list, with no example."""

from dataclasses import replace
from itertools import islice, takewhile

from clipwell.dom.fields import FieldMarks, Record
from clipwell.extract.converted_data import has_exact_rows, read_list
from clipwell.extract.list_columns import choose_columns
from clipwell.extract.list_grids import find_header
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.main_list import find_main_lists
from clipwell.page import Selection
from clipwell.track.rows import FoundRows, RowFinder
from clipwell.track.rows.markup import Markup
from clipwell.track.rows.non_rows import FOREIGN_CLASS, has_advertisement_label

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
    if has_exact_rows(blank.page):
        exact = read_list(blank, within)
        return exact if exact and exact.rows else None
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
    header = find_header(scope, records)
    if header:
        header_text = scope.texts(records[0])
        records = [record for record in records if scope.texts(record) != header_text]
    records = _without_advertisements(scope, records)
    columns = choose_columns(scope, records, header) if records else []
    if not columns:
        return None
    aligned = [tuple(nodes.get(position) for _, nodes in columns) for position in range(len(records))]
    # Of records with the same elements, one whose cells are all filled teaches the most.
    aligned.sort(key=lambda record: -sum(node is not None and scope.has_content(node) for node in record))
    return FieldMarks(tuple(field for field, _ in columns), _choose_examples(aligned), many=True)


def _without_advertisements(scope: Scope, records: list[Siblings]) -> list[Siblings]:
    """Leave out the advertisements among some records, unless they are a list of advertisements."""
    markup = scope.blank.page.derived(Markup)

    def is_advertisement(node: int) -> bool:
        return has_advertisement_label(markup, (node,)) or any(map(FOREIGN_CLASS.search, markup.classes(node)))

    kept = [tuple(takewhile(lambda node: not is_advertisement(node), record)) for record in records]
    changed_count = sum(one != other for one, other in zip(kept, records, strict=True))
    return list(filter(None, kept)) if 2 * changed_count < len(records) else records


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
