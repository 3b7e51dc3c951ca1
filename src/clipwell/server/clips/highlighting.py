"""Showing where a search has matched."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from itertools import chain

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from clipwell.server.clips import search
from clipwell.server.clips.models import Clip, Terms

PASSAGE_LENGTH = 240
# How many characters of a passage may come before the match. A phone shows little more than twice as many.
LEAD_LENGTH = 40
# Each term is a pass over each clip's text, so only the longest are looked for.
MAX_TERMS = 6
# A letter or digit of the scripts that put spaces between words. A wider set would be slow to compile.
SPACED_LETTER = "[0-9A-Za-z\u00c0-\u05ea\u0620-\u06d3]"
# The letters that have cases or accents: Latin, Greek, Cyrillic, Arabic, and the full-width forms.
FOLDED_RANGES = (range(0x30, 0x250), range(0x370, 0x700), range(0x1E00, 0x2000), range(0xFF10, 0xFF5B))


class Highlighter:
    """Finds a query's words in a text as the index does: whatever their case and accents, and at the start of a word."""

    def __init__(self, query: str) -> None:
        terms = sorted(search.terms_of(query, stored=False), key=len, reverse=True)
        self.patterns = [_compile_term(term) for term in terms[:MAX_TERMS]]

    def find_passage(self, text: str) -> str | None:
        """Return one line of the text around the longest word that is in it, or None if it has none of them."""
        text = unicodedata.normalize("NFC", text)
        match = next(filter(None, (pattern.search(text) for pattern in self.patterns)), None)
        if match is None:
            return None
        start = max(0, match.start() - LEAD_LENGTH)
        if start and (space := re.search(r"\s", text[start : match.start()])):
            start += space.end()
        end = start + PASSAGE_LENGTH
        before = "…" if start else ""
        after = "…" if end < len(text) else ""
        return before + " ".join(text[start:end].split()) + after

    def mark(self, text: str) -> SafeString:
        """Return the text as HTML, with each match in a `mark` element."""
        text = unicodedata.normalize("NFC", text)
        pieces = []
        position = 0
        for start, end in sorted(match.span() for pattern in self.patterns for match in pattern.finditer(text)):
            unmarked_start = max(start, position)  # the pairs of a script without spaces overlap
            if end > unmarked_start:
                pieces += [escape(text[position:unmarked_start]), f"<mark>{escape(text[unmarked_start:end])}</mark>"]
                position = end
        html = "".join([*pieces, escape(text[position:])])
        return mark_safe(html.replace("</mark><mark>", ""))


def find_passages(clips: list[Clip], highlighter: Highlighter) -> dict[int, str]:
    """Return the passage that matches in each clip's text or else its notes, by id. A clip may have none."""
    if not highlighter.patterns:
        return {}
    contents = dict(Terms.objects.filter(clip__in=clips).values_list("clip", "content"))
    passages = {}
    for clip in clips:
        text = (contents.get(clip.pk) or "").removeprefix(f"{clip.title}\n")
        if passage := highlighter.find_passage(text):
            passages[clip.pk] = passage
        elif passage := highlighter.find_passage(clip.notes):
            passages[clip.pk] = f"Notes: {passage}"
    return passages


def _compile_term(term: str) -> re.Pattern[str]:
    """Return a pattern for the spellings of a term. That is much faster than folding each text."""
    first, *rest = (f"[{re.escape(_spellings().get(letter, letter))}]" for letter in term)
    is_unspaced = bool((token := search.TOKEN.match(term)) and token[1])
    # The look-behind comes second, since a pattern that starts with a set of characters is searched for faster.
    word_start = "" if is_unspaced else f"(?<!{SPACED_LETTER}.)"
    word_end = "" if search.is_prefix(term) else f"(?!{SPACED_LETTER})"
    # A Latin letter and its accent are one character in a normalized text. The points of Hebrew and Arabic stay apart.
    accents = "" if term.isascii() else f"{search.ACCENTS.pattern}*"
    pattern = accents.join([first + word_start, *rest, word_end])
    letter_s = f"[{_spellings()['s']}]"
    return re.compile(pattern.replace(f"{letter_s}{accents}{letter_s}", f"(?:{letter_s}{{2}}|[ßẞ])"))


@cache
def _spellings() -> dict[str, str]:
    """Return the characters that each letter of a term stands for, such as "EeÈÉ…" for "e"."""
    spellings: defaultdict[str, str] = defaultdict(str)
    for character in map(chr, chain(*FOLDED_RANGES)):
        spellings[search.fold(character)] += character
    return {letter: letter + characters for letter, characters in spellings.items()}
