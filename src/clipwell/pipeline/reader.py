"""Reading one source: its page, and then the stylesheets, pictures and next pages that this refers to."""

import mimetypes
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import absolute
from clipwell.dom.sheets import linked_urls
from clipwell.errors import InputError, StatusError
from clipwell.page import Asset, Page, Selection
from clipwell.pipeline.asset_cache import AssetCache
from clipwell.pipeline.credentials import GivenCredentials
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.sources import URL_WITHOUT_SCHEME, Document, Source, UnparsedPage, is_url, read_bytes

if TYPE_CHECKING:
    from clipwell.fetch import Browser, Gate, LoadedPage, Request

# Importing `fetch` or `export` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415

AssetLoader = Callable[[str], Asset]


class SharedBrowser:
    """One browser for all of a run's threads, made when it is first needed. Another process gets its own."""

    def __init__(self) -> None:
        self._browser: Browser | None = None
        self._lock = Lock()

    def __reduce__(self) -> tuple[type["SharedBrowser"], tuple[()]]:
        return SharedBrowser, ()

    def get(self) -> "Browser":
        from clipwell.fetch import Browser

        with self._lock:
            self._browser = self._browser or Browser()
            return self._browser

    def close(self) -> None:
        with self._lock:
            if self._browser:
                self._browser.close()
            self._browser = None


@dataclass(frozen=True)
class SourceReader:
    """How the sources of a run are read. Close it afterwards."""

    url: str | None = None
    """Where a saved page came from."""
    render: bool | None = None
    """Whether to run a page's scripts. With None they are run only if a URL gives an empty shell or a consent page."""
    timeout: float = 30
    credentials: GivenCredentials = field(default_factory=GivenCredentials)
    is_user_trusted: bool = True
    """Whether a private host may be reached because a source names it."""
    browser: SharedBrowser = field(default_factory=SharedBrowser, repr=False, compare=False)
    stylesheets: AssetCache = field(default_factory=AssetCache, repr=False, compare=False)

    def close(self) -> None:
        self.browser.close()

    def name_source(self, name: str) -> Source:
        """Return the source for what the user has typed."""
        return Source(name, named_url=name if is_url(name) else self.url)

    def read(self, source: Source, earlier: Page | None = None) -> Document:
        """Fetch or read a source. A page that is to be compared with an `earlier` one is asked for in its language."""
        if not source.is_fetched:
            return self.read_saved(source, self._read_file(source))
        request = self.credentials.request_for(source.name)
        if earlier and "accept-language" not in self.credentials.headers:
            request = replace(request, language=earlier.requested_language)
        loaded = self.load(source, request)
        if earlier:
            self._check_session(loaded.page, earlier)
        return self.to_document(source, loaded)

    def read_saved(self, source: Source, content: UnparsedPage) -> Document:
        """Return the document of a saved page, whose scripts have run if the user has asked for that."""
        if not self.render:
            return Document(source, content)
        page = content.parse()
        if page.converted_from:
            return Document(source, page)
        session = self.credentials.request_for(source.named_url or "")
        return Document(source, self.browser.get().render(page, self.gate_for(source), self.timeout, session))

    def load(
        self,
        source: Source,
        request: "Request",
        validators: dict[str, str] | None = None,
        check_redirect: Callable[[str], None] | None = None,
    ) -> "LoadedPage":
        """Fetch a source's page, or one that it leads to, as `Browser.load` does."""
        request = replace(request, render=self.render)
        return self.browser.get().load(request, self.gate_for(source), self.timeout, validators, check_redirect)

    def to_document(self, source: Source, loaded: "LoadedPage") -> Document:
        note = f"{source.label}: the page was empty or asked for consent, so it was rendered"
        notes = (note,) if loaded.rendered and not self.render else ()
        return Document(source, loaded.page, session=loaded.session, notes=notes)

    def gate_for(self, source: Source) -> "Gate":
        from clipwell.fetch import Gate

        gate = Gate.from_environment()
        return gate.with_user_url(source.named_url) if source.named_url and self.is_user_trusted else gate

    def _check_session(self, page: Page, earlier: Page) -> None:
        """Refuse what a guest gets in place of a page that was picked when signed in."""
        from clipwell.fetch import sign_in

        has_lost_session = self.credentials.cookies and sign_in.is_signed_out(page, sign_in.session_signs(earlier))
        if has_lost_session or sign_in.is_guests_version(page, earlier):
            raise StatusError("the site no longer shows you as signed in; give new --cookies", 401)

    def _read_file(self, source: Source) -> UnparsedPage:
        try:
            data = read_bytes(source.name, MAX_BYTES + 1)
        except FileNotFoundError:
            hint = f"; for a web page, write https://{source.name}" if URL_WITHOUT_SCHEME.match(source.name) else ""
            raise InputError(f"no such file{hint}") from None
        return UnparsedPage(data, self.url, file_name=source.name if source.is_file else "")


