"""What kind of thing a value is, as far as its text alone tells."""

from enum import Enum, auto

from clipwell.dom import dates
from clipwell.dom.numbers import find_numbers, normalize
from clipwell.dom.typed_values import MAX_LENGTH, MAX_WORDS_AROUND_PRICE
from clipwell.lazy import regex

# A price that has no digits.
FREE = regex(r"(?i)\W*(?:free|gratis|grátis|gratuite?|gratuito|kostenlos|бесплатно|無料|免费)\W*")
# A figure has digits in at least this share of its words.
MIN_FIGURE_SHARE = 0.3


class Kind(Enum):
    PICTURE = auto()
    """Anything without text."""
    PRICE = auto()
    DATE = auto()
    FIGURE = auto()
    """A measure, a count or a code."""
    WORDS = auto()
    PROSE = auto()


# Which other kinds the values of one field often have.
RELATED_KINDS = {
    Kind.PICTURE: set(),
    Kind.PRICE: set(),
    Kind.DATE: {Kind.FIGURE},
    Kind.FIGURE: {Kind.DATE},
    Kind.WORDS: {Kind.PROSE},
    Kind.PROSE: {Kind.WORDS},
}


def kind_of(text: str, language: str = "") -> Kind:
    if not text:
        return Kind.PICTURE
    if len(text) > MAX_LENGTH:
        return Kind.PROSE
    if not has_digit(text):
        return Kind.WORDS
    text_words = text.split()
    is_terse = sum(word.isalpha() for word in text_words) <= MAX_WORDS_AROUND_PRICE
    if is_terse and any(number.amount.currency for number in find_numbers(normalize(text), language)):
        return Kind.PRICE
    if dates.is_date(text):
        return Kind.DATE
    digit_word_count = sum(map(has_digit, text_words))
    return Kind.FIGURE if digit_word_count >= MIN_FIGURE_SHARE * len(text_words) else Kind.WORDS


def are_related(one: Kind, other: Kind) -> bool:
    return one is other or other in RELATED_KINDS[one]


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
