"""The words that say what a value is, such as "Weight:" before it or the header of its column.

They are read from the few texts around an element, so they need no index of the page.
"""

import re
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from clipwell.dom import dates
from clipwell.dom.outline import Outline
from clipwell.dom.table_headers import Tables
from clipwell.dom.tables import rows_of
from clipwell.dom.tags import CELLS, HEADINGS, LISTS
from clipwell.dom.words import words
from clipwell.extract.page_fields.kinds import has_digit
from clipwell.lazy import regex

MAX_LABEL_LENGTH = 50
MAX_LABEL_WORDS = 6
# A value with more characters is no figure with a few words, as "3 bedrooms" is.
MAX_FIGURE_LENGTH = 30
# The texts beside a label and its value that still belong to them, such as a colon or a unit.
MAX_EXTRA_RUNS = 2
# The same, where the markup says what the label is. "1 hour 20 minutes" may have each unit twice.
MAX_RUNS_AFTER_LABEL = 5
# How many elements above a text may say that it is a label, or be its table cell.
MAX_LEVELS = 3
HEADLINE = frozenset(["h1"])
LABEL_TAGS = frozenset("dt label legend th".split())
LABEL_CLASS = regex(r"(?i)(?:label|[-_]key)(?![\w-])")
# As in "ISBN-13: 978", but not in "https://" or "Open 9:30".
STARTS_WITH_LABEL = regex(rf"\W*([^\W\d][^:：]{{0,{MAX_LABEL_LENGTH}}})(?:：|:(?!//|(?<=\d:)\d))")
# What follows the last separator of a text that ends with a colon, as in "Acme | Weight:".
ENDS_WITH_LABEL = regex(r"([^:：|·•\n]+)[:：]\W*$")
# The words around a figure change their endings with it, so only this many of their letters count.
STEM_LENGTH = 4
UNIT_STEM = regex(r"\w{1,3}|hour|minu|seco|week|mont|year|stun|heur|hora|gram|kilo|lit[re]|met[re]|inch|feet|poun|ounc")
# The ending of "Authors" or "Author(s)".
PLURAL = regex(r"\(s\)|(?<=\w\w\w)s\b", re.IGNORECASE)


class Side(Enum):
    """Where a label is, seen from its value's element."""

    START = auto()
    """In the element, as in `<li>Weight: 2 kg</li>`."""
    BEFORE = auto()
    AFTER = auto()
    HEADER = auto()
    """At the top of the element's column."""
    WORDING = auto()
    """Around the element's digits, as in "3 bedrooms"."""


class Label(NamedTuple):
    key: str
    """Its words, without case, punctuation or plural endings."""
    side: Side
    is_marked: bool
    """Whether a colon or the markup says that it is a label. Otherwise it may be a value of its own."""
    heads_list: bool = False
    """Whether it is the heading of a whole list, of which the value is only the first entry."""

    @property
    def is_fixed(self) -> bool:
        """Whether other words in its place mean another value. A unit may change, and headers are often reworded."""
        if self.side is Side.WORDING:
            return not all(map(UNIT_STEM.fullmatch, self.key.split()))
        return self.side is not Side.HEADER


class Place(NamedTuple):
    """Where a label stands."""

    markup: tuple[str, str | None]
    """The tag and the classes of its element."""
    depth: int
    box_depth: int
    """The depth of the smallest element that holds both the label and its value."""

    def is_beyond(self, other: "Place") -> bool:
        """Whether the label is where another was, but its value is outside the box that they shared there."""
        return (self.markup, self.depth) == (other.markup, other.depth) and self.box_depth < other.box_depth


def label_key(text: str) -> str:
    """Return the words by which a label is compared, or "" if the text cannot be one."""
    if len(text) > 4 * MAX_LABEL_LENGTH:
        return ""
    label_words = words(PLURAL.sub("", text))
    key = " ".join(label_words)
    is_short = len(key) <= MAX_LABEL_LENGTH and len(text.split()) <= MAX_LABEL_WORDS
    return key if is_short and key[:1].isalpha() else ""


