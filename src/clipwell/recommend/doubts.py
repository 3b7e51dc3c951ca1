"""Deciding the content that a site's clips leave in doubt, because they disagree about it or never showed it."""

import numpy as np

from clipwell.dom.arrays import Flags, Floats, distinct
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.clutter import find_comments, find_link_lines
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.skeleton import Skeleton

# The scores above which blocks are kept. Lost text, and even more a lost image, is missed more than a stray is minded.
TEXT_THRESHOLD = 0.38
IMAGE_THRESHOLD = 0.2
# Lines of links, and text outside the main content, get that benefit of the doubt only if the clips mostly keep such text.
STRICT_THRESHOLD = 0.5
MAJORITY = 0.5
# Fewer clips do not tell what is mostly kept.
MIN_CLIPS_FOR_MAJORITY = 4
# The main content runs from the first text with this score to the last, if there is this much of such text.
SURE_SCORE = 0.75
MIN_SURE_SIZE = 300

# A block is undecided if its score is this near to the threshold for text.
UNDECIDED_MARGIN = 0.25
# The cold model doubles the time, so it is asked only if the undecided content is more than this share of the kept,
MAX_UNDECIDED_SHARE = 0.15
# or than this share for content that is new, of which the clips say least.
MAX_UNDECIDED_NEW_SHARE = 0.03
# Then each such score moves this far towards the cold model's, and doubt is settled a little more often by keeping.
COLD_WEIGHT = 0.3
KEEP_BIAS = 0.03


def settle_doubts(analysis: PageAnalysis, model: SiteModel, scores: Floats) -> Floats:
    """Let the cold model tip the balance, if much of the page scores near the threshold.

    Readers' comments that are undecided are then left out, unless the clips mostly keep them.
    """
    skeleton = analysis.skeleton
    sizes = analysis.traits.sizes
    kept_shares = _measure_kept_shares(skeleton, model)
    is_new = np.isnan(kept_shares)
    is_undecided = abs(scores - TEXT_THRESHOLD) < UNDECIDED_MARGIN
    undecided_size = sizes @ is_undecided
    undecided_new_size = sizes @ (is_undecided & is_new)
    kept_size = sizes @ (scores > TEXT_THRESHOLD)
    if undecided_size <= MAX_UNDECIDED_SHARE * kept_size and undecided_new_size <= MAX_UNDECIDED_NEW_SHARE * kept_size:
        return scores

    settled = scores + COLD_WEIGHT * (analysis.probabilities - scores) + KEEP_BIAS
    is_comment = find_comments(skeleton, analysis.probabilities)
    known_comment_sizes = sizes * (is_comment & ~is_new)
    if known_comment_sizes @ np.nan_to_num(kept_shares) <= MAJORITY * known_comment_sizes.sum():
        settled[is_comment] = 0
    return np.where(is_undecided, settled, scores)


def choose_thresholds(skeleton: Skeleton, model: SiteModel, scores: Floats) -> Floats:
    """For each block, return the score above which it is kept."""
    thresholds = np.full(skeleton.size, TEXT_THRESHOLD)
    if len(distinct(model.marks["clip"])) >= MIN_CLIPS_FOR_MAJORITY:
        is_mostly_kept = _measure_kept_shares(skeleton, model) >= MAJORITY
        may_be_clutter = _find_outer_blocks(skeleton, scores) | find_link_lines(skeleton)
        thresholds[may_be_clutter & ~is_mostly_kept] = STRICT_THRESHOLD
    thresholds[skeleton.is_image] = IMAGE_THRESHOLD
    return thresholds


def _measure_kept_shares(skeleton: Skeleton, model: SiteModel) -> Floats:
    """For each block, return the share that the clips keep of what has its path, or NaN if the path is new."""
    return model.measure_paths(skeleton.paths[skeleton.innermost])


def _find_outer_blocks(skeleton: Skeleton, scores: Floats) -> Flags:
    """Return a mask of the blocks before and after the main content. It is empty if too little is sure to tell."""
    sure_blocks = np.flatnonzero((scores > SURE_SCORE) & (skeleton.own_sizes > 0))
    if skeleton.own_sizes[sure_blocks].sum() <= MIN_SURE_SIZE:
        return np.zeros(skeleton.size, bool)
    blocks = np.arange(skeleton.size)
    return np.asarray((blocks < sure_blocks[0]) | (blocks > sure_blocks[-1]))
