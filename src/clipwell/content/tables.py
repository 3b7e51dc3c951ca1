"""Tables that hold data stay tables. Those that only lay a page out become plain blocks."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy

from turbohtml import Element

from clipwell.content.cutting import GAP, Cut
from clipwell.dom import Marks, Tree
from clipwell.dom.tables import check_grid_size, columns_of, place_cells, rows_of, span, starts_section
from clipwell.dom.tags import CELLS, TABLE_PARTS

# A table with these in it lays a page out, unless it has headers.
PAGE_CONTENT = "h1, h2, pre, blockquote, hr, p + p + p"
HEADERS = ":scope > thead, :scope > * > tr > th + th, :scope > * > tr + tr > th + td"
# A cell that spans rows is repeated in each, if its HTML is no longer than this.
MAX_REPEATED_LENGTH = 300


def rows_in(table: Element) -> list[list[Element]]:
    """Return a table's own cells, row by row."""
    rows = table.select(":scope > tr, :scope > * > tr")
    return [[cell for cell in row.children if type(cell) is Element and cell.tag in CELLS] for row in rows]


def column_headers(tree: Tree, marks: Marks) -> set[int]:
    """Return the headers of the picked columns, in each table where cells of several rows were picked."""
    if len(marks.keep) < 2:
        return set()
    cells_by_table: dict[int, set[int]] = defaultdict(set)
    for node in marks.keep:
        cell = tree.elements[node].closest("td, th")
        if cell and (table := cell.closest("table")):
            cells_by_table[tree.numbers[table]].add(tree.numbers[cell])

    headers: set[int] = set()
    for table_node, cells in cells_by_table.items():
        rows = {tree.parents[each] for each in cells}
        if len(rows) > 1:
            headers.update(_headers_above(tree, table_node, cells))
    if not headers:
        return headers
    dropped = marks.dropped(tree)
    return {header for header in headers if not dropped[header]}


def _headers_above(tree: Tree, table: int, picked_cells: set[int]) -> Iterator[int]:
    """Yield the cells of a table's header rows that share a column with a picked cell."""
    columns = columns_of(tree, table)
    picked_columns = {column for cell in picked_cells for column in columns.get(cell, ())}
    for row in rows_of(tree, table):
        section = tree.tags[tree.parents[row]]
        if section == "tfoot":  # which old pages write before the body
            continue
        cells = [cell for cell in tree.children(row) if cell in columns]
        has_data = any(tree.tags[cell] == "td" and tree.elements[cell].text.strip() for cell in cells)
        if has_data and section != "thead":
            return
        yield from (cell for cell in cells if not picked_columns.isdisjoint(columns[cell]))


def repair_rowspans(cut: Cut) -> None:
    """Keep each remaining cell in its column, where rows are gone from under a cell that spans them."""
    tree = cut.tree
    spanning_cells = tree.elements[cut.top].select("tr > [rowspan]")
    tables = {tree.numbers[table] for cell in spanning_cells if (table := cell.closest("table"))}
    for table_node in tables & cut.copies.keys():
        _repair_table_rowspans(cut, table_node)


def _repair_table_rowspans(cut: Cut, table: int) -> None:
    tree = cut.tree
    rows = rows_of(tree, table)
    remaining = {row for row in rows if cut.contains(cut.copies[row])}
    if not remaining or len(remaining) == len(rows) or cut.copies[table].tag != "table":
        return
    columns = columns_of(tree, table)
    for index, row in enumerate(rows):
        for cell in (child for child in tree.children(row) if child in columns):
            # A span ends with its section.
            spanned = rows[index : index + span(tree.elements[cell], "rowspan")]
            covered = [each for each in spanned if each in remaining and tree.parents[each] == tree.parents[row]]
            if not covered:
                continue
            if row not in remaining:
                _insert_placeholder_cell(cut, cell, covered, columns)
            elif "rowspan" in cut.copies[cell].attrs:
                cut.copies[cell].attrs["rowspan"] = str(len(covered))


