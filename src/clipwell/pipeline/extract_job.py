"""Extracting rows from sources: take the example, read each source with its next pages, and make one table."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from clipwell.errors import ClipwellError, InputError
from clipwell.export.tables import join_sources, names_in
from clipwell.extract import Extractor
from clipwell.page import Page, Row, Selection
from clipwell.page.examples import mark_fields
from clipwell.page.walls import describe_wall
from clipwell.pipeline.batch import DOWNLOAD_THREADS
from clipwell.pipeline.column_guesser import ColumnGuesser, extract_rows
from clipwell.pipeline.messages import describe_error, format_count
from clipwell.pipeline.paged_rows import read_paged_rows
from clipwell.pipeline.sources import SourceReader, display_name
from clipwell.track.rows import RowFinder

# If each selector matches this many elements, the user probably wanted a list.
MIN_MATCHES_OF_A_LIST = 3


@dataclass(frozen=True)
class SourceRows:
    """What one source gave."""

    source: str
    rows: list[Row]
    notes: list[str]
    has_failed: bool
    """Whether all or some of it is missing. The last note then says why."""


@dataclass(frozen=True)
class _PendingSource:
    source: str
    blank: Future[Selection]
    """An empty selection of its page, with the stylesheets."""
    notes: list[str]


def load_example(path: Path) -> Selection:
    """Read a `.clip` file that has fields."""
    selection = Selection.load(path)
    if selection.fields is None:
        raise InputError(f"{path}: the clip has no fields; save one with 'clipwell extract --field NAME=SEL --save'")
    return selection


class ExtractJob:
    """Extracts by `selectors`, which are applied to the first source, and by `examples`. With neither, it guesses."""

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
        self._extractor: Extractor | None = None
        self._guesser = ColumnGuesser(lists_only=many)

    def run_all(self, sources: Sequence[str]) -> Iterator[SourceRows]:
        """Yield the rows of each source in turn. One that fails stops no other, unless it was to be the example."""
        for index, pending in enumerate(self._read_ahead(sources)):
            if index == 0:
                self._prepare_extractor(pending)
            yield self._extract(pending)

    def make_table(self, results: Sequence[SourceRows]) -> tuple[list[str], list[Row]]:
        """Return the names and the rows of all the results. If there are several, a column has their sources."""
        rows = [row for result in results for row in result.rows]
        names = self._extractor.names if self._extractor else names_in(rows)
        if len(results) == 1:
            return names, rows
        return join_sources(names, [(display_name(result.source), result.rows) for result in results])

    def example_to_save(self) -> Selection | None:
        """Return what the selectors have marked, with all the rows of a list, or else what was guessed first."""
        if not self._selectors:
            return self._guesser.first_example
        example = self._examples[0]
        if not self._many:
            return example
        found = RowFinder([example]).find(example)
        return found.select(example) if found.rows else None

    def _read_ahead(self, sources: Sequence[str]) -> Iterator[_PendingSource]:
        """Yield each source, while threads read the pages of the next few."""
        queue: deque[_PendingSource] = deque()
        with ThreadPoolExecutor(DOWNLOAD_THREADS) as pool:
            for source in sources:
                notes: list[str] = []
                queue.append(_PendingSource(source, pool.submit(self._reader.read_blank, source, notes), notes))
                if len(queue) == DOWNLOAD_THREADS:
                    yield queue.popleft()
            while queue:
                yield queue.popleft()

    def _prepare_extractor(self, first: _PendingSource) -> None:
        if self._selectors:
            self._examples.insert(0, self._mark_example(first))
        if self._examples:
            self._extractor = Extractor(self._examples, many=self._many or None)

    def _mark_example(self, first: _PendingSource) -> Selection:
        blank = first.blank.result()
        page = blank.page
        name = display_name(first.source)
        if wall := describe_wall(page):
            raise InputError(f"{name}: {wall}, which cannot be the example")
        try:
            example = blank.with_fields(mark_fields(blank, self._selectors))
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        is_one_row = not self._many and not self._examples
        if is_one_row and all(len(page.find(each)) >= MIN_MATCHES_OF_A_LIST for each in self._selectors.values()):
            first.notes.append(f"{name}: took one of several matches; --many gives a row for each")
        return example

    def _extract(self, pending: _PendingSource) -> SourceRows:
        source = pending.source
        notes = pending.notes
        try:
            first = pending.blank.result()
        except (ClipwellError, OSError) as error:
            return SourceRows(source, [], [*notes, f"Error: {describe_error(error)}"], has_failed=True)

        read_rows = partial(extract_rows, self._extractor) if self._extractor else self._guesser.start_source()

        def extract(page: Page) -> list[Row]:
            return read_rows(first if page is first.page else self._reader.fetch_stylesheets(page, source, notes))

        load = partial(self._reader.fetch_page, source=source, notes=notes)
        paged = read_paged_rows(first.page, extract, load, self._max_pages)

        name = display_name(source)
        if paged.rows and self._max_pages > 1:
            counts = f"{format_count(len(paged.rows), 'row')} from {format_count(paged.page_count, 'page')}"
            notes.append(f"{name}: took {counts}{', and there are more' if paged.has_more else ''}")
        if paged.error:
            notes.append(f"Error: {name}: {paged.failure}")
        return SourceRows(source, paged.rows, notes, has_failed=paged.error is not None)