class LabelReader:
    """Reads the labels of one page."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._tree = outline.tree
        self._headers_by_table: dict[int, list[int]] = {}
        self._cells_by_row: dict[int, dict[int, int]] = {}

    def find(self, node: int) -> Label | None:
        """Return the text that is most likely an element's label."""
        if key := self.read(node, Side.HEADER):
            return Label(key, Side.HEADER, is_marked=True)
        start = self.read(node, Side.START)
        if start and self._starts_with_marked_label(node):
            return Label(start, Side.START, is_marked=True)
        if label := self._find_beside(node):
            return label
        if start:
            return Label(start, Side.START, is_marked=False)
        wording = self.read(node, Side.WORDING)
        return Label(wording, Side.WORDING, is_marked=False) if wording else None

    def read(self, node: int, side: Side) -> str:
        """Return the key of the text on one side of an element, or "" if nothing there could be a label."""
        if side is Side.HEADER:
            header = self._find_header(node)
            return "" if header is None else label_key(self._outline.text(header))
        if side is Side.START:
            return self._read_start(node)
        if side is Side.WORDING:
            return self._read_wording(node)
        run = self._run_beside(node, side)
        if run is None:
            return ""
        text = self._outline.runs[run]
        label = ENDS_WITH_LABEL.search(text[-2 * MAX_LABEL_LENGTH :])
        return label_key(label[1] if label else text)

    def place_of(self, node: int, side: Side) -> Place | None:
        """Return where the text before or after an element stands. For any other side, that is None."""
        run = self._run_beside(node, side) if side in (Side.BEFORE, Side.AFTER) else None
        if run is None:
            return None
        depths = self._outline.depths
        return Place(self._markup_of(run), int(depths[self._owner(run)]), int(depths[self._box_of(node, run)]))

    def holder_of(self, node: int, side: Side) -> int | None:
        """Return the element with the text before or after another, unless a colon leaves no doubt that it is a label."""
        run = self._run_beside(node, side) if side in (Side.BEFORE, Side.AFTER) else None
        return None if run is None or self._ends_with_colon(run) else self._owner(run)

    def _find_beside(self, node: int) -> Label | None:
        """Return the label before or after an element."""
        side = Side.AFTER if self._has_label_after(node) else Side.BEFORE
        run = self._run_beside(node, side)
        key = self.read(node, side)
        if run is None or not key or self._is_in(self._owner(run), HEADLINE):
            return None
        if self._ends_with_colon(run) or self._is_label_element(run):
            return Label(key, side, is_marked=True)
        if dates.is_date(self._outline.runs[run]):  # the previous value
            return None
        opens_box = run == self._outline.first_runs[self._box_of(node, run)]
        is_pair = side is Side.AFTER or (opens_box and self._count_runs_beside(node, run) <= MAX_EXTRA_RUNS)
        if side is Side.BEFORE and self._heads_list(node, run):
            return Label(key, side, is_marked=False, heads_list=True)
        if is_pair or self._take_turns(node, run):
            return Label(key, side, is_marked=False)
        return None

    def _heads_list(self, node: int, run: int) -> bool:
        """Whether a run is a heading, and the element after it is in a list."""
        return self._is_in(self._owner(run), HEADINGS) and self._is_in(node, LISTS)

    def _has_label_after(self, node: int) -> bool:
        """Whether an element is a figure that shares a box with the text after it, as in "35 | Calories"."""
        before = self._run_beside(node, Side.BEFORE)
        after = self._run_beside(node, Side.AFTER)
        if after is None or self._ends_with_colon(after) or self._count_runs_beside(node, after) > MAX_EXTRA_RUNS:
            return False
        if self._outline.characters[node] > MAX_FIGURE_LENGTH or not has_digit(self._outline.text(node)):
            return False
        if before is None:
            return True
        # Of two boxes around one element, the inner one comes later in the document.
        box = self._box_of(node, before)
        if self._ends_with_colon(before) or box >= self._box_of(node, after):
            return False
        # What follows is only a unit if a label opens the next larger box, as in "Prep time | 10 | mins".
        limit = MAX_RUNS_AFTER_LABEL if self._is_label_element(before) else MAX_EXTRA_RUNS
        opens_box = before == self._outline.first_runs[box] and self._count_runs_beside(node, before) <= limit
        return not opens_box or self._is_label_element(after)

    def _take_turns(self, node: int, run: int) -> bool:
        """Whether the text before an element is marked up unlike it, and like the text one value further or earlier."""
        outline = self._outline
        run_count = self._count_runs(node)
        if not run_count or self._markup_of(run) == self._markup_of(int(outline.first_runs[node])):
            return False
        box = self._box_of(node, run)
        others = (int(outline.end_runs[node]), run - run_count - 1)
        in_box = (other for other in others if outline.first_runs[box] <= other < outline.end_runs[box])
        return any(self._markup_of(other) == self._markup_of(run) for other in in_box)

    def _count_runs_beside(self, node: int, run: int) -> int:
        """Count the runs outside an element in the smallest box that holds both it and another run."""
        return self._count_runs(self._box_of(node, run)) - self._count_runs(node)

    def _read_start(self, node: int) -> str:
        run_count = self._count_runs(node)
        if not run_count or self._is_in(node, HEADINGS):
            return ""
        text = self._outline.runs[self._outline.first_runs[node]]
        if label := STARTS_WITH_LABEL.match(text):
            return label_key(label[1])
        return label_key(text) if run_count > 1 else ""

    def _starts_with_marked_label(self, node: int) -> bool:
        run = int(self._outline.first_runs[node])
        if STARTS_WITH_LABEL.match(self._outline.runs[run]) or self._ends_with_colon(run):
            return True
        return self._owner(run) != node and self._is_label_element(run)

    def _read_wording(self, node: int) -> str:
        if self._outline.characters[node] > MAX_FIGURE_LENGTH or self._is_in(node, HEADINGS):
            return ""
        # The name of a month changes with the figures.
        wording, digit_count = re.subn(r"\d+", " ", dates.DATE.sub("0", self._outline.text(node)))
        return " ".join(word[:STEM_LENGTH] for word in label_key(wording).split()) if digit_count else ""

    def _find_header(self, node: int) -> int | None:
        """Return the cell at the top of an element's column, if its table starts with a row of headers."""
        tree = self._tree
        cell = next((each for each in self._lineage(node) if tree.tags[each] in CELLS), None)
        if cell is None or tree.tags[row := tree.parents[cell]] != "tr":
            return None
        table = tree.parents[tree.parents[row]]
        if table not in self._headers_by_table:
            self._headers_by_table[table] = self._read_headers(table)
        headers = self._headers_by_table[table]
        columns = self._columns_in(row)
        if len(headers) != len(columns) or row == tree.parents[headers[0]]:
            return None
        return headers[columns[cell]]

    def _read_headers(self, table: int) -> list[int]:
        tree = self._tree
        rows = rows_of(tree, table)
        cells = list(self._columns_in(rows[0])) if rows else []
        # Down a longer table, two columns are those of labels and of values, whatever is written above them.
        if len(cells) < 2 or len(cells) == 2 < len(rows):
            return []
        is_marked = tree.tags[tree.parents[rows[0]]] == "thead" or all(tree.tags[cell] == "th" for cell in cells[1:])
        return cells if is_marked or self._has_bold_header(table, cells) else []

    def _has_bold_header(self, table: int, cells: list[int]) -> bool:
        """Whether a table's first cells are headers that are only set in bold, as on old pages."""
        is_bold = all(self._tree.elements[cell].select_one("b, strong") for cell in cells)
        return is_bold and Tables(self._outline).read(table).header_rows == [self._tree.parents[cells[0]]]

    def _columns_in(self, row: int) -> dict[int, int]:
        """Return the position of each cell of a row."""
        if row not in self._cells_by_row:
            cells = (child for child in self._tree.children(row) if self._tree.tags[child] in CELLS)
            self._cells_by_row[row] = {cell: position for position, cell in enumerate(cells)}
        return self._cells_by_row[row]

    def _run_beside(self, node: int, side: Side) -> int | None:
        """Return the nearest run before or after an element that is more than punctuation."""
        outline = self._outline
        if side is Side.BEFORE:
            first = int(outline.first_runs[node])
            runs = range(first - 1, max(first - 2 - MAX_EXTRA_RUNS, -1), -1)
        else:
            end = int(outline.end_runs[node])
            runs = range(end, min(end + 1 + MAX_EXTRA_RUNS, len(outline.runs)))
        return next((run for run in runs if any(map(str.isalnum, outline.runs[run]))), None)

    def _ends_with_colon(self, run: int) -> bool:
        runs = self._outline.runs
        following = runs[run + 1] if run + 1 < len(runs) else ""
        return runs[run].endswith((":", "：")) or following.startswith((":", "："))

    def _is_label_element(self, run: int) -> bool:
        """Whether a run is all the words of an element such as `dt`, or of one with a class such as "spec-label"."""
        tree = self._tree
        for node in self._lineage(self._owner(run)):
            if self._count_runs(node) > MAX_EXTRA_RUNS:
                return False
            if tree.tags[node] in LABEL_TAGS or LABEL_CLASS.search(tree.elements[node].attr("class") or ""):
                return True
        return False

    def _is_in(self, node: int, tags: frozenset[str]) -> bool:
        return any(self._tree.tags[each] in tags for each in self._lineage(node))

    def _lineage(self, node: int) -> list[int]:
        return [node, *islice(self._tree.ancestors(node), MAX_LEVELS)]

    def _markup_of(self, run: int) -> tuple[str, str | None]:
        owner = self._owner(run)
        return self._tree.tags[owner], self._tree.elements[owner].attr("class")

    def _box_of(self, node: int, run: int) -> int:
        return self._tree.common_ancestor(node, self._owner(run))

    def _owner(self, run: int) -> int:
        return int(self._outline.owners[run])

    def _count_runs(self, node: int) -> int:
        return int(self._outline.end_runs[node] - self._outline.first_runs[node])
