"""Tables that hold data stay tables. Those that only lay a page out become plain blocks."""

from collections import defaultdict
from copy import deepcopy

from turbohtml import Element

from clipwell.content.cutting import GAP, Cut
from clipwell.dom import Marks, Tree
from clipwell.dom.tables import check_grid_size, columns_of, place, rows_of, span, starts_section
from clipwell.dom.tags import CELLS, TABLE_PARTS

# A table with these in it lays a page out, unless it has headers.
PAGE_SIZED = "h1, h2, pre, blockquote, hr, p + p + p"
HEADERS = ":scope > thead, :scope > * > tr > th + th, :scope > * > tr + tr > th + td"
# A cell that spans rows is said again in each, if it is no longer than this.
REPEATED = 300


def column_headers(tree: Tree, marks: Marks) -> set[int]:
    """The headers of the columns in which several cells were picked."""
    picked: dict[int, set[int]] = defaultdict(set)
    for node in marks.keep if len(marks.keep) > 1 else ():
        if (cell := tree.elements[node].closest("td, th")) and (around := cell.closest("table")):
            picked[tree.numbers[around]].add(tree.numbers[cell])
    headers, dropped = set[int](), marks.dropped(tree) if picked else b""
    for table, cells in picked.items():
        if len({tree.parents[cell] for cell in cells}) < 2:
            continue
        columns = columns_of(tree, table)
        wanted = {column for cell in cells for column in columns.get(cell, ())}
        for row in rows_of(tree, table):
            if tree.tags[tree.parents[row]] == "tfoot":  # which old pages write before the body
                continue
            heads = [cell for cell in tree.children(row) if cell in columns]
            if tree.tags[tree.parents[row]] != "thead" and any(
                tree.tags[cell] == "td" and tree.elements[cell].text.strip() for cell in heads
            ):
                break
            headers |= {cell for cell in heads if not wanted.isdisjoint(columns[cell]) and not dropped[cell]}
    return headers


def mend_spans(cut: Cut) -> None:
    """Where rows are gone from under a cell that spans them, each cell that is left stays in its column."""
    tree = cut.tree
    spanning = tree.elements[cut.top].select("tr > [rowspan]")
    for table in {tree.numbers[around] for cell in spanning if (around := cell.closest("table"))} & cut.copies.keys():
        rows = rows_of(tree, table)
        left = [row for row in rows if cut.holds(cut.copies[row])]
        if not left or left == rows or cut.copies[table].tag != "table":
            continue
        columns, covering = columns_of(tree, table), dict[int, list[int]]()
        for number, row in enumerate(rows):
            for cell in (each for each in tree.children(row) if each in columns):
                below = rows[number : number + span(tree.elements[cell], "rowspan")]
                covering[cell] = [each for each in below if tree.parents[each] == tree.parents[row]]
        still_there = set(left)
        for cell, spanned in covering.items():
            covered = [row for row in spanned if row in still_there]
            if covered and covered[0] != tree.parents[cell]:  # its own row is gone, so a gap takes its place
                gap = Element("td", {GAP: "", "colspan": str(len(columns[cell])), "rowspan": str(len(covered))})
                after = (
                    each
                    for each in tree.children(covered[0])
                    if each in columns and columns[each].start > columns[cell].start
                )
                if following := cut.copies.get(next(after, -1)):
                    following.insert_before(gap)
                else:
                    cut.copies[covered[0]].append(gap)
            elif covered and "rowspan" in cut.copies[cell].attrs:
                cut.copies[cell].attrs["rowspan"] = str(len(covered))


def tidy_tables(root: Element) -> None:
    for table in root.select("table"):
        rows = rows_in(table)
        if table.select_one(f":scope > * > tr > [{GAP}]"):
            rows = _without_gaps(rows)
        for foot in table.select(":scope > tfoot"):
            table.append(foot)
        lays_out = table.attr("role") in ("presentation", "none") or table.select_one("table")
        if sum(map(len, rows)) < 2 or lays_out or (table.select_one(PAGE_SIZED) and not table.select_one(HEADERS)):
            for part in [table, *table.select(":scope > *, :scope > * > tr"), *(cell for row in rows for cell in row)]:
                if part.tag in TABLE_PARTS:
                    part.tag = "div"
    for part in root.select(":scope > :is(td, th, caption)"):
        part.tag = "div"


def rows_in(table: Element) -> list[list[Element]]:
    rows = table.select(":scope > tr, :scope > * > tr")
    return [[cell for cell in row.children if type(cell) is Element and cell.tag in CELLS] for row in rows]


def _without_gaps(rows: list[list[Element]]) -> list[list[Element]]:
    """Remove the columns and rows in which nothing is selected, and narrow the cells that span them."""
    columns = place(rows)
    used = {each.start for cell, each in columns.items() if GAP not in cell.attrs and len(each) == 1}
    used |= {each.start for cell, each in columns.items() if GAP not in cell.attrs and used.isdisjoint(each)}
    for cell, each in columns.items():
        if not (width := len(used.intersection(each))):
            cell.extract()
        elif len(each) > 1:
            cell.attrs["colspan"] = str(width)
    spanned = any(span(cell, "rowspan") > 1 for cell in columns if cell.parent)
    for row in rows:
        left = [cell for cell in row if cell.parent]
        if left and not spanned and all(GAP in cell.attrs for cell in left) and (parent := left[0].parent):
            parent.extract()
    return [left for row in rows if (left := [cell for cell in row if cell.parent and cell.parent.parent])]


def spread(rows: list[list[Element]]) -> None:
    """Give each row a cell for each column, with no spans."""
    columns = place(rows)
    starts = sorted({each.start for each in columns.values()})
    check_grid_size(len(columns), len(rows) * len(starts) - len(columns))
    above: dict[int, tuple[Element, int]] = {}
    for number, row in enumerate(rows):
        if number and starts_section(rows, number):
            above.clear()
        own = {columns[cell].start: cell for cell in row}
        above |= {start: (cell, number + span(cell, "rowspan")) for start, cell in own.items()}
        for cell in row:
            cell.attrs.clear()
        if row and (parent := row[0].parent) and isinstance(parent, Element) and len(row) < len(starts):
            for start in starts:
                source, until = above.get(start, (None, 0))
                repeats = source is not None and until > number and len(source.html) <= REPEATED
                parent.append(own.get(start) or (deepcopy(source) if source and repeats else Element("td")))
