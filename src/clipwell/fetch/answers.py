"""From a server's answer to a page."""

from clipwell.convert import to_markup
from clipwell.errors import FetchError, InputError, UnreadableError
from clipwell.fetch.download import Response
from clipwell.page import Page


def page_of(response: Response) -> Page:
    """Return the page for a response of HTML, text, JSON, a feed or a PDF. Raise FetchError for any other."""
    if response.media_type.endswith("/"):
        raise FetchError("the response was broken: it was cut short")
    try:
        markup = to_markup(response.body, response.url, media_type=response.media_type, encoding=response.charset)
    except InputError as error:
        raise UnreadableError(str(error)) from None
    return Page(
        markup,
        response.url,
        encoding=response.charset,
        status=response.status,
        requested_url=response.request.url,
        requested_language=response.request.language,
    )
