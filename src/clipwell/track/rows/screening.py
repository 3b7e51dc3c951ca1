"""Which of the elements that may be records are rows. Headers, advertisements, pagers and other lists are not."""

from collections import defaultdict

from clipwell.dom.records import RECORD_TAGS
from clipwell.track.rows import non_rows
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.layouts import MIN_SIMILARITY, Layout
from clipwell.track.rows.lookalikes import LIKELY, Choice
from clipwell.track.rows.markup import Markup, are_compatible, is_figure, overlap


class Screen:
    """Compares candidates with an example. `nodes` has its element for each field, or None."""

    def __init__(self, layout: Layout, nodes: list[int | None]) -> None:
        example = layout.markup
        self._example = example
        self._record = layout.record
        self._first = layout.record[0]
        self._nodes = nodes
        self._field_count = sum(node is not None for node in nodes)
        self._lineage = example.lineage(self._first)
        self._is_run = layout.run is not None
        self._example_suggestions = non_rows.find_suggestions(example)
        self._has_advertisement_label = non_rows.has_advertisement_label(example, layout.record)

    def keep_rows(self, markup: Markup, candidates: list[Candidate]) -> list[Candidate]:
        """Return the candidates that are rows, in the same order."""
        by_container = defaultdict(list)
        is_example_suggested = any(self._first in nodes for nodes in self._example_suggestions)
        suggestions = [] if is_example_suggested else self._find_suggestions(markup)
        for candidate in candidates:
            is_suggested = any(candidate.record[0] in nodes for nodes in suggestions)
            if candidate.nodes and not is_suggested and self._is_like_example(markup, candidate):
                by_container[markup.tree.parents[candidate.record[0]]].append(candidate)

        home = self._find_home(markup)
        rows: list[Candidate] = []
        kept_extents = _Extents(markup)
        own_record = self._record if markup is self._example else None
        for container, alike in sorted(by_container.items()):
            members = non_rows.without_header_and_total(markup, alike, own_record)
            is_home = container == home and self._has_same_ancestry(markup, container)
            is_nested = kept_extents.hold(container) or (markup is self._example and self._is_around_example(members))
            if is_home or self._is_same_list(markup, container, members, is_nested=is_nested):
                rows += members
                kept_extents.add(members)
        return sorted(rows, key=lambda candidate: candidate.record)

    def _find_suggestions(self, markup: Markup) -> list[range]:
        return self._example_suggestions if markup is self._example else non_rows.find_suggestions(markup)

    def _find_home(self, markup: Markup) -> int | None:
        """Return the element that stands just where the example's container does on its own page."""
        container = self._example.tree.parents[self._first]
        if markup is self._example or container < 0:
            return container
        return markup.tree.at(self._example.tree.path(container))

    def _is_like_example(self, markup: Markup, candidate: Candidate) -> bool:
        """Whether one candidate could be a record of the example's kind."""
        example = self._example
        first = candidate.record[0]
        if markup is example and first == self._first:
            return True
        if markup.tags[first] == "tr" and self._is_in_header(markup, candidate):
            return False
        classes = markup.classes(first)
        own_classes = classes - example.classes(self._first)
        if any(map(non_rows.FOREIGN_CLASS.search, own_classes)):
            return False
        texts = [markup.text(node) for node in candidate.nodes]
        is_labelled = not self._has_advertisement_label and non_rows.has_advertisement_label(markup, candidate.record)
        if is_labelled and not (
            len(texts) >= self._field_count > 1 and any(map(non_rows.ADVERTISEMENT_LABEL.fullmatch, texts))
        ):
            return False
        if any(map(non_rows.TEMPLATE_TEXT.fullmatch, texts)) or all(map(non_rows.PAGER_TEXT.fullmatch, texts)):
            return False
        if len(set(texts)) == 1 and non_rows.is_notice(markup, candidate.record):
            return False

        found_count = sum(map(markup.has_content, candidate.nodes))
        is_same_kind = self._is_run or are_compatible(classes, example.classes(self._first))
        if found_count >= max(self._field_count, 2):
            return True
        if not found_count:
            return False
        if self._is_only_a_line(markup, candidate):
            return False
        is_sure = any(choice and choice.confidence > LIKELY for choice in candidate.choices)
        if is_sure and (self._is_run or (classes and classes == example.classes(self._first))):
            return True
        if (
            is_same_kind
            and (classes or markup.tags[first] in RECORD_TAGS | {"details", "table"})
            and 3 * found_count >= self._field_count
        ):
            return True
        return self._similarity(markup, candidate) >= MIN_SIMILARITY and (
            is_same_kind or markup.tags[first] in RECORD_TAGS or bool(markup.signature(candidate.record))
        )

    def _is_in_header(self, markup: Markup, candidate: Candidate) -> bool:
        """Whether a row is a table's title, header or footer, and the example is not."""
        if markup.tags[markup.tree.parents[candidate.record[0]]] == "tfoot":
            return self._example.tags[self._lineage[-2]] != "tfoot"
        grid = markup.grid_of(candidate.record[0])
        if not grid.headers or candidate.record[0] not in grid.header_rows:
            return False
        return (
            self._example.tags[self._first] != "tr" or self._first not in self._example.grid_of(self._first).header_rows
        )

    def _is_only_a_line(self, markup: Markup, candidate: Candidate) -> bool:
        """Whether a candidate is one text of another kind than its field's, as a subheading or a note in a table is."""
        if len(markup.record_runs(candidate.record)) != 1 or len(self._example.record_runs(self._record)) < 2:
            return False
        return all(
            choice.confidence <= LIKELY
            or self._differs_in_kind(markup, choice.node, node)
            or self._is_bare_row(markup, candidate)
            for choice, node in zip(candidate.choices, self._nodes, strict=True)
            if choice and node is not None and markup.run_count(choice.node)
        )

    def _is_bare_row(self, markup: Markup, candidate: Candidate) -> bool:
        first = candidate.record[0]
        cell_counts = [
            len(list(each.tree.children(row))) for each, row in ((markup, first), (self._example, self._first))
        ]
        return markup.tags[first] == "tr" and cell_counts[0] == 1 < cell_counts[1]

    def _differs_in_kind(self, markup: Markup, node: int, example_node: int) -> bool:
        return is_figure(markup.text_kind(node)) != is_figure(self._example.text_kind(example_node))

    def _similarity(self, markup: Markup, candidate: Candidate) -> float:
        return overlap(markup.signature(candidate.record), self._example.signature(self._record))

    def _has_same_ancestry(self, markup: Markup, container: int) -> bool:
        """Whether a container has the tags of the example's on its path, with like classes below the body."""
        example = self._example
        lineage = markup.lineage(container)
        return len(lineage) + 1 == len(self._lineage) and all(
            markup.tags[node] == example.tags[model]
            and (depth < 2 or are_compatible(markup.classes(node), example.classes(model)))
            for depth, (node, model) in enumerate(zip(lineage, self._lineage, strict=False))
        )

    def _is_around_example(self, members: list[Candidate]) -> bool:
        return any(self._first in self._example.extent(member.record) for member in members)

    def _is_same_list(self, markup: Markup, container: int, members: list[Candidate], *, is_nested: bool) -> bool:
        """Whether the records of another container go on with the example's list.

        The less its place is like the example's, the more its records must be.
        """
        if self._is_aside(markup, container):
            return False
        sample = members[: non_rows.SAMPLE_SIZE]
        if self._has_same_headers(markup, sample[0]):
            return True
        similarity = max(self._similarity(markup, member) for member in sample)
        is_named = self._is_named(markup, sample)
        has_all_fields = any(len(member.nodes) >= self._field_count for member in sample)
        has_other_texts = any(
            all(self._differs_in_kind(markup, choice.node, node) for choice in column)
            for node, column in self._columns(markup, sample)
            if len(column) > 1 or not is_named
        )
        if self._has_same_ancestry(markup, container):
            is_alike = similarity >= MIN_SIMILARITY or self._is_run or has_all_fields
            return is_named or (is_alike and not has_other_texts)
        if is_nested:
            return similarity >= MIN_SIMILARITY and has_all_fields
        first = sample[0].record[0]
        is_laid_out_alike = markup.tags[first] == "tr" or markup.path_tags(first) == self._example.path_tags(
            self._first
        )
        is_distinctive = is_named or (is_laid_out_alike and self._field_count > 1)
        return is_distinctive and has_all_fields and similarity >= 1.5 * MIN_SIMILARITY and not has_other_texts

    def _has_same_headers(self, markup: Markup, candidate: Candidate) -> bool:
        """Whether a row is in a table that has most of the headers of the example's."""
        row = candidate.record[0]
        if markup.tags[row] != "tr" or self._example.tags[self._first] != "tr":
            return False
        headers = set(self._example.grid_of(self._first).headers.values())
        shared = headers.intersection(markup.grid_of(row).headers.values())
        return len(shared) > 1 and 2 * len(shared) >= len(headers)

    def _columns(self, markup: Markup, members: list[Candidate]) -> list[tuple[int, list[Choice]]]:
        """Return the example's node for each field that some members have text for, with their elements."""
        columns = []
        for position, node in enumerate(self._nodes):
            column = [choice for member in members if (choice := member.choices[position])]
            column = [choice for choice in column if markup.run_count(choice.node)]
            if node is not None and column:
                columns.append((node, column))
        return columns

    def _is_named(self, markup: Markup, members: list[Candidate]) -> bool:
        """Whether some record has the example's classes on itself and on a field, or else on two of its fields."""
        example = self._example
        for member in members:
            pairs = [(member.record[0], self._first)]
            pairs += [
                (choice.node, node)
                for choice, node in zip(member.choices, self._nodes, strict=True)
                if choice and node is not None
            ]
            same = {
                model
                for node, model in pairs
                if example.classes(model) and markup.classes(node) == example.classes(model)
            }
            if len(same) >= 2 or (self._first in same and self._similarity(markup, member) >= 2 * MIN_SIMILARITY):
                return True
        return False

    def _is_aside(self, markup: Markup, container: int) -> bool:
        """Whether a container is in a sidebar or among recommendations, and the example is not in the like."""
        aside = markup.tree.elements[container].closest(non_rows.ASIDES)
        if aside is None or aside.tag in ("html", "body"):
            return False
        node = markup.tree.numbers[aside]
        look = (markup.tags[node], markup.classes(node))
        example = self._example
        return all((example.tags[model], example.classes(model)) != look for model in self._lineage)


class _Extents:
    """The nodes inside the records that have been kept so far."""

    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._tops: set[int] = set()

    def add(self, members: list[Candidate]) -> None:
        self._tops.update(node for member in members for node in member.record)

    def hold(self, node: int) -> bool:
        return not self._tops.isdisjoint(self._markup.lineage(node))