class OpenDocument:
    """A document's page, and the loading of what that refers to, in the document's session."""

    def __init__(self, reader: SourceReader, document: Document, notes: list[str]) -> None:
        self._reader = reader
        self._session = document.session
        self._notes = notes
        self.source = document.source
        self.page = document.parse()
        notes += document.notes
        # Running a saved page's scripts would contact its site, so that is for the user to ask for.
        if reader.render is None and not self.source.is_fetched and self.page.needs_scripts:
            self.add_note("this page needs its scripts; try --render")

    def add_note(self, note: str) -> None:
        self._notes.append(f"{self.source.label}: {note}")

    def read_blank(self) -> Selection:
        """Return an empty selection of its page, with the stylesheets that say what the page hides.

        A saved page gets only those that are in its folder, so that reading it contacts no site.
        """
        if self.source.is_fetched:
            return self.fetch_stylesheets(self.page)
        if not (self.source.is_file and linked_urls(self.page.tree)):
            return self.page.select()
        if not os.path.exists(self.source.name):
            self.add_note("this machine does not have its folder, so text that a stylesheet hides may be included")
        return self._read_saved_stylesheets(_SavedFolder.of(self.source.name, self.page))

    def fetch_stylesheets(self, page: Page) -> Selection:
        """Return an empty selection of its page or of a next one, with the stylesheets."""
        from clipwell.export.assets import load_stylesheets

        download = self._make_downloader(page)
        # What may be reached depends on the host that the user named.
        user_host = urlsplit(self.source.named_url or "").netloc

        def load(url: str) -> Asset:
            return self._reader.stylesheets.get((user_host, url), partial(download, url))

        blank, missing = load_stylesheets(page.select(), load)
        if missing:
            self.add_note(
                f"{format_count(len(missing), 'stylesheet')} could not be loaded, so hidden text may be included"
            )
        return blank

    def fetch_page(self, url: str) -> Page:
        """Fetch a page that the document leads to."""
        session = self._current_session()
        loaded = self._reader.load(self.source, session.follow(url))
        self._session = replace(session, cookies=loaded.session.cookies, storage=loaded.session.storage)
        return loaded.page

    def make_asset_loader(self, page: Page) -> AssetLoader:
        """Return a function that loads a page's images and styles. A saved page may have them in a folder beside it."""
        download = self._make_downloader(page)
        if not self.source.is_file:
            return download
        folder = _SavedFolder.of(self.source.name, page)

        def load(url: str) -> Asset:
            return download(url) if is_url(url) and not folder.find(url) else folder.load(url)

        return load

    def _current_session(self) -> "Request":
        """A saved page's own markup does not say which site gets the user's headers."""
        return self._session or self._reader.credentials.request_for(self.source.named_url or "")

    def _make_downloader(self, page: Page) -> AssetLoader:
        from clipwell import fetch

        return fetch.loader(self._reader.gate_for(self.source), page.address, self._current_session())

    def _read_saved_stylesheets(self, folder: "_SavedFolder") -> Selection:
        blank = self.page.select()
        if not any(folder.find(absolute(self.page.base, url)) for url in linked_urls(self.page.tree)):
            return blank
        from clipwell.export.assets import load_stylesheets

        return load_stylesheets(blank, folder.load).selection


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
