"""Reading the rows of a page and of its next pages. `clipwell extract` and the server's jobs both do it here."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from clipwell.dom.urls import link_key
from clipwell.errors import ClipwellError, InputError
from clipwell.page import Page, Row
from clipwell.page.walls import describe_wall

Extract = Callable[[Page], list[Row]]


class NoRowsError(InputError):
    pass


@dataclass
class PagedRows:
    """What one source gave."""

    rows: list[Row] = field(default_factory=list)
    page_count: int = 0
    """How many pages gave rows."""
    has_more: bool = False
    """Whether the limit of pages was reached before the last page."""
    error: ClipwellError | None = None
    """Why a page could not be read. The rows of the pages before it are there."""
    failed_url: str | None = None
    """The address of that page, if it is not the first."""

    @property
    def failure(self) -> str:
        """What went wrong, as one line, or "" if nothing did."""
        if self.failed_url:
            return f"stopped at page {self.page_count + 1} ({self.failed_url}): {self.error}"
        return str(self.error or "")


def read_paged_rows(first: Page, extract: Extract, load: Callable[[str], Page], max_pages: int) -> PagedRows:
    """Return the rows of up to `max_pages` pages, following each page's link to the next. `load` fetches a page.

    The list ends at a loop, and at a page that has no rows or only repeats earlier ones. A wall is a failure, and so
    is a first page without rows.
    """
    result = PagedRows()
    history = _History()
    page = first
    next_url = None
    try:
        while history.add(page, rows := _read_rows(page, extract)):
            result.rows += rows
            result.page_count += 1
            next_url = page.next_url if max_pages > 1 else None
            if next_url is None or history.has_url(next_url):
                break
            if result.page_count >= max_pages:
                result.has_more = True
                break
            page = load(next_url)
    except ClipwellError as error:
        result.error = error
        result.failed_url = next_url
    if not result.rows and not result.error:
        result.error = NoRowsError("no rows were found on the page")
    return result


def _read_rows(page: Page, extract: Extract) -> list[Row]:
    """Return those of a page's rows that have a value. A wall raises an InputError."""
    if wall := describe_wall(page):
        raise InputError(wall)
    return [row for row in extract(page) if any(row.values())]


class _History:
    """The pages of a list that have been read. Past its end, a site often gives its first or its last page again."""

    def __init__(self) -> None:
        self._urls: set[str] = set()
        self._pages: set[tuple[Hashable, ...]] = set()
        self._rows: set[Hashable] = set()
        self._are_rows_unique = True

    def has_url(self, url: str) -> bool:
        return _without_fragment(url) in self._urls

    def add(self, page: Page, rows: list[Row]) -> bool:
        """Remember a page, and return whether it continues the list."""
        if not rows or (page.address and self.has_url(page.address)):
            return False
        keys = tuple(_row_key(row, page) for row in rows)
        self._are_rows_unique &= len(set(keys)) == len(keys)
        # Where rows may be equal, as in a column of prices alone, only a whole page can be known again.
        if keys in self._pages or (self._are_rows_unique and self._rows.issuperset(keys)):
            return False
        self._urls.update(_without_fragment(url) for url in (page.address, page.requested_url) if url)
        self._pages.add(keys)
        self._rows.update(keys)
        return True


def _row_key(row: Row, page: Page) -> Hashable:
    """Return what is equal for one row on two pages, whatever a link says about the visit."""
    return tuple(value and (value.text, value.url and link_key(value.url, page.address)) for value in row.values())


def _without_fragment(url: str) -> str:
    return url.partition("#")[0]
