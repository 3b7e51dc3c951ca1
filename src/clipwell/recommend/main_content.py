"""The 2012 paper's baseline without a crowd: the one block that best covers the page's main content."""

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS

FURNITURE = "nav, aside, footer, select, [role=navigation], [id*=comment i]:not(body), [class*=sidebar i]:not(:has(h1))"
# Lines this long are prose, and lines much shorter are labels.
SENTENCE = 80
# What a character that is not prose costs, against one that is. Below 1, since headings and lists belong too.
CLUTTER = 0.5


def main_content(outline: Outline) -> tuple[Marks, float]:
    """The block with the most prose for the least clutter, and the share of its text that is prose."""
    own = outline.by_owner(outline.run_lengths) * ~outline.hidden
    plain = own * ~outline.in_link * (outline.above(outline.matching(FURNITURE)) == 0)
    is_block = outline.is_a(BLOCKS)
    lines = outline.nearest(is_block)
    prose = plain * np.minimum(np.bincount(lines, plain)[lines] / SENTENCE, 1)
    gains = np.where(is_block, outline.below(prose - CLUTTER * (own - plain)), 0)
    best = outline.size - 1 - int(np.argmax(gains[::-1]))  # the innermost of equals
    if gains[best] <= 0:
        return Marks(frozenset([outline.tree.body])), 0.0
    return Marks(frozenset([best])), float(outline.below(prose)[best] / outline.below(own)[best])
