"""What can be told about a page without any clips of its site: its blocks, their traits, and how likely each is wanted."""

from copy import copy
from functools import cached_property

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.dom.outline import Outline
from clipwell.dom.tags import LISTS
from clipwell.recommend import cold, landmarks, wholeness
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.traits import Traits

# The least probability of content that a rule says is wanted, whatever the model's opinion.
RULE_PROBABILITY = 0.9
# The probability of the site's template is multiplied by this, if the page has this much likely text of its own.
TEMPLATE_DISCOUNT = 0.25
MIN_OWN_CONTENT_SIZE = 150
# The model has seen few pages with fewer characters. Of such a page, all is wanted that is not plainly its frame.
TINY_PAGE_SIZE = 500
FRAME_SELECTOR = (
    "nav, footer, aside, body > header, [role=navigation], .menu, .footer, .sidebar, .ad, "
    "body :is([class^=nav], [class*=cookie])"
)


class PageAnalysis:
    """A page's blocks and what the models need of them. Each part is computed when it is first used."""

    def __init__(self, outline: Outline) -> None:
        self.skeleton = Skeleton(outline)
        self.headline = landmarks.find_headline(outline)
        self._is_repeated: Flags | None = None

    def with_repeats(self, is_repeated: Flags) -> "PageAnalysis":
        """Return the analysis of this page, given which of its runs the site's other pages have too."""
        other = copy(self)
        other._is_repeated = is_repeated
        vars(other).pop("probabilities", None)  # empties the cached property
        return other

    @cached_property
    def traits(self) -> Traits:
        return Traits.of(self.skeleton, self.headline)

    @cached_property
    def is_tied(self) -> Flags:
        return wholeness.find_tied_blocks(self.skeleton)

    @cached_property
    def probabilities(self) -> Floats:
        """For each block, how likely it is wanted: the cold model's prediction, amended where that knows too little."""
        skeleton = self.skeleton
        predicted = cold.predict(cold.ColdInputs.of(skeleton, self.headline, self._is_repeated)).astype(float)
        is_declared = skeleton.sum_by_block(landmarks.find_declared_runs(skeleton.outline)) > 0
        probabilities = np.where(is_declared, np.maximum(predicted, RULE_PROBABILITY), predicted)
        if skeleton.own_sizes.sum() < TINY_PAGE_SIZE:
            probabilities = self._amend_for_tiny_page(probabilities)
        if self._is_repeated is not None:
            probabilities = self._discount_template(probabilities, self._is_repeated)
        # The model has seen few images. One belongs if the text on either side of it does.
        probabilities[skeleton.is_image] = skeleton.score_images_by_neighbours(probabilities)
        return probabilities

    def _discount_template(self, probabilities: Floats, is_repeated: Flags) -> Floats:
        """Make repeated text unlikely where it comes before or after all of the page's own content.

        Between two pieces of that, it is a label or a standard phrase of the content, and the model decides.
        """
        skeleton = self.skeleton
        own_sizes = skeleton.sum_by_block(skeleton.run_sizes * ~is_repeated)
        content = np.flatnonzero((own_sizes > 0) & (probabilities > 0.5))
        if own_sizes[content].sum() < MIN_OWN_CONTENT_SIZE:
            return probabilities
        is_outside = np.ones(skeleton.size, bool)
        is_outside[content[0] : content[-1] + 1] = False
        outline = skeleton.outline
        # A list, a table or a listing may well start or end as those on other pages do.
        is_listed = (outline.sum_above(outline.is_a(LISTS)) > 0) | wholeness.find_exhibits(outline)
        is_template = is_outside & (own_sizes == 0) & (skeleton.own_sizes > 0) & ~is_listed[skeleton.innermost]
        return np.where(is_template, probabilities * TEMPLATE_DISCOUNT, probabilities)

    def _amend_for_tiny_page(self, probabilities: Floats) -> Floats:
        """Make the page's frame unlikely, and all else likely but for links."""
        outline = self.skeleton.outline
        nodes = self.skeleton.innermost
        is_frame = outline.sum_above(outline.matching(FRAME_SELECTOR))[nodes] > 0
        minimum = np.where(outline.in_link[nodes], 0, RULE_PROBABILITY)
        return np.where(is_frame, probabilities / 4, np.maximum(probabilities, minimum))
