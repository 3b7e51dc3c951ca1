"""Words, in any script."""

from clipwell.lazy import regex

# Chinese and Japanese leave no spaces, so there each character counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# The marks of Indic and South-East Asian scripts are part of a word, although \w does not match them.
MARKS = "\u0300-\u036f\u0900-\u0963\u0966-\u0eff"
WORD = rf"[{UNSPACED}]|(?:[^\W{UNSPACED}]+|[{MARKS}]+)+"

_WORD, _PLAIN_WORD = regex(WORD), regex(r"\w+")
_WORD_OR_BREAK, _PLAIN_WORD_OR_BREAK = regex(rf"{WORD}|\0"), regex(r"\w+|\0")
_SPECIAL = regex(f"[{UNSPACED}{MARKS}]")


def words(text: str) -> list[str]:
    return (_PLAIN_WORD if text.isascii() else _WORD).findall(text.casefold())


def words_of_each(texts: list[str]) -> list[str]:
    """The words of each text, with a space between them. One pass over all is much quicker than one for each."""
    joined = "\0".join(texts).casefold()
    pattern = _WORD_OR_BREAK if _SPECIAL.search(joined) else _PLAIN_WORD_OR_BREAK
    return [each.strip() for each in " ".join(pattern.findall(joined)).split("\0")] if texts else []
