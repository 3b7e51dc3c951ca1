"""Selecting a page's main content with no clip of its site: from the cold model's probabilities to marks."""

from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats, sums_by
from clipwell.dom.tags import BLOCKS
from clipwell.page.page import fallback_of
from clipwell.recommend import clutter, landmarks, wholeness
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.marking import MIN_MARK_COST, choose_marks
from clipwell.recommend.recipes import complete_recipe
from clipwell.recommend.skeleton import Skeleton

# A mark must mend this share of the selection to be worth a reader's attention.
MARK_COST_SHARE = 0.003
# A gain of this many times the cost of a mark is sure to get one.
DECISIVE_GAIN = 3
# Hidden text is taken for folded content, such as a closed tab, only if the model is this sure of it.
MIN_FOLDED_PROBABILITY = 0.6
# What to expect of an empty shell's `noscript`, which can only be taken whole.
NOSCRIPT_F1 = 0.8

# The main content runs from the headline to the end of what is likely, less this share at each end for strays.
STRAY_SHARE = 0.02
# With more text than this between them, the headline stands apart from the main content.
MAX_PREAMBLE_SIZE = 1500
# Inside the main content, doubt is settled by keeping: but for links, the threshold is multiplied by one of these.
INNER_PROSE_THRESHOLD = 0.2
INNER_LABEL_THRESHOLD = 0.7
MIN_PROSE_LINE_SIZE = 100


class ColdSelection(NamedTuple):
    marks: Marks
    expected_f1: float


def select_content(analysis: PageAnalysis, probabilities: Floats) -> ColdSelection:
    """Select the page's main content, given how likely each block is wanted."""
    skeleton = analysis.skeleton
    noscript = fallback_of(skeleton.outline)
    if noscript is not None:
        return ColdSelection(Marks(frozenset([noscript])), NOSCRIPT_F1)

    probabilities = np.where(clutter.find_comments(skeleton, probabilities), 0, probabilities)
    is_hidden = skeleton.any_member(skeleton.outline.hidden)
    sizes = skeleton.own_sizes * (~is_hidden | (probabilities > MIN_FOLDED_PROBABILITY))
    expected_f1 = _find_best_expected_f1(probabilities, sizes)
    mark_cost = MARK_COST_SHARE * float(sizes @ probabilities) + MIN_MARK_COST
    decisive_gain = DECISIVE_GAIN * mark_cost

    # A block raises the expected F1 if its probability is more than half of that F1.
    is_inner = _find_inner_blocks(analysis, sizes * (probabilities > 0.5))
    thresholds = expected_f1 / 2 * np.where(is_inner, _lower_inner_thresholds(skeleton), 1)
    # An image has no text, and counts for too little to get a mark of its own.
    gains: Floats = (probabilities - thresholds) * (sizes + skeleton.is_image * mark_cost / 2)
    gains = _spare_terse_blocks(skeleton, gains)
    is_exhibit = wholeness.find_exhibits(skeleton.outline)[skeleton.innermost]
    gains[is_inner & is_exhibit & ~is_hidden] = decisive_gain

    is_tied = analysis.is_tied.copy()
    for block in _find_landmark_blocks(analysis):
        gains[block : skeleton.ends[block]] = decisive_gain
        is_tied[block] = False
    marks = choose_marks(skeleton, gains, mark_cost, is_tied)
    marks = wholeness.add_sibling_sections(skeleton, marks)
    marks = wholeness.add_continuations(skeleton, marks)
    marks = wholeness.restore_cited_notes(skeleton.tree, marks)
    marks = wholeness.add_headings(skeleton, marks)
    marks = clutter.drop_controls(analysis, probabilities, marks)

    is_worth_a_mark = skeleton.sum_by_subtree(gains) > decisive_gain
    keep = marks.keep | _find_folded_nodes(skeleton, marks, is_hidden, is_worth_a_mark)
    if not keep:
        keep = frozenset([skeleton.tree.body])
    return ColdSelection(complete_recipe(skeleton.outline, Marks(keep, marks.drop - keep)), expected_f1)


def _find_best_expected_f1(probabilities: Floats, sizes: Floats) -> float:
    """Return the highest F1 that can be expected from keeping the likeliest block, or the likeliest two, and so on."""
    order = np.argsort(-probabilities)
    kept_sizes = np.cumsum(sizes[order])
    kept_and_wanted_sizes = np.cumsum((probabilities * sizes)[order])
    wanted_size = probabilities @ sizes
    return float((2 * kept_and_wanted_sizes / (kept_sizes + wanted_size + 1e-9)).max())


def _find_inner_blocks(analysis: PageAnalysis, likely_sizes: Floats) -> Flags:
    """Return a mask of the blocks from the headline to the end of the likely content."""
    skeleton = analysis.skeleton
    likely_sums = likely_sizes.cumsum()
    start, end = likely_sums.searchsorted(likely_sums[-1] * np.array([STRAY_SHARE, 1 - STRAY_SHARE]))
    if analysis.headline:
        headline_block = skeleton.block_of[analysis.headline]
        if skeleton.own_sizes[headline_block:start].sum() <= MAX_PREAMBLE_SIZE:
            start = min(start, headline_block)
    is_inner = np.zeros(skeleton.size, bool)
    is_inner[start : end + 1] = True
    return is_inner


def _lower_inner_thresholds(skeleton: Skeleton) -> Floats:
    """For each block, return what its threshold is multiplied by if it is inside the main content."""
    line_sizes = sums_by(skeleton.run_lines, skeleton.run_sizes)
    is_prose = skeleton.sum_by_block(line_sizes[skeleton.run_lines] > MIN_PROSE_LINE_SIZE) > 0
    factors = np.where(is_prose, INNER_PROSE_THRESHOLD, INNER_LABEL_THRESHOLD)
    return np.where(clutter.find_link_lines(skeleton), 1, factors)


def _spare_terse_blocks(skeleton: Skeleton, gains: Floats) -> Floats:
    """Raise negative gains to 0 where text is terse by nature, which is no reason to cut it out of what is kept."""
    outline = skeleton.outline
    lines = outline.nearest(outline.is_a(BLOCKS))
    is_list_text = outline.is_a({"li", "dt", "dd"})[lines] & ~outline.in_link
    is_caption = outline.sum_above(outline.is_a({"figcaption"})) > 0
    is_terse = is_list_text | is_caption | wholeness.find_exhibits(outline)
    return np.where(is_terse[skeleton.innermost], np.maximum(gains, 0), gains)


def _find_landmark_blocks(analysis: PageAnalysis) -> list[int]:
    """Return the blocks of the headline and the lead image, which readers expect in any clip."""
    lead_image = landmarks.find_lead_image(analysis.skeleton.outline, analysis.headline)
    return [int(analysis.skeleton.block_of[node]) for node in (analysis.headline, lead_image) if node]


def _find_folded_nodes(skeleton: Skeleton, marks: Marks, is_hidden: Flags, is_worth_a_mark: Flags) -> set[int]:
    """Return the selected nodes that hide themselves and are worth showing. They show only if they are marked."""
    hides_itself = is_hidden & ~is_hidden[skeleton.parents]
    is_selected = marks.selected(skeleton.tree)
    return {node for node in skeleton.innermost[hides_itself & is_worth_a_mark].tolist() if is_selected[node]}
