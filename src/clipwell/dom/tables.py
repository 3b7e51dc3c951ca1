"""The grid of a table."""

from turbohtml import Element

from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree

# Browsers cap a span here too.
MAX_COLSPAN = 1000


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
        for cell in row:
            while busy_until.get(column, 0) > number:
                column += 1
            columns[cell] = range(column, column := column + min(span(cell, "colspan"), MAX_COLSPAN))
            if (height := span(cell, "rowspan")) > 1:
                busy_until |= dict.fromkeys(columns[cell], number + height)
    return columns


def span(cell: Element, name: str) -> int:
    value = cell.attr(name)
    return max(int(value[:6]), 1) if value and value.isdecimal() else 1
