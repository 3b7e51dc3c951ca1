"""One page in the browser: opening it, waiting for it, and capturing it."""

import asyncio
import base64
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import responses
from typing import TYPE_CHECKING, Any

from clipwell.dom import MAX_BYTES
from clipwell.dom.metadata import without_password
from clipwell.errors import FetchError, StatusError
from clipwell.fetch import browser_session
from clipwell.fetch.download import parse_retry_after
from clipwell.fetch.page_scripts import exported
from clipwell.fetch.proxy import Proxy
from clipwell.fetch.request import Request
from clipwell.fetch.traffic import Traffic
from clipwell.page import Page

if TYPE_CHECKING:
    from playwright import async_api

# Playwright is slow to import, so that is done only where it is used.
# ruff: noqa: PLC0415

HTML_TYPES = ("text/html", "application/xhtml+xml")
DENIED_STATUSES = (401, 403)
# A page has settled when it has not changed for this long. It is calm if nothing that we know of could wake it.
QUIET_SECONDS = 0.6
CALM_QUIET_SECONDS = 0.1
PROBE_SECONDS = 0.05
# For this long, a page's short timers are waited for.
TIMER_SECONDS = 3
SCREENSHOT_SECONDS = 5
READ_HTML = f"(capture) => capture.html.slice(0, {MAX_BYTES + 1})"
# Given a capture, a node and its tag, this returns the page's own element.
FIND_ORIGINAL = """({root, originals}, [node, tag]) => {
    const copy = [root, ...root.querySelectorAll("*")][node];
    return copy?.localName.toLowerCase() === tag ? originals.get(copy) : null;
}"""


class NotHtmlError(FetchError):
    """The answer is of a type that has no scripts to run."""


@dataclass(frozen=True)
class Capture:
    """The page at one moment."""

    page: Page
    _handle: "async_api.JSHandle"

    async def element_of(self, node: int) -> "async_api.ElementHandle | None":
        """Return the element in the browser that a node is a copy of."""
        tag = self.page.tree.elements[node].tag.lower()
        return (await self._handle.evaluate_handle(FIND_ORIGINAL, [node, tag])).as_element()


class Tab:
    def __init__(self, page: "async_api.Page", proxy: Proxy, request: Request) -> None:
        self.page = page
        self.request = request
        self.traffic = Traffic(page)
        self._proxy = proxy
        self._shape: object = None
        self._changed_at = self._acted_at = time.monotonic()

    @property
    def status(self) -> int:
        return self.traffic.response.status if self.traffic.response else 200

    def describe_status(self) -> str:
        return f"the server answered HTTP {self.status} {responses.get(self.status, '')}".strip()

    def check_status(self) -> None:
        """Raise StatusError if the page is an error's."""
        if (response := self.traffic.response) and response.status >= 400:
            retry_at = parse_retry_after(response.headers.get("retry-after"))
            raise StatusError(self.describe_status(), response.status, retry_at)

    async def open(self, saved: Page | None = None, headers: dict[str, str] | None = None) -> None:
        """Start to load the request's URL. If there is a `saved` page, it is served as the response, with `headers`."""
        await browser_session.apply_session(self.page, self.request)
        await self.page.add_init_script(f"{exported('activity', 'recordActivity')}()")
        if saved:
            body = saved.tree.source.encode(errors="replace")
            content_type = "text/html; charset=utf-8"
            await self.page.route(
                "**/*", lambda route: route.fulfill(body=body, content_type=content_type, headers=headers), times=1
            )
        await self.go_to(without_password(self.request.url))

    async def go_to(self, url: str) -> None:
        from playwright.async_api import Error

        try:
            with self.acting():
                await self.page.goto(url, wait_until="commit")
        except Error as error:
            if "Download is starting" in error.message:
                raise NotHtmlError("this is a file to download, not an HTML page") from None
            self.check_status()  # Chromium takes an error with no body for a failure of its own
            if self._proxy.failures and re.search("ERR_SOCKS|ERR_PROXY", error.message):
                raise FetchError(list(self._proxy.failures.values())[-1]) from None
            raise
        if response := self.traffic.response:
            media_type = response.headers.get("content-type", "text/html").partition(";")[0].strip().lower()
            if media_type not in HTML_TYPES and response.ok:
                raise NotHtmlError(f"this is {media_type}, not an HTML page")

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Surround something that is done to the page, after which it must settle anew."""
        self.traffic.begin_action()
        try:
            yield
        finally:
            self.traffic.end_action()
            self.unsettle()

    def unsettle(self) -> None:
        """Note that something has just been done to the page."""
        self._shape = None
        self._acted_at = time.monotonic()

    async def settle(self, seconds: float, *, scroll: bool = False) -> None:
        """Wait until the page has stopped changing and no script or data is on its way, or for `seconds` at most."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wait_until_quiet(scroll=scroll)

    async def _wait_until_quiet(self, *, scroll: bool) -> None:
        from playwright.async_api import Error

        while True:
            try:
                await self.page.wait_for_load_state("domcontentloaded")
                if self._is_quiet(await self.page.evaluate(exported("settling", "probe"), scroll)):
                    return
            except Error:  # a script has gone on to another page
                self._shape = None
            await asyncio.sleep(PROBE_SECONDS)

    def _is_quiet(self, probe: dict[str, Any]) -> bool:
        """Note what the page is like now, and return whether it has been so for long enough."""
        now = time.monotonic()
        shape = (probe["size"], probe["position"])
        if shape != self._shape or probe["isBlank"] or self.traffic.may_bring_content:
            self._changed_at = now
        self._shape = shape
        if probe["hasAwaitedTimers"] and now < self._acted_at + TIMER_SECONDS:
            return False
        is_calm = probe["isCalm"] and self.traffic.is_idle
        return now - self._changed_at >= (CALM_QUIET_SECONDS if is_calm else QUIET_SECONDS)

    async def restore_unloaded_rows(self, seconds: float) -> None:
        """Give a list that unloads its rows all of them back. Afterwards the page can only be captured."""
        if not await self.page.evaluate(exported("unloaded-rows", "restoreUnloadedRows"), seconds):
            raise FetchError("the page unloads its rows as it scrolls, and has too many to collect in time")

    async def capture(self) -> Capture:
        if not self.page.url.startswith("http"):
            self.check_status()
            raise FetchError("the page led to one that could not be loaded")
        handle = await self.page.evaluate_handle(exported("capture", "capture"), {"whole": True})
        page = await asyncio.to_thread(
            Page,
            await handle.evaluate(READ_HTML),
            self.page.url,
            status=self.status,
            requested_url=self.request.url,
            requested_language=self.request.language,
        )
        return Capture(page, handle)

    async def read_session(self) -> Request:
        """Return the request, with the cookies and the storage as the site has left them."""
        return await browser_session.read_session(self.page, self.request)

    async def attach(self) -> "async_api.CDPSession":
        """Return a connection to the page, for `take_screenshot`. None can be made once a script is stuck."""
        return await self.page.context.new_cdp_session(self.page)

    async def take_screenshot(self, devtools: "async_api.CDPSession") -> bytes | None:
        """Stop whatever the page is stuck in, and return a JPEG of the window. None if it cannot be drawn."""
        from playwright.async_api import Error

        with suppress(Error, TimeoutError):
            async with asyncio.timeout(SCREENSHOT_SECONDS):
                await devtools.send("Page.stopLoading")
                await devtools.send("Runtime.terminateExecution")
                shot = await devtools.send("Page.captureScreenshot", {"format": "jpeg", "quality": 70})
                return base64.b64decode(shot["data"])
        return None
