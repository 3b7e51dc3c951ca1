"""Plain text, JSON, feeds and PDFs as pages. Each becomes plain HTML, which is then the page's source."""

from typing import TYPE_CHECKING

from clipwell.lazy import exports

__all__ = ["read_page", "to_markup"]

if TYPE_CHECKING:
    from clipwell.convert.reading import read_page, to_markup
else:  # the processes that parse feeds and PDFs import this package too, and need none of that
    __getattr__, __dir__ = exports(globals(), reading="read_page to_markup")
