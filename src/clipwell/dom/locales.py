"""Currencies, and how each language writes numbers. Babel has the data, and is loaded only when it is needed."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

# ruff: noqa: PLC0415

CURRENCIES_WITH_THREE_DECIMALS = frozenset("BHD JOD KWD OMR TND".split())
# Not every ISO code: some, such as ALL and TOP, are more often words.
CURRENCY_CODES = CURRENCIES_WITH_THREE_DECIMALS | frozenset(
    """AED ARS AUD BDT BGN BRL BTC BYN CAD CHF CLP CNY COP CZK DKK EGP ETH EUR GBP GEL HKD HUF IDR ILS INR ISK JPY KES KRW
    KZT LKR MAD MXN MYR NGN NOK NPR NZD PEN PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD UYU VND ZAR""".split()
)
# The currencies that each symbol stands for. The first is meant, unless another is the page's local one.
SYMBOLS = {
    "$": "USD CAD AUD NZD MXN ARS CLP COP UYU SGD HKD TWD",
    "¥": "JPY CNY",
    "元": "CNY TWD",
    "£": "GBP EGP",
    **dict.fromkeys(("kr", "kr.", "Kr", "Kr."), "SEK NOK DKK ISK"),
    **dict.fromkeys(("Rs", "Rs."), "INR PKR LKR NPR"),
    **dict.fromkeys(("€", "euro", "euros", "Euro", "Euros"), "EUR"),
    **dict.fromkeys(("US$", "US $", "U$S", "dollars"), "USD"),
    **dict.fromkeys(("CA$", "C$", "CDN$", "C $"), "CAD"),
    **dict.fromkeys(("AU$", "A$", "AU $"), "AUD"),
    **dict.fromkeys(("₽", "руб", "руб.", "р."), "RUB"),
    **dict.fromkeys(("₴", "грн", "грн."), "UAH"),
    **dict.fromkeys(("Fr.", "SFr."), "CHF"),
    **dict.fromkeys(("₺", "TL"), "TRY"),
    **dict.fromkeys(("₩", "원"), "KRW"),
    **dict.fromkeys(("₫", "đ"), "VND"),
    **dict.fromkeys(("lei", "Lei"), "RON"),
    **dict.fromkeys(("Rp", "Rp."), "IDR"),
    "NZ$": "NZD",
    "HK$": "HKD",
    "S$": "SGD",
    "NT$": "TWD",
    "MX$": "MXN",
    "R$": "BRL",
    "円": "JPY",
    "₹": "INR",
    "zł": "PLN",
    "Kč": "CZK",
    "Ft": "HUF",
    "лв.": "BGN",
    "лв": "BGN",
    "₪": "ILS",
    "฿": "THB",
    "₱": "PHP",
    "₦": "NGN",
    "₸": "KZT",
    "₾": "GEL",
    "৳": "BDT",
    "₿": "BTC",
    "RM": "MYR",
    "S/": "PEN",
    "د.إ": "AED",
    "ر.س": "SAR",
}


def _pattern_for(symbols: set[str]) -> str:
    """Return a pattern for any of the symbols. The longest come first, so that "kr." is not cut short at "kr"."""
    return "|".join(map(re.escape, sorted(symbols, key=lambda symbol: (-len(symbol), symbol))))


# "đ" is also a letter.
_SIGNS = {symbol for symbol in SYMBOLS if len(symbol) == 1 and symbol != "đ"}
CURRENCY_SIGN = _pattern_for(_SIGNS)
"""A pattern for the symbols that may touch a word."""
CURRENCY_WORD = _pattern_for((SYMBOLS.keys() | CURRENCY_CODES) - _SIGNS)
"""A pattern for the symbols and codes that must stand apart from other letters."""


def currency_of(symbol: str, language: str) -> str:
    """Return the ISO code that a symbol or code means on a page in this language."""
    usual, *others = SYMBOLS.get(symbol, symbol).split()
    if not others or language.lower() in ("", "en", "en-us"):
        return usual
    local = local_currency(language)
    return local if local in others else usual


@lru_cache(maxsize=256)
def decimal_mark(language: str) -> str | None:
    """Return "." or ",", or None if the language is not known."""
    from babel.numbers import get_decimal_symbol

    locale = _parse_locale(language)
    return get_decimal_symbol(locale) if locale else None


@lru_cache(maxsize=256)
def groups_by_spaces(language: str) -> bool:
    """Whether a language writes sixteen thousand as "16 000"."""
    from babel.numbers import get_group_symbol

    locale = _parse_locale(language)
    return locale is not None and get_group_symbol(locale).isspace()


@lru_cache(maxsize=256)
def local_currency(language: str) -> str | None:
    """Return the currency of the language's region or, if it names none, of the likeliest one."""
    from babel.core import get_global
    from babel.numbers import get_territory_currencies

    locale = _parse_locale(language)
    if locale is None:
        return None
    territory = locale.territory
    if not territory:
        likeliest_locale = get_global("likely_subtags").get(locale.language, "")  # such as "de_Latn_DE" for "de"
        territory = likeliest_locale.rpartition("_")[2]
    return next(iter(get_territory_currencies(territory)), None)


@lru_cache(maxsize=256)
def is_day_first(language: str) -> bool | None:
    """Whether 03/04/2026 is in April. None if the language is not known, or is English without a region."""
    locale = _parse_locale(language)
    if locale is None or (locale.language == "en" and not locale.territory):
        return None
    pattern = str(locale.date_formats["short"].pattern)
    return pattern.index("d") < pattern.index("M")


def format_price(value: float, currency: str, language: str) -> str:
    """Write a price as a language does, with all its decimals."""
    from babel.numbers import format_currency

    return format_currency(value, currency, locale=_parse_locale(language) or "en", decimal_quantization=False)


def _parse_locale(language: str) -> "Locale | None":
    """Return the locale of a language tag, or else of its language alone, or None if Babel knows neither."""
    from babel import Locale, UnknownLocaleError

    tag = language.strip().replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(?:-[A-Za-z\d]{2,8})*", tag):
        return None
    for candidate in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(candidate, sep="-", resolve_likely_subtags=False)
        except (UnknownLocaleError, ValueError):
            continue
    return None
