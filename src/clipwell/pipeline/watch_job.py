"""Checking several watched `.clip` files side by side."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from clipwell.changes.item_rules import ItemRules
from clipwell.changes.rules import AlertRules
from clipwell.dom.numbers import parse_number
from clipwell.errors import ClipwellError, InputError
from clipwell.page import Asset, Page, Selection
from clipwell.pipeline.discovery.stream import DOWNLOAD_THREADS
from clipwell.pipeline.reader import OpenDocument, SourceReader
from clipwell.pipeline.sources import Document
from clipwell.pipeline.watch_file import WatchedFile, WatchReport
from clipwell.track.intent import Follow


@dataclass(frozen=True)
class WatchJob:
    """What is done with each clip file."""

    reader: SourceReader
    state_folder: Path
    follow: Follow
    phrase: str
    below: str | None
    """Like `above`, a number as the user typed it. It is read in the language of each clip."""
    above: str | None
    drop_percent: float | None
    on_stock: bool
    items: ItemRules
    ignore: tuple[str, ...]

    @contextmanager
    def run_all(self, paths: Sequence[Path]) -> Iterator[dict[Path, Future[tuple[WatchedFile, WatchReport]]]]:
        """Start to check the files in threads, and give the future result of each."""
        self.reader.credentials.check_one_site(_read_urls(paths))
        with ThreadPoolExecutor(DOWNLOAD_THREADS) as pool:
            yield {path: pool.submit(self.run, path) for path in paths}

    def run(self, path: Path) -> tuple[WatchedFile, WatchReport]:
        """Check one file. The caller saves the report's state, once it has told the user."""
        picked = Selection.load(path)
        watched_file = WatchedFile(path, picked, self.state_folder, self._make_rules(picked.language), self.follow)
        opened = OpenDocument(self.reader, Document(self.reader.name_source(watched_file.url), picked.page), [])

        def fetch_page(_url: str) -> Page:
            nonlocal opened
            opened = OpenDocument(self.reader, self.reader.read(opened.source, earlier=picked.page), [])
            return opened.page

        def load_asset(url: str) -> Asset:
            return opened.make_asset_loader(opened.page)(url)

        return watched_file, watched_file.check(fetch_page, load_asset)

    def _make_rules(self, language: str) -> AlertRules:
        """Return the alert rules for a page in this language. With no rule given, every change is reported."""
        threshold_text = self.below or self.above
        threshold = parse_number(threshold_text, language) if threshold_text else None
        if threshold_text and threshold is None:
            raise InputError(f"{threshold_text!r} is not a number")
        rules = AlertRules(
            phrase=self.phrase.strip(),
            threshold=threshold,
            direction="below" if self.below else "above",
            drop_percent=self.drop_percent,
            on_stock=self.on_stock,
            items=self.items,
            ignore=self.ignore,
        )
        return rules if rules.is_any_on else replace(rules, on_change=True, on_reorder=True)


def _read_urls(paths: Sequence[Path]) -> Iterator[str]:
    """Yield the URL at which each file is watched. A file that cannot be read is reported when it is checked."""
    for path in paths:
        with suppress(ClipwellError, OSError):
            page = Selection.load(path).page
            if url := page.requested_url or page.url:
                yield url
