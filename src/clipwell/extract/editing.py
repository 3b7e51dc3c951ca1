"""Making a table by clicks. Each function takes the examples so far and one action, and returns the next examples.

The examples are the rows that a person has pointed at or corrected, and the elements of those that they have removed.
`blank` is an empty selection of the page. An action that makes no sense raises an `InputError` that says why.
"""

from dataclasses import replace
from typing import NamedTuple

from clipwell.dom.fields import Field, FieldMarks, Record
from clipwell.dom.records import node_in_role, roles_in
from clipwell.errors import InputError
from clipwell.extract.drafts import (
    choose_examples,
    count_values,
    find_awaited_column,
    find_row_at,
    find_row_of,
    find_rows,
    first_example,
    with_cell,
    with_example,
)
from clipwell.extract.guessed_lists import guess_list
from clipwell.extract.line_choices import list_part_choices, suggest_part_field
from clipwell.extract.naming import suggest_field
from clipwell.extract.pointing import find_whole_value, find_wider, is_list, reconsider_many
from clipwell.extract.products import read_product
from clipwell.page import Selection
from clipwell.page.cells import ValueReader
from clipwell.track.rows import FoundRows

# The name of a column until its other rows are known. No person can type it, since a name is stripped.
UNNAMED = Field(" new")


class Edit(NamedTuple):
    examples: FieldMarks | None
    column: int | None = None
    """The column that the action was about."""
    message: str = ""
    """What a person should know of the outcome, if the table does not show that."""


def add_column(blank: Selection, examples: FieldMarks | None, node: int, *, automatic: bool = True) -> Edit:
    """Make a column of a clicked value. If a column still lacks any value, the click is for that one.

    With `automatic`, the click may also decide between one row for the page and a row for each record.
    """
    node = _find_clicked_value(blank, node)
    if examples is None:
        return _start_table(blank, node)
    if (column := find_awaited_column(examples)) is not None:
        return Edit(_fill_column(blank, examples, column, node), column)
    found = find_rows(blank, examples)
    column = len(examples.columns)
    may_decide = automatic and len(examples.nodes) == column == 1
    if may_decide and (many := reconsider_many(blank, examples, found, node)) is not None:
        extended = FieldMarks((*examples.columns, UNNAMED), ((min(examples.nodes), node),), many)
    elif taken := _find_columns_with(blank, found, node):
        return _add_next_part(blank, examples, taken)
    else:
        extended = _fill_column(blank, _insert_column(examples, column, UNNAMED), column, node)

    others = {record[column] for record in find_rows(blank, extended).fields.records} - {node, None}
    if may_decide and not others and find_row_at(found, node) is None:
        # The first value only happened to have others like it, as a recipe's cooking time does.
        extended = FieldMarks(extended.columns, ((min(examples.nodes), node),))
    field = suggest_field(blank, node, examples.names, sorted(filter(None, others)))
    return Edit(_with_field(extended, column, field), column)


def set_cell(blank: Selection, examples: FieldMarks, row_node: int, column: int, node: int | None) -> Edit:
    """Correct one cell of the row that `row_node` is in. None says that the row lacks the value."""
    found = find_rows(blank, examples)
    row = _require_row(found, row_node)
    if node is not None:
        node = _find_clicked_value(blank, node)
        if examples.many and find_row_at(found, node) not in (row, None):
            raise InputError("that value is in another row, so the cell is left as it was")
    record = with_cell(found.fields.records[row], column, node)
    if not count_values(record):
        return remove_row(blank, examples, row_node)
    corrected = with_example(examples, found, row, record)
    if node is None and all(each[column] is None for each in corrected.records):
        raise InputError("that is the column's only value; remove the column instead")
    return Edit(corrected if node is None else _fit_part(blank, corrected, column, node), column)


def remove_row(blank: Selection, examples: FieldMarks, row_node: int) -> Edit:
    """Remove the row that `row_node` is in. If its markup sets it apart, the others of its kind go too."""
    found = find_rows(blank, examples)
    row = _require_row(found, row_node)
    if len(found.rows) == 1:
        raise InputError("that is the only row; clear the table instead")
    own_nodes = (node for node in found.fields.records[row] if node is not None and node in found.extents[row])
    rejected = (*examples.rejected, next(own_nodes, found.extents[row].start))
    reduced = replace(with_example(examples, found, row, None), rejected=rejected)
    count = len(found.rows) - len(find_rows(blank, reduced).rows)
    return Edit(reduced, message=f"Removed {count:,} rows of that kind." if count > 1 else "")


