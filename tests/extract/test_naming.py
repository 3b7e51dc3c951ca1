import pytest

from clipwell import Page
from clipwell.dom.fields import FieldMarks, check_names
from clipwell.extract.naming import suggest_field


def suggest(html, taken=()):
    """Return the name and the value of the first element with `data-x`. The others with it are the other rows."""
    page = Page(html, "https://example.com/")
    blank = page.select()
    node, *others = page.find("[data-x]")
    field = suggest_field(blank, node, taken, others)
    value = blank.with_fields(FieldMarks((field,), ((node,),))).values()[0][field.name]
    return field.name, value and value.text


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<table><tr><th>Team<th>Wins ▲<tr><td>Owls<td><b data-x>12</b></table>", "Wins"),
        ("<table><tr><td><b>Team</b><td><b>Coach</b><tr><td>Owls<td data-x>Ann</table>", "Coach"),
        ("<table><tr><th colspan=2>League<tr><th>Team<th>Wins<tr><td>Owls<td data-x>12</table>", "Wins"),
        (
            "<table><tr><th rowspan=2>Team<th colspan=2>Home<tr><th>Won<th>Lost<tr><td>Owls<td>3<td data-x>1</table>",
            "Home Lost",
        ),
    ],
)
def test_a_cell_is_named_by_its_header(html, name):
    assert suggest(html)[0] == name


@pytest.mark.parametrize(
    "html",
    [
        "<dl><dt>Colour<dd>Red<dt>Depth<dd data-x>40 cm</dl>",
        "<table><tr><th>Colour<td>Red<tr><th>Depth<td data-x>40 cm</table>",
        "<table><tr><td>Colour<td>Red<tr><td>Depth<td data-x>40 cm</table>",
        "<p>Depth: <b data-x>40 cm</b></p>",
        "<p><b>Depth</b>: <span data-x>40 cm</span></p>",
        "<div><span class=spec-label>Depth</span><span data-x>40 cm</span></div>",
    ],
)
def test_a_value_is_named_by_the_label_before_it(html):
    assert suggest(html) == ("Depth", "40 cm")


def test_the_name_of_a_row_is_no_label_of_its_column():
    assert suggest("<table><tr><th>Tea<td data-x>$3<tr><th>Coffee<td data-x>$4</table>")[0] == "price"


@pytest.mark.parametrize(
    ("html", "wanted"),
    [
        ("<p data-x>Height: 6-10</p>", ("Height", "6-10")),
        ("<p data-x><b>Bats:</b> Left</p>", ("Bats", "Left")),
        ("<p data-x>Bats: Left</p><p data-x>Bats: Right</p>", ("Bats", "Left")),
        ("<ul><li data-x>Bats: Left<li>Throws: Right</ul>", ("Bats", "Left")),
    ],
)
def test_a_label_inside_is_cut_off(html, wanted):
    assert suggest(html) == wanted


@pytest.mark.parametrize(
    "html",
    [
        "<p data-x>Dune: Part Two</p>",
        "<h2 data-x>Dune: Part Two</h2><h2 data-x>Dune: Part One</h2>",
        "<ul><li data-x>Dune: Part Two<li data-x>Alien: Romulus<li data-x>Heat</ul>",
    ],
)
def test_a_title_with_a_colon_is_left_whole(html):
    assert suggest(html)[1] == "Dune: Part Two"


@pytest.mark.parametrize("text", ["Today 14:30", "https://example.com/a"])
def test_the_colon_of_a_time_or_an_address_ends_no_label(text):
    assert suggest(f"<p data-x>{text}</p>")[1] == text


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<span itemprop=cookTime data-x>an hour</span>", "cook time"),
        ("<div class='mt-2 job-card__location'><span data-x>Oslo</span></div>", "location"),
        ("<span class=companyName data-x>Acme</span>", "company"),
        ("<del class=price data-x>$9</del>", "old price"),
        ("<span class='font-weight-bold position-relative seller' data-x>Ann</span>", "seller"),
        ("<span class=price-old data-x>$9</span>", "old price"),
    ],
)
def test_a_value_is_named_by_its_markup(html, name):
    assert suggest(f"<p>Intro</p>{html}")[0] == name


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<h3><a href=/a data-x>Lamp</a></h3>", "title"),
        ("<b class=text-lg data-x>€ 12,50</b>", "price"),
        ("<i data-x>3 May 2026</i>", "date"),
        ("<img src=a.jpg data-x>", "picture"),
        ("<a href=/a data-x>Details</a>", "link"),
        (f"<p data-x>{'A long sentence. ' * 6}</p>", "description"),
        ("<p data-x>Oslo</p>", "text"),
        ("<p data-x></p>", "text"),
    ],
)
def test_otherwise_a_value_is_named_by_its_kind(html, name):
    assert suggest(f"<p>Intro</p>{html}")[0] == name


def test_a_name_that_is_taken_gets_a_number():
    assert suggest("<b data-x>$5</b>", taken=["Price", "price 2"])[0] == "price 3"


def test_a_long_header_is_cut_to_a_valid_name():
    html = f"<table><tr><th>A<th>{'very&shy; long ' * 20}<tr><td>1<td data-x>2</table>"
    first, _ = suggest(html)
    second, _ = suggest(html, taken=[first])
    check_names([first, second])


@pytest.mark.parametrize(
    ("html", "name"),
    [
        ("<span class=pay data-x>€29,500</span>", "pay"),
        ("<span class=job-salary data-x>Competitive</span>", "salary"),
        ("<span class=entryFee data-x>€5</span>", "fee"),
        ("<span class=rent-price data-x>€900</span>", "rent"),
        ("<p class=fare><span class=price data-x>€12</span></p>", "fare"),
        ("<span class=for-rent data-x>Let agreed</span>", "text"),
    ],
)
def test_an_amount_is_named_by_what_its_class_says_it_is_for(html, name):
    assert suggest(f"<h1>Offers</h1>{html}")[0] == name
