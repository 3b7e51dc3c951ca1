"""Records that have no element of their own, such as a `dt` with its `dd`, or a heading with its paragraphs."""

from dataclasses import dataclass
from itertools import pairwise

from clipwell.dom.tags import HEADINGS
from clipwell.track.rows.field_paths import FieldPath
from clipwell.track.rows.markup import Classes, Markup, Siblings, Signature, are_compatible, overlap

OPENING_TAGS = HEADINGS | {"dt", "hr"}
# How far before the first field the element may be that opens its record.
MAX_LOOKBACK = 3
MAX_PERIOD = 8
# Up to this many runs in each of several parents may be the lines of a card.
MAX_LINES = 4
SAMPLE_SIZE = 100


@dataclass(frozen=True)
class Look:
    """What tells one sibling of a run from the others."""

    tag: str
    classes: Classes
    signature: Signature
    shape: tuple[int, bool]
    """For a table's row, how many cells it has. For any element, whether it has text."""

    @classmethod
    def of(cls, markup: Markup, node: int) -> "Look":
        tag = markup.tags[node]
        cell_count = len(list(markup.tree.children(node))) if tag == "tr" else 0
        return cls(tag, markup.classes(node), markup.signature((node,)), (cell_count, markup.run_count(node) > 0))

    def likeness(self, other: "Look") -> float:
        if self.tag != other.tag:
            return 0
        inside = overlap(self.signature, other.signature)
        return 2 * overlap(self.classes, other.classes) + inside + (self.shape == other.shape)


@dataclass(frozen=True)
class Run:
    """Splits a parent's children into records: at each opening element or, if none stands out, at fixed intervals."""

    opener: Look
    others: tuple[Look, ...]
    prefix: tuple[Look, ...] = ()
    """What belongs to a record if it stands just before its opener, as a date may before a heading."""
    period: int = 0
    offset: int = 0

    def split(self, markup: Markup, parent: int) -> list[Siblings]:
        children = list(markup.tree.children(parent))
        if self.period:
            alike = [child for child in children if markup.tags[child] == self.opener.tag and markup.run_count(child)]
            places = range(self.offset, len(alike) - self.period + 1, self.period)
            return [tuple(alike[place : place + self.period]) for place in places]
        openers = [place for place, child in enumerate(children) if self._opens(markup, child)]
        starts = [self._find_start(markup, children, place) for place in openers]
        records = (children[start:end] for start, end in pairwise([*starts, len(children)]))
        return [self._until_next_section(markup, siblings) for siblings in records]

    def _find_start(self, markup: Markup, children: list[int], place: int) -> int:
        """Return where the record starts whose opener is at a place."""
        for look in reversed(self.prefix):
            if place and (markup.tags[children[place - 1]], markup.classes(children[place - 1])) == (
                look.tag,
                look.classes,
            ):
                place -= 1
        return place

    def _opens(self, markup: Markup, node: int) -> bool:
        if markup.tags[node] != self.opener.tag:
            return False
        if self.opener.tag in OPENING_TAGS and all(other.tag != self.opener.tag for other in self.others):
            return True
        look = Look.of(markup, node)
        if look.shape[1] != self.opener.shape[1]:
            return False
        likeness = look.likeness(self.opener)
        is_related = are_compatible(look.classes, self.opener.classes) or look.signature == self.opener.signature
        has_structure = bool(self.opener.classes or not self.opener.signature or look.signature & self.opener.signature)
        return is_related and has_structure and all(likeness > look.likeness(other) for other in self.others)

    def _until_next_section(self, markup: Markup, siblings: list[int]) -> Siblings:
        """Cut a record off at a heading that is not one of its own, so that it takes nothing from what follows."""
        own_tags = {other.tag for other in (self.opener, *self.others)}
        for place, node in enumerate(siblings[1:], 1):
            tag = markup.tags[node]
            is_lower_heading = self.opener.tag in HEADINGS and tag > self.opener.tag
            if tag in HEADINGS and tag not in own_tags and not is_lower_heading:
                return tuple(siblings[:place])
        return tuple(siblings)


