"""What a batch works on. A *source* says where a page is, and a *document* is a source that has been read."""

import re
import sys
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from clipwell.convert import to_markup
from clipwell.dom.metadata import without_password
from clipwell.lazy import regex
from clipwell.page import Page

if TYPE_CHECKING:
    from clipwell.fetch import Request
    from clipwell.recommend.template import SiteTemplate

STANDARD_INPUT = "-"
URL_SCHEME = regex(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
# The start of "www.example.com" or "example.com/soup".
URL_WITHOUT_SCHEME = regex(r"www\.|([\w-]+\.)+[a-z]{2,}/", re.IGNORECASE)


def is_url(name: str) -> bool:
    return URL_SCHEME.match(name) is not None


def read_bytes(name: str, limit: int) -> bytes:
    """Read up to `limit` bytes of a file or of standard input."""
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(limit)
    with open(name, "rb") as file:
        return file.read(limit)


@dataclass(frozen=True)
class Source:
    name: str
    """A URL, the path of a file, or - for standard input."""
    _: KW_ONLY
    named_url: str | None = None
    """The address that the user has named for it. Only that host may be a private one."""
    place: str | None = None
    """Its path in a folder that mirrors the addresses, without a suffix. None for one that the user has named itself."""
    path_in_folder: str | None = None
    """Where it is in the folder that it was found in, which its links to "/" are relative to."""
    group: str | None = None
    """What the sources that may share a template have in common, if that is not their site or their folder."""
    rank: tuple[int, ...] | None = None
    """Its place in reading order, as far as it is known by how it was found. None if the user has given the order."""
    is_archived: bool = False
    """Whether it comes from a WARC file, so that reading it contacts no site."""

    @property
    def label(self) -> str:
        """What messages call it."""
        return "standard input" if self.name == STANDARD_INPUT else without_password(self.name)

    @property
    def is_listed(self) -> bool:
        """Whether it was found in a folder, an archive, a list or a crawl."""
        return self.place is not None

    @property
    def is_fetched(self) -> bool:
        return is_url(self.name) and not self.is_archived

    @property
    def is_file(self) -> bool:
        return not is_url(self.name) and self.name != STANDARD_INPUT


@dataclass(frozen=True)
class UnparsedPage:
    """The bytes of a saved page. Parsing is left to the process that works on it."""

    data: bytes = field(repr=False)
    url: str | None
    _: KW_ONLY
    file_name: str = ""
    media_type: str = ""
    encoding: str | None = None
    time: datetime | None = None

    def parse(self) -> Page:
        markup = to_markup(self.data, self.url, name=self.file_name, media_type=self.media_type, encoding=self.encoding)
        if self.time is None:
            return Page(markup, self.url, encoding=self.encoding)
        return Page(markup, self.url, encoding=self.encoding, time=self.time)


@dataclass(frozen=True)
class Document:
    source: Source
    content: Page | UnparsedPage
    _: KW_ONLY
    session: "Request | None" = None
    """What its site has left, if it was fetched."""
    notes: tuple[str, ...] = ()
    template: "SiteTemplate | None" = None
    index: int = 0
    """How many come before it in its batch."""

    def parse(self) -> Page:
        return self.content if isinstance(self.content, Page) else self.content.parse()

    def parsed(self) -> "Document":
        return replace(self, content=self.parse())


class Failure(NamedTuple):
    """A source that could not be read."""

    source: Source
    error: Exception
