"""Which part of a redesigned list's records each old column has become, when none of the old records is left."""

from math import log
from statistics import mode
from typing import NamedTuple

from clipwell.dom import Marks
from clipwell.dom.fields import FieldMarks, Record
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.dom.tokens import name_words
from clipwell.dom.urls import url_key
from clipwell.errors import InputError
from clipwell.page import Selection
from clipwell.track.ranked_matcher import RankedMatcher
from clipwell.track.rows.markup import Markup, Siblings, is_figure
from clipwell.track.rows.patterns import learn_pattern

# How much each agreement between an old column and a new element counts.
WEIGHTS = {"tracked": 2.0, "name": 3.0, "heading": 2.0, "link": 1.0, "kind": 1.0, "length": 1.0, "order": 1.0}
# An element needs this score to be a column, and must be this far ahead of any other.
MIN_SCORE = 4.0
MIN_LEAD = 0.75
SAMPLE_SIZE = 20
MAX_RECORD_NODES = 300


class _Traits(NamedTuple):
    names: frozenset[str]
    """The words in its classes and in its column's header."""
    is_heading: bool
    is_link: bool
    kind: str
    length: float
    order: float
    """How far into its record's texts it starts, from 0 to 1."""


def match_columns(old: Selection, fields: FieldMarks, blank: Selection) -> list[Record]:
    """Return one record of the new page with most of the old columns, or none.

    The tracker finds the list by its columns, one at a time. Within a record, the columns then compete for its parts.
    """
    old_markup = old.page.derived(Markup)
    markup = blank.page.derived(Markup)
    columns = [sorted({node for node in nodes if node is not None}) for nodes in zip(*fields.records, strict=True)]
    tracked = [_track_column(old, nodes, blank) for nodes in columns]
    longest = max(tracked, key=len)
    if len(longest) < 2:
        return []
    rows = learn_pattern(markup, (longest[len(longest) // 2],)).find(markup)[:SAMPLE_SIZE]
    if not rows:
        return []
    record = max((row.record for row in rows), key=lambda each: len(markup.record_runs(each)))
    parts = {
        node: _find_traits(markup, node, record)
        for node in _find_parts(markup, record)
        if not markup.text(node).endswith((":", "："))
    }

    fullest = min(fields.records, key=lambda each: each.count(None))
    old_record = learn_pattern(old_markup, fullest).layout.record
    scores = {}
    shared_names = set()
    for position, old_node in enumerate(fullest):
        if old_node is None:
            continue
        kind = mode(old_markup.text_kind(node) for node in columns[position][:SAMPLE_SIZE])
        traits = _find_traits(old_markup, old_node, old_record)._replace(kind=kind)
        tracked_heads = set(markup.outline.heads[tracked[position]].tolist())
        for node, new_traits in parts.items():
            if is_figure(kind) == is_figure(new_traits.kind) and (kind == "empty") == (new_traits.kind == "empty"):
                scores[position, node] = _score(traits, new_traits, is_tracked=node in tracked_heads)
                if traits.names & new_traits.names:
                    shared_names.add((position, node))
    chosen = _assign(markup, scores)
    # Any table has some words and some figures. Only the same address or a name in common says that it is this list.
    are_tables = bool(_headers_of(old_markup, old_record) and _headers_of(markup, record))
    if shared_names.isdisjoint(chosen.items()) and (are_tables or not _is_same_address(old, blank)):
        return []
    return [tuple(map(chosen.get, range(len(fullest))))] if 2 * len(chosen) > len(fullest) else []


def _headers_of(markup: Markup, record: Siblings) -> dict[int, str]:
    return markup.grid_of(record[0]).headers if markup.tags[record[0]] == "tr" else {}


def _is_same_address(old: Selection, new: Selection) -> bool:
    return url_key(old.page.address or "") == url_key(new.page.address or "")


def _track_column(old: Selection, nodes: list[int], blank: Selection) -> list[int]:
    """Return a column's elements on a new page, if they are surely found."""
    if len(nodes) < 2:
        return []
    try:
        match = RankedMatcher(old.with_marks(Marks(frozenset(nodes))), "auto").find(blank)
    except InputError:  # they are too many, and too unlike one another
        return []
    return sorted(match.selection.marks.keep) if match.status == "found" and match.selection else []


def _find_parts(markup: Markup, record: Siblings) -> list[int]:
    """Return the outermost element of each chain with content in a record."""
    heads = markup.outline.heads
    nodes = markup.extent(record)[len(record) == 1 :][:MAX_RECORD_NODES]
    return [node for node in nodes if heads[node] == node and markup.has_content(node)] or [int(heads[record[0]])]


def _find_traits(markup: Markup, node: int, record: Siblings) -> _Traits:
    outline = markup.outline
    head = int(outline.heads[node])
    chain = [each for each in markup.extent((head,))[:MAX_RECORD_NODES] if outline.heads[each] == head]
    names = {word for each in chain for name in markup.classes(each) for word in name_words(name)}
    # What the record itself is called says nothing of one part, as "job" in "job-title" does not.
    names -= {word for name in markup.classes(record[0]) if len(record) == 1 for word in name_words(name)}
    if markup.tags[head] in CELLS:
        table = markup.grid_of(markup.tree.parents[head])
        names.update(name_words(table.headers.get(table.columns(head).start, "")))
    order = (markup.first_runs[node] - markup.first_runs[record[0]]) / max(len(markup.record_runs(record)), 1)
    return _Traits(
        frozenset(names),
        is_heading=any(markup.tags[each] in HEADINGS for each in chain),
        is_link=bool(outline.in_link[chain[-1]]),
        kind=markup.text_kind(node),
        length=log(1 + outline.characters[node]),
        order=order,
    )


def _score(old: _Traits, new: _Traits, *, is_tracked: bool) -> float:
    agreements = {
        "tracked": is_tracked,
        "name": len(old.names & new.names) / max(min(len(old.names), len(new.names)), 1),
        "heading": (old.is_heading == new.is_heading) * (1 if old.is_heading else 0.25),
        "link": old.is_link == new.is_link,
        "kind": (old.kind == new.kind) * (2 if is_figure(old.kind) else 1),
        "length": max(1 - abs(old.length - new.length), 0),
        "order": max(1 - 2 * abs(old.order - new.order), 0),
    }
    return sum(WEIGHTS[name] * value for name, value in agreements.items())


def _assign(markup: Markup, scores: dict[tuple[int, int], float]) -> dict[int, int]:
    """Give each column its best element, the surest first. A column that two elements fit about equally gets none."""
    tree = markup.tree
    chosen: dict[int, int] = {}
    remaining = dict(scores)
    while remaining:
        position, node = max(remaining, key=remaining.__getitem__)
        score = remaining[position, node]
        overlaps = {other for _, other in remaining if tree.holds(node, other) or tree.holds(other, node)}
        rivals = [value for (column, other), value in remaining.items() if column == position and other not in overlaps]
        is_sure = score >= MIN_SCORE and score - max(rivals, default=0) >= MIN_LEAD
        if is_sure:
            chosen[position] = node
        remaining = {
            (column, other): value
            for (column, other), value in remaining.items()
            if column != position and not (is_sure and other in overlaps)
        }
    return chosen
