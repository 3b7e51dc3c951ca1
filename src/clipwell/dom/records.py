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
# Anything larger, or a plain block that links to more pages, is a section of the page.
MAX_RECORD_NODES, MAX_LINKS = 400, 5
# How far above an element its records may be, and how many of a list's records are compared.
MAX_LEVELS, SAMPLE = 12, 20
# The characters of a teaser. A longer dated text is the page's own article.
MAX_ENTRY = 600
PINNED_CLASS = regex(r"(?i)sticky|pinned|sponsor|promoted|advert|(?<![\w-])ads?(?![\w-])")
PINNED_LABEL = regex(
    r"(?i)📌|\W*(?:pinned(?: post| topic)?|sticky|sponsored|promoted|advertisement|angeheftet|angepinnt|anzeige|épinglé|sponsorisé|fijado"
    r"|patrocinado|in evidenza|vastgezet|przypięty|закреплено|固定|置顶)\W*$"
)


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
        """Whether it tells its record from the others."""
        return bool(self.twins) and self.text not in self.twins and len(set(self.twins)) >= 0.7 * len(self.twins)


@dataclass(frozen=True)
class RecordList:
    """A list, seen from one element in one of its records."""

    outline: Outline
    node: int
    record: int
    records: list[int]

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
        start = max(self.position - SAMPLE // 2, 0)
        return [record for record in self.records[start : start + SAMPLE + 1] if record != self.record]

    @cached_property
    def columns(self) -> list[Column]:
        """One for each text of the element's record."""
        runs = self.outline.runs
        others = [_runs_by_role(self.outline, record) for record in self.neighbours]
        return [
            Column(run, runs[run], [runs[other[role]] for other in others if role in other])
            for role, run in _runs_by_role(self.outline, self.record).items()
        ]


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
    sizes = sorted(outline.end_runs[siblings] - outline.first_runs[siblings])
    if tag not in RECORD_TAGS and len(siblings) == 2 and sizes[1] > 1.5 * sizes[0]:
        return []  # the head and the body of something
    links = {link.attr("href") for link in tree.elements[record].select("a[href]")}
    if tag not in RECORD_TAGS and len(links) > MAX_LINKS:
        return []
    shape = _shape(outline, record)
    if tag not in RECORD_TAGS and outline.end_runs[record] - outline.first_runs[record] < 2 and shape != {(1, "a")}:
        return []  # paragraphs, or the cells of a row of plain elements
    return [sibling for sibling in siblings if _overlap(shape, _shape(outline, sibling)) >= 0.5 or tag == "li"]


def time_heading_of(outline: Outline, node: int) -> int | None:
    """Return the element itself or the sibling just before it, if that is a heading such as "2.4.1" or "3 May"."""
    tree = outline.tree
    before = node - 1
    while before > tree.parents[node] and tree.parents[before] != tree.parents[node]:
        before = tree.parents[before]
    heading = node if tree.tags[node] in HEADINGS or before == tree.parents[node] else before
    if tree.tags[heading] not in HEADINGS - {"h1"} or not dates.is_time_name(outline.text(heading)):
        return None
    # One that opens a block of its own names that block, which is then the record.
    parent = tree.parents[node]
    has_wrapper = (
        outline.first_runs[heading] == outline.first_runs[parent]
        and len(tree.elements[parent].select(tree.tags[heading])) == 1
    )
    return None if has_wrapper else heading


def is_pinned(outline: Outline, record: int) -> bool:
    """Whether a record is held at the top of its list, as a notice or an advertisement is."""
    if PINNED_CLASS.search(outline.tree.elements[record].attr("class") or ""):
        return True
    runs = outline.runs[outline.first_runs[record] : outline.end_runs[record]]
    return any(PINNED_LABEL.match(run) for run in runs[:6])


def date_of(outline: Outline, record: int) -> tuple[int, int, int] | None:
    """Return the year, month and day of the first date in a record."""
    stamp = outline.tree.elements[record].select_one("time[datetime]")
    runs = outline.runs[outline.first_runs[record] : outline.end_runs[record]][:20]
    texts = [stamp.attr("datetime") or ""] if stamp else filter(dates.is_date, runs)
    return next(filter(None, map(dates.read_date, texts)), None)


def record_kind(tree: Tree, node: int) -> tuple[str, str]:
    """The tag and class that the records of one list share."""
    tag = tree.tags[node]
    return tag, "" if tag in RECORD_TAGS else first_stable_class(tree.elements[node].attr("class"))


def roles_in(outline: Outline, record: int) -> dict[int, Role]:
    """Return the role of each element of a record."""
    tree = outline.tree
    roles = {record: Role(0, 0, tree.tags[record], "", 0)}
    seen = Counter[tuple[int, int, str, str]]()
    cell = 0
    for node in range(record + 1, min(tree.ends[record], record + MAX_RECORD_NODES + 1)):
        tag, parent = tree.tags[node], tree.parents[node]
        is_cell = parent == record and tag in CELLS
        cell += is_cell
        css_class = "" if is_cell else first_stable_class(tree.elements[node].attr("class"))
        kind = (cell, roles[parent].depth + 1, tag, css_class)
        roles[node] = Role(*kind, seen[kind])
        seen[kind] += 1
    return roles


def node_in_role(outline: Outline, record: int, role: Role) -> int | None:
    """Return the element that has a role in a record. If only its class or its depth differs, that is accepted."""
    if role.depth == 0:
        return record
    candidates = [
        (own.css_class != role.css_class, own.depth != role.depth, node)
        for node, own in roles_in(outline, record).items()
        if (own.cell, own.tag, own.ordinal) == (role.cell, role.tag, role.ordinal)
        and (own.depth == role.depth or own.css_class == role.css_class)
    ]
    return min(candidates)[-1] if candidates else None


def _is_lone_entry(outline: Outline, record: int) -> bool:
    """Whether an element is the only entry so far of a blog or a changelog."""
    tree = outline.tree
    if time_heading_of(outline, record) is not None:
        return True
    element = tree.elements[record]
    if (
        tree.tags[record] not in ("article", "li", "section")
        or outline.characters[record] > MAX_ENTRY
        or element.select_one("h1")
    ):
        return False
    runs = outline.runs[outline.first_runs[record] : outline.end_runs[record]]
    has_title = element.select_one("a[href], h2, h3, h4") is not None
    return has_title and len(runs) > 1 and any(map(dates.is_time_name, runs[:3]))


def _data_rows(outline: Outline, rows: list[int], ours: int) -> list[int]:
    """The rows with as many cells as ours, less the header."""
    tree = outline.tree
    width = len(list(tree.children(ours)))
    data_rows = []
    for row in rows:
        cells = [tree.tags[cell] for cell in tree.children(row)]
        if abs(len(cells) - width) <= width // 4 and "td" in cells:
            data_rows.append(row)
    if len(data_rows) > 2 and _is_plain_header(outline, *data_rows[:3]):
        return data_rows[1:]
    return data_rows


def _is_plain_header(outline: Outline, first: int, *below: int) -> bool:
    """Whether a first row of `td` cells names the columns: it has no digits and no link, and the rows below do."""

    def has_data(row: int) -> bool:
        return any(map(str.isdigit, outline.text(row)))

    is_first = first == outline.tree.parents[first] + 1
    return (
        is_first
        and not has_data(first)
        and all(map(has_data, below))
        and _shape(outline, first) != _shape(outline, below[0])
    )


def _shape(outline: Outline, record: int) -> set[tuple[int, str]]:
    """The depth and tag of each element in a record that holds text."""
    owners = outline.owners[outline.first_runs[record] : outline.end_runs[record]][:MAX_RECORD_NODES].tolist()
    depths, tags = outline.depths, outline.tree.tags
    return {(int(depths[owner] - depths[record]), tags[owner]) for owner in owners}


def _overlap(one: set[tuple[int, str]], other: set[tuple[int, str]]) -> float:
    return len(one & other) / max(len(one), len(other), 1)


def _runs_by_role(outline: Outline, record: int) -> dict[tuple[Role, int], int]:
    """Each run of a record, by the role of the element that it is in and its place there."""
    roles = roles_in(outline, record)
    first, end = int(outline.first_runs[record]), int(outline.end_runs[record])
    seen = Counter[int]()
    runs = {}
    for run, owner in enumerate(outline.owners[first:end].tolist(), first):
        if owner in roles:
            runs[roles[owner], seen[owner]] = run
            seen[owner] += 1
    return runs
