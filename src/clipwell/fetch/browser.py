"""What clipwell uses a browser for: running a page's scripts, printing, and measuring."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from urllib.parse import urlsplit

from clipwell.dom import MAX_BYTES
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.errors import FetchError, InputError, NoBrowserError, StatusError
from clipwell.fetch.answers import PAGE_TYPES, page_of
from clipwell.fetch.bundler import bundle
from clipwell.fetch.chromium import Chromium
from clipwell.fetch.download import Limits, download
from clipwell.fetch.gate import Gate
from clipwell.fetch.proxy import Proxy
from clipwell.fetch.request import Request
from clipwell.page import Page

if TYPE_CHECKING:
    from playwright.async_api import Page as Tab

SCRIPTS = Path(__file__).parent / "scripts"
CLOSED_GATE = Gate(allow_public=False)
# For a saved page whose address is not known.
PLACEHOLDER_URL = "http://saved-page.invalid/"
# Of the time limit, this share is kept for capturing the page as it is by then.
CAPTURE_TIME_SHARE = 0.25
# A page has settled when this many rounds of scrolling in a row bring nothing new.
QUIET_ROUNDS = 3
# More characters than this that no font has are a whole script, not a stray symbol.
MAX_MISSING_GLYPHS = 4
FONT_ADVICE = "install fonts for them, such as Debian's fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji"
PRINT_SECONDS = 300
MEASURE_SECONDS = 20


class PrintedPdf(NamedTuple):
    pdf: bytes
    note: str
    """Says so if a few characters have no font."""


class LoadedPage(NamedTuple):
    page: Page
    rendered: bool
    validators: dict[str, str]
    """The headers with which to ask for it again only if it has changed. A rendered page has none."""


class Capture(NamedTuple):
    html: str
    url: str
    status: int


class Browser:
    """Loads, renders, prints and measures pages. Use it in a `with`.

    Chromium starts when it is first needed, and NoBrowserError says what to install.
    """

    def __init__(self) -> None:
        self._chromium = Chromium()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._chromium.close()

    def check(self) -> None:
        """Raise NoBrowserError if no browser is installed."""
        self._chromium.check()

    def load(
        self,
        url: str,
        gate: Gate,
        seconds: float = 30,
        *,
        render: bool | None = None,
        validators: dict[str, str] | None = None,
    ) -> LoadedPage:
        """Fetch a page. With `render` None, it is rendered only if a plain fetch gives an empty shell.

        With the `validators` of an earlier load, a page that has not changed raises NotModifiedError.
        """
        if not render:
            response = download(Request(url), gate, Limits(seconds), validators)
            page = page_of(response)
            if render is False or not page.needs_scripts:
                return LoadedPage(page, rendered=False, validators=response.validators)
        try:
            return LoadedPage(self.render(url, gate, seconds), rendered=True, validators={})
        except NoBrowserError as error:
            if render:
                raise
            raise NoBrowserError(f"the page is empty without its scripts, and {error}") from None

    def render(self, source: str | Page, gate: Gate | None = None, seconds: float = 30) -> Page:
        """Return a URL's page or a saved page as it is after its scripts have run and it has been scrolled through."""
        saved = source if isinstance(source, Page) else None
        url = source if isinstance(source, str) else source.address or PLACEHOLDER_URL
        if urlsplit(url).scheme not in ("http", "https"):
            raise FetchError("only http and https addresses can be fetched")

        async def job(tab: "Tab", proxy: Proxy) -> Capture:
            return await _render_in_tab(tab, proxy, url, saved, seconds)

        capture = self._chromium.run(job, gate or Gate.from_environment(), seconds, DEFAULT_WIDTH)
        if saved:
            return Page(capture.html, saved.address, status=saved.status, requested_url=saved.requested_url)
        return Page(capture.html, capture.url, status=capture.status, requested_url=url)

    def print(self, document: str) -> PrintedPdf:
        """Return a PDF of what `clipwell.export.html` wrote."""

        async def job(tab: "Tab", _: Proxy) -> PrintedPdf:
            await tab.set_content(document)
            missing_glyphs = await tab.evaluate(_read_script("glyphs"))
            note = f"no font here has the characters {missing_glyphs[:10]}; {FONT_ADVICE}" if missing_glyphs else ""
            if len(missing_glyphs) > MAX_MISSING_GLYPHS:
                raise InputError(note)
            pdf = await tab.pdf(prefer_css_page_size=True, outline=True, tagged=True)
            return PrintedPdf(pdf, note)

        return self._chromium.run(job, CLOSED_GATE, PRINT_SECONDS, DEFAULT_WIDTH)

    def areas(self, page: Page, gate: Gate | None = None) -> list[float]:
        """Return the area of each node's own text, or of its picture. The page's scripts do not run."""

        async def job(tab: "Tab", proxy: Proxy) -> list[float]:
            headers = {"Content-Security-Policy": "script-src 'none'"}
            await _navigate(tab, proxy, page.address or PLACEHOLDER_URL, page, headers)
            with suppress(TimeoutError):
                await asyncio.wait_for(tab.wait_for_load_state(), MEASURE_SECONDS / 2)
            return list(await tab.evaluate(_read_script("areas")))

        areas = self._chromium.run(job, gate or Gate.from_environment(), MEASURE_SECONDS, DEFAULT_WIDTH)
        if len(areas) != len(page.tree):
            raise InputError("the browser built another tree from the page")
        return areas


