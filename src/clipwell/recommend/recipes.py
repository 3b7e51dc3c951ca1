"""Completing a suggested recipe with what a cook needs: all ingredients and steps, their headings, servings and times."""

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.declared_recipes import read_recipes
from clipwell.dom.outline import Outline
from clipwell.dom.passages import find_passage, tokenize
from clipwell.recommend.page_lines import PageLines


def complete_recipe(outline: Outline, marks: Marks) -> Marks:
    """Add to the marks what the page shows of its recipe. If it has none, return them unchanged."""
    recipes = read_recipes(outline.tree)
    if not recipes or not outline.runs:
        return marks
    lines = PageLines(outline)
    is_selected = lines.lie_in(np.frombuffer(marks.selected(outline.tree), bool))
    visible = [[] if is_hidden else words for words, is_hidden in zip(lines.words, lines.is_hidden, strict=True)]
    wanted: list[int] = []
    for recipe in recipes:
        for declared in (recipe.ingredients, recipe.steps):
            passage = find_passage(visible, tokenize(declared), is_selected)
            if passage and passage.recall > 0.6:
                wanted += [line for line in passage.lines if visible[line]]
    return lines.add_to(marks, wanted) if wanted else marks
