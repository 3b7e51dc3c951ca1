"""Rendering a request: from opening its page, through its consent dialog and its steps, to the page that results."""

import time

from clipwell.errors import RefusedError
from clipwell.fetch import consent, playback
from clipwell.fetch.forwarding import MAX_FORWARDS, forwarding_target
from clipwell.fetch.loaded_page import DeniedError, LoadedPage
from clipwell.fetch.request import Request
from clipwell.fetch.tab import DENIED_STATUSES, Capture, Tab
from clipwell.page import Page

# Shares of the time limit: by the first a page is looked at for a dialog, and by the second it is taken as it is.
ARRIVAL_SHARE = 0.3
SETTLING_SHARE = 0.75


def time_limit(request: Request, seconds: float) -> float:
    """Return how long rendering may take in all. Each step has a limit of its own."""
    if not request.steps:
        return seconds
    return 2 * seconds + sum(map(playback.time_limit, request.steps))


async def render(tab: Tab, saved: Page | None, seconds: float) -> LoadedPage:
    steps = tab.request.steps
    await tab.open(saved)
    capture = await _arrive(tab, seconds, is_last=not steps)
    if steps and (tab.status < 400 or tab.status in DENIED_STATUSES):
        await playback.play(tab, steps, capture)
        capture = await _finish(tab, time.monotonic(), seconds)
    loaded = LoadedPage(capture.page, await tab.read_session(), rendered=True)
    _check_status(tab, loaded)
    return loaded


async def _arrive(tab: Tab, seconds: float, *, is_last: bool) -> Capture:
    """Get past what stands before the page: a consent dialog, a consent page, or a page that only forwards."""
    started = time.monotonic()
    has_declined = False
    for _ in range(MAX_FORWARDS + 1):
        await tab.settle(seconds * ARRIVAL_SHARE)
        await consent.decline_dialog(tab, seconds * ARRIVAL_SHARE)
        capture = await _finish(tab, started, seconds) if is_last else await tab.capture()
        if url := forwarding_target(capture.page):
            await tab.go_to(url)
        elif not has_declined and (button := consent.find_decline_button(capture.page)):
            has_declined = True
            await playback.click(tab, capture, button.node)
        else:
            return capture
    raise RefusedError(f"it forwards more than {MAX_FORWARDS} times")


async def _finish(tab: Tab, started: float, seconds: float) -> Capture:
    """Scroll through the page for as long as the time limit allows, and capture it."""
    await tab.settle(started + seconds * SETTLING_SHARE - time.monotonic(), scroll=True)
    await tab.restore_unloaded_rows(started + seconds * (1 + SETTLING_SHARE) / 2 - time.monotonic())
    return await tab.capture()


def _check_status(tab: Tab, loaded: LoadedPage) -> None:
    if tab.status in DENIED_STATUSES:
        error = DeniedError(tab.describe_status(), tab.status)
        error.loaded = loaded
        raise error
    tab.check_status()
