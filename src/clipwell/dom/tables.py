"""The grid of a table."""

from turbohtml import Element

from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree

# Browsers cap a span here too.
MAX_COLSPAN, MAX_ROWSPAN = 1000, 65534


def rows_of(tree: Tree, table: int) -> list[int]:
    return [row for section in tree.children(table) for row in tree.children(section) if tree.tags[row] == "tr"]


def columns_of(tree: Tree, table: int) -> dict[int, range]:
    """The columns that each cell covers."""
    rows = [
        [tree.elements[cell] for cell in tree.children(row) if tree.tags[cell] in CELLS] for row in rows_of(tree, table)
    ]
    return {tree.numbers[cell]: columns for cell, columns in place(rows).items()}


def place(rows: list[list[Element]]) -> dict[Element, range]:
    columns, busy_until = {}, dict[int, int]()
    for number, row in enumerate(rows):
        column = 0
        if number and starts_section(rows, number):
            busy_until.clear()
        for cell in row:
            while busy_until.get(column, 0) > number:
                column += 1
            columns[cell] = range(column, column := column + min(span(cell, "colspan"), MAX_COLSPAN))
            if (height := span(cell, "rowspan")) > 1:
                busy_until |= dict.fromkeys(columns[cell], number + height)
    return columns


def starts_section(rows: list[list[Element]], number: int) -> bool:
    """No cell spans from one `thead` or `tbody` into the next."""
    sections = [row[0].parent.parent for row in rows[number - 1 : number + 1] if row and row[0].parent]
    return len(sections) == 2 and sections[0] != sections[1]


def span(cell: Element, name: str) -> int:
    value = cell.attr(name)
    if value == "0" and name == "rowspan":  # to the end of its section
        return MAX_ROWSPAN
    return max(int(value[:6]), 1) if value and value.isdecimal() else 1
