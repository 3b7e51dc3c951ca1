"""The element to find again, and what all groups of features share."""

from collections.abc import Iterator

import numpy as np

from clipwell.dom.arrays import Floats
from clipwell.track.page_index import BODY_DEPTH, PageIndex

NamedFeatures = Iterator[tuple[str, Floats | float]]
"""Unique names with values of about 0 to 1: an array with one for each node of the new page, or one for the page.

A group must yield the same names in the same order, whatever the pages are.
"""

# Added to a divisor that may be 0.
EPSILON = 1e-9
# How much the names of each chain around an element count, from the nearest outwards.
ANCESTOR_WEIGHTS = tuple(0.6**level for level in range(4))


class Target:
    """One element of the old page. Its node and run numbers, and its arrays, all refer to that page."""

    def __init__(self, index: PageIndex, node: int) -> None:
        outline = index.outline
        self.node = node
        self.head = int(index.heads[node])
        self.first_run = int(outline.first_runs[self.head])
        self.end_run = int(outline.end_runs[self.head])
        self.chain_mask = index.heads == self.head

        self.ancestor_weights = np.zeros(outline.size)
        """For each node, how much it counts as an ancestor of the target. `html` and `body` do not."""
        ancestor = self.head
        for weight in ANCESTOR_WEIGHTS:
            ancestor = index.parent_heads[ancestor]
            self.ancestor_weights[(index.heads == ancestor) & (outline.depths > BODY_DEPTH)] += weight
