"""Recognizing what a clip has marked where its path does not tell: by its names, its label or its text.

The site model spreads its weight over many traits, so no single one decides. A person who drops the row "Power", or the
class `promo`, expects just that one to.
"""

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers, is_in
from clipwell.dom.tags import HEADINGS
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.site_model import SiteModel
from clipwell.recommend.taught_marks import NO_NAME, TaughtMarks, find_link_blocks
from clipwell.recommend.traits import hash_tag, make_keys
from clipwell.recommend.wholeness import find_exhibits

# Shares this near to 0 and 1 are all or nothing, but for rounding.
MARGIN = 0.001
# Like siblings are known by their labels if more than this share of them start with a text that the clips have too.
MIN_LABELLED_SHARE = 0.3
# A shorter text, such as a brand's name, may be kept in one place and left out in another.
MIN_TELLING_SIZE = 25
# An element with this many times the text of one that was dropped is another kind of thing.
MAX_GROWTH = 10
LIKELY = 0.5


def follow_labels(analysis: PageAnalysis, model: SiteModel, scores: Floats) -> Floats:
    """Where the clips keep some of several like siblings, such as rows or sections, decide each by its first text."""
    skeleton = analysis.skeleton
    paths = skeleton.paths[skeleton.heads]
    path_shares = model.measure_paths(paths)
    is_marked_kind = is_in(paths, model.marks["path"]) | is_in(paths, model.marks["labelled_path"])
    blocks = np.flatnonzero(is_marked_kind & (path_shares > MARGIN) & (path_shares < 1 - MARGIN))
    if not len(blocks):
        return scores

    label_shares = _measure_labels(analysis, model)[blocks]
    is_known = ~np.isnan(label_shares)
    _, families, family_sizes = np.unique(
        skeleton.parents[blocks] << 32 | paths[blocks], return_inverse=True, return_counts=True
    )
    has_siblings = family_sizes[families] > 1
    is_labelled = np.bincount(families, is_known)[families] > MIN_LABELLED_SHARE * family_sizes[families]
    # Of siblings that were picked one by one, one with a new label was not asked for.
    is_picked_kind = is_in(paths[blocks], model.marks["labelled_path"][model.marks["is_keep"]])
    is_telling = (skeleton.ends[blocks] > blocks + 1) | (skeleton.own_sizes[blocks] >= MIN_TELLING_SIZE)
    is_unwanted = (is_telling & (label_shares < MARGIN)) | (is_labelled & is_picked_kind & ~is_known)
    is_picked = has_siblings & is_labelled & is_picked_kind & (label_shares > MARGIN)
    # Where the site model has found the value in a row, the label has nothing to add.
    has_value = skeleton.sum_by_subtree(analysis.traits.sizes * (scores > LIKELY))[blocks] > 0
    values = _find_values(analysis, model, blocks[is_picked & ~has_value])
    wanted = [blocks[is_picked & (label_shares > 1 - MARGIN)], values]
    scores = np.where(_within(analysis, np.concatenate(wanted)), 1, scores)
    return np.where(_within(analysis, blocks[has_siblings & is_unwanted]), 0, scores)


def _find_values(analysis: PageAnalysis, model: SiteModel, rows: Numbers) -> Numbers:
    """Return the blocks that follow the labels of some rows, where a clip has picked a value without its label.

    A block is passed over if the clips mostly leave out what follows its label.
    """
    skeleton = analysis.skeleton
    first_runs = skeleton.outline.first_runs[skeleton.heads]
    picks = model.marks[model.marks["is_keep"] & (model.marks["labelled_path"] == model.marks["parent_path"])]
    follows_label = is_in(skeleton.parents, rows) & (first_runs == first_runs[skeleton.parents] + 1)
    values = np.flatnonzero(follows_label & is_in(skeleton.paths[skeleton.heads], picks["path"]))
    first_leaves = skeleton.run_blocks.take(first_runs[values], mode="clip")
    is_left_out = _measure_blocks(analysis, model, "previous_text")[first_leaves] < LIKELY
    return values[~is_left_out]


def _measure_labels(analysis: PageAnalysis, model: SiteModel) -> Floats:
    """For each block, return the share that the clips keep of blocks that start with its first text, or NaN."""
    return _measure_blocks(analysis, model, "text", "opening_text")


