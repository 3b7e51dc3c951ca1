"""Keeping a recipe's ingredients and steps for whoever kept them before, however another page writes them.

A site may write one recipe's method as a list and the next one's as paragraphs, which no trait foresees. But each page
declares its recipe or has headings for its parts, and so tells which of its lines those are.
"""

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Floats
from clipwell.dom.declared_recipes import read_recipes
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.cold_selection import select_content
from clipwell.recommend.page_lines import PageLines
from clipwell.recommend.recipe_sections import SectionFinder
from clipwell.recommend.recipes import has_ingredients_heading

SECTIONS = ("ingredients", "steps")
# A section counts as kept if this share of its text is.
MIN_KEPT_SHARE = 0.7


def measure_sections(analysis: PageAnalysis, marks: Marks) -> Floats:
    """For each of `SECTIONS`, return 1 if some marks keep it, -1 if they do not, and 0 if the page has none."""
    votes = np.zeros(len(SECTIONS))
    if recipe := _RecipeLines.find(analysis, marks):
        for index, section in enumerate(recipe.sections):
            if section:
                votes[index] = 1 if recipe.is_kept(section) else -1
    return votes


def restore_sections(analysis: PageAnalysis, marks: Marks, votes: Floats) -> Marks | None:
    """Return the marks with the sections that most clips keep. `votes` is a sum of `measure_sections`.

    Return None if the clips keep none, or if one of them cannot be found on this page.
    """
    recipe = _RecipeLines.find(analysis, marks) if (votes > 0).any() else None
    if recipe is None:
        return None
    wanted = [section for section, vote in zip(recipe.sections, votes, strict=True) if vote > 0]
    if not all(wanted):
        return None
    lost = [line for section in wanted if not recipe.is_kept(section) for line in section]
    return recipe.lines.add_to(marks, lost) if lost else marks


class _RecipeLines:
    """The lines of each section of a page's recipe."""

    def __init__(self, lines: PageLines, sections: list[list[int]], marks: Marks) -> None:
        self.lines = lines
        self.sections = sections
        self._is_selected = lines.lie_in(np.frombuffer(marks.selected(lines.outline.tree), bool))

    @classmethod
    def find(cls, analysis: PageAnalysis, marks: Marks) -> "_RecipeLines | None":
        outline = analysis.skeleton.outline
        recipe = next(iter(read_recipes(outline.tree)), None)
        if not outline.runs or not (recipe or has_ingredients_heading(outline)):
            return None
        lines = PageLines(outline)
        # Only the cold model can tell where steps end that are not declared.
        finder = SectionFinder(lines, marks if recipe else select_content(analysis, analysis.probabilities).marks)
        ingredients = finder.find_ingredients(recipe.ingredients if recipe else ())
        if ingredients is None:
            return None
        steps = finder.find_steps(recipe.steps if recipe else (), ingredients)
        return cls(lines, [ingredients.lines, steps.lines if steps else []], marks)

    def is_kept(self, section: list[int]) -> bool:
        kept_text = self.lines.text_of(line for line in section if self._is_selected[line])
        return len(kept_text) >= MIN_KEPT_SHARE * len(self.lines.text_of(section))
