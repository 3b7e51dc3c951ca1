"""Crawling the pages below an address, breadth first."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from clipwell.dom.metadata import absolute, without_password
from clipwell.dom.page_keys import clean_url, page_key, page_path
from clipwell.dom.urls import host_of, split_url
from clipwell.errors import ClipwellError, RefusedError, UnreadableError
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.pipeline.discovery import traps
from clipwell.pipeline.discovery.places import place_of_url
from clipwell.pipeline.discovery.politeness import ForbiddenError, PoliteFetcher
from clipwell.pipeline.discovery.settings import DEFAULT_MAX_PAGES, DiscoveryLog, DiscoverySettings
from clipwell.pipeline.sources import Document, Failure, Source

LINKS = "a[href]:not([rel~=nofollow i], [download]), area[href], frame[src], iframe[src], link[rel=next i][href]"
NO_FOLLOW = "meta[name=robots i]:is([content*=nofollow i], [content=none i])"
# Such as ".js" and ".txt" are not among them, since a wiki has pages with those names.
FILE_SUFFIX = regex(
    r"(?i)\.(?:png|jpe?g|gif|svg|webp|avif|ico|xml|rss|atom|csv|ics|pdf|epub|docx?|xlsx?|pptx?|od[tsp]"
    r"|zip|t?gz|bz2|xz|7z|tar|iso|exe|msi|dmg|deb|rpm|apk|mp[34]|webm|mov|avi|ogg|wav|woff2?|ttf)$"
)
HAS_SUFFIX = regex(r"\.[a-zA-Z]\w{1,4}$")
# Far more addresses may wait than will be fetched, since many turn out to be no new page.
MAX_WAITING_SHARE = 10


class _NoNewPageError(RefusedError):
    """A redirect leads outside the crawl, or to a page that it has had."""


@dataclass(frozen=True)
class _Link:
    source: Source
    depth: int


class Crawl:
    """The pages below the address of a first one."""

    def __init__(
        self, fetcher: PoliteFetcher, settings: DiscoverySettings, log: DiscoveryLog, *, is_signed_in: bool
    ) -> None:
        self._fetcher = fetcher
        self._max_pages = settings.max_pages or DEFAULT_MAX_PAGES
        self._max_depth = settings.max_depth
        self._log = log
        self._is_signed_in = is_signed_in
        self._waiting: deque[_Link] = deque()
        self._known_keys: set[str] = set()
        self._fetched_keys: set[str] = set()
        self._first_by_content: dict[int, str] = {}
        self._patterns = traps.BarrenPatterns()
        self._host = self._folder = ""

    def read(self, first: Document) -> Iterator[Document | Failure]:
        self._set_scope(first.source.name, first.parse().url or first.source.name)
        self._known_keys.add(page_key(first.source.name))
        link = _Link(replace(first.source, rank=()), 0)
        count = 0
        result: Document | Failure | None = self._take(link, replace(first, source=link.source))
        while True:
            if result:
                count += 1
                yield result
            if not self._waiting:
                break
            if count >= self._max_pages:
                self._log.notes.append(f"the crawl stopped at its limit of {count:,} pages; --max-pages raises that")
                return
            result = self._fetch(self._waiting.popleft())
        if count == 1:
            self._log.notes.append(f"no other page was found below {self._host}{self._folder}; try a shorter address")

    def _set_scope(self, typed_url: str, url: str) -> None:
        """An address may redirect to a first page below it, as a wiki's does, or to where the site has moved."""
        self._host = host_of(url)
        self._folder = _folder_of(typed_url)
        if host_of(typed_url) != self._host or not self._is_below(url):
            self._folder = _folder_of(url)

    def _fetch(self, link: _Link) -> Document | Failure | None:
        url = link.source.name
        if page_key(url) in self._fetched_keys:
            return None
        if self._patterns.is_given_up(url):
            self._log.pass_over(f"at {traps.pattern_of(url)}, which seems to be a calendar or a filter")
            return None
        try:
            document = self._fetcher.fetch(
                link.source, obeys_robots=True, check_redirect=partial(self._check_redirect, url)
            )
            self._check_redirect(url, document.parse().url or url)  # the browser follows redirects unasked
        except _NoNewPageError:
            return None
        except ForbiddenError:
            self._log.pass_over("forbidden by robots.txt")
            return None
        except UnreadableError:
            self._log.pass_over("not HTML")
            return None
        except ClipwellError as error:
            return Failure(link.source, error)
        return self._take(link, document)

    def _check_redirect(self, url: str, target: str) -> None:
        if not self._is_below(target):
            self._log.pass_over("redirected to elsewhere")
            raise _NoNewPageError
        if page_key(target) in self._fetched_keys:
            self._log.add_alias(url, target)
            raise _NoNewPageError

    def _take(self, link: _Link, document: Document) -> Document | None:
        """Queue a page's links and return it, unless it is no new HTML page."""
        page = document.parse()
        url = page.url or link.source.name
        self._fetched_keys.add(page_key(url))
        self._known_keys.add(page_key(url))
        if page.converted_from:
            self._log.pass_over("not HTML")
            return None
        original_url = self._first_by_content.setdefault(_hash_content(page), url)
        if original_url == url:
            self._patterns.observe(link.source.name, page)
            self._queue_links(link, page)
            original_url = self._find_original(page, url)
            self._queue(link, original_url, link.depth, position=-1)
        if original_url != url:
            self._log.pass_over("the same as another page")
            self._log.add_alias(link.source.name, original_url)
            return None
        return replace(document, source=replace(document.source, place=place_of_url(url)))

    def _find_original(self, page: Page, url: str) -> str:
        """Return the canonical address of a page that is shown in several folders, as a product is in each of its lists.

        Many sites call their home page or a list's first page canonical, so the last part of the path must agree.
        """
        element = page.tree.document.select_one("link[rel=canonical i][href]")
        canonical = absolute(page.base, element.attr("href") or "") if element else url
        path, own_path = page_path(canonical), page_path(url)
        is_shorter_path = (
            path.count("/") < own_path.count("/") and path.rpartition("/")[2] == own_path.rpartition("/")[2]
        )
        return canonical if is_shorter_path and self._is_below(canonical) and not split_url(url).query else url

    def _queue_links(self, link: _Link, page: Page) -> None:
        if page.tree.document.select_one(NO_FOLLOW):
            return
        # A list's next page is no deeper than the list.
        next_key = page_key(page.next_url) if page.next_url and link.depth else None
        for position, href in enumerate(_hrefs_of(page)):
            url = absolute(page.base, href)
            self._queue(link, url, link.depth + (page_key(url) != next_key), position)

    def _queue(self, parent: _Link, linked_url: str, depth: int, position: int) -> None:
        url = without_password(clean_url(linked_url))
        key = page_key(url)
        is_full = len(self._waiting) > MAX_WAITING_SHARE * self._max_pages
        if key in self._known_keys or is_full or not self._is_below(url):
            return
        if depth > self._max_depth:
            self._log.note_once(f"links more than {self._max_depth} deep were left; --depth raises that")
            return
        self._known_keys.add(key)
        if FILE_SUFFIX.search(split_url(url).path):
            self._log.pass_over("not HTML")
        elif reason := traps.why_avoid(url, is_signed_in=self._is_signed_in):
            self._log.pass_over(reason)
        else:
            rank = (*(parent.source.rank or ()), position)
            self._waiting.append(
                _Link(Source(url, named_url=parent.source.named_url, place=place_of_url(url), rank=rank), depth)
            )

    def _is_below(self, url: str) -> bool:
        is_web = url.lower().startswith(("http://", "https://"))
        return is_web and host_of(url) == self._host and f"{page_path(url)}/".startswith(self._folder)


def _folder_of(url: str) -> str:
    """Return "/docs/" for "/docs", "/docs/" and "/docs/intro.html"."""
    path = split_url(url).path
    folder = path.rpartition("/")[0] if HAS_SUFFIX.search(path) else path
    return f"{page_path(folder)}/"


def _hrefs_of(page: Page) -> list[str]:
    return [(each.attr("href") or each.attr("src") or "").strip() for each in page.tree.document.select(LINKS)]


def _hash_content(page: Page) -> int:
    """Return what is equal for two pages with the same texts and pictures, in whatever order, and links to the same paths."""
    pictures = (each.attr("src") or "" for each in page.tree.document.select("img[src]"))
    paths = {page_path(clean_url(absolute(page.base, href))) for href in _hrefs_of(page) if href[:1] not in "#?"}
    return hash((page.title, *sorted(page.outline.runs), *sorted(pictures), *sorted(paths)))
