"""What some repeated elements have in common, which says whether they are the records of a list."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from clipwell.dom import dates, locales
from clipwell.dom.records import record_kind
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.extract.list_scope import Scope, Siblings
from clipwell.lazy import regex

SAMPLE_SIZE = 20
# Of a larger record, only this many texts are looked at.
MAX_RUNS = 60
# What this share of the records has is usual for the list.
USUAL_SHARE = 0.6
# The characters of a short value, of a paragraph that is still one line, and of a record that is still a card.
MAX_FIELD_LENGTH = 60
MAX_LINE_LENGTH = 200
MAX_CARD_LENGTH = 500
# How many texts may come before a record's title: any link, or one in a heading.
MAX_RUNS_BEFORE_LINK = 1
MAX_RUNS_BEFORE_HEADING = 5
CURRENCY = f"(?:{locales.CURRENCY_SIGN}|{locales.CURRENCY_WORD})"
PRICE = regex(rf"{CURRENCY}\s?\d|\d\s?{CURRENCY}")
TITLE_TAGS = HEADINGS | {"dt", "summary"}
RECIPE_PART = regex(r"(?i)ingredient|instruction|direction")

Part = tuple[str, str, int]
"""The tag and class of an element with text in a record. In a table's row, only the number of its cell counts."""
PICTURE: Part = ("img", "", 0)


