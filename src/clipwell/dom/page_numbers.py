"""What two URLs say about their places in one series of pages."""

import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import parse_qsl

from clipwell.dom import urls
from clipwell.lazy import regex

PAGE_WORD = r"page|pagina|pag|pg|seite|strona|strana|stranica|sayfa|sida|side|sivu|oldal|halaman|trang"
# As in "page", "pageNumber", "tx_news[currentPage]" or "PAGEN_1".
PAGE_PARAMETER = regex(
    rf"(?i)(?!.*(?:per|size|limit|max|total|_id))(?:.*(?:{PAGE_WORD})[-_]?(?:d|n|no|nr|num|number|index|n_\d+)?\]?|pn|pno|_?pgn)"
)
OFFSET_PARAMETER = regex(r"(?i).*(?:offset|start|skip|start[-_]?(?:index|row|at))\]?|from|first|st|begin")
# It numbers pages on some sites, and posts or products on others.
VAGUE_PARAMETER = "p"
CURSOR_PARAMETER = regex(
    r"(?i).*(?:cursor|after|before|continu\w*|page[-_]?(?:token|info))\]?|next.*|marker|until|(?:max|last|from)[-_]?id|updated-max"
)
# As in "/page/2", "-page-2" or "/seite2/all".
NAMED_NUMBER_IN_PATH = regex(rf"(?i)(?<![a-z])(?:(?:{PAGE_WORD})|(start|offset))[/=:_-]?(\d{{1,7}})(?![^/,_.-])")
# As in "/story/2", "/story-2", "/story/p2" or "/index2".
NUMBER_AT_END = regex(r"(?i)(?:[/_,-]p?|/index[_-]?)(\d{1,4})$")
EXTENSION = regex(r"\.[a-z]{2,5}$")


@dataclass(frozen=True)
class Place:
    """Where a URL stands in its series."""

    path: str
    """Without the number."""
    parameters: dict[str, str]
    """Those that choose the series, such as a search's words."""
    number: int | None = None
    is_named: bool = False
    """Whether the URL says that its number is a page or an offset. Otherwise that may be the id of an article."""
    is_offset: bool = False
    cursor: str = ""


@dataclass(frozen=True)
class Step:
    """How a link moves within the series of its page."""

    distance: int
    """In pages, or in records for an offset. It is negative for a step back."""
    is_named: bool
    is_offset: bool = False

    @property
    def is_to_next(self) -> bool:
        """Whether it may lead to the very next page."""
        return self.distance == 1 or (self.is_offset and self.distance > 0)


def find_step(page_url: str, link_url: str) -> Step | None:
    """Return how far a link leads from its page, or None if their URLs do not show them to be of one series."""
    page = read_place(page_url)
    link = read_place(link_url)
    if link.path == _plain_path(page_url) != page.path and not page.is_named:  # the number in the page's path is its id
        page = Place(link.path, page.parameters, cursor=page.cursor)
    shared_names = page.parameters.keys() & link.parameters.keys()
    if page.path != link.path or any(page.parameters[name] != link.parameters[name] for name in shared_names):
        return None
    if link.cursor and link.cursor != page.cursor:
        return Step(1, is_named=True)
    if link.number is None and page.number is None:
        return Step(0, is_named=False) if (page.parameters, page.cursor) == (link.parameters, link.cursor) else None
    is_offset = link.is_offset or (link.number is None and page.is_offset)
    if page.number is None and link.number == 1 and not is_offset:  # the second page, if they count from 0
        return None
    first_number = 0 if is_offset or 0 in (page.number, link.number) else 1
    start = first_number if page.number is None else page.number
    end = first_number if link.number is None else link.number
    return Step(end - start, link.is_named or page.is_named, is_offset)


@lru_cache(maxsize=64)  # a page's own URL is asked for with each of its links
def read_place(url: str) -> Place:
    path = _plain_path(url)
    pairs = parse_qsl(urls.split_url(url).query)
    cursor = "&".join(value for name, value in pairs if CURSOR_PARAMETER.fullmatch(name))
    numbers = {name: int(value) for name, value in pairs if value.isdecimal() and len(value) < 8}
    pages = [name for name in numbers if PAGE_PARAMETER.fullmatch(name)]
    offsets = [name for name in numbers if OFFSET_PARAMETER.fullmatch(name)]
    counters = pages + offsets or [name for name in numbers if name == VAGUE_PARAMETER]
    parameters = {
        name: value
        for name, value in urls.stable_parameters(urls.split_url(url))
        if name not in counters and not CURSOR_PARAMETER.fullmatch(name)
    }
    if counters:
        is_offset = bool(offsets) and not pages
        return Place(path, parameters, numbers[counters[0]], bool(pages or offsets), is_offset, cursor)
    if match := NAMED_NUMBER_IN_PATH.search(path):
        return Place(_without(path, match), parameters, int(match[2]), True, bool(match[1]), cursor)
    if match := NUMBER_AT_END.search(path):
        return Place(_without(path, match), parameters, int(match[1]), cursor=cursor)
    return Place(path, parameters, cursor=cursor)


def _plain_path(url: str) -> str:
    return EXTENSION.sub("", urls.path_of(url))


def _without(path: str, match: re.Match[str]) -> str:
    return path[: match.start()].rstrip("/_,.-") + path[match.end() :]
