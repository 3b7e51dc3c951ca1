"""A page as a first-time reader sees it."""

from functools import cached_property

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Floats
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS
from clipwell.neural import load_weights
from clipwell.page.page import fallback_of
from clipwell.recommend import cold, landmarks
from clipwell.recommend.marking import best_marks
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.traits import Traits

# A mark must mend this share of the selection to be worth a reader's attention.
MARK_COST = 0.003
# What the page's own structured data says, against the model's opinion.
DECLARED = 0.9
# The model has seen no page with fewer characters. Of such a page, all is wanted that is not plainly its frame.
TINY_PAGE = 500
FRAME = "nav, footer, aside, body > header, .nav, .menu, .footer, .sidebar, .ad, body [class*=cookie]"
# Hidden text is taken for folded content, such as a closed tab, only if the model is this sure of it.
UNFOLDED = 0.6
# What to expect of an empty shell's `noscript`, which can only be taken whole.
NOSCRIPT_F1 = 0.8


class PageAnalysis:
    """The cold model's chances for a page's blocks, and the selection that they come to."""

    def __init__(self, outline: Outline) -> None:
        self.skeleton, self.headline = Skeleton(outline), landmarks.headline(outline)

    @cached_property
    def traits(self) -> Traits:
        return Traits.of(self.skeleton, self.headline)

    @cached_property
    def chances(self) -> Floats:
        return self.judged(
            cold.chances(load_weights(cold.WEIGHTS), cold.Inputs.of(self.skeleton, self.headline)).astype(float)
        )

    def judged(self, chances: Floats) -> Floats:
        skeleton = self.skeleton
        declared = skeleton.by_block(landmarks.declared_content(skeleton.outline)) > 0
        chances = np.where(declared, np.maximum(chances, DECLARED), chances)
        if skeleton.own_sizes.sum() < TINY_PAGE:
            outline = skeleton.outline
            is_frame = (outline.above(outline.matching(FRAME)) > 0)[skeleton.innermost]
            chances = np.where(
                is_frame, chances / 4, np.maximum(chances, DECLARED * ~outline.in_link[skeleton.innermost])
            )
        # The model has seen few pictures. One belongs if the text on either side of it does.
        chances[skeleton.is_image] = skeleton.beside_pictures(chances)
        return chances

    def select(self, chances: Floats | None = None) -> tuple[Marks, float]:
        """The marks, and the F1 that they can expect."""
        skeleton = self.skeleton
        if (fallback := fallback_of(skeleton.outline)) is not None:
            return Marks(frozenset([fallback])), NOSCRIPT_F1
        chances = self.chances if chances is None else chances
        hidden = skeleton.any_member(skeleton.outline.hidden)
        sizes = skeleton.own_sizes * (~hidden | (chances > UNFOLDED))
        threshold, expected = _best_threshold(chances, sizes)
        cost = MARK_COST * float(sizes @ chances) + 1e-6
        gains = self._as_readers_expect((chances - threshold) * (sizes + skeleton.is_image * cost / 2), 3 * cost)
        marks = best_marks(skeleton, gains, cost)
        # What hides itself shows only if it is marked.
        folded = np.flatnonzero(hidden & ~hidden[skeleton.parents] & (skeleton.below(gains) > 3 * cost))
        selected = marks.selected(skeleton.tree)
        shown = {node for node in skeleton.innermost[folded].tolist() if selected[node]}
        keep = marks.keep | shown or frozenset([skeleton.tree.body])
        return Marks(keep, marks.drop - keep), expected

    def _as_readers_expect(self, gains: Floats, worth_a_mark: float) -> Floats:
        skeleton, outline = self.skeleton, self.skeleton.outline
        # These are terse by nature, which is no reason to cut them out of a block that is kept.
        terse = outline.is_a({"li", "dt", "dd"})[outline.nearest(outline.is_a(BLOCKS))] & ~outline.in_link
        terse |= outline.above(outline.matching("figcaption, pre, table:has(> * > tr > th):not(:has(table))")) > 0
        gains = np.where(terse[skeleton.innermost], np.maximum(gains, 0), gains)
        for node in filter(None, (self.headline, landmarks.lead_picture(outline, self.headline))):
            block = skeleton.block_of[node]
            gains[block : skeleton.ends[block]] = worth_a_mark
        return gains


def _best_threshold(chances: Floats, sizes: Floats) -> tuple[float, float]:
    """A block raises the expected F1 if its chance is more than half of that F1. Returns both."""
    order = np.argsort(-chances)
    expected = (2 * np.cumsum((chances * sizes)[order]) / (np.cumsum(sizes[order]) + chances @ sizes + 1e-9)).max()
    return expected / 2, float(expected)
