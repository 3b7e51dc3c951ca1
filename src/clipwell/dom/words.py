"""Splitting text into words, in any script."""

from clipwell.lazy import regex

# Chinese and Japanese leave no spaces, so there each character counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# The marks of Indic and South-East Asian scripts are part of a word, although \w does not match them.
MARKS = "\u0300-\u036f\u0900-\u0963\u0966-\u0eff"
WORD = rf"[{UNSPACED}]|(?:[^\W{UNSPACED}]+|[{MARKS}]+)+"

_WORD = regex(WORD)
_WORD_OR_SEPARATOR = regex(rf"{WORD}|\0")
# These find the same words more quickly, in a text that has none of the special characters.
_SPECIAL_CHARACTER = regex(f"[{UNSPACED}{MARKS}]")
_PLAIN_WORD = regex(r"\w+")
_PLAIN_WORD_OR_SEPARATOR = regex(r"\w+|\0")


def words(text: str) -> list[str]:
    """Return the words of a text, case-folded."""
    pattern = _PLAIN_WORD if text.isascii() else _WORD
    return pattern.findall(text.casefold())


def words_of_each(texts: list[str]) -> list[str]:
    """Return each text as its case-folded words, with a space between them."""
    if not texts:
        return []
    # One pass over all is much quicker than one for each, so the texts are joined with a NUL and split again.
    joined = "\0".join(texts).casefold()
    pattern = _WORD_OR_SEPARATOR if _SPECIAL_CHARACTER.search(joined) else _PLAIN_WORD_OR_SEPARATOR
    all_words = " ".join(pattern.findall(joined))
    return [text.strip() for text in all_words.split("\0")]
