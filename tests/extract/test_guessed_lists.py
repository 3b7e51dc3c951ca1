import pytest

from clipwell import Extractor, Page
from clipwell.extract.guessed_lists import guess_list

NAMES = ["Brass lamp", "Oak table", "Wool rug", "Linen curtain", "Pine shelf", "Glass vase", "Cork stool"]
TOWNS = ["Oslo", "Oslo", "Lyon", "Graz", "Porto", "Gent", "Turku"]
SENTENCES = (
    "This goes on about its subject at some length, as the paragraphs of an article do, and then some more. " * 3
)
MENU = "<nav><ul>" + "".join(f"<li><a href=/c/{n}>Department number {n}</a>" for n in range(30)) + "</ul></nav>"


def each(template, count=5):
    """Fill a template in for each of some records."""
    values = zip(NAMES[:count], TOWNS, strict=False)
    return "".join(template.format(n=n, name=name, town=town) for n, (name, town) in enumerate(values, 1))


def guess(html, within=None):
    """Return the texts of the guessed rows, or None."""
    page = Page(f"<title>Shop</title>{html}", "https://example.com/")
    found = guess_list(page.select(), within and page.find(within)[0])
    return found and [{name: value and value.text for name, value in row.items()} for row in found.rows]


CARD = """<div class=card><a href=/p/{n}><img src=/{n}.jpg alt=''></a><span class=brand>Maker {town}</span>
<h3><a href=/p/{n}>{name}</a></h3><p><span>$</span><span>{n}9</span></p><a class=btn href=/cart/{n}>Add to cart</a></div>"""
JOB = """<li><a href=/job/{n}>{name} maker</a> <span class=location>{town}</span> <span>Full time</span>
<time>{n} May 2026</time></li>"""


def test_cards_give_their_title_first_and_no_button():
    rows = guess(f"{MENU}<h1>Furniture</h1><div>{each(CARD)}</div>")
    assert len(rows) == 5
    assert list(rows[0].items()) == [
        ("title", "Brass lamp"),
        ("picture", ""),
        ("brand", "Maker Oslo"),
        ("price", "$19"),
    ]


def test_titles_and_pictures_have_their_addresses():
    row = Extractor(many=True).extract(Page(each(CARD), "https://example.com/"))[1]
    assert (row["title"].url, row["picture"].url) == ("https://example.com/p/2", "https://example.com/2.jpg")


def test_a_title_that_is_no_link_is_followed_by_the_link():
    html = each("<article><h2>{name}</h2><p>Made in {town} {n}.</p><a href=/p/{n}>Read more</a></article>")
    row = guess_list(Page(html, "https://example.com/").select()).rows[0]
    assert list(row)[:2] == ["title", "link"]
    assert row["link"].url == "https://example.com/p/1"


def test_a_table_keeps_the_names_and_the_order_of_its_header():
    rows = each("<tr><td>{n}<td><a href=/p/{n}>{name}</a><td>Open<td>")
    found = guess(f"<table><tr><th>No.<th>Product<th>State<th>Note{rows}</table>")
    assert list(found[0].items()) == [("No.", "1"), ("Product", "Brass lamp"), ("State", "Open"), ("Note", None)]
    assert len(found) == 5


def test_a_column_without_a_header_is_kept_only_if_it_has_values():
    found = guess(
        f"<table><tr><th><th><th>Town<th>Stock{each('<tr><td><input type=checkbox><td>{name}<td>{town}<td>{n}')}</table>"
    )
    assert found[0] == {"title": "Brass lamp", "Town": "Oslo", "Stock": "1"}


def test_the_pages_of_a_topic_are_no_columns():
    topic = "<li><a href=/t/{n}>{name}</a><span class=pagination><a href=/t/{n}>1</a><a href=/t/{n}/2>2</a></span></li>"
    assert list(guess(f"<ul>{each(topic)}</ul>")[0]) == ["title"]


def test_a_value_that_only_a_later_record_has_is_a_column():
    html = each(CARD).replace("Wool rug</a></h3>", "Wool rug</a></h3><em class=discount>-20%</em>")
    assert [row["discount"] for row in guess(html)] == [None, None, "-20%", None, None]


def test_labels_name_their_values_and_are_no_columns():
    card = "<li><h3><a href=/p/{n}>{name}</a></h3><dl><dt>Origin<dd>{town}<dt>Depth<dd>{n}0 cm</dl><p>Code: A{n}</li>"
    assert guess(f"<ul>{each(card)}</ul>")[0] == {
        "title": "Brass lamp",
        "Origin": "Oslo",
        "Depth": "10 cm",
        "Code": "A1",
    }


def test_a_nameless_text_that_every_record_has_is_no_column():
    assert list(guess(f"<ul>{each(JOB)}</ul>")[0]) == ["title", "location", "date"]


def test_a_value_that_is_shown_twice_is_one_column():
    card = "<li><h3><a href=/p/{n}>{name}</a></h3><div class=small>{name}</div><b>${n}</b></li>"
    assert list(guess(f"<ul>{each(card)}</ul>")[0]) == ["title", "price"]


def test_a_struck_price_is_not_the_price():
    card = "<li><a href=/p/{n}>{name}</a><div><del>${n}9</del> <ins>${n}5</ins></div></li>"
    assert guess(f"<ul>{each(card)}</ul>")[0]["price"] == "$15"


