"""Keeping a crawl out of the addresses that a site can make without end: sorted lists, filters and calendars."""

import re
from collections import Counter, defaultdict
from urllib.parse import unquote_plus

from clipwell.dom.urls import TRACKING_PARAMETER, split_url
from clipwell.lazy import regex
from clipwell.page import Page

# These only show the same content in another way.
PRESENTATION_PARAMETER = regex(
    r"(?i)(?:product_list_)?(?:sort(?:ing|ed)?(?:[-_]?(?:by|order|dir|direction|field))?|order(?:[-_]?by)?|limit|mode)"
    r"|direction|per[-_]?page|page[-_]?size|layout|display|replytocom|print|share|highlight"
)
# A link with one of these does something, and shows nothing.
ACTION = regex(
    r"(?i)(?:^|[/?&=])(?:log-?out|log_out|log-?off|sign-?out|sign_out|add[-_]to[-_](?:cart|wishlist|compare))(?:\.php|\.aspx?)?(?:[/?&=]|$)"
    r"|[?&](?:action|do)=(?:edit|delete|remove|history|diff|login|add)\b"
)
DATE = regex(
    r"(?i)(?<!\d)(?:1[89]|2\d)\d\d[-/_]?[01]?\d(?:[-/_]?[0-3]?\d)?(?!\d)|[?&](?:year|month|week|day|date)=|calend[ae]r"
)
WORD = regex(r"[^\W\d_]{3,}")
MAX_URL_LENGTH = 2000
MAX_SEGMENT_REPEATS = 2
# A kind of address is given up after this many of its pages in a row have had no new word.
MAX_BARREN_PAGES = 12


def without_presentation(url: str) -> str:
    """Return a URL without its anchor, and without the parameters that only sort the page or track its reader."""
    parts = split_url(url)
    kept = [pair for pair in parts.query.split("&") if not _is_presentation(unquote_plus(pair.partition("=")[0]))]
    return parts._replace(query="&".join(kept), fragment="").geturl()


def _is_presentation(name: str) -> bool:
    return bool(PRESENTATION_PARAMETER.fullmatch(name) or TRACKING_PARAMETER.fullmatch(name))


def is_never_a_page(url: str) -> bool:
    """Whether a URL does something, such as signing out, or has grown by a relative link that never ends."""
    parts = split_url(url)
    counts = Counter(filter(None, parts.path.split("/")))
    is_repetitive = any(count > MAX_SEGMENT_REPEATS for segment, count in counts.items() if not segment.isdecimal())
    return len(url) > MAX_URL_LENGTH or is_repetitive or ACTION.search(f"{parts.path}?{parts.query}") is not None


class BarrenPatterns:
    """Watches the kinds of address that have a date or several parameters, for whether their pages say anything new."""

    def __init__(self) -> None:
        self._words: defaultdict[str, set[int]] = defaultdict(set)
        self._barren_counts: Counter[str] = Counter()

    def is_given_up(self, url: str) -> bool:
        return self._barren_counts[pattern_of(url)] >= MAX_BARREN_PAGES

    def observe(self, url: str, page: Page) -> None:
        if pattern := pattern_of(url):
            words = {hash(word) for run in page.outline.runs for word in WORD.findall(run)}
            self._barren_counts[pattern] = self._barren_counts[pattern] + 1 if words <= self._words[pattern] else 0
            self._words[pattern] |= words


def pattern_of(url: str) -> str:
    """Return "/events/#/#" for "/events/2027/01", and "/shop?…" for filters. Return "" for an ordinary address."""
    parts = split_url(url)
    if not (DATE.search(f"{parts.path}?{parts.query}") or "&" in parts.query):
        return ""
    return re.sub(r"\d+", "#", parts.path) + ("?…" if parts.query else "")
