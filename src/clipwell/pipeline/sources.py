"""Reading a page from a source, which is a URL, the path of a file, or - for standard input."""

import mimetypes
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import absolute
from clipwell.errors import ClipwellError, InputError
from clipwell.lazy import regex
from clipwell.page import Asset, Page

if TYPE_CHECKING:
    from clipwell.fetch import Gate

# Importing `fetch` takes longer than clipping a file does, so that is done only where it is used.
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
    return "standard input" if source == STANDARD_INPUT else source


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
    """Whether to run a page's scripts. With None they are run only if a URL gives an empty shell."""
    timeout: float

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

        with fetch.Browser() as browser:
            loaded = browser.load(url, self._make_gate(source), self.timeout, render=self.render)
        if loaded.rendered and not self.render:
            notes.append(f"{url}: the page was empty without its scripts, so it was rendered")
        return loaded.page

    def make_asset_loader(self, source: str, page: Page) -> AssetLoader:
        """Return a function that loads a page's images and styles. A saved page may have them in a folder beside it."""
        from clipwell import fetch

        download = fetch.loader(self._make_gate(source), page.address)
        if is_url(source) or source == STANDARD_INPUT:
            return download
        folder = Path(source).resolve().parent
        folder_url = absolute(page.address or "", ".").removeprefix(".")

        def load(url: str) -> Asset:
            if asset := _read_saved_asset(folder, url.removeprefix(folder_url)):
                return asset
            if not is_url(url):
                raise InputError("it is not beside the saved page; --url says where the page came from")
            return download(url)

        return load

    def _read_saved_page(self, source: str, notes: list[str]) -> Page:
        page = Page(read_bytes(source, MAX_BYTES + 1), self.url)
        if self.render:
            return self._render_saved_page(page, source)
        # Running a saved page's scripts would contact its site, so that is for the user to ask for.
        if self.render is None and page.needs_scripts:
            notes.append(f"{display_name(source)}: this page needs its scripts; try --render")
        return page

    def _render_saved_page(self, page: Page, source: str) -> Page:
        from clipwell import fetch

        with fetch.Browser() as browser:
            return browser.render(page, self._make_gate(source), self.timeout)

    def _make_gate(self, source: str) -> "Gate":
        """Return a gate that is also open to the host that the user named."""
        from clipwell import fetch

        gate = fetch.Gate.from_environment()
        user_url = source if is_url(source) else self.url
        return gate.with_user_url(user_url) if user_url else gate


def _read_saved_asset(folder: Path, relative_url: str) -> Asset | None:
    """Return the file that a URL names, or None if it is missing, too large or outside the folder."""
    url_path = re.split("[?#]", relative_url)[0]
    path = folder / unquote(url_path).replace("\0", "")
    if not (path.resolve().is_relative_to(folder) and path.is_file() and path.stat().st_size <= MAX_BYTES):
        return None
    media_type, _ = mimetypes.guess_type(path)
    return Asset(media_type or "", path.read_bytes())
