"""The lists that an element is in. A *record* is one row, card or item of a list, and a *role* is a part that each has."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from clipwell.dom import dates
from clipwell.dom.outline import Outline
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.dom.tokens import first_stable_class
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

# These are records whatever their classes say, such as "odd" or "featured".
RECORD_TAGS = frozenset({"li", "tr", "article"})
# Anything larger is a section of the page.
MAX_RECORD_NODES = 400
# So is a plain block that links to more pages than this.
MAX_LINKS = 5
# How far above an element its records may be.
MAX_LEVELS = 12
# How many of a list's records are compared.
SAMPLE_SIZE = 20
# The records of one list have at least this share of their shapes in common.
MIN_SHAPE_OVERLAP = 0.5
# The characters of a teaser. A longer dated text is the page's own article.
MAX_TEASER_LENGTH = 600
PINNED_CLASS = regex(r"(?i)sticky|pinned|sponsor|promoted|advert|(?<![\w-])ads?(?![\w-])")
# A whole text such as "[Pinned]" or "Sponsored".
PINNED_LABEL = regex(
    r"(?i)📌|\W*(?:pinned(?: post| topic)?|sticky|sponsored|promoted|advertisement|angeheftet|angepinnt|anzeige|épinglé|sponsorisé|fijado"
    r"|patrocinado|in evidenza|vastgezet|przypięty|закреплено|固定|置顶)\W*$"
)

Shape = set[tuple[int, str]]
"""The depth and tag of each element in a record that holds text."""


class Role(NamedTuple):
    """Where an element stands in its record."""

    cell: int
    """Its column, in a table's row."""
    depth: int
    tag: str
    css_class: str
    ordinal: int
    """How many before it in the record agree in all of the above."""


@dataclass(frozen=True)
class Column:
    """One text of a record, and the texts in the same role of the records near it."""

    run: int
    text: str
    twins: list[str]

    @property
    def is_distinct(self) -> bool:
        """Whether it tells its record from the others: none has this text, and theirs mostly differ too."""
        return bool(self.twins) and self.text not in self.twins and len(set(self.twins)) >= 0.7 * len(self.twins)


