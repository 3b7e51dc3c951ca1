"""Learning a list from several example records. Each that the earlier ones do not explain adds to what is known."""

from dataclasses import dataclass, field
from functools import cached_property

from clipwell.dom.fields import Record
from clipwell.page import Selection
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.lookalikes import Choice
from clipwell.track.rows.markup import Markup, Siblings, overlap
from clipwell.track.rows.patterns import Pattern, learn_pattern, make_paths
from clipwell.track.rows.prices import PriceField

# Each of these is tried on every record, so there is a limit to how many are learned.
MAX_KINDS = 8
MAX_CORRECTIONS = 12
CERTAIN = 1.0


class Correction:
    """A record in which some fields are elsewhere than a pattern says. It speaks for the records that are most like it."""

    def __init__(self, markup: Markup, row: Candidate, example: Record) -> None:
        self._markup = markup
        self._record = row.record
        self._paths = make_paths(markup, row.record, example)
        self._positions = [position for position, node in enumerate(row.record_of_nodes) if node != example[position]]

    def apply(self, markup: Markup, rows: list[Candidate], pattern: Pattern) -> None:
        is_closer = [
            _likeness(markup, row.record, self._markup, self._record)
            > _likeness(markup, row.record, pattern.markup, pattern.layout.record)
            for row in rows
        ]
        for position in self._positions:
            path = self._paths[position]
            choices = path.find(markup, [row.record for row in rows]) if path else [None] * len(rows)
            for row, choice, is_like in zip(rows, choices, is_closer, strict=True):
                fills_gap = row.choices[position] is None and choice is not None and choice.node not in row.nodes
                if is_like or fills_gap:
                    row.choices[position] = choice


@dataclass
class RecordKind:
    """One kind of record in a list. Most lists have only one."""

    example: Selection
    pattern: Pattern
    corrections: list[Correction] = field(default_factory=list)

    def find(self, blank: Selection, markup: Markup) -> list[Candidate]:
        rows = self.pattern.find(markup)
        for position, price in self._prices.items():
            for row in rows:
                row.choices[position] = price.review(blank, markup, row.record, row.choices[position])
        for correction in self.corrections:
            correction.apply(markup, rows, self.pattern)
        return rows

    @cached_property
    def _prices(self) -> dict[int, PriceField]:
        pattern = self.pattern
        prices = [PriceField.of(self.example, pattern.markup, pattern.layout.record, node) for node in pattern.example]
        return {position: price for position, price in enumerate(prices) if price}


class RowIndex:
    """Finds the row that an element is in."""

    def __init__(self, markup: Markup, rows: list[Candidate]) -> None:
        self._tree = markup.tree
        self._row_by_top = {node: row for row in rows for node in row.record}

    def row_with(self, node: int) -> Candidate | None:
        while node >= 0 and node not in self._row_by_top:
            node = self._tree.parents[node]
        return self._row_by_top.get(node)

    def row_of(self, example: Record) -> Candidate | None:
        """Return the row of an example's last field. The earlier ones may be its group's."""
        return self.row_with(max(node for node in example if node is not None))


def learn_kinds(kinds: list[RecordKind], selection: Selection, markup: Markup, examples: list[Record]) -> None:
    """Add to the kinds whatever the example records of one page show. The fullest records are learned from first."""
    index = None
    for example in sorted(examples, key=lambda record: record.count(None)):
        if index is None:
            rows_by_kind = [kind.find(selection, markup) for kind in kinds]
            index = [RowIndex(markup, rows) for rows in rows_by_kind]
        found = [(kind, row) for kind, each in zip(kinds, index, strict=True) if (row := each.row_of(example))]
        if any(row.record_of_nodes == example for _, row in found):
            continue
        if found and _fits_in(markup, found[0][1], example):
            kind, row = found[0]
            if len(kind.corrections) < MAX_CORRECTIONS:
                kind.corrections.append(Correction(markup, row, example))
                index = None
        elif len(kinds) < MAX_KINDS:
            kinds.append(RecordKind(selection, learn_pattern(markup, example)))
            index = None


def overrule(markup: Markup, rows: list[Candidate], examples: list[Record]) -> list[Candidate]:
    """Return the rows of an example's own page, in which each example is just as it was given."""
    index = RowIndex(markup, rows)
    settled: set[Siblings] = set()
    added = []
    for example in examples:
        choices = [None if node is None else Choice(node, CERTAIN) for node in example]
        row = index.row_of(example)
        if row and row.record not in settled:
            row.choices = choices
            settled.add(row.record)
        else:
            nodes = [node for node in example if node is not None]
            added.append(Candidate((max(nodes),), choices))
    return sorted([*rows, *added], key=lambda row: row.record)


def _fits_in(markup: Markup, row: Candidate, example: Record) -> bool:
    """Whether each of an example's fields is in a row's record, or else is one that the row has already."""
    extent = markup.extent(row.record)
    return all(node is None or node in extent or node in row.nodes for node in example)


def _likeness(markup: Markup, record: Siblings, other_markup: Markup, other: Siblings) -> tuple[float, int]:
    """Rate two records by their kinds of element, and then by their numbers of texts."""
    shared = overlap(markup.signature(record), other_markup.signature(other))
    return shared, -abs(len(markup.record_runs(record)) - len(other_markup.record_runs(other)))
