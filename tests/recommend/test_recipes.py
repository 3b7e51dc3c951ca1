import json

import pytest

from clipwell import Crowd, Page
from clipwell.page import Selection
from clipwell.recommend.recipes import complete_recipe

INGREDIENTS = ["200 g red lentils", "1 large onion", "750 ml stock", "2 tbsp yoghurt", "salt"]
STEPS = ["Soften the onion in a wide pan.", "Add the lentils and the stock, and simmer.", "Blend it, and swirl."]
STORY = f"<p>{'We first had this on a wet evening by the sea, and have made it ever since. ' * 4}</p>"


def items(texts, tag="ul"):
    return f"<{tag}>{''.join(f'<li>{text}</li>' for text in texts)}</{tag}>"


def recipe_page(body):
    recipe = {
        "@type": "Recipe",
        "recipeIngredient": INGREDIENTS,
        "recipeInstructions": [{"@type": "HowToSection", "itemListElement": [{"text": step} for step in STEPS]}],
        "recipeYield": "4",
        "totalTime": "PT35M",
    }
    return f"<script type='application/ld+json'>{json.dumps(recipe)}</script><h1>Lentil soup</h1>{body}"


def complete(html, keep="h1", drop=()):
    page = Page(html)
    return Selection(page, complete_recipe(page.outline, page.select(keep, drop).marks))


def lines_of(selection):
    return [line for line in selection.text().splitlines() if line]


LISTS = items(INGREDIENTS) + items(STEPS, "ol")


def test_a_page_without_a_recipe_keeps_its_marks():
    page = Page(f"<h1>Face cream</h1><h2>Ingredients</h2>{STORY}<p>Ready in 5 minutes</p>")
    marks = page.select("h1").marks
    assert complete_recipe(page.outline, marks) is marks


def test_ingredients_and_steps_are_added_as_whole_lists():
    selection = complete(recipe_page(STORY + LISTS + STORY))
    assert lines_of(selection) == ["Lentil soup", *INGREDIENTS, *STEPS]
    assert len(selection.keep) == 3


def test_headings_are_found_by_structure_in_any_language():
    groups = f"<h3>Supp</h3>{items(INGREDIENTS[:3])}<p><b>Peale</b></p>{items(INGREDIENTS[3:])}"
    body = f"{STORY}<h2>Koostisosad</h2><div><button>Kopeeri</button></div>{groups}<h2>Juhend</h2>{items(STEPS, 'ol')}"
    expected = ["Koostisosad", "Supp", *INGREDIENTS[:3], "Peale", *INGREDIENTS[3:], "Juhend", *STEPS]
    assert lines_of(complete(recipe_page(body)))[1:] == expected


def test_a_list_that_only_discusses_the_ingredients_is_not_taken():
    discussion = items(["red lentils", "onion", "stock", "yoghurt"])
    assert lines_of(complete(recipe_page(discussion + STORY + LISTS)))[1:] == [*INGREDIENTS, *STEPS]


def test_a_hole_in_a_step_is_mended():
    steps = items([step.replace("lentils", "<a href=/lentils>lentils</a>") for step in STEPS], "ol")
    assert STEPS[1] in complete(recipe_page(items(INGREDIENTS) + steps), ["h1", "ol"], "a").text()


def test_an_advert_between_steps_stays_out():
    steps = "<div class=ad>Advertisement</div>".join(f"<p>{step}</p>" for step in STEPS)
    assert lines_of(complete(recipe_page(items(INGREDIENTS) + steps)))[-3:] == STEPS


def test_a_hidden_copy_is_not_taken():
    assert lines_of(complete(recipe_page(f"<div hidden>{LISTS}</div>{LISTS}")))[1:] == [*INGREDIENTS, *STEPS]


def test_steps_that_are_folded_away_are_shown():
    body = f"{items(INGREDIENTS)}<div style='display:none'>{items(STEPS, 'ol')}</div>"
    assert lines_of(complete(recipe_page(body)))[-3:] == STEPS


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("<p>Serves 4</p><p>Save</p><p>Total: 35 min</p>", ["Serves 4", "Total: 35 min"]),
        (
            "<div><p>4</p><p>Portionen</p></div><div><p>35 Min.</p><p>Gesamtzeit</p></div>",
            ["4 Portionen", "35 Min. Gesamtzeit"],
        ),
        ("<dl><dt>Yield<dd>4<dt>Total time<dd>35 minutes</dl>", ["Yield 4", "Total time 35 minutes"]),
        ("<div><p>Servings</p><input type=number value=4></div>", ["Servings 4"]),
        ("<div><p>Kestus</p><p>35 min</p></div>", ["Kestus", "35 min"]),
        ("<p>3 min read</p><p>Per serving: 310 kcal</p><p>Posted 2 hours ago</p>", []),
        ("<a href=/stew><img src=stew.jpg><p>Stew</p><p>Cook 90 min</p><p>Serves 6</p></a>", []),
    ],
)
def test_servings_and_times_come_with_their_labels(facts, expected):
    assert lines_of(complete(recipe_page(facts + STORY + LISTS))) == ["Lentil soup", *expected, *INGREDIENTS, *STEPS]


