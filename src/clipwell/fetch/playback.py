"""Doing a request's steps in a tab."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from clipwell.errors import FetchError, StatusError
from clipwell.fetch import consent
from clipwell.fetch.controls import control_at, without_numbers
from clipwell.fetch.page_scripts import exported
from clipwell.fetch.request import is_same_origin
from clipwell.fetch.step_targets import Target, find_target
from clipwell.fetch.steps import Step, shown_texts
from clipwell.fetch.tab import DENIED_STATUSES, Capture, Tab
from clipwell.page import Page

if TYPE_CHECKING:
    from playwright.async_api import ElementHandle

# Playwright is slow to import, so that is done only where it is used.
# ruff: noqa: PLC0415

# In seconds: how long a target may take to appear, a covered one to come free, and the site to answer.
APPEAR_SECONDS = 3
UNCOVER_SECONDS = 1.5
ANSWER_SECONDS = 15
STEP_SECONDS = 40
REPEATED_STEP_SECONDS = 180
AFTERMATH_SECONDS = 10
POLL_SECONDS = 0.3
MAX_REPEATS = 100
STAY_IN_TAB = """(element) => [element.closest("a"), element.form].forEach((each) => each?.removeAttribute("target"))"""
OPTION_INDEX = (
    """(menu, label) => [...menu.options].findIndex((each) => each.label.trim().split(/\\s+/).join(" ") === label)"""
)


class StepError(FetchError):
    """A step that could not be done."""

    index = 0
    """How many were done before it."""
    page: Page | None = None
    """The page that it was to be done on."""
    screenshot: bytes | None = None
    """A JPEG of the window when it failed."""
    is_temporary = False
    """Whether the site was slow or in trouble, so that the step may need no repair."""


class _StepFailure(Exception):  # noqa: N818 - it becomes a StepError
    """Its message says why, and never has what a step types."""


class _NoAnswer(_StepFailure):
    pass


def time_limit(step: Step) -> float:
    """Return how long a step may take, with its screenshot if it fails."""
    return _step_seconds(step) + AFTERMATH_SECONDS


async def play(tab: Tab, steps: Sequence[Step], capture: Capture) -> None:
    """Do the steps that are needed, starting on a captured page. Raise StepError for the first that fails."""
    from playwright.async_api import Error

    player = _Player(tab, capture)
    devtools = await tab.attach()
    for index, step in enumerate(steps):
        is_temporary = False
        try:
            async with asyncio.timeout(_step_seconds(step)):
                await player.play(step, steps[index - 1] if index else None)
            continue
        except _StepFailure as failure:
            cause = str(failure)
            is_temporary = isinstance(failure, _NoAnswer)
        except StatusError as refusal:
            if refusal.status >= 500 or refusal.retry_at:  # that is the site's trouble, and nothing to repair
                raise
            cause = str(refusal)
        except TimeoutError:
            cause = "the page did not respond in time"
            is_temporary = True
        except Error:  # its message may have what was typed
            cause = "the browser could not do it"
        error = StepError(f"step {index + 1} ({step.describe()}) failed, since {cause}")
        error.index = index
        error.is_temporary = is_temporary
        error.page = player.capture.page
        error.screenshot = await tab.take_screenshot(devtools)
        raise error


async def click(tab: Tab, capture: Capture, node: int) -> None:
    """Click a node, if it is still there."""
    from playwright.async_api import Error

    with suppress(Error, _StepFailure), tab.acting():
        await _click(await _element_of(capture, node))


class _Player:
    def __init__(self, tab: Tab, capture: Capture) -> None:
        self._tab = tab
        self.capture = capture
        """The page as it was last seen."""

    async def play(self, step: Step, previous: Step | None) -> None:
        target = await self._wait_for_target(step, previous)
        if target is None and not step.is_optional:
            raise _StepFailure("the page no longer has that")
        if target is None or target.is_done:
            return
        if step.action == "expand":
            await self._expand(step, target)
        elif step.action == "scroll":
            await self._scroll(target)
        elif not await self._act(step, target):
            # The page's scripts may not have been ready.
            await asyncio.sleep(APPEAR_SECONDS)
            self.capture = await self._tab.capture()
            target = await self._find(step, previous)
            if target is None or not await self._act(step, target):
                raise _StepFailure(self._tab.traffic.refusal or "it no longer has any effect on the page")

    async def _find(self, step: Step, previous: Step | None = None) -> Target | None:
        return await asyncio.to_thread(find_target, step, self.capture.page, previous)

    async def _wait_for_target(self, step: Step, previous: Step | None) -> Target | None:
        """Find a step's target, which may come late, or only once the page has been scrolled."""
        deadline = time.monotonic() + APPEAR_SECONDS
        is_notice = step.is_optional and step.action == "click"
        while (target := await self._find(step, previous)) is None and not is_notice and time.monotonic() < deadline:
            await self._tab.settle(APPEAR_SECONDS, scroll=True)
            await asyncio.sleep(POLL_SECONDS)
            self.capture = await self._tab.capture()
        return target

    async def _act(self, step: Step, target: Target) -> bool:
        """Do one action, wait for the site's answer, and capture the result. Return False if it should have had an effect."""
        if step.action == "type" and not step.value:
            raise _StepFailure("its text is not known; type that again")
        if step.action == "type" and not is_same_origin(step.target.page.url or "", self._tab.page.url):
            raise _StepFailure("the field is on another site now, and what you typed is not given to that")
        if step.is_password and _is_for_new_password(self.capture.page, target.node) > _is_for_new_password(
            step.target.page, step.control.node
        ):
            raise _StepFailure("the page now asks for a new password")
        before = self.capture.page
        change_count = await self._count_changes()
        element = await _element_of(self.capture, target.node)
        response = self._tab.traffic.response
        with self._tab.acting():
            await _use(element, step, target)
        await self._await_answer()
        if self._tab.traffic.response is not response:
            if self._tab.status not in DENIED_STATUSES:  # a login form may come with those
                self._tab.check_status()
            await consent.decline_dialog(self._tab, APPEAR_SECONDS)
        self.capture = await self._tab.capture()
        if (
            not step.changes_text
            or self._tab.traffic.response is not response
            or shown_texts(self.capture.page) != shown_texts(before)
        ):
            return True
        # The same text may have been written again, as when two sizes have come to cost the same.
        return not self._tab.traffic.refusal and await self._count_changes() != change_count

    async def _count_changes(self) -> int:
        return int(await self._tab.page.evaluate(exported("activity", "countChanges")))

    async def _await_answer(self) -> None:
        """Let the page settle. If the site fails to answer, the page may still show what it did before."""
        await self._tab.settle(ANSWER_SECONDS)
        if self._tab.traffic.awaits_reaction:
            raise _NoAnswer(f"the site did not answer it within {ANSWER_SECONDS} seconds")
        if self._tab.traffic.failure:
            raise _NoAnswer(self._tab.traffic.failure)

    async def _expand(self, step: Step, first: Target) -> None:
        """Click until the button is gone, says something else such as "Show less", or brings nothing new."""
        words = self._words_of(first)
        target: Target | None = first
        for _ in range(MAX_REPEATS):
            if target is None or self._words_of(target) != words or self._is_disabled(target):
                return
            before = self.capture.page
            await self._act(step, target)
            if shown_texts(self.capture.page) == shown_texts(before):
                if self._tab.traffic.refusal:
                    raise _StepFailure(self._tab.traffic.refusal)
                return
            if len(self.capture.page.tree) <= len(before.tree) and self.capture.page.url != before.url:
                raise _StepFailure("it leads to another page, and does not add to this one")
            target = await self._find(step)

    async def _scroll(self, target: Target) -> None:
        """Scroll a box until that brings nothing new."""
        element = await _element_of(self.capture, target.node)
        box = await element.evaluate_handle(exported("scrollers", "scrollerOf"))
        await self._tab.page.evaluate(exported("unloaded-rows", "watchForUnloading"))
        for _ in range(MAX_REPEATS):
            with self._tab.acting():
                has_moved = await box.evaluate(exported("scrollers", "scrollToEnd"))
            if not has_moved:
                break
            await self._await_answer()
        self.capture = await self._tab.capture()

    def _words_of(self, target: Target) -> str:
        return without_numbers(control_at(self.capture.page, target.node).label)

    def _is_disabled(self, target: Target) -> bool:
        return self.capture.page.tree.elements[target.node].matches("[disabled], [aria-disabled=true]")