def add_row(blank: Selection, examples: FieldMarks, node: int) -> Edit:
    """Make a row of the record that a clicked value is in. Its other values are those in the roles of an example's."""
    node = _find_clicked_value(blank, node)
    found = find_rows(blank, examples)
    if not examples.many or not examples.nodes:
        raise InputError("only a list can have more rows")
    if _find_columns_with(blank, found, node):
        raise InputError("that row is in the table already")
    record = _complete_record(blank, found, node)
    top = blank.page.tree.common_ancestor(node, min(filter(None, record)))
    rejected = tuple(each for each in examples.rejected if not blank.page.tree.holds(top, each))
    return Edit(replace(examples, records=(*examples.records, record), rejected=rejected))


def rename_column(examples: FieldMarks, column: int, name: str) -> Edit:
    return Edit(_with_field(examples, column, replace(examples.columns[column], name=" ".join(name.split()))), column)


def remove_column(examples: FieldMarks, column: int) -> Edit:
    if len(examples.columns) == 1:
        return Edit(None)
    columns = examples.columns[:column] + examples.columns[column + 1 :]
    records = [record[:column] + record[column + 1 :] for record in examples.records]
    kept = tuple(dict.fromkeys(filter(count_values, records))) or tuple(records[:1])
    return Edit(replace(examples, columns=columns, records=kept))


def widen_column(blank: Selection, examples: FieldMarks, column: int) -> Edit:
    """Let a column take what is around its values, such as a whole line in place of one word."""
    outline = blank.page.outline
    records = tuple(
        with_cell(record, column, None if (node := record[column]) is None else find_wider(outline, node) or node)
        for record in examples.records
    )
    return Edit(_with_field(replace(examples, records=records), column, Field(examples.names[column])), column)


def set_part(blank: Selection, examples: FieldMarks, column: int, choice: int) -> Edit:
    """Let a column take one of its `list_part_choices`."""
    node = _require_example(examples, column)
    choices = list_part_choices(blank, node)
    if choice >= len(choices):
        raise InputError("the column's text has no such part")
    old = examples.columns[column]
    taken = set(examples.names) - {old.name}
    new = suggest_part_field(blank, node, choices[choice].part, taken)
    was_renamed = old != suggest_part_field(blank, node, old.part, taken)
    return Edit(_with_field(examples, column, replace(new, name=old.name) if was_renamed else new), column)


def split_column(blank: Selection, examples: FieldMarks, column: int) -> Edit:
    """Make a column of each part of a column's text that has none yet."""
    node = _require_example(examples, column)
    if examples.columns[column].part is None:
        examples = set_part(blank, examples, column, 1).examples or examples
    while True:
        taken = [index for index in range(len(examples.columns)) if first_example(examples, index) == node]
        extended = _add_next_part(blank, examples, taken).examples
        if extended is None or extended == examples:
            return Edit(examples, column)
        examples = extended


def set_many(examples: FieldMarks, *, many: bool) -> Edit:
    """Switch between a row for each record and one row for the page, which keeps each column's first example."""
    if many:
        return Edit(replace(examples, many=True))
    record = tuple(first_example(examples, column) for column in range(len(examples.columns)))
    return Edit(FieldMarks(examples.columns, (record,)))


def guess_columns(blank: Selection) -> Edit:
    """Fill the table with no example: with the page's product, or else with its main list."""
    product = read_product(blank)
    if product and product.nodes:
        names = [name for name in product.row if name in product.nodes]
        return Edit(FieldMarks(tuple(map(Field, names)), (tuple(product.nodes[name] for name in names),)))
    if found := guess_list(blank):
        return Edit(choose_examples(blank, found.fields))
    raise InputError("no product or list was found on this page; click a value instead")


def _start_table(blank: Selection, node: int) -> Edit:
    found = find_rows(blank, FieldMarks((UNNAMED,), ((node,),), many=True))
    many = is_list(blank, found) and not _is_of_product(blank, node)
    field = suggest_field(blank, node, (), sorted(found.fields.nodes) if many else ())
    return Edit(FieldMarks((field,), ((node,),), many), 0)


def _is_of_product(blank: Selection, node: int) -> bool:
    product = read_product(blank)
    heads = blank.page.outline.heads
    return product is not None and any(heads[node] == heads[each] for each in product.nodes.values())


def _find_clicked_value(blank: Selection, node: int) -> int:
    node = find_whole_value(blank.page.outline, node)
    if ValueReader(blank.page, blank.cascade, [node]).read(node, UNNAMED) is None:
        raise InputError("that part shows no text, picture or link")
    return node


def _fill_column(blank: Selection, examples: FieldMarks, column: int, node: int) -> FieldMarks:
    """Give its first value to a column, in whichever row the node belongs to, and then one to each other example."""
    if not examples.many or not examples.nodes:
        record = examples.records[0] if examples.records else (None,) * len(examples.columns)
        return replace(examples, records=(with_cell(record, column, node),))
    found = find_rows(blank, examples)
    row = find_row_at(found, node)
    rows = [row] if row is not None else _find_rows_beside(blank, found, node)
    trials = []
    for row in rows:
        record = with_cell(found.fields.records[row], column, node)
        trials.append((row, record, find_rows(blank, replace(examples, records=(record,)))))
    if not trials:
        return replace(examples, records=(with_cell(examples.records[0], column, node), *examples.records[1:]))
    row, record, trial = max(trials, key=lambda each: sum(map(count_values, each[2].fields.records)))

    # An example that stayed without the value would teach that its row lacks it.
    def complete(example: Record) -> Record:
        index = find_row_of(trial, example)
        return with_cell(example, column, None if index is None else trial.fields.records[index][column])

    return with_example(replace(examples, records=tuple(map(complete, examples.records))), found, row, record)


