"""A pattern is all that one example record says about its list: what a record is, and where each field is in it."""

from bisect import bisect_right
from collections import Counter

from clipwell.dom.fields import Record
from clipwell.dom.records import RECORD_TAGS
from clipwell.dom.tags import CELLS
from clipwell.track.rows.field_paths import FieldPath
from clipwell.track.rows.layouts import Layout, find_layout
from clipwell.track.rows.lookalikes import Choice
from clipwell.track.rows.markup import Markup, Siblings
from clipwell.track.rows.screening import Candidate, Screen

# Inner records are the rows if they are at least this share of their groups' text. Otherwise they are details.
MIN_SHARE_OF_GROUP = 0.4


class Pattern:
    """Finds the records like one example. If they are nested in groups, each also gets its group's fields."""

    def __init__(self, markup: Markup, example: Record, layout: Layout, group: "Pattern | None" = None) -> None:
        self.markup = markup
        self.example = example
        self.layout = layout
        self.group = group
        self._paths = make_paths(markup, layout.record, example)
        self._screen = Screen(layout, list(example))

    def find(self, markup: Markup) -> list[Candidate]:
        records = self.layout.find_candidates(markup)
        columns = [path.find(markup, records) if path else [None] * len(records) for path in self._paths]
        candidates = [Candidate(record, choices) for record, *choices in zip(records, *columns, strict=True)]
        rows = self._screen.keep_rows(markup, candidates)
        for row in rows:
            self._settle_conflicts(row)
        if self.group:
            _add_group_fields(markup, rows, self.group.find(markup))
        return rows

    def _settle_conflicts(self, row: Candidate) -> None:
        """Leave an element that several fields have taken to the surest of them, unless the example shares one too."""
        nodes = row.nodes
        if len(set(nodes)) == len(nodes):
            return
        choices = list(row.choices)
        for position, choice in enumerate(choices):
            rivals = [
                other.confidence
                for other, node in zip(choices, self.example, strict=True)
                if choice and other and other.node == choice.node and node != self.example[position]
            ]
            if choice and rivals and max(rivals) >= choice.confidence:
                row.choices[position] = None


def learn_pattern(markup: Markup, example: Record) -> Pattern:
    """Return the pattern of an example, which has at least one value."""
    nodes = sorted({node for node in example if node is not None})
    flat = Pattern(markup, example, find_layout(markup, nodes))
    for split in range(1, len(nodes)):
        if nested := _try_nesting(flat, nodes[:split], nodes[split:]):
            return nested
    return flat


def make_paths(markup: Markup, record: Siblings, example: Record) -> list[FieldPath | None]:
    extent = {node for sibling in record for node in markup.extent((sibling,))}  # a run may skip siblings
    return [FieldPath(markup, record, node) if node is not None and node in extent else None for node in example]


def _try_nesting(flat: Pattern, outer: list[int], inner: list[int]) -> Pattern | None:
    """Return a pattern in which the later fields are the rows, if they repeat under each of the earlier ones."""
    markup = flat.markup
    tree = markup.tree
    top = tree.common_ancestor(outer[0], inner[-1])
    inner_top = tree.common_ancestor(inner[0], inner[-1])
    is_in_one_row = markup.tags[top] == "tr" or markup.tags[top] in CELLS
    may_be_run_in_run = inner_top == top and (flat.layout.run or not flat.layout.does_repeat)
    if is_in_one_row or (tree.holds(inner_top, outer[-1]) and not may_be_run_in_run):
        return None
    if len(inner) == 1 and not _may_be_item(markup, inner[0], top):
        return None

    layout = find_layout(markup, inner)
    if not layout.does_repeat or any(node in markup.extent(layout.record) for node in outer):
        return None
    group = Pattern(markup, tuple(node if node in outer else None for node in flat.example), flat.layout)
    example = tuple(node if node in inner else None for node in flat.example)
    rows = Pattern(markup, example, layout).find(markup)
    if any(node in markup.extent(row.record) for row in rows for node in outer):
        return None  # they are the lines of one record
    groups = flat.find(markup)
    owners = _find_owners(markup, rows, groups)
    inside = [row for row, owner in zip(rows, owners, strict=True) if owner]
    sizes = Counter(owner.record for owner in owners if owner).values()
    several_count = sum(size > 1 for size in sizes)
    if not several_count or (len(inner) == 1 and 2 * several_count < len(sizes)):
        return None
    is_main_content = _count_characters(markup, inside) >= MIN_SHARE_OF_GROUP * _count_characters(markup, groups)
    return Pattern(markup, example, layout, group) if is_main_content or not flat.layout.does_repeat else None


def _may_be_item(markup: Markup, node: int, top: int) -> bool:
    """Whether a lone field is in a list's item or a named block, and not just in a paragraph of its record."""
    lineage = [each for each in markup.lineage(node) if each > top]
    if markup.text_kind(node) == "price":
        return False
    if markup.tags[node] == "p" or markup.text_kind(node) == "prose":
        return any(markup.tags[each] in RECORD_TAGS for each in lineage) and markup.tags[node] != "li"
    return any(markup.tags[each] in RECORD_TAGS or markup.classes(each) for each in lineage)


def _count_characters(markup: Markup, candidates: list[Candidate]) -> float:
    return float(markup.outline.characters[[node for each in candidates for node in each.record]].sum())


def _find_owners(markup: Markup, rows: list[Candidate], groups: list[Candidate]) -> list[Candidate | None]:
    """Return the group that each row is in."""
    starts = [group.record[0] for group in groups]
    owners = []
    for row in rows:
        place = bisect_right(starts, row.record[0]) - 1
        is_inside = place >= 0 and row.record[0] in markup.extent(groups[place].record)
        owners.append(groups[place] if is_inside else None)
    return owners


def _add_group_fields(markup: Markup, rows: list[Candidate], groups: list[Candidate]) -> None:
    for row, owner in zip(rows, _find_owners(markup, rows, groups), strict=True):
        shared: list[Choice | None] = owner.choices if owner else [None] * len(row.choices)
        row.choices = [own or of_group for own, of_group in zip(row.choices, shared, strict=True)]
