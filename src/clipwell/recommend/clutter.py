"""What the cold model lets through and a reader minds: some of the readers' comments, small controls and lines of links."""

import re

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats, Numbers, distinct, sums_by
from clipwell.lazy import regex
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.skeleton import Skeleton

# As in "comments", "comment_list" and "userComment". A "commentary" is an article.
COMMENTS_NAME = regex(r"omments?(?![a-z])")
# Comments are the content itself, as in a forum, unless this much text that the model is sure of comes before them,
MIN_ARTICLE_SIZE = 500
SURE = 0.9
# and all their text together is less likely than this.
MAX_COMMENTS_PROBABILITY = 0.35

# As in "share-bar" and "breadcrumbs", but not in "shared-files", "shareholders" or "share-price".
CONTROLS_NAME = regex(r"[sS]har(?:e|ing)(?!d|holder|[-_]?[pP]rice)|[bB]read-?[cC]rumb")
# A box of controls has no more text than this, and that is less likely than this.
MAX_CONTROLS_SIZE = 600
MAX_CONTROLS_PROBABILITY = 0.3

# In a line of links, more than this share of the text is linked.
MIN_LINK_SHARE = 0.8


def find_comments(skeleton: Skeleton, probabilities: Floats) -> Flags:
    """Return a mask of the blocks in the comments below an article."""
    sure_sizes_so_far = (skeleton.own_sizes * (probabilities > SURE)).cumsum()
    blocks = _find_named_blocks(skeleton, COMMENTS_NAME)
    blocks = blocks[sure_sizes_so_far[np.maximum(blocks - 1, 0)] >= MIN_ARTICLE_SIZE]
    is_comment = skeleton.outline.within(skeleton.heads[blocks])[skeleton.heads]
    sizes = skeleton.own_sizes * is_comment
    are_unlikely = bool(sizes @ probabilities < MAX_COMMENTS_PROBABILITY * sizes.sum())
    return is_comment & are_unlikely


def find_link_lines(skeleton: Skeleton) -> Flags:
    """Return a mask of the blocks with text in a line that is nearly all links."""
    outline = skeleton.outline
    line_sizes = sums_by(skeleton.run_lines, skeleton.run_sizes)
    link_sizes = sums_by(skeleton.run_lines, skeleton.run_sizes * outline.in_link[outline.owners])
    is_link_line = link_sizes > MIN_LINK_SHARE * line_sizes
    return skeleton.sum_by_block(is_link_line[skeleton.run_lines]) > 0


def drop_controls(analysis: PageAnalysis, probabilities: Floats, marks: Marks) -> Marks:
    """Drop the bars for sharing and the breadcrumbs. They have too few words to earn a mark by the model's gains."""
    skeleton = analysis.skeleton
    outline = skeleton.outline
    tree = skeleton.tree
    sizes = skeleton.sum_by_subtree(skeleton.own_sizes)
    is_unlikely = skeleton.sum_by_subtree(skeleton.own_sizes * probabilities) < MAX_CONTROLS_PROBABILITY * sizes
    has_control = outline.sum_below(outline.is_a({"a", "button"}))[skeleton.heads] > 0
    may_be_dropped = is_unlikely & has_control & (sizes <= MAX_CONTROLS_SIZE) & ~analysis.is_tied

    blocks = _find_named_blocks(skeleton, CONTROLS_NAME)
    is_selected = marks.selected(tree)
    around_kept = marks.kept_with_ancestors(0, tree)
    nodes = skeleton.heads[blocks[may_be_dropped[blocks]]].tolist()
    dropped = {node for node in nodes if is_selected[node] and node not in around_kept}
    return Marks(marks.keep, marks.drop | dropped).essential(tree) if dropped else marks


def _find_named_blocks(skeleton: Skeleton, name: re.Pattern[str]) -> Numbers:
    """Return the blocks with an element whose class, id or other name has a match of the pattern."""
    signatures = skeleton.signatures
    is_named = np.fromiter(map(name.search, signatures.distinct), bool, len(signatures.distinct))
    return distinct(skeleton.block_of[skeleton.members[is_named[signatures.indices]]])
