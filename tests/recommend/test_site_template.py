"""Pages that nobody has clipped show their site's template."""

import pickle

import pytest
from support.newspaper import NOTICE, STORIES, write_story

from clipwell import Crowd, Page
from clipwell.recommend import template


def story(name, host="post.example", path=""):
    return Page(write_story(name), f"https://{host}/{name}{path}")


def recommend(page, observed):
    crowd = Crowd()
    for other in observed:
        crowd.observe(other)
    return crowd.recommend(page)


def test_what_other_pages_repeat_is_left_out():
    alone = recommend(story("pond"), [])
    compared = recommend(story("pond"), [story("bridge"), story("ferry")])
    assert NOTICE in alone.selection.text()
    assert NOTICE not in compared.selection.text()
    assert STORIES["pond"] in compared.selection.text()
    assert (alone.reason, compared.reason) == ("the page alone", "the page and others of its site")


def test_another_site_teaches_nothing():
    assert not recommend(story("pond"), [story("bridge", host="other.example")]).knows_template


def test_a_copy_or_an_earlier_version_of_the_page_is_no_other_page():
    retitled = Page(write_story("pond").replace("<title>", "<title>Print: "), "https://post.example/print")
    earlier = Page(write_story("pond").replace("at a meeting on Tuesday", "last week"), "https://post.example/pond?v=1")
    assert not recommend(story("pond"), [story("pond"), retitled, earlier]).knows_template


def test_a_teaser_does_not_make_a_template_of_an_articles_first_sentence():
    front = Page(write_story("ferry") + f"<div class=teaser><p>{STORIES['pond']}</p></div>", "https://post.example/")
    assert STORIES["pond"] in recommend(story("pond"), [front]).selection.text()


def test_headings_and_lines_that_recur_within_the_content_are_kept(blog):
    def recipe(number):
        main = f"""<h1>Soup {number}</h1><p>{blog.prose(number)}</p><h2>You need</h2>
            <ul><li>{number} leeks<li>1 tsp salt<li>{number} onions</ul><h2>What to do</h2>
            <p>{blog.prose(f"a{number}")}</p><p>Season to taste.</p><p>{blog.prose(f"b{number}")}</p>"""
        return blog.page(number, f"Soup {number}", main)

    page = recipe(2)
    assert recommend(page, map(recipe, range(3, 7))).selection.text() == page.select("main").text()


def test_the_memory_for_a_site_is_bounded(blog):
    crowd = Crowd()
    sizes = []
    for number in range(3 * template.MAX_PAGES):
        crowd.observe(blog.recipe(number))
        sizes.append(len(pickle.dumps(crowd)))
    assert sizes[-1] < 1.1 * sizes[template.MAX_PAGES]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</h1>", "</h1><p class=warning>Switch off the mains before you begin, or you may get a shock.</p>"),
        ("</p></div>", "</p><h2>Liability</h2><p>Nobody is liable for a slight error in this report.</p></div>"),
    ],
    ids=["first", "last"],
)
def test_a_repeated_passage_at_an_end_of_the_content_is_kept(old, new):
    pages = [Page(write_story(name).replace(old, new, 1), f"https://post.example/{name}") for name in STORIES]
    text = recommend(pages[0], pages).selection.text()
    assert pages[0].select(".a").without(".c").text() in text


def test_variants_of_a_product_keep_the_description_that_they_share(blog):
    def kettle(colour):
        description = "".join(f"<p>{blog.prose(seed)}</p>" for seed in (colour, 1, 2))
        return blog.page(colour, f"Kettle, {colour}", f"<h1>Kettle, {colour}</h1><div class=about>{description}</div>")

    assert blog.prose(2) in recommend(kettle("red"), map(kettle, ["blue", "green"])).selection.text()
