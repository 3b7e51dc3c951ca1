"""Records are the rows, cards or items that a container repeats. A *role* is one part that each of them has."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from clipwell.dom.arrays import Numbers
from clipwell.dom.tags import CELLS
from clipwell.dom.tokens import first_stable_class
from clipwell.track.grids import grid_around
from clipwell.track.index import Index

ITEMS = ("tr", "tbody", "li", "dt", "dd")


def roles(index: Index, container: int) -> tuple[Numbers, Numbers]:
    """The chains with data in a container, and for each the number of its role.

    Children that have the same tag and repeat are records. Anywhere else, the way down decides the role: by column
    in a grid, and otherwise by class and by place among the siblings of that class.
    """
    tree, classes, contents = index.tree, index.tree.attribute("class"), index.run_counts + index.images
    role_of, in_record, numbers = {container: 0}, {container: False}, dict[object, int]()
    for parent in range(container, tree.ends[container]):
        if parent not in role_of or not index.child_counts[parent]:
            continue
        children = [
            child
            for child in tree.children(parent)
            if contents[child] or tree.tags[child] in CELLS or in_record[parent]
        ]
        # Items and rows are alike whatever their classes say (odd, featured); other siblings must share their first.
        kinds = [
            (tree.tags[child], "" if tree.tags[child] in ITEMS else first_stable_class(classes[child]))
            for child in children
        ]
        counts, seen = Counter(kinds), Counter[object]()
        is_row = bool(children) and tree.tags[children[0]] in CELLS
        grid = around[0] if is_row and (around := grid_around(index, children[0])) else None
        for child, kind in zip(children, kinds, strict=True):
            # Two nameless blocks side by side are more often two things than a list.
            many = counts[kind] > (1 if kind[1] or kind[0] in ITEMS else 2)
            repeats = not is_row and (kind[0] in ("tr", "tbody") or (many and not in_record[parent]))
            seen[kind] += 1
            step = grid.columns.get(child) if grid else kind if repeats else (kind, seen[kind])
            if not (grid and child in grid.header_cells):
                role_of[child] = numbers.setdefault((role_of[parent], step), len(numbers) + 1)
                in_record[child] = in_record[parent] or repeats
    nodes = np.array(
        [node for node in role_of if node != container and index.heads[node] == node and contents[node]], np.intp
    )
    nodes.sort()
    return nodes, np.unique([role_of[node] for node in nodes.tolist()], return_inverse=True)[1]


def data_siblings(index: Index, nodes: list[int], container: int) -> Iterator[tuple[list[int], list[int]]]:
    """Some nodes by role, each time with all the chains in the container that have that role."""
    heads, groups = roles(index, container)
    role_of, by_role = dict(zip(heads.tolist(), groups.tolist(), strict=True)), defaultdict(list)
    for node in nodes:
        by_role[role_of.get(int(index.heads[node]))].append(node)
    digits = index.over_runs(index.has_digit) > 0
    for role, ours in by_role.items():
        siblings = heads[groups == role]
        if role is None:  # headers and empty cells belong to no record
            yield from (
                ([node], [])
                for node in ours
                if index.run_counts[node] + index.images[node] or not by_role.keys() - {None}
            )
        elif (
            digits[ours].all()
            and index.run_counts[ours].max() == 1
            and len(ours) > 4 * np.count_nonzero(~digits[siblings])
        ):
            yield ours, siblings[digits[siblings]].tolist()  # the odd subheading among numbers is not one of them
        else:
            yield ours, siblings.tolist()


def told_apart(index: Index, picked: list[int], siblings: list[int], container: int) -> bool:
    """Whether their records' names tell the picked siblings from the others."""
    others = sorted(set(siblings).difference(index.heads[picked].tolist()))
    names = record_names(index, picked, container)
    values = (index.keys[index.outline.first_runs[node]] for node in picked if index.run_counts[node] == 1)
    # A number that is all there is to a record is a value, which will change, and not a name.
    are_values = names == list(values) and not any(map(str.isalpha, "".join(names)))
    return not are_values and set(names).isdisjoint(record_names(index, others, container))


def record_names(index: Index, nodes: list[int], container: int) -> list[str]:
    """For each node, the words in its record that are rarest on the page."""
    tree, outline, rarity = index.tree, index.outline, index.texts.rarity[index.texts.tokens] + index.wordy
    names = []
    for node in nodes:
        way_up = (
            each for each in (node, *tree.ancestors(node)) if tree.tags[each] == "tr" or tree.parents[each] <= container
        )
        runs = rarity[outline.first_runs[record := next(way_up)] : outline.end_runs[record]]
        names.append(index.keys[outline.first_runs[record] + runs.argmax()] if len(runs) else tree.path(node))
    return names
