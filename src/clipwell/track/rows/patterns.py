"""A pattern is all that one example record says about its list: what a record is, and where each field is in it."""

from clipwell.dom.fields import Record
from clipwell.dom.records import RECORD_TAGS
from clipwell.dom.tables import span
from clipwell.dom.tags import CELLS
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.field_paths import FieldPath
from clipwell.track.rows.groups import GroupField, add_group_fields, are_groups
from clipwell.track.rows.layouts import Layout, find_layout
from clipwell.track.rows.markup import Markup, Siblings
from clipwell.track.rows.screening import Screen


class Pattern:
    """Finds the records like one example. If they are nested in groups, each also gets its group's fields."""

    def __init__(self, markup: Markup, example: Record, layout: Layout) -> None:
        self.markup = markup
        self.example = example
        self.layout = layout
        self.group_fields: list[GroupField] = []
        self._paths = make_paths(markup, layout.record, example)
        self._screen = Screen(layout, list(example))

    def find(self, markup: Markup) -> list[Candidate]:
        records = self.layout.find_candidates(markup)
        columns = [path.find(markup, records) if path else [None] * len(records) for path in self._paths]
        candidates = [Candidate(record, choices) for record, *choices in zip(records, *columns, strict=True)]
        rows = _without_repeats(self._screen.keep_rows(markup, candidates))
        for row in rows:
            self._settle_conflicts(row)
        add_group_fields(markup, rows, self.group_fields)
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
    """Return the pattern of an example, which has at least one value. The smallest record that repeats is the row."""
    nodes = sorted({node for node in example if node is not None})
    own_nodes = [node for node in nodes if _spanning_cell(markup, node, nodes[-1]) is None]
    for split in reversed(range(1, len(own_nodes))):
        if nested := _try_nesting(markup, example, own_nodes[:split], own_nodes[split:]):
            return nested
    return Pattern(markup, example, find_layout(markup, own_nodes))


def make_paths(markup: Markup, record: Siblings, example: Record) -> list[FieldPath | None]:
    """Return the way to each field that is in a record."""

    def make_path(node: int) -> FieldPath | None:
        if any(markup.tree.holds(sibling, node) for sibling in record):
            return FieldPath(markup, record, node)
        cell = _spanning_cell(markup, node, record[0])
        return None if cell is None else FieldPath(markup, (markup.tree.parents[cell],), node)

    return [None if node is None else make_path(node) for node in example]


def _spanning_cell(markup: Markup, node: int, other: int) -> int | None:
    """Return the cell around a node, if that reaches down from an earlier row into the row of another node."""
    tree = markup.tree
    section = tree.common_ancestor(node, other)
    if markup.tags[section] not in ("tbody", "thead", "tfoot") or section in (node, other):
        return None
    depth = len(markup.lineage(section))
    cell = next(iter(markup.lineage(node)[depth + 1 :]), None)
    if cell is None or markup.tags[cell] not in CELLS or span(tree.elements[cell], "rowspan") < 2:
        return None
    row = markup.lineage(other)[depth]
    grid = markup.grid_of(row)
    return cell if grid.cell_at(row, grid.columns(cell)) == cell else None


def _try_nesting(markup: Markup, example: Record, outer: list[int], inner: list[int]) -> Pattern | None:
    """Return a pattern in which the inner fields are the rows, if several of them stand under each outer one."""
    tree = markup.tree
    top = tree.common_ancestor(outer[-1], inner[-1])
    if markup.tags[top] == "tr" or not _may_repeat_in(markup, top, inner):
        return None
    layout = find_layout(markup, inner)
    are_paragraphs = layout.run is not None and layout.run.opener.tag == "p" and not layout.run.opener.classes
    if not layout.does_repeat or are_paragraphs or outer[-1] in markup.extent(layout.record):
        return None
    pattern = Pattern(markup, _only(example, inner), layout)
    rows = pattern.find(markup)
    if any(node in row.nodes for row in rows for node in outer):
        return None  # they are the lines of one record

    fields = []
    for position, node in sorted(enumerate(example), key=lambda pair: pair[1] or 0):
        if node in outer:
            like_it = Pattern(markup, (node,), find_layout(markup, [node]))
            fields.append(GroupField(position, like_it, node, layout.record[0]))
    # A link over details that are no links is a card's title.
    is_title = len(inner) == 1 and any(map(markup.is_link, outer)) and not markup.is_link(inner[0])
    if is_title or not all(are_groups(markup, rows, field, has_one_field=len(inner) == 1) for field in fields):
        return None
    pattern.group_fields = fields
    return pattern


def _without_repeats(rows: list[Candidate]) -> list[Candidate]:
    """Leave out each record whose values another has too, as a wrapper or a part with the record's classes does."""
    taken: set[int] = set()
    repeats = set()
    for row in sorted(rows, key=lambda row: (row.choices.count(None), -row.record[0])):
        # A spanning cell is in several rows by right.
        if taken.issuperset(row.nodes) and max(row.nodes) >= row.record[0]:
            repeats.add(row.record)
        taken.update(row.nodes)
    return [row for row in rows if row.record not in repeats]


def _only(example: Record, nodes: list[int]) -> Record:
    return tuple(node if node in nodes else None for node in example)


def _may_repeat_in(markup: Markup, top: int, nodes: list[int]) -> bool:
    """Whether some element around the first of some fields, inside `top`, may be one of several records there.

    A lone field must be in a list's item or a named block, and not just in a paragraph or a line of its record.
    """
    for node in markup.lineage(nodes[0]):
        tag = markup.tags[node]
        is_item = tag in RECORD_TAGS or (tag == "div" and bool(markup.classes(node)))
        if node <= top or tag in CELLS or (len(nodes) == 1 and not is_item):
            continue
        classes = markup.classes(node)
        cousins = markup.on_path(markup.path_tags(node))
        alike = [each for each in cousins if tag in RECORD_TAGS or markup.classes(each) == classes]
        if len({markup.tree.parents[each] for each in alike}) < len(alike):
            return True
    return False
