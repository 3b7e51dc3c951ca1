"""The one current amount that a selection shows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clipwell import Page
from clipwell.dom.numbers import format_number, parse_number


def number(html, language=""):
    return Page(f"<html lang='{language}'><div id=it>{html}</div>").select("#it").number()


@pytest.mark.parametrize(
    ("html", "language", "value", "unit"),
    [
        ("$1,234.50", "", 1234.5, "USD"),
        ("1.234,50 €", "", 1234.5, "EUR"),
        ("<p>Teapot</p><p>38,15 €</p>", "", 38.15, "EUR"),
        ("1\u202f234,5 kr", "nb", 1234.5, "NOK"),
        ("2 490 Kč", "cs", 2490, "CZK"),
        ("CHF 1'234.–", "", 1234, "CHF"),
        ("₹1,23,456", "", 123456, "INR"),
        ("$2,450", "es-MX", 2450, "MXN"),
        ("$2.450", "es-CL", 2450, "CLP"),
        ("$49 CAD", "en", 49, "CAD"),
        ("1,234", "en", 1234, None),
        ("1,234", "de", 1.234, None),
        ("1.234", "de-AT", 1234, None),
        ("2.499 €", "en", 2499, "EUR"),
        ("1,799 €", "de", 1.799, "EUR"),
        ("$3.459", "", 3.459, "USD"),
        ("KWD 12.500", "en", 12.5, "KWD"),
        ("0,902", "", 0.902, None),
        ("−3.5 °C", "", -3.5, "°C"),
        ("($12)", "", -12, "USD"),
        ("1.2k stars", "", 1200, None),
        ("€3.4bn", "", 3.4e9, "EUR"),
        ("5 m", "", 5, "m"),
        ("１２万円", "", 120000, "JPY"),
        ("1만 2천원", "ko", 12000, "KRW"),
        ("١٢٫٥", "", 12.5, None),
        ("80 m²", "", 80, "m2"),
        ("12€99", "fr", 12.99, "EUR"),
        ("1.5e3", "", 1500, None),
    ],
)
def test_each_way_to_write_an_amount(html, language, value, unit):
    amount = number(html, language)
    assert (amount, amount.unit) == (value, unit)


@pytest.mark.parametrize(
    ("html", "value"),
    [
        ("$5<sup>99</sup>", 5.99),
        ("$5.49<sup>2</sup>", 5.49),
        ("£7<sup>1</sup>", 7),
        ("1,79<sup>9</sup> €", 1.799),
        ("1 299<sup>€99</sup>", 1299.99),
        ("<b>24</b><small>95</small> zł", 24.95),
        ("<span>$</span><span>1,204<span>.</span></span><span>10</span>", 1204.1),
        ("<span class=sr-only>$8.50</span><span aria-hidden=true>$8<sup>50</sup></span>", 8.5),
    ],
)
def test_digits_that_markup_splits(html, value):
    assert number(html) == value


@pytest.mark.parametrize(
    "html",
    [
        "<s>$40</s> $30",
        "<style>.gone { text-decoration: red line-through }</style><i class=gone>$40</i> $30",
        "$30 <span class=d-none>$40</span>",
        "Statt 40 € jetzt 30 €",
        "RRP $40 $30",
        "<p>Regular price</p><p>$40</p><p>Sale price</p><p>$30</p>",
        "<b class=price-new>$30</b> <b class=price-old>$40</b>",
        "$30 You save $10 (25%)",
        "$30 + $4.95 shipping",
        "$30 ($6.00/kg)",
        "$30 or 4 payments of $7.50",
        "Members pay $25, everyone else $30",
        "2 for $30",
    ],
)
def test_the_current_price_among_others(html):
    assert number(html) == 30


@pytest.mark.parametrize(
    ("text", "value"), [("4.5 out of 5", 4.5), ("PM2.5: 40", 40), ("17 left, as of 3 May at 10:30", 17)]
)
def test_digits_that_are_no_amount_are_passed_over(text, value):
    assert number(text) == value


@pytest.mark.parametrize(
    "html",
    [
        "3 of 5",
        "None",
        "<s>$40</s>",
        "10 to 20 €",
        "v3.12.1",
        "2026-03-11",
        "Sold out until 2027",
        "Incident 4412 began when a switch failed. "
        + "Our engineers are looking into it, and will write again soon. " * 2,
    ],
)
def test_no_single_amount(html):
    assert number(html) is None


@given(st.decimals(-(10**9), 10**9, places=5).map(float), st.sampled_from(["", "en", "de", "fr", "de-CH"]))
def test_a_written_number_is_read_back(value, language):
    assert parse_number(format_number(value, language), language) == value


@given(st.text("0123456789 .,'$€-–%kM<>/sup万e\n", max_size=30))
def test_any_text_gives_a_finite_number_or_none(text):
    amount = number(text)
    assert amount is None or abs(amount) < float("inf")


@pytest.mark.parametrize(("language", "written"), [("en", "16,000.5"), ("de", "16.000,5"), ("sv", "16 000,5")])
def test_a_number_is_written_as_its_language_does(language, written):
    assert format_number(16000.5, language) == written
    assert parse_number(written, language) == 16000.5
