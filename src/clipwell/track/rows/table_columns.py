"""Finding a field's cell in each row of a table: by its column's header, or else by its column."""

from clipwell.track.rows.grids import Grid
from clipwell.track.rows.markup import Markup


class TableColumn:
    """The column of an example's cell."""

    def __init__(self, markup: Markup, cell: int) -> None:
        self._table = markup.grid_of(markup.tree.parents[cell])
        self._columns = self._table.columns(cell)
        self._tag = markup.tags[cell]

    def find(self, markup: Markup, rows: list[int | None]) -> list[int | None]:
        """Return the cell of this column in each row."""
        columns_by_table: dict[Grid, range | None] = {}
        cells: list[int | None] = []
        for row in rows:
            cell = None
            if row is not None and markup.tags[row] == "tr":
                table = markup.grid_of(row)
                if table not in columns_by_table:
                    columns_by_table[table] = self._find_columns(table)
                columns = columns_by_table[table]
                cell = table.cell_at(row, columns) if columns else None
            is_header = cell is not None and markup.tags[cell] == "th" and self._tag != "th"
            cells.append(None if is_header else cell)
        return cells

    def _find_columns(self, table: Grid) -> range | None:
        """Return where a table has this column, or None if it is another kind of table or has lost the column."""
        old_headers = self._table.headers
        new_headers = table.headers
        if not old_headers or not new_headers or old_headers == new_headers:
            return self._columns if table.width in (1, self._table.width) or self._table.width == 1 else None
        header = old_headers.get(self._columns.start)
        places = [column for column, text in new_headers.items() if text == header]
        if header and len(places) == len(self._columns):
            return range(places[0], places[-1] + 1)
        # A header that has only been reworded stands among others that are mostly where they were.
        unchanged_count = sum(new_headers.get(column) == text for column, text in old_headers.items())
        has_moved = any(
            text in old_headers.values() for column, text in new_headers.items() if text != old_headers.get(column)
        )
        is_reworded = (
            len(old_headers) == len(new_headers) > 1 and 2 * unchanged_count >= len(old_headers) and not has_moved
        )
        return self._columns if is_reworded or unchanged_count == len(old_headers) else None