def test_facts_that_the_page_repeats_come_once():
    facts = "<p>Serves 4</p><p>Total: 35 min</p>"
    assert complete(recipe_page(facts + STORY * 8 + facts + LISTS)).text().count("Serves 4") == 1


def test_microdata_declares_a_recipe_too():
    ingredients = "".join(f"<p itemprop=recipeIngredient>{text}</p>" for text in INGREDIENTS)
    body = f"{ingredients}{STORY}<p itemprop=recipeInstructions>{STEPS[0]}</p>"
    html = f"<h1>Soup</h1><div itemscope itemtype=https://schema.org/Recipe>{body}</div>"
    assert lines_of(complete(html)) == ["Soup", *INGREDIENTS, STEPS[0]]


def test_a_recipe_that_declares_nothing_is_found_by_its_headings():
    html = f"<h1>Soup</h1><p>Serves 4</p><h2>Ingredients</h2>{items(INGREDIENTS)}<h2>Method</h2>{items(STEPS, 'ol')}{STORY}"
    assert lines_of(complete(html)) == ["Soup", "Serves 4", "Ingredients", *INGREDIENTS, "Method", *STEPS]


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("<div><h3>Cook's Notes</h3><p>It freezes well.</div><p>Share this", ["Cook's Notes", "It freezes well."]),
        ("<h2>Tipps</h2><ul><li>Heiß essen.</ul><div>Teilen</div>", ["Tipps", "Heiß essen."]),
        ("<p><b>Tip:</b> It freezes well.<p>Share this", ["Tip: It freezes well."]),
        ("<h2>Notes</h2><p>It freezes well.<h2>More soups</h2><p>Leek", ["Notes", "It freezes well."]),
        ("<div><h3>My private notes</h3><p>Sign in to add one.</div>", []),
        ("<div id=comments><p>Tip: visit my site.</div>", []),
        ("<div><h3>Tips</h3><p><a href=/knives>Ten knives</a></div>", []),
    ],
)
def test_the_cooks_notes_after_the_steps_are_added(notes, expected):
    lines = lines_of(complete(recipe_page(LISTS + notes)))
    assert lines[lines.index(STEPS[-1]) + 1 :] == expected


def test_an_odd_paragraph_from_the_middle_of_the_story_is_dropped():
    selection = complete(recipe_page(f"<div>{STORY * 6}</div>{LISTS}"), keep=["h1", "div > p:nth-child(4)"])
    assert lines_of(selection) == ["Lentil soup", *INGREDIENTS, *STEPS]


def test_the_opening_of_the_story_stays():
    selection = complete(recipe_page(f"<div>{STORY * 6}</div>{LISTS}"), keep=["h1", "div > p:first-child"])
    assert lines_of(selection)[1].startswith("We first had this")


@pytest.mark.parametrize("step", ["Serve hot.", "Let cool a while before serving."])
def test_a_step_about_serving_is_not_joined_with_its_number(step):
    page = Page(recipe_page(f"{LISTS}<div><h3>Step 8</h3><p>{step}</p></div>"))
    assert lines_of(page.select("body"))[-2:] == ["Step 8", step]


@pytest.mark.parametrize(("scale", "expected"), [("1x", "Yield: 4"), ("2x", "Yield: 4 2x")])
def test_a_badge_for_the_scale_is_left_out_unless_the_recipe_is_scaled(scale, expected):
    page = Page(f"<p>Yield: 4 <span class=card-yield-scale>{scale}</span></p>")
    assert page.select("p").text() == expected


def test_a_taught_method_is_found_in_another_form_on_a_page_that_declares_nothing(blog):
    def page(number, method):
        ingredients = f"<h2>Ingredients</h2><div>{items(INGREDIENTS)}</div>"
        body = f"<p class=text>{blog.prose(number)}</p>{ingredients}<h2>Method</h2>{method}"
        return blog.page(
            number, f"Soup {number}", f"<article><h1>Soup {number}</h1><section>{body}</section></article>"
        )

    steps = [blog.prose(f"step {index}") for index in range(6)]
    crowd = Crowd()
    crowd.add(page(1, f"<div>{items(steps[:3])}</div>").select(["article h1", "section ul"]))
    recommendation = crowd.recommend(page(2, "".join(f"<p class=text>{step}</p>" for step in steps[3:])))
    assert lines_of(recommendation.selection) == ["Soup 2", *INGREDIENTS, *(step.strip() for step in steps[3:])]
    assert not recommendation.missing
