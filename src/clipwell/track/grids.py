"""Rows and columns, whether a table or plain elements make them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from clipwell.dom.tables import columns_of
from clipwell.dom.tags import CELLS
from clipwell.track.index import Index

# How many chains above a value its cell may be, and how many elements above a row the whole grid.
CELL_DEPTH = 3
ROW_DEPTH = 2


@dataclass(frozen=True)
class Grid:
    columns: dict[int, range]
    """The columns that each cell covers, in document order."""
    headers: list[int]
    """The cells that name columns."""

    @cached_property
    def header_cells(self) -> frozenset[int]:
        return frozenset(self.headers)

    def column(self, cell: int) -> list[int]:
        """The data cells above and below a cell."""
        span, headers = self.columns[cell], self.header_cells
        return [other for other, covers in self.columns.items() if covers.start in span and other not in headers]

    def headers_of(self, cell: int) -> list[int]:
        return [header for header in self.headers if header < cell and self.columns[cell].start in self.columns[header]]


def grid_around(index: Index, node: int) -> tuple[Grid, int] | None:
    """The nearest grid that a node is in, and its cell there."""
    tree = index.tree
    way_up = [node, *tree.ancestors(node)]
    path = way_up[: np.flatnonzero(np.diff(index.heads[way_up], append=-1))[:CELL_DEPTH][-1] + 1]
    for cell in path:
        if tree.tags[cell] in CELLS and (
            table := next((n for n in tree.ancestors(cell) if tree.tags[n] == "table"), 0)
        ):
            grid = index.remembered(_table, table)
            return (grid, cell) if cell in grid.columns else None
    for cell in path:
        if cell > 0 and (plain := index.remembered(_plain_grid, tree.parents[cell])) and cell in plain.columns:
            return plain, cell
    return None


def _table(index: Index, table: int) -> Grid:
    tree, columns = index.tree, columns_of(index.tree, table)
    rows: dict[int, list[int]] = {}
    for cell in columns:
        rows.setdefault(tree.parents[cell], []).append(cell)
    full = [cells for cells in rows.values() if len(cells) > 1]
    headers = [
        cell
        for cells in full[:3]
        if tree.tags[tree.parents[tree.parents[cells[0]]]] == "thead"
        or all(tree.tags[cell] == "th" for cell in cells[1:])
        for cell in cells
    ]
    return Grid(columns, headers or (full[0] if _names_columns(index, full) else []))


def _plain_grid(index: Index, row: int) -> Grid | None:
    """Elements with as many children as `row`, near it, the first of which names the columns."""
    tree, width = index.tree, index.child_counts[row]
    if width < 2:
        return None
    for whole in list(tree.ancestors(row))[:ROW_DEPTH]:
        inside = slice(whole + 1, tree.ends[whole])
        near = index.outline.depths[inside] <= index.outline.depths[whole] + ROW_DEPTH
        rows: list[list[int]] = []
        for node in (np.flatnonzero(near & (index.child_counts[inside] == width)) + whole + 1).tolist():
            if rows and tree.holds(tree.parents[rows[-1][0]], node):
                if tree.holds(node, row) or (
                    not tree.holds(tree.parents[rows[-1][0]], row) and _is_tall(index, rows[-1])
                ):
                    rows.pop()  # that was a body of as many rows as there are columns
                else:
                    continue
            rows.append(list(tree.children(node)))
        if _names_columns(index, rows):
            return Grid({cell: range(n, n + 1) for cells in rows for n, cell in enumerate(cells)}, rows[0])
    return None


def _is_tall(index: Index, cells: list[int]) -> bool:
    return all(index.child_counts[cell] == len(cells) for cell in cells)


def _names_columns(index: Index, rows: list[list[int]]) -> bool:
    """Whether the first row is a header: one short text a cell, and unlike the rows below in digits or in style."""
    if len(rows) < 3:
        return False
    first, second, third = rows[:3]
    if any(index.run_counts[cell] > 2 or index.outline.characters[cell] > 80 for cell in first):
        return False

    def digits(cells: list[int]) -> bool:
        return bool(index.has_digit[index.outline.first_runs[cells[0]] : index.outline.end_runs[cells[-1]]].any())

    def style(cells: list[int]) -> tuple[float, ...]:
        return tuple(index.class_paths[index.tree.ends[cell] - 1] for cell in cells)

    return (not digits(first) and digits(second) and digits(third)) or style(second) == style(third) != style(first)
