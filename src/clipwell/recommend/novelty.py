"""Content of kinds that a site's clips never showed, such as the first table in an article.

The site model knows nothing of it. So it goes by its *host*: its nearest ancestor whose path the clips' pages have.
"""

import numpy as np

from clipwell.dom.arrays import Floats
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.taught_marks import find_like

# A host counts as kept whole from this share on, which allows for rounding.
WHOLE_SHARE = 0.999
# In a host that is nearly all kept, new content is kept if the cold model finds it likely.
NEARLY_WHOLE_SHARE = 0.9
LIKELY = 0.5
# In one that is mostly kept, the cold model must be sure of it.
MIN_HOST_SHARE = 0.6
SURE = 0.9
# The cold model doubles the time, so it is not asked about less text than this.
MIN_DOUBTFUL_SIZE = 40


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
        """Return the blocks' scores, with 1 for new content that belongs, and 0 for what is like something dropped."""
        skeleton = self._skeleton
        outline = skeleton.outline
        nodes = skeleton.innermost
        dropped = self._model.marks[~self._model.marks["is_keep"]]
        is_like_dropped = outline.sum_above(find_like(skeleton, dropped) & self.is_new) > 0
        is_eligible = (self.is_new & ~is_like_dropped)[nodes]
        host_shares = self._kept_shares[self._hosts[nodes]]
        is_kept = is_eligible & (host_shares >= WHOLE_SHARE)

        is_doubtful = is_eligible & ~is_kept & (host_shares >= MIN_HOST_SHARE)
        sizes = skeleton.own_sizes * is_doubtful
        if sizes.sum() >= MIN_DOUBTFUL_SIZE:
            # Each new element in a host is judged as a whole, so that its tables and listings go with its prose.
            roots = outline.nearest(self.is_new & ~self.is_new[outline.parents])[nodes]
            likely_sizes = np.bincount(roots, sizes * analysis.probabilities)[roots]
            minimum = np.where(host_shares >= NEARLY_WHOLE_SHARE, LIKELY, SURE)
            is_kept |= is_doubtful & (likely_sizes >= minimum * np.bincount(roots, sizes)[roots])
        return np.where(is_like_dropped[nodes], 0, np.maximum(scores, is_kept))
