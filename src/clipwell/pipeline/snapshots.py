"""The snapshot that a watch keeps of a selection."""

from dataclasses import replace

from clipwell.changes import Snapshot
from clipwell.export.look import visible_part
from clipwell.extract.guessed_lists import guess_list
from clipwell.page import Row, Selection

# A selection is a list if its rows are this share of its text.
MIN_LIST_SHARE = 0.4
# Anything with fewer texts is a value, and is not searched for a list.
MIN_RUNS = 2


def take_snapshot(selection: Selection) -> Snapshot:
    """Return a selection's snapshot. A list that was picked without naming columns gets guessed rows, to know its items."""
    snapshot = Snapshot.of(selection)
    if selection.fields or len(snapshot.lines) < MIN_RUNS or snapshot.amount is not None:
        return snapshot
    rows = _guess_rows(selection)
    return replace(snapshot, rows=tuple(rows), is_list=True) if rows else snapshot


def _guess_rows(selection: Selection) -> list[Row]:
    """Return the rows of the list that a selection is, with nothing that it leaves out or that its page hides."""
    tree = selection.page.tree
    keep = selection.marks.keep
    found = guess_list(selection, within=tree.common_ancestor(min(keep), max(keep)))
    if found is None:
        return []
    visible = visible_part(selection)
    is_selected = visible.marks.selected(tree)
    records = tuple(
        tuple(node if node is not None and is_selected[node] else None for node in record)
        for record in found.fields.records
    )
    named = visible.with_marks(visible.marks, replace(found.fields, records=records))
    rows = [row for row in named.values() if any(row.values())]
    length = sum(len(value.text) for row in rows for value in row.values() if value)
    return rows if length >= MIN_LIST_SHARE * len(selection.text()) else []
