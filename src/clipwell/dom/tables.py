"""The grid of a table."""

from turbohtml import Element

from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree
from clipwell.errors import InputError

# Browsers cap a span here too.
MAX_COLSPAN, MAX_ROWSPAN = 1000, 65534
MAX_IMPLIED_CELLS, MAX_IMPLIED_RATIO = 100_000, 10


def rows_of(tree: Tree, table: int) -> list[int]:
    return [row for section in tree.children(table) for row in tree.children(section) if tree.tags[row] == "tr"]


def columns_of(tree: Tree, table: int) -> dict[int, range]:
    """The columns that each cell covers."""
    rows = [
        [tree.elements[cell] for cell in tree.children(row) if tree.tags[cell] in CELLS] for row in rows_of(tree, table)
    ]
    return {tree.numbers[cell]: columns for cell, columns in place(rows).items()}


def place(rows: list[list[Element]]) -> dict[Element, range]:
    """Return the columns that each cell covers."""
    columns = {}
    # For a column that a cell spans into from above: the first row below that cell, and the first column beside it.
    spanned: dict[int, tuple[int, int]] = {}
    cell_count = sum(map(len, rows))
    passed_over = 0
    for number, row in enumerate(rows):
        column = 0
        if number and starts_section(rows, number):
            spanned.clear()
        for cell in row:
            while column in spanned and spanned[column][0] > number:
                column = spanned[column][1]
                passed_over += 1
            end = column + min(span(cell, "colspan"), MAX_COLSPAN)
            columns[cell] = range(column, end)
            if (height := span(cell, "rowspan")) > 1:
                spanned |= dict.fromkeys(columns[cell], (number + height, end))
            column = end
        check_grid_size(cell_count, passed_over)
    return columns


def check_grid_size(cell_count: int, implied_count: int) -> None:
    """Refuse a table whose spans and short rows imply far more cells than it has. Its grid grows with their square."""
    if implied_count > max(MAX_IMPLIED_CELLS, MAX_IMPLIED_RATIO * cell_count):
        raise InputError(
            f"a table's merged or missing cells would fill more than {MAX_IMPLIED_CELLS:,} places,"
            f" and over {MAX_IMPLIED_RATIO} for each of its own cells, which is the limit"
        )


def starts_section(rows: list[list[Element]], number: int) -> bool:
    """No cell spans from one `thead` or `tbody` into the next."""
    sections = [row[0].parent.parent for row in rows[number - 1 : number + 1] if row and row[0].parent]
    return len(sections) == 2 and sections[0] != sections[1]


def span(cell: Element, name: str) -> int:
    value = cell.attr(name)
    if value == "0" and name == "rowspan":  # to the end of its section
        return MAX_ROWSPAN
    return max(int(value[:6]), 1) if value and value.isdecimal() else 1
