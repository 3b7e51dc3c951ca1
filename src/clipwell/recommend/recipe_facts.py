"""Finding a recipe's servings and times among a page's lines, each with its label."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from clipwell.dom.declared_recipes import DeclaredRecipe
from clipwell.dom.recipe_words import DURATION, SERVINGS, SERVINGS_LABEL, TIME_LABEL, parse_minutes
from clipwell.lazy import regex
from clipwell.recommend.page_lines import PageLines

# One line may give several facts, as in "Prep: 10 min | Cook: 1 hour | Serves 4".
MAX_LINE_LENGTH = 200
MAX_WORDS_PER_FACT = 9
MAX_LABEL_LENGTH = 30
# The most text in an element that is taken whole, for the label and the value in it.
MAX_BOX_LENGTH = 100
# Facts with no more lines than this between them stand together.
MAX_GAP = 4

ELSEWHERE = (
    "nav, footer, [class*=comment-], [class*=related i], a[href]:not([href^='#']):has(img), li > a[href]:only-child"
)
NUMBER_CONTROLS = "input[value]:not([type=hidden i], [type=checkbox i], [type=radio i])"
NUMBER = regex(r"\d+")
# A serving's nutrients or price, or the age or length of an article.
OTHER_FACT = regex(
    r"(?i)\b(?:per|pro|por|par|pr\.?) (?:\d )?(?:serv|por|pers)|serving (?:size|contains)|serving:? \d+ ?[a-z]|kcal|calorie|nutrition"
    r"|\b(?:ago|read|reading|lesezeit|lectura|updated|published|posted)\b|\d:\d\d ?[ap]m"
)
SENTENCE = regex(r"(?:[^\W\d]+[ ,'’]+){7}|[^\W\d]{3}[!?]")


class Fact(NamedTuple):
    lines: range
    """Its value and its label."""
    is_declared: bool
    control: int | None = None
    """The element around its label and its value, if that is in a form field."""


class FactFinder:
    """Finds the servings and the times of one recipe, in the `nearby` lines."""

    def __init__(self, lines: PageLines, recipe: DeclaredRecipe | None, nearby: list[int], anchor: int) -> None:
        """Where a page gives them twice, those that are nearer to the line `anchor` are taken."""
        self._lines = lines
        self._tree = lines.outline.tree
        self._servings = recipe.servings.casefold() if recipe else ""
        self._minutes = set(recipe.minutes.values()) if recipe else set()
        self._anchor = anchor
        is_elsewhere = lines.lie_within(ELSEWHERE)
        self._candidates = [
            line
            for line in nearby
            if len(text := lines.texts[line]) <= MAX_LINE_LENGTH
            and lines.heading_ranks[line] != 1
            and (not lines.is_hidden[line] or lines.is_hidden[anchor])
            and (not is_elsewhere[line] or is_elsewhere[anchor])
            and not _is_prose(text)
        ]

    def find_servings(self) -> list[Fact]:
        return self._choose_group([fact for line in self._candidates if (fact := self._read_servings(line))])

    def find_times(self) -> list[Fact]:
        return self._choose_group([fact for line in self._candidates if (fact := self._read_time(line))])

    def _read_servings(self, line: int) -> Fact | None:
        text = self._lines.texts[line]
        if OTHER_FACT.search(text.partition("(")[0]) and not DURATION.search(text):
            return None
        is_declared_text = text.casefold() == self._servings and not text.isdecimal()
        if SERVINGS.search(text) or is_declared_text:
            return self._make_servings(self._with_sole_label(line))
        if len(text) > MAX_LABEL_LENGTH or not SERVINGS_LABEL.search(text):
            return None
        if (control := self._find_control(line)) is not None:
            return Fact(range(line, line + 1), True, control)
        span = self._grow(line, _has(NUMBER))
        if span is None and line and self._lines.texts[line - 1] in NUMBER.findall(self._servings):
            span = range(line - 1, line + 1)
        if span is None or OTHER_FACT.search(self._lines.text_of(span)):
            return None
        return self._make_servings(span)

    def _make_servings(self, span: range) -> Fact:
        shown_numbers = set(NUMBER.findall(self._lines.text_of(span)))
        return Fact(span, not shown_numbers.isdisjoint(NUMBER.findall(self._servings)))

    def _read_time(self, line: int) -> Fact | None:
        text = self._lines.texts[line]
        if OTHER_FACT.search(text) and not TIME_LABEL.search(text):
            return None
        if DURATION.search(text):
            is_declared = parse_minutes(text) in self._minutes
            if TIME_LABEL.search(text):
                return Fact(range(line, line + 1), is_declared)
            span = self._grow(line, _has(TIME_LABEL)) if len(text) <= MAX_LABEL_LENGTH else None
            if span or is_declared:
                return Fact(span or self._with_sole_label(line), is_declared)
        elif len(text) <= MAX_LABEL_LENGTH and TIME_LABEL.search(text):
            # The number and its unit may be in lines of their own.
            span = self._find_box(line, self._has_duration)
            if span and not OTHER_FACT.search(box_text := self._lines.text_of(span)):
                return Fact(span, parse_minutes(box_text) in self._minutes)
        return None

    def _has_duration(self, text: str) -> bool:
        """Whether a text has a duration, or has nothing but declared minutes where a stylesheet adds their unit."""
        numbers = {int(number) for number in NUMBER.findall(text)}
        return DURATION.search(text) is not None or (bool(numbers) and numbers <= self._minutes)

    def _grow(self, line: int, has_other_half: Callable[[str], bool]) -> range | None:
        """Return the lines around a label that have its value too, or those around a value that have its label."""
        lines = self._lines
        if box := self._find_box(line, has_other_half):
            return box
        is_value = NUMBER.search(lines.texts[line]) is not None
        other = line - 1 if is_value else line + 1
        if (
            0 <= other < len(lines)
            and len(lines.texts[other]) <= MAX_LABEL_LENGTH
            and has_other_half(lines.texts[other])
        ):
            return range(min(line, other), max(line, other) + 1)
        return None

    def _find_box(self, line: int, is_complete: Callable[[str], bool]) -> range | None:
        """Return the lines of the smallest element around a line whose text is complete, if that is short."""
        for node in self._nodes_around(line):
            if self._lines.outline.characters[node] > MAX_BOX_LENGTH:
                break
            if is_complete(self._lines.text_of(self._lines.of(node))):
                return self._lines.of(node)
        return None

    def _with_sole_label(self, line: int) -> range:
        """Return a value's line with its label, in whatever language, if the two have an element to themselves."""
        lines = self._lines
        spans = (lines.of(node) for node in self._nodes_around(line))
        span = next((span for span in spans if len(span) > 1), range(0))
        label = lines.text_of(other for other in span if other != line)
        is_pair = len(span) == 2 and len(label) <= MAX_LABEL_LENGTH and not NUMBER.search(label)
        is_after_term = line > 0 and self._tree.tags[lines.blocks[line - 1]] == "dt"
        if is_pair:
            return span
        return range(line - is_after_term, line + 1)

    def _find_control(self, line: int) -> int | None:
        """Return the smallest element around a label that has a field with a number, if it has little else."""
        for node in self._nodes_around(line):
            if self._lines.outline.characters[node] > MAX_LABEL_LENGTH:
                break
            if any(
                (field.attr("value") or "").isdecimal() for field in self._tree.elements[node].select(NUMBER_CONTROLS)
            ):
                return node
        return None

    def _nodes_around(self, line: int) -> Iterator[int]:
        block = self._lines.blocks[line]
        yield block
        yield from self._tree.ancestors(block)

    def _choose_group(self, facts: list[Fact]) -> list[Fact]:
        """Of the groups of facts that stand together, return the one that agrees best with the declared recipe."""
        groups: list[list[Fact]] = []
        for fact in facts:
            if groups and fact.lines.start - groups[-1][-1].lines.stop <= MAX_GAP:
                groups[-1].append(fact)
            else:
                groups.append([fact])

        def rank(group: list[Fact]) -> tuple[bool, int, int]:
            text = self._lines.text_of({line for fact in group for line in fact.lines})
            is_declared = any(fact.is_declared for fact in group)
            return is_declared, len(TIME_LABEL.findall(text)), -abs(group[0].lines.start - self._anchor)

        # Some pages have one copy for narrow screens and one for wide ones.
        best = max(groups, key=rank, default=[])
        return list({self._lines.text_of(fact.lines): fact for fact in best}.values())


def _is_prose(text: str) -> bool:
    fact_count = len(DURATION.findall(text)) + len(SERVINGS_LABEL.findall(text))
    return len(text.split()) > MAX_WORDS_PER_FACT * max(fact_count, 1) or SENTENCE.search(text) is not None


def _has(pattern: re.Pattern[str]) -> Callable[[str], bool]:
    return lambda text: pattern.search(text) is not None
