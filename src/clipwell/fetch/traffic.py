"""Keeping track of a tab's requests: which are still on their way, and how the page's own was answered."""

import time
from typing import TYPE_CHECKING

from clipwell.dom.sites import site_of

if TYPE_CHECKING:
    from playwright.async_api import Page, Request, Response

DATA_TYPES = ("xhr", "fetch")
# These may bring content. Pictures and the like only keep a page from being calm.
CONTENT_TYPES = (*DATA_TYPES, "script")
# A request that starts within this many seconds of an action is taken to come from it.
REACTION_SECONDS = 0.5


class Traffic:
    def __init__(self, page: "Page") -> None:
        self.response: Response | None = None
        """The latest answer for the page itself."""
        self.failure = ""
        """What went wrong with a request that the latest action made of the site."""
        self.refusal = ""
        """How the site refused such a request. That is common and harmless, as when a page asks who is signed in."""
        self._page = page
        self._pending: set[Request] = set()
        self._reactions: set[Request] = set()
        self._reacts_until = 0.0
        page.on("request", self._on_request)
        page.on("response", self._on_response)
        page.on("requestfinished", self._on_end)
        page.on("requestfailed", self._on_failure)

    @property
    def is_idle(self) -> bool:
        return not self._pending

    @property
    def may_bring_content(self) -> bool:
        return any(each.resource_type in CONTENT_TYPES or self._is_for_page(each) for each in self._pending)

    @property
    def awaits_reaction(self) -> bool:
        """Whether the site has yet to answer what the latest action asked of it."""
        return bool(self._reactions) or any(map(self._is_for_page, self._pending))

    def begin_action(self) -> None:
        """Note that something is about to be done on the page. What is pending from before is no longer waited for."""
        self.failure = self.refusal = ""
        self._pending.clear()
        self._reactions.clear()
        self._reacts_until = float("inf")

    def end_action(self) -> None:
        self._reacts_until = min(self._reacts_until, time.monotonic() + REACTION_SECONDS)

    def _is_for_page(self, request: "Request") -> bool:
        return request.is_navigation_request() and _is_of_main_frame(request, self._page)

    def _on_request(self, request: "Request") -> None:
        self._pending.add(request)
        is_reaction = request.resource_type in DATA_TYPES and time.monotonic() < self._reacts_until
        if is_reaction and site_of(request.url) == site_of(self._page.url):
            self._reactions.add(request)

    def _on_response(self, response: "Response") -> None:
        request = response.request
        if self._is_for_page(request):
            self.response = response
            # All else belonged to the page before, and may never be reported as ended.
            self._pending &= {request}
            self._reactions.clear()
            self._reacts_until = 0
        elif request in self._reactions:
            self._reactions.remove(request)
            if response.status >= 500 or response.status == 429:
                self.failure = f"the site answered it with HTTP {response.status}"
            elif response.status >= 400:
                self.refusal = f"the site answered it with HTTP {response.status}"

    def _on_failure(self, request: "Request") -> None:
        if request in self._reactions and "ERR_ABORTED" not in (request.failure or ""):
            self.failure = "the site did not answer it"
        self._on_end(request)

    def _on_end(self, request: "Request") -> None:
        self._pending.discard(request)
        self._reactions.discard(request)


def _is_of_main_frame(request: "Request", page: "Page") -> bool:
    from playwright.async_api import Error  # noqa: PLC0415 - slow to import

    try:
        return request.frame == page.main_frame
    except Error:  # its frame does not exist yet
        return False
