"""A suggestion has no holes, and says when a part that was taught is missing."""

import json
from random import Random

import numpy as np
import pytest

from clipwell import Crowd, Page
from clipwell.recommend import cold

FORMULA = "<math><mi>x</mi><mo>=</mo><mn>42</mn></math>"
WHOLE_LINES = {
    "a sentence": "<p>Read <a href=/x>the long report</a> and <em class=share>its notes</em> before you start.</p>",
    "loose text": "<div>First <a class=social href=/x>ask the miller</a> whether the wheel may turn.<br><br>More</div>",
    "a listing": "<pre><span class=comment>/* start */</span>\n<span class=nav>turn(wheel)</span></pre>",
    "a formula": f"<p>So {FORMULA} holds.</p>",
    "a row": "<table><tr><th>Part<th>Link<tr><td>Wheel<td class=sidebar><a href=/w>See more</a></table>",
    "a heading": "<h2>About <a class=tag href=/t>the sluice</a></h2><p>It is old and made of oak.</p>",
}


def article(blog, middle, number=1, end=""):
    paragraphs = [f"<p>{blog.prose(f'{number} {index}')}</p>" for index in range(4)]
    text = "".join([*paragraphs[:2], middle, *paragraphs[2:], end])
    return blog.page(number, f"Mill {number}", f"<article><h1>Mill {number}</h1><div class=text>{text}</div></article>")


def taught_by(*selections):
    crowd = Crowd()
    for selection in selections:
        crowd.add(selection, user="ann")
    return crowd


def suggested_text(page, crowd=None):
    return (crowd or Crowd()).recommend(page, user="ann").selection.text()


@pytest.mark.parametrize("markup", WHOLE_LINES.values(), ids=WHOLE_LINES)
def test_no_line_is_cut_whatever_the_model_thinks_of_its_parts(blog, markup, monkeypatch):
    random = Random(0)
    monkeypatch.setattr(cold, "predict", lambda inputs: np.array([random.random() ** 2 for _ in inputs.ends]))
    for _ in range(25):
        page = article(blog, f"<section id=middle>{markup}</section>")
        is_selected = Crowd().recommend(page).selection.marks.selected(page.tree)
        for line in page.tree.query("#middle :is(p, div, pre, tr, h2)"):
            owners = page.outline.owners[page.outline.first_runs[line] : page.outline.end_runs[line]]
            assert len({is_selected[owner] for owner in owners}) == 1


@pytest.mark.parametrize("heading", ["<h2 id=cookie-consent>The gate</h2>", "<h2><a href=/ad>The gate</a></h2>"])
def test_a_heading_stays_with_its_section(blog, heading):
    assert "The gate" in suggested_text(article(blog, heading))


@pytest.mark.parametrize("count", [1, 3])
def test_a_short_last_section_goes_with_those_like_it(blog, count):
    sections = [f"<h2>Step {index}</h2><p>{blog.prose(index, 80)}</p>" for index in range(count)]
    sections.append("<h2>See also</h2><a href=/a>Sluices</a>, <a href=/b>Wheels</a>")
    page = blog.page(1, "Mill", "<h1>Mill</h1>" + "".join(f"<div class=part>{each}</div>" for each in sections))
    assert suggested_text(page).endswith("See also\n\nSluices, Wheels")


def test_what_a_kept_line_announces_is_kept(blog):
    page = article(
        blog, "<p>You must send these forms:</p><ul class=menu><li><a href=/a>Form A</a><li><a href=/b>Form B</a></ul>"
    )
    assert "You must send these forms:\n\nForm A\nForm B" in suggested_text(page)


def test_a_stub_in_place_of_an_article_is_reported(blog):
    crowd = taught_by(article(blog, "", end=f"<p>{blog.prose('long', 200)}</p>").select(["h1", ".text"]))
    stub = blog.page(2, "Mill", "<article><h1>Mill</h1><div class=text><p>Subscribe to read on.</p></div></article>")
    assert crowd.recommend(stub, user="ann").missing == ("a passage",)


