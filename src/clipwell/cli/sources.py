"""A SOURCE is a URL, a file, or - for standard input."""

import mimetypes
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

import click

from clipwell.cli.options import gathered_as
from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import absolute
from clipwell.errors import ClipwellError, InputError
from clipwell.lazy import regex
from clipwell.page import Asset, Page

if TYPE_CHECKING:
    from clipwell.fetch import Gate

URL = regex(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
DOMAIN_AND_PATH = regex(r"www\.|([\w-]+\.)+[a-z]{2,}/", re.IGNORECASE)

# Importing `fetch` takes longer than clipping a file does, so that is done only where it is used.
# ruff: noqa: PLC0415


@dataclass(frozen=True)
class Reader:
    url: str | None
    render: bool | None
    """None: only if the page is an empty shell."""
    timeout: float

    def page(self, source: str, notes: list[str]) -> Page:
        """Errors name the source."""
        try:
            if URL.match(source):
                return self.fetch(source, source, notes)
            with click.open_file(source, "rb") as file:
                page = Page(file.read(MAX_BYTES + 1), self.url)
            if self.render:
                return self._rendered(page, source)
            # Running a saved page's scripts would contact its site, so that is for the user to ask for.
            if self.render is None and page.needs_scripts:
                notes.append(f"{name_of(source)}: this page needs its scripts; try --render")
            return page
        except ClipwellError as error:
            raise type(error)(f"{name_of(source)}: {error}") from None
        except FileNotFoundError:
            hint = f"; for a web page, write https://{source}" if DOMAIN_AND_PATH.match(source) else ""
            raise InputError(f"{source}: no such file{hint}") from None

    def fetch(self, url: str, source: str, notes: list[str]) -> Page:
        """`url` is the source, or one that it led to."""
        from clipwell import fetch

        with fetch.Browser() as browser:
            page, rendered, _ = browser.load(url, self._gate(source), self.timeout, render=self.render)
        if rendered and not self.render:
            notes.append(f"{url}: the page was empty without its scripts, so it was rendered")
        return page

    def loader(self, source: str, page: Page) -> Callable[[str], Asset]:
        """For the page's images and styles. Those of a saved page may be in a folder beside it."""
        from clipwell import fetch

        download = fetch.loader(self._gate(source), page.address)
        if URL.match(source) or source == "-":
            return download
        folder, base = Path(source).resolve().parent, absolute(page.address or "", ".").removeprefix(".")

        def load(address: str) -> Asset:
            path = folder / unquote(re.split("[?#]", address.removeprefix(base))[0]).replace("\0", "")
            if path.resolve().is_relative_to(folder) and path.is_file() and path.stat().st_size <= MAX_BYTES:
                return Asset(mimetypes.guess_type(path)[0] or "", path.read_bytes())
            if not URL.match(address):
                raise InputError("it is not beside the saved page; --url says where the page came from")
            return download(address)

        return load

    def _rendered(self, page: Page, source: str) -> Page:
        from clipwell import fetch

        with fetch.Browser() as browser:
            return browser.render(page, self._gate(source), self.timeout)

    def _gate(self, source: str) -> "Gate":
        from clipwell import fetch

        typed = source if URL.match(source) else self.url
        return fetch.Gate.from_environment().with_typed(typed) if typed else fetch.Gate.from_environment()


def _full_url(_context: click.Context, _parameter: click.Parameter, url: str | None) -> str | None:
    return url if url is None or URL.match(url) else f"https://{url}"


reader_options: Callable[[Any], Any] = gathered_as(
    "reader",
    Reader,
    click.Option(
        ["--url"],
        callback=_full_url,
        help="Where a saved page came from. It decides the site, and completes the links.",
    ),
    click.Option(
        ["--render/--no-render"],
        default=None,
        help="Run the page's scripts in a browser. By default, only if a URL gives an empty shell.",
    ),
    click.Option(
        ["--timeout"],
        type=click.FloatRange(0, 86400, min_open=True),
        default=30,
        show_default=True,
        metavar="SECONDS",
        help="The longest that fetching or rendering a page may take.",
    ),
)


def name_of(source: str) -> str:
    return "standard input" if source == "-" else source
