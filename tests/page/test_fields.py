"""Naming kept parts, finding them by their words, and reading their values."""

import io
import pickle
from datetime import date

import pytest

from clipwell import Extractor, InputError, Page, Selection, Tracker


def value_of(html, selector="#value", language="en-US"):
    page = Page(f"<html lang={language}><body>{html}", url="https://a.example/shop/")
    return page.select(fields={"it": selector}).values()[0]["it"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$1,299.00", 1299),
        ("From $5", 5),
        ("32 points", 32),
        ("4.5 out of 5", 4.5),
        ("Weight: 200 lb", 200),
        ("3 May 2026", date(2026, 5, 3)),
        ("03/04/2026", date(2026, 3, 4)),
        ("In stock", True),
        ("Sold out", False),
        ("Yes", True),
    ],
)
def test_a_text_is_read_as_what_it_states(text, expected):
    value = value_of(f"<p id=value>{text}").value
    assert value == expected
    assert isinstance(value, bool) == isinstance(expected, bool)


@pytest.mark.parametrize(
    "text",
    ["iPhone 15", "12 Angry Men", "007", "6-10", "3 May", "31/31/2026", "Buy", "Laos", "Everything Available Tonight"],
)
def test_a_name_or_a_code_stays_text(text):
    assert value_of(f"<p id=value>{text}").value == text


@pytest.mark.parametrize(("language", "expected"), [("en-GB", date(2026, 4, 3)), ("en", "03/04/2026")])
def test_the_order_of_a_date_is_the_pages_or_is_not_guessed(language, expected):
    assert value_of("<p id=value>03/04/2026", language=language).value == expected


@pytest.mark.parametrize(
    ("html", "text", "expected"),
    [
        ("<p id=value><del>$20</del> $15", "$15", 15),
        ("<p id=value>$15<sup>99</sup>", "$15.99", 15.99),
        ("<p id=value>Kettle<span hidden> (draft)</span>", "Kettle", "Kettle"),
        ("<p id=value><time datetime=2026-05-03T10:00>Yesterday</time>", "Yesterday", date(2026, 5, 3)),
        ("<button id=value disabled>Add to cart</button>", "Add to cart", False),
    ],
)
def test_markup_says_what_a_value_is(html, text, expected):
    value = value_of(html)
    assert (value.text, value.value) == (text, expected)


@pytest.mark.parametrize(
    ("html", "url"),
    [
        ("<a href=mug><b id=value>Mug</b></a>", "https://a.example/shop/mug"),
        ("<h2 id=value><a href=/mug>Mug</a></h2>", "https://a.example/mug"),
        ("<a href=/mug><img id=value src=blank.gif data-src=mug.jpg></a>", "https://a.example/shop/mug.jpg"),
        ("<a id=value href='javascript:buy()'>Mug</a>", None),
    ],
)
def test_a_value_has_its_link_or_its_pictures_address(html, url):
    assert value_of(html).url == url


@pytest.mark.parametrize(
    ("words", "expected"),
    [("copper KETTLE", "h1"), ("it's", "q"), ("$19.99", "b"), ("5", "u"), ("Front view", "img")],
)
def test_words_find_the_element_that_shows_them(words, expected):
    page = Page(
        "<nav><a>Copper kettle</a></nav><p>Our copper kettle is 15 cm.</p><h1>Copper\n kettle</h1><i hidden>$19.99</i>"
        "<b><span>$19</span>.99</b><q>It’s good</q><u>5</u><img alt='Front view' src=a.jpg>"
    )
    (node,) = page.select(f"text={words}").marks.keep
    assert page.tree.tags[node] == expected


def test_words_that_the_page_does_not_show_are_an_error():
    with pytest.raises(InputError, match="does not show"):
        Page("<script>teapot</script><p>Kettle").select("text=teapot")


@pytest.mark.parametrize(
    ("line", "words", "other_line", "expected"),
    [
        ("Height: 6-10", "6-10", "Height: 5-11", "5-11"),
        ("Height: 6-10", "6-10", "Weight: 200", None),
        ("Height: 6-10 Weight: 200", "6-10", "Weight: 180 Height: 5-11", "5-11"),
        ("Height: 6-10<br>Weight: 200", "200", "Height: 5-11", None),
        ("Acme · Berlin · Remote", "Berlin", "Crumb · Lisbon · On site", "Lisbon"),
        ("Acme · Berlin · Remote", "Berlin", "Crumb · On site", None),
        ("32 points by alice", "32", "1 point by bob", "1"),
        ("32 points by alice", "alice", "1 point by bob", "bob"),
        ("Copper kettle deluxe", "kettle", "Steel pan", "Steel pan"),
    ],
)
def test_a_part_of_a_line_is_cut_from_other_lines_or_is_empty(line, words, other_line, expected):
    page = Page(f"<ul><li>{line}<li>{other_line}</ul>")
    rows = Extractor([page.select(fields={"line": "li", "part": f"text={words}"})], many=True).extract(page)
    assert (rows[1]["part"] and rows[1]["part"].text) == expected


def test_selectors_with_several_matches_name_the_parts_of_one_record():
    page = Page("<div><h2>Mug</h2></div><div><h2>Pot</h2><b>$24</b></div><div><h2>Jug</h2><b>$12</b></div>")
    (row,) = page.select(fields={"name": "h2", "price": "b"}).values()
    assert (row["name"].text, row["price"].text) == ("Pot", "$24")


@pytest.mark.parametrize("fields", [{}, {"": "p"}, {"a\nb": "p"}, {"x" * 61: "p"}])
def test_a_field_needs_a_usable_name(fields):
    with pytest.raises(InputError, match="field"):
        Page("<p>Kettle").select(fields=fields)


def kettle(price="<b class=price>$20</b>", rating="<p class=stars>4.5 of 5</p>"):
    return Page(
        f"<title>Kettle</title><h1>Kettle</h1>{price}<p>Boils a litre in three minutes.</p>{rating}<p>Height: 24 cm</p>"
    )


FIELDS = {"name": "h1", "price": ".price", "rating": ".stars", "height": "text=24 cm"}


def test_names_survive_a_clip_file():
    selection = kettle().select(fields=FIELDS)
    assert Selection.read(io.BytesIO(selection.to_bytes())).values() == selection.values()


def test_names_survive_tracking():
    match = Tracker(kettle().select(fields=FIELDS)).find(kettle("<div><s>$20</s> <em class=now>$15</em></div>"))
    assert [value.text for value in match.selection.values()[0].values()] == ["Kettle", "$15", "4.5 of 5", "24 cm"]


def test_a_tracked_field_that_has_gone_is_empty():
    match = Tracker(kettle().select(fields=FIELDS)).find(kettle(rating=""))
    assert (match.status, match.selection.values()[0]["rating"]) == ("found", None)


def test_values_can_go_to_another_process():
    rows = kettle().select(fields=FIELDS).values()
    rows[0]["price"].value  # noqa: B018 - it is worked out on first use
    assert pickle.loads(pickle.dumps(rows))[0]["price"].value.unit == "USD"


def test_an_example_without_names_is_refused():
    with pytest.raises(InputError, match="named fields"):
        Extractor([kettle().select("h1")])