def _insert_placeholder_cell(cut: Cut, cell: int, covered_rows: list[int], columns: dict[int, range]) -> None:
    """Put an empty cell in the place of a spanning cell whose own row is gone, in the first row that it still covers."""
    gap = Element("td", {GAP: "", "colspan": str(len(columns[cell])), "rowspan": str(len(covered_rows))})
    row = covered_rows[0]
    for other in cut.tree.children(row):
        if other in columns and columns[other].start > columns[cell].start:
            cut.copies[other].insert_before(gap)
            return
    cut.copies[row].append(gap)


def normalize_tables(root: Element) -> None:
    """Remove the unselected rows and columns, move footers last, and turn layout tables into `div` elements."""
    for table in root.select("table"):
        rows = rows_in(table)
        if table.select_one(f":scope > * > tr > [{GAP}]"):
            rows = _remove_gaps(rows)
        for footer in table.select(":scope > tfoot"):
            table.append(footer)
        cells = [cell for row in rows for cell in row]
        if len(cells) < 2 or _is_layout_table(table):
            for part in [table, *table.select(":scope > *, :scope > * > tr"), *cells]:
                if part.tag in TABLE_PARTS:
                    part.tag = "div"
    for part in root.select(":scope > :is(td, th, caption)"):
        part.tag = "div"


def _is_layout_table(table: Element) -> bool:
    if table.attr("role") in ("presentation", "none") or table.select_one("table"):
        return True
    return bool(table.select_one(PAGE_CONTENT)) and not table.select_one(HEADERS)


def _remove_gaps(rows: list[list[Element]]) -> list[list[Element]]:
    """Remove the columns and rows in which nothing is selected, and return the rows that are left."""
    _remove_gap_columns(rows)
    rows = [[cell for cell in row if cell.parent] for row in rows]
    has_rowspans = any(span(cell, "rowspan") > 1 for row in rows for cell in row)
    remaining = []
    for row in filter(None, rows):
        if has_rowspans or any(GAP not in cell.attrs for cell in row):
            remaining.append(row)
        elif row_element := row[0].parent:
            row_element.extract()
    return remaining


def _remove_gap_columns(rows: list[list[Element]]) -> None:
    """Remove the columns in which nothing is selected, and narrow the cells that span them."""
    cell_columns = place_cells(rows)
    selected_spans = [columns for cell, columns in cell_columns.items() if GAP not in cell.attrs]
    used = {columns.start for columns in selected_spans if len(columns) == 1}
    # A wide cell keeps its first column if it would otherwise have none.
    used |= {columns.start for columns in selected_spans if used.isdisjoint(columns)}
    for cell, columns in cell_columns.items():
        width = len(used.intersection(columns))
        if not width:
            cell.extract()
        elif len(columns) > 1:
            cell.attrs["colspan"] = str(width)


def expand_spans(rows: list[list[Element]]) -> None:
    """Give each row a cell for each column, with no spans."""
    cell_columns = place_cells(rows)
    all_columns = sorted({columns.start for columns in cell_columns.values()})
    missing_cells = len(rows) * len(all_columns) - len(cell_columns)
    check_grid_size(len(cell_columns), missing_cells)

    # For each column, its latest cell and the index of the first row that this no longer covers.
    latest: dict[int, tuple[Element, int]] = {}
    for index, row in enumerate(rows):
        if index and starts_section(rows, index):
            latest.clear()
        own_cells = {cell_columns[cell].start: cell for cell in row}
        for column, cell in own_cells.items():
            latest[column] = (cell, index + span(cell, "rowspan"))
        for cell in row:
            cell.attrs.clear()

        row_element = row[0].parent if row else None
        if not isinstance(row_element, Element) or len(row) >= len(all_columns):
            continue
        for column in all_columns:
            cell_above, end = latest.get(column, (None, 0))
            row_element.append(own_cells.get(column) or _make_filler(cell_above if end > index else None))


def _make_filler(spanning_cell: Element | None) -> Element:
    """Return a copy of the cell that spans down into a place, if there is a short one, or else an empty cell."""
    if spanning_cell and len(spanning_cell.html) <= MAX_REPEATED_LENGTH:
        return deepcopy(spanning_cell)
    return Element("td")
