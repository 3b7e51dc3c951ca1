"""Running Chromium. Any thread may use it, and whatever it does ends at a time limit."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.errors import FetchError
from clipwell.fetch.failures import describe_browser_failure
from clipwell.fetch.gate import Gate
from clipwell.fetch.launch import Launcher
from clipwell.fetch.proxy import Proxy, open_proxy

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserContext, Page

Result = TypeVar("Result")
Job = Callable[["Page", Proxy], Awaitable[Result]]

# This many tabs start at once. One that is still open after a few seconds is probably waiting, and makes room for another.
MAX_BUSY_TABS = 3
BUSY_SECONDS = 4
MAX_TABS = 16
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
        self._busy_slots = asyncio.Semaphore(MAX_BUSY_TABS)
        self._launcher = Launcher()
        self._browser: Browser | None = None

    def run(self, job: Job[Result], gate: Gate, seconds: float, **options: Any) -> Result:
        """Run a job in a new tab that shares nothing with any other, and reaches only what the gate allows.

        `options` are those of a Playwright context.
        """
        with open_proxy(gate) as proxy:
            return self._wait_for(self._run_in_tab(job, proxy, seconds, options))

    def check(self) -> None:
        """Raise NoBrowserError if no browser is installed, or if it cannot start."""
        self._wait_for(self._launcher.check())

    def close(self) -> None:
        self._wait_for(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait_for(self, coroutine: Coroutine[Any, Any, Result]) -> Result:
        """Run a coroutine in the browser's thread, and return its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    @asynccontextmanager
    async def _take_turn(self) -> AsyncIterator[None]:
        """Wait until a tab may start, so that a few pages that hang do not keep all others waiting."""
        async with self._tab_slots:
            await self._busy_slots.acquire()
            timer = asyncio.create_task(asyncio.sleep(BUSY_SECONDS))
            timer.add_done_callback(lambda _: self._busy_slots.release())
            try:
                yield
            finally:
                timer.cancel()

    async def _run_in_tab(self, job: Job[Result], proxy: Proxy, seconds: float, options: dict[str, Any]) -> Result:
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        try:
            async with (
                self._take_turn(),
                asyncio.timeout(seconds + 3 * START_SECONDS),
                await self._open_context(proxy, options) as context,
            ):
                context.set_default_timeout(0)
                tab = await context.new_page()
                return await asyncio.wait_for(job(tab, proxy), seconds)
        except TimeoutError:
            raise FetchError(f"the browser timed out after {seconds:g} seconds") from None
        except Error as error:
            raise FetchError(describe_browser_failure(error.message)) from None

    async def _open_context(self, proxy: Proxy, options: dict[str, Any]) -> "BrowserContext":
        """Return a new browser context. The browser is started, or started again, if that is needed."""

        def new_context(browser: "Browser") -> Awaitable["BrowserContext"]:
            return browser.new_context(
                proxy={"server": proxy.url, "bypass": "<-loopback>"},
                viewport={"width": DEFAULT_WIDTH, "height": VIEWPORT_HEIGHT},
                accept_downloads=False,
                service_workers="block",
                **options,
            )

        async with self._start_lock:
            if self._browser:
                with suppress(Exception):  # it or its driver has died or hangs, which only trying tells
                    return await asyncio.wait_for(new_context(self._browser), START_SECONDS)
                await self._stop()
            self._browser = await self._launcher.launch()
            return await new_context(self._browser)

    async def _stop(self) -> None:
        self._browser = None
        await self._launcher.stop()
