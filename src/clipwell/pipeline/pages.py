"""The pages of any sources, for the library's users."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing
from os import PathLike, fspath
from typing import NamedTuple

from clipwell.errors import ClipwellError
from clipwell.page import Page
from clipwell.pipeline.discovery.settings import DiscoverySettings
from clipwell.pipeline.discovery.stream import DocumentStream
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import Failure

logger = logging.getLogger("clipwell")


class SourcePage(NamedTuple):
    source: str
    """Its URL, or the path of its file."""
    page: Page


def _log_failure(source: str, error: Exception) -> None:
    logger.warning("%s: %s", source, error)


def read_pages(
    *sources: str | PathLike[str],
    crawl: bool = False,
    max_pages: int | None = None,
    depth: int = DiscoverySettings.max_depth,
    delay: float = DiscoverySettings.delay,
    render: bool | None = None,
    on_error: Callable[[str, Exception], None] = _log_failure,
) -> Iterator[SourcePage]:
    """Yield the pages of URLs, files, folders, WARC files, sitemaps, feeds and files of addresses, one at a time.

    With `crawl`, a URL stands for all the pages below it. A page that cannot be read is handed to `on_error`, which
    by default logs a warning, and the rest go on.
    """
    settings = DiscoverySettings(crawl, max_pages, depth, delay, reads_feeds=True)
    with closing(SourceReader(render=render)) as reader:
        stream = DocumentStream(reader, settings, Journal())
        for item in stream.read([fspath(each) for each in sources]):
            if isinstance(item, Failure):
                on_error(item.source.label, item.error)
                continue
            try:
                page = item.parse()
            except ClipwellError as error:
                on_error(item.source.label, error)
            else:
                yield SourcePage(item.source.label, page)
    for note in stream.log.notes:
        logger.warning("%s", note)
