"""What clipwell uses a browser for: running a page's scripts, printing, and measuring."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from urllib.parse import urlsplit

from clipwell.dom import MAX_BYTES
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.errors import FetchError, InputError, NoBrowserError, StatusError
from clipwell.fetch.bundler import bundle
from clipwell.fetch.chromium import Chromium
from clipwell.fetch.download import PAGE_TYPES, Limits, download, page_of
from clipwell.fetch.gate import Gate
from clipwell.fetch.proxy import Proxy
from clipwell.page import Page

if TYPE_CHECKING:
    from playwright.async_api import Page as Tab

SCRIPTS = Path(__file__).parent / "scripts"
CLOSED = Gate(allow_public=False)
NO_ADDRESS = "http://saved-page.invalid/"
# Of the time limit, this share is kept for taking the page as it is by then.
CAPTURING = 0.25
# More characters than this that no font has are a whole script, not a stray symbol.
STRAY = 4
FONTS = "install fonts for them, such as Debian's fonts-noto-core, fonts-noto-cjk and fonts-noto-color-emoji"
PRINTING, MEASURING = 300, 20


class Printed(NamedTuple):
    pdf: bytes
    note: str
    """Says so if a few characters have no font."""


class Loaded(NamedTuple):
    page: Page
    rendered: bool
    validators: dict[str, str]


class Browser:
    """Use it in a `with`. Chromium starts when it is first needed, and NoBrowserError says what to install."""

    def __init__(self) -> None:
        self._chromium = Chromium()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._chromium.close()

    def check(self) -> None:
        """Raises NoBrowserError if there is none."""
        self._chromium.check()

    def load(
        self,
        url: str,
        gate: Gate,
        seconds: float = 30,
        *,
        render: bool | None = None,
        validators: dict[str, str] | None = None,
    ) -> Loaded:
        """With `render` None, the page is rendered only if a plain fetch gives an empty shell.

        With the `validators` of an earlier load, a page that has not changed raises NotModifiedError.
        """
        if not render:
            page = page_of(response := download(url, gate, Limits(seconds), validators))
            if render is False or not page.needs_scripts:
                return Loaded(page, False, response.validators)
        try:
            return Loaded(self.render(url, gate, seconds), True, {})
        except NoBrowserError as error:
            raise error if render else NoBrowserError(f"the page is empty without its scripts, and {error}") from None

    def render(self, source: str | Page, gate: Gate | None = None, seconds: float = 30) -> Page:
        """A URL or a saved page, as it is after its scripts have run and it has been scrolled through."""
        saved = source if isinstance(source, Page) else None
        url = source if isinstance(source, str) else source.address or NO_ADDRESS
        if urlsplit(url).scheme not in ("http", "https"):
            raise FetchError("only http and https addresses can be fetched")

        async def job(tab: "Tab", proxy: Proxy) -> tuple[str, str, int]:
            statuses: list[int] = []
            tab.on("response", lambda each: statuses.append(each.status) if _is_page(each, tab) else None)
            settled = asyncio.get_running_loop().time() + seconds * (1 - CAPTURING)
            await _open(tab, proxy, url, saved)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(settled):
                    await _settle(tab)
            if statuses and statuses[-1] >= 400:
                raise StatusError(f"the server answered HTTP {statuses[-1]}", statuses[-1])
            if not tab.url.startswith("http"):
                raise FetchError("the page led to one that could not be loaded")
            capture = bundle(SCRIPTS / "capture.js", f"return capture({{whole: true}}).html.slice(0, {MAX_BYTES + 1})")
            return await tab.evaluate(capture), tab.url, statuses[-1] if statuses else 200

        markup, address, status = self._chromium.run(job, gate or Gate.from_environment(), seconds, DEFAULT_WIDTH)
        if saved:
            return Page(markup, saved.address, status=saved.status, requested_url=saved.requested_url)
        return Page(markup, address, status=status, requested_url=url)

    def print(self, document: str) -> Printed:
        """A PDF of what `clipwell.export.html` wrote."""

        async def job(tab: "Tab", _: Proxy) -> Printed:
            await tab.set_content(document)
            missing = await tab.evaluate(_script("glyphs"))
            note = missing and f"no font here has the characters {missing[:10]}; {FONTS}"
            if len(missing) > STRAY:
                raise InputError(note)
            return Printed(await tab.pdf(prefer_css_page_size=True, outline=True, tagged=True), note)

        return self._chromium.run(job, CLOSED, PRINTING, DEFAULT_WIDTH)

    def areas(self, page: Page, gate: Gate | None = None) -> list[float]:
        """For each node, the area of the text directly in it, or of its picture. The page's scripts do not run."""

        async def job(tab: "Tab", proxy: Proxy) -> list[float]:
            await _open(tab, proxy, page.address or NO_ADDRESS, page, {"Content-Security-Policy": "script-src 'none'"})
            with suppress(TimeoutError):
                await asyncio.wait_for(tab.wait_for_load_state(), MEASURING / 2)
            return list(await tab.evaluate(_script("areas")))

        areas = self._chromium.run(job, gate or Gate.from_environment(), MEASURING, DEFAULT_WIDTH)
        if len(areas) != len(page.tree):
            raise InputError("the browser built another tree from the page")
        return areas


async def _open(tab: "Tab", proxy: Proxy, url: str, saved: Page | None, headers: dict[str, str] | None = None) -> None:
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    if saved:
        body, kind = saved.tree.source.encode(errors="replace"), "text/html; charset=utf-8"
        await tab.route("**/*", lambda route: route.fulfill(body=body, content_type=kind, headers=headers), times=1)
    try:
        response = await tab.goto(url, wait_until="commit")
    except Error:
        if proxy.failures:
            raise FetchError(list(proxy.failures.values())[-1]) from None
        raise
    if (
        response
        and (kind := response.headers.get("content-type", "text/html").partition(";")[0].lower()) not in PAGE_TYPES
    ):
        raise FetchError(f"this is {kind}, not an HTML page")


async def _settle(tab: "Tab") -> None:
    """Until scrolling brings nothing new, and nothing is on its way."""
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    pending: set[object] = set()

    def began(request: Any) -> None:
        if request.resource_type in ("xhr", "fetch", "script"):
            pending.add(request)

    def ended(request: Any) -> None:
        pending.discard(request)

    tab.on("request", began)
    tab.on("requestfinished", ended)
    tab.on("requestfailed", ended)
    quiet = 0
    while quiet < 3:
        quiet += 1
        try:
            await tab.wait_for_load_state("domcontentloaded")
            if await tab.evaluate(_script("scroll")) or pending:
                quiet = 0
        except Error:  # a script has gone on to another page
            quiet = 0
            await asyncio.sleep(0.1)


def _is_page(response: Any, tab: "Tab") -> bool:
    return bool(response.request.is_navigation_request() and response.frame == tab.main_frame)


def _script(name: str) -> str:
    return (SCRIPTS / f"{name}.js").read_text(encoding="utf-8")
