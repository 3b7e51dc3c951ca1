"""The failures that a user can cause. Each message is one line, fit to show as it is."""

from datetime import datetime


class ClipwellError(Exception):
    """Base of every error that clipwell raises on purpose."""


class InputError(ClipwellError, ValueError):
    """A page, selector, file or parameter that cannot be used."""


class FetchError(ClipwellError):
    """A URL that was refused, or that did not give a page."""


class RefusedError(FetchError):
    """A URL that may not be fetched, or an answer that is past a limit. Trying again would not help."""


class UnreadableError(RefusedError):
    """An answer of a kind that gives no page, such as a picture."""


class StatusError(FetchError):
    """The server answered, but with an error. `retry_at` is when it asked to be tried again."""

    def __init__(self, message: str, status: int = 0, retry_at: datetime | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.retry_at = retry_at


class NotModifiedError(FetchError):
    """The answer to a conditional request: the page is as it was."""


class NoBrowserError(ClipwellError):
    """The job needs Chromium, and there is none."""


class DeadlineError(ClipwellError, TimeoutError):
    """Mining ran out of time before it knew whether any pattern qualifies."""
