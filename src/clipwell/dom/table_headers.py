"""The headers that name the columns of a page's tables."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from clipwell.dom.outline import Outline
from clipwell.dom.tables import columns_of, place_cells, rows_of, span
from clipwell.dom.tags import CELLS
from clipwell.dom.tree import Tree
from clipwell.errors import InputError
from clipwell.lazy import regex

MAX_HEADER_ROWS = 4
# A longer text in the first row is data.
MAX_HEADER_LENGTH = 50
# How many rows below the first are compared with it.
SAMPLE_SIZE = 5
HEADER_CLASS = regex(r"(?i)head|hdr")
SORT_ARROWS = " ▲▼△▽▴▾↑↓↕⇅⬍"


@dataclass(frozen=True)
class Table:
    tree: Tree
    node: int
    header_rows: list[int]
    body_rows: list[int]
    names: dict[int, str]
    """The header of each column that has one."""

    @cached_property
    def columns(self) -> dict[int, range]:
        """The columns that each cell covers. Empty if its grid is too large to lay out."""
        try:
            return columns_of(self.tree, self.node)
        except InputError:
            return {}


class Tables:
    """Reads each table of a page once. Get it with `page.derived(Tables)`."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._tree = outline.tree
        self._tables: dict[int, Table] = {}

    def read(self, table: int) -> Table:
        if table not in self._tables:
            self._tables[table] = self._read_table(table)
        return self._tables[table]

    def header_of(self, cell: int) -> str | None:
        """Return the header of a cell's column, or None if it has none or is a header itself."""
        tree = self._tree
        node = next((each for each in tree.ancestors(cell) if tree.tags[each] == "table"), None)
        if node is None:
            return None
        table = self.read(node)
        if cell not in table.columns or tree.parents[cell] in table.header_rows:
            return None
        return table.names.get(table.columns[cell].start)

    def _read_table(self, table: int) -> Table:
        tree = self._tree
        rows = [
            row
            for row in rows_of(tree, table)
            if tree.ends[row] > row + 1 and (tree.tags[row + 1] in CELLS or self._cells_of(row))
        ]
        header_rows = rows[: self._count_header_rows(rows)]
        placed = place_cells([[tree.elements[cell] for cell in self._cells_of(row)] for row in header_rows])
        names = self._name_columns(header_rows, {tree.numbers[cell]: columns for cell, columns in placed.items()})
        return Table(tree, table, header_rows, rows[len(header_rows) :], names)

    def _count_header_rows(self, rows: list[int]) -> int:
        """Return how many rows come before the data. The table's title may stand above its header."""
        leading = rows[:MAX_HEADER_ROWS]
        title_count = len(list(takewhile(self._is_title, leading)))
        if title_count == len(leading):
            return int(bool(rows) and self._is_marked_as_header(rows[0]))
        marked_count = len(list(takewhile(self._is_marked_as_header, leading[title_count:])))
        if marked_count:
            return title_count + marked_count
        below = rows[title_count + 1 : title_count + 1 + SAMPLE_SIZE]
        return title_count + 1 if self._looks_like_header(rows[title_count], below) else 0

    def _is_title(self, row: int) -> bool:
        """Whether a row is one cell, or two plain ones that span several columns."""
        cells = self._cells_of(row)
        is_spanning = any(span(self._tree.elements[cell], "colspan") > 2 for cell in cells)
        return len(cells) == 1 or (len(cells) == 2 and is_spanning and not self._is_marked_as_header(row))

    def _is_marked_as_header(self, row: int) -> bool:
        tree = self._tree
        if tree.tags[tree.parents[row]] == "thead":
            return True
        cells = self._cells_of(row)
        filled_tags = [tree.tags[cell] for cell in cells if self._outline.characters[cell]]
        # One `th` beside empty cells names its row.
        return set(filled_tags) == {"th"} and (len(filled_tags) > 1 or tree.tags[cells[-1]] == "th")

    def _looks_like_header(self, row: int, below: list[int]) -> bool:
        """Whether a row of `td` cells has only short words, and is set apart from the rows below it."""
        texts = [text for cell in self._cells_of(row) if (text := self._outline.text(cell))]
        if not below or len(texts) < 2 or any(len(text) > MAX_HEADER_LENGTH for text in texts):
            return False
        if any(text[0].isdigit() for text in texts) or texts[0].endswith(":") > texts[-1].endswith(":"):
            return False
        if self._is_emphasized(row) and not all(map(self._is_emphasized, below)):
            return True
        has_digits = [any(map(str.isdigit, self._outline.text(each))) for each in (row, *below)]
        return len(texts) > 2 and not has_digits[0] and all(has_digits[1:])

    def _is_emphasized(self, row: int) -> bool:
        elements = self._tree.elements
        cells = [elements[cell] for cell in self._cells_of(row) if self._outline.characters[cell]]
        return bool(HEADER_CLASS.search(elements[row].attr("class") or "")) or all(
            cell.tag == "th" or cell.select_one("b, strong") or HEADER_CLASS.search(cell.attr("class") or "")
            for cell in cells
        )

    def _name_columns(self, header_rows: list[int], columns: dict[int, range]) -> dict[int, str]:
        """Return each column's header, after the headers of the groups that it is in."""
        names: dict[int, str] = {}
        has_several_columns = any(len(self._cells_of(row)) > 1 for row in header_rows)
        for row in header_rows:
            cells = self._cells_of(row)
            if self._is_title(row) and (has_several_columns or len(columns[cells[0]]) > 1):
                continue
            for cell in cells:
                if text := self._read_header(cell):
                    names |= {column: f"{names.get(column, '')} {text}".lstrip() for column in columns[cell]}
        return names

    def _read_header(self, cell: int) -> str:
        """Return a header's text, without footnote marks and controls, or else the description of its icon."""
        outline = self._outline
        element = self._tree.elements[cell]
        extras = [self._tree.numbers[each] for each in element.select("sup:has(a), select, .sr-only, [hidden]")]
        runs = [
            outline.runs[run]
            for run in range(outline.first_runs[cell], outline.end_runs[cell])
            if not any(self._tree.holds(extra, outline.owners[run]) for extra in extras)
        ]
        text = " ".join(runs) or outline.text(cell)
        if not text and (icon := element.select_one("img[alt], [title], [aria-label]")):
            text = icon.attr("alt") or icon.attr("title") or icon.attr("aria-label") or ""
        return " ".join(text.split()).strip(SORT_ARROWS)

    def _cells_of(self, row: int) -> list[int]:
        return [cell for cell in self._tree.children(row) if self._tree.tags[cell] in CELLS]
