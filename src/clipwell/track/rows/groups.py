"""Fields that several rows share, such as the heading over each section of a menu."""

from bisect import bisect_left
from collections import Counter
from typing import TYPE_CHECKING

from clipwell.dom.tags import HEADINGS
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.lookalikes import LIKELY, Choice
from clipwell.track.rows.markup import Markup

if TYPE_CHECKING:
    from clipwell.track.rows.patterns import Pattern

HEADING_TAGS = ", ".join([*HEADINGS, "th", "dt", "caption", "legend", "summary"])
# Inner records are the rows if they are at least this share of their groups' text. Otherwise they are details.
MIN_SHARE_OF_GROUP = 0.4
# What is not marked as a heading is shared only if it stands over this many rows on average. Otherwise it is optional.
MIN_PLAIN_GROUP_SIZE = 2


class GroupField:
    """A field that stands before some rows. Each row has the nearest one, as far as the example's reaches."""

    def __init__(self, position: int, pattern: "Pattern", node: int, row: int) -> None:
        """`pattern` finds all elements like `node`, which is the field's for the record that starts at `row`."""
        self.position = position
        self._pattern = pattern
        markup = pattern.markup
        self._depth = markup.outline.depths[node]
        self._levels_to_scope = int(self._depth - markup.outline.depths[markup.tree.common_ancestor(node, row)])
        self.is_heading = markup.tree.elements[node].closest(HEADING_TAGS) is not None

    def find(self, markup: Markup, rows: list[Candidate]) -> list[int | None]:
        """Return this field's element for each row."""
        # A run of siblings goes on until the next one, so it may end with the next group's heading.
        in_rows = markup.outline.within([node for row in rows for node in (row.record[0], *row.nodes)])
        found = [node for group in self._pattern.find(markup) for node in group.nodes]
        nodes = sorted(node for node in found if markup.outline.depths[node] == self._depth and not in_rows[node])
        scopes = [markup.lineage(node)[-1 - self._levels_to_scope] for node in nodes]
        owners: list[int | None] = []
        for row in rows:
            place = bisect_left(nodes, row.record[0]) - 1
            owners.append(nodes[place] if place >= 0 and markup.tree.holds(scopes[place], row.record[0]) else None)
        return owners


def add_group_fields(markup: Markup, rows: list[Candidate], fields: list[GroupField]) -> None:
    """Give the rows their groups' fields, which are in document order. A later heading ends the subheadings before it."""
    outer: list[int | None] = [None] * len(rows)
    for field in fields:
        for place, (row, node) in enumerate(zip(rows, field.find(markup, rows), strict=True)):
            if node is not None and node > (outer[place] or 0):
                row.choices[field.position] = Choice(node, LIKELY)
                outer[place] = node


def are_groups(markup: Markup, rows: list[Candidate], field: GroupField, *, has_one_field: bool) -> bool:
    """Whether rows stand in groups under a field. Otherwise the field is a record's own, and they are its details."""
    owners = field.find(markup, rows)
    sizes = Counter(node for node in owners if node is not None)
    several_count = sum(size > 1 for size in sizes.values())
    if not several_count or (not field.is_heading and sizes.total() < MIN_PLAIN_GROUP_SIZE * len(sizes)):
        return False
    members = [row for row, owner in zip(rows, owners, strict=True) if owner is not None]
    if has_one_field and (2 * several_count < len(sizes) or not _are_items(markup, members)):
        return False
    if len(sizes) == 1:  # such as the page's heading
        return True
    outline = markup.outline
    all_runs = slice(markup.first_runs[min(sizes)], markup.end_runs[members[-1].record[-1]])
    length = outline.characters[[node for row in members for node in row.record]].sum()
    heading_length = outline.characters[list(sizes)].sum()
    return bool(length >= MIN_SHARE_OF_GROUP * (outline.run_lengths[all_runs].sum() - heading_length))


def _are_items(markup: Markup, rows: list[Candidate]) -> bool:
    """Whether records of one field are the items of lists. A record's facts and tags come again in other records."""
    first_runs = [runs[0] for row in rows if (runs := markup.record_runs(row.record))]
    texts = [markup.text(node) for row in rows for node in row.nodes]
    kinds = Counter(markup.text_kind(node) for row in rows for node in row.nodes)
    are_words = kinds["words"] + kinds["prose"] >= 0.8 * kinds.total()
    return are_words and len(set(texts)) >= 0.9 * len(texts) and len(set(first_runs)) >= 0.9 * len(first_runs)
