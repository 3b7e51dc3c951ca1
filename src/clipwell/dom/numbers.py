"""Reading the numbers in a text, with their currency or unit, by the conventions of a language."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Self

from clipwell.dom import dates, locales
from clipwell.lazy import regex

CENTS_MARK = "\x1e"
"""Stands between the units and the cents of a price whose cents are set apart by markup alone."""

DIGITS = regex(
    rf"""(?x)
      \d{{1,3}} (?:[ '’]\d{{3}}(?!\d))+ (?:[.,{CENTS_MARK}]\d+)?     # 1 299,00
    | \d+ (?:[.,{CENTS_MARK}]\d+)*                                   # 1,299.00
    | (?<![\w.,]) [.,]\d+                                            # .75
    """
)
# Digits that are no amount: the scale in "4.5 out of 5", and a code such as "978-3-16" or "+49 30 123 456".
RATING_SCALE = regex(r"(?i)(?<=\d) ?(?:out of|/|von|sur|de|su) ?(?:5|10|100)(?![.,/]?\d)")
CODE = regex(r"\d+(?:-\d+){2,}|\+\d{1,3}(?: \d{2,4}){3,}")
# As in "19€99".
EURO_AS_DECIMAL_MARK = regex(r"(?<=\d)€(\d\d)(?![\d.,])")
# As in "1万2千" or "1만 2,000".
MYRIADS = regex(r"(\d+)[万만] ?(\d{1,3},?\d{0,3})([千천]?)")
# As in "1.5e6".
EXPONENT = regex(r"(?<![\w.])\d(?:\.\d{1,15})?[eE][-+]?\d\d?(?!\w)")
# What stands between the two ends of a range, as in "5 to 10".
RANGE_WORD = regex(r"(?i) ?(?:[-–—~～]|to|bis|à|a|al|tot|till|do|до) ?")
# As in "49,-" or "49:-".
NO_CENTS = regex(r"[.,][-–—]{1,2}|:-")
# A minus at the end of the text before a number. A dash after a word or another number is none.
MINUS_SIGN = regex(r"(?<![\w%.,])(?<![\d%] )[-–]$|^\s*- $")

CURRENCY_BEFORE = regex(rf"(?:(?<![^\W\d])(?:{locales.CURRENCY_WORD})|{locales.CURRENCY_SIGN})\s?(?=-?$)")
CURRENCY_AFTER = regex(rf"\s?(?:(?:{locales.CURRENCY_WORD})(?![^\W\d])|{locales.CURRENCY_SIGN})")
UNIT = regex(
    r"\s?(%|‰|°[CF]?|(?:[kMGTP]i?B|KB|B|[kMG]bps|[kMG]?Wh?|[kMG]?Hz|mAh|[mk]?g|lbs?|oz|[kcm]?m[23]?|mi|ft|km/h|mph|[mc]?[lL]"
    r"|hPa|ppm|ms|s|min|h)(?!\w))"
)
# The factor of each word that may follow the digits, as in "2.5 million".
SCALES = {
    **dict.fromkeys("thousand tsd tys tis mil rb ribu тыс 千 천".split(), 10**3),
    **dict.fromkeys("万 萬 만".split(), 10**4),
    **dict.fromkeys("lakh lakhs".split(), 10**5),
    **dict.fromkeys(
        "million millions millionen millones milioni milhões miljoen mio mln mn jt juta млн".split(), 10**6
    ),
    **dict.fromkeys("crore crores".split(), 10**7),
    **dict.fromkeys("億 亿 억".split(), 10**8),
    **dict.fromkeys("billion billions milliard milliards milliarden miliardi mrd mld bn млрд".split(), 10**9),
    **dict.fromkeys("trillion tn 兆".split(), 10**12),
}
LETTER_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
SCALE_WORD = regex(r"\s?([万萬億亿千兆천만억]|[^\W\d]+)\.?")
# The Arabic decimal and thousands marks, the typographic minus, and four invisible characters.
CHARACTER_REPLACEMENTS = {0x66B: ".", 0x66C: "'", 0x2212: "-", 0x200B: None, 0x200E: None, 0x200F: None, 0x2060: None}
# No amount has more digits than this. A longer row of them is a code.
MAX_DIGITS = 18


class Amount(float):
    """A number that knows its `unit`: a currency's ISO code such as "EUR", a unit such as "%" or "kg", or None."""

    unit: str | None

    def __new__(cls, value: float, unit: str | None = None) -> Self:
        amount = super().__new__(cls, value)
        amount.unit = unit
        return amount

    @property
    def currency(self) -> str | None:
        """The unit, if that is a currency."""
        return self.unit if self.unit in locales.CURRENCY_CODES else None

    def is_comparable_to(self, other: "Amount") -> bool:
        """Whether the two are in one unit, as far as is known."""
        return self.unit == other.unit or self.unit is None or other.unit is None


@dataclass(frozen=True)
class NumberInText:
    """An amount, and the span of the text that it takes with its sign and unit."""

    amount: Amount
    start: int
    end: int


def normalize(text: str) -> str:
    """Spell digits, signs and spaces in one way, as `find_numbers` expects."""
    # Superscripts come first, since NFKC makes plain digits of them.
    text = re.sub(r"(?<=[\d€$£*])[¹²³⁴⁵⁶⁷⁸⁹⁰]+", _superscript_as_cents, text)
    text = unicodedata.normalize("NFKC", text).translate(CHARACTER_REPLACEMENTS)
    text = EURO_AS_DECIMAL_MARK.sub(rf"{CENTS_MARK}\1€", text)
    text = MYRIADS.sub(_myriads_in_digits, text)
    text = EXPONENT.sub(lambda match: f"{Decimal(match[0]):f}", text)
    return re.sub(rf"[^\S\n{CENTS_MARK}]+", " ", text)


def _myriads_in_digits(match: re.Match[str]) -> str:
    """Write a number that counts in ten thousands in digits alone: 1万2千 is 12000."""
    myriads, rest_digits, thousands_mark = match.groups()
    rest = int(rest_digits.replace(",", ""))
    if thousands_mark:
        rest *= 1000
    return str(int(myriads[:MAX_DIGITS]) * 10_000 + rest)


def _superscript_as_cents(digits: re.Match[str]) -> str:
    """Mark two raised digits as cents. Any others are a footnote's mark, and are removed."""
    return CENTS_MARK + digits[0] if len(digits[0]) == 2 else ""


def parse_number(text: str, language: str = "") -> Amount | None:
    """Return the number that a text holds, or None unless it holds exactly one."""
    numbers = find_numbers(normalize(text), language)
    return numbers[0].amount if len(numbers) == 1 else None


def format_number(value: float, language: str = "") -> str:
    """Write a number in full, so that `parse_number` reads it back: never with an exponent, and never rounded."""
    written = f"{Decimal(repr(float(value))).normalize():,f}"
    if locales.groups_by_spaces(language):
        written = written.replace(",", " ")
    return written.translate(str.maketrans(",.", ".,")) if locales.decimal_mark(language) == "," else written


def find_numbers(text: str, language: str = "") -> list[NumberInText]:
    """Return the amounts in a normalized text. Dates, times, versions and names such as PM2.5 are not among them."""
    text = _blank_non_amounts(text)
    previous_end = 0
    numbers: list[NumberInText] = []
    for digits in DIGITS.finditer(text):
        if digits.start() < previous_end:  # they are in the unit of the number before, as in "5 m2"
            continue
        number = _read_number(text, digits, previous_end, language)
        if number is None:
            continue
        if numbers and RANGE_WORD.fullmatch(text, previous_end, number.start):
            # Both ends of a range have the unit that one of them names.
            unit = number.amount.unit or numbers[-1].amount.unit
            numbers[-1] = _with_default_unit(numbers[-1], unit)
            number = _with_default_unit(number, unit)
        previous_end = number.end
        numbers.append(number)
    return numbers


def _with_default_unit(number: NumberInText, unit: str | None) -> NumberInText:
    return replace(number, amount=Amount(number.amount, number.amount.unit or unit))


def _blank_non_amounts(text: str) -> str:
    """Overwrite dates, times, versions and codes with dots, so that everything else keeps its position."""
    # No number, or one alone, is the usual case. It spares compiling the patterns.
    if not any(map(str.isdigit, text)) or re.fullmatch(r"[^\w:/]*\d+(?:[.,]\d+)?\W*", text):
        return text
    for pattern in (dates.DATE, dates.CLOCK_TIME, dates.VERSION, CODE, RATING_SCALE):
        text = pattern.sub(lambda match: "·" * len(match[0]), text)
    return text


def _read_number(text: str, digits: re.Match[str], previous_end: int, language: str) -> NumberInText | None:
    """Read one number with its sign, scale and unit. The text before `previous_end` belongs to the number before."""
    start, end = digits.span()
    symbol = None
    if symbol_before := CURRENCY_BEFORE.search(text, max(previous_end, start - 8), start):
        symbol = symbol_before[0].strip()
        start = symbol_before.start()
    elif _continues_a_name(text, start, previous_end):
        return None

    if no_cents := NO_CENTS.match(text, end):
        end = no_cents.end()
    scale, end = _read_scale(text, end, digits[0], is_money=symbol is not None)
    symbol, end = _read_symbol_after(text, end, symbol)

    currency = locales.currency_of(symbol, language) if symbol else None
    unit = currency
    if not currency and (measure := UNIT.match(text, end)):
        unit = measure[1]
        end = measure.end()

    value = _read_digits(digits[0], currency, language, is_scaled=scale > 1)
    if value is None:
        return None
    # Accountants write a negative amount as "($5.00)".
    is_bracketed = currency is not None and text[:start].strip() == "(" and text[end:].strip() == ")"
    sign = -1 if is_bracketed or _has_minus(text, start, digits.start(), previous_end) else 1
    return NumberInText(Amount(float(sign * value * scale), unit), start, end)


def _read_symbol_after(text: str, end: int, symbol_before: str | None) -> tuple[str | None, int]:
    """Return a number's currency symbol, which may be one that follows it, and where the number then ends."""
    match = CURRENCY_AFTER.match(text, end)
    if match and not _starts_price(text, match.end()):
        symbol = match[0].strip()
        if symbol_before is None or _is_code_for(symbol, symbol_before):
            return symbol, match.end()
    return symbol_before, end


def _has_minus(text: str, start: int, digits_start: int, previous_end: int) -> bool:
    """Whether a minus stands before a number, as in "-$5", or between its symbol and its digits, as in "$-5"."""
    if start < digits_start and text[digits_start - 1] == "-":
        return True
    line_start = text.rfind("\n", 0, start) + 1
    text_before = text[max(previous_end, line_start) : start]
    is_range_dash = previous_end > 0 and len(text_before.strip()) == 1 and text[previous_end] != "\n"
    return not is_range_dash and bool(MINUS_SIGN.search(text_before))


def _continues_a_name(text: str, start: int, previous_end: int) -> bool:
    """Whether the digits end a name or a code, such as PM2.5 or KT-2041."""
    return bool(re.search(r"(?:[A-Za-z]|[A-Z]{2}-)\Z", text[max(previous_end, start - 3) : start]))


def _is_code_for(after: str, before: str) -> bool:
    """Whether a code after the digits says which currency the sign before them means, as in "$49 CAD"."""
    return after in locales.CURRENCY_CODES and before not in locales.CURRENCY_CODES


def _starts_price(text: str, position: int) -> bool:
    """Whether the sign that ends here belongs to the next number, as the $ in "2 $5" does."""
    return (
        text[position : position + 1].isdigit()
        and text[position - 2 : position - 1] == " "
        and text[position - 1] in "$£"
    )


def _read_scale(text: str, end: int, digits: str, *, is_money: bool) -> tuple[int, int]:
    """Return the factor of a word such as "million" after the digits, and where the number then ends."""
    match = SCALE_WORD.match(text, end)
    if not match:
        return 1, end
    word = match[1]
    word_start, word_end = match.span(1)
    if word.lower() in SCALES:
        return SCALES[word.lower()], match.end()
    if word.lower() not in LETTER_SCALES:
        return 1, end
    # A letter is also a unit: 5 m is a length, and 512 B a size. But "5 k", "5 M", "5K" and "1.2B" are counts.
    is_money = is_money or bool(CURRENCY_AFTER.match(text, word_end))
    is_attached = word_start == end
    is_scale_if_attached = word == "K" or (word == "B" and not digits.isdecimal())
    if is_money or word in ("k", "M") or (is_attached and is_scale_if_attached):
        return LETTER_SCALES[word.lower()], word_end
    return 1, end


def _read_digits(digits: str, currency: str | None, language: str, *, is_scaled: bool) -> Decimal | None:
    """Return the value of some digits, or None if their decimal and thousands marks make no number."""
    if len(digits) > 2 * MAX_DIGITS or sum(map(str.isdigit, digits)) > MAX_DIGITS:
        return None
    if CENTS_MARK in digits:
        whole, _, cents = digits.partition(CENTS_MARK)
        if re.search(r"[.,]\d\d?$", whole):  # it has its cents already, so these were a footnote's mark
            return _read_digits(whole, currency, language, is_scaled=is_scaled)
        return Decimal(f"{_without_marks(whole)}.{_without_marks(cents)}") if currency else None

    last_mark = max(digits.rfind("."), digits.rfind(","))
    if last_mark < 0:
        return Decimal(_without_marks(digits))
    whole = digits[:last_mark]
    mark = digits[last_mark]
    fraction = digits[last_mark + 1 :]
    if mark in whole:  # a mark that is repeated can only group thousands
        return Decimal(_without_marks(digits)) if len(fraction) == 3 else None
    is_ambiguous = len(fraction) == 3 and whole.isdecimal() and len(whole) <= 3 and int(whole[0]) > 0
    # A scaled amount, such as $1.299 million, does not follow the habits of prices.
    price_currency = None if is_scaled else currency
    if is_ambiguous and not _is_decimal_mark(mark, int(whole), price_currency, language):
        return Decimal(whole + fraction)
    return Decimal(f"{_without_marks(whole)}.{fraction}")


def _is_decimal_mark(mark: str, whole: int, currency: str | None, language: str) -> bool:
    """Whether the mark is the decimal one in a number such as 1,299 or 1.299, which can be read both ways."""
    usual_mark = locales.decimal_mark(language)
    if currency in locales.CURRENCIES_WITH_THREE_DECIMALS:
        return mark == (usual_mark or ".")
    if usual_mark and mark != usual_mark:
        return False
    if currency is None:
        return mark == (usual_mark or ".")
    # Prices with three decimals are small, as that of fuel is, and are written as is usual for their currency.
    if usual_mark and currency == locales.local_currency(language):
        return whole < 10
    return whole < 10 and mark == "." and currency in ("USD", "GBP")


def _without_marks(digits: str) -> str:
    return "".join(filter(str.isdigit, digits))
