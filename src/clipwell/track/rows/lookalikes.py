"""Telling a field from its siblings where they all have one tag and class, and some of them are optional.

In `<span>Acme</span><span>Berlin</span><span>€50k</span>`, a place alone would give the salary as the town in a record
that has no town. So a label decides if there is one, and otherwise what the texts look like in the complete records.
"""

from collections import Counter
from typing import NamedTuple

from clipwell.lazy import regex
from clipwell.track.rows.markup import Markup

# How much each trait counts. A sibling that scores below -MARGIN is another field, and one ahead by MARGIN is this one.
WEIGHTS = {"label": 3.0, "inside": 2.0, "kind": 2.0, "unit": 2.0, "text": 1.5, "first run": 1.5, "run before": 1.0}
MARGIN = 0.75
GENERATED_CLASS = regex(r"^(?:css|sc|jsx)-|\d[a-z]+\d|[a-z]\d+[a-z]|\d{3}")
UNIT_WORD = regex(r"\d[^\w]*([^\W\d]{2,}?)s?\b")
LEADING_LABEL = regex(r"([^\d:：]{2,40})[:：](?:\s|$)")
LABELLING_ATTRIBUTES = ("itemprop", "data-label", "data-title", "data-field", "data-testid")
# Labels decide if this share of the records' siblings has one, in the place where the example has its own.
MIN_LABELLED_SHARE = 0.6

Trait = tuple[str, object]


class Choice(NamedTuple):
    node: int
    confidence: float


SURE = 0.98
LIKELY = 0.85
GUESSED = 0.6


class Lookalikes:
    """The siblings of an example's element that have its tag and classes, with itself."""

    def __init__(self, markup: Markup, siblings: list[int], node: int) -> None:
        self._markup = markup
        self._siblings = siblings
        self._place = siblings.index(node)
        self._node = node

    def choose(self, markup: Markup, groups: list[list[int]]) -> list[Choice | None]:
        """Return the one in each group of siblings that is this field, or None if none surely is."""
        count = len(self._siblings)
        largest = max([count, *map(len, groups)])
        if largest == 1 and not self._is_named():
            return [Choice(group[0], SURE) if group else None for group in groups]
        if largest > 1 and (by_class := self._choose_by_generated_class(markup, groups)):
            return by_class
        if by_label := self._choose_by_label(markup, groups):
            return by_label
        if all(len(group) in (0, count) for group in groups):
            return [Choice(group[self._place], SURE) if group else None for group in groups]

        profile = self._learn_profile(markup, groups, largest)
        return [
            Choice(group[self._place], SURE)
            if len(group) == count == largest
            else self._choose_by_profile(markup, group, profile)
            for group in groups
        ]

    def _is_named(self) -> bool:
        """Whether the example has a name that says which field it is, even where no other field stands beside it."""
        markup = self._markup
        element = markup.tree.elements[self._node]
        if any(map(element.attr, LABELLING_ATTRIBUTES)):
            return True
        return markup.run_count(self._node) == 2 and _find_text_label(markup, self._node) is not None

    def _choose_by_generated_class(self, markup: Markup, groups: list[list[int]]) -> list[Choice | None] | None:
        """Choose by a class such as "css-1d3bbye". It lasts only until the site's next build, but tells fields apart."""
        example = self._markup
        others = [
            name for sibling in self._siblings if sibling != self._node for name in _all_classes(example, sibling)
        ]
        for name in sorted(_all_classes(example, self._node) - example.classes(self._node) - set(others)):
            if not GENERATED_CLASS.search(name):
                continue
            matches = [[node for node in group if name in _all_classes(markup, node)] for group in groups]
            is_repeated = any(matches) and example.tree.source.count(name) > 1
            if is_repeated and all(len(nodes) < 2 for nodes in matches):
                return [Choice(nodes[0], SURE) if nodes else None for nodes in matches]
        return None

    def _choose_by_label(self, markup: Markup, groups: list[list[int]]) -> list[Choice | None] | None:
        """Choose the siblings with the example's label. Return None if this list does not label them."""
        label = _find_label(self._markup, self._node)
        others = [_find_label(self._markup, sibling) for sibling in self._siblings if sibling != self._node]
        if label is None or label in others:
            return None
        labels = [[_find_label(markup, node) for node in group] for group in groups]
        present = [each for each in labels if each]
        counts = Counter(each for group in labels for each in group if each)
        is_labelled = sum(any(each) for each in present) >= MIN_LABELLED_SHARE * len(present)
        known = {label, *others}
        do_labels_repeat = 2 * sum(n for each, n in counts.items() if n > 1 or each in known) >= counts.total()
        if not (is_labelled and do_labels_repeat):
            return None
        return [
            Choice(group[group_labels.index(label)], SURE) if label in group_labels else None
            for group, group_labels in zip(groups, labels, strict=True)
        ]

    def _learn_profile(self, markup: Markup, groups: list[list[int]], largest: int) -> "_Profile":
        """Learn what this field and the others look like: from the example, and then from the fullest records."""
        example_only = _Profile()
        example_only.add(self._markup, self._siblings, self._node)
        profile = _Profile()
        profile.add(self._markup, self._siblings, self._node)
        for group in groups:
            if markup is self._markup and group == self._siblings:
                continue
            if len(group) == len(self._siblings) == largest:
                profile.add(markup, group, group[self._place])
            elif len(group) > len(self._siblings):
                choice = self._choose_by_profile(markup, group, example_only)
                if choice and choice.confidence > GUESSED:
                    profile.add(markup, group, choice.node)
        return profile

    def _choose_by_profile(self, markup: Markup, group: list[int], profile: "_Profile") -> Choice | None:
        """Choose among the siblings that look most like this field. If that leaves several, their places decide."""
        tied = profile.best_of(markup, group)
        if not tied:
            return None
        example_tied = profile.best_of(self._markup, self._siblings, always=self._node)
        place = example_tied.index(self._node)
        if len(tied) == len(example_tied):
            return Choice(tied[place], LIKELY)
        if len(tied) == 1 and profile.has_text_of(markup, tied[0]):
            return Choice(tied[0], LIKELY)
        return Choice(tied[0], GUESSED) if place == 0 else None


