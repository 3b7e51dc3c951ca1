"""Finding a recipe's ingredients and its steps among a page's lines, each with their headings."""

import re
from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.passages import Passage, find_passage, tokenize
from clipwell.dom.recipe_words import INGREDIENTS_HEADING, STEPS_HEADING
from clipwell.lazy import regex
from clipwell.recommend.page_lines import LOOKALIKE_RANK, MAX_HEADING_LENGTH, PageLines

# A page shows a declared text if it has this share of its words in one place.
MIN_RECALL = 0.6
# A hidden copy, such as one in a closed tab, is taken only if it has this much more of them than any visible one.
HIDDEN_RECALL_MARGIN = 0.2
LIST_TAGS = frozenset("ul ol li dl table tbody tr".split())
# How many characters of undeclared text may be added to complete a list, and to complete any other element.
MAX_REST_OF_LIST = 600
MAX_REST_OF_ITEM = 25
# Controls and notes often come between a heading and its list. This many lines, of this length, are passed over.
MAX_LINES_TO_NAMED_HEADING = 20
MAX_LINES_TO_OTHER_HEADING = 3
MAX_NOTE_LENGTH = 200

MAX_INGREDIENT_LENGTH = 150
MIN_UNDECLARED_INGREDIENTS = 3
MIN_SHARE_WITH_AMOUNTS = 0.3
MAX_UNDECLARED_LINES = 120
AMOUNT = regex(r"[\d¼-¾⅐-⅞]")
STEP_NUMBER = regex(r"(?:\w+ )?\d{1,2}\W?")


class Section(NamedTuple):
    span: range
    """The lines from its first item to its last."""
    lines: list[int]
    """Those of them that belong to it."""


