"""Choosing the list that a page is about, among all that repeats on it."""

from collections import Counter
from functools import cached_property

from clipwell.dom import dates, locales
from clipwell.dom.records import RECORD_TAGS, record_kind
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.extract.list_candidates import OPENING_TAGS, find_candidates
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.extract.table_headers import Tables
from clipwell.lazy import regex

SAMPLE_SIZE = 20
# Of a larger record, only this many texts are looked at.
MAX_RUNS = 60
# A record counts for more with more text of its own, up to this length, and less than in proportion.
FULL_LENGTH = 500
LENGTH_EXPONENT = 0.75
# What this share of the records has is usual for the list.
USUAL_SHARE = 0.6
# How much a list counts, by the number of parts that its records usually have.
WEIGHT_BY_PART_COUNT = (0, 0.3, 0.7, 0.9, 1)
PLAIN_WEIGHT = 0.4
# The records of a list have, on average, this share of their parts in common. Two blocks of a layout have less.
MIN_LIKENESS = 0.4
# So few blocks may be alike by chance, all the more if they have no class.
FEW_RECORDS = 4
MIN_LIKENESS_OF_FEW = 0.55
MIN_LIKENESS_OF_NAMELESS = 0.7
# Of few records, the largest has at most this many times the texts of the smallest, and some more.
MAX_SIZE_RATIO = 3
MAX_EXTRA_RUNS = 6
# This much text beside a list is only its introduction.
MAX_INTRODUCTION_LENGTH = 300
# More prose than this before a list is an article.
MAX_LEAD_LENGTH = 1200
# If the best list is not the main one, another with this share of its score may be.
MIN_SHARE_OF_BEST = 0.7
# A longer record with neither a link for a title, a date nor a price is a section of an article.
MAX_PLAIN_LENGTH = 200
PRICE = regex(
    rf"(?:{locales.CURRENCY_SIGN}|{locales.CURRENCY_WORD})\s?\d|\d\s?(?:{locales.CURRENCY_SIGN}|{locales.CURRENCY_WORD})"
)

Part = tuple[str, str, int]
"""The tag and class of an element with text in a record, and the cell or sibling that it is in."""
PICTURE: Part = ("img", "", 0)


def find_main_list(scope: Scope) -> list[Siblings] | None:
    """Return the records of the list that makes up the scope, or None if that is something else, such as an article."""
    candidates = [Candidate(scope, records) for records in find_candidates(scope)]
    lists: list[Candidate] = []
    min_score = 0.0
    for candidate in sorted(candidates, key=lambda each: -each.size):
        if candidate.size <= min_score:  # no score is above its size
            break
        if candidate.score > min_score and candidate.is_list:
            lists.append(candidate)
            min_score = max(min_score, MIN_SHARE_OF_BEST * candidate.score)
    ranked = sorted((each for each in lists if each.score >= min_score), key=lambda each: -each.score)
    return next((each.records for each in ranked if each.is_main), None)


