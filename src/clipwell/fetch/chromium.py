"""Running Chromium. Any thread may use it, and whatever it does ends at a time limit."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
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

CLOSED_GATE = Gate(allow_public=False)
# This many tabs start at once. One that is still open after a few seconds is probably waiting, and makes room for another.
MAX_BUSY_TABS = 3
BUSY_SECONDS = 4
MAX_TABS = 16
VIEWPORT_HEIGHT = 800
START_SECONDS = 20


@dataclass(frozen=True)
class _NewTab:
    """A tab that has shown nothing yet, in a context and with a proxy of its own."""

    page: "Page"
    proxy: Proxy
    resources: AsyncExitStack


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
        # Opening a tab takes longer than loading a small page, so one that is used again and again keeps the next ready.
        self._spare: asyncio.Task[_NewTab] | None = None
        self._latest_options: dict[str, Any] | None = None

    def run(self, job: Job[Result], gate: Gate, seconds: float, **options: Any) -> Result:
        """Run a job in a new tab that shares nothing with any other, and reaches only what the gate allows.

        `options` are those of a Playwright context.
        """
        return self._wait_for(self._run_in_tab(job, gate, seconds, options))

    def check(self) -> None:
        """Raise NoBrowserError if no browser is installed, or if it cannot start."""
        self._wait_for(self._launcher.check())

    def close(self) -> None:
        self._wait_for(self._close())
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

    async def _run_in_tab(self, job: Job[Result], gate: Gate, seconds: float, options: dict[str, Any]) -> Result:
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        is_repeated = options == self._latest_options
        try:
            async with self._take_turn(), asyncio.timeout(seconds + 3 * START_SECONDS):
                tab = await self._take_spare(options) or await self._open_tab(options)
                tab.proxy.gate = gate
                async with tab.resources:
                    result = await asyncio.wait_for(job(tab.page, tab.proxy), seconds)
        except TimeoutError:
            raise FetchError(f"the browser timed out after {seconds:g} seconds") from None
        except Error as error:
            raise FetchError(describe_browser_failure(error.message)) from None
        if is_repeated and self._spare is None and options == self._latest_options:
            self._spare = asyncio.create_task(self._open_tab(options))
        return result

    async def _take_spare(self, options: dict[str, Any]) -> _NewTab | None:
        """Return the tab that was kept ready, if it has these options and still works."""
        spare = self._spare
        is_suitable = options == self._latest_options
        self._spare = None
        self._latest_options = options
        with suppress(Exception):  # the browser may have died since
            if spare:
                tab = await asyncio.wait_for(spare, START_SECONDS)
                async with tab.resources:
                    if is_suitable and await asyncio.wait_for(tab.page.evaluate("true"), START_SECONDS):
                        return _NewTab(tab.page, tab.proxy, tab.resources.pop_all())
        return None

    async def _open_tab(self, options: dict[str, Any]) -> _NewTab:
        async with AsyncExitStack() as resources:
            proxy = resources.enter_context(open_proxy(CLOSED_GATE))
            context = await resources.enter_async_context(await self._open_context(proxy, options))
            context.set_default_timeout(0)
            return _NewTab(await context.new_page(), proxy, resources.pop_all())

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

    async def _close(self) -> None:
        with suppress(Exception):
            if self._spare:
                await (await asyncio.wait_for(self._spare, START_SECONDS)).resources.aclose()
        await self._stop()

    async def _stop(self) -> None:
        self._browser = None
        await self._launcher.stop()
