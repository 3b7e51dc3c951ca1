"""Lining up the children of several records, so that those that play one role are together."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from clipwell.dom.line_parts import LinePart
from clipwell.dom.tags import CELLS, HEADINGS
from clipwell.dom.tokens import first_stable_class
from clipwell.extract.list_scope import Scope
from clipwell.lazy import regex

MAX_SIBLINGS = 100
LEADING_LABEL = regex(r"([^\d:：]{2,40})[:：](?:\s|$)")


@dataclass
class Role:
    """One part of the records."""

    nodes: dict[int, int] = field(default_factory=dict)
    """Its element in each record that has it, by the record's position."""
    part: LinePart | None = None
    is_cell: bool = False
    """Whether it is a whole column under a table's header."""


def align_siblings(scope: Scope, families: dict[int, list[int]]) -> list[Role]:
    """Group the siblings of each record, given by the record's position, into roles. These keep the page's order."""
    families = {position: family[:MAX_SIBLINGS] for position, family in families.items()}
    counts = Counter(label for family in families.values() for label in {_label_of(scope, node) for node in family})
    labels = {label for label, count in counts.items() if label and count > 1}
    roles: dict[Hashable, Role] = {}
    order: list[Hashable] = []
    for position, family in sorted(families.items(), key=lambda item: -len(item[1])):
        place = 0
        for key, node in zip(_keys_of(scope, family, labels), family, strict=True):
            if key not in roles:
                roles[key] = Role(is_cell=_is_under_header(scope, node))
                order.insert(place, key)
            roles[key].nodes[position] = node
            place = order.index(key) + 1
    return _merge_variants(scope, [roles[key] for key in order])


def kind_of(scope: Scope, node: int) -> tuple[str, str]:
    """Return an element's tag and its first stable class."""
    return scope.tree.tags[node], first_stable_class(scope.tree.elements[node].attr("class"))


def _is_under_header(scope: Scope, node: int) -> bool:
    return scope.tree.tags[node] in CELLS and bool(scope.table_of(scope.tree.parents[node]).names)


def _keys_of(scope: Scope, family: list[int], labels: set[str]) -> Iterator[Hashable]:
    """Yield what tells each sibling from the others: its column, or else its kind, its label and its place."""
    tree = scope.tree
    seen = Counter[Hashable]()
    previous_label = None
    for node in family:
        if tree.tags[node] in CELLS:
            yield scope.table_of(tree.parents[node]).columns.get(node, node)
            continue
        label = _label_of(scope, node)
        if label not in labels:
            label = None
        kind = (*kind_of(scope, node), label or previous_label)
        yield kind, seen[kind]
        seen[kind] += 1
        is_only_label = label is not None and scope.outline.text(node).rstrip(":： ") == label
        previous_label = label if is_only_label else None


def _label_of(scope: Scope, node: int) -> str | None:
    """Return the label that an element starts with: a term, or some words and a colon."""
    outline = scope.outline
    tags = scope.tree.tags
    runs = scope.runs((node,))
    if not runs or tags[node] in HEADINGS or outline.in_link[outline.owners[runs[0]]]:
        return None
    first = outline.runs[runs[0]]
    if label := LEADING_LABEL.match(first):
        return label[1].strip()
    return first if tags[outline.owners[runs[0]]] in ("dt", "label") else None


def _merge_variants(scope: Scope, roles: list[Role]) -> list[Role]:
    """Join neighbours of one tag that no record has both of, such as "in-stock" and "sold-out"."""
    merged: list[Role] = []
    for role in roles:
        if merged and _are_variants(scope, merged[-1], role):
            merged[-1].nodes |= role.nodes
        else:
            merged.append(role)
    return merged


def _are_variants(scope: Scope, one: Role, other: Role) -> bool:
    tags = scope.tree.tags
    first, second = (next(iter(role.nodes.values())) for role in (one, other))
    if tags[first] != tags[second] or tags[first] in CELLS | {"dd"} or not one.nodes.keys().isdisjoint(other.nodes):
        return False
    return not (_label_of(scope, first) or _label_of(scope, second))
