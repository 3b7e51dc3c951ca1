"""Where the cells of a table are."""

from functools import cached_property

from clipwell.dom.table_headers import Table
from clipwell.dom.tables import span
from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree
from clipwell.dom.words import words

# How many of a table's first rows say how wide it is.
WIDTH_SAMPLE = 6


class Grid:
    """Which cell is where in one table. Most tables have no spans, and need not be laid out."""

    def __init__(self, tree: Tree, table: Table) -> None:
        self._tree = tree
        self._table = table
        self._has_spans = tree.elements[table.node].select_one("[colspan], [rowspan]") is not None
        self.header_rows = table.header_rows
        self.headers = {column: " ".join(words(name)) for column, name in table.names.items()}
        """The words of each column's header."""

    def columns(self, cell: int) -> range:
        """Return the columns that a cell covers."""
        if self._has_spans:
            return self._table.columns.get(cell, range(0))
        place = self._cells(self._tree.parents[cell]).index(cell)
        return range(place, place + 1)

    def cell_at(self, row: int, columns: range) -> int | None:
        """Return the cell that covers just these columns in a row. It may reach down from a row above."""
        if self._has_spans:
            cell = self._cells_by_place.get((row, columns.start))
            return cell if cell is not None and self._table.columns[cell] == columns else None
        cells = self._cells(row)
        return cells[columns.start] if len(columns) == 1 and columns.start < len(cells) else None

    @cached_property
    def width(self) -> int:
        """The most cells that one of its first rows has. A pager or a banner may claim to span more."""
        return max((len(self._cells(row)) for row in self._rows[:WIDTH_SAMPLE]), default=0)

    @cached_property
    def _rows(self) -> list[int]:
        return [*self._table.header_rows, *self._table.body_rows]

    def _cells(self, row: int) -> list[int]:
        tags = self._tree.tags
        return [child for child in self._tree.children(row) if tags[child] in CELLS]

    @cached_property
    def _cells_by_place(self) -> dict[tuple[int, int], int]:
        """Each cell by every row that it covers, and by its first column."""
        tree = self._tree
        places = {row: place for place, row in enumerate(self._rows)}
        cells = {}
        for cell, columns in self._table.columns.items():
            row = tree.parents[cell]
            for covered in self._rows[places[row] : places[row] + span(tree.elements[cell], "rowspan")]:
                if tree.parents[covered] != tree.parents[row]:
                    break
                cells[covered, columns.start] = cell
        return cells
