"""Finding a field's cell in each row of a table: by its column's header, or else by its column."""

from functools import cached_property

from clipwell.dom.tables import columns_of, rows_of, span
from clipwell.dom.tags import CELLS
from clipwell.dom.words import words
from clipwell.track.rows.markup import Markup

# The rows at the top of a table that may be its header.
MAX_HEADER_ROWS = 3


class Table:
    """The grid of one table."""

    def __init__(self, markup: Markup, node: int) -> None:
        self._markup = markup
        self._node = node
        self._has_spans = markup.tree.elements[node].select_one("[colspan], [rowspan]") is not None

    def columns(self, cell: int) -> range:
        """Return the columns that a cell covers."""
        if self._has_spans:
            return self._columns_by_cell.get(cell, range(0))
        place = self._cells(self._markup.tree.parents[cell]).index(cell)
        return range(place, place + 1)

    def cell_at(self, row: int, columns: range) -> int | None:
        """Return the cell that covers just these columns in a row. It may reach down from a row above."""
        if self._has_spans:
            cell = self._cells_by_place.get((row, columns.start))
            return cell if cell is not None and self._columns_by_cell[cell] == columns else None
        cells = self._cells(row)
        return cells[columns.start] if len(columns) == 1 and columns.start < len(cells) else None

    @cached_property
    def headers(self) -> dict[int, str]:
        """The words of each column's header, or none if no markup says that there is a header."""
        markup = self._markup
        headers: dict[int, str] = {}
        for row in self._rows[:MAX_HEADER_ROWS]:
            cells = self._cells(row)
            is_in_head = markup.tags[markup.tree.parents[row]] == "thead"
            if len(cells) < 2 or not (is_in_head or all(markup.tags[cell] == "th" for cell in cells[1:])):
                continue
            for cell in cells:
                for column in self.columns(cell):
                    headers[column] = " ".join([*headers.get(column, "").split(), *words(markup.text(cell))])
        return headers

    @cached_property
    def width(self) -> int:
        """The most columns that one of its first rows has."""
        last_cells = [cells[-1] for row in self._rows[: 2 * MAX_HEADER_ROWS] if (cells := self._cells(row))]
        return max((self.columns(cell).stop for cell in last_cells), default=0)

    @cached_property
    def _rows(self) -> list[int]:
        return rows_of(self._markup.tree, self._node)

    def _cells(self, row: int) -> list[int]:
        tags = self._markup.tags
        return [child for child in self._markup.tree.children(row) if tags[child] in CELLS]

    @cached_property
    def _columns_by_cell(self) -> dict[int, range]:
        return columns_of(self._markup.tree, self._node)

    @cached_property
    def _cells_by_place(self) -> dict[tuple[int, int], int]:
        """Each cell by its first column, and by every row that it covers."""
        tree = self._markup.tree
        cells = {}
        for position, row in enumerate(self._rows):
            for cell in self._cells(row):
                for covered in self._rows[position : position + span(tree.elements[cell], "rowspan")]:
                    if tree.parents[covered] != tree.parents[row]:
                        break
                    cells[covered, self._columns_by_cell[cell].start] = cell
        return cells


class Tables:
    """The tables of a page, each read once."""

    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._tables: dict[int, Table] = {}

    def of_row(self, row: int) -> Table:
        parents = self._markup.tree.parents
        node = parents[parents[row]]
        if node not in self._tables:
            self._tables[node] = Table(self._markup, node)
        return self._tables[node]


class TableColumn:
    """The column of an example's cell."""

    def __init__(self, markup: Markup, cell: int) -> None:
        self._table = Tables(markup).of_row(markup.tree.parents[cell])
        self._columns = self._table.columns(cell)
        self._tag = markup.tags[cell]

    def find(self, markup: Markup, rows: list[int | None]) -> list[int | None]:
        """Return the cell of this column in each row."""
        tables = Tables(markup)
        columns_by_table: dict[Table, range | None] = {}
        cells: list[int | None] = []
        for row in rows:
            cell = None
            if row is not None and markup.tags[row] == "tr":
                table = tables.of_row(row)
                if table not in columns_by_table:
                    columns_by_table[table] = self._find_columns(table)
                columns = columns_by_table[table]
                cell = table.cell_at(row, columns) if columns else None
            is_header = cell is not None and markup.tags[cell] == "th" and self._tag != "th"
            cells.append(None if is_header else cell)
        return cells

    def _find_columns(self, table: Table) -> range | None:
        """Return where a table has this column, or None if it is another kind of table or has lost the column."""
        old_headers = self._table.headers
        new_headers = table.headers
        if not old_headers or not new_headers or old_headers == new_headers:
            return self._columns if table.width == self._table.width else None
        header = old_headers.get(self._columns.start)
        places = [column for column, text in new_headers.items() if text == header]
        if header and len(places) == len(self._columns):
            return range(places[0], places[-1] + 1)
        # A header that has only been reworded stands among others that are all where they were.
        changed = [column for column in old_headers if new_headers.get(column) != old_headers[column]]
        is_reworded = len(changed) == 1 and len(old_headers) == len(new_headers) > 1
        return self._columns if is_reworded or (not changed and len(old_headers) <= len(new_headers)) else None
