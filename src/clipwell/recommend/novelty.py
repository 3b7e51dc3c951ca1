"""Content of kinds that a site's clips never showed, such as the first table in an article.

The site model knows nothing of it. So it goes by its *host*: its nearest ancestor whose path the clips' pages have.
"""

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.skeleton import Skeleton

# A host counts as kept whole from this share on, as a body does of which only a line of links is left out.
WHOLE_SHARE = 0.99
# In a host that is nearly all kept, new content is kept if the cold model finds it likely.
NEARLY_WHOLE_SHARE = 0.9
LIKELY = 0.5
# The cold model doubles the time, so it is not asked about less text than this.
MIN_DOUBTFUL_SIZE = 40
# A share below this is nothing, but for rounding.
NO_SHARE = 0.001


class Novelty:
    """What is new on one page, to one site model."""

    def __init__(self, skeleton: Skeleton, model: SiteModel) -> None:
        self._skeleton = skeleton
        self._model = model
        self._kept_shares = model.measure_paths(skeleton.paths)
        self.is_new = np.isnan(self._kept_shares)
        """For each node, whether no page of the clips has its path."""
        self._hosts = skeleton.outline.nearest(~self.is_new)

    def amend_scores(self, analysis: PageAnalysis, scores: Floats) -> Floats:
        """Return the blocks' scores, raised to 1 for new content that belongs to what is kept."""
        skeleton = self._skeleton
        outline = skeleton.outline
        nodes = skeleton.innermost
        is_eligible = self.is_new[nodes] & ~self._find_moved_clutter(analysis)
        host_shares = self._kept_shares[self._hosts[nodes]]
        is_kept = is_eligible & (host_shares >= WHOLE_SHARE)

        is_doubtful = is_eligible & ~is_kept & (host_shares >= NEARLY_WHOLE_SHARE)
        sizes = skeleton.own_sizes * is_doubtful
        if sizes.sum() >= MIN_DOUBTFUL_SIZE:
            # Each new element in a host is judged as a whole, so that its tables and listings go with its prose.
            roots = outline.nearest(self.is_new & ~self.is_new[outline.parents])[nodes]
            likely_sizes = np.bincount(roots, sizes * analysis.probabilities)[roots]
            is_kept |= is_doubtful & (likely_sizes >= LIKELY * np.bincount(roots, sizes)[roots])
        return np.maximum(scores, is_kept)

    def _find_moved_clutter(self, analysis: PageAnalysis) -> Flags:
        """Return a mask of the blocks that are new only in their place: the clips leave out the same markup elsewhere."""
        skeleton = self._skeleton
        traits = analysis.traits
        is_markup = traits.is_of_kind("nearest_labels")
        is_left_out = self._model.measure_traits(traits.keys[is_markup]) < NO_SHARE
        nodes = skeleton.heads[traits.blocks[is_markup][is_left_out]]
        return skeleton.outline.within(nodes[self.is_new[nodes]])[skeleton.heads]