def _is_for_new_password(page: Page, node: int) -> bool:
    """Whether a password field is one for signing up: by what it says, or since there is another to repeat it in."""
    field = page.tree.elements[node]
    fields = (field.closest("form") or field).select("input[type=password i]:not([hidden])")
    return field.attr("autocomplete") == "new-password" or len(fields) > 1


def _step_seconds(step: Step) -> float:
    return REPEATED_STEP_SECONDS if step.action in ("expand", "scroll") else STEP_SECONDS


async def _element_of(capture: Capture, node: int) -> "ElementHandle":
    element = await capture.element_of(node)
    if element is None:
        raise _StepFailure("the page no longer has that")
    return element


async def _use(element: "ElementHandle", step: Step, target: Target) -> None:
    if not await element.is_enabled():
        raise _StepFailure("the page has switched that off")
    if step.action == "choose":
        await element.select_option(index=await element.evaluate(OPTION_INDEX, target.option), force=True)
    elif step.action == "type":
        # Some fields only listen for keys, so the last character is a real one.
        await element.fill(step.value[:-1], force=True)
        await element.press("End")
        await element.type(step.value[-1:])
    elif step.action == "submit":
        await element.evaluate(STAY_IN_TAB)
        await element.press("Enter", no_wait_after=True)
    else:
        await _click(element)


async def _click(element: "ElementHandle") -> None:
    """Click as a person would. If something covers the element, such as a new advertisement, click it all the same."""
    from playwright.async_api import TimeoutError as BrowserTimeoutError

    await element.evaluate(STAY_IN_TAB)
    try:
        await element.click(trial=True, timeout=1000 * UNCOVER_SECONDS)
    except BrowserTimeoutError:
        await element.dispatch_event("click")
    else:
        await element.click(force=True, no_wait_after=True)