async def _render_in_tab(tab: "Tab", proxy: Proxy, url: str, saved: Page | None, seconds: float) -> Capture:
    """Open the page, let it settle for as long as the time limit allows, and capture it."""
    status = 200

    def record_status(response: Any) -> None:
        nonlocal status
        if response.request.is_navigation_request() and response.frame == tab.main_frame:
            status = response.status

    tab.on("response", record_status)
    capture_at = asyncio.get_running_loop().time() + seconds * (1 - CAPTURE_TIME_SHARE)
    await _navigate(tab, proxy, url, saved)
    with suppress(TimeoutError):
        async with asyncio.timeout_at(capture_at):
            await _scroll_until_idle(tab)
    if status >= 400:
        raise StatusError(f"the server answered HTTP {status}", status)
    if not tab.url.startswith("http"):
        raise FetchError("the page led to one that could not be loaded")
    script = bundle(SCRIPTS / "capture.js", f"return capture({{whole: true}}).html.slice(0, {MAX_BYTES + 1})")
    html = await tab.evaluate(script)
    return Capture(html, tab.url, status)


async def _navigate(
    tab: "Tab", proxy: Proxy, url: str, saved: Page | None, headers: dict[str, str] | None = None
) -> None:
    """Start to load a URL. If there is a `saved` page, it is served as the response, with these headers."""
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    if saved:
        body = saved.tree.source.encode(errors="replace")
        content_type = "text/html; charset=utf-8"
        await tab.route(
            "**/*", lambda route: route.fulfill(body=body, content_type=content_type, headers=headers), times=1
        )
    try:
        response = await tab.goto(url, wait_until="commit")
    except Error:
        if proxy.failures:
            last_failure = list(proxy.failures.values())[-1]
            raise FetchError(last_failure) from None
        raise
    if response:
        media_type = response.headers.get("content-type", "text/html").partition(";")[0].lower()
        if media_type not in PAGE_TYPES:
            raise FetchError(f"this is {media_type}, not an HTML page")


async def _scroll_until_idle(tab: "Tab") -> None:
    """Scroll until that brings nothing new, and no script or data is on its way."""
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    pending_requests: set[object] = set()

    def on_request_start(request: Any) -> None:
        if request.resource_type in ("xhr", "fetch", "script"):
            pending_requests.add(request)

    def on_request_end(request: Any) -> None:
        pending_requests.discard(request)

    tab.on("request", on_request_start)
    tab.on("requestfinished", on_request_end)
    tab.on("requestfailed", on_request_end)
    quiet_rounds = 0
    while quiet_rounds < QUIET_ROUNDS:
        quiet_rounds += 1
        try:
            await tab.wait_for_load_state("domcontentloaded")
            if await tab.evaluate(_read_script("scroll")) or pending_requests:
                quiet_rounds = 0
        except Error:  # a script has gone on to another page
            quiet_rounds = 0
            await asyncio.sleep(0.1)


def _read_script(name: str) -> str:
    return (SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
