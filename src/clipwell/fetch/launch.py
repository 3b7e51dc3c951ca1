"""Finding Chromium, and starting it."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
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
NO_NAMESPACES_MESSAGE = (
    "this system denies the browser its sandbox, which needs user namespaces; in a container, allow them with a seccomp"
    " profile, as in 'docker run --security-opt seccomp=PROFILE.json' (see docs/operating.md)"
)
PROBE_SECONDS = 20


class Launcher:
    """Starts browsers through Playwright's driver, which is itself started only when it is needed."""

    def __init__(self) -> None:
        self._playwright: Playwright | None = None

    async def launch(self) -> "Browser":
        from playwright.async_api import Error  # noqa: PLC0415 - slow to import

        executable = await self.find_executable()
        try:
            driver = await self._start_driver()
            return await driver.chromium.launch(
                executable_path=executable,
                args=LAUNCH_ARGUMENTS,
                chromium_sandbox=not _is_root(),  # Chromium refuses its sandbox to root
            )
        except Error as error:
            if re.search("failed to move to new namespace", error.message, re.IGNORECASE):
                raise NoBrowserError(NO_NAMESPACES_MESSAGE) from None
            if re.search("no usable sandbox|sandboxing failed", error.message, re.IGNORECASE):
                raise NoBrowserError(NO_SANDBOX_MESSAGE) from None
            raise

    async def check(self) -> None:
        """Raise NoBrowserError if no browser is installed, or if the system denies it its sandbox."""
        await self.find_executable()
        # Starting a browser is slow, so that is tried only where it is likely to fail.
        needs_namespaces = sys.platform == "linux" and not _is_root()
        if needs_namespaces and not await asyncio.to_thread(_can_make_user_namespace):
            await _try_launching()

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


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _can_make_user_namespace() -> bool:
    try:
        subprocess.run(["unshare", "--user", "true"], capture_output=True, timeout=PROBE_SECONDS, check=True)
    except (OSError, subprocess.SubprocessError):
        return False
    return True


async def _try_launching() -> None:
    """Start a browser and stop it, to raise NoBrowserError if it has no sandbox. Other failures may be passing ones."""
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    launcher = Launcher()
    try:
        with suppress(Error, TimeoutError):
            browser = await asyncio.wait_for(launcher.launch(), PROBE_SECONDS)
            await browser.close()
    finally:
        await launcher.stop()