class _Profile:
    """How many records show each trait in the field, and how many in one of its siblings."""

    def __init__(self) -> None:
        self._record_count = 0
        self._in_field = Counter[Trait]()
        self._in_others = Counter[Trait]()
        self._traits: dict[tuple[Markup, int], list[Trait]] = {}

    def add(self, markup: Markup, siblings: list[int], node: int) -> None:
        self._record_count += 1
        self._in_field.update(self._traits_of(markup, node))
        self._in_others.update({each for other in siblings if other != node for each in self._traits_of(markup, other)})

    def best_of(self, markup: Markup, siblings: list[int], always: int | None = None) -> list[int]:
        """Return the siblings that look about equally like the field, and more so than the rest, in order.

        For the example's siblings, its own node is `always` among them, and texts do not count: they are all known.
        """
        scores = [self._score(markup, node, with_texts=always is None) for node in siblings]
        best = max(scores, default=0) if always is None else scores[siblings.index(always)]
        lowest = max(best - MARGIN, -MARGIN)
        return [node for node, score in zip(siblings, scores, strict=True) if score >= lowest or node == always]

    def has_text_of(self, markup: Markup, node: int) -> bool:
        """Whether some record has this very text in the field."""
        return self._in_field["text", markup.text(node)] > 0

    def _score(self, markup: Markup, node: int, *, with_texts: bool) -> float:
        score = 0.0
        for trait in self._traits_of(markup, node):
            name = trait[0]
            in_field = self._in_field[trait]
            in_others = self._in_others[trait]
            if name == "text":  # one sighting of a town among the towns is enough
                score += with_texts * WEIGHTS[name] * ((in_field > 0) - (in_others > 0))
            elif name in ("label", "inside", "kind", "unit") or in_field + in_others > 1:
                score += WEIGHTS[name] * (in_field - in_others) / self._record_count
        return score

    def _traits_of(self, markup: Markup, node: int) -> list[Trait]:
        if (markup, node) not in self._traits:
            self._traits[markup, node] = _find_traits(markup, node)
        return self._traits[markup, node]


def _all_classes(markup: Markup, node: int) -> set[str]:
    return set((markup.tree.elements[node].attr("class") or "").split())


def _find_traits(markup: Markup, node: int) -> list[Trait]:
    runs = markup.runs(node)
    children = frozenset((markup.tags[child], markup.classes(child)) for child in markup.tree.children(node))
    kind = markup.text_kind(node)
    traits: list[Trait] = [("kind", kind), ("text", " ".join(runs))]
    if kind != "prose":  # whose links and emphasis say nothing
        traits.append(("inside", children))
    if label := _find_label(markup, node):
        traits.append(("label", label))
    if kind == "number" and (unit := UNIT_WORD.search(" ".join(runs))):
        traits.append(("unit", unit[1].casefold()))
    if len(runs) > 1:
        traits.append(("first run", runs[0]))
    start = markup.first_runs[node]
    if start > markup.first_runs[markup.tree.parents[node]]:
        traits.append(("run before", markup.outline.runs[start - 1]))
    return traits


def _find_label(markup: Markup, node: int) -> str | None:
    """Return what names an element's value: an attribute, a label in it or just before it, or an icon at its start."""
    tree = markup.tree
    element = tree.elements[node]
    for name in LABELLING_ATTRIBUTES:
        if value := element.attr(name):
            return value
    if label := _find_text_label(markup, node):
        return label
    icon = node + 1
    is_icon = icon < tree.ends[node] and markup.tags[icon] in ("i", "svg", "span") and not markup.run_count(icon)
    return tree.elements[icon].attr("class") if is_icon and markup.run_count(node) else None


def _find_text_label(markup: Markup, node: int) -> str | None:
    runs = markup.runs(node)
    if runs and (label := LEADING_LABEL.match(" ".join(runs[:2]))):
        return label[1].strip().casefold()
    start = markup.first_runs[node]
    if len(runs) > 1 and (markup.tags[node] == "tr" or _is_in_term(markup, start, node)):
        return runs[0].casefold()
    parent = markup.tree.parents[node]
    if start > markup.first_runs[parent]:
        before = markup.outline.runs[start - 1]
        if _is_in_term(markup, start - 1, parent) or LEADING_LABEL.fullmatch(before):
            return before.rstrip(":： ").casefold()
    return None


def _is_in_term(markup: Markup, run: int, within: int) -> bool:
    """Whether a run is the text of a `dt`, a `th` or an element that is called a label, inside a node."""
    owner = int(markup.outline.owners[run])
    for node in (owner, markup.tree.parents[owner]):
        is_term = markup.tags[node] in ("dt", "th", "label") or any("label" in name for name in markup.classes(node))
        if node > within and is_term:
            return True
    return False
