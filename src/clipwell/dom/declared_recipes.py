"""The recipes that a page declares in JSON-LD or microdata, or else by the names of its classes."""

import html
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from turbohtml import Element, Text

from clipwell.dom.json_ld import Item, read_nested_items
from clipwell.dom.recipe_words import KITCHEN_AMOUNT, parse_minutes
from clipwell.dom.tags import UNSEEN
from clipwell.dom.tree import Tree
from clipwell.lazy import cached_per_object, regex

BOUNDARY = "\u200b"
"""Stands in an ingredient or a step where its markup does not say whether there is a space."""

# Bounds on the work, however large the page.
MAX_RECIPES = 4
MAX_LINES = 200
MAX_LINE_LENGTH = 5000
MAX_NODES = 1000
MAX_YIELD_LENGTH = 80

TIME_PROPERTIES = {"prep": "preptime", "cook": "cooktime", "total": "totaltime"}
MICRODATA_PROPERTIES = frozenset(
    ["recipeingredient", "ingredients", "recipeinstructions", "recipeyield", *TIME_PROPERTIES.values()]
)
# As in "PT1H30M". Months and years are allowed only as zeros, which some sites spell out.
ISO_DURATION = regex(r"P(?:0+Y)?(?:0+M)?(?:(\d{1,4})D)?(?:T(?:(\d{1,4})H)?(?:(\d{1,6})M)?(?:(\d{1,8})(?:\.\d*)?S)?)?")
NAMED_INGREDIENTS = "body :is([class*=ngredient], [id*=ngredient]):not(nav *, footer *, a, a *)"
# An amount and a name, in either order.
AMOUNT_AND_NAME = regex(r"[\d¼-¾⅐-⅞].*[^\W\d]{3}|[^\W\d]{3}.*[\d¼-¾⅐-⅞]")
# Blogs give these a class for each of a post's tags, such as "ingredient-egg".
PAGE_WRAPPERS = frozenset(["article", "main"])
MIN_LIST_LENGTH = 3
MIN_SHARE_WITH_AMOUNTS = 0.4
MAX_INGREDIENT_LENGTH = 150
MAX_LIST_TEXT_LENGTH = 20_000
TAG = regex(r"</?[a-zA-Z][^<>]*>")


class DeclaredRecipe(NamedTuple):
    ingredients: tuple[str, ...]
    steps: tuple[str, ...]
    servings: str
    """How much it makes, as the page words it: "4", or "12 muffins". Empty if the page does not say."""
    minutes: dict[str, int]
    """Those of the times "prep", "cook" and "total" that the page gives."""


@cached_per_object
def read_recipes(tree: Tree) -> list[DeclaredRecipe]:
    """Return the declared recipes that have ingredients. Whatever is malformed is passed over."""
    if "ngredient" not in tree.source:
        return []
    for read_items in (_json_ld_items, _microdata_items, _class_name_items):
        recipes = {recipe.ingredients: recipe for recipe in map(_make_recipe, read_items(tree)) if recipe.ingredients}
        if recipes:
            return list(recipes.values())[:MAX_RECIPES]
    return []


def _make_recipe(item: Item) -> DeclaredRecipe:
    # A yield is often given twice, as in ["12", "12 muffins"].
    texts = map(_without_boundaries, _texts_in(item.get("recipeyield")))
    yields = [text for text in texts if len(text) <= MAX_YIELD_LENGTH and text != "0"]
    times = {name: _read_minutes(item.get(key)) for name, key in TIME_PROPERTIES.items()}
    return DeclaredRecipe(
        ingredients=_texts_in(item.get("recipeingredient") or item.get("ingredients")),
        steps=_texts_in(item.get("recipeinstructions")),
        servings=max(yields, key=len, default=""),
        minutes={name: minutes for name, minutes in times.items() if minutes},
    )


def _without_boundaries(text: str) -> str:
    return " ".join(text.replace(BOUNDARY, " ").split())


def _read_minutes(value: object) -> int | None:
    """Return a duration in minutes, or None if it is a range or cannot be read."""
    text = _without_boundaries(next(iter(_texts_in(value)), ""))
    if match := ISO_DURATION.fullmatch(text):
        days, hours, minutes, seconds = (int(part or 0) for part in match.groups())
        return (days * 24 + hours) * 60 + minutes + seconds // 60
    return None if text.startswith("P") else parse_minutes(text)


