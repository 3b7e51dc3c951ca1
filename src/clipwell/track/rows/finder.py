"""From example records to all the rows of a page."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from clipwell.dom import Marks
from clipwell.dom.fields import Field, FieldMarks, Record
from clipwell.errors import InputError
from clipwell.page import Row, Selection
from clipwell.page.cells import ValueReader
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.converted import flag_rows_with_example_keys
from clipwell.track.rows.learning import CERTAIN, RecordKind, learn_kinds, overrule
from clipwell.track.rows.markup import Classes, Markup
from clipwell.track.rows.non_rows import find_suggestions
from clipwell.track.rows.redesign import find_examples_again
from clipwell.track.rows.rejections import Rejections

# What is found through a redesign is less sure than what is found by the example's own markup.
AFTER_REDESIGN = 0.85


@dataclass(frozen=True)
class FoundRows:
    """The rows of one page, in document order."""

    fields: FieldMarks
    """The element that holds each value. `many` is true."""
    rows: list[Row]
    extents: list[range]
    """For each row, the nodes of its own record."""
    dropped: frozenset[int] = frozenset()
    """What is left out inside those elements, as the like was in an example."""
    is_redesigned: bool = False
    """Whether the examples' markup was not enough to find them."""

    def select(self, blank: Selection) -> Selection:
        """Return them as a selection of their page."""
        return blank.with_marks(Marks(self.fields.nodes, self.dropped), self.fields)

    @property
    def filled_names(self) -> set[str]:
        """The names of the fields that some row has."""
        return {name for row in self.rows for name, value in row.items() if value}


@dataclass(frozen=True)
class _Example:
    selection: Selection
    records: list[Record]
    """Each has an entry for every field of all the examples."""
    rejected: tuple[int, ...]

    @property
    def markup(self) -> Markup:
        return self.selection.page.derived(Markup)


