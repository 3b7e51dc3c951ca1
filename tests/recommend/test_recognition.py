"""What a clip has marked is recognized by its names, its label or its text, and not by its place."""

import pytest

from clipwell import Crowd


def article(blog, number, middle):
    paragraphs = "".join(f"<p>{blog.prose(f'{number} {index}')}</p>" for index in range(2 + number))
    text = f"{paragraphs}{middle}<p>{blog.prose(f'end {number}')}</p>"
    return blog.page(number, f"Mill {number}", f"<h1>Mill {number}</h1><div class=text>{text}</div>")


def table(**facts):
    return "<table>" + "".join(f"<tr><th>{name}<td>{value}" for name, value in facts.items()) + "</table>"


def recommend(example, page):
    crowd = Crowd()
    crowd.add(example, user="ann")
    return crowd.recommend(page, user="ann")


PLEA = "<p>Follow us for more stories like this one.</p>"
LINKS = "<h2>Related</h2><ul><li><a href=/1>One story</a><li><a href=/2>Another</a></ul>"


@pytest.mark.parametrize(
    ("first", "drop", "second", "unwanted"),
    [
        ("<div class=promo>Buy flour</div>", ".promo", "<div class='promo wide'>Buy bread</div>", "Buy bread"),
        ("<div class='promo p-17'>Buy flour</div>", ".promo", "<aside class='promo p-92'>Buy rye</aside>", "Buy rye"),
        (PLEA, "text=Follow us", PLEA, "Follow us"),
        ("<figure><img src=/a.jpg></figure>", ".text img", "<p><img src=/b.jpg></p>", "b.jpg"),
        (table(Size=1, Power=2, Age=3), "//tr[th='Power']", table(Power=700, Age=4, Size=5), "700"),
    ],
    ids=["another class", "another tag", "a sentence", "pictures", "a row"],
)
def test_what_was_dropped_does_not_come_back(blog, first, drop, second, unwanted):
    example = article(blog, 1, first).select(["h1", ".text"], drop)
    markdown = recommend(example, article(blog, 2, second)).selection.markdown()
    assert unwanted not in markdown
    assert blog.prose("end 2") in markdown


@pytest.mark.parametrize(
    ("first", "drop", "second"),
    [
        (LINKS, ".text :is(h2, ul)", "<h2>What to bring</h2><ul><li>A licence<li>Waders</ul>"),
        ("<div>Advertisement</div>", ".text div", f"<div>{table(Year=2020, Tons=417)}</div>"),
        ("<div class='box ad'>Buy flour</div>", ".ad", "<div class='box warning'>Never go out alone.</div>"),
    ],
    ids=["a list", "a table", "a shared class"],
)
def test_other_content_is_not_taken_for_what_was_dropped(blog, first, drop, second):
    page = article(blog, 2, second)
    example = article(blog, 1, first).select(["h1", ".text"], drop)
    assert recommend(example, page).selection.text() == page.select(["h1", ".text"]).text()


@pytest.mark.parametrize("keep", ["//tr[th='Weight']", "//tr[th='Weight']/td"])
def test_a_picked_row_is_never_replaced_by_its_neighbour(blog, keep):
    example = article(blog, 1, table(Colour="red", Weight="2 kg", Power="900 W")).select(["h1", keep])
    moved = recommend(example, article(blog, 2, table(Colour="blue", Power="700 W", Weight="5 kg")))
    absent = recommend(example, article(blog, 2, table(Colour="blue", Power="700 W", Cable="1 m")))
    assert moved.selection.text().endswith("5 kg")
    assert not moved.missing
    assert absent.selection.text() == "Mill 2"
    assert absent.missing


def test_a_label_does_not_bring_the_text_around_a_value(blog):
    def offer(number, price):
        rows = f"<tr><td>List price:<td>${number}9<tr><td>Price:<td>{price}<tr><td>Stock:<td>yes"
        return article(blog, number, f"<table>{rows}</table>")

    crowd = Crowd()
    for number in (1, 2, 3):
        page = offer(number, f"<b class=now>${number}5</b> and ships free")
        crowd.add(page.select(["h1", ".now"]), user=f"user{number}")
    crowd.add(offer(4, "$45").select(["h1", "//tr[td='Price:']/td[2]"]), user="user4")
    assert crowd.recommend(offer(5, "<b class=now>$55</b> and ships free")).selection.text() == "Mill 5\n\n$55"
