"""Extracting from many pages with no example, so that pages that are alike get the same columns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from clipwell.dom.table_headers import Tables
from clipwell.dom.tags import CELLS
from clipwell.dom.urls import host_of
from clipwell.extract import Extractor
from clipwell.extract.editing import guess_columns
from clipwell.extract.guessed_lists import guess_list
from clipwell.extract.products import read_product
from clipwell.page import Page, Row, Selection
from clipwell.track.rows import FoundRows, RowFinder

# Each list that is remembered holds its page, and is tried on later sources.
MAX_REMEMBERED_LISTS = 8

ReadRows = Callable[[Selection], list[Row]]
"""Takes an empty selection of a page, which brings the stylesheets."""


def extract_rows(extractor: Extractor, blank: Selection) -> list[Row]:
    """Return the rows of an empty selection's page. If that has no stylesheets, the example's are used."""
    return extractor.extract(blank.page, blank.assets or None)


@dataclass(frozen=True)
class _GuessedList:
    host: str
    finder: RowFinder

    def find(self, blank: Selection) -> FoundRows:
        """Return the rows that are written as this list's are. Other markup is another list here, not a redesign."""
        return self.finder.find_by_markup(blank)

    def extract(self, blank: Selection) -> list[Row]:
        return self.find(blank).rows


class ColumnGuesser:
    """Reads each source as a product or as a list. A list that it has guessed is the example for later pages."""

    def __init__(self, *, lists_only: bool) -> None:
        self._lists_only = lists_only
        self._lists: list[_GuessedList] = []
        self.first_example: Selection | None = None
        """The first thing that was guessed, as a selection with fields."""

    def start_source(self) -> ReadRows:
        """Return a function for the pages of one source, which reads the later ones as it did the first."""
        extract_next: ReadRows | None = None

        def extract(blank: Selection) -> list[Row]:
            nonlocal extract_next
            if extract_next:
                return extract_next(blank)
            rows, extract_next = self._read_first_page(blank)
            return rows

        return extract

    def _read_first_page(self, blank: Selection) -> tuple[list[Row], ReadRows | None]:
        """Return a page's rows, and the function for its next pages."""
        if not self._lists_only and (product := read_product(blank)):
            # A value that is only declared has no element, and so cannot be in an example.
            if self.first_example is None and product.nodes and (fields := guess_columns(blank).examples):
                self.first_example = blank.with_fields(fields)
            return [product.row], partial(extract_rows, Extractor(many=False))

        guessed = guess_list(blank)
        if recognized := self._recognize_list(blank, guessed):
            return recognized
        if guessed is None:
            return [], None
        example = guessed.select(blank)
        self.first_example = self.first_example or example
        new_list = _GuessedList(host_of(blank.page.address or ""), RowFinder([example]))
        self._lists = [new_list, *self._lists][:MAX_REMEMBERED_LISTS]
        return guessed.rows, new_list.extract

    def _recognize_list(self, blank: Selection, guessed: FoundRows | None) -> tuple[list[Row], ReadRows] | None:
        """Read a page's main list by the columns of an earlier one, if it is like that and does not name its own."""
        if guessed and _has_headers(blank.page, guessed):
            return None
        host = host_of(blank.page.address or "")
        for known in self._lists:
            if known.host != host:
                continue
            found = known.find(blank)
            if found.rows and (guessed is None or _are_one_list(found, guessed)):
                return found.rows, known.extract
        return None


def _has_headers(page: Page, found: FoundRows) -> bool:
    """Whether the rows are in a table that names its columns."""
    tables = page.derived(Tables)
    elements = (page.tree.elements[node] for node in found.fields.records[0] if node is not None)
    cells = (element.closest(", ".join(CELLS)) for element in elements)
    return any(cell is not None and tables.header_of(page.tree.numbers[cell]) for cell in cells)


def _are_one_list(found: FoundRows, guessed: FoundRows) -> bool:
    """Whether most of the guessed records have a value among the found ones."""
    nodes = found.fields.nodes
    shared_count = sum(not nodes.isdisjoint(extent) for extent in guessed.extents)
    return 2 * shared_count > len(guessed.extents)
