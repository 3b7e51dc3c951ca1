"""The snapshot that a watch keeps of a selection."""

from dataclasses import replace

from clipwell.changes import Snapshot
from clipwell.export.look import visible_part
from clipwell.extract.converted_data import has_exact_rows, read_list
from clipwell.extract.guessed_lists import guess_list
from clipwell.page import Row, Selection
from clipwell.track.rows import FoundRows, RowFinder

# A selection is a list if its rows are this share of its text.
MIN_LIST_SHARE = 0.4
# Anything with fewer lines is a value, and is not searched for a list.
MIN_LINES = 2


def take_snapshot(selection: Selection, picked_list: Selection | None = None) -> Snapshot:
    """Return a selection's snapshot. A list that was picked without naming columns gets guessed rows, to know its items.

    `picked_list` is the selection as it was picked, if it had such rows then. They keep their columns and names.
    """
    snapshot = Snapshot.of(selection)
    if selection.fields:
        return snapshot
    if has_exact_rows(selection.page) and selection.marks.keep:
        exact = read_list(selection, _top_of(selection), like=picked_list.page if picked_list else None)
        return replace(snapshot, rows=tuple(_read_visible_rows(selection, exact)), is_list=True) if exact else snapshot
    if picked_list and not snapshot.lines:
        return replace(snapshot, is_list=True)
    rows = _read_rows(selection, _find_like(picked_list, selection)) if picked_list else []
    if not rows and len(snapshot.lines) >= MIN_LINES and snapshot.amount is None:
        rows = _read_rows(selection, _guess(selection))
    return replace(snapshot, rows=tuple(rows), is_list=True) if rows else snapshot


def _guess(selection: Selection) -> FoundRows | None:
    return guess_list(selection, within=_top_of(selection))


def _top_of(selection: Selection) -> int:
    keep = selection.marks.keep
    return selection.page.tree.common_ancestor(min(keep), max(keep))


def _find_like(picked: Selection, selection: Selection) -> FoundRows | None:
    example = _guess(picked)
    return RowFinder([example.select(picked)]).find(selection) if example else None


def _read_rows(selection: Selection, found: FoundRows | None) -> list[Row]:
    """Return some rows if they are what a selection is."""
    rows = _read_visible_rows(selection, found) if found else []
    length = sum(len(value.text) for row in rows for value in row.values() if value)
    return rows if rows and length >= MIN_LIST_SHARE * len(selection.text()) else []


def _read_visible_rows(selection: Selection, found: FoundRows) -> list[Row]:
    """Return some rows with nothing that a selection leaves out or that its page hides."""
    tree = selection.page.tree
    visible = visible_part(selection)
    is_selected = visible.marks.selected(tree)
    records = tuple(
        tuple(node if node is not None and is_selected[node] else None for node in record)
        for record in found.fields.records
    )
    named = visible.with_marks(visible.marks, replace(found.fields, records=records))
    rows = [row for row in named.values() if any(row.values())]
    return _without_empty_columns(rows)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    filled = {name for row in rows for name, value in row.items() if value}
    return [{name: value for name, value in row.items() if name in filled} for row in rows]
