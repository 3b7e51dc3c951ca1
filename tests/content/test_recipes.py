import json

import pytest
from hypothesis import given
from support.markup import select, tag_soup

from clipwell.content import recipe_facts
from clipwell.dom import Tree
from clipwell.dom.declared_recipes import read_recipes

PARTS = [("1½", "cups flour"), ("2", "eggs"), ("2", "onions"), ("5", "ounces butter")]
INGREDIENTS = [" ".join(parts) for parts in PARTS]
BULLETS = [f"- {ingredient}" for ingredient in INGREDIENTS]


def declare(ingredients=INGREDIENTS, **properties):
    recipe = {"@type": "Recipe", "recipeIngredient": ingredients, **properties}
    return f"<script type='application/ld+json'>{json.dumps({'@graph': [recipe]})}</script>"


def each(template, parts=PARTS):
    return "".join(template.format(*pair) for pair in parts)


def lines_of(html):
    return [line.strip() for line in select(html).markdown().splitlines() if line.strip()]


def facts_of(html, keep="body"):
    selection = select(html, keep)
    return recipe_facts(selection.cleaned, selection.page.tree)


@pytest.mark.parametrize(
    "markup",
    [
        f"<ul>{each('<li><span>{}</span><span>{}</span></li>')}</ul>",
        f"<ul>{each('<li><div>{}</div><p>{}</p></li>')}</ul>",
        f"<div>{each('<div><p>{}</p><p>{}</p></div>')}</div>",
        f"<div>{each('<p>{}</p><div>{}</div>')}</div>",
        f"<dl>{each('<dt>{}<dd>{}')}</dl>",
        f"<p>{each('{} {}<br>')}</p>",
        f"<p>{each('<span>{} {}</span>')}</p>",
        each("<p>{} {}</p>"),
    ],
    ids=["touching", "blocks in items", "rows", "flat grid", "terms", "line breaks", "inline", "paragraphs"],
)
def test_each_ingredient_is_one_list_item(markup):
    assert lines_of(declare() + markup) == BULLETS


def test_group_headings_stay_between_the_lists():
    row = "<p>{}</p><div>{}</div>"
    markup = f"<div><p>Dough:</p>{each(row, PARTS[:2])}<h3>Filling</h3>{each(row, PARTS[2:])}</div>"
    assert lines_of(declare() + markup) == ["Dough:", *BULLETS[:2], "### Filling", *BULLETS[2:]]


def test_an_amount_goes_with_the_name_before_it_where_names_come_first():
    parts = [("eggs", "2"), ("onions", "2"), ("leeks", "3"), ("pears", "3"), ("figs", "4")]
    declared = declare([f"{amount} {name}" for name, amount in parts])
    grid = f"<div>{each('<div>{}</div><div>{}</div>', parts)}</div>"
    assert lines_of(declared + grid) == [f"- {name} {amount}" for name, amount in parts]


def test_an_amount_that_is_declared_in_other_digits_is_joined_too():
    declared = declare(["1.5 cups flour", *INGREDIENTS[1:]])
    assert lines_of(f"{declared}<div>{each('<p>{}</p><div>{}</div>')}</div>") == BULLETS


def test_the_shown_amounts_win_over_the_declared_ones():
    doubled = [("3", "cups flour"), ("10", "ounces butter")]
    assert lines_of(declare() + each("<div><b></b><p>{}</p><p>{}</p></div>", doubled)) == [
        "- 3 cups flour",
        "- 10 ounces butter",
    ]


@pytest.mark.parametrize(
    ("declared", "markup", "shown"),
    [
        ("1.5 cups milk", "<span>1</span><span>1/2</span><span>cups milk</span>", "1 1/2 cups milk"),
        ("1.5 cups milk", "<span>1.</span><span>5</span><span>cups milk</span>", "1.5 cups milk"),
        ("12 ripe tomatoes", "<span>1</span><span>2</span> ripe <a>tomato</a>es", "12 ripe tomatoes"),
        ("400g rice", "<span>400</span><span>g</span><span>rice</span>", "400g rice"),
        ("1 leek , sliced", "<span>1 leek</span> <span>, sliced</span>", "1 leek, sliced"),
    ],
)
def test_spaces_go_between_words_and_never_change_an_amount(declared, markup, shown):
    assert select(f"{declare([declared])}<p>{markup}").text() == shown


def test_an_ingredient_in_a_sentence_stays_there():
    assert lines_of(declare() + "<p>Beat <span>2 eggs</span><span> and chop </span><span>2 onions</span>.") == [
        "Beat 2 eggs and chop 2 onions."
    ]


def test_a_table_of_ingredients_stays_a_table():
    assert select(f"{declare()}<table>{each('<tr><td>{}<td>{}')}</table>").rows() == [list(pair) for pair in PARTS]


def test_ingredients_that_only_a_class_names_are_tidied_too():
    assert lines_of(f"<div class=recipe-ingredients>{each('<div><p>{}</p><p>{}</p></div>')}</div>") == BULLETS


@pytest.mark.parametrize(
    "markup",
    [
        "<p><span>Prep Time</span><span>10</span><span>mins</span></p>",
        "<div><div>Prep Time</div><div>10</div><div>mins</div></div>",
        "<dl><dt>Prep Time<dd>10 mins<dt>Cost<dd>Low</dl>",
    ],
)
def test_a_label_and_its_value_are_one_line(markup):
    assert select(declare() + markup).text().splitlines()[0] == "Prep Time 10 mins"


