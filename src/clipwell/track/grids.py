"""Rows and columns, whether a table or plain elements make them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from clipwell.dom import Tree
from clipwell.dom.tables import columns_of
from clipwell.dom.tags import CELLS
from clipwell.track.page_index import PageIndex

# How many chains above a value its cell may be, and how many elements above a row the whole grid.
MAX_CELL_DEPTH = 3
MAX_ROW_DEPTH = 2
MAX_HEADER_ROWS = 3
# What a cell may hold to pass for a header, where no markup says that it is one.
MAX_HEADER_RUNS = 2
MAX_HEADER_CHARACTERS = 80

Row = list[int]
"""The cells of a row."""


@dataclass(frozen=True)
class Grid:
    columns: dict[int, range]
    """The columns that each cell covers, in document order."""
    headers: list[int]
    """The cells that name columns."""

    @cached_property
    def header_set(self) -> frozenset[int]:
        return frozenset(self.headers)

    def column(self, cell: int) -> list[int]:
        """Return the data cells above and below a cell."""
        span = self.columns[cell]
        headers = self.header_set
        return [other for other, columns in self.columns.items() if columns.start in span and other not in headers]

    def headers_of(self, cell: int) -> list[int]:
        column = self.columns[cell].start
        return [header for header in self.headers if header < cell and column in self.columns[header]]


class GridCell(NamedTuple):
    grid: Grid
    cell: int


def find_grid_cell(index: PageIndex, node: int) -> GridCell | None:
    """Return the nearest grid that a node is in, and its cell there. A table goes before a grid of plain elements."""
    tree = index.tree
    possible_cells = _nearest_chains(index, node)
    for cell in possible_cells:
        if tree.tags[cell] in CELLS and (table := _table_around(tree, cell)):
            grid = index.cached(_read_table, table)
            return GridCell(grid, cell) if cell in grid.columns else None
    for cell in possible_cells:
        plain_grid = index.cached(_read_plain_grid, tree.parents[cell]) if cell > 0 else None
        if plain_grid and cell in plain_grid.columns:
            return GridCell(plain_grid, cell)
    return None


def _nearest_chains(index: PageIndex, node: int) -> list[int]:
    """Return a node and its ancestors, as far up as its cell may be."""
    path = [node, *index.tree.ancestors(node)]
    # The path leaves a chain wherever the head changes.
    chain_ends = np.flatnonzero(np.diff(index.heads[path], append=-1))
    last = chain_ends[:MAX_CELL_DEPTH][-1]
    return path[: last + 1]


def _table_around(tree: Tree, cell: int) -> int | None:
    return next((ancestor for ancestor in tree.ancestors(cell) if tree.tags[ancestor] == "table"), None)


def _read_table(index: PageIndex, table: int) -> Grid:
    tree = index.tree
    columns = columns_of(tree, table)
    cells_by_row: dict[int, Row] = {}
    for cell in columns:
        cells_by_row.setdefault(tree.parents[cell], []).append(cell)
    rows = [cells for cells in cells_by_row.values() if len(cells) > 1]

    headers = [cell for row in rows[:MAX_HEADER_ROWS] if _is_marked_as_header(tree, row) for cell in row]
    if not headers and _starts_with_header(index, rows):
        headers = rows[0]
    return Grid(columns, headers)


def _is_marked_as_header(tree: Tree, row: Row) -> bool:
    row_group = tree.parents[tree.parents[row[0]]]
    return tree.tags[row_group] == "thead" or all(tree.tags[cell] == "th" for cell in row[1:])


def _read_plain_grid(index: PageIndex, row_node: int) -> Grid | None:
    """Return the grid of the nearby elements with as many children as this one, if the first names the columns."""
    if index.child_counts[row_node] < 2:
        return None
    for container in list(index.tree.ancestors(row_node))[:MAX_ROW_DEPTH]:
        rows = _find_rows_like(index, row_node, container)
        if _starts_with_header(index, rows):
            columns = {cell: range(column, column + 1) for row in rows for column, cell in enumerate(row)}
            return Grid(columns, rows[0])
    return None


def _find_rows_like(index: PageIndex, row_node: int, container: int) -> list[Row]:
    """Return the cells of each row in a container that has as many as `row_node`. No row is inside another."""
    tree = index.tree
    depths = index.outline.depths
    inside = slice(container + 1, tree.ends[container])
    is_near = depths[inside] <= depths[container] + MAX_ROW_DEPTH
    has_as_many_children = index.child_counts[inside] == index.child_counts[row_node]

    rows: list[Row] = []
    previous = None
    for node in (np.flatnonzero(is_near & has_as_many_children) + inside.start).tolist():
        if previous is not None and tree.holds(previous, node):
            # Either this node is a cell of the previous row, or that was no row: a wrapper of three rows of three
            # cells has three children too, and so looks like a row itself.
            was_wrapper = tree.holds(node, row_node) or (
                not tree.holds(previous, row_node) and _is_square(index, rows[-1])
            )
            if not was_wrapper:
                continue
            rows.pop()
        rows.append(list(tree.children(node)))
        previous = node
    return rows


def _is_square(index: PageIndex, nodes: list[int]) -> bool:
    """Whether each of the nodes has as many children as there are nodes."""
    return all(index.child_counts[node] == len(nodes) for node in nodes)


def _starts_with_header(index: PageIndex, rows: list[Row]) -> bool:
    """Whether the first row is a header: one short text a cell, and unlike the rows below in digits or in style."""
    if len(rows) < 3:
        return False
    outline = index.outline
    first, second, third = rows[:3]
    if any(
        index.run_counts[cell] > MAX_HEADER_RUNS or outline.characters[cell] > MAX_HEADER_CHARACTERS for cell in first
    ):
        return False

    def has_digits(row: Row) -> bool:
        return bool(index.has_digit[outline.first_runs[row[0]] : outline.end_runs[row[-1]]].any())

    def style_of(row: Row) -> list[float]:
        """Return the class path of the last element in each cell."""
        return [index.class_paths[index.tree.ends[cell] - 1] for cell in row]

    if not has_digits(first) and has_digits(second) and has_digits(third):
        return True
    return style_of(second) == style_of(third) != style_of(first)
