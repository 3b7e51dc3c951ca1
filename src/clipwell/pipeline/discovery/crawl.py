"""Crawling the pages below an address, breadth first."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from clipwell.dom.metadata import absolute, without_password
from clipwell.dom.urls import host_of, path_of, split_url, url_key
from clipwell.errors import ClipwellError, RefusedError, UnreadableError
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.pipeline.discovery import traps
from clipwell.pipeline.discovery.places import place_of_url
from clipwell.pipeline.discovery.politeness import ForbiddenError, PoliteFetcher
from clipwell.pipeline.discovery.settings import DiscoveryLog, DiscoverySettings
from clipwell.pipeline.sources import Document, Failure, Source

LINKS = "a[href]:not([rel~=nofollow i], [download]), area[href], frame[src], iframe[src], link[rel=next i][href]"
NO_FOLLOW = "meta[name=robots i]:is([content*=nofollow i], [content=none i])"
FILE_SUFFIX = regex(
    r"(?i)\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|m?js|json|xml|rss|atom|txt|csv|ics|pdf|epub|docx?|xlsx?|pptx?|od[tsp]"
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

    def __init__(self, fetcher: PoliteFetcher, settings: DiscoverySettings, log: DiscoveryLog) -> None:
        self._fetcher = fetcher
        self._settings = settings
        self._log = log
        self._waiting: deque[_Link] = deque()
        self._known_keys: set[str] = set()
        self._fetched_keys: set[str] = set()
        self._first_by_content: dict[int, str] = {}
        self._patterns = traps.BarrenPatterns()
        self._host = self._folder = ""

    def read(self, first: Document) -> Iterator[Document | Failure]:
        page = first.parse()
        url = page.url or first.source.name
        self._host = host_of(url)
        self._folder = _folder_of(url)
        self._known_keys.add(url_key(first.source.name))
        link = _Link(replace(first.source, rank=()), 0)
        count = 0
        result: Document | Failure | None = self._take(link, replace(first, source=link.source))
        while True:
            if result:
                count += 1
                yield result
            if not self._waiting:
                break
            if count >= self._settings.max_pages:
                self._log.notes.append(f"the crawl stopped at its limit of {count:,} pages; --max-pages raises that")
                return
            result = self._fetch(self._waiting.popleft())
        if count == 1:
            self._log.notes.append(f"no other page was found below {self._host}{self._folder}")

    def _fetch(self, link: _Link) -> Document | Failure | None:
        url = link.source.name
        if url_key(url) in self._fetched_keys:
            return None
        if self._patterns.is_given_up(url):
            self._log.pass_over(f"at {traps.pattern_of(url)}, which seems to be a calendar or a filter")
            return None
        try:
            document = self._fetcher.fetch(
                link.source, obeys_robots=True, check_redirect=lambda target: self._check_redirect(url, target)
            )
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
        if url_key(target) in self._fetched_keys:
            self._log.add_alias(url, target)
            raise _NoNewPageError

    def _take(self, link: _Link, document: Document) -> Document | None:
        """Queue a page's links and return it, unless it is no new HTML page."""
        page = document.parse()
        asked = link.source.name
        url = page.url or asked
        with suppress(_NoNewPageError):  # the browser follows redirects unasked
            if link.depth:
                self._check_redirect(asked, url)
            self._fetched_keys.add(url_key(url))
            self._known_keys.add(url_key(url))
            if page.converted_from:
                self._log.pass_over("not HTML")
                return None
            first_url = self._first_by_content.setdefault(_hash_content(page), url)
            if first_url != url:
                self._log.pass_over("the same as another page")
                self._log.add_alias(asked, first_url)
                return None
            self._patterns.observe(asked, page)
            self._queue_links(link, page)
            return replace(document, source=replace(document.source, place=place_of_url(url)))
        return None

    def _queue_links(self, link: _Link, page: Page) -> None:
        if page.tree.document.select_one(NO_FOLLOW):
            return
        # A list's next page is no deeper than the list.
        next_key = page.next_url and url_key(traps.without_presentation(page.next_url))
        for position, element in enumerate(page.tree.document.select(LINKS)):
            linked_url = absolute(page.base, element.attr("href") or element.attr("src") or "")
            url = traps.without_presentation(linked_url)
            key = url_key(url)
            if not self._is_below(url) or FILE_SUFFIX.search(split_url(url).path) or traps.is_never_a_page(url):
                continue
            self._log.add_alias(linked_url, url)
            if key in self._known_keys or len(self._waiting) > MAX_WAITING_SHARE * self._settings.max_pages:
                continue
            depth = link.depth + (key != next_key or not link.depth)
            if depth > self._settings.max_depth:
                self._log.note_once(f"links more than {self._settings.max_depth} deep were left; --depth raises that")
                continue
            self._known_keys.add(key)
            rank = (*(link.source.rank or ()), position)
            source = Source(without_password(url), named_url=link.source.named_url, place=place_of_url(url), rank=rank)
            self._waiting.append(_Link(source, depth))

    def _is_below(self, url: str) -> bool:
        is_web = url.lower().startswith(("http://", "https://"))
        return is_web and host_of(url) == self._host and f"{path_of(url)}/".startswith(self._folder)


def _folder_of(url: str) -> str:
    """Return "/docs/" for "/docs", "/docs/" and "/docs/intro.html"."""
    path = split_url(url).path
    folder = path.rpartition("/")[0] if HAS_SUFFIX.search(path) else path
    return f"{path_of(folder)}/"


def _hash_content(page: Page) -> int:
    """Return what is equal for two pages with the same texts and pictures, in whatever order."""
    pictures = (each.attr("src") or "" for each in page.tree.document.select("img[src], frame[src]"))
    return hash((page.title, *sorted(page.outline.runs), *sorted(pictures)))