def _texts_in(value: object) -> tuple[str, ...]:
    """Return the plain texts of a property, which may be a string, a list, a step or a section of steps."""
    texts: list[str] = []
    stack = [value]
    while stack and len(texts) < MAX_LINES:
        value = stack.pop()
        if isinstance(value, list):
            stack += reversed(value)
        elif isinstance(value, dict):
            stack.append(value.get("itemlistelement") or value.get("text") or value.get("name"))
        elif isinstance(value, str):
            # Many sites escape their markup twice.
            markup = html.unescape(html.unescape(value[:MAX_LINE_LENGTH]))
            if words := TAG.sub(" ", markup).split():
                texts.append(" ".join(words))
    return tuple(texts)


def _json_ld_items(tree: Tree) -> list[Item]:
    """Return the objects with ingredients, however deep they are nested."""
    return [
        item
        for item in read_nested_items(tree, containing="ngredient")
        if "recipeingredient" in item or ("ingredients" in item and "Recipe" in str(item.get("@type")))
    ]


def _microdata_items(tree: Tree) -> Iterator[Item]:
    items: dict[Element | None, Item] = {}
    for element in tree.document.select("[itemprop]"):
        for name in MICRODATA_PROPERTIES.intersection((element.attr("itemprop") or "").lower().split()):
            # Careless markup closes a recipe's element early, and leaves its properties with no owner.
            item = items.setdefault(element.closest("[itemtype*=Recipe i]"), {})
            values = item.setdefault(name, [])
            if len(values) < MAX_LINES:
                values.append(html.escape(_microdata_value(element)))
    return (item for owner, item in items.items() if owner or "recipeinstructions" in item)


def _microdata_value(element: Element) -> str:
    return element.attr("content") or element.attr("datetime") or _divided_text(element)


def _class_name_items(tree: Tree) -> list[Item]:
    """Return one item with the lists of amounts whose class or id, or that of their items, says "ingredient"."""
    candidates: dict[Element, None] = {}
    for element in tree.document.select(NAMED_INGREDIENTS)[:MAX_LINES]:
        if element.tag not in PAGE_WRAPPERS and len(element.text) <= MAX_LIST_TEXT_LENGTH:
            parent = [element.parent] if type(element.parent) is Element else []
            candidates.update(dict.fromkeys([*parent, element, *element.select("ul, ol, dl, :has(> br)")]))

    lists: dict[Element, list[str]] = {}
    for candidate in sorted(candidates, key=tree.numbers.__getitem__, reverse=True):
        holds_a_list = any(tree.holds(tree.numbers[candidate], tree.numbers[other]) for other in lists)
        if not holds_a_list and (texts := _read_list_of_amounts(candidate)):
            lists[candidate] = texts
    ingredients = dict.fromkeys(html.escape(text) for texts in reversed(lists.values()) for text in texts)
    # The word has other uses, such as for the features of a product.
    return [{"recipeingredient": list(ingredients)}] if any(map(KITCHEN_AMOUNT.search, ingredients)) else []


def _read_list_of_amounts(element: Element) -> list[str]:
    """Return the texts of an element's children or lines, if they are short and many have an amount and a name."""
    if len(element.text) > MAX_LIST_TEXT_LENGTH:
        return []
    children = element.select(":scope > :is(li, div, p, dt, tr, label)")
    if len(children) > MAX_LINES:
        return []
    raw_texts = [_divided_text(child) for child in children if child.text.strip()] or _split_at_breaks(element)
    texts = [" ".join(text.split()) for text in raw_texts]
    if len(texts) < MIN_LIST_LENGTH or max(map(len, texts)) > MAX_INGREDIENT_LENGTH:
        return []
    amount_count = sum(AMOUNT_AND_NAME.search(text) is not None for text in texts)
    has_bare_amounts = not all(any(map(str.isalpha, text)) for text in texts)
    return texts if amount_count >= MIN_SHARE_WITH_AMOUNTS * len(texts) and not has_bare_amounts else []


def _split_at_breaks(element: Element) -> list[str]:
    """Return the lines that `br` divides an element into. Those of a list item are all about one ingredient."""
    if element.closest("li") or not element.select_one(":scope > br"):
        return []
    lines: list[list[str]] = [[]]
    for child in element.children:
        if type(child) is Text:
            lines[-1].append(child.data)
        elif type(child) is Element and child.tag == "br":
            lines.append([])
        elif type(child) is Element:
            lines[-1].append(_divided_text(child))
    return [BOUNDARY.join(line) for line in lines if "".join(line).strip()][:MAX_LINES]


def _divided_text(element: Element) -> str:
    """Return the start of an element's text, with a BOUNDARY wherever another element starts or ends."""
    texts = (node for node in islice(element.descendants, MAX_NODES) if type(node) is Text)
    return BOUNDARY.join(text.data for text in texts if type(text.parent) is Element and text.parent.tag not in UNSEEN)
