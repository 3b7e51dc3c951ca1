"""Tables that are laid out without table markup: rows of plain cells, or a CSS grid whose cells are all siblings."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from clipwell.dom.table_headers import MAX_HEADER_LENGTH
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.track.rows.markup import Markup, is_figure

GRID_CELL_TAGS = frozenset({"div", "span"})
MAX_GRID_COLUMNS = 12
MIN_GRID_ROWS = 3
MIN_CELL_SHARE = 0.9
# An element with more texts is a card, and no cell.
MAX_CELL_RUNS = 2
# How many of the first rows are compared.
SAMPLE_SIZE = 20
# This share of a column's texts looks alike.
MIN_ALIKE_SHARE = 0.8


class CellLook(NamedTuple):
    is_link: bool
    is_figure: bool


PLAIN_WORDS = CellLook(is_link=False, is_figure=False)


class FlatGrids:
    """Finds the containers whose children are cells, with looks that repeat at a fixed interval."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        # Cached methods would make a cycle, which keeps the page in memory.
        self._cells = cache(partial(_find_cells, scope))
        self._width = cache(partial(_find_width, scope, self._cells))

    def split(self, containers: list[int]) -> list[Siblings]:
        """Return the rows of some containers if they are grids of one width, and otherwise no rows."""
        # The fullest shows the width best. Another may have just one row.
        width = self._width(max(containers, key=lambda container: len(self._cells(container))))
        if width is None:
            return []
        grids = [cells for cells in map(self._cells, containers) if cells and len(cells) % width == 0]
        return [row for cells in grids for row in _cut(cells, width)] if 2 * len(grids) > len(containers) else []


def find_header(scope: Scope, records: list[Siblings]) -> list[str] | None:
    """Return the texts of the first record's cells, if it names the columns of the others."""
    header, *rows = (cells_of(scope, record) for record in records[: SAMPLE_SIZE + 1])
    if len(header) < 2:
        return None
    rows = [row for row in rows if len(row) == len(header) and scope.texts(row) != scope.texts(header)]
    if len(rows) < 2 or not all(_is_cell(scope, cell) for cell in header):
        return None
    names = [scope.outline.text(cell) for cell in header]
    if any(len(name) > MAX_HEADER_LENGTH for name in names) or sum(map(bool, names)) < 2:
        return None
    has_data_below = any(look not in (None, PLAIN_WORDS) for look in _read_column_looks(scope, rows))
    is_set_apart = all(_read_markup(scope, header) != _read_markup(scope, row) for row in rows)
    return names if _has_only_words(scope, header) and has_data_below and is_set_apart else None


def cells_of(scope: Scope, record: Siblings) -> Siblings:
    """Return a record's siblings, or the children of its one element."""
    return record if len(record) > 1 else tuple(scope.tree.children(record[0]))


def _find_cells(scope: Scope, container: int) -> list[int]:
    """Return the children that are cells, if nearly all are. A pager or a banner may span the grid."""
    children = [child for child in scope.tree.children(container) if scope.is_content[child]]
    cells = [child for child in children if _is_cell(scope, child)]
    are_small_cards = 2 * sum(len(scope.runs((cell,))) > 1 for cell in cells) > len(cells)
    return cells if len(cells) >= MIN_CELL_SHARE * len(children) and not are_small_cards else []


def _find_width(scope: Scope, find_cells: Callable[[int], list[int]], container: int) -> int | None:
    """Return the least number of columns at which each has a usual look, and not all have the same."""
    cells = find_cells(container)
    for width in range(2, min(MAX_GRID_COLUMNS, len(cells) // MIN_GRID_ROWS) + 1):
        if len(cells) % width:
            continue
        rows = _cut(cells, width)
        may_have_header = _has_only_words(scope, rows[0])
        looks = _read_column_looks(scope, rows[1:] if may_have_header else rows)
        if None not in looks and len(set(looks)) > 1:
            return width
    return None


def _cut(cells: list[int], width: int) -> list[Siblings]:
    return [tuple(cells[start : start + width]) for start in range(0, len(cells), width)]


def _is_cell(scope: Scope, node: int) -> bool:
    return scope.tree.tags[node] in GRID_CELL_TAGS and len(scope.runs((node,))) <= MAX_CELL_RUNS


def _has_only_words(scope: Scope, cells: Siblings) -> bool:
    return all(_read_look(scope, cell) == PLAIN_WORDS for cell in cells)


def _read_column_looks(scope: Scope, rows: list[Siblings]) -> list[CellLook | None]:
    """Return the usual look of each column's texts, or None for a column that has no such look."""
    usual_looks: list[CellLook | None] = []
    for column in zip(*rows[:SAMPLE_SIZE], strict=True):
        counts = Counter(_read_look(scope, cell) for cell in column if scope.characters[cell])
        look = max(counts, key=counts.__getitem__, default=PLAIN_WORDS)
        usual_looks.append(look if counts[look] >= MIN_ALIKE_SHARE * counts.total() else None)
    return usual_looks


def _read_look(scope: Scope, cell: int) -> CellLook:
    is_link = bool(scope.link_characters[cell])
    text_kind = scope.blank.page.derived(Markup).text_kind(cell)
    return CellLook(is_link, is_figure=not is_link and is_figure(text_kind))


def _read_markup(scope: Scope, cells: Siblings) -> list[str | bool | None]:
    """Return the classes of a row and of its cells, and whether its first cell is bold."""
    elements = [scope.tree.elements[node] for node in (scope.tree.parents[cells[0]], *cells)]
    return [*(element.attr("class") for element in elements), elements[1].select_one("b, strong") is not None]
