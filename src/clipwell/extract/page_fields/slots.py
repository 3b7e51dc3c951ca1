"""The place of one field in its site's template, as one example shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from clipwell.dom.fields import Field
from clipwell.extract.page_fields.drops import learn_drops
from clipwell.extract.page_fields.kinds import Kind, are_related, kind_of
from clipwell.extract.page_fields.labels import Label, Side, label_key
from clipwell.extract.page_fields.view import PageView

# The look-alikes, and the runs on each side of a value, whose labels are remembered as those of other values.
MAX_RIVALS = 40
# A box with more runs than these beside a value's own is not that value's alone.
MAX_RUNS_BESIDE_VALUE = 2


@dataclass(frozen=True)
class Answer:
    """The element of a page that holds a field's value."""

    slot: "Slot"
    node: int
    confidence: float
    drop: tuple[int, ...] = ()
    """What is to be left out inside it, such as a struck price."""

    def with_confidence(self, confidence: float) -> "Answer":
        return replace(self, confidence=confidence)


class Slot:
    """One field's element on an example's page, and what tells it from its *twins*: the others on the same path.

    `values` are the elements of the example's fields. Their texts change from page to page, and so are no labels.
    """

    def __init__(self, view: PageView, field: Field, node: int, values: Sequence[int] = ()) -> None:
        self.view = view
        self.field = field
        self.node = node
        self.kind = view.kind_of(node)
        self.was_hidden = view.is_hidden(node)
        self.was_struck = view.is_struck(node)
        self.drops = learn_drops(view, node)
        self.path = view.paths.path_of(node)
        self.twins = [each for each in self.find_on_path(view) if each != node]
        self._part_label = _find_part_label(field)
        self.label = self._part_label or self._find_label(values)
        self._label_place = self.label and view.labels.place_of(node, self.label.side)
        self._named_levels = self._count_named_levels()

    def find_on_path(self, view: PageView) -> list[int]:
        """Return the elements of a page that are on the slot's path, and have text if its own has."""
        nodes = view.paths.follow(self.path)
        return nodes if self.kind is Kind.PICTURE else view.with_text(nodes)

    def find_namesakes(self, view: PageView) -> list[int]:
        """Return those on its path that also have just its names."""
        return [node for node in self.find_on_path(view) if self.has_names(view, node)]

    def has_label(self, view: PageView, node: int) -> bool:
        """Whether an element has the slot's label, on the same side."""
        if self.label is None:
            return False
        if self._part_label and self.field.part:
            return self.field.part.cut(view.outline.text(node)) is not None
        return view.labels.read(node, self.label.side) == self.label.key and not self._is_beyond_label(view, node)

    def has_label_on_any_side(self, view: PageView, node: int) -> bool:
        """Whether an element has the slot's label, which another layout may have moved into it or out of it."""
        if self.label is None:
            return False
        label = view.labels.find(node)
        has_moved_label = label is not None and label.key == self.label.key and label.side is not self.label.side
        return has_moved_label or self.has_label(view, node)

    def has_names(self, view: PageView, node: int) -> bool:
        """Whether an element, and the wrappers that are its own, have just the tags and names that the slot's have."""
        for step in reversed(self.path[-self._named_levels :]):
            if node <= 0 or view.paths.step_of(node) != step:
                return False
            node = view.tree.parents[node]
        return True

    def has_kind(self, view: PageView, node: int) -> bool:
        return are_related(self.kind, view.kind_of(node))

    def count_agreements(self, view: PageView, node: int) -> int:
        """Count the ways in which an element is like the slot's."""
        old = self.view
        before, after = view.texts_beside(node)
        old_before, old_after = old.texts_beside(self.node)
        on_path = self.find_on_path(view)
        agreements = (
            node in on_path,
            len(on_path) == len(self.twins) + 1,
            self.has_names(view, node),
            self.has_label(view, node),
            view.kind_of(node) is self.kind,
            view.outline.text(node) == old.outline.text(self.node),
            before == old_before,
            after == old_after,
        )
        return sum(agreements)

    @cached_property
    def is_price(self) -> bool:
        """Whether its value is a price. With a part of a line, that may differ from its element's kind."""
        if self.field.part is None:
            return self.kind is Kind.PRICE
        part = self.field.part.cut(self.view.outline.text(self.node))
        return kind_of(part or "", self.view.page.language) is Kind.PRICE

    @cached_property
    def has_own_class(self) -> bool:
        """Whether its element, or a wrapper that is its own, has a class or another name."""
        return any(step.names for step in self.path[-self._named_levels :])

    @cached_property
    def is_named(self) -> bool:
        """Whether its names alone tell it from its twins. The `h1` needs none."""
        is_headline = any(step.tag == "h1" for step in self.path[-self._named_levels :])
        return (self.has_own_class or is_headline) and not any(self.has_names(self.view, twin) for twin in self.twins)

    @cached_property
    def entries(self) -> list[int]:
        """Its element and those of its siblings that have the same names, unless they have labels to tell them apart."""
        view = self.view
        if self.kind is Kind.PICTURE or (self.label and not self.label.heads_list):
            return [self.node]
        parent = view.tree.parents[self.node]
        return [each for each in self.find_namesakes(view) if view.tree.parents[each] == parent]

    @cached_property
    def is_opening_paragraph(self) -> bool:
        return self.kind is Kind.PROSE and self.label is None and self.view.opens_parent(self.node)

    @cached_property
    def rival_labels(self) -> frozenset[str]:
        """The labels of its twins, and of the other values near it."""
        view = self.view
        first_run = int(view.outline.first_runs[self.node])
        nearby = view.outline.owners[max(first_run - MAX_RIVALS, 0) : first_run + MAX_RIVALS].tolist()
        labels = [view.labels.find(node) for node in nearby if not view.overlap(node, self.node)]
        keys = {label.key for label in labels if label and label.is_marked} | self.twin_labels
        own_keys = {view.labels.read(self.node, side) for side in (Side.START, Side.BEFORE)}
        if self.label is None:
            return frozenset(keys - own_keys)
        return frozenset(keys - {self.label.key})

    @cached_property
    def rival_headings(self) -> frozenset[str]:
        """The other headings over those of its twins that have its names and its label."""
        view = self.view
        alike = (twin for twin in self.twins if self.has_names(view, twin))
        headings = {view.heading_over(twin) for twin in alike if not self.label or self.has_label(view, twin)}
        return frozenset(headings - {"", view.heading_over(self.node)})

    @cached_property
    def twin_labels(self) -> frozenset[str]:
        """The labels that its nearest twins have in place of its own."""
        if self.label is None:
            return frozenset()
        nearest = sorted(self.twins, key=lambda twin: abs(twin - self.node))[:MAX_RIVALS]
        labels = filter(None, map(self.view.labels.find, nearest))
        return frozenset(label.key for label in labels if label.side is self.label.side) - {self.label.key}

    @cached_property
    def is_in_teaser(self) -> bool:
        return self.view.is_in_teaser(self.node)

    def _find_label(self, values: Sequence[int]) -> Label | None:
        """Return its label. An unmarked text may only happen to stand there, so it counts where labels are usual."""
        label = self.view.labels.find(self.node)
        if label and label.side is Side.START and self._is_title_or_sentence():
            return None
        if label and self._is_another_value(label, values):
            return None
        if label is None or label.is_marked:
            return label
        is_titled = self.kind is Kind.PROSE or self.view.is_heading(self.node)
        if not self.twins and (is_titled or label.side in (Side.START, Side.WORDING)):
            return None
        return label

    def _is_another_value(self, label: Label, values: Sequence[int]) -> bool:
        """Whether what seems to be a label is the value of another field."""
        view = self.view
        holder = view.labels.holder_of(self.node, label.side)
        others = (value for value in values if not view.overlap(value, self.node))
        return holder is not None and any(view.tree.holds(value, holder) for value in others)

    def _is_title_or_sentence(self) -> bool:
        """Whether a colon in its text is just punctuation, as in "Dune: Part Two"."""
        outline = self.view.outline
        first_text = " ".join(outline.runs[outline.first_runs[self.node]].split())
        if first_text.endswith(":"):
            return False
        return first_text in self.view.page.title or (self.kind is Kind.PROSE and not self.twins)

    def _is_beyond_label(self, view: PageView, node: int) -> bool:
        """Whether an element only follows the label because the label's own value is empty."""
        place = self.label and view.labels.place_of(node, self.label.side)
        return bool(place and self._label_place and place.is_beyond(self._label_place))

    def _count_named_levels(self) -> int:
        """Count the element and those of its ancestors that hold little more than it and its label."""
        outline = self.view.outline
        run_counts = outline.end_runs - outline.first_runs
        limit = run_counts[self.node] + (MAX_RUNS_BESIDE_VALUE if self.label else 0)
        ancestors = self.view.tree.ancestors(self.node)
        return 1 + sum(1 for each in ancestors if each > self.view.tree.body and run_counts[each] <= limit)


def _find_part_label(field: Field) -> Label | None:
    """Return the words by which a part of a line is cut out, such as "Height:", as its label."""
    if field.part is None:
        return None
    key = label_key(field.part.before) or label_key(field.part.after)
    return Label(key, Side.START, is_marked=True) if key else None
