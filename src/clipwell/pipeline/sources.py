"""Reading a page from a source, which is a URL, the path of a file, or - for standard input."""

import mimetypes
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from clipwell.convert import read_page
from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import absolute, without_password
from clipwell.dom.sheets import linked_urls
from clipwell.errors import ClipwellError, InputError
from clipwell.lazy import regex
from clipwell.page import Asset, Page, Selection
from clipwell.pipeline.asset_cache import AssetCache
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.sessions import Sessions

if TYPE_CHECKING:
    from clipwell.fetch import Gate

# Importing `fetch` or `export` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415

STANDARD_INPUT = "-"
URL_SCHEME = regex(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
# The start of "www.example.com" or "example.com/soup".
URL_WITHOUT_SCHEME = regex(r"www\.|([\w-]+\.)+[a-z]{2,}/", re.IGNORECASE)

AssetLoader = Callable[[str], Asset]


def is_url(source: str) -> bool:
    return URL_SCHEME.match(source) is not None


def display_name(source: str) -> str:
    """Return what messages call a source."""
    return "standard input" if source == STANDARD_INPUT else without_password(source)


def read_bytes(source: str, limit: int) -> bytes:
    """Read up to `limit` bytes of a file or of standard input."""
    if source == STANDARD_INPUT:
        return sys.stdin.buffer.read(limit)
    with open(source, "rb") as file:
        return file.read(limit)


@dataclass(frozen=True)
class SourceReader:
    """Reads pages, and the assets that they refer to."""

    url: str | None
    """Where a saved page came from."""
    render: bool | None
    """Whether to run a page's scripts. With None they are run only if a URL gives an empty shell or a consent page."""
    timeout: float
    sessions: Sessions = field(default_factory=Sessions)
    earlier_page: Page | None = None
    """A page that those to be read are compared with. They are asked for in the same language."""
    _stylesheet_cache: AssetCache = field(default_factory=AssetCache, init=False, repr=False, compare=False)

    def read_blank(self, source: str, notes: list[str]) -> Selection:
        """Return an empty selection of a source's page, with the stylesheets that say what the page hides.

        A saved page gets only those that are in its folder, so that reading it contacts no site.
        """
        page = self.read_page(source, notes)
        if is_url(source):
            return self.fetch_stylesheets(page, source, notes)
        if source == STANDARD_INPUT:
            return page.select()
        return _read_saved_stylesheets(page, _SavedFolder.of(source, page))

    def fetch_stylesheets(self, page: Page, source: str, notes: list[str]) -> Selection:
        """Return an empty selection of a page that was fetched for a source, with its stylesheets."""
        from clipwell.export.assets import load_stylesheets

        download = self._make_downloader(source, page)
        # What may be reached depends on the host that the user named.
        user_host = urlsplit(source).netloc if is_url(source) else None

        def load(url: str) -> Asset:
            return self._stylesheet_cache.get((user_host, url), partial(download, url))

        blank, missing = load_stylesheets(page.select(), load)
        if missing:
            count = format_count(len(missing), "stylesheet")
            notes.append(f"{display_name(source)}: {count} could not be loaded, so hidden text may be included")
        return blank

    def read_page(self, source: str, notes: list[str]) -> Page:
        """Return the page of any kind of source. An error's message starts with the source's name."""
        try:
            if is_url(source):
                return self.fetch_page(source, source, notes)
            return self._read_saved_page(source, notes)
        except ClipwellError as error:
            raise type(error)(f"{display_name(source)}: {error}") from None
        except FileNotFoundError:
            hint = f"; for a web page, write https://{source}" if URL_WITHOUT_SCHEME.match(source) else ""
            raise InputError(f"{source}: no such file{hint}") from None

    def fetch_page(self, url: str, source: str, notes: list[str]) -> Page:
        """Fetch the page at `url`, which is the source itself or a URL that the source led to."""
        from clipwell import fetch

        origin = self._origin_of(source)
        request = self.sessions.begin(url) if url == source else self.sessions.current(origin).follow(url)
        if self.earlier_page and "accept-language" not in self.sessions.headers:
            request = replace(request, language=self.earlier_page.requested_language)
        with fetch.Browser() as browser:
            loaded = browser.load(replace(request, render=self.render), self._make_gate(source), self.timeout)
        self.sessions.update(origin, loaded.session)
        if loaded.rendered and not self.render:
            notes.append(f"{display_name(url)}: the page was empty or asked for consent, so it was rendered")
        return loaded.page

    def make_asset_loader(self, source: str, page: Page) -> AssetLoader:
        """Return a function that loads a page's images and styles. A saved page may have them in a folder beside it."""
        download = self._make_downloader(source, page)
        if is_url(source) or source == STANDARD_INPUT:
            return download
        folder = _SavedFolder.of(source, page)

        def load(url: str) -> Asset:
            return download(url) if is_url(url) and not folder.find(url) else folder.load(url)

        return load

    def _read_saved_page(self, source: str, notes: list[str]) -> Page:
        page = read_page(read_bytes(source, MAX_BYTES + 1), self.url, name="" if source == STANDARD_INPUT else source)
        if self.render and not page.converted_from:
            return self._render_saved_page(page, source)
        # Running a saved page's scripts would contact its site, so that is for the user to ask for.
        if self.render is None and page.needs_scripts:
            notes.append(f"{display_name(source)}: this page needs its scripts; try --render")
        return page

    def _render_saved_page(self, page: Page, source: str) -> Page:
        from clipwell import fetch

        with fetch.Browser() as browser:
            return browser.render(page, self._make_gate(source), self.timeout, self.sessions.begin(self.url or ""))

    def _make_downloader(self, source: str, page: Page) -> AssetLoader:
        """Return a function that fetches a page's assets, in its source's session as that is at the time."""
        from clipwell import fetch

        gate = self._make_gate(source)

        def download(url: str) -> Asset:
            session = self.sessions.current(self._origin_of(source))
            return fetch.loader(gate, page.address, session)(url)

        return download

    def _origin_of(self, source: str) -> str:
        """Return the URL that the user named for a source, if any. A saved page's own markup does not count."""
        return source if is_url(source) else self.url or ""

    def _make_gate(self, source: str) -> "Gate":
        """Return a gate that is also open to the host that the user named."""
        from clipwell import fetch

        gate = fetch.Gate.from_environment()
        user_url = self._origin_of(source)
        return gate.with_user_url(user_url) if user_url else gate


@dataclass(frozen=True)
class _SavedFolder:
    """The folder of a saved page, which stands for the folder of the page's URL."""

    path: Path
    url: str

    @classmethod
    def of(cls, source: str, page: Page) -> "_SavedFolder":
        return cls(Path(source).resolve().parent, absolute(page.address or "", ".").removeprefix("."))

    def find(self, url: str) -> Path | None:
        """Return the file that a URL names, or None if it is missing, too large or outside the folder."""
        url_path = re.split("[?#]", url.removeprefix(self.url))[0]
        path = self.path / unquote(url_path).replace("\0", "")
        # Unlike `Path.is_file`, this accepts a name that is too long for a file.
        if os.path.isfile(path) and path.resolve().is_relative_to(self.path) and path.stat().st_size <= MAX_BYTES:
            return path
        return None

    def load(self, url: str) -> Asset:
        path = self.find(url)
        if path is None:
            raise InputError("it is not beside the saved page; --url says where the page came from")
        media_type, _ = mimetypes.guess_type(path)
        return Asset(media_type or "", path.read_bytes())


def _read_saved_stylesheets(page: Page, folder: _SavedFolder) -> Selection:
    """Return an empty selection of a saved page, with those of its stylesheets that are in its folder."""
    blank = page.select()
    if not any(folder.find(absolute(page.base, url)) for url in linked_urls(page.tree)):
        return blank
    from clipwell.export.assets import load_stylesheets

    return load_stylesheets(blank, folder.load).selection
