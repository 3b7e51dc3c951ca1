"""Finding a phrase as whole words."""

import re
import unicodedata
from functools import lru_cache

from clipwell.content.lines import STRIKE
from clipwell.dom.words import MARKS, UNSPACED
from clipwell.lazy import regex

# Scripts that leave no spaces have no word edges to look for.
LETTER = rf"(?:[^\W\d_{UNSPACED}\u0e00-\u0eff\uac00-\ud7af]|[{MARKS}])"
STRUCK_TEXT = regex(rf"{STRIKE}.*?{STRIKE}")
# "Not in stock" is not what somebody waits for who asks for "in stock".
DENIAL = regex(r"(?i)\b(?:not(?: yet| currently)?|no longer|nicht(?: mehr)?|niet(?: meer)?|non|pas|nie|não|не) $")
TYPOGRAPHY = str.maketrans("‘’“”–—‑", "''\"\"---", "\xad\u200b")


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has the phrase as whole words, in any letter case, and neither struck out nor denied."""
    if not phrase.strip():
        return False
    unstruck = _normalize(STRUCK_TEXT.sub(" ", text))
    offsets = (match.start() for match in phrase_pattern(_normalize(phrase)).finditer(unstruck))
    return any(not DENIAL.search(unstruck, max(offset - 20, 0), offset) for offset in offsets)


@lru_cache(maxsize=256)
def phrase_pattern(phrase: str) -> re.Pattern[str]:
    """Return a pattern for the phrase as whole words."""
    words = phrase.split()
    body = r"\s*".join(map(re.escape, words))
    # Markup may be all that parts two words, as in "In stockShips today". Then a capital letter starts the second.
    case_change = r"(?-i:(?<=[a-z])(?=[A-Z]))"
    start = _word_boundary(words[0][0], rf"(?:(?<!{LETTER})|{case_change})", r"(?<!\d)(?<!\d[.,])")
    end = _word_boundary(words[-1][-1], rf"(?:(?!{LETTER})|{case_change})", r"(?![.,]?\d)")
    return re.compile(start + body + end, re.IGNORECASE)


def _word_boundary(character: str, for_letter: str, for_digit: str) -> str:
    """Return the pattern that must hold beside a phrase's first or last character."""
    if character.isdigit():
        return for_digit
    return for_letter if re.fullmatch(LETTER, character) else ""


def _normalize(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(TYPOGRAPHY).strip() or text
