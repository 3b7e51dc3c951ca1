"""What clipwell uses a browser for: running a page's scripts, printing, and measuring."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, Self
from urllib.parse import urlsplit

from clipwell.errors import FetchError, InputError, NoBrowserError, RefusedError
from clipwell.fetch import browser_session, rendering
from clipwell.fetch.answers import page_of
from clipwell.fetch.chromium import CLOSED_GATE, Chromium
from clipwell.fetch.consent import is_consent_page
from clipwell.fetch.download import Limits, RedirectCheck, download, is_temporary
from clipwell.fetch.forwarding import MAX_FORWARDS, forwarding_target, is_readable_by_itself
from clipwell.fetch.gate import Gate
from clipwell.fetch.loaded_page import LoadedPage
from clipwell.fetch.page_scripts import read_script
from clipwell.fetch.proxy import Proxy
from clipwell.fetch.request import Request
from clipwell.fetch.tab import NotHtmlError, Tab
from clipwell.page import Page

if TYPE_CHECKING:
    from playwright import async_api

# For a saved page whose address is not known.
PLACEHOLDER_URL = "http://saved-page.invalid/"
# More characters than this that no font has are a whole script, not a stray symbol.
MAX_MISSING_GLYPHS = 4
FONT_ADVICE = "install fonts for them, such as Debian's fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji"
PRINT_SECONDS = 300
MEASURE_SECONDS = 20


class PrintedPdf(NamedTuple):
    pdf: bytes
    note: str
    """Says so if a few characters have no font."""


class Browser:
    """Loads, renders, prints and measures pages. Use it in a `with`.

    Chromium starts when it is first needed, and NoBrowserError says what to install.
    """

    def __init__(self) -> None:
        self._chromium = Chromium()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._chromium.close()

    def check(self) -> None:
        """Raise NoBrowserError if no browser is installed, or if it cannot start."""
        self._chromium.check()

    def load(
        self,
        request: Request,
        gate: Gate | None = None,
        seconds: float = 30,
        validators: dict[str, str] | None = None,
        check_redirect: RedirectCheck | None = None,
    ) -> LoadedPage:
        """Fetch a page, and render it if the request says so, has steps, or gives an empty shell or a consent page.

        With the `validators` of an earlier load, a page that has not changed raises NotModifiedError.
        """
        gate = gate or Gate.from_environment()
        if request.steps:
            return self._render(request, None, gate, seconds)
        if request.render:
            with suppress(NotHtmlError):
                return self._render(request, None, gate, seconds)
        loaded = _load_plain(request, gate, seconds, validators, check_redirect)
        if request.render is not None:
            return loaded
        if loaded.page.needs_scripts:
            try:
                return self._render(request, None, gate, seconds)
            except NoBrowserError as error:
                raise NoBrowserError(f"the page is empty without its scripts, and {error}") from None
        if is_consent_page(loaded.page):
            with suppress(NoBrowserError, FetchError):  # the caller can then say what the site showed
                return self._render(request, None, gate, seconds)
        return loaded

    def render(
        self, source: str | Page, gate: Gate | None = None, seconds: float = 30, session: Request | None = None
    ) -> Page:
        """Return a URL's page or a saved page as it is after its scripts have run and it has been scrolled through."""
        url = source if isinstance(source, str) else source.address or PLACEHOLDER_URL
        request = session.follow(url) if session else Request(url)
        if isinstance(source, str):
            return self.load(replace(request, render=True), gate, seconds).page
        html = self._render(request, source, gate or Gate.from_environment(), seconds).page.tree.source
        return Page(html, source.address, status=source.status, requested_url=source.requested_url)

    def _render(self, request: Request, saved: Page | None, gate: Gate, seconds: float) -> LoadedPage:
        if urlsplit(request.url).scheme not in ("http", "https"):
            raise FetchError("only http and https addresses can be fetched")

        async def job(page: "async_api.Page", proxy: Proxy) -> LoadedPage:
            return await rendering.render(Tab(page, proxy, request), saved, seconds)

        time_limit = rendering.time_limit(request, seconds)
        return self._chromium.run(job, gate, time_limit, **browser_session.context_options(request))

    def print(self, document: str) -> PrintedPdf:
        """Return a PDF of what `clipwell.export.html` wrote."""

        async def job(page: "async_api.Page", _: Proxy) -> PrintedPdf:
            await page.set_content(document)
            missing_glyphs = await page.evaluate(read_script("glyphs"))
            note = f"no font here has the characters {missing_glyphs[:10]}; {FONT_ADVICE}" if missing_glyphs else ""
            if len(missing_glyphs) > MAX_MISSING_GLYPHS:
                raise InputError(note)
            pdf = await page.pdf(prefer_css_page_size=True, outline=True, tagged=True)
            return PrintedPdf(pdf, note)

        return self._chromium.run(job, CLOSED_GATE, PRINT_SECONDS)

    def areas(self, page: Page, gate: Gate | None = None) -> list[float]:
        """Return the area of each node's own text, or of its picture. The page's scripts do not run."""

        async def job(browser_page: "async_api.Page", proxy: Proxy) -> list[float]:
            tab = Tab(browser_page, proxy, Request(page.address or PLACEHOLDER_URL))
            await tab.open(page, {"Content-Security-Policy": "script-src 'none'"})
            with suppress(TimeoutError):
                await asyncio.wait_for(browser_page.wait_for_load_state(), MEASURE_SECONDS / 2)
            return list(await browser_page.evaluate(read_script("areas")))

        areas = self._chromium.run(job, gate or Gate.from_environment(), MEASURE_SECONDS)
        if len(areas) != len(page.tree):
            raise InputError("the browser built another tree from the page")
        return areas


def _load_plain(
    request: Request,
    gate: Gate,
    seconds: float,
    validators: dict[str, str] | None,
    check_redirect: RedirectCheck | None,
) -> LoadedPage:
    """Download a page, or the one that it only forwards to."""
    response = download(request, gate, Limits(seconds), validators, check_redirect)
    for _ in range(MAX_FORWARDS + 1):
        page = page_of(response)
        url = forwarding_target(page)
        if url is None:
            return LoadedPage(page, response.request, validators=response.validators)
        if check_redirect:
            check_redirect(url)
        try:
            forwarded = download(response.request.follow(url), gate, Limits(seconds), None, check_redirect)
        except FetchError as error:
            if is_temporary(error) or not is_readable_by_itself(page):
                raise
            return LoadedPage(page, response.request)
        # As after a redirect, it answers the first request, and its validators are not of that address.
        response = replace(forwarded, request=replace(request, cookies=forwarded.request.cookies), validators={})
    raise RefusedError(f"it forwards more than {MAX_FORWARDS} times")