class Candidate:
    """Some records that may be a list."""

    def __init__(self, scope: Scope, records: list[Siblings]) -> None:
        self._scope = scope
        self._tree = scope.tree
        self._outline = scope.outline
        self.records = records
        self.size: float = sum(min(scope.distinct_length(record), FULL_LENGTH) ** LENGTH_EXPONENT for record in records)
        self._sample = records[:SAMPLE_SIZE]

    @cached_property
    def score(self) -> float:
        """Its size, less for records that have few parts or are unlike each other."""
        weight = WEIGHT_BY_PART_COUNT[min(len(self._usual_parts), len(WEIGHT_BY_PART_COUNT) - 1)]
        return self.size * weight * self._completeness * (PLAIN_WEIGHT if self._is_plain else 1)

    @property
    def is_list(self) -> bool:
        """Whether its records are things of one kind, and not the paragraphs, sections or columns of a page."""
        if self._is_layout:
            return False
        if not self._is_plain:
            return True
        first_tag = self._tree.tags[self.records[0][0]]
        if first_tag in ("li", "tr", "dt"):
            return True
        is_short = self._length <= MAX_PLAIN_LENGTH * len(self.records)
        has_class = bool(record_kind(self._tree, self.records[0][0])[1])
        return is_short and (len(self._usual_parts) > 1 or (has_class and first_tag != "p"))

    @property
    def is_main(self) -> bool:
        """Whether it makes up the scope. The less its records look like data, the less else there may be."""
        scope = self._scope
        other_text = scope.text_length((scope.top,)) - sum(map(scope.text_length, self.records))
        other_prose = scope.prose_length((scope.top,)) - sum(map(scope.prose_length, self.records))
        if self._is_plain:
            return self._is_only_list and other_text <= max(MAX_INTRODUCTION_LENGTH / 2, self._length / 5)
        if not scope.is_whole_page:
            return other_text <= max(MAX_INTRODUCTION_LENGTH, 2 * self._length) and other_prose <= max(
                MAX_INTRODUCTION_LENGTH, self._length / 2
            )
        prose_before = scope.prose_before(self.records[0][0])
        is_many = len(self.records) > FEW_RECORDS
        if is_many and self._usually_has_price and PICTURE in self._usual_parts:
            # A shop's page often has a long text below its products.
            return prose_before <= max(MAX_LEAD_LENGTH, self._length)
        if is_many and self._has_header:
            return other_prose <= max(MAX_LEAD_LENGTH, 2 * self._length)
        is_teasers = 2 * sum(scope.link_characters[record[0]] for record in self.records) > self._length
        if is_teasers and prose_before > MAX_LEAD_LENGTH:  # what else there is to read, below an article
            return False
        max_prose = self._length * (2 if is_many else 1)
        max_text = self._length * min(len(self.records), 10)
        return other_prose <= max(MAX_INTRODUCTION_LENGTH, max_prose) and other_text <= max(
            MAX_INTRODUCTION_LENGTH, max_text
        )

    @property
    def _is_layout(self) -> bool:
        """Whether its records are just blocks of the page that have one tag, such as its head and its body."""
        if len(self.records) > FEW_RECORDS:
            return self._likeness < MIN_LIKENESS
        tree = self._tree
        run_counts = [len(self._scope.runs(record)) for record in self.records]
        if max(run_counts) > MAX_SIZE_RATIO * min(run_counts) + MAX_EXTRA_RUNS:
            return True
        tag, css_class = record_kind(tree, self.records[0][0])
        is_of_one_kind = all(record_kind(tree, record[0]) == (tag, css_class) for record in self.records)
        is_named = is_of_one_kind and (bool(css_class) or tag in RECORD_TAGS | OPENING_TAGS)
        return self._likeness < (MIN_LIKENESS_OF_FEW if is_named else MIN_LIKENESS_OF_NAMELESS)

    @cached_property
    def _length(self) -> float:
        return float(sum(self._scope.characters[node] for record in self.records for node in record))

    @cached_property
    def _runs(self) -> list[list[int]]:
        """The first shown runs of each record in the sample."""
        owners = self._outline.owners
        is_shown = self._scope.is_shown
        return [
            [run for run in self._scope.runs(record)[:MAX_RUNS] if is_shown[owners[run]]] for record in self._sample
        ]

    @cached_property
    def _parts(self) -> list[set[Part]]:
        return [self._read_parts(record, runs) for record, runs in zip(self._sample, self._runs, strict=True)]

    def _read_parts(self, record: Siblings, runs: list[int]) -> set[Part]:
        tree = self._tree
        outline = self._outline
        parts: set[Part] = set()
        slots = list(tree.children(record[0])) if tree.tags[record[0]] == "tr" else []
        for run in runs:
            owner = int(outline.owners[run])
            slot = next((place for place, cell in enumerate(slots, 1) if tree.holds(cell, owner)), 0)
            kind = ("", "") if slot or owner == record[0] else record_kind(tree, owner)
            if kind == ("a", ""):  # which is told from other links by what it is in
                kind = ("a", tree.tags[tree.parents[owner]])
            parts.add((*kind, slot))
        if any(outline.images[node] for node in record):
            parts.add(PICTURE)
        return parts

    @cached_property
    def _usual_parts(self) -> set[Part]:
        counts = Counter(part for parts in self._parts for part in parts)
        return {part for part, count in counts.items() if count >= USUAL_SHARE * len(self._parts)}

    @cached_property
    def _completeness(self) -> float:
        """The share of the usual parts that a record has, on average."""
        usual = self._usual_parts
        return sum(len(parts & usual) for parts in self._parts) / max(len(usual) * len(self._parts), 1)

    @cached_property
    def _likeness(self) -> float:
        """The share of a record's parts that are usual, on average."""
        return sum(len(parts & self._usual_parts) / max(len(parts), 1) for parts in self._parts) / len(self._parts)

    @cached_property
    def _is_plain(self) -> bool:
        """Whether nothing marks its records as data: no header, no price, no date, and no link of their own."""
        is_wide_table = len({slot for _, _, slot in self._usual_parts if slot}) > 2
        return not (
            self._has_header
            or is_wide_table
            or self._usually_has_title_link
            or self._usually_has_price
            or self._is_usual([any(map(dates.is_time_name, texts)) for texts in self._texts])
        )

    @cached_property
    def _texts(self) -> list[list[str]]:
        return [[self._outline.runs[run] for run in runs] for runs in self._runs]

    @cached_property
    def _has_header(self) -> bool:
        tree = self._tree
        first = self.records[0][0]
        tables = self._scope.blank.page.derived(Tables)
        return tree.tags[first] == "tr" and bool(tables.read(tree.parents[tree.parents[first]]).names)

    @cached_property
    def _usually_has_price(self) -> bool:
        if any("price" in css_class.lower() for _, css_class, _ in self._usual_parts):
            return True
        short_texts = [" ".join(text for text in texts if len(text) < 40) for texts in self._texts]
        return self._is_usual([PRICE.search(text) is not None for text in short_texts])

    @cached_property
    def _usually_has_title_link(self) -> bool:
        """Whether most records have a link to a page of their own, which does not stand amid a sentence."""
        links = [self._find_title_link(record, runs) for record, runs in zip(self._sample, self._runs, strict=True)]
        counts = Counter(links)
        return self._is_usual([link is not None for link in links]) and len(counts) > 1

    def _find_title_link(self, record: Siblings, runs: list[int]) -> str | None:
        tree = self._tree
        outline = self._outline
        addresses = []
        for run in runs:
            owner = int(outline.owners[run])
            link = tree.elements[owner].closest("a[href]") if outline.in_link[owner] else None
            if link is None or (link.attr("href") or "#").startswith("#"):
                continue
            node = tree.numbers[link]
            line = next(each for each in (node, *tree.ancestors(node)) if tree.tags[each] in BLOCKS)
            is_most_of_line = 2 * outline.characters[node] >= outline.characters[line]
            is_in_heading = tree.tags[line] in HEADINGS
            is_in_prose = tree.tags[line] == "p" and outline.characters[line] > MAX_PLAIN_LENGTH
            is_early = run in runs[:2] and not is_in_prose and tree.holds(record[0], owner)
            # In a long block, a link on a line of its own is only a further reference.
            is_card = len(record) == 1 and self._scope.characters[record[0]] <= FULL_LENGTH
            if is_early or (is_in_heading and run in runs[:MAX_EXTRA_RUNS]) or (is_most_of_line and is_card):
                addresses.append(link.attr("href") or "")
        return " ".join(addresses) or None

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

    @staticmethod
    def _is_usual(flags: list[bool]) -> bool:
        return sum(flags) >= USUAL_SHARE * len(flags)