def test_other_pages_keep_their_spacing():
    assert select("<p><span>Prep Time</span><span>10 mins</span>").text() == "Prep Time10 mins"


@given(tag_soup())
def test_tidying_loses_and_moves_no_text(soup):
    words = [word for word in soup.split() if word.startswith("w")]
    declared = declare([" ".join(words[start : start + 2]) for start in range(0, len(words), 2)])
    assert "".join(select(declared + soup).text().split()) == "".join(select(soup).text().split())


FACTS = declare(recipeYield=["8", "8 slices"], prepTime="PT15M", cookTime="PT0M", totalTime="P0DT1H15M")


def test_a_selection_with_the_ingredients_has_the_declared_facts():
    facts = facts_of(FACTS + each("<p>{} {}"))
    assert facts == {"servings": "8 slices", "prep_time": "15 min", "total_time": "1 h 15 min"}


def test_a_selection_without_the_ingredients_has_no_facts():
    assert facts_of(f"{FACTS}<h1>Pie</h1>{each('<p>{} {}')}", "h1") == {}


def test_a_recipe_that_was_scaled_has_no_facts():
    doubled = [("3", "cups flour"), ("4", "eggs"), ("4", "onions"), ("10", "ounces butter")]
    assert facts_of(FACTS + each("<p>{} {}", doubled)) == {}


def test_declared_facts_stay_out_of_the_selection():
    assert "slices" not in select(FACTS + each("<p>{} {}")).html()


@pytest.mark.parametrize(
    ("duration", "minutes"),
    [
        ("PT90M", 90),
        ("PT5400S", 90),
        ("1 hour 30 minutes", 90),
        ("PT10-15M", None),
        ("1 1/2 hours", None),
        ("P1M", None),
    ],
)
def test_a_declared_time_is_read_exactly_or_not_at_all(duration, minutes):
    assert read_recipes(Tree(declare(cookTime=duration)))[0].minutes.get("cook") == minutes


@pytest.mark.parametrize(
    "script",
    ['{"recipeIngredient": [', '{"recipeIngredient": [null, {}, []]}', '{"recipeIngredient": ' + "[" * 100_000],
)
def test_a_malformed_declaration_is_passed_over(script):
    assert select(f"<script type='application/ld+json'>{script}</script><p>Soup").text() == "Soup"


def test_markup_that_divides_a_number_does_not_declare_a_space_in_it():
    item = "<li itemprop=recipeIngredient><span>1</span><span>.</span><span>5</span><span>cups</span><a>pea</a>s"
    assert select(f"<ul itemscope itemtype=https://schema.org/Recipe>{item}</ul>").text() == "1.5 cups peas"


def test_a_list_of_features_that_a_class_calls_ingredients_is_left_alone():
    features = each("<div><p>{}</p><p>{}</p></div>", [("1.1", "Triage"), ("1.2", "Projects"), ("1.3", "Reports")])
    assert lines_of(f"<div class=ingredients>{features}</div>")[:2] == ["1.1", "Triage"]


def test_ingredients_that_are_declared_as_one_keep_their_lines():
    declared = declare([" ".join(INGREDIENTS[:1] + INGREDIENTS[3:]), "2 eggs"])
    text = select(f"{declared}<ul><li>1½ cups flour<br>5 ounces butter<li>2 eggs</ul>").text()
    assert text.splitlines() == ["1½ cups flour", "5 ounces butter", "2 eggs"]


def test_a_steps_number_is_set_apart():
    assert select(f"{declare()}<p><span>2</span>Peel the onions.").text() == "2 Peel the onions."


def test_servings_are_not_joined_to_the_heading_beside_them():
    assert lines_of(f"{declare()}<div><p>Servings 6</p><p>Ingredients</p></div>") == ["Servings 6", "Ingredients"]


def test_an_amount_is_joined_like_its_neighbours_although_it_is_not_declared():
    declared = declare([*INGREDIENTS[:3], "ounces butter"])
    assert lines_of(f"{declared}<div>{each('<p>{}</p><div>{}</div>')}</div>") == BULLETS


def test_hours_and_minutes_in_boxes_of_their_own_are_one_line():
    boxes = "".join(f"<p>{text}</p>" for text in ["Cooking time", "1", "hour", "30", "minutes"])
    assert select(f"{declare()}<div>{boxes}</div>").text() == "Cooking time 1 hour 30 minutes"


def test_undeclared_ingredients_between_line_breaks_are_items():
    assert lines_of(f"<div class=ingredients><p>{each('{} {}<br>')}</p></div>") == BULLETS


def test_a_count_is_kept_apart_from_a_size():
    items = f"<li><span>2</span><span>400 g</span> tins</li>{each('<li>{} {}</li>')}"
    assert lines_of(f"<ul class=ingredients>{items}</ul>")[0] == "- 2 400 g tins"


@pytest.mark.parametrize("order", [1, -1])
def test_times_in_columns_join_their_labels(order):
    rows = ["<div><p>Prep<p>Cook<p>Level</div>", "<div><p>10 min<p>40 min<p>easy</div>"][::order]
    assert lines_of(declare() + "".join(rows)) == ["Prep 10 min", "Cook 40 min", "Level easy"]