class SectionFinder:
    """Finds the sections of recipes on a page, of which `marks` is the suggested content."""

    def __init__(self, lines: PageLines, marks: Marks) -> None:
        self._lines = lines
        self._tree = lines.outline.tree
        self._is_selected = lines.lie_in(np.frombuffer(marks.selected(self._tree), bool))
        self._is_dropped = lines.lie_in(np.frombuffer(marks.dropped(self._tree), bool))

    def find_ingredients(self, declared: tuple[str, ...]) -> Section | None:
        """Find the declared ingredients or, failing that, a list of amounts under a heading that names them."""
        lines = self._lines
        passage = self._find_declared(declared, range(0))
        if passage is None:
            return self._find_undeclared_ingredients()
        span = self._complete_items(passage.lines)
        matches = set(passage.matches)
        is_folded = lines.is_hidden[passage.matches[0]]
        members = [
            line
            for line in span
            if (is_folded or not lines.is_hidden[line])
            and (line in matches or (len(lines.texts[line]) <= MAX_NOTE_LENGTH and not lines.is_control[line]))
        ]
        return Section(span, members)

    def find_steps(self, declared: tuple[str, ...], ingredients: Section) -> Section | None:
        """Find the declared steps or, failing that, what follows a heading that names them."""
        lines = self._lines
        passage = self._find_declared(declared, ingredients.span)
        if passage is None:
            return self._find_undeclared_steps(ingredients)
        span = self._complete_items(passage.lines)
        matches = set(passage.matches)
        is_in_item = lines.lie_within("li:not(:has(li)) :not(figure, figure *), li:not(:has(li))")
        is_caption = lines.lie_within("figure, aside")

        def belongs(line: int) -> bool:
            if lines.is_hidden[line] or lines.is_control[line] or is_caption[line]:
                return False
            is_heading = lines.heading_ranks[line] is not None or STEP_NUMBER.fullmatch(lines.texts[line]) is not None
            return is_heading or self._is_selected[line] or (is_in_item[line] and not self._is_dropped[line])

        return Section(span, [line for line in span if (line in matches and not is_caption[line]) or belongs(line)])

    def find_headings(self, section: Section, name: re.Pattern[str], other: Section | None) -> list[int]:
        """Return the headings above a section: that of its first group, and its own, which `name` may find."""
        lines = self._lines
        start = section.span.start
        if any(self._is_named_heading(line, name) for line in section.lines[:1]):
            return []
        headings: list[int] = []
        is_link = lines.lie_in(lines.outline.in_link)
        rank_below = None
        passed_count = 0
        for line in reversed(range(max(start - MAX_LINES_TO_NAMED_HEADING, 0), start)):
            rank = lines.heading_ranks[line]
            if rank == 1 or len(lines.texts[line]) > MAX_NOTE_LENGTH or (other and line in other.span):
                break
            if lines.is_hidden[line] and not lines.is_hidden[start]:
                continue
            if self._is_named_heading(line, name):
                return [*headings, line]
            max_passed_count = 0 if rank == LOOKALIKE_RANK else MAX_LINES_TO_OTHER_HEADING
            is_near = passed_count <= max_passed_count and not lines.is_control[line] and not is_link[line]
            if rank is not None and is_near and (not rank_below or rank < rank_below):
                headings.append(line)
                rank_below = rank
            else:
                passed_count += 1
        return headings

    def _find_declared(self, declared: tuple[str, ...], taken: range) -> Passage | None:
        if not declared:
            return None
        lines = self._lines
        declared_words = tokenize(declared)
        all_words = [[] if line in taken else words for line, words in enumerate(lines.words)]
        visible_words = [
            [] if is_hidden else words for words, is_hidden in zip(all_words, lines.is_hidden, strict=True)
        ]
        passage = find_passage(visible_words, declared_words, self._is_selected)
        recall_to_beat = (passage.recall if passage else 0) + HIDDEN_RECALL_MARGIN
        if recall_to_beat < 1:
            folded = find_passage(all_words, declared_words, self._is_selected)
            if folded and folded.recall > recall_to_beat:
                passage = folded
        return passage if passage and passage.recall >= MIN_RECALL else None

    def _complete_items(self, span: range) -> range:
        """Extend a span to the ends of the items and the lists that it starts and ends in."""
        lines = self._lines
        start = span.start
        stop = span.stop
        around_all = self._tree.common_ancestor(lines.blocks[start], lines.blocks[stop - 1])
        for edge in (span[0], span[-1]):
            for node in self._tree.ancestors(lines.blocks[edge]):
                is_list = self._tree.tags[node] in LIST_TAGS
                if node < around_all or (node == around_all and not is_list):
                    break
                own = lines.of(node)
                rest = lines.text_of([*range(own.start, span.start), *range(span.stop, own.stop)])
                if len(rest) <= (MAX_REST_OF_LIST if is_list else MAX_REST_OF_ITEM):
                    start = min(start, own.start)
                    stop = max(stop, own.stop)
        return range(start, stop)

    def _is_named_heading(self, line: int, name: re.Pattern[str]) -> bool:
        """Whether a line is a heading with that name, or is little but the name."""
        text = self._lines.texts[line]
        if len(text) > MAX_HEADING_LENGTH:
            return False
        if self._lines.heading_ranks[line] is not None:
            return name.search(text) is not None
        # A button such as "Copy" may share its line.
        return name.match(text) is not None and len(text.split()) <= 2

    def _find_undeclared_ingredients(self) -> Section | None:
        lines = self._lines
        best: list[int] = []
        best_count = 0
        for heading in range(len(lines)):
            if lines.heading_ranks[heading] and self._is_named_heading(heading, INGREDIENTS_HEADING):
                members = self._lines_under(heading, MAX_INGREDIENT_LENGTH)
                amount_count = sum(AMOUNT.search(lines.texts[line]) is not None for line in members)
                if amount_count > max(best_count, MIN_SHARE_WITH_AMOUNTS * len(members)):
                    best = members
                    best_count = amount_count
        if len(best) < MIN_UNDECLARED_INGREDIENTS:
            return None
        return Section(range(best[0], best[-1] + 1), best)

    def _find_undeclared_steps(self, ingredients: Section) -> Section | None:
        lines = self._lines
        for heading in range(ingredients.span.stop, min(ingredients.span.stop + MAX_UNDECLARED_LINES, len(lines))):
            if lines.heading_ranks[heading] and self._is_named_heading(heading, STEPS_HEADING):
                # Nothing tells where such steps end, so only a list, or what was suggested anyway, is trusted.
                is_item = lines.lie_within("ol > li")
                members = [line for line in self._lines_under(heading) if is_item[line] or self._is_selected[line]]
                if members:
                    return Section(range(members[0], members[-1] + 1), members)
        return None

    def _lines_under(self, heading: int, max_length: int | None = None) -> list[int]:
        """Return the lines from a heading to the next section, to the end of its element, or to one that is too long."""
        lines = self._lines
        rank = lines.heading_ranks[heading] or 0
        min_stop = heading + 1 + MIN_UNDECLARED_INGREDIENTS
        stops = (lines.of(node).stop for node in self._tree.ancestors(lines.blocks[heading]))
        stop = next((stop for stop in stops if stop >= min_stop), len(lines))
        members: list[int] = []
        for line in range(heading + 1, min(stop, heading + MAX_UNDECLARED_LINES)):
            text = lines.texts[line]
            other_rank = lines.heading_ranks[line]
            is_next_section = (
                other_rank is not None and other_rank <= rank and self._tree.tags[lines.blocks[line]][0] == "h"
            )
            if (
                is_next_section
                or self._is_named_heading(line, STEPS_HEADING)
                or (max_length and len(text) > max_length)
            ):
                break
            if not lines.is_hidden[line] and not lines.is_control[line]:
                members.append(line)
        return members
