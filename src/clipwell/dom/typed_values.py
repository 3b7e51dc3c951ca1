"""What a short text is, as data: a number, a date, a yes or a no, or just a text."""

from contextlib import suppress
from datetime import date

from clipwell.dom import dates, locales, notices, numbers
from clipwell.dom.numbers import Amount
from clipwell.dom.stock_words import AVAILABLE, BUY, SOLD_OUT
from clipwell.lazy import regex

TypedValue = Amount | date | bool | str

# A longer text is prose, whatever it mentions.
MAX_LENGTH = 80
YES = regex(r"(?i)yes|true|ja|oui|sí|sim|[✓✔✅☑]\ufe0f?")
NO = regex(r"(?i)no|false|nein|non|nee|não|[✗✘❌✕]\ufe0f?")
# As in "03/04/2026", whose order depends on the language.
DATE_IN_DIGITS = regex(r"(?<![\d/.-])(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?![\d/-])")
# A code such as "007", a telephone number, and "(1,200)", which may be a loss or a count.
NOT_A_QUANTITY = regex(r"(?<![\d.,])(?<!\d[ '’])0\d|\+\d{8}|^\(\d+[.,][\d.,]+\)$")
# What may stand before a number that is not a price: a label, or a word such as "about".
NUMBER_LABEL = regex(r"(?i)\W*(?:.*[:：]|about|approx\.?|ca\.?|from|up to|over|only|rated|serves|makes)?\W*")
MAX_WORDS_AROUND_PRICE = 4
MAX_WORDS_AFTER_NUMBER = 3
# A longer notice is a sentence that happens to have such a word.
MAX_STOCK_WORDS = 6


def read_typed(text: str, language: str = "") -> TypedValue:
    """Return the date, the number or the truth that a text states, or else the text.

    >>> [read_typed(text) for text in ("$1,299.00", "3 May 2026", "Sold out", "iPhone 15")]
    [1299.0, datetime.date(2026, 5, 3), False, 'iPhone 15']
    """
    if len(text) > MAX_LENGTH:
        return text
    if (truth := read_truth(text)) is not None:
        return truth
    if not any(map(str.isdigit, text)):
        return text
    if dates.is_date(text):
        return read_full_date(text, language) or text
    amount = _read_amount(text, language)
    return text if amount is None else amount


def read_truth(text: str, *, is_button: bool = False) -> bool | None:
    """Return what "Yes", "✗" or "In stock" says, or None for any other text. A lone "Buy" says so only on a button."""
    if YES.fullmatch(text):
        return True
    if NO.fullmatch(text):
        return False
    # A title such as "Everything Available Tonight" has such a word amid others.
    if len(text.split()) > MAX_STOCK_WORDS:
        return None
    is_lone_word = text.isascii() and text.isalpha()
    offer = BUY.search(text) if is_button or not is_lone_word else None
    notice = SOLD_OUT.search(text) or offer or AVAILABLE.search(text)
    if notice is None:
        return None
    other_words = (text[: notice.start()].rpartition(":")[2] + text[notice.end() :]).split()
    if sum(word.istitle() for word in other_words) > 1:
        return None
    return notices.is_in_stock(text)


def read_full_date(text: str, language: str = "") -> date | None:
    """Return the date in a text, if that has its year, month and day, and their order is known."""
    parts = dates.read_date(text) or _read_date_in_digits(text, language)
    with suppress(ValueError):
        return date(*parts) if parts else None
    return None


def _read_date_in_digits(text: str, language: str) -> tuple[int, int, int] | None:
    match = DATE_IN_DIGITS.search(text)
    if not match:
        return None
    first, second, year = map(int, match.groups())
    if year < 100:
        return None
    is_day_first = first > 12 if max(first, second) > 12 or first == second else locales.is_day_first(language)
    if is_day_first is None:
        return None
    return (year, second, first) if is_day_first else (year, first, second)


def _read_amount(text: str, language: str) -> Amount | None:
    """Return the one number of a text, unless that is only a part of a name, as in "Room 101" or "12 Angry Men"."""
    text = numbers.normalize(text)
    found = numbers.find_numbers(text, language)
    if len(found) != 1:
        return None
    number = found[0]
    before = text[: number.start]
    words_after = text[number.end :].split()
    if number.amount.currency:
        return number.amount if len(before.split()) + len(words_after) <= MAX_WORDS_AROUND_PRICE else None
    is_name = len(words_after) > 1 and words_after[0].istitle()
    has_more_digits = any(map(str.isdigit, numbers.RATING_SCALE.sub("", text[number.end - 1 :])[1:]))
    if is_name or has_more_digits or NOT_A_QUANTITY.search(text) or not NUMBER_LABEL.fullmatch(before):
        return None
    is_rating = numbers.RATING_SCALE.match(text, number.end) is not None
    return number.amount if is_rating or len(words_after) <= MAX_WORDS_AFTER_NUMBER else None
