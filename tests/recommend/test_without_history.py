import json

import pytest
from hypothesis import given
from support.markup import tag_soup

from clipwell import Crowd, Page


def recommended(page):
    return Crowd().recommend(page).selection


@pytest.mark.parametrize("number", range(4))
def test_a_recipe_has_its_headline_photo_and_steps_in_few_parts(blog, number):
    page = blog.recipe(number)
    selection = recommended(page)
    for part in ("h1", "figure", ".steps", ".needs"):
        assert page.select(part).markdown() in selection.markdown()
    assert not [junk for junk in ("logo.png", "Privacy", "About me", "The recipes") if junk in selection.markdown()]
    assert len(selection.keep + selection.drop) <= 6


def test_a_product_has_its_picture(blog):
    page = blog.page(
        "kettle",
        "Copper kettle",
        f"""<div class=gallery><img src=/badge.png width=40><img src=/k.jpg alt="Copper kettle"></div>
        <div class=buy><h1>Copper kettle</h1><p class=price>$38</p><button>Add to cart</button></div>
        <div class=description><p>{blog.prose(1)}<p>{blog.prose(2)}</div>""",
    )
    markdown = recommended(page).markdown()
    assert all(part in markdown for part in ("/k.jpg", "# Copper kettle", blog.prose(2)))


def test_an_article_keeps_its_figures_tables_and_code(blog):
    middle = "<figure><img src=/a.png><figcaption>The kiln</figcaption></figure><table><tr><th>Cone<th>Heat<tr><td>6<td>1222</table><pre>fire --slow</pre>"
    page = blog.page(
        "kilns",
        "Firing",
        f"<article><h1>Firing</h1><p>{blog.prose(1, 80)}</p>{middle}<p>{blog.prose(2, 80)}</p></article>",
    )
    assert recommended(page).markdown() == page.select("article").markdown()


def test_chinese(blog):
    prose = "今天的港口风平浪静，渡轮按时出发。乘客们在甲板上欣赏日出，海鸥一路跟随。" * 2
    text = recommended(
        blog.page("ferry", "渡轮恢复运行", f"<div><h1>渡轮恢复运行</h1><p>{prose}</p><p>{prose[5:]}</p></div>")
    ).text()
    assert text.startswith(f"渡轮恢复运行\n\n{prose}")
    assert "Privacy" not in text


def test_what_json_ld_declares_is_kept(blog):
    data = json.dumps({"@graph": [{"@type": "Recipe", "recipeIngredient": ["2 leeks", "1 l stock"]}]})
    main = f"<article><h1>Soup</h1><p>{blog.prose(1, 90)}</p></article><aside class=widget><a href=/l>2 leeks</a><a href=/s>1 l stock</a></aside>"
    assert "2 leeks" not in recommended(blog.page("a", "Soup", main)).text()
    assert (
        "2 leeks"
        in recommended(blog.page("a", "Soup", f"{main}<script type=application/ld+json>{data}</script>")).text()
    )


def test_a_shell_gives_its_noscript_content(blog):
    page = Page(f"<div id=app></div><noscript><h1>Thread</h1><p>{blog.prose(1, 500)}</p></noscript>")
    assert recommended(page).text().startswith("Thread\n\n")


@given(tag_soup())
def test_never_nothing_for_a_page_with_text(html):
    page = Page(html)
    found = Crowd().recommend(page)
    assert bool(found.selection.text()) or not page.outline.runs
    assert 0 <= found.confidence <= 1


@pytest.mark.parametrize("text", ["It sails at seven.", "Отходит в семь утра от северного причала, если нет тумана."])
def test_a_headline_does_not_outshine_a_short_text(text):
    page = Page(f"<nav><a href=/>Home</a> <a href=/a>About</a></nav><h1>The ferry</h1><p>{text}</p>")
    assert Crowd().recommend(page).selection.text() == f"The ferry\n\n{text}"
