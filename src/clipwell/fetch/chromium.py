"""Finding and running Chromium. Any thread may use it, and whatever it does ends at a time limit."""

import asyncio
import os
import re
import shutil
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from clipwell.errors import FetchError, NoBrowserError
from clipwell.fetch.failures import describe_browser_failure
from clipwell.fetch.gate import Gate
from clipwell.fetch.proxy import Proxy, open_proxy

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserContext, Page, Playwright

Result = TypeVar("Result")

NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
INSTALL = "install Chromium or Chrome, or run 'python -m playwright install chromium'"
# Outside a tab's proxy, no name is looked up and no packet is sent.
ARGUMENTS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
]
NO_SANDBOX = (
    "this system denies the browser its sandbox; install Chrome or the system's own Chromium, or allow user namespaces"
)
TABS, HEIGHT, STARTING = 3, 800, 20


class Chromium:
    """It starts when it is first needed."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._starting, self._tabs = asyncio.Lock(), asyncio.Semaphore(TABS)
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None

    def run(self, job: Callable[["Page", Proxy], Awaitable[Result]], gate: Gate, seconds: float, width: int) -> Result:
        """In a new tab that shares nothing with any other."""
        with open_proxy(gate) as proxy:
            return asyncio.run_coroutine_threadsafe(self._in_tab(job, proxy, seconds, width), self._loop).result()

    def check(self) -> None:
        asyncio.run_coroutine_threadsafe(self._program(), self._loop).result()

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _in_tab(
        self, job: Callable[["Page", Proxy], Awaitable[Result]], proxy: Proxy, seconds: float, width: int
    ) -> Result:
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        try:
            async with (
                self._tabs,
                asyncio.timeout(seconds + 3 * STARTING),
                await self._context(proxy, width) as context,
            ):
                context.set_default_timeout(0)
                return await asyncio.wait_for(job(await context.new_page(), proxy), seconds)
        except TimeoutError:
            raise FetchError(f"the browser timed out after {seconds:g} seconds") from None
        except Error as error:
            raise FetchError(describe_browser_failure(error.message)) from None

    async def _context(self, proxy: Proxy, width: int) -> "BrowserContext":
        def of(browser: "Browser") -> Awaitable["BrowserContext"]:
            return browser.new_context(
                proxy={"server": proxy.url, "bypass": "<-loopback>"},
                viewport={"width": width, "height": HEIGHT},
                accept_downloads=False,
                service_workers="block",
            )

        async with self._starting:
            if self._browser:
                with suppress(Exception):  # it or its driver has died or hangs, which only trying tells
                    return await asyncio.wait_for(of(self._browser), STARTING)
                await self._stop()
            self._browser = await self._launched()
            return await of(self._browser)

    async def _launched(self) -> "Browser":
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        program = await self._program()
        try:
            return await (await self._driver()).chromium.launch(
                executable_path=program,
                args=ARGUMENTS,
                chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),  # it refuses that to root
            )
        except Error as error:
            if re.search("no usable sandbox|sandboxing failed", error.message, re.IGNORECASE):
                raise NoBrowserError(NO_SANDBOX) from None
            raise

    async def _driver(self) -> "Playwright":
        from playwright.async_api import async_playwright  # noqa: PLC0415 - slow to import

        self._playwright = self._playwright or await async_playwright().start()
        return self._playwright

    async def _program(self) -> str:
        chosen = os.environ.get("CLIPWELL_BROWSER")
        if found := next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None):
            return found
        if not chosen and Path(downloaded := (await self._driver()).chromium.executable_path).exists():
            return downloaded
        cause = ", and CLIPWELL_BROWSER names none; unset it, and" if chosen else ":"
        raise NoBrowserError(f"this needs a browser{cause} {INSTALL}")

    async def _stop(self) -> None:
        playwright, self._playwright, self._browser = self._playwright, None, None
        if playwright:
            await playwright.stop()
