"""From what each block is worth to a selection that a person would make: whole blocks, in few parts."""

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats
from clipwell.recommend.skeleton import Skeleton

WRAPPER_TAGS = frozenset("html body main article section header center form div span".split())
# Added to the cost of a mark, so that none is ever free.
MIN_MARK_COST = 1e-6


def choose_marks(skeleton: Skeleton, gains: Floats, mark_cost: float, is_tied: Flags) -> Marks:
    """Return the marks with the highest sum of the kept blocks' gains, less a cost for each mark.

    A block's gain is what keeping the content directly in it is worth, and is negative for unwanted content. A block
    that is tied gets no mark, and so goes with its parent.
    """
    mark_costs = np.where(is_tied, np.inf, mark_cost)
    advantages = _sum_advantages(skeleton, gains, mark_costs)
    # From the root down, a block goes with its parent, unless it does better the other way by more than a mark costs.
    is_kept = bytearray(skeleton.size)
    keep: set[int] = set()
    drop: set[int] = set()
    decided_blocks = np.flatnonzero(abs(advantages) > mark_costs)
    for block, should_keep in zip(decided_blocks.tolist(), (advantages[decided_blocks] > 0).tolist(), strict=True):
        if is_kept[block] == should_keep:
            continue
        end = int(skeleton.ends[block])
        is_kept[block:end] = bytes([should_keep]) * (end - block)
        marked = keep if should_keep else drop
        marked.add(_choose_node(skeleton, block))
    return Marks(frozenset(keep), frozenset(drop))


def _sum_advantages(skeleton: Skeleton, gains: Floats, mark_costs: Floats) -> Floats:
    """For each block, return how much better its subtree does if the block is kept than if it is left out."""
    parents = skeleton.parents.tolist()
    advantages = gains.tolist()
    costs = mark_costs.tolist()
    for block in range(skeleton.size - 1, 0, -1):
        # One mark frees a child from its parent's fate, so the parent feels no more of its advantage than that costs.
        # This runs for every block, and comparisons are quicker than `min` and `max`.
        advantage = advantages[block]
        mark_cost = costs[block]
        if advantage > mark_cost:
            advantage = mark_cost
        elif advantage < -mark_cost:
            advantage = -mark_cost
        advantages[parents[block]] += advantage
    return np.array(advantages)


def _choose_node(skeleton: Skeleton, block: int) -> int:
    """Return the node to mark for a block: the first of its chain that is no wrapper, as that gives the content its form."""
    tree = skeleton.tree
    head = int(skeleton.heads[block])
    node = head
    while tree.tags[node] in WRAPPER_TAGS:
        children_in_chain = [child for child in tree.children(node) if skeleton.outline.heads[child] == head]
        if not children_in_chain:
            break
        node = children_in_chain[0]
    return node
