"""The way from a record to one of its fields. It is followed in all records at once, since each explains the others."""

from collections import Counter

from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.track.rows.lookalikes import GUESSED, LIKELY, SURE, Choice, Lookalikes
from clipwell.track.rows.markup import Classes, Markup, Siblings, is_figure, overlap
from clipwell.track.rows.table_columns import TableColumn

# These say what they are without a class.
TELLING_TAGS = HEADINGS | {"time", "img", "address", "cite"}
# A larger record is not searched for a field that has moved.
MAX_SEARCHED_NODES = 500
# A longer text only mentions its date or its price.
MAX_FIGURE_LENGTH = 22


class Step:
    """One element on the way, among its siblings."""

    def __init__(self, markup: Markup, node: int, siblings: list[int]) -> None:
        self.node = node
        self.tag = markup.tags[node]
        self.classes = markup.classes(node)
        same_tag = [sibling for sibling in siblings if markup.tags[sibling] == self.tag]
        self._rivals = {markup.classes(sibling) for sibling in same_tag} - {self.classes}
        self._other_tags = {markup.tags[sibling] for sibling in siblings if markup.classes(sibling) == self.classes}
        alike = [sibling for sibling in same_tag if markup.classes(sibling) == self.classes]
        self._lookalikes = Lookalikes(markup, alike, node)
        self._is_only_text = len(same_tag) == 1 and markup.run_count(node) > 0
        self._runs = markup.runs(node)
        self._is_figure = is_figure(markup.text_kind(node))
        self._is_only_content = sum(map(markup.has_content, siblings)) == 1

    def follow(self, markup: Markup, families: list[list[int]]) -> list[Choice | None]:
        """Return the element that takes this step in each list of siblings."""
        same_tag = [self._filter_by_tag(markup, family) for family in families]
        groups = [[node for node in nodes if markup.classes(node) == self.classes] for nodes in same_tag]
        if all(group or not nodes for group, nodes in zip(groups, same_tag, strict=True)):
            return self._lookalikes.choose(markup, groups)

        # What stands beside the field in any record is another field, wherever it turns up.
        rivals = self._rivals.union(
            markup.classes(node) for group, nodes in zip(groups, same_tag, strict=True) if group for node in nodes
        )
        rivals.discard(self.classes)
        variants = [
            group or self._find_variants(markup, nodes, rivals) for group, nodes in zip(groups, same_tag, strict=True)
        ]
        choices = self._lookalikes.choose(markup, variants)
        return [
            choice if group or choice is None else Choice(choice.node, min(choice.confidence, LIKELY))
            for group, choice in zip(groups, choices, strict=True)
        ]

    def _filter_by_tag(self, markup: Markup, family: list[int]) -> list[int]:
        """Return the siblings with this tag or, if there are none, with these classes, as a name that is no link has."""
        tags = markup.tags
        nodes = [node for node in family if tags[node] == self.tag]
        if self._is_only_text:  # an empty one keeps a place only where the example has several
            nodes = [node for node in nodes if markup.run_count(node)]
        if nodes or not self.classes:
            return nodes
        return [node for node in family if markup.classes(node) == self.classes and tags[node] not in self._other_tags]

    def _find_variants(self, markup: Markup, nodes: list[int], rivals: set[Classes]) -> list[int]:
        """Return the siblings that are this field under other classes, as "status closed" is for "status open"."""
        likeness = {}
        for node in nodes:
            classes = markup.classes(node)
            own_overlap = overlap(classes, self.classes)
            rival_overlap = max((overlap(classes, rival) for rival in rivals if classes & rival), default=0)
            is_other_kind = not self._is_figure and markup.text_kind(node) in ("price", "date")
            if classes in rivals or is_other_kind:
                continue
            if own_overlap > rival_overlap or (self.classes and classes >= self.classes):
                likeness[node] = own_overlap
            elif own_overlap == rival_overlap:
                likeness[node] = 0  # what all the fields have in common says nothing
        best = max(likeness.values(), default=0)
        if best > 0:
            return [node for node, value in likeness.items() if value == best]
        # With no telling class in common, it must be the only one that is unexplained, and look the part.
        is_in_place = len(likeness) == 1 and (self._is_only_content or len(nodes) == len(self._rivals) + 1)
        return [node for node in likeness if is_in_place and self._looks_the_part(markup, node)]

    def _looks_the_part(self, markup: Markup, node: int) -> bool:
        """Whether an element has the same kind of text and, if both have classes and several texts, the same label."""
        runs = markup.runs(node)
        may_have_label = self.classes and markup.classes(node) and min(len(runs), len(self._runs)) > 1
        return is_figure(markup.text_kind(node)) == self._is_figure and not (
            may_have_label and runs[0] != self._runs[0]
        )


