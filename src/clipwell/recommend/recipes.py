"""Completing a suggested recipe with what a cook needs: ingredients, steps, their headings, notes, servings and times."""

from collections import defaultdict

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.declared_recipes import DeclaredRecipe, read_recipes
from clipwell.dom.outline import Outline
from clipwell.dom.recipe_words import INGREDIENTS_HEADING, STEPS_HEADING
from clipwell.dom.tags import HEADINGS
from clipwell.recommend.page_lines import MAX_HEADING_LENGTH, PageLines
from clipwell.recommend.recipe_facts import FactFinder
from clipwell.recommend.recipe_notes import NoteFinder
from clipwell.recommend.recipe_sections import Section, SectionFinder

# How many lines from the headline, and from the recipe itself, its servings and times may be.
LINES_BEFORE_HEADLINE = 8
LINES_AFTER_HEADLINE = 45
LINES_BEFORE_RECIPE = 45
LINES_AFTER_RECIPE = 15
MIN_STORY_PARAGRAPH_LENGTH = 80
# If no more than this share of a story's paragraphs is kept, and not its first, those are scraps.
MAX_SCRAP_SHARE = 0.3


def complete_recipe(outline: Outline, marks: Marks) -> Marks:
    """Add to the marks what the page shows of its recipes. If it has none, return them unchanged."""
    recipes: list[DeclaredRecipe | None] = [*read_recipes(outline.tree)]
    if not outline.runs or not (recipes or has_ingredients_heading(outline)):
        return marks
    lines = PageLines(outline)
    for recipe in recipes or [None]:
        marks = _add_recipe(lines, recipe, marks)
    return marks


def has_ingredients_heading(outline: Outline) -> bool:
    is_heading = outline.is_a(HEADINGS | {"b", "strong"})
    is_in_heading = (is_heading | is_heading[outline.parents])[outline.owners]
    short_runs = np.flatnonzero(is_in_heading & (outline.run_lengths <= MAX_HEADING_LENGTH))
    return INGREDIENTS_HEADING.search("\n".join(outline.runs[run] for run in short_runs.tolist())) is not None


def _add_recipe(lines: PageLines, recipe: DeclaredRecipe | None, marks: Marks) -> Marks:
    """Add one declared recipe or, given None, one that only its headings point out."""
    sections = SectionFinder(lines, marks)
    ingredients = sections.find_ingredients(recipe.ingredients if recipe else ())
    if ingredients is None:
        return marks
    steps = sections.find_steps(recipe.steps if recipe else (), ingredients)
    headings = sections.find_headings(ingredients, INGREDIENTS_HEADING, steps)
    if steps:
        headings += sections.find_headings(steps, STEPS_HEADING, ingredients)
    wanted = [*headings, *ingredients.lines]
    # With several recipes, or one that is not declared, what comes before this one may be another's steps.
    if steps and len(read_recipes(lines.outline.tree)) == 1:
        marks = _drop_scraps_of_story(lines, marks, min(ingredients.span.start, steps.span.start))
    if steps:
        wanted += [*steps.lines, *NoteFinder(lines, steps.span[-1]).find_notes()]

    finder = FactFinder(lines, recipe, _find_nearby_lines(lines, ingredients, steps), ingredients.span.start)
    facts = [*finder.find_servings(), *finder.find_times()]
    is_folded = lines.is_hidden[ingredients.span.start]
    wanted += [line for fact in facts for line in fact.lines if is_folded or not lines.is_hidden[line]]
    controls = {fact.control for fact in facts if fact.control is not None}
    marks = lines.add_to(Marks(marks.keep | controls, marks.drop - controls), wanted)
    return Marks(marks.keep, marks.drop | (_find_buttons(lines, headings) - marks.keep))


def _drop_scraps_of_story(lines: PageLines, marks: Marks, recipe_start: int) -> Marks:
    """Drop the odd paragraphs that are kept from the middle of the story before a recipe. Alone, they make no sense."""
    tree = lines.outline.tree
    stories = defaultdict(list)
    for block in dict.fromkeys(lines.blocks[:recipe_start]):
        if tree.tags[block] == "p" and lines.outline.characters[block] >= MIN_STORY_PARAGRAPH_LENGTH:
            stories[tree.parents[block]].append(block)

    is_selected = marks.selected(tree)
    scraps = set()
    for paragraphs in stories.values():
        kept = [paragraph for paragraph in paragraphs if is_selected[paragraph]]
        if not is_selected[paragraphs[0]] and len(kept) <= MAX_SCRAP_SHARE * len(paragraphs):
            scraps.update(kept)
    return Marks(marks.keep - scraps, marks.drop)


def _find_buttons(lines: PageLines, headings: list[int]) -> set[int]:
    """Return the buttons that follow a heading's own words, such as "Copy"."""
    outline = lines.outline
    blocks = [lines.blocks[line] for line in headings if len(lines.of(lines.blocks[line])) == 1]
    return {
        node
        for block in blocks
        for node in range(block, outline.tree.ends[block])
        if outline.tree.tags[node] == "button"
        and outline.first_runs[block] < outline.first_runs[node] < outline.end_runs[node]
    }


def _find_nearby_lines(lines: PageLines, ingredients: Section, steps: Section | None) -> list[int]:
    """Return the lines around the headline and around the recipe, without its steps."""
    spans = [section.span for section in (ingredients, steps) if section]
    start = min(span.start for span in spans)
    stop = max(span.stop for span in spans)
    nearby = set(range(start - LINES_BEFORE_RECIPE, stop + LINES_AFTER_RECIPE))
    headlines = [line for line in range(start) if lines.heading_ranks[line] == 1]
    for headline in {*headlines[:1], *headlines[-1:]}:
        nearby.update(range(headline - LINES_BEFORE_HEADLINE, headline + LINES_AFTER_HEADLINE))
    return [line for line in sorted(nearby) if 0 <= line < len(lines) and not any(line in span for span in spans)]
