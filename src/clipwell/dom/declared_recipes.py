"""The recipes that a page declares in JSON-LD or microdata."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from turbohtml import Element, Text

from clipwell.dom.recipe_words import parse_minutes
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

Item = dict[str, Any]
"""An item in the shape of JSON-LD, whichever syntax it came in. Its keys are in lower case."""

# Bounds on the work, however large the page.
MAX_RECIPES = 4
MAX_LINES = 200
MAX_LINE_LENGTH = 5000
MAX_YIELD_LENGTH = 80

TIME_PROPERTIES = {"prep": "preptime", "cook": "cooktime", "total": "totaltime"}
MICRODATA_PROPERTIES = frozenset(
    ["recipeingredient", "ingredients", "recipeinstructions", "recipeyield", *TIME_PROPERTIES.values()]
)
# As in "PT1H30M". Months and years are allowed only as zeros, which some sites spell out.
ISO_DURATION = regex(r"P(?:0+Y)?(?:0+M)?(?:(\d{1,4})D)?T?(?:(\d{1,4})H)?(?:(\d{1,6})M)?(?:(\d{1,8})(?:\.\d*)?S)?")
TAG = regex(r"</?[a-zA-Z][^<>]*>")


@dataclass(frozen=True)
class DeclaredRecipe:
    ingredients: tuple[str, ...]
    steps: tuple[str, ...]
    servings: str
    """How much it makes, as the page words it: "4", or "12 muffins". Empty if the page does not say."""
    minutes: dict[str, int]
    """Those of the times "prep", "cook" and "total" that the page gives."""


_recipes_by_tree: WeakKeyDictionary[Tree, list[DeclaredRecipe]] = WeakKeyDictionary()


def read_recipes(tree: Tree) -> list[DeclaredRecipe]:
    """Return the declared recipes that have ingredients. Whatever is malformed is passed over."""
    recipes = _recipes_by_tree.get(tree)
    if recipes is None:
        recipes = _read_recipes(tree) if "ngredient" in tree.source else []
        _recipes_by_tree[tree] = recipes
    return recipes


def _read_recipes(tree: Tree) -> list[DeclaredRecipe]:
    for read_items in (_json_ld_items, _microdata_items):
        recipes = {recipe.ingredients: recipe for recipe in map(_make_recipe, read_items(tree)) if recipe.ingredients}
        if recipes:
            return list(recipes.values())[:MAX_RECIPES]
    return []


def _make_recipe(item: Item) -> DeclaredRecipe:
    # A yield is often given twice, as in ["12", "12 muffins"].
    yields = [text for text in _texts_in(item.get("recipeyield")) if len(text) <= MAX_YIELD_LENGTH and text != "0"]
    times = {name: _read_minutes(item.get(key)) for name, key in TIME_PROPERTIES.items()}
    return DeclaredRecipe(
        ingredients=_texts_in(item.get("recipeingredient") or item.get("ingredients")),
        steps=_texts_in(item.get("recipeinstructions")),
        servings=max(yields, key=len, default=""),
        minutes={name: minutes for name, minutes in times.items() if minutes},
    )


def _read_minutes(value: object) -> int | None:
    """Return a duration in minutes, or None if it is a range or cannot be read."""
    text = next(iter(_texts_in(value)), "")
    if match := ISO_DURATION.fullmatch(text):
        days, hours, minutes, seconds = (int(part or 0) for part in match.groups())
        return (days * 24 + hours) * 60 + minutes + seconds // 60
    return parse_minutes(text)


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
    items = []

    def collect(members: Item) -> Item:
        item = {key.lower(): value for key, value in members.items()}
        is_recipe = "recipeingredient" in item or ("ingredients" in item and "Recipe" in str(item.get("@type")))
        if is_recipe:
            items.append(item)
        return item

    # The parser's own reader refuses the raw line breaks that many sites leave in their steps.
    decoder = json.JSONDecoder(strict=False, object_hook=collect, parse_int=str, parse_float=str)
    for script in tree.document.select("script[type*='ld+json' i]"):
        text = script.text
        if "ngredient" in text and (start := re.search(r"[{\[]\s*[{\"]", text)):
            try:
                decoder.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                continue
    return items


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
    if value := element.attr("content") or element.attr("datetime"):
        return value
    texts = (node for node in element.descendants if type(node) is Text)
    return " ".join(text.data for text in texts if text.parent and not text.parent.closest("script, style, noscript"))
