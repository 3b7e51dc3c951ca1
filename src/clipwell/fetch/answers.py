"""From a server's answer to a page."""

from clipwell.errors import FetchError
from clipwell.fetch.download import Response
from clipwell.page import Page

# Servers often call a page plain text, or say nothing useful. What is really binary is noticed when it is parsed.
PAGE_TYPES = {
    "text/html",
    "application/xhtml+xml",
    "text/plain",
    "text/xml",
    "application/xml",
    "application/octet-stream",
}


def page_of(response: Response) -> Page:
    """Parse a response as a page, or raise FetchError if it is of another type."""
    if response.media_type.endswith("/"):
        raise FetchError("the response was broken: it was cut short")
    if response.media_type not in PAGE_TYPES:
        raise FetchError(f"this is {response.media_type}, not an HTML page")
    return Page(
        response.body,
        response.url,
        encoding=response.charset,
        status=response.status,
        requested_url=response.request.url,
        requested_language=response.request.language,
    )
