"""Features of where an element is in the tree."""

import numpy as np

from clipwell.dom import Tree
from clipwell.track.comparison import PageComparison
from clipwell.track.features.target import NamedFeatures, Target


def path_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Say whether a chain has the target's tags, and also its classes, on the path from the root."""
    old, new = pages.old, pages.new
    for kind, old_paths, new_paths, has_known_path in (
        ("tag_path", old.tag_paths, new.tag_paths, pages.has_known_tag_path),
        ("class_path", old.class_paths, new.class_paths, pages.has_known_class_path),
    ):
        target_path = old_paths[target.node]
        is_same = new.any_in_chain(new_paths == target_path)
        old_count = np.count_nonzero(old_paths == target_path)
        new_count = is_same.sum()
        yield f"{kind}.same", is_same
        yield f"{kind}.same_and_rare", is_same / max(old_count, new_count)
        yield f"{kind}.parent_same", is_same[new.parent_heads]
        yield f"{kind}.of_other_element", has_known_path * (1 - is_same)

        yield f"{kind}.rarity", 1 / old_count
        yield f"{kind}.survives", float(new_count > 0)
        yield f"{kind}.has_fewer_nodes", float(new_count < old_count)
        yield f"{kind}.has_more_nodes", float(new_count > old_count)
        yield f"{kind}.known_share", has_known_path.mean()


def xpath_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Say how far the target's positional path, such as /html[1]/body[1]/div[3], leads towards each node."""
    old, new = pages.old, pages.new
    old_path = [target.node, *old.tree.ancestors(target.node)][::-1]
    step_shares = np.zeros(new.outline.size)
    step_shares[_follow_path(old.tree, old_path, new.tree)] = 1 / len(old_path)

    shared_prefix = new.outline.sum_above(step_shares)
    is_complete = shared_prefix > 1 - 1e-6
    yield "xpath.shared_prefix", shared_prefix
    yield "xpath.same", new.any_in_chain(step_shares * len(old_path) * is_complete)
    yield "xpath.surviving_prefix", shared_prefix.max()


def _follow_path(old: Tree, old_path: list[int], new: Tree) -> list[int]:
    """Return the nodes that an old path leads through in a new tree, by tag and position, until one is missing."""
    new_path: list[int] = []
    for old_node in old_path:
        children = new.children(new_path[-1]) if new_path else [0]
        same_tag = [child for child in children if new.tags[child] == old.tags[old_node]]
        position = old.position(old_node)
        if len(same_tag) < position:
            break
        new_path.append(same_tag[position - 1])
    return new_path


def sibling_features(target: Target, pages: PageComparison) -> NamedFeatures:
    """Say how near a node's position among its siblings is to the target's, and the same of their parents."""
    old, new = pages.old, pages.new
    for group, old_node, new_nodes in (
        ("own_position", target.head, new.outline.nodes),
        ("parent_position", old.parent_heads[target.head], new.parent_heads),
    ):
        shift_from_start = new.sibling_positions[new_nodes] - old.sibling_positions[old_node]
        shift_from_end = new.sibling_positions_from_end[new_nodes] - old.sibling_positions_from_end[old_node]
        yield f"{group}.from_start", 1 / (1 + abs(shift_from_start))
        yield f"{group}.from_end", 1 / (1 + abs(shift_from_end))