def _measure_blocks(analysis: PageAnalysis, model: SiteModel, *kinds: str) -> Floats:
    """For each block, return the share that the clips keep of what has the same trait of some kind, or NaN.

    If a block has traits of several of the kinds, the last one counts.
    """
    traits = analysis.traits
    shares = np.full(analysis.skeleton.size, np.nan)
    for kind in kinds:
        is_of_kind = traits.is_of_kind(kind)
        shares[traits.blocks[is_of_kind]] = model.measure_traits(traits.keys[is_of_kind])
    return shares


def follow_drops(analysis: PageAnalysis, model: SiteModel, scores: Floats, is_new: Flags) -> Floats:
    """Leave out new elements that are named as a dropped one is, and bring back content that only stands where one stood."""
    drops = model.marks[~model.marks["is_keep"]]
    if not len(drops):
        return scores
    skeleton = analysis.skeleton
    mistaken = _find_mistaken_blocks(analysis, model, drops)
    scores = np.where(_within(analysis, _with_headings(analysis, mistaken)), 1, scores)
    is_unwanted = _within(analysis, np.flatnonzero(_has_names_of(analysis, model, drops) & skeleton.any_member(is_new)))
    [image_share] = model.measure_traits(make_keys(np.array([hash_tag("img")]), "name"))
    if image_share < MARGIN and not drops["size"].all():  # a picture was dropped, and none was kept
        is_unwanted |= skeleton.is_image
    return np.where(is_unwanted, 0, scores)


def _has_names_of(analysis: PageAnalysis, model: SiteModel, drops: TaughtMarks) -> Flags:
    """Return a mask of the blocks that have all the names of a dropped element, and are not far larger than it."""
    skeleton = analysis.skeleton
    traits = analysis.traits
    is_name = traits.is_of_kind("name")
    keys = traits.keys[is_name]
    blocks = traits.blocks[is_name]
    sizes = skeleton.sum_by_subtree(traits.sizes)
    has_names = np.zeros(skeleton.size, bool)
    for names, size in zip(drops["names"], drops["size"].tolist(), strict=True):
        name_keys = make_keys(names[names != NO_NAME], "name")
        # Names that kept content has too are those of the layout.
        if (model.measure_traits(name_keys) < MARGIN).any():
            holders = list(set.intersection(*(set(blocks[keys == key].tolist()) for key in name_keys)))
            has_names[holders] |= sizes[holders] <= MAX_GROWTH * max(size, MIN_TELLING_SIZE)
    return has_names


def _find_mistaken_blocks(analysis: PageAnalysis, model: SiteModel, drops: TaughtMarks) -> Numbers:
    """Return the blocks that share only their bare path with what was dropped: a list of links, or a short label."""
    skeleton = analysis.skeleton
    bare_drops = drops[(drops["label"] == NO_NAME) & (drops["size"] > 0)]
    nodes = skeleton.members[is_in(skeleton.paths[skeleton.members], bare_drops["path"])]
    if not len(nodes):
        return nodes
    sizes = skeleton.sum_by_subtree(skeleton.own_sizes)
    is_new_text = np.isnan(_measure_labels(analysis, model)) & ~find_link_blocks(skeleton) & (sizes > 0)
    has_exhibit = skeleton.outline.sum_below(find_exhibits(skeleton.outline)) > 0
    mistaken = []
    for node in nodes[is_new_text[skeleton.block_of[nodes]]].tolist():
        block = skeleton.block_of[node]
        alike = bare_drops[bare_drops["path"] == skeleton.paths[node]]
        outgrows = has_exhibit[node] or sizes[block] > MAX_GROWTH * alike["size"].max()
        if alike["is_links"].all() or (outgrows and alike["size"].max() < MIN_TELLING_SIZE):
            mistaken.append(block)
    return np.array(mistaken, np.intp)


def _with_headings(analysis: PageAnalysis, blocks: Numbers) -> Numbers:
    """Return some blocks, and the headings that come just before them."""
    skeleton = analysis.skeleton
    outline = skeleton.outline
    previous = outline.owners[outline.first_runs[skeleton.heads[blocks]] - 1]
    return np.concatenate([blocks, skeleton.block_of[previous[outline.is_a(HEADINGS)[previous]]]])


def _within(analysis: PageAnalysis, blocks: Numbers) -> Flags:
    """Return a mask of some blocks and all those inside them."""
    skeleton = analysis.skeleton
    return skeleton.outline.within(skeleton.heads[blocks])[skeleton.heads]
