"""Tables that hold data stay tables. Those that only lay a page out become plain blocks."""

from turbohtml import Element

from clipwell.content.cutting import GAP
from clipwell.dom.tags import CELLS, TABLE_PARTS

ROWS = ":scope > tr, :scope > * > tr"
# No cell of a Markdown table can hold these, and no cell of data does.
PAGE_SIZED = "table, h1, h2, pre, blockquote, hr, p + p + p"


def tidy_tables(root: Element) -> None:
    for table in root.select("table"):
        rows = [
            [cell for cell in row.children if type(cell) is Element and cell.tag in CELLS] for row in table.select(ROWS)
        ]
        rows = _without_empty_columns(rows)
        if sum(map(len, rows)) < 2 or table.attr("role") in ("presentation", "none") or table.select_one(PAGE_SIZED):
            for part in [table, *table.select(":scope > *, :scope > * > tr"), *(cell for row in rows for cell in row)]:
                if part.tag in TABLE_PARTS:
                    part.tag = "div"
    for part in root.select(":scope > :is(td, th, caption)"):
        part.tag = "div"


def _without_empty_columns(rows: list[list[Element]]) -> list[list[Element]]:
    """Remove the gaps that no selected cell is above or below."""
    used = {column for row in rows for column, cell in enumerate(row) if GAP not in cell.attrs}
    # Spans move cells to other columns than their place in the row says.
    spanned = any(
        (cell.attr("rowspan") or "1") != "1" or (cell.attr("colspan") or "1") != "1" for row in rows for cell in row
    )
    for row in rows:
        for column, cell in enumerate(row):
            if GAP in cell.attrs and (spanned or column not in used):
                cell.extract()
    return [[cell for cell in row if cell.parent] for row in rows]
