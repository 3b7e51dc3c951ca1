"""Extracting rows from sources: take the example, read each source with its next pages, and make one table."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from clipwell.errors import ClipwellError, InputError
from clipwell.export.tables import join_sources, names_in
from clipwell.extract import Extractor
from clipwell.page import Page, Row, Selection
from clipwell.page.examples import mark_fields
from clipwell.page.walls import describe_wall
from clipwell.pipeline.batch import LeftOutError, Result
from clipwell.pipeline.column_guesser import ColumnGuesser, extract_rows
from clipwell.pipeline.journal import digest_of
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.paged_rows import NoRowsError, read_paged_rows
from clipwell.pipeline.reader import OpenDocument, SourceReader
from clipwell.pipeline.sources import Document, Failure
from clipwell.track.rows import RowFinder

# If each selector matches this many elements, the user probably wanted a list.
MIN_MATCHES_OF_A_LIST = 3
PRODUCT_NAMES = ["name", "price", "in_stock"]


@dataclass(frozen=True)
class SourceRows:
    rows: list[Row]
    failure: str = ""
    """Why a later page is missing, in a line that names the source."""


def load_example(path: Path) -> Selection:
    """Read a `.clip` file that has fields."""
    selection = Selection.load(path)
    if selection.fields is None:
        raise InputError(f"{path}: the clip has no fields; save one with 'clipwell extract --field NAME=SEL --save'")
    return selection


class ExtractJob:
    """Extracts by `selectors`, which are applied to the first source, and by `examples`. With neither, it guesses."""

    is_io_bound = False

    def __init__(
        self,
        reader: SourceReader,
        selectors: Mapping[str, str],
        examples: Sequence[Selection],
        *,
        many: bool,
        max_pages: int,
    ) -> None:
        self._reader = reader
        self._selectors = selectors
        self._examples = list(examples)
        self._many = many
        self._max_pages = max_pages
        self._guesser = ColumnGuesser(lists_only=many)
        self._extractors: dict[int, Extractor] = {}
        """One for each thread, since an extractor learns as it goes."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_extractors": {}}

    @property
    def is_sequential(self) -> bool:
        """A list that was guessed is the example for the later pages."""
        return not self._examples

    def decisive_settings(self) -> object:
        """Return all that decides a page's rows."""
        examples = [digest_of(each.page.tree.source, each.field_paths()) for each in self._examples]
        return self._selectors, examples, self._many, self._max_pages

    def for_other_machines(self) -> "ExtractJob":
        return self

    def take_example(self, items: Iterator[Document | Failure]) -> Iterator[Document | Failure]:
        """Apply the selectors to the first item, and return all the items. If that one fails, nothing can be extracted."""
        first = next(items, None) if self._selectors else None
        if first is None:
            return items
        try:
            if isinstance(first, Failure):
                raise first.error
            first = first.parsed()
            notes: list[str] = []
            self._examples.insert(0, self._mark_example(OpenDocument(self._reader, first, []), notes))
        except (ClipwellError, OSError) as error:
            raise InputError(Result.of_failure(first.source, error, []).error) from None
        return chain([replace(first, notes=(*first.notes, *notes))], items)

    def run(self, document: Document, notes: list[str]) -> SourceRows:
        opened = OpenDocument(self._reader, document, notes)
        first = opened.read_blank()
        read_rows = partial(extract_rows, self._get_extractor()) if self._examples else self._guesser.start_source()

        def extract(page: Page) -> list[Row]:
            return read_rows(first if page is first.page else opened.fetch_stylesheets(page))

        paged = read_paged_rows(first.page, extract, opened.fetch_page, self._max_pages)
        has_no_rows = isinstance(paged.error, NoRowsError) or self._is_stray(paged.rows, first.page)
        if document.source.is_listed and has_no_rows:  # a site has pages of other kinds too
            raise LeftOutError("no rows")
        if paged.error and not paged.rows:
            raise InputError(paged.failure)
        if self._max_pages > 1:
            counts = f"{format_count(len(paged.rows), 'row')} from {format_count(paged.page_count, 'page')}"
            opened.add_note(f"took {counts}{', and there are more' if paged.has_more else ''}")
        return SourceRows(paged.rows, paged.failure and f"{document.source.label}: {paged.failure}")

    def make_table(self, results: Sequence[Result[SourceRows]]) -> tuple[list[str], list[Row]]:
        """Return the names and the rows of all the results. If there are several, a column has their sources."""
        rows_by_source = [(result.source, result.value.rows) for result in results if result.value]
        if not self._examples and any(source.is_listed and _is_product(rows) for source, rows in rows_by_source):
            # A shop's lists only repeat its products.
            rows_by_source = [
                (source, rows) for source, rows in rows_by_source if _is_product(rows) or not source.is_listed
            ]
        all_rows = [row for _, rows in rows_by_source for row in rows]
        names = self._get_extractor().names if self._examples else names_in(all_rows)
        if len(results) == 1 and not results[0].source.is_listed:
            return names, all_rows
        return join_sources(names, [(source.label, rows) for source, rows in rows_by_source])

    def example_to_save(self) -> Selection | None:
        """Return what the selectors have marked, with all the rows of a list, or else what was guessed first."""
        if not self._selectors:
            return self._guesser.first_example
        example = self._examples[0]
        if not self._many:
            return example
        found = RowFinder([example]).find(example)
        return found.select(example) if found.rows else None

    def _is_stray(self, rows: list[Row], page: Page) -> bool:
        """Whether a page's one row is only what any page has, such as a headline where a product's name would be."""
        if len(rows) != 1 or not self._examples or 2 * sum(map(bool, rows[0].values())) > len(rows[0]):
            return False
        page_classes = _classes_in(page, 0)
        all_example_classes = (_classes_around_fields(example) for example in self._examples)
        return all(2 * len(classes & page_classes) < len(classes) for classes in all_example_classes)

    def _get_extractor(self) -> Extractor:
        thread = threading.get_ident()
        if thread not in self._extractors:
            self._extractors[thread] = Extractor(self._examples, many=self._many or None)
        return self._extractors[thread]

    def _mark_example(self, opened: OpenDocument, notes: list[str]) -> Selection:
        page = opened.page
        if wall := describe_wall(page):
            raise InputError(f"{wall}, which cannot be the example")
        blank = opened.read_blank()
        example = blank.with_fields(mark_fields(blank, self._selectors))
        is_one_row = not self._many and not self._examples
        if is_one_row and all(len(page.find(each)) >= MIN_MATCHES_OF_A_LIST for each in self._selectors.values()):
            notes.append(f"{opened.source.label}: took one of several matches; --many gives a row for each")
        return example


def _classes_around_fields(example: Selection) -> set[str]:
    nodes = example.fields.nodes if example.fields else {0}
    return _classes_in(example.page, example.page.tree.common_ancestor(min(nodes), max(nodes)))


def _classes_in(page: Page, node: int) -> set[str]:
    classes = page.tree.attribute("class")[node : page.tree.ends[node]]
    return {name for each in classes if each for name in each.split()}


def _is_product(rows: list[Row]) -> bool:
    return len(rows) == 1 and list(rows[0]) == PRODUCT_NAMES
