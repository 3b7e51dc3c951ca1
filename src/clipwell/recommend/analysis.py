"""What can be told about a page without any clips of its site: its blocks, their traits, and the cold selection."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS
from clipwell.page.page import fallback_of
from clipwell.recommend import cold, landmarks
from clipwell.recommend.marking import MIN_MARK_COST, choose_marks
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.traits import Traits

# A mark must mend this share of the selection to be worth a reader's attention.
MARK_COST_SHARE = 0.003
# A gain of this many times the cost of a mark is sure to get one.
DECISIVE_GAIN = 3
# The least probability of content that a rule says is wanted, whatever the model's opinion.
RULE_PROBABILITY = 0.9
# The model has seen no page with fewer characters. Of such a page, all is wanted that is not plainly its frame.
TINY_PAGE_SIZE = 500
FRAME_SELECTOR = "nav, footer, aside, body > header, .nav, .menu, .footer, .sidebar, .ad, body [class*=cookie]"
# Captions, code and data tables. A data table has header cells and, unlike one for layout, no table inside it.
TERSE_SELECTOR = "figcaption, pre, table:has(> * > tr > th):not(:has(table))"
# Hidden text is taken for folded content, such as a closed tab, only if the model is this sure of it.
MIN_FOLDED_PROBABILITY = 0.6
# What to expect of an empty shell's `noscript`, which can only be taken whole.
NOSCRIPT_F1 = 0.8


class ColdSelection(NamedTuple):
    marks: Marks
    expected_f1: float


class PageAnalysis:
    """A page's blocks and what the models need of them. Each part is computed when it is first used."""

    def __init__(self, outline: Outline) -> None:
        self.skeleton = Skeleton(outline)
        self.headline = landmarks.find_headline(outline)

    @cached_property
    def traits(self) -> Traits:
        return Traits.of(self.skeleton, self.headline)

    @cached_property
    def probabilities(self) -> Floats:
        """For each block, how likely it is wanted: the cold model's prediction, amended where that knows too little."""
        skeleton = self.skeleton
        predicted = cold.predict(cold.ColdInputs.of(skeleton, self.headline)).astype(float)
        is_declared = skeleton.sum_by_block(landmarks.find_declared_runs(skeleton.outline)) > 0
        probabilities = np.where(is_declared, np.maximum(predicted, RULE_PROBABILITY), predicted)
        if skeleton.own_sizes.sum() < TINY_PAGE_SIZE:
            probabilities = self._amend_for_tiny_page(probabilities)
        # The model has seen few images. One belongs if the text on either side of it does.
        probabilities[skeleton.is_image] = skeleton.score_images_by_neighbours(probabilities)
        return probabilities

    def select_content(self) -> ColdSelection:
        """Select the page's main content, going by the page alone."""
        skeleton = self.skeleton
        noscript = fallback_of(skeleton.outline)
        if noscript is not None:
            return ColdSelection(Marks(frozenset([noscript])), NOSCRIPT_F1)

        probabilities = self.probabilities
        is_hidden = skeleton.any_member(skeleton.outline.hidden)
        sizes = skeleton.own_sizes * (~is_hidden | (probabilities > MIN_FOLDED_PROBABILITY))
        expected_f1 = _find_best_expected_f1(probabilities, sizes)
        # A block raises the expected F1 if its probability is more than half of that F1.
        threshold = expected_f1 / 2
        mark_cost = MARK_COST_SHARE * float(sizes @ probabilities) + MIN_MARK_COST
        decisive_gain = DECISIVE_GAIN * mark_cost

        # An image has no text, and counts for too little to get a mark of its own.
        gains = (probabilities - threshold) * (sizes + skeleton.is_image * mark_cost / 2)
        gains = self._spare_terse_blocks(gains)
        for block in self._find_landmark_blocks():
            gains[block : skeleton.ends[block]] = decisive_gain
        marks = choose_marks(skeleton, gains, mark_cost)

        is_worth_a_mark = skeleton.sum_by_subtree(gains) > decisive_gain
        keep = marks.keep | self._find_folded_nodes(marks, is_hidden, is_worth_a_mark)
        if not keep:
            keep = frozenset([skeleton.tree.body])
        return ColdSelection(Marks(keep, marks.drop - keep), expected_f1)

    def _amend_for_tiny_page(self, probabilities: Floats) -> Floats:
        """Make the page's frame unlikely, and all else likely but for links."""
        outline = self.skeleton.outline
        nodes = self.skeleton.innermost
        is_frame = outline.sum_above(outline.matching(FRAME_SELECTOR))[nodes] > 0
        minimum = np.where(outline.in_link[nodes], 0, RULE_PROBABILITY)
        return np.where(is_frame, probabilities / 4, np.maximum(probabilities, minimum))

    def _spare_terse_blocks(self, gains: Floats) -> Floats:
        """Raise negative gains to 0 where text is terse by nature, which is no reason to cut it out of what is kept."""
        outline = self.skeleton.outline
        lines = outline.nearest(outline.is_a(BLOCKS))
        is_list_text = outline.is_a({"li", "dt", "dd"})[lines] & ~outline.in_link
        is_terse = is_list_text | (outline.sum_above(outline.matching(TERSE_SELECTOR)) > 0)
        return np.where(is_terse[self.skeleton.innermost], np.maximum(gains, 0), gains)

    def _find_landmark_blocks(self) -> list[int]:
        """Return the blocks of the headline and the lead image, which readers expect in any clip."""
        lead_image = landmarks.find_lead_image(self.skeleton.outline, self.headline)
        return [int(self.skeleton.block_of[node]) for node in (self.headline, lead_image) if node]

    def _find_folded_nodes(self, marks: Marks, is_hidden: Flags, is_worth_a_mark: Flags) -> set[int]:
        """Return the selected nodes that hide themselves and are worth showing. They show only if they are marked."""
        skeleton = self.skeleton
        hides_itself = is_hidden & ~is_hidden[skeleton.parents]
        is_selected = marks.selected(skeleton.tree)
        return {node for node in skeleton.innermost[hides_itself & is_worth_a_mark].tolist() if is_selected[node]}


def _find_best_expected_f1(probabilities: Floats, sizes: Floats) -> float:
    """Return the highest F1 that can be expected from keeping the likeliest block, or the likeliest two, and so on."""
    order = np.argsort(-probabilities)
    kept_sizes = np.cumsum(sizes[order])
    kept_and_wanted_sizes = np.cumsum((probabilities * sizes)[order])
    wanted_size = probabilities @ sizes
    return float((2 * kept_and_wanted_sizes / (kept_sizes + wanted_size + 1e-9)).max())