def test_the_text_after_a_link_is_a_column_of_its_own():
    rows = guess(f"<ul>{each('<li><a href=/p/{n}>{name}</a> - made by hand in {town} since 190{n}')}</ul>")
    assert list(rows[2].values()) == ["Wool rug", "made by hand in Lyon since 1903"]


def test_titles_that_start_like_buttons_are_kept():
    html = "<li><a href=/a>Learn Python</a> <b>$5</b><li><a href=/b>Learn Rust</a> <b>$6</b>"
    assert [row["title"] for row in guess(f"<ul>{html}</ul>", "ul")] == ["Learn Python", "Learn Rust"]


def test_records_in_several_containers_are_one_list():
    row = f"<div class=row>{each(CARD, 3)}</div>"
    assert len(guess(row + row.replace("</a></h3>", " II</a></h3>"))) == 6


@pytest.mark.parametrize(
    "template",
    [
        "<dt><a href=/p/{n}>{name}</a><dd>Made in {town}, batch {n}",
        "<h3><a href=/p/{n}>{name}</a></h3><p>Made in {town}, batch {n}</p>",
    ],
)
def test_a_record_may_be_several_siblings(template):
    rows = guess(f"<dl>{each(template)}</dl>")
    assert [list(row.values()) for row in rows][3] == ["Linen curtain", "Made in Graz, batch 4"]


@pytest.mark.parametrize(
    "beside", ["<aside>{}</aside>", "<div class=related-products>{}</div>", "<div hidden>{}</div>"]
)
def test_a_longer_list_beside_the_content_is_passed_over(beside):
    rows = guess(f"<main><ul>{each(JOB, 3)}</ul><p>{'Apply today. ' * 12}</main>{beside.format(each(CARD, 7))}")
    assert [row["location"] for row in rows] == TOWNS[:3]


RECIPE = f"""<h1>Soup</h1><ul>{each("<li>{n} cups of {name}")}</ul>
<ol>{each("<li>Stir the {name} for {n} minutes, and then let it rest until it has cooled.")}</ol>"""
NO_LISTS = {
    "price": "<p class=price><span>$</span><span>19</span><sup>99</sup></p>",
    "two prices": "<div><span class='price old'>$25</span> <span class='price new'>$19</span></div>",
    "tagged note": f"<p>{SENTENCES[:200]}</p><div><a href=/t/1>lamps</a> <a href=/t/2>brass</a></div>",
    "paragraph": "<p>See <a href=/a>this lamp</a>, <a href=/b>that table</a> and <a href=/c>the rug</a> in our shop.</p>",
    "article": f"<h1>Lamps</h1>{each('<p>{name}. ' + SENTENCES)}",
    "sections": f"<h1>Lamps</h1>{each('<section><h2>{name}</h2><p>{n}. ' + SENTENCES + '</section>')}",
    "article with links": f"{each('<p>{name}. ' + SENTENCES)}<ul>{each('<li><a href=/p/{n}>{name}</a>')}</ul>",
    "recipe": RECIPE,
    "recipe in parts": RECIPE.replace("<li>", "<li class=ingredient><i class=amount>1</i><i class=unit>g</i>", 5),
    "product": "<h1>Lamp</h1><div><span>$19</span></div><div><span>In stock</span></div><div><a href=/c>Buy</a></div>",
    "code": f"<pre>{each('<div class=line><span class=k>let</span><span class=n>{town}{n}</span></div>')}</pre>",
    "nothing": "",
}


@pytest.mark.parametrize("within", [None, "#part"])
@pytest.mark.parametrize("kind", NO_LISTS)
def test_what_is_no_list(kind, within):
    assert guess(f"{MENU}<div id=part>{NO_LISTS[kind]}</div>", within) is None


def test_within_a_node_only_its_rows_count():
    rows = guess(f"<ul id=new>{each(JOB, 2)}</ul><ul>{each(JOB, 7)}</ul>", "#new")
    assert len(rows) == 2


def test_within_a_sidebar_its_list_counts():
    assert len(guess(f"<main>{each(CARD)}</main><aside><h2>Jobs</h2><ul>{each(JOB, 3)}</ul></aside>", "aside")) == 3


def test_within_a_list_of_plain_lines_each_is_a_row():
    assert guess(f"<ul id=list>{each('<li>{name}', 2)}</ul>", "#list") == [{"title": name} for name in NAMES[:2]]


@pytest.mark.parametrize(
    ("container", "template"),
    [
        ("<div id=list>{}</div>", CARD),
        ("<ul id=list>{}</ul>", JOB),
        ("<table id=list><tr><th>Name<th>Town{}</table>", "<tr><td>{name}<td>{town}"),
        ("<dl id=list>{}</dl>", "<dt><a href=/p/{n}>{name}</a><dd>Made in {town}"),
    ],
)
def test_the_columns_do_not_depend_on_the_number_of_records(container, template):
    lists = [guess(container.format(each(template, count)), "#list") for count in range(2, 8)]
    assert [len(rows) for rows in lists] == [2, 3, 4, 5, 6, 7]
    assert len({tuple(rows[0]) for rows in lists}) == 1
