"""Choosing the list that a page is about, among all that repeats on it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from statistics import median

from clipwell.dom.records import RECORD_TAGS, record_kind
from clipwell.extract.list_candidates import OPENING_TAGS, find_candidates
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.list_traits import MAX_CARD_LENGTH, MAX_LINE_LENGTH, PICTURE, Traits

# A record counts for more with more text, but less than in proportion. So cards beat the rows of their grid.
LENGTH_EXPONENT = 0.75
# How much a list counts, by the number of parts that its records usually have.
WEIGHT_BY_PART_COUNT = (0, 0.3, 0.7, 0.9, 1)
PLAIN_WEIGHT = 0.4
# For records that differ in their classes.
MIXED_WEIGHT = 0.85
# If the best list is not the main one, another with this share of its score may be.
MIN_SHARE_OF_BEST = 0.7

# The records of a list have, on average, this share of their parts in common. The blocks of a layout have less.
MIN_LIKENESS = 0.4
# So few blocks may be alike by chance, all the more if they have no class.
FEW_RECORDS = 4
MIN_LIKENESS_OF_FEW = 0.55
MIN_LIKENESS_OF_NAMELESS = 0.7
# Of few records, the largest has at most this many times the texts of the smallest, and some more.
MAX_SIZE_RATIO = 3
MAX_EXTRA_RUNS = 6

# Sections have on average this many records, which have this share of their text.
MIN_RECORDS_PER_SECTION = 1.5
MIN_SHARE_OF_SECTIONS = 0.6
# A heading may come with a count or a link to more.
MAX_RUNS_OF_HEADING = 2

# This much text beside a list is only its introduction.
MAX_INTRODUCTION_LENGTH = 300
# More prose than this before a list is an article.
MAX_LEAD_LENGTH = 1200
# A page has at most this many times as much other text as its main list has, and less beside few records.
MAX_TEXT_RATIO = 10


def find_main_lists(scope: Scope) -> Iterator[list[Siblings]]:
    """Yield the records of the list that makes up the scope, and then of the next best. An article has none."""
    candidates = [Candidate(scope, records) for records in find_candidates(scope)]
    candidates.sort(key=lambda each: -each.size)
    while best := _choose_best(candidates):
        while inner := _find_list_in_sections(best, candidates):
            best = inner
        yield best.records
        candidates.remove(best)


def _choose_best(largest_first: list["Candidate"]) -> "Candidate | None":
    """Return the best main list among the lists that score nearly as well as the best one, or None if none is main."""
    lists = []
    min_score = 0.0
    for candidate in largest_first:
        if candidate.size <= min_score:  # no score is above its size
            break
        if candidate.score > min_score and candidate.is_list:
            lists.append(candidate)
            min_score = max(min_score, MIN_SHARE_OF_BEST * candidate.score)
    ranked = sorted((each for each in lists if each.score >= min_score), key=lambda each: -each.score)
    return next((each for each in ranked if each.is_main), None)


def _find_list_in_sections(sections: "Candidate", candidates: list["Candidate"]) -> "Candidate | None":
    """Return the list that a candidate's records only divide into sections, if they do."""
    inner = (each for each in candidates if each.fills(sections) and each.is_list)
    return max(inner, key=lambda each: each.score, default=None)


