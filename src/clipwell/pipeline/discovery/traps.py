"""Keeping a crawl out of the addresses that a site can make without end, such as those of filters and calendars."""

import re
from collections import Counter, defaultdict

from clipwell.dom.urls import split_url
from clipwell.lazy import regex
from clipwell.page import Page

# A link with one of these does something, and shows nothing.
ACTION_PARAMETER = regex(
    r"(?i)(?:^|&)(?:(?:action|do)=(?:edit|delete|remove|history|diff|log-?(?:in|out)|add)\b|add[-_]to[-_]\w+=)"
)
# A manual may have pages of these names, but in a user's session it is better to miss those.
ACTION_IN_SESSION = regex(
    r"(?i)(?<![a-z])(?:(?:log|sign)[-_]?(?:out|off)|add[-_]to[-_]\w+|delete|remove|unsubscribe)(?![a-z-])"
)
DATE = regex(
    r"(?i)(?<!\d)(?:1[89]|2\d)\d\d[-/_]?[01]?\d(?:[-/_]?[0-3]?\d)?(?!\d)|[?&](?:year|month|week|day|date)=|calend[ae]r"
)
WORD = regex(r"[^\W\d_]{3,}")
MAX_URL_LENGTH = 2000
MAX_SEGMENT_REPEATS = 2
# A kind of address is given up after this many of its pages in a row have had no new word.
MAX_BARREN_PAGES = 12


def why_avoid(url: str, *, is_signed_in: bool) -> str | None:
    """Say why a URL is not to be asked for: it does something, or has grown by a relative link that never ends."""
    parts = split_url(url)
    if ACTION_PARAMETER.search(parts.query) or (
        is_signed_in and ACTION_IN_SESSION.search(f"{parts.path}?{parts.query}")
    ):
        return "a link that seems to do something, such as signing out"
    counts = Counter(filter(None, parts.path.split("/")))
    is_repetitive = any(count > MAX_SEGMENT_REPEATS for segment, count in counts.items() if not segment.isdecimal())
    return "an address that seems to grow without end" if len(url) > MAX_URL_LENGTH or is_repetitive else None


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
