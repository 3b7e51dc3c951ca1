"""Extracting from many pages with no example, so that pages that are alike get the same columns."""

from dataclasses import dataclass

from clipwell.dom.fields import Field, FieldMarks
from clipwell.dom.urls import host_of
from clipwell.extract import Extractor
from clipwell.extract.guessed_lists import guess_list
from clipwell.extract.products import Product, read_product
from clipwell.page import Page, Row, Selection
from clipwell.pipeline.paged_rows import Extract

# Each list that is remembered holds its page, and is tried on later sources.
MAX_REMEMBERED_LISTS = 8


@dataclass(frozen=True)
class _GuessedList:
    host: str
    extractor: Extractor


class ColumnGuesser:
    """Reads each source as a product or as a list. A list that it has guessed is the example for later pages."""

    def __init__(self, *, lists_only: bool) -> None:
        self._lists_only = lists_only
        self._lists: list[_GuessedList] = []
        self.first_example: Selection | None = None
        """The first thing that was guessed, as a selection with fields."""

    def start_source(self) -> Extract:
        """Return a function for the pages of one source, which reads the later ones as it did the first."""
        extractor = None

        def extract(page: Page) -> list[Row]:
            nonlocal extractor
            if extractor:
                return extractor.extract(page)
            rows, extractor = self._read_first_page(page)
            return rows

        return extract

    def _read_first_page(self, page: Page) -> tuple[list[Row], Extractor | None]:
        """Return a page's rows, and the extractor for its next pages."""
        blank = page.select()
        if not self._lists_only and (product := read_product(blank)):
            self.first_example = self.first_example or _as_example(blank, product)
            return [product.row], Extractor(many=False)

        host = host_of(page.address or "")
        for known in self._lists:
            if known.host == host and (rows := known.extractor.extract(page)):
                return rows, known.extractor

        found = guess_list(blank)
        if found is None or not found.rows:
            return [], None
        example = blank.with_fields(found.fields)
        self.first_example = self.first_example or example
        extractor = Extractor(example, many=True)
        self._lists = [_GuessedList(host, extractor), *self._lists][:MAX_REMEMBERED_LISTS]
        return found.rows, extractor


def _as_example(blank: Selection, product: Product) -> Selection | None:
    """Return a selection of the values that a product's page shows. One that it only declares has no element."""
    if not product.nodes:
        return None
    return blank.with_fields(FieldMarks(tuple(map(Field, product.nodes)), (tuple(product.nodes.values()),)))
