"""Finding Chromium, and starting it."""

import os
import re
import shutil
from pathlib import Path
from typing import TYPE_CHECKING

from clipwell.errors import NoBrowserError

if TYPE_CHECKING:
    from playwright.async_api import Browser, Playwright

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


class Launcher:
    """Starts browsers through Playwright's driver, which is itself started only when it is needed."""

    def __init__(self) -> None:
        self._playwright: Playwright | None = None

    async def launch(self) -> "Browser":
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        executable = await self.find_executable()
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

    async def find_executable(self) -> str:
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

    async def stop(self) -> None:
        playwright = self._playwright
        self._playwright = None
        if playwright:
            await playwright.stop()
