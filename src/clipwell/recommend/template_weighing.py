"""Weighing a page's blocks by what its site's other pages repeat."""

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.wholeness import find_exhibits

# The probability of repeated text outside the page's own content is multiplied by this.
TEMPLATE_DISCOUNT = 0.25
# With less likely text of its own than this, a page is a variant of the others, and is judged alone.
MIN_OWN_CONTENT_SIZE = 100
# This share at each end of a page's own text may be strays, and does not widen its container.
STRAY_SHARE = 0.15


def weigh_with_template(analysis: PageAnalysis, is_repeated: Flags) -> Floats:
    """For each block, return how likely it is wanted, given which runs the site's other pages have too.

    Repeated text within the page's own content is a heading, a warning or a standard clause, and loses nothing.
    """
    skeleton = analysis.skeleton
    predicted = analysis.predict(is_repeated)
    own_sizes = skeleton.sum_by_block(skeleton.run_sizes * ~is_repeated)
    is_content = _find_own_content(analysis, own_sizes * (predicted > 0.5))
    if is_content is None:
        return analysis.probabilities
    is_content |= find_exhibits(skeleton.outline)[skeleton.innermost]
    amended = np.where(is_content, np.maximum(predicted, analysis.probabilities), predicted * TEMPLATE_DISCOUNT)
    return np.where(own_sizes < skeleton.own_sizes / 2, amended, predicted)


def _find_own_content(analysis: PageAnalysis, own_sizes: Floats) -> Flags | None:
    """Return a mask of the element around the page's own text, and of all between the headline and that."""
    skeleton = analysis.skeleton
    outline = skeleton.outline
    headline = int(skeleton.block_of[analysis.headline]) if analysis.headline else None
    is_body = np.ones(skeleton.size, bool)
    if headline is not None:
        is_body[headline : skeleton.ends[headline]] = False
    sums = (own_sizes * is_body).cumsum()
    if sums[-1] < MIN_OWN_CONTENT_SIZE:
        return None

    def is_one_line(block: int) -> bool:
        node = skeleton.heads[block]
        return bool(skeleton.run_lines[outline.first_runs[node]] == skeleton.run_lines[outline.end_runs[node] - 1])

    container, last = sums.searchsorted(sums[-1] * np.array([STRAY_SHARE, 1 - STRAY_SHARE])).tolist()
    while container and (skeleton.ends[container] <= last or is_one_line(container)):
        container = int(skeleton.parents[container])
    is_content = np.zeros(skeleton.size, bool)
    is_content[min(container, headline or container) : skeleton.ends[container]] = True
    return is_content