class Candidate:
    """Some records that may be a list."""

    def __init__(self, scope: Scope, records: list[Siblings]) -> None:
        self._scope = scope
        self._tree = scope.tree
        self._traits = Traits(scope, records)
        self.records = records
        lengths = (min(scope.distinct_length(record), MAX_CARD_LENGTH) for record in records)
        self.size: float = sum(length**LENGTH_EXPONENT for length in lengths)

    @cached_property
    def score(self) -> float:
        """Its size, less for records that have few parts or are unlike each other."""
        traits = self._traits
        weight = WEIGHT_BY_PART_COUNT[min(len(traits.usual_parts), len(WEIGHT_BY_PART_COUNT) - 1)]
        if traits.is_plain:
            weight *= PLAIN_WEIGHT
        if len(self._kinds) > 1:
            weight *= MIXED_WEIGHT
        return self.size * weight * traits.completeness

    @property
    def is_list(self) -> bool:
        """Whether its records are things of one kind, and not the paragraphs, sections or columns of a page."""
        if self._is_layout:
            return False
        tag, css_class = record_kind(self._tree, self.records[0][0])
        if not self._traits.is_plain or tag in ("li", "tr", "dt"):
            return True
        is_short = self._length <= MAX_LINE_LENGTH * len(self.records)
        return is_short and (len(self._traits.usual_parts) > 1 or (bool(css_class) and tag != "p"))

    def fills(self, sections: "Candidate") -> bool:
        """Whether its records are things with titles, and another candidate's hold those and little but a heading."""
        if len(self.records) < MIN_RECORDS_PER_SECTION * len(sections.records):
            return False
        if not MIN_SHARE_OF_SECTIONS * sections._length <= self._length <= sections._length:
            return False
        scope = self._scope
        extents = [scope.extent(section) for section in sections.records]
        starts = [extent.start for extent in extents]
        other_run_counts = [len(scope.runs(section)) for section in sections.records]
        for record in self.records:
            position = bisect_right(starts, record[0]) - 1
            # What opens a record of several siblings is a part of it.
            if position < 0 or record[0] not in extents[position][1:]:
                return False
            other_run_counts[position] -= len(scope.runs(record))
        # Each section may repeat the header of its table.
        header_size = len(scope.table_of(self.records[0][0]).names) if self._traits.has_header else 0
        has_only_headings = median(other_run_counts) <= MAX_RUNS_OF_HEADING + header_size
        return has_only_headings and self._traits.has_titles

    @property
    def is_main(self) -> bool:
        """Whether it makes up the scope. The less its records look like data, the less else there may be."""
        if self._traits.is_plain:
            return self._is_only_list and self._other_text <= max(MAX_INTRODUCTION_LENGTH / 2, self._length / 5)
        if len(self._traits.usual_parts) == 1 and self._other_text > max(MAX_INTRODUCTION_LENGTH / 2, self._length):
            return False  # bare links, such as the tags of an article
        if self._scope.is_whole_page:
            return self._is_main_on_page
        return self._has_no_more_beside(text_ratio=2, prose_ratio=0.5)

    @property
    def _is_main_on_page(self) -> bool:
        traits = self._traits
        prose_before = self._scope.prose_before(self.records[0][0])
        is_many = len(self.records) > FEW_RECORDS
        if is_many and traits.has_prices and PICTURE in traits.usual_parts:
            # A shop's page often has a long text below its products.
            return prose_before <= max(MAX_LEAD_LENGTH, self._length)
        if is_many and traits.has_header:
            return self._other_prose <= max(MAX_LEAD_LENGTH, 2 * self._length)
        is_teasers = 2 * sum(self._scope.link_characters[record[0]] for record in self.records) > self._length
        if is_teasers and prose_before > MAX_LEAD_LENGTH:  # what else there is to read, below an article
            return False
        text_ratio = min(len(self.records), MAX_TEXT_RATIO)
        return self._has_no_more_beside(text_ratio=text_ratio, prose_ratio=2 if is_many else 1)

    def _has_no_more_beside(self, *, text_ratio: float, prose_ratio: float) -> bool:
        """Whether the scope's other text and prose are at most an introduction, or so many times the list's length."""
        max_text = max(MAX_INTRODUCTION_LENGTH, text_ratio * self._length)
        max_prose = max(MAX_INTRODUCTION_LENGTH, prose_ratio * self._length)
        return self._other_text <= max_text and self._other_prose <= max_prose

    @property
    def _is_layout(self) -> bool:
        """Whether its records are just blocks of the page that have one tag, such as its head and its body."""
        likeness = self._traits.likeness
        if len(self.records) > FEW_RECORDS:
            return likeness < MIN_LIKENESS
        tag, css_class = min(self._kinds)
        is_named = len(self._kinds) == 1 and (bool(css_class) or tag in RECORD_TAGS | OPENING_TAGS)
        if is_named and not self._scope.is_whole_page:  # a list that was pointed at may have shrunk to two
            return likeness < MIN_LIKENESS
        run_counts = [len(self._scope.runs(record)) for record in self.records]
        is_uneven = max(run_counts) > MAX_SIZE_RATIO * min(run_counts) + MAX_EXTRA_RUNS
        return is_uneven or likeness < (MIN_LIKENESS_OF_FEW if is_named else MIN_LIKENESS_OF_NAMELESS)

    @property
    def _is_only_list(self) -> bool:
        """Whether its records are in one container with no other items beside it. A recipe has two lists."""
        scope = self._scope
        tree = self._tree
        container = tree.parents[self.records[0][0]]
        if any(tree.parents[record[0]] != container for record in self.records):
            return False
        items = (tree.numbers[item] for item in tree.elements[scope.top].select("li"))
        return all(tree.holds(container, item) or not scope.is_content[item] for item in items)

    @cached_property
    def _kinds(self) -> set[tuple[str, str]]:
        return {record_kind(self._tree, record[0]) for record in self.records}

    @cached_property
    def _length(self) -> float:
        return float(sum(self._scope.characters[node] for record in self.records for node in record))

    @property
    def _other_text(self) -> float:
        scope = self._scope
        return scope.text_length((scope.top,)) - sum(map(scope.text_length, self.records))

    @property
    def _other_prose(self) -> float:
        scope = self._scope
        return scope.prose_length((scope.top,)) - sum(map(scope.prose_length, self.records))
