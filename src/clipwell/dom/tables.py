"""The grid of a table."""

from turbohtml import Element

from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree
from clipwell.errors import InputError

# Browsers cap a span here too.
MAX_COLSPAN = 1000
MAX_ROWSPAN = 65534
# A table is refused if it implies more cells than this, and more than this many for each one that it has.
MAX_IMPLIED_CELLS = 100_000
MAX_IMPLIED_RATIO = 10


def rows_of(tree: Tree, table: int) -> list[int]:
    """Return a table's own rows, without those of the tables inside it."""
    return [row for section in tree.children(table) for row in tree.children(section) if tree.tags[row] == "tr"]


def columns_of(tree: Tree, table: int) -> dict[int, range]:
    """Return the columns that each cell of a table covers, by the cell's node."""
    rows = [
        [tree.elements[cell] for cell in tree.children(row) if tree.tags[cell] in CELLS] for row in rows_of(tree, table)
    ]
    return {tree.numbers[cell]: columns for cell, columns in place_cells(rows).items()}


def place_cells(rows: list[list[Element]]) -> dict[Element, range]:
    """Lay out rows of cells as a browser does, and return the columns that each cell covers."""
    columns = {}
    # For a column that a cell spans into from above: the first row below that cell, and the first column beside it.
    rowspan_ends: dict[int, tuple[int, int]] = {}
    cell_count = sum(map(len, rows))
    implied_count = 0
    for row_index, row in enumerate(rows):
        if row_index and starts_section(rows, row_index):
            rowspan_ends.clear()
        column = 0
        for cell in row:
            # Move past the cells that reach down into this row.
            while column in rowspan_ends:
                row_below, column_beside = rowspan_ends[column]
                if row_below <= row_index:
                    break
                column = column_beside
                implied_count += 1
            end_column = column + min(span(cell, "colspan"), MAX_COLSPAN)
            columns[cell] = range(column, end_column)
            rowspan = span(cell, "rowspan")
            if rowspan > 1:
                rowspan_ends |= dict.fromkeys(columns[cell], (row_index + rowspan, end_column))
            column = end_column
        check_grid_size(cell_count, implied_count)
    return columns


def check_grid_size(cell_count: int, implied_count: int) -> None:
    """Refuse a table whose spans and short rows imply far more cells than it has. Its grid grows with their square."""
    if implied_count > max(MAX_IMPLIED_CELLS, MAX_IMPLIED_RATIO * cell_count):
        raise InputError(
            f"a table's merged or missing cells would fill more than {MAX_IMPLIED_CELLS:,} places,"
            f" and over {MAX_IMPLIED_RATIO} for each of its own cells, which is the limit"
        )


def starts_section(rows: list[list[Element]], row_index: int) -> bool:
    """Whether a row is in another `thead` or `tbody` than the one before it. No cell spans from one into the next."""
    first_cells = [row[0] for row in rows[row_index - 1 : row_index + 1] if row]
    sections = [cell.parent.parent for cell in first_cells if cell.parent]
    return len(sections) == 2 and sections[0] != sections[1]


def span(cell: Element, attribute: str) -> int:
    """Return a cell's "rowspan" or "colspan", which is 1 if it is missing or malformed."""
    value = cell.attr(attribute)
    if not value or not value.isdecimal():
        return 1
    if value == "0" and attribute == "rowspan":  # to the end of its section
        return MAX_ROWSPAN
    return max(int(value[:6]), 1)  # six digits are past both limits already