class RowFinder:
    """Learns from every record of its examples' fields. A None in one says that that record lacks the value."""

    def __init__(self, examples: list[Selection]) -> None:
        marked = [(example, example.fields) for example in examples if example.fields]
        columns: dict[str, Field] = {}
        for _, fields in marked:
            columns |= {column.name: column for column in fields.columns if column.name not in columns}
        self._columns = tuple(columns.values())
        self._examples = [
            _Example(example, _align_records(fields, list(columns)), fields.rejected) for example, fields in marked
        ]
        if not any(example.records for example in self._examples):
            raise InputError("the example has no row to learn from")

        self._kinds: list[RecordKind] = []
        self._rejections = Rejections()
        for example in self._examples:
            learn_kinds(self._kinds, example.selection, example.markup, example.records)
        for example in self._examples:
            if example.rejected:
                rows = self._find_candidates(example.selection, example.markup)
                self._rejections.learn(example.markup, rows, example.rejected, example.records)

    def find(self, blank: Selection) -> FoundRows:
        """Return the rows on the page of an empty selection. If its markup has changed, the list is learned anew."""
        found = self._without_other_arrays(self.find_by_markup(blank), blank)
        if self._example_on(blank) or found.filled_names == {column.name for column in self._columns}:
            return found
        relearned = self._find_after_redesign(blank, found)
        return self._without_other_arrays(relearned, blank) if relearned else found

    def _without_other_arrays(self, found: FoundRows, blank: Selection) -> FoundRows:
        """Leave out the rows of a JSON page whose values are under other keys than the examples'."""
        examples = [each.selection for each in self._examples]
        if any(each.page.converted_from != "json" for each in (blank, *examples)):
            return found
        flags = flag_rows_with_example_keys(examples, blank.page, found.fields.records)
        fields = replace(found.fields, records=tuple(compress(found.fields.records, flags)))
        rows = list(compress(found.rows, flags))
        return replace(found, fields=fields, rows=rows, extents=list(compress(found.extents, flags)))

    def find_by_markup(self, blank: Selection) -> FoundRows:
        """Return the rows that are written as the examples are."""
        example = self._example_on(blank)
        markup = example.markup if example else blank.page.derived(Markup)
        candidates = self._find_candidates(blank, markup)
        rejected = [row for row in candidates if self._rejections.rejects(markup, row)]
        if rejected:
            candidates = [row for row in candidates if not self._rejections.rejects(markup, row)]
        if example:
            candidates = overrule(markup, candidates, example.records)
        return self._read(blank, markup, candidates, tuple(row.record[0] for row in rejected))

    def _example_on(self, blank: Selection) -> _Example | None:
        source = blank.page.tree.source
        return next((each for each in self._examples if each.selection.page.tree.source == source), None)

    def _find_candidates(self, blank: Selection, markup: Markup) -> list[Candidate]:
        """Return the rows of every kind. Of two that share a record or their last value, the fuller one counts."""
        if len(self._kinds) == 1:
            return self._kinds[0].find(blank, markup)
        rows = []
        taken_records: set[int] = set()
        taken_values: set[int] = set()
        found = [row for kind in self._kinds for row in kind.find(blank, markup) if row.nodes]
        for row in sorted(found, key=lambda row: -len(row.nodes)):
            if row.record[0] not in taken_records and max(row.nodes) not in taken_values:
                rows.append(row)
                taken_records.add(row.record[0])
                taken_values.update(row.nodes)
        return sorted(rows, key=lambda row: row.record)

    def _read(
        self, blank: Selection, markup: Markup, candidates: list[Candidate], rejected: tuple[int, ...]
    ) -> FoundRows:
        """Read the rows' values. What the page hides is no value, unless an example's was hidden too."""
        nodes = [node for row in candidates for node in (row.record[0], *row.nodes)]
        dropped = self._find_dropped(markup, candidates)
        reader = ValueReader(blank.page, blank.cascade, nodes, dropped)
        is_hidden = reader.cells.hidden
        records = []
        rows = []
        extents = []
        for candidate in candidates:
            row: Row = {}
            for column, choice in zip(self._columns, candidate.choices, strict=True):
                if choice and is_hidden[choice.node] and choice.confidence < CERTAIN:
                    choice = choice if self._may_be_hidden(markup, candidate, column, choice.node, reader) else None  # noqa: PLW2901
                row[column.name] = reader.read(choice.node, column, choice.confidence) if choice else None
            if any(row.values()):
                pairs = zip(candidate.choices, row.values(), strict=True)
                records.append(tuple(choice.node if choice and value else None for choice, value in pairs))
                rows.append(row)
                extents.append(markup.extent(candidate.record))
        return FoundRows(FieldMarks(self._columns, tuple(records), True, rejected), rows, extents, dropped)

    def _may_be_hidden(self, markup: Markup, row: Candidate, column: Field, node: int, reader: ValueReader) -> bool:
        """Whether a hidden element is a value all the same: as the example's was, or as the answer under a question."""
        is_folded_text = not reader.cells.hidden[row.record[0]] and markup.text_kind(node) == "prose"
        return is_folded_text or column.name in self._hidden_names

    @cached_property
    def _hidden_names(self) -> set[str]:
        """The names of the fields that are hidden in the first record of an example."""
        names = set()
        for example in self._examples:
            selection = example.selection
            for record in example.records[:1]:
                hidden = ValueReader(selection.page, selection.cascade, [0]).cells.hidden
                pairs = zip(self._columns, record, strict=True)
                names |= {column.name for column, node in pairs if node is not None and hidden[node]}
        return names

    def _find_dropped(self, markup: Markup, candidates: list[Candidate]) -> frozenset[int]:
        """Return the elements inside the values that have the tag and classes of one that an example leaves out."""
        kinds: set[tuple[str, Classes]] = {
            (example.markup.tags[node], example.markup.classes(node))
            for example in self._examples
            for node in example.selection.marks.drop
        }
        if not kinds:
            return frozenset()
        inside = (inner for row in candidates for node in row.nodes for inner in markup.extent((node,))[1:])
        return frozenset(node for node in inside if (markup.tags[node], markup.classes(node)) in kinds)

    def _find_after_redesign(self, blank: Selection, found: FoundRows) -> FoundRows | None:
        """Learn the list from examples on the new page. Return its rows if they have fields that were not found."""
        before = self._rows_of_example
        if not before.filled_names - found.filled_names:
            return None
        old = before.select(self._examples[0].selection)
        fields = find_examples_again(old, blank, found.fields)
        if fields is None or (_is_suggested(blank, fields) and not _is_suggested(old, before.fields)):
            return None
        finder = RowFinder([blank.with_fields(fields)])
        finder._rejections = self._rejections
        after = finder.find_by_markup(blank)
        if len(after.filled_names) <= len(found.filled_names) or 2 * len(after.rows) < len(found.rows):
            return None
        for row in after.rows:
            for value in filter(None, row.values()):
                value.confidence *= AFTER_REDESIGN
        return replace(after, is_redesigned=True)

    @cached_property
    def _rows_of_example(self) -> FoundRows:
        return self.find_by_markup(self._examples[0].selection)


def _is_suggested(selection: Selection, fields: FieldMarks) -> bool:
    """Whether some rows are in a sidebar, or under a heading such as "Related"."""
    node = max(fields.nodes)
    is_aside = selection.page.tree.elements[node].closest("aside, [role=complementary]") is not None
    return is_aside or any(node in nodes for nodes in find_suggestions(selection.page.derived(Markup)))


def _align_records(fields: FieldMarks, names: list[str]) -> list[Record]:
    """Return the records that have any value, each with an entry for every name."""
    nodes_by_name = [dict(zip(fields.names, record, strict=True)) for record in fields.records]
    records = [tuple(map(nodes.get, names)) for nodes in nodes_by_name]
    return [record for record in records if record.count(None) < len(record)]