def find_run(
    markup: Markup, parent: int, nodes: list[int], parents: list[int], *, is_parent_repeated: bool
) -> tuple[Run, Siblings] | None:
    """Return how a parent's children repeat and the example's record, or None if the parent is one record.

    `nodes` are the fields, which are in several of its children. `parents` are the elements with its path.
    """
    children = list(markup.tree.children(parent))
    holds_field = [any(markup.tree.holds(child, node) for node in nodes) for child in children]
    first = holds_field.index(True)
    last = len(children) - 1 - holds_field[::-1].index(True)
    relatives = [each for each in parents if are_compatible(markup.classes(each), markup.classes(parent))]

    best = None
    for start in _find_possible_starts(markup, children, first, last):
        looks = [Look.of(markup, child) for child in children[start : last + 1]]
        prefix = tuple(Look.of(markup, child) for child in children[first:start])
        if looks[0] in looks[1:]:
            continue
        run = Run(looks[0], tuple(dict.fromkeys([*prefix, *looks[1:]])), prefix)
        record = _record_with(markup, run, parent, children[first], children[last])
        count = record and _count_records(markup, run, record, nodes, [parent, *relatives[:SAMPLE_SIZE]])
        if record and count and (best is None or count > best[0]):
            best = count, run, record
    if best:
        return best[1:]
    return None if is_parent_repeated else _find_periodic_run(markup, parent, children[first], children[last])


def _find_possible_starts(markup: Markup, children: list[int], first: int, last: int) -> list[int]:
    """Return the place of the first field's element, and that of a heading shortly after it, or of one or a rule before it."""
    earlier = range(first - 1, max(first - 1 - MAX_LOOKBACK, -1), -1)
    if markup.tags[children[first]] in OPENING_TAGS:
        return [first]
    later = range(first + 1, min(first + MAX_LOOKBACK, last) + 1)
    headings = [place for place in later if markup.tags[children[place]] in HEADINGS]
    return [*headings[:1], first, *[place for place in earlier if markup.tags[children[place]] in OPENING_TAGS][:1]]


def _record_with(markup: Markup, run: Run, parent: int, first: int, last: int) -> Siblings | None:
    return next((record for record in run.split(markup, parent) if first in record and last in record), None)


def _count_records(markup: Markup, run: Run, record: Siblings, nodes: list[int], parents: list[int]) -> int:
    """Count the records that a run gives, or return 0 if no parent has several with two of the fields."""
    records_by_parent = [run.split(markup, parent)[:SAMPLE_SIZE] for parent in dict.fromkeys(parents)]
    if max(map(len, records_by_parent)) < 2:
        return 0
    records = [each for group in records_by_parent for each in group]
    columns = [FieldPath(markup, record, node).find(markup, records) for node in set(nodes)]
    field_counts = {each: sum(map(bool, choices)) for each, *choices in zip(records, *columns, strict=True)}
    full_counts = [sum(field_counts[each] > 1 for each in group) for group in records_by_parent]
    full_counts = [count for count in full_counts if count]

    opens_itself = run.opener.tag in OPENING_TAGS
    are_lines_of_cards = len(set(full_counts)) == 1 and len(full_counts) >= max(full_counts) <= MAX_LINES
    has_bare_records = opens_itself and len(full_counts) == 1
    is_rare = 2 * sum(count > 1 for count in full_counts) < len(full_counts) and len(full_counts) > MAX_LINES
    if (max(full_counts, default=0) < 2 and not has_bare_records) or (
        (are_lines_of_cards or is_rare) and not opens_itself
    ):
        return 0
    return sum(count > 0 for count in field_counts.values())


def _find_periodic_run(markup: Markup, parent: int, first: int, last: int) -> tuple[Run, Siblings] | None:
    """Split siblings that all look alike, such as the cells of a CSS grid, where the kinds of their texts repeat."""
    look = Look.of(markup, first)
    alike = [child for child in markup.children(parent, look.tag) if markup.run_count(child)]
    if first not in alike or last not in alike:
        return None
    start = alike.index(first)
    length = alike.index(last) - start + 1
    kinds = [(markup.text_kind(child), markup.classes(child), markup.signature((child,))) for child in alike]
    if len(set(kinds)) < 2:
        return None

    def regularity(period: int) -> float:
        return round(sum(map(tuple.__eq__, kinds, kinds[period:])) / (len(kinds) - period), 1)

    periods = range(length, min(MAX_PERIOD, len(alike) // 2) + 1)
    period = max(periods, key=regularity, default=0)
    if not period or regularity(period) < 0.7:
        return None
    # The records fill the parent, if the example fits into one of those.
    offset = 0 if start % period + length <= period and len(alike) % period == 0 else start % period
    run = Run(look, (), period=period, offset=offset)
    record = _record_with(markup, run, parent, first, last)
    return (run, record) if record else None
