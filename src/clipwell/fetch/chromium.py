"""Finding and running Chromium. Any thread may use it, and whatever it does ends at a time limit."""

import asyncio
import os
import re
import shutil
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from clipwell.errors import FetchError, NoBrowserError
from clipwell.fetch.failures import describe_browser_failure
from clipwell.fetch.gate import Gate
from clipwell.fetch.proxy import Proxy, open_proxy

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserContext, Page, Playwright

Result = TypeVar("Result")

EXECUTABLES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
INSTALL_ADVICE = "install Chromium or Chrome, or run 'python -m playwright install chromium'"
# Outside a tab's proxy, no name is looked up and no packet is sent.
LAUNCH_ARGUMENTS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
]
NO_SANDBOX_MESSAGE = (
    "this system denies the browser its sandbox; install Chrome or the system's own Chromium, or allow user namespaces"
)
MAX_TABS = 3
VIEWPORT_HEIGHT = 800
START_SECONDS = 20


class Chromium:
    """One browser process, which starts when it is first needed. An event loop in a thread of its own drives it."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._start_lock = asyncio.Lock()
        self._tab_slots = asyncio.Semaphore(MAX_TABS)
        self._playwright: Playwright | None = None
        self._browser: Browser | None = None

    def run(self, job: Callable[["Page", Proxy], Awaitable[Result]], gate: Gate, seconds: float, width: int) -> Result:
        """Run a job in a new tab that shares nothing with any other, and reaches only what the gate allows."""
        with open_proxy(gate) as proxy:
            return self._wait_for(self._run_in_tab(job, proxy, seconds, width))

    def check(self) -> None:
        """Raise NoBrowserError if no browser is installed."""
        self._wait_for(self._find_executable())

    def close(self) -> None:
        self._wait_for(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait_for(self, coroutine: Coroutine[Any, Any, Result]) -> Result:
        """Run a coroutine in the browser's thread, and return its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _run_in_tab(
        self, job: Callable[["Page", Proxy], Awaitable[Result]], proxy: Proxy, seconds: float, width: int
    ) -> Result:
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        try:
            async with (
                self._tab_slots,
                asyncio.timeout(seconds + 3 * START_SECONDS),
                await self._open_context(proxy, width) as context,
            ):
                context.set_default_timeout(0)
                tab = await context.new_page()
                return await asyncio.wait_for(job(tab, proxy), seconds)
        except TimeoutError:
            raise FetchError(f"the browser timed out after {seconds:g} seconds") from None
        except Error as error:
            raise FetchError(describe_browser_failure(error.message)) from None

    async def _open_context(self, proxy: Proxy, width: int) -> "BrowserContext":
        """Return a new browser context. The browser is started, or started again, if that is needed."""

        def new_context(browser: "Browser") -> Awaitable["BrowserContext"]:
            return browser.new_context(
                proxy={"server": proxy.url, "bypass": "<-loopback>"},
                viewport={"width": width, "height": VIEWPORT_HEIGHT},
                accept_downloads=False,
                service_workers="block",
            )

        async with self._start_lock:
            if self._browser:
                with suppress(Exception):  # it or its driver has died or hangs, which only trying tells
                    return await asyncio.wait_for(new_context(self._browser), START_SECONDS)
                await self._stop()
            self._browser = await self._launch()
            return await new_context(self._browser)

    async def _launch(self) -> "Browser":
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        executable = await self._find_executable()
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        try:
            driver = await self._start_driver()
            return await driver.chromium.launch(
                executable_path=executable,
                args=LAUNCH_ARGUMENTS,
                chromium_sandbox=not is_root,  # Chromium refuses its sandbox to root
            )
        except Error as error:
            if re.search("no usable sandbox|sandboxing failed", error.message, re.IGNORECASE):
                raise NoBrowserError(NO_SANDBOX_MESSAGE) from None
            raise

    async def _start_driver(self) -> "Playwright":
        """Return Playwright's driver, which is started only once."""
        from playwright.async_api import async_playwright  # noqa: PLC0415 - slow to import

        self._playwright = self._playwright or await async_playwright().start()
        return self._playwright

    async def _find_executable(self) -> str:
        """Return the browser that CLIPWELL_BROWSER names. Without that, the system's, or else Playwright's own."""
        if configured := os.environ.get("CLIPWELL_BROWSER"):
            if path := shutil.which(configured):
                return path
            raise NoBrowserError(
                f"this needs a browser, and CLIPWELL_BROWSER names none; unset it, and {INSTALL_ADVICE}"
            )
        for name in EXECUTABLES:
            if path := shutil.which(name):
                return path
        driver = await self._start_driver()
        if Path(driver.chromium.executable_path).exists():
            return driver.chromium.executable_path
        raise NoBrowserError(f"this needs a browser: {INSTALL_ADVICE}")

    async def _stop(self) -> None:
        playwright = self._playwright
        self._playwright = None
        self._browser = None
        if playwright:
            await playwright.stop()
