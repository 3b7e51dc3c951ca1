"""The 2012 paper's baseline without a crowd: the one element that best covers the page's main content."""

from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS

# Navigation, comments and sidebars. A "sidebar" that has the headline, as in `class="with-sidebar"`, is the layout.
BOILERPLATE_SELECTOR = (
    "nav, aside, footer, select, [role=navigation], [id*=comment i]:not(body), [class*=sidebar i]:not(:has(h1))"
)
# Lines this long are prose, and lines much shorter are labels.
PROSE_LINE_SIZE = 80
# What a character of clutter costs, against one of prose. Below 1, since headings and lists belong too.
CLUTTER_COST = 0.5


class MainContent(NamedTuple):
    marks: Marks
    prose_share: float
    """The share of its text that is prose."""


def find_main_content(outline: Outline) -> MainContent:
    """Find the block-level element with the most prose for the least clutter, or else the body."""
    # For each node, amounts of the text directly in it. Clutter is what is in links or in boilerplate.
    visible = outline.sum_by_owner(outline.run_lengths) * ~outline.hidden
    is_boilerplate = outline.sum_above(outline.matching(BOILERPLATE_SELECTOR)) != 0
    plain = visible * ~outline.in_link * ~is_boilerplate
    clutter = visible - plain
    is_block_level = outline.is_a(BLOCKS)
    lines = outline.nearest(is_block_level)
    line_sizes = np.bincount(lines, plain)[lines]
    prose = plain * np.minimum(line_sizes / PROSE_LINE_SIZE, 1)

    gains = np.where(is_block_level, outline.sum_below(prose - CLUTTER_COST * clutter), 0)
    best = outline.size - 1 - int(np.argmax(gains[::-1]))  # the innermost of equals
    if gains[best] <= 0:
        return MainContent(Marks(frozenset([outline.tree.body])), prose_share=0.0)
    prose_share = float(outline.sum_below(prose)[best] / outline.sum_below(visible)[best])
    return MainContent(Marks(frozenset([best])), prose_share)