class Traits:
    """Measures the first records of a possible list."""

    def __init__(self, scope: Scope, records: list[Siblings]) -> None:
        self._scope = scope
        self._tree = scope.tree
        self._outline = scope.outline
        self._sample = records[:SAMPLE_SIZE]

    @cached_property
    def usual_parts(self) -> set[Part]:
        return self._usual_among(self._parts)

    @cached_property
    def completeness(self) -> float:
        """The share of the usual parts that a record has, on average."""
        usual = self.usual_parts
        return sum(len(parts & usual) for parts in self._parts) / max(len(usual) * len(self._parts), 1)

    @cached_property
    def likeness(self) -> float:
        """The share of a record's parts that are usual, on average."""
        return sum(len(parts & self.usual_parts) / max(len(parts), 1) for parts in self._parts) / len(self._parts)

    @cached_property
    def is_plain(self) -> bool:
        """Whether nothing marks the records as data: no columns, fields, price, date, or link of their own."""
        first = self._sample[0][0]
        classes = (self._tree.elements[node].attr("class") or "" for node in (first, self._tree.parents[first]))
        if any(map(RECIPE_PART.search, classes)):
            return True
        is_wide_table = len({cell for _, _, cell in self.usual_parts if cell}) > 2
        return not (
            self.has_header
            or is_wide_table
            or self._has_title_links
            or self.has_prices
            or self._has_fields
            or self._is_usual(any(map(dates.is_time_name, texts)) for texts in self._texts)
        )

    @cached_property
    def has_header(self) -> bool:
        tree = self._tree
        first = self._sample[0][0]
        return tree.tags[first] == "tr" and bool(self._scope.table_of(first).names)

    @cached_property
    def has_titles(self) -> bool:
        """Whether each record is a thing with a name of its own, and not one of the facts about something."""
        first_texts = {texts[0] for texts in self._texts if texts}
        if self.is_plain or not self._is_usual(len(texts) > 1 for texts in self._texts):
            return False
        if 2 * len(first_texts) <= len(self._sample):
            return False
        tags = self._tree.tags
        has_headings = self._is_usual(
            not TITLE_TAGS.isdisjoint(tags[record[0] : self._tree.ends[record[-1]]]) for record in self._sample
        )
        return has_headings or self.has_header or self._has_title_links or self.has_prices

    @cached_property
    def has_prices(self) -> bool:
        if any("price" in css_class.lower() for _, css_class, _ in self.usual_parts):
            return True
        short_texts = (" ".join(text for text in texts if len(text) <= MAX_FIELD_LENGTH) for texts in self._texts)
        return self._is_usual(PRICE.search(text) is not None for text in short_texts)

    @property
    def _has_fields(self) -> bool:
        """Whether the records have several short values with classes of their own, which are not in a sentence."""
        tree = self._tree
        outline = self._outline

        def is_field(run: int) -> bool:
            owner = outline.owners[run]
            is_in_sentence = self._scope.own_characters[tree.parents[owner]] > 0
            is_named = bool(record_kind(tree, owner)[1]) and tree.tags[owner] not in HEADINGS | {"a", "p"}
            is_short = len(outline.runs[run]) <= MAX_FIELD_LENGTH
            return is_named and is_short and not is_in_sentence and not self._scope.is_code[owner]

        fields = [
            {(*record_kind(tree, outline.owners[run]), 0) for run in runs if is_field(run)} for runs in self._runs
        ]
        return tree.tags[self._sample[0][0]] != "section" and len(self._usual_among(fields)) > 1

    @property
    def _has_title_links(self) -> bool:
        """Whether most records have links that differ from the others', and do not stand amid a sentence."""
        links = [self._find_title_links(record, runs) for record, runs in zip(self._sample, self._runs, strict=True)]
        return self._is_usual(map(bool, links)) and len(set(links)) > 1

    def _find_title_links(self, record: Siblings, runs: list[int]) -> tuple[str, ...]:
        tree = self._tree
        outline = self._outline
        # In a long block, a link on a line of its own is only a further reference.
        is_card = len(record) == 1 and self._scope.characters[record[0]] <= MAX_CARD_LENGTH
        urls = []
        for place, run in enumerate(runs):
            owner = int(outline.owners[run])
            link = tree.elements[owner].closest("a[href]") if outline.in_link[owner] else None
            url = link.attr("href") if link is not None else None
            if not url or url.startswith("#"):
                continue
            node = tree.numbers[link]
            line = next(each for each in tree.ancestors(node) if tree.tags[each] in BLOCKS)
            is_in_prose = tree.tags[line] == "p" and outline.characters[line] > MAX_LINE_LENGTH
            is_early = place <= MAX_RUNS_BEFORE_LINK and not is_in_prose and tree.holds(record[0], owner)
            is_heading = place <= MAX_RUNS_BEFORE_HEADING and tree.tags[line] in HEADINGS
            if is_early or is_heading or (is_card and 2 * outline.characters[node] >= outline.characters[line]):
                urls.append(url)
        return tuple(urls)

    @cached_property
    def _runs(self) -> list[list[int]]:
        """The first shown runs of each record."""
        owners = self._outline.owners
        is_shown = self._scope.is_shown
        first_runs = (self._scope.runs(record)[:MAX_RUNS] for record in self._sample)
        return [[run for run in runs if is_shown[owners[run]]] for runs in first_runs]

    @cached_property
    def _texts(self) -> list[list[str]]:
        return [[self._outline.runs[run] for run in runs] for runs in self._runs]

    @cached_property
    def _parts(self) -> list[set[Part]]:
        return [self._read_parts(record, runs) for record, runs in zip(self._sample, self._runs, strict=True)]

    def _read_parts(self, record: Siblings, runs: list[int]) -> set[Part]:
        tree = self._tree
        outline = self._outline
        parts: set[Part] = set()
        cells = list(tree.children(record[0])) if tree.tags[record[0]] == "tr" else []
        for run in runs:
            owner = int(outline.owners[run])
            cell = next((number for number, node in enumerate(cells, 1) if tree.holds(node, owner)), 0)
            kind = ("", "") if cell or owner == record[0] else record_kind(tree, owner)
            if kind == ("a", ""):  # a nameless link is told from others by what it is in
                kind = ("a", tree.tags[tree.parents[owner]])
            parts.add((*kind, cell))
        if any(outline.images[node] for node in record):
            parts.add(PICTURE)
        return parts

    def _usual_among(self, parts_by_record: list[set[Part]]) -> set[Part]:
        counts = Counter(part for parts in parts_by_record for part in parts)
        return {part for part, count in counts.items() if count >= USUAL_SHARE * len(self._sample)}

    def _is_usual(self, flags: Iterable[bool]) -> bool:
        return sum(flags) >= USUAL_SHARE * len(self._sample)
