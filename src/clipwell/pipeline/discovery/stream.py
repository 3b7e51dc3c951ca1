"""The documents of a run's sources, in order. They are read as they are needed, so memory does not grow with their number."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent import futures  # which imports each kind of pool only when it is used
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import quote

from clipwell.convert.compression import WARC_HEAD_BYTES, is_warc
from clipwell.dom import MAX_BYTES
from clipwell.dom.page_keys import page_key
from clipwell.errors import ClipwellError, InputError
from clipwell.pipeline.discovery.folders import is_page_or_archive, walk_folder
from clipwell.pipeline.discovery.listings import Listing, read_listing
from clipwell.pipeline.discovery.places import place_of_file, place_of_url
from clipwell.pipeline.discovery.settings import DiscoveryLog, DiscoverySettings
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import Document, Failure, Source, UnparsedPage, is_url, read_bytes

if TYPE_CHECKING:
    from clipwell.pipeline.discovery.politeness import PoliteFetcher

# Importing `fetch` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415

Item = Document | Failure
Read = TypeVar("Read", Document, Document | None)

# As many as a browser opens to one host.
DOWNLOAD_THREADS = 6
READ_AHEAD = 12
# The standard allows an index only of sitemaps, but some sites nest them.
MAX_INDEX_DEPTH = 4
ARCHIVE_SUFFIXES = (".warc", ".warc.gz")


class DocumentStream:
    def __init__(self, reader: SourceReader, settings: DiscoverySettings, journal: Journal) -> None:
        self._reader = reader
        self._settings = settings
        self._journal = journal
        self._listed_urls: set[str] = set()
        self._page_hashes: set[int] = set()
        self.log = DiscoveryLog()
        self.has_collections = False
        """Whether any source so far has stood for several pages."""

    def read(self, names: Sequence[str]) -> Generator[Item, None, None]:
        """Yield the documents of what the user has named, and a failure for each that cannot be read."""
        sources = list(map(self._reader.name_source, names))
        has_threads = len(sources) > 1 and (bool(self._reader.render) or any(each.is_fetched for each in sources))
        for source, item in self._read_ahead(sources, self._read_named, has_threads=has_threads):
            try:
                yield from self._expand(source, item, is_alone=len(sources) == 1)
            except (ClipwellError, OSError) as error:
                yield Failure(source, error)

    @cached_property
    def _fetcher(self) -> "PoliteFetcher":
        from clipwell.pipeline.discovery.politeness import PoliteFetcher

        return PoliteFetcher(self._reader, self._journal, self.log, self._settings.delay)

    def _read_ahead(
        self, sources: Iterable[Source], read: Callable[[Source], Document | None], *, has_threads: bool
    ) -> Iterator[tuple[Source, Item | None]]:
        """Yield each source with what reading it gave, while threads read the next few."""
        if not has_threads:
            yield from ((source, _attempt(read, source)) for source in sources)
            return
        pending: deque[tuple[Source, futures.Future[Item | None]]] = deque()
        with futures.ThreadPoolExecutor(DOWNLOAD_THREADS) as pool:
            try:
                for source in sources:
                    pending.append((source, pool.submit(_attempt, read, source)))
                    while pending and (len(pending) > READ_AHEAD or pending[0][1].done()):
                        yield pending[0][0], pending.popleft()[1].result()
                while pending:
                    yield pending[0][0], pending.popleft()[1].result()
            except BaseException:
                pool.shutdown(wait=False, cancel_futures=True)
                if "_fetcher" in vars(self):
                    self._fetcher.stop()
                raise

    def _read_named(self, source: Source) -> Document | None:
        """Return None for what is not read in one piece: a folder, an archive, or the start of a crawl."""
        if source.is_fetched and self._settings.crawl:
            return None
        if source.is_file and (os.path.isdir(source.name) or _is_archive(source.name)):
            return None
        return self._reader.read(source)

    def _expand(self, source: Source, item: Item | None, *, is_alone: bool) -> Iterator[Item]:
        if isinstance(item, Failure):
            yield item
            return
        if item is None and source.is_file:
            self.has_collections = True
            is_folder = os.path.isdir(source.name)
            yield from self._limit(
                self._read_folder(source, is_alone=is_alone) if is_folder else self._read_archive(source)
            )
            return
        document = item or self._fetcher.fetch(source, obeys_robots=True)
        listing = read_listing(document, of_feeds=self._settings.reads_feeds) if self._settings.reads_listings else None
        self.has_collections |= listing is not None or item is None
        if listing:
            yield from self._limit(self._read_listed(source, listing))
        elif item is None:
            from clipwell.pipeline.discovery.crawl import Crawl

            yield from Crawl(
                self._fetcher, self._settings, self.log, is_signed_in=self._reader.credentials.are_private
            ).read(document)
        else:
            yield document

    def _limit(self, items: Iterator[Item]) -> Iterator[Item]:
        yield from islice(items, self._settings.max_pages)
        if self._settings.max_pages and next(items, None):
            self.log.note_once(f"stopped at the limit of {format_count(self._settings.max_pages, 'page')}")

    def _is_repeated(self, *identity: object) -> bool:
        """Whether a page has come before, by another address or in another record."""
        is_repeated = hash(identity) in self._page_hashes
        self._page_hashes.add(hash(identity))
        if is_repeated:
            self.log.pass_over("the same as another page")
        return is_repeated

    def _read_folder(self, named: Source, *, is_alone: bool) -> Iterator[Item]:
        folder = Path(named.name)
        errors: list[OSError] = []
        page_count = 0
        for path in walk_folder(folder, self._settings.output_folder, errors.append):
            relative_path = path.relative_to(folder)
            own_path = relative_path if is_alone else folder.resolve().name / relative_path
            # A mirror of several sites has a folder for each host.
            top_folder = relative_path.parts[0] if len(relative_path.parts) > 1 else ""
            group = str(folder / top_folder if "." in top_folder else folder)
            source = replace(
                named,
                name=str(path),
                place=place_of_file(own_path),
                path_in_folder=own_path.as_posix(),
                group=group,
                rank=(),
            )
            try:
                if not is_page_or_archive(path):
                    self.log.pass_over("not HTML")
                    continue
                page_count += 1
                is_archive = path.name.lower().endswith(ARCHIVE_SUFFIXES)
                yield from self._read_archive(source) if is_archive else [self._read_file(source, relative_path)]
            except (ClipwellError, OSError) as error:
                yield Failure(source, error)
        yield from (Failure(replace(named, name=str(error.filename), place=""), error) for error in errors)
        if not page_count and not errors:
            raise InputError("there are no HTML pages in the folder")

    def _read_file(self, source: Source, relative_path: Path) -> Document:
        """`--url` says where a folder came from. Its pages are as old as their files, so that each run gives the same."""
        url = (
            self._reader.url and f"{self._reader.url.rstrip('/')}/{quote(relative_path.as_posix().removesuffix('.gz'))}"
        )
        time = datetime.fromtimestamp(os.stat(source.name).st_mtime, UTC)
        content = UnparsedPage(read_bytes(source.name, MAX_BYTES + 1), url, media_type="text/html", time=time)
        return self._reader.read_saved(source, content)

    def _read_archive(self, named: Source) -> Iterator[Item]:
        from clipwell.pipeline.discovery import warc

        item_count = 0
        with open(named.name, "rb") as file:
            for content in warc.read_warc(file):
                item_count += isinstance(content, UnparsedPage | Exception)
                if content is None:
                    self.log.pass_over("not HTML, or no success")
                elif isinstance(content, Exception):
                    yield Failure(replace(named, place=""), content)
                elif isinstance(content, warc.Redirect):
                    self.log.add_alias(*content)
                elif not self._is_repeated(page_key(url := content.url or ""), content.data):
                    source = Source(url, place=place_of_url(url), rank=(), is_archived=True)
                    yield _attempt(partial(self._reader.read_saved, content=content), source)
        if not item_count:
            raise InputError("there are no HTML pages in the archive")

    def _read_listed(self, named: Source, listing: Listing, depth: int = 0) -> Iterator[Item]:
        """Fetch a listing's pages. The addresses in a file of the user's own are the user's, and no robot's."""
        from clipwell.pipeline.discovery.politeness import ForbiddenError

        yield from (Failure(replace(named, place=""), InputError(problem)) for problem in listing.problems)
        if not listing.urls and not depth:
            raise InputError(f"the {listing.kind} has no addresses")
        if not named.named_url or listing.kind == "list":
            self._reader.credentials.check_one_site(listing.urls)
        sources = (self._make_listed_source(named, listing, url) for url in listing.urls if self._is_new(url))
        fetch = partial(self._fetcher.fetch, obeys_robots=listing.kind.startswith("sitemap"))
        is_index = listing.kind == "sitemap index"
        for source, item in self._read_ahead(sources, fetch, has_threads=not is_index):
            if isinstance(item, Failure) and isinstance(item.error, ForbiddenError):
                self.log.pass_over("forbidden by robots.txt")
            elif is_index and isinstance(item, Document):
                yield from self._read_indexed(source, item, depth + 1)
            elif isinstance(item, Failure):
                yield item
            elif item and self._is_repeated(page_key(url := item.parse().url or source.name)):
                self.log.add_alias(source.name, url)
            elif item:
                yield replace(item, source=replace(source, place=place_of_url(url)))

    def _read_indexed(self, source: Source, document: Document, depth: int) -> Iterator[Item]:
        listing = read_listing(document, of_feeds=True)
        if listing is None or depth > MAX_INDEX_DEPTH:
            yield Failure(source, InputError("indexes are nested too deeply" if listing else "this is no sitemap"))
        else:
            yield from self._read_listed(source, listing, depth)

    def _is_new(self, url: str) -> bool:
        without_anchor = url if "#/" in url or "#!" in url else url.partition("#")[0]
        is_new = without_anchor not in self._listed_urls
        self._listed_urls.add(without_anchor)
        return is_new

    def _make_listed_source(self, named: Source, listing: Listing, url: str) -> Source:
        # A listing is foreign, and must not name a file on this machine.
        name = url if is_url(url) else f"invalid://{url}"
        named_url = name if listing.kind == "list" else named.named_url
        return Source(
            name, named_url=named_url, place=place_of_url(url), rank=() if listing.kind == "sitemap" else None
        )


def _attempt(read: Callable[[Source], Read], source: Source) -> Read | Failure:
    try:
        return read(source)
    except (ClipwellError, OSError) as error:
        return Failure(source, error)


def _is_archive(path: str) -> bool:
    """A pipe is none, since it can be read only once."""
    is_named_so = path.lower().endswith(ARCHIVE_SUFFIXES)
    return os.path.isfile(path) and (is_named_so or is_warc(read_bytes(path, WARC_HEAD_BYTES)))
