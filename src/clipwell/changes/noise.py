"""What a line says once its noise is gone: spacing, relative times, session tokens, and what the user ignores."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from clipwell.changes.phrases import phrase_pattern
from clipwell.changes.snapshot import Snapshot
from clipwell.content.lines import STRIKE, Line
from clipwell.dom.dates import RELATIVE_TIME
from clipwell.dom.urls import link_key, picture_key
from clipwell.lazy import regex

# A token is noise only where it is called one of these. A checksum, a commit or a coupon looks the same, and matters.
# It matches "Session ID: 4f9a1c2e", and its group is the name.
VISIT_TOKEN = regex(
    r"""(?ix) (?<!\w) ( (?:session|request|trace|correlation|visitor|ray|nonce|csrf|xsrf|token|anfrage|sitzung)s?
    (?:[\ _-]?(?:id|key|token))? [\ :=\#]+ ) (?=[\w-]*(?:\d[a-z]+\d|\d{10})) [\w-]{8,}"""
)
SPACE_BETWEEN_DIGITS = regex(r"(?<=\d)\s+(?=\d)")
WILDCARD = "*"


def _mask_volatile_text(text: str) -> str:
    """Replace what differs at each visit with a fixed mark."""
    return VISIT_TOKEN.sub(r"\1…", RELATIVE_TIME.sub("…", text))


def text_key(lines: Iterable[Line]) -> str:
    """Return a string that is equal for the same words, however markup splits them into lines and cells."""
    text = _mask_volatile_text(" ".join(line.text for line in lines))
    text = text.replace(" | ", " ")
    text = text.replace("\u200b", "").replace("\xad", "")  # zero-width spaces and soft hyphens
    text = unicodedata.normalize("NFC", text)
    text = SPACE_BETWEEN_DIGITS.sub("\0", text)  # the only spaces that count, since "1 2" is not "12"
    text = "".join(text.split())
    return text.replace(2 * STRIKE, "")


def target_keys(lines: Iterable[Line], page_url: str | None) -> list[str]:
    """Return a key for each link and picture, without sessions, signatures and campaign tags."""
    keys: list[str] = []
    for line in lines:
        keys += (link_key(url, page_url) for url in line.links)
        keys += map(picture_key, line.pictures)
    return keys


@lru_cache(maxsize=8192)  # the versions of a page share most of their lines
def line_key(line: Line, page_url: str | None) -> tuple[str, ...]:
    """Return the keys of one line's words, links and pictures."""
    return text_key([line]), *target_keys([line], page_url)


def without_ignored(snapshot: Snapshot, ignore: Iterable[str]) -> Snapshot:
    """Leave out each line that has one of these phrases. Of a phrase with a *, leave out only the phrase itself."""
    lines = snapshot.lines
    for phrase in filter(str.strip, ignore):
        if WILDCARD in phrase:
            lines = _remove_matches(lines, _wildcard_pattern(phrase))
        else:
            pattern = phrase_pattern(phrase)
            lines = tuple(line for line in lines if not pattern.search(line.text))
    return replace(snapshot, lines=lines)


def _remove_matches(lines: Iterable[Line], pattern: re.Pattern[str]) -> tuple[Line, ...]:
    """Take a pattern's matches out of each line, and leave out a line that this leaves with no word."""
    remaining = []
    for line in lines:
        text = pattern.sub("", line.text).strip()
        if text == line.text or re.search(r"\w", text):
            remaining.append(replace(line, text=text))
    return tuple(remaining)


def _wildcard_pattern(phrase: str) -> re.Pattern[str]:
    """Return a pattern in which a * stands for one word or number, or the rest of one.

    Only a word's first * counts, which keeps matching quick.
    """
    words = []
    for word in phrase.split():
        start, wildcard, rest = word.partition(WILDCARD)
        end = rest.rpartition(WILDCARD)[2]
        words.append(re.escape(start) + (r"\S+" if wildcard else "") + re.escape(end))
    boundary = r"(?<!\S)" if phrase.lstrip().startswith(WILDCARD) else r"(?<!\w)"
    return re.compile(boundary + " ".join(words), re.IGNORECASE)
