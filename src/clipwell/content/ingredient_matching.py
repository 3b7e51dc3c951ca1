"""Finding which lines of a clean element show each of a recipe's declared ingredients."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from turbohtml import Element

from clipwell.content.text_lines import TextLines
from clipwell.dom.declared_recipes import BOUNDARY
from clipwell.dom.passages import tokenize
from clipwell.dom.tags import BLOCKS, HEADINGS

# An ingredient may be spread over this many lines, such as its amount, its unit, its name and a note.
MAX_LINES = 5
MAX_LENGTH = 300
# Shown text is a declared ingredient if this share of their words agree.
MIN_SIMILARITY = 0.6
UNSHARED_WORD_COST = 0.25
# Bounds on the work: the declared ingredients that a text is compared with, and the lines that are looked at.
MAX_CANDIDATES = 6
MAX_SEARCHED_LINES = 2000


class ShownIngredient(NamedTuple):
    span: range
    """The lines that show it."""
    declared: int
    """Its index among the declared ingredients."""
    value: float
    """How many words agree, less a part of those that do not."""
    has_same_numbers: bool


class IngredientMatcher:
    """Tells which of a recipe's declared ingredients a text is."""

    def __init__(self, declared: tuple[str, ...]) -> None:
        self.text = " ".join(f" {text.casefold()} " for text in declared).replace(BOUNDARY, " | ")
        """All of them, case-folded, with a space on either side of each. A "|" may or may not be a space."""
        self._words = tokenize(declared)
        self._counts = [Counter(words) for words in self._words]
        self._indices_by_name: dict[str, list[int]] = {}
        for index, words in enumerate(self._words):
            for word in _names_in(words):
                self._indices_by_name.setdefault(word, []).append(index)

    def is_declared(self, words: list[str]) -> bool:
        return words in self._words

    def match(self, words: list[str], span: range, *, in_order: bool = False) -> ShownIngredient | None:
        """Return the declared ingredient that is most like some words. With `in_order`, it must start as they do."""
        names = _names_in(words)
        if self._indices_by_name.keys().isdisjoint(names):
            return None
        # Amounts are left out here, since a page may have scaled them, or may write 1½ for 1.5.
        shared_name_counts = Counter(index for word in names for index in self._indices_by_name.get(word, ()))
        best = None
        for index, shared_name_count in shared_name_counts.most_common(MAX_CANDIDATES):
            declared = self._words[index]
            if 2 * shared_name_count < MIN_SIMILARITY * len(names) or (
                in_order and not _has_same_order(words, declared)
            ):
                continue
            shared_count = (Counter(words) & self._counts[index]).total()
            similarity = max(
                2 * shared_count / (len(words) + len(declared)),
                2 * shared_name_count / (len(names) + len(_names_in(declared))),
            )
            unshared_count = len(words) + len(declared) - 2 * shared_count
            value = shared_count - UNSHARED_WORD_COST * unshared_count
            if similarity >= MIN_SIMILARITY and (best is None or value > best.value):
                best = ShownIngredient(span, index, value, _numbers_in(words) == _numbers_in(declared))
        return best


def find_ingredients(lines: TextLines, matcher: IngredientMatcher) -> list[ShownIngredient]:
    """Return the ingredients that the lines show, in order. No two share a line."""
    words = tokenize(line.text if len(line.text) <= MAX_LENGTH else "" for line in lines.lines)
    element_spans = set(lines.spans.values())
    enclosed: list[ShownIngredient | None] = []
    # Where no element says which amount goes with which name, only the declared order can. A page may reverse that.
    in_declared_order: list[ShownIngredient | None] = []
    in_reverse_order: list[ShownIngredient | None] = []
    for span in _short_spans(lines):
        span_words = [word for index in span for word in words[index]]
        if len(span) == 1 or span in element_spans:
            enclosed.append(matcher.match(span_words, span))
        elif words[span[0]] and words[span[-1]] and _are_siblings(lines, span):
            reversed_words = [word for index in reversed(span) for word in words[index]]
            for matches, ordered_words in ((in_declared_order, span_words), (in_reverse_order, reversed_words)):
                matches.append(matcher.match(ordered_words, span, in_order=True))

    readings = (_choose_disjoint([*filter(None, enclosed + loose)]) for loose in (in_declared_order, in_reverse_order))
    return max(readings, key=lambda reading: sum(ingredient.value for ingredient in reading))


def _short_spans(lines: TextLines) -> Iterator[range]:
    """Yield the stretches of lines that are short enough to be one ingredient."""
    for start in range(min(len(lines.lines), MAX_SEARCHED_LINES)):
        length = 0
        for last in range(start, min(start + MAX_LINES, len(lines.lines))):
            length += len(lines.lines[last].text)
            if length > MAX_LENGTH:
                break
            yield range(start, last + 1)


def _choose_disjoint(candidates: list[ShownIngredient]) -> list[ShownIngredient]:
    """Return the candidates that share no line and have the highest sum of values, in order."""
    candidates = sorted(candidates, key=lambda each: each.span.stop)
    stops = [candidate.span.stop for candidate in candidates]
    # `totals[n]` is the best sum that the first n candidates allow.
    totals = [0.0]
    for candidate in candidates:
        with_candidate = totals[bisect_right(stops, candidate.span.start)] + candidate.value
        totals.append(max(totals[-1], with_candidate))

    chosen = []
    count = len(candidates)
    while count:
        if totals[count] > totals[count - 1]:
            chosen.append(candidates[count - 1])
            count = bisect_right(stops, chosen[-1].span.start)
        else:
            count -= 1
    return chosen[::-1]


def _names_in(words: list[str]) -> set[str]:
    return {word for word in words if not word.isdecimal()}


def _numbers_in(words: list[str]) -> list[str]:
    return [word for word in words if word.isdecimal()]


def _has_same_order(words: list[str], declared: list[str]) -> bool:
    """Whether two texts start with the same word, and the shorter one's words come in the other in the same order."""
    shorter, longer = sorted((words, declared), key=len)
    remaining = iter(longer)
    ends_alike = words[-1] == declared[-1] or not words[-1].isdecimal()
    # An amount may be written in two ways, but then the words after it must be just the same.
    if words[0].isdecimal() and declared[0].isdecimal() and _after_amount(words) == _after_amount(declared):
        return True
    return words[0] == declared[0] and ends_alike and all(word in remaining for word in shorter)


def _after_amount(words: list[str]) -> list[str]:
    return list(dropwhile(str.isdecimal, words))


def _are_siblings(lines: TextLines, span: range) -> bool:
    """Whether each of some lines is all there is of one child of the same element."""
    parents = set()
    for index in span:
        block = lines.lines[index].block
        while lines.spans.get(block) == range(index, index + 1) and type(block.parent) is Element:
            if block.tag == "li" or block.tag in HEADINGS:
                return False
            block = next(each for each in block.ancestors if type(each) is Element and each.tag in BLOCKS)
        parents.add(block)
    return len(parents) == 1
