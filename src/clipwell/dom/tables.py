"""The grid of a table."""

from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree

# Browsers cap a span here too.
MAX_COLSPAN = 1000


def rows_of(tree: Tree, table: int) -> list[int]:
    return [row for section in tree.children(table) for row in tree.children(section) if tree.tags[row] == "tr"]


def columns_of(tree: Tree, table: int) -> dict[int, range]:
    """The columns that each cell covers."""
    columns, busy_until = {}, dict[int, int]()
    for number, row in enumerate(rows_of(tree, table)):
        column = 0
        for cell in tree.children(row):
            if tree.tags[cell] in CELLS:
                while busy_until.get(column, 0) > number:
                    column += 1
                columns[cell] = range(column, column := column + min(_span(tree, cell, "colspan"), MAX_COLSPAN))
                if (height := _span(tree, cell, "rowspan")) > 1:
                    busy_until |= dict.fromkeys(columns[cell], number + height)
    return columns


def _span(tree: Tree, cell: int, name: str) -> int:
    value = tree.elements[cell].attr(name)
    return max(int(value[:6]), 1) if value and value.isdecimal() else 1
