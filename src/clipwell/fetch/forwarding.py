"""Pages that only forward to another, as those of a static site's moved posts do."""

from clipwell.dom.metadata import absolute
from clipwell.lazy import regex
from clipwell.page import Page

# As in "0; url='/new'".
REFRESH = regex(r"""(?i)\s*(?P<seconds>\d{1,9})[\d.]*\s*[;, ]\s*(?:url\s*=\s*)?["']?(?P<url>[^"']+)""")
# A page that waits longer, or says more, is there to be read. It may only be keeping itself fresh.
MAX_SECONDS = 10
MAX_LENGTH = 500
MAX_NOTICE_LENGTH = 250
MAX_FORWARDS = 5


def is_readable_by_itself(page: Page) -> bool:
    """Whether a page that forwards says enough to stand in for a target that cannot be had."""
    return bool(page.outline.characters[0] > MAX_NOTICE_LENGTH)


def forwarding_target(page: Page) -> str | None:
    """Return the URL that a page's `meta` refresh leads to, if the page has no content of its own."""
    meta = page.tree.document.select_one("meta[http-equiv=refresh i]")
    refresh = REFRESH.match(meta.attr("content") or "") if meta else None
    if not refresh:
        return None
    seconds = int(refresh["seconds"])
    if seconds > MAX_SECONDS or (seconds and page.outline.characters[0] > MAX_LENGTH):
        return None
    url = absolute(page.base, refresh["url"].strip())
    is_itself = url.partition("#")[0] == page.base.partition("#")[0]
    return url if url.lower().startswith(("http://", "https://")) and not is_itself else None
