"""Declining consent dialogs. One that can only be accepted is left as it is, for the user to decide on."""

import asyncio
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from clipwell.fetch.controls import Control, controls_of
from clipwell.fetch.page_scripts import exported
from clipwell.fetch.tab import Tab
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.wall_kinds import CONSENT
from clipwell.page.walls import find_wall

if TYPE_CHECKING:
    from playwright.async_api import Frame

AUTOCONSENT = Path(__file__).parent / "vendor" / "autoconsent-16.23.0.js"
MAX_FRAMES = 10
DECLINE_LABEL = regex(
    r"(?i)\b(?:reject|decline|refuse|deny|disagree|do not (?:accept|agree)|without (?:accept|agree)|ablehnen|sans accepter"
    r"|rechazar|rifiut|rejeitar|recusar|weiger|afwijzen|odrzu|avvis|afvis|отклонить)"
    r"|\b(?:only|nur)\b.*\b(?:necessary|essential|required|notwendig|erforderlich)|\b(?:necessary|essential)\b.*\bonly\b"
)


def is_consent_page(page: Page) -> bool:
    return find_wall(page) == CONSENT.name


async def decline_dialog(tab: Tab, seconds: float) -> None:
    """Decline the dialog that a settled page shows, if any, and let the page settle again."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            if any(await asyncio.gather(*map(_decline_in_frame, tab.page.frames[:MAX_FRAMES]))):
                tab.unsettle()
                await tab.settle(seconds)


def find_decline_button(page: Page) -> Control | None:
    """Return the button that declines, on a page that does nothing but ask for consent. autoconsent knows few such."""
    if not is_consent_page(page):
        return None
    buttons = (each for each in controls_of(page) if each.kind == "button" and not each.is_hidden)
    return next((each for each in buttons if DECLINE_LABEL.search(each.label)), None)


async def _decline_in_frame(frame: "Frame") -> bool:
    """Return whether it had a dialog."""
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    has_begun = False
    with suppress(Error):  # the answer may close the frame, or lead to another page
        if frame.url.startswith("http") and await frame.evaluate(exported("consent", "mayAskForConsent")):
            has_begun = True
            return bool(await frame.evaluate(_make_script()))
    return has_begun


@cache
def _make_script() -> str:
    return f"() => {{\n{AUTOCONSENT.read_text(encoding='utf-8')}\nreturn {exported('consent', 'declineConsent')}() }}"