class FieldPath:
    """Where a field is in an example's record."""

    def __init__(self, markup: Markup, record: Siblings, node: int) -> None:
        self._markup = markup
        self._record = record
        self.node = node
        is_in_cell = markup.tags[record[0]] == "tr" and len(record) == 1  # its column says what it is
        self._kind = "" if is_in_cell else markup.text_kind(node)
        lineage = [each for each in markup.lineage(node) if each >= record[0]]
        self._top_step = Step(markup, lineage[0], list(record)) if len(record) > 1 else None
        self._lineage = lineage[1:]
        self._steps = [self._make_step(each) for each in self._lineage]

    def find(self, markup: Markup, records: list[Siblings]) -> list[Choice | None]:
        """Return the field's element in each record, or None where it lacks one."""
        choices = self._follow(markup, self._find_tops(markup, records), first_step=0)

        missing = [position for position, choice in enumerate(choices) if choice is None]
        if missing and (landmark := self._find_landmark()) is not None:
            starts = [self._search(markup, records[position], self._lineage[landmark]) for position in missing]
            for position, choice in zip(missing, self._follow(markup, starts, landmark + 1), strict=True):
                choices[position] = choice
        return [choice if choice and self._may_be_of_kind(markup, choice.node) else None for choice in choices]

    def _may_be_of_kind(self, markup: Markup, node: int) -> bool:
        """Whether a value is not plainly another field, as a date is where the example has a price or a description."""
        if self._kind not in ("price", "date", "prose") or markup.outline.characters[node] > MAX_FIGURE_LENGTH:
            return True
        kind = markup.text_kind(node)
        return kind == self._kind or kind not in ("price", "date")

    def _find_tops(self, markup: Markup, records: list[Siblings]) -> list[Choice | None]:
        """Return the one of each record's elements that the field is in."""
        if self._top_step:
            return self._top_step.follow(markup, [list(record) for record in records])
        return [Choice(record[0], SURE) for record in records]

    def _make_step(self, node: int) -> Step | TableColumn:
        markup = self._markup
        parent = markup.tree.parents[node]
        if markup.tags[node] in CELLS and markup.tags[parent] == "tr":
            return TableColumn(markup, node)
        return Step(markup, node, list(markup.tree.children(parent)))

    def _follow(self, markup: Markup, choices: list[Choice | None], first_step: int) -> list[Choice | None]:
        """Take the steps from `first_step` on. Where only wrappers are missing, the element around them is the field."""
        unwrapped: dict[int, Choice] = {}
        for step, node in zip(self._steps[first_step:], self._lineage[first_step:], strict=True):
            if isinstance(step, TableColumn):
                cells = step.find(markup, [choice and choice.node for choice in choices])
                found = [None if cell is None else Choice(cell, SURE) for cell in cells]
            else:
                families = [list(markup.tree.children(choice.node)) if choice else [] for choice in choices]
                found = step.follow(markup, families)
            is_wrapper = isinstance(step, Step) and self._is_all_of(self._markup.tree.parents[node])
            for position, (outer, inner) in enumerate(zip(choices, found, strict=True)):
                if outer is None:
                    continue
                if inner is None and is_wrapper and self._can_stand_for_field(markup, outer.node, node):
                    unwrapped[position] = Choice(outer.node, min(outer.confidence, LIKELY))
                elif inner and outer.confidence < inner.confidence:
                    found[position] = Choice(inner.node, outer.confidence)
            choices = found
        return [choice or unwrapped.get(position) for position, choice in enumerate(choices)]

    def _is_all_of(self, outer: int) -> bool:
        """Whether the example's field is all the text of an element inside its record."""
        markup = self._markup
        is_whole_record = self._record == (outer,)
        has_same_text = markup.run_count(outer) == markup.run_count(self.node) > 0
        return has_same_text and (not is_whole_record or markup.tags[outer] == "li")

    def _can_stand_for_field(self, markup: Markup, outer: int, wrapper: int) -> bool:
        """Whether an element has the value without the example's wrapper, such as a title that is no link."""
        has_other_field = any(map(markup.run_count, markup.children(outer, self._markup.tags[wrapper])))
        if not markup.run_count(outer) or (has_other_field and markup.tags[outer] not in CELLS):
            return False
        # An inner element with a name of its own is another field, unless it looks just like this one.
        owner = int(markup.outline.owners[markup.first_runs[outer]])
        is_named = owner != outer and bool(markup.classes(owner)) and markup.tags[outer] not in CELLS | HEADINGS
        return not is_named or self._markup.text_kind(self.node) == "prose"

    def _find_landmark(self) -> int | None:
        """Return the innermost step whose element is the only one of its kind in the example's record."""
        markup = self._markup
        extent = markup.extent(self._record)[:MAX_SEARCHED_NODES]
        counts = Counter(self._kind_of(markup, node) for node in extent)
        for position in reversed(range(len(self._lineage))):
            node = self._lineage[position]
            if markup.tags[node] in CELLS:
                return None  # a column says more than a class does
            kind = self._kind_of(markup, node)
            if kind and counts[kind] == 1:
                return position
        return None

    def _search(self, markup: Markup, record: Siblings, landmark: int) -> Choice | None:
        """Return the only element of a record that is of the landmark's kind, wherever in it that stands."""
        kind = self._kind_of(self._markup, landmark)
        extent = markup.extent(record)
        if len(extent) > MAX_SEARCHED_NODES:
            return None
        found = []
        node = extent.start + 1
        record_kind = (markup.tags[record[0]], markup.classes(record[0]))
        while node < extent.stop:
            is_inner_record = (markup.tags[node], markup.classes(node)) == record_kind and markup.tags[node] != "div"
            if is_inner_record or (record_kind[1] and markup.classes(node) == record_kind[1]):
                node = markup.tree.ends[node]  # a reply's fields are its own
                continue
            if self._kind_of(markup, node) == kind:
                found.append(node)
            node += 1
        if len(found) != 1 or self._is_in_other_part(markup, found[0], record, landmark):
            return None
        if _way_to(markup, record, found[0]) == _way_to(self._markup, self._record, landmark):
            return None  # it has not moved, so the steps have seen it, and have taken it for another field
        return Choice(found[0], GUESSED if isinstance(kind, str) else LIKELY)

    def _is_in_other_part(self, markup: Markup, node: int, record: Siblings, landmark: int) -> bool:
        """Whether an element is inside a named part that the example has too, but does not have this field in."""
        example = self._markup
        on_the_way = {example.classes(each) for each in example.lineage(landmark)}
        elsewhere = {classes for _, classes in example.signature(self._record) if classes} - on_the_way
        return any(markup.classes(each) in elsewhere for each in markup.tree.ancestors(node) if each > record[0])

    @staticmethod
    def _kind_of(markup: Markup, node: int) -> Classes | str | None:
        """Return an element's classes or, without any, a tag that tells as much."""
        tag = markup.tags[node]
        return markup.classes(node) or (tag if tag in TELLING_TAGS else None)


def _way_to(markup: Markup, record: Siblings, node: int) -> list[tuple[str, Classes]]:
    """Return the tags and classes from inside a record down to one of its elements."""
    return [(markup.tags[each], markup.classes(each)) for each in markup.lineage(node) if each > record[0]]
