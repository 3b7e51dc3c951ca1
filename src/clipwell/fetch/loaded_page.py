"""What loading a page gives."""

from dataclasses import KW_ONLY, dataclass, field

from clipwell.errors import StatusError
from clipwell.fetch.request import Request
from clipwell.page import Page


@dataclass(frozen=True)
class LoadedPage:
    page: Page
    session: Request
    """The request, with the cookies and the storage as the site has left them. Its assets and next pages need those."""
    _: KW_ONLY
    rendered: bool = False
    validators: dict[str, str] = field(default_factory=dict)
    """The headers with which to ask for it again only if it has changed. A rendered page has none."""


class DeniedError(StatusError):
    """The site answered the browser with 401 or 403. The page that came with that may offer a way to sign in."""

    loaded: LoadedPage | None = None
