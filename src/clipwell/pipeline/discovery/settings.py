"""How pages are looked for, and what is learned on the way besides them."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from clipwell.dom.page_keys import page_key

DEFAULT_MAX_PAGES = 10_000


@dataclass(frozen=True)
class DiscoverySettings:
    crawl: bool = False
    """Whether a URL stands for all the pages below it."""
    max_pages: int | None = None
    """For each source. With None, only a crawl has a limit."""
    max_depth: int = 20
    delay: float = 0.1
    """The least seconds between two requests to a host."""
    reads_listings: bool = True
    """Whether a sitemap or a file of addresses stands for its pages."""
    reads_feeds: bool = False
    """Whether a feed does too. Otherwise it is a page, which lists its entries."""
    output_folder: Path | None = None
    """It is never read as a part of a source."""


@dataclass
class DiscoveryLog:
    passed_over: Counter[str] = field(default_factory=Counter)
    """How many addresses or files were left out, by the reason."""
    notes: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """Those of the pages for which an earlier copy stands in."""
    aliases: dict[str, str] = field(default_factory=dict)
    """The key of the page that another address stands for, by the key of that."""

    def pass_over(self, reason: str) -> None:
        self.passed_over[reason] += 1

    def note_once(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def add_alias(self, url: str, page_url: str) -> None:
        if page_key(url) != page_key(page_url):
            self.aliases[page_key(url)] = page_key(page_url)