def _find_rows_beside(blank: Selection, found: FoundRows, node: int) -> list[int]:
    """Return the rows before and after a node that is in none, the likelier owner first.

    A value follows the start of its record, but a heading comes before the rows that it is for.
    """
    tree = blank.page.tree
    after = next((index for index, extent in enumerate(found.extents) if extent.start > node), len(found.extents))
    rows = [index for index in (after - 1, after) if 0 <= index < len(found.extents)]
    is_heading = tree.elements[node].closest("h1, h2, h3, h4, h5, h6, th, caption") is not None

    def distance(index: int) -> tuple[int, bool]:
        shared = tree.common_ancestor(node, found.extents[index].start)
        return -shared, (index == after) != is_heading

    rows.sort(key=distance)
    is_tie = len(rows) == 2 and distance(rows[0])[0] == distance(rows[1])[0]
    return rows if is_tie else rows[:1]


def _find_columns_with(blank: Selection, found: FoundRows, node: int) -> list[int]:
    """Return the columns that have an element in some row, or a wrapper that adds nothing to it."""
    heads = blank.page.outline.heads
    same = {each for each in found.fields.nodes if heads[each] == heads[node]}
    return sorted({column for record in found.fields.records for column, each in enumerate(record) if each in same})


def _add_next_part(blank: Selection, examples: FieldMarks, taken: list[int]) -> Edit:
    """Add a column for the next part of a line that some columns have parts of."""
    last = taken[-1]
    node = _require_example(examples, last)
    whole, *choices = list_part_choices(blank, node)
    texts = [part.cut(whole.text) if (part := examples.columns[column].part) else whole.text for column in taken]
    free = [choice for choice in choices if choice.text not in texts]
    if whole.text in texts or not free:
        return Edit(examples, last, f"That is in the column “{examples.names[last]}” already.")
    field = suggest_part_field(blank, node, free[0].part, examples.names)
    extended = _insert_column(examples, last + 1, field)
    records = tuple(with_cell(record, last + 1, record[last]) for record in extended.records)
    return Edit(replace(extended, records=records), last + 1)


def _fit_part(blank: Selection, examples: FieldMarks, column: int, node: int) -> FieldMarks:
    """Drop a column's part if a corrected value lacks it and is the column's only example. Refuse it among others."""
    field = examples.columns[column]
    if ValueReader(blank.page, blank.cascade, [node]).read(node, field) is not None:
        return examples
    if any(record[column] not in (node, None) for record in examples.records):
        raise InputError("that text lacks the part that the column takes; choose “Whole text” first")
    return _with_field(examples, column, Field(field.name))


def _complete_record(blank: Selection, found: FoundRows, node: int) -> Record:
    """Return the record around a node, by the roles that the values have in the fullest of the found rows."""
    outline = blank.page.outline
    tree = outline.tree
    row = max(range(len(found.rows)), key=lambda index: count_values(found.fields.records[index]))
    model = found.fields.records[row]
    roles = roles_in(outline, found.extents[row].start)
    column = next((index for index, each in enumerate(model) if each and tree.tags[each] == tree.tags[node]), 0)
    records = [with_cell((None,) * len(model), column, node)]
    for top in (node, *tree.ancestors(node)):
        if any(top <= extent.start < tree.ends[top] for extent in found.extents):
            break
        record = tuple(node_in_role(outline, top, roles[each]) if each in roles else None for each in model)
        if any(each is not None and outline.heads[each] == outline.heads[node] for each in record):
            records.append(record)
    return max(reversed(records), key=count_values)


def _require_row(found: FoundRows, node: int) -> int:
    row = find_row_at(found, node)
    if row is None:
        raise InputError("that row is no longer in the table")
    return row


def _require_example(examples: FieldMarks, column: int) -> int:
    node = first_example(examples, column)
    if node is None:
        raise InputError("that column has no value yet")
    return node


def _insert_column(examples: FieldMarks, column: int, field: Field) -> FieldMarks:
    columns = (*examples.columns[:column], field, *examples.columns[column:])
    records = tuple((*record[:column], None, *record[column:]) for record in examples.records)
    return replace(examples, columns=columns, records=records)


def _with_field(examples: FieldMarks, column: int, field: Field) -> FieldMarks:
    return replace(examples, columns=(*examples.columns[:column], field, *examples.columns[column + 1 :]))
