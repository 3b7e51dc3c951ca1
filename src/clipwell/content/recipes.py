"""Tidying a recipe so that it can be cooked from, and the servings and times that a selection does not show."""

from itertools import pairwise

from turbohtml import Element, Text

from clipwell.content.ingredient_matching import IngredientMatcher, find_ingredients
from clipwell.content.ingredients import tidy_ingredients
from clipwell.content.recipe_spacing import separate_labels, separate_step_number
from clipwell.content.text_lines import UNJOINABLE, TextLine, TextLines, join_lines
from clipwell.dom import Tree
from clipwell.dom.declared_recipes import DeclaredRecipe, read_recipes
from clipwell.dom.recipe_words import DURATION, INGREDIENTS_HEADING, SERVINGS_LABEL, TIME_LABEL, parse_minutes
from clipwell.lazy import regex

MAX_FACT_LENGTH = 50
MAX_LINE_OF_FACTS_LENGTH = 200
# A label, and the numbers and units of hours and minutes, may each have a line.
MAX_FACT_LINES = 5
MAX_FACT_LINE_WORDS = 5
MAX_FACT_COLUMNS = 6
NUMBERED_STEP = regex(r"(?i)(?:step|schritt|étape|paso|passo|stap|krok|шаг) \d+\W?")
DIGIT = regex(r"[\d¼½¾]")
# A selection holds a recipe if it shows this share of its ingredients, with the declared amounts.
MIN_INGREDIENT_SHARE = 0.7


def tidy_recipes(root: Element, tree: Tree) -> None:
    """If the page declares recipes, give each of their ingredients, servings and times one line in a clean element."""
    recipes = read_recipes(tree)
    for recipe in recipes:
        tidy_ingredients(root, IngredientMatcher(recipe.ingredients))
    if recipes:
        _join_columns_of_facts(root)
        _tidy_facts(root)


def recipe_facts(root: Element, tree: Tree) -> dict[str, str]:
    """Return the declared `servings`, `prep_time`, `cook_time` and `total_time` of the recipe in a clean element.

    There are none unless it shows the ingredients of just one recipe, with the declared amounts, since a page that was
    scaled to other servings still declares the first. The reader may never have seen them: they are for the owner alone.
    """
    recipes = read_recipes(tree)
    if not recipes:
        return {}
    lines = TextLines(root)
    shown = [recipe for recipe in recipes if _shows_ingredients(lines, recipe)]
    if len(shown) != 1:
        return {}
    facts = {f"{name}_time": _format_minutes(minutes) for name, minutes in shown[0].minutes.items()}
    return {"servings": shown[0].servings} | facts if shown[0].servings else facts


def _shows_ingredients(lines: TextLines, recipe: DeclaredRecipe) -> bool:
    found = find_ingredients(lines, IngredientMatcher(recipe.ingredients))
    unchanged = {recipe.ingredients[each.declared] for each in found if each.has_same_numbers}
    ingredients = {text for text in recipe.ingredients if DIGIT.search(text)} or set(recipe.ingredients)
    return len(unchanged & ingredients) >= MIN_INGREDIENT_SHARE * len(ingredients)


def _format_minutes(total: int) -> str:
    hours, minutes = divmod(total, 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)


def _join_columns_of_facts(root: Element) -> None:
    """Where a row of labels stands above or below a row of values, move each value to its label."""
    lines = TextLines(root)
    rows = {span: block for block, span in lines.spans.items() if 1 < len(span) <= MAX_FACT_COLUMNS}
    moved: set[int] = set()
    for labels, row in rows.items():
        below = range(labels.stop, labels.stop + len(labels))
        above = range(labels.start - len(labels), labels.start)
        for values in (below, above):
            is_beside = values in rows and rows[values].parent == row.parent and moved.isdisjoint(values)
            if is_beside and not row.closest("table") and _are_columns_of_facts(lines, labels, values):
                for label, value in zip(labels, values, strict=True):
                    _append_line(lines.lines[value], lines.lines[label])
                moved.update(values)
                break


def _are_columns_of_facts(lines: TextLines, labels: range, values: range) -> bool:
    """Whether each label has the value in the same place. One of them may be something else, such as "Level: easy"."""
    if DIGIT.search(lines.text_of(labels)):
        return False
    pairs = [(lines.lines[label].text, lines.lines[value].text) for label, value in zip(labels, values, strict=True)]
    if any(len(label) + len(value) > MAX_FACT_LENGTH or TIME_LABEL.search(value) for label, value in pairs):
        return False
    return sum(_is_fact(f"{label} {value}") for label, value in pairs) >= max(2, len(pairs) - 1)


def _append_line(line: TextLine, target: TextLine) -> None:
    """Move a line's text to the end of another line."""
    target.nodes[-1].insert_after(Text(f" {line.text}"))
    for node in line.nodes:
        node.extract()


def _tidy_facts(root: Element) -> None:
    """Put each label of servings or of a time on one line with its value, with a space between them."""
    lines = TextLines(root)
    for line in lines.lines:
        if len(line.nodes) > 1 and len(line.text) <= MAX_LINE_OF_FACTS_LENGTH and _is_fact(line.text):
            separate_labels(line.nodes)
        elif len(line.nodes) > 1:
            separate_step_number(line.nodes)

    pairs = {
        range(index, index + 2)
        for index, (term, definition) in enumerate(pairwise(lines.lines))
        if term.block.tag == "dt" and definition.block.closest("dd") and term.block.parent is not None
    }
    spans = {span for span in lines.spans.values() if 1 < len(span) <= MAX_FACT_LINES} | pairs
    joined: set[int] = set()
    for span in sorted(spans, key=lambda span: (len(span), span.start)):
        if joined.isdisjoint(span) and _is_one_fact(lines, span):
            block = lines.enclose(span)
            if block is not None and block.tag not in ("ul", "ol", "tr") and not block.select_one(UNJOINABLE):
                join_lines(block)
                joined.update(span)


def _is_fact(text: str) -> bool:
    if SERVINGS_LABEL.search(text):
        return DIGIT.search(text) is not None
    return TIME_LABEL.search(text) is not None and DURATION.search(text) is not None


def _is_one_fact(lines: TextLines, span: range) -> bool:
    """Whether some lines are one label and one value."""
    text = lines.text_of(span)
    if len(text) > MAX_FACT_LENGTH or not _is_fact(text) or INGREDIENTS_HEADING.search(text):
        return False
    texts = [lines.lines[index].text for index in span]
    if any(len(each.split()) > MAX_FACT_LINE_WORDS for each in texts):  # such as a step that ends in "before serving"
        return False
    values = [each for each in texts if DIGIT.search(each)]
    is_pair = len(texts) == 2 and len(values) == 1
    has_bare_numbers = all(map(str.isdecimal, values))
    is_spread_out = (
        has_bare_numbers and len(texts) == 2 * len(values) + 1 and (len(values) == 1 or bool(parse_minutes(text)))
    )
    is_under_heading = lines.lines[span.start].block.tag in ("h1", "h2", "h3") and _is_fact(" ".join(texts[1:]))
    is_step = NUMBERED_STEP.fullmatch(texts[0]) is not None
    return (is_pair or is_spread_out) and not is_under_heading and not is_step
