"""What can be told about a page without any clips of its site: its blocks, their traits, and how likely each is wanted."""

from functools import cached_property

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.dom.outline import Outline
from clipwell.recommend import cold, landmarks, wholeness
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.traits import Traits

# The least probability of content that a rule says is wanted, whatever the model's opinion.
RULE_PROBABILITY = 0.9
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

    @cached_property
    def traits(self) -> Traits:
        return Traits.of(self.skeleton, self.headline)

    @cached_property
    def is_tied(self) -> Flags:
        return wholeness.find_tied_blocks(self.skeleton)

    @cached_property
    def probabilities(self) -> Floats:
        """For each block, how likely it is wanted, going by the page alone."""
        return self.predict(is_repeated=None)

    def predict(self, is_repeated: Flags | None) -> Floats:
        """Return the cold model's prediction for each block, amended where that knows too little.

        `is_repeated` tells which runs the site's other pages have too, if any are known.
        """
        skeleton = self.skeleton
        predicted = cold.predict(cold.ColdInputs.of(skeleton, self.headline, is_repeated)).astype(float)
        is_declared = skeleton.sum_by_block(landmarks.find_declared_runs(skeleton.outline)) > 0
        probabilities = np.where(is_declared, np.maximum(predicted, RULE_PROBABILITY), predicted)
        if skeleton.own_sizes.sum() < TINY_PAGE_SIZE:
            probabilities = self._amend_for_tiny_page(probabilities)
        # The model has seen few images. One belongs if the text on either side of it does.
        probabilities[skeleton.is_image] = skeleton.score_images_by_neighbours(probabilities)
        return probabilities

    def _amend_for_tiny_page(self, probabilities: Floats) -> Floats:
        """Make the page's frame unlikely, and all else likely but for links."""
        outline = self.skeleton.outline
        nodes = self.skeleton.innermost
        is_frame = outline.sum_above(outline.matching(FRAME_SELECTOR))[nodes] > 0
        minimum = np.where(outline.in_link[nodes], 0, RULE_PROBABILITY)
        return np.where(is_frame, probabilities / 4, np.maximum(probabilities, minimum))