@dataclass(frozen=True)
class RecordList:
    """A list, seen from one element in one of its records."""

    outline: Outline
    node: int
    """The element."""
    record: int
    """The record that it is in."""
    records: list[int]
    """All the list's records, in document order."""

    @property
    def container(self) -> int:
        return self.outline.tree.parents[self.record]

    @cached_property
    def position(self) -> int:
        """The place of the element's record, from 0."""
        return self.records.index(self.record)

    @cached_property
    def role(self) -> Role:
        return roles_in(self.outline, self.record)[self.node]

    @cached_property
    def neighbours(self) -> list[int]:
        """Some of the other records: the nearest ones."""
        start = max(self.position - SAMPLE_SIZE // 2, 0)
        return [record for record in self.records[start : start + SAMPLE_SIZE + 1] if record != self.record]

    @cached_property
    def columns(self) -> list[Column]:
        """One for each text of the element's record."""
        runs = self.outline.runs
        neighbours_runs = [_runs_by_role(self.outline, record) for record in self.neighbours]
        columns = []
        for role, run in _runs_by_role(self.outline, self.record).items():
            twins = [runs[runs_by_role[role]] for runs_by_role in neighbours_runs if role in runs_by_role]
            columns.append(Column(run, runs[run], twins))
        return columns


def lists_around(outline: Outline, node: int) -> Iterator[RecordList]:
    """Yield each list in one of whose records the element is, from the innermost out."""
    tree = outline.tree
    for record in islice((node, *tree.ancestors(node)), MAX_LEVELS):
        if record <= tree.body or tree.ends[record] - record > MAX_RECORD_NODES:
            return
        records = records_like(outline, record)
        if record in records and (len(records) > 1 or _is_lone_entry(outline, record)):
            yield RecordList(outline, node, record, records)


def records_like(outline: Outline, record: int) -> list[int]:
    """Return the element's siblings that are records of its kind, with itself. A table's header is not one."""
    tree = outline.tree
    tag = tree.tags[record]
    if tag in CELLS or not outline.characters[record]:
        return []
    kind = record_kind(tree, record)
    siblings = [
        sibling
        for sibling in tree.children(tree.parents[record])
        if tree.tags[sibling] == tag and outline.characters[sibling] and record_kind(tree, sibling) == kind
    ]
    if time_heading_of(outline, record) is not None:  # a changelog, whose entries have no wrappers
        return [sibling for sibling in siblings if time_heading_of(outline, sibling) is not None]
    if len(siblings) < 2:
        return siblings
    if tag == "tr":
        return _data_rows(outline, siblings, record)
    if tag not in RECORD_TAGS and not _is_plain_record(outline, record, siblings):
        return []
    if tag == "li":
        return siblings
    shape = _shape_of(outline, record)
    return [sibling for sibling in siblings if _overlap(shape, _shape_of(outline, sibling)) >= MIN_SHAPE_OVERLAP]


def time_heading_of(outline: Outline, node: int) -> int | None:
    """Return the element itself or the sibling just before it, if that is a heading such as "2.4.1" or "3 May"."""
    tree = outline.tree
    heading = node if tree.tags[node] in HEADINGS else _previous_sibling(tree, node)
    if heading is None:
        return None
    tag = tree.tags[heading]
    if tag not in HEADINGS or tag == "h1" or not dates.is_time_name(outline.text(heading)):
        return None
    # One that opens a block of its own names that block, which is then the record.
    parent = tree.parents[node]
    opens_parent = outline.first_runs[heading] == outline.first_runs[parent]
    if opens_parent and len(tree.elements[parent].select(tag)) == 1:
        return None
    return heading


def is_pinned(outline: Outline, record: int) -> bool:
    """Whether a record is held at the top of its list, as a notice or an advertisement is."""
    if PINNED_CLASS.search(outline.tree.elements[record].attr("class") or ""):
        return True
    return any(PINNED_LABEL.match(run) for run in _runs_of(outline, record)[:6])


def date_of(outline: Outline, record: int) -> tuple[int, int, int] | None:
    """Return the year, month and day of the first date in a record."""
    if time := outline.tree.elements[record].select_one("time[datetime]"):
        return dates.read_date(time.attr("datetime") or "")
    for run in _runs_of(outline, record)[:20]:
        if dates.is_date(run) and (date := dates.read_date(run)):
            return date
    return None


def record_kind(tree: Tree, node: int) -> tuple[str, str]:
    """Return the tag and class that the records of one list share."""
    tag = tree.tags[node]
    css_class = "" if tag in RECORD_TAGS else first_stable_class(tree.elements[node].attr("class"))
    return tag, css_class


def roles_in(outline: Outline, record: int) -> dict[int, Role]:
    """Return the role of each element of a record."""
    tree = outline.tree
    roles = {record: Role(cell=0, depth=0, tag=tree.tags[record], css_class="", ordinal=0)}
    seen = Counter[tuple[int, int, str, str]]()
    cell = 0
    for node in range(record + 1, min(tree.ends[record], record + MAX_RECORD_NODES + 1)):
        tag = tree.tags[node]
        parent = tree.parents[node]
        if parent == record and tag in CELLS:
            cell += 1
            css_class = ""
        else:
            css_class = first_stable_class(tree.elements[node].attr("class"))
        kind = (cell, roles[parent].depth + 1, tag, css_class)
        roles[node] = Role(*kind, seen[kind])
        seen[kind] += 1
    return roles


def node_in_role(outline: Outline, record: int, role: Role) -> int | None:
    """Return the element that has a role in a record. If only its class or its depth differs, that is accepted."""
    if role.depth == 0:
        return record
    candidates = []
    for node, node_role in roles_in(outline, record).items():
        if (node_role.cell, node_role.tag, node_role.ordinal) != (role.cell, role.tag, role.ordinal):
            continue
        has_other_class = node_role.css_class != role.css_class
        has_other_depth = node_role.depth != role.depth
        if not (has_other_class and has_other_depth):
            candidates.append((has_other_class, has_other_depth, node))
    if not candidates:
        return None
    _, _, closest = min(candidates)
    return closest


def _is_plain_record(outline: Outline, record: int, siblings: list[int]) -> bool:
    """Whether an element such as a `div`, which has siblings of its kind, is a record and not a piece of layout."""
    if len(siblings) == 2:
        fewer_runs, more_runs = sorted(outline.end_runs[siblings] - outline.first_runs[siblings])
        if more_runs > 1.5 * fewer_runs:
            return False  # the head and the body of something
    urls = {link.attr("href") for link in outline.tree.elements[record].select("a[href]")}
    if len(urls) > MAX_LINKS:
        return False
    # Unless it is a link, one text alone is a paragraph, or a cell in a row of plain elements.
    run_count = outline.end_runs[record] - outline.first_runs[record]
    return bool(run_count >= 2) or _shape_of(outline, record) == {(1, "a")}


def _previous_sibling(tree: Tree, node: int) -> int | None:
    # The node before this one is its parent, or else the last in the subtree of that sibling.
    parent = tree.parents[node]
    previous = node - 1
    while previous > parent and tree.parents[previous] != parent:
        previous = tree.parents[previous]
    return None if previous == parent else previous


def _is_lone_entry(outline: Outline, record: int) -> bool:
    """Whether an element is the only entry so far of a blog or a changelog."""
    tree = outline.tree
    if time_heading_of(outline, record) is not None:
        return True
    if tree.tags[record] not in ("article", "li", "section"):
        return False
    element = tree.elements[record]
    if outline.characters[record] > MAX_TEASER_LENGTH or element.select_one("h1"):
        return False  # the page's own article
    runs = _runs_of(outline, record)
    has_title = element.select_one("a[href], h2, h3, h4") is not None
    return has_title and len(runs) > 1 and any(map(dates.is_time_name, runs[:3]))


def _data_rows(outline: Outline, rows: list[int], model_row: int) -> list[int]:
    """Return the rows that have about as many cells as `model_row`, without the header."""
    tree = outline.tree
    width = len(list(tree.children(model_row)))
    data_rows = []
    for row in rows:
        cell_tags = [tree.tags[cell] for cell in tree.children(row)]
        if abs(len(cell_tags) - width) <= width // 4 and "td" in cell_tags:
            data_rows.append(row)
    if len(data_rows) > 2 and _is_plain_header(outline, data_rows[0], data_rows[1:3]):
        return data_rows[1:]
    return data_rows


def _is_plain_header(outline: Outline, first: int, below: list[int]) -> bool:
    """Whether a first row of `td` cells names the columns: only the rows below have digits, in another shape."""

    def has_digits(row: int) -> bool:
        return any(map(str.isdigit, outline.text(row)))

    is_first = first == outline.tree.parents[first] + 1
    return (
        is_first
        and not has_digits(first)
        and all(map(has_digits, below))
        and _shape_of(outline, first) != _shape_of(outline, below[0])
    )


def _runs_of(outline: Outline, node: int) -> list[str]:
    return outline.runs[outline.first_runs[node] : outline.end_runs[node]]


def _shape_of(outline: Outline, record: int) -> Shape:
    owners = outline.owners[outline.first_runs[record] : outline.end_runs[record]][:MAX_RECORD_NODES].tolist()
    depths = outline.depths
    tags = outline.tree.tags
    return {(int(depths[owner] - depths[record]), tags[owner]) for owner in owners}


def _overlap(one: Shape, other: Shape) -> float:
    return len(one & other) / max(len(one), len(other), 1)


def _runs_by_role(outline: Outline, record: int) -> dict[tuple[Role, int], int]:
    """Return each run of a record, by the role of the element that it is in and its place among that one's runs."""
    roles = roles_in(outline, record)
    first = int(outline.first_runs[record])
    end = int(outline.end_runs[record])
    seen = Counter[int]()
    runs = {}
    for run, owner in enumerate(outline.owners[first:end].tolist(), first):
        if owner in roles:
            runs[roles[owner], seen[owner]] = run
            seen[owner] += 1
    return runs
