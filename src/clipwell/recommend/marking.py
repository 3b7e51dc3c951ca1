"""From what each block is worth to a selection that a person would make: whole blocks, in few parts."""

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Floats
from clipwell.recommend.skeleton import Skeleton

# Of a chain, the first element that is none of these is marked, since it gives the content its form.
WRAPPERS = frozenset("html body main article section header center form div span".split())


def best_marks(skeleton: Skeleton, gains: Floats, cost: float) -> Marks:
    """The marks with the highest sum of kept blocks' gains, less a cost for each mark."""
    parents = skeleton.parents.tolist()
    # How much better a subtree does kept than left out. Its parent feels no more of that than one mark can undo.
    leads = gains.tolist()
    for block in range(skeleton.size - 1, 0, -1):
        lead = leads[block]
        leads[parents[block]] += cost if lead > cost else -cost if lead < -cost else lead
    lead_of = np.array(leads)
    kept, keep, drop = np.zeros(skeleton.size, bool), set[int](), set[int]()
    for block in np.flatnonzero(abs(lead_of) > cost).tolist():
        if kept[block] != (wanted := leads[block] > 0):
            kept[block : skeleton.ends[block]] = wanted
            (keep if wanted else drop).add(_element(skeleton, block))
    return Marks(frozenset(keep), frozenset(drop))


def _element(skeleton: Skeleton, block: int) -> int:
    tree, node = skeleton.tree, int(skeleton.heads[block])
    while tree.tags[node] in WRAPPERS:
        inner = [child for child in tree.children(node) if skeleton.outline.heads[child] == skeleton.heads[block]]
        if not inner:
            break
        node = inner[0]
    return node
