"""Finding an example record on a page whose markup has changed, from which its list can be learned again."""

from dataclasses import replace

import numpy as np

from clipwell.content.states import is_struck
from clipwell.dom.fields import Field, FieldMarks, Record
from clipwell.dom.text_search import PREFIX, find_text
from clipwell.page import Row, Selection
from clipwell.page.examples import mark_fields
from clipwell.track.page_index import PageIndex
from clipwell.track.rows.column_matching import match_columns

# How many of the old rows are looked for, and how many of them must be found to choose examples among.
MAX_SOUGHT = 30
ENOUGH_FOUND = 4
MAX_EXAMPLES = 3
# A shorter text is on any page by chance.
MIN_TELLING_LENGTH = 5
# A longer value is looked for by its first words.
MAX_WORDS = 12
# A record's fields stand at most twice as many texts apart as they did, and this many more.
MAX_ADDED_DISTANCE = 12


def find_examples_again(old: Selection, blank: Selection, found: FieldMarks) -> FieldMarks | None:
    """Return some records of a new page that are those of an old selection's list, or None if there are none.

    Records that are still there are known by their texts. If all have been replaced, each column is tracked.
    `found` is what the old markup still finds.
    """
    if old.fields is None or _is_same_design(old, blank, found):
        return None
    if by_texts := _find_by_texts(old, old.fields, blank):
        return by_texts
    records = match_columns(old, old.fields, blank)
    return FieldMarks(old.fields.columns, tuple(records), many=True) if records else None


def _is_same_design(old: Selection, blank: Selection, found: FieldMarks) -> bool:
    """Whether the records that were found have nothing new in them. Then a field that they lack is just absent."""
    if not found.records:
        return False
    old_paths = old.page.derived(PageIndex).class_paths
    new = blank.page.derived(PageIndex)
    top = new.tree.parents[new.tree.common_ancestor(min(found.nodes), max(found.nodes))]
    owners = new.outline.owners[new.run_slice(max(top, 0))]
    return bool(np.isin(new.class_paths[owners], old_paths).all())


def _find_by_texts(old: Selection, fields: FieldMarks, blank: Selection) -> FieldMarks | None:
    """Return the fullest of the old records whose values stand together on the new page."""
    sought = tuple(sorted(fields.records[: 4 * MAX_SOUGHT], key=lambda record: record.count(None))[:MAX_SOUGHT])
    rows = old.with_marks(old.marks, replace(fields, records=sought)).values()
    found: list[FieldMarks] = []
    for record, row in zip(sought, rows, strict=True):
        if len(found) < ENOUGH_FOUND and (marks := _find_record(old, record, row, blank)):
            found.append(marks)
    # One record alone may be a mention of it, in a sidebar or on its own page.
    if len(found) < min(2, len(fields.records)):
        return None

    # The fullest is the example, and a later one only if it has a field that those before it lack.
    parts: dict[str, Field] = {}
    records: list[Record] = []
    for marks in sorted(found, key=lambda each: -len(each.columns)):
        if not parts.keys() >= set(marks.names) and len(records) < MAX_EXAMPLES:
            parts = {column.name: column for column in marks.columns} | parts
            nodes = dict(zip(marks.names, marks.records[0], strict=True))
            records.append(tuple(map(nodes.get, fields.names)))
    columns = tuple(parts.get(column.name, column) for column in fields.columns)
    return FieldMarks(columns, tuple(records), many=True)


def _find_record(old: Selection, record: Record, row: Row, blank: Selection) -> FieldMarks | None:
    """Return those of an old row's fields that stand together on the new page, or None if they are too few."""
    outline = blank.page.outline
    texts = {name: value.text for name, value in row.items() if value and value.text and not value.is_picture}
    words = {name: " ".join(text.split()[:MAX_WORDS])[:200] for name, text in texts.items()}
    matches = {name: find_text(outline, text) for name, text in words.items()}
    telling = [
        name for name, nodes in matches.items() if 0 < len(nodes) <= 2 and len(words[name]) >= MIN_TELLING_LENGTH
    ]
    marks = mark_fields(blank, {name: PREFIX + words[name] for name in words if matches[name]}) if telling else None
    if marks is None:
        return None

    nodes = {name: node for name, node in zip(marks.names, marks.records[0], strict=True) if node is not None}
    if any(is_struck(blank.page.tree, node, blank.cascade) for node in nodes.values()):
        return None  # its old price is still there, and is no example of the column
    old_runs = old.page.outline.first_runs[[node for node in record if node is not None]]
    reach = 2 * (old_runs.max() - old_runs.min()) + MAX_ADDED_DISTANCE
    anchor_run = outline.first_runs[nodes[telling[0]]]
    columns = []
    for column in marks.columns:
        if words[column.name] != " ".join(texts[column.name].split()):
            nodes[column.name] = _widen(blank, nodes[column.name], len(texts[column.name]))
            columns.append(Field(column.name))
        elif abs(outline.first_runs[nodes[column.name]] - anchor_run) <= reach:
            columns.append(column)
    if 2 * len(columns) < len(texts):
        return None
    picture = _find_picture(blank, [nodes[column.name] for column in columns])
    for name, value in row.items():
        if value and value.is_picture and picture is not None:
            nodes[name] = picture
            columns.append(Field(name))
    return FieldMarks(tuple(columns), (tuple(nodes[column.name] for column in columns),))


def _widen(blank: Selection, node: int, length: int) -> int:
    """Return the element around the first words of a long text that has all of it, going by its length."""
    outline = blank.page.outline
    while node and outline.characters[node] < outline.characters[outline.parents[node]] <= length:
        node = int(outline.parents[node])
    return node


def _find_picture(blank: Selection, nodes: list[int]) -> int | None:
    """Return the only picture in the smallest element around some nodes that has any."""
    outline = blank.page.outline
    tree = outline.tree
    around = tree.common_ancestor(min(nodes), max(nodes))
    while around and not outline.images[around]:
        around = tree.parents[around]
    is_small = outline.end_runs[around] - outline.first_runs[around] <= 3 * MAX_ADDED_DISTANCE
    return tree.tags.index("img", around) if outline.images[around] == 1 and is_small else None
