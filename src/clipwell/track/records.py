"""Records are the rows, cards or items that a container repeats. A *role* is one part that each of them has."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from clipwell.dom import Tree
from clipwell.dom.arrays import Numbers
from clipwell.dom.tags import CELLS
from clipwell.dom.tokens import first_stable_class
from clipwell.track.grids import find_grid_cell
from clipwell.track.page_index import PageIndex

ITEM_TAGS = ("tr", "tbody", "li", "dt", "dd")


class Roles(NamedTuple):
    """The chains with content in a container. Both arrays have an entry for each, in document order."""

    heads: Numbers
    ids: Numbers
    """The chain's role, numbered from 0 without gaps."""


class RoleGroup(NamedTuple):
    picked: list[int]
    """Some marked nodes that have one role."""
    members: list[int]
    """The heads of all chains with that role."""


def find_roles(index: PageIndex, container: int) -> Roles:
    """Work out the role of each chain with content in a container.

    Two nodes have the same role if the same steps lead down to them from the container. All records of a kind are
    reached by one step, so the title of every card has one role.
    """
    contents = index.run_counts + index.images
    role_by_node = {container: 0}
    is_in_record = {container: False}
    role_by_step: dict[tuple[int, Hashable], int] = {}
    tags = index.tree.tags
    for parent in range(container, index.tree.ends[container]):
        if parent not in role_by_node or not index.child_counts[parent]:
            continue
        # An empty cell, or an empty part of a record, still takes up a position.
        children = [
            child
            for child in index.tree.children(parent)
            if contents[child] or tags[child] in CELLS or is_in_record[parent]
        ]
        for child, step, is_record in _steps_to_children(index, children, is_in_record=is_in_record[parent]):
            role_by_node[child] = role_by_step.setdefault((role_by_node[parent], step), len(role_by_step) + 1)
            is_in_record[child] = is_in_record[parent] or is_record

    heads = sorted(node for node in role_by_node if node != container and index.heads[node] == node and contents[node])
    _, ids = np.unique([role_by_node[head] for head in heads], return_inverse=True)
    return Roles(np.array(heads, np.intp), ids)


def _steps_to_children(
    index: PageIndex, children: list[int], *, is_in_record: bool
) -> Iterator[tuple[int, Hashable, bool]]:
    """Yield each child of one parent, the step that leads to it, and whether it is a record. Headers are left out.

    The step to a cell is its column. That to a record is its kind: its tag and class. That to anything else is its kind
    and its position among the siblings of that kind.
    """
    tags = index.tree.tags
    classes = index.tree.attribute("class")
    # Items and rows are alike whatever their classes say (odd, featured); other siblings must share their first.
    kinds = [
        (tags[child], "" if tags[child] in ITEM_TAGS else first_stable_class(classes[child])) for child in children
    ]
    kind_counts = Counter(kinds)
    seen_counts = Counter[Hashable]()

    is_row = bool(children) and tags[children[0]] in CELLS
    grid_cell = find_grid_cell(index, children[0]) if is_row else None
    for child, kind in zip(children, kinds, strict=True):
        tag, css_class = kind
        # Two nameless blocks side by side are more often two things than a list.
        min_count = 2 if css_class or tag in ITEM_TAGS else 3
        is_repeated = kind_counts[kind] >= min_count and not is_in_record
        is_record = not is_row and (tag in ("tr", "tbody") or is_repeated)
        seen_counts[kind] += 1
        if grid_cell:
            if child not in grid_cell.grid.header_set:
                yield child, grid_cell.grid.columns.get(child), is_record
        elif is_record:
            yield child, kind, is_record
        else:
            yield child, (kind, seen_counts[kind]), is_record


def group_by_role(index: PageIndex, nodes: list[int], container: int) -> Iterator[RoleGroup]:
    """Group marked nodes by their role in a container."""
    roles = find_roles(index, container)
    role_by_head = dict(zip(roles.heads.tolist(), roles.ids.tolist(), strict=True))
    nodes_by_role = defaultdict(list)
    for node in nodes:
        nodes_by_role[role_by_head.get(int(index.heads[node]))].append(node)
    has_any_role = any(role is not None for role in nodes_by_role)
    has_digit = index.sum_over_runs(index.has_digit) > 0

    for role, picked in nodes_by_role.items():
        if role is None:
            # Headers and empty cells belong to no record. The empty ones count only if nothing else was marked.
            for node in picked:
                if index.run_counts[node] or index.images[node] or not has_any_role:
                    yield RoleGroup([node], [])
            continue
        members = roles.heads[roles.ids == role]
        are_numbers = has_digit[picked].all() and index.run_counts[picked].max() == 1
        if are_numbers and len(picked) > 4 * np.count_nonzero(~has_digit[members]):
            # The odd subheading among numbers is not one of them.
            members = members[has_digit[members]]
        yield RoleGroup(picked, members.tolist())


def unpicked_members(index: PageIndex, group: RoleGroup) -> list[int]:
    return sorted(set(group.members).difference(index.heads[group.picked].tolist()))


def has_distinct_names(index: PageIndex, group: RoleGroup, container: int) -> bool:
    """Whether their records' names tell the picked members from the others."""
    names = record_names(index, group.picked, container)
    own_texts = [index.run_keys[index.outline.first_runs[node]] for node in group.picked if index.run_counts[node] == 1]
    # A number that is all there is to a record is a value, which will change, and not a name.
    if names == own_texts and not any(map(str.isalpha, "".join(names))):
        return False
    return set(names).isdisjoint(record_names(index, unpicked_members(index, group), container))


def record_names(index: PageIndex, nodes: list[int], container: int) -> list[str]:
    """Name each node's record by its text that is rarest on the page, words before numbers, or else by a path."""
    run_scores = index.texts.rarity[index.texts.tokens] + index.is_wordy
    names = []
    for node in nodes:
        runs = index.run_slice(find_record(index.tree, node, container))
        if runs.start < runs.stop:
            names.append(index.run_keys[runs.start + run_scores[runs].argmax()])
        else:
            names.append(index.tree.path(node))
    return names


def find_record(tree: Tree, node: int, container: int) -> int:
    """Return the row, or else the child of the container, that a node is in."""
    path = (node, *tree.ancestors(node))
    return next(each for each in path if tree.tags[each] == "tr" or tree.parents[each] <= container)