def test_the_notes_that_are_cited_are_kept(blog):
    page = article(
        blog, "<p>It dates from 1790 <a href=#n1>[1]</a>.</p>", end="<p class=footer id=n1>1. Parish book</p>"
    )
    assert "Parish book" in suggested_text(page)


def test_a_headline_that_is_no_heading_is_found_by_the_title(blog):
    main = f"<div class=big>The wheel turns again</div><div>{blog.prose(1, 120)}</div>"
    assert suggested_text(blog.page(1, "The wheel turns again", main)).startswith("The wheel turns again")


@pytest.mark.parametrize("markup", WHOLE_LINES.values(), ids=WHOLE_LINES)
def test_new_kinds_of_content_are_kept_in_a_container_that_was_kept_whole(blog, markup):
    crowd = taught_by(article(blog, "").select(["h1", ".text"]))
    page = article(blog, f"<aside class=menu>{markup}</aside>", number=2)
    assert suggested_text(page, crowd) == page.select(["h1", ".text"]).text()


def test_what_was_dropped_stays_out_inside_new_content(blog):
    crowd = taught_by(article(blog, "<div class=promo>Buy flour</div>").select(["h1", ".text"], ".promo"))
    page = article(blog, f"<section><p>{blog.prose('new')}</p><div class=promo>Buy bread</div></section>", number=2)
    assert "Buy bread" not in suggested_text(page, crowd)


def test_a_line_is_cut_where_the_user_cut_one_like_it(blog):
    def with_mark(number):
        return article(blog, f"<p>The wheel is oak<sup class=edit>edit {number}</sup> and iron.</p>", number)

    crowd = taught_by(with_mark(1).select(["h1", ".text"], ".edit"))
    assert "The wheel is oak and iron." in suggested_text(with_mark(2), crowd)


def test_a_missing_part_is_named_and_lowers_the_confidence(blog):
    crowd = taught_by(blog.recipe(1).select(["h1", ".needs", ".steps"]))
    whole = crowd.recommend(blog.recipe(2), user="ann")
    source = blog.recipe(2).tree.source
    without_steps = Page(source[: source.index("<ol")] + source[source.index("</ol>") + 5 :], blog.recipe(2).url)
    partial = crowd.recommend(without_steps, user="ann")
    assert (whole.missing, whole.warning) == ((), "")
    assert partial.missing == ("a list",)
    assert partial.warning == "a taught part is missing: a list"
    assert partial.confidence < 0.7 * whole.confidence


def test_a_missing_value_is_not_made_up_for_with_content(blog):
    crowd = taught_by(blog.recipe(1).select(["h1", ".price"]))
    page = Page(blog.recipe(2).tree.source.replace("<b class=price>$2.50</b>", ""), blog.recipe(2).url)
    recommendation = crowd.recommend(page, user="ann")
    assert recommendation.selection.markdown() == "# Soup number 2"
    assert recommendation.missing == ("a short text",)


def test_a_method_is_kept_however_the_next_recipe_writes_it(blog):
    def recipe(number, write_steps):
        steps = [blog.prose(f"step {number} {index}", 25) for index in range(3)]
        needs = [f"{number}00 g flour", "2 eggs", "1 pinch of salt"]
        data = json.dumps({"@type": "Recipe", "recipeIngredient": needs, "recipeInstructions": steps})
        main = f"""<script type=application/ld+json>{data}</script><h1>Cake {number}</h1>
            <div class=box><p>{blog.prose(f"story {number}")}</p></div>
            <div class=box><ul><li>{"<li>".join(needs)}</ul></div><div class=box>{write_steps(steps)}</div>"""
        return blog.page(number, f"Cake {number}", main), steps

    example, _ = recipe(1, lambda steps: "<ul><li>" + "<li>".join(steps) + "</ul>")
    page, steps = recipe(2, lambda steps: "<p>" + "<p>".join(steps))
    text = suggested_text(page, taught_by(example.select(["h1", ".box ul"])))
    assert all(step in text for step in steps)
    assert blog.prose("story 2") not in text
