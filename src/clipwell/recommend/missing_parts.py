"""Noticing that a selection lacks a part that the site's clips have, such as a recipe's method."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.novelty import Novelty
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.taught_marks import FORMS, NO_NAME, TaughtMarks, hash_shape

# A selection is suspiciously short below this share of the shortest clip, if that has this much text.
MAX_SHORT_SHARE = 0.4
MIN_PASSAGE_SIZE = 500
# Below both of these it is a stub, such as a paywall leaves.
MAX_STUB_SIZE = 150
MAX_STUB_SHARE = 0.1
LIKELY = 0.5


class Shortfall(NamedTuple):
    missing: tuple[str, ...] = ()
    """The form of each part that is missing, such as "a list"."""
    completeness: float = 1.0
    """How much of the clip's parts is there, from 0 to 1."""


def find_shortfall(
    analysis: PageAnalysis, taught: TaughtMarks, marks: Marks, novelty: Novelty, *, is_whole_recipe: bool
) -> Shortfall:
    """Return what a selection lacks of the clip that it is most like.

    `is_whole_recipe` says that it is known to have a recipe's sections, in whatever form this page gives them.
    """
    parts = taught[taught["is_part"]]
    if not len(parts):
        return Shortfall()
    is_found = _find_counterparts(analysis.skeleton, parts, marks, novelty)
    if is_whole_recipe:
        is_found |= np.isin(parts["form"], [FORMS.index("a list"), FORMS.index("a passage")])
    shortfalls = [_compare(parts[in_clip], is_found[in_clip]) for in_clip in _split_by_clip(parts)]
    best = max(shortfalls, key=lambda shortfall: shortfall.completeness)
    if best.missing or is_whole_recipe:
        return best
    return _compare_sizes(analysis, marks, min(parts["size"][in_clip].sum() for in_clip in _split_by_clip(parts)))


def _compare_sizes(analysis: PageAnalysis, marks: Marks, taught_size: float) -> Shortfall:
    """Take a passage for missing if a selection is a stub, or is far shorter than the clips and leaves content out."""
    skeleton = analysis.skeleton
    is_selected = np.frombuffer(marks.selected(skeleton.tree), bool)[skeleton.innermost]
    kept_size = skeleton.own_sizes @ is_selected
    if taught_size < MIN_PASSAGE_SIZE or kept_size > MAX_SHORT_SHARE * taught_size:
        return Shortfall()
    if kept_size < min(MAX_STUB_SIZE, MAX_STUB_SHARE * taught_size):
        return Shortfall(("a passage",), float(kept_size / taught_size))
    left_out_size = skeleton.own_sizes @ (~is_selected & (analysis.probabilities > LIKELY))
    if left_out_size < kept_size:
        return Shortfall()
    return Shortfall(("a passage",), float(kept_size / min(taught_size, kept_size + left_out_size)))


def _split_by_clip(parts: TaughtMarks) -> list[Flags]:
    return [parts["clip"] == clip for clip in set(parts["clip"].tolist())]


def _find_counterparts(skeleton: Skeleton, parts: TaughtMarks, marks: Marks, novelty: Novelty) -> Flags:
    """For each part, tell whether the selection has text in such an element, or in a new one that takes its place."""
    outline = skeleton.outline
    is_selected = np.frombuffer(marks.selected(skeleton.tree), bool)
    # What hides itself shows only if it is marked.
    is_shown = ~outline.hidden | outline.within([node for node in marks.keep if outline.hidden[node]])
    has_kept_text = outline.sum_below(outline.sum_by_owner((is_selected & is_shown)[outline.owners])) > 0
    new_nodes = np.flatnonzero(has_kept_text & novelty.is_new)

    paths = set(skeleton.paths[has_kept_text].tolist())
    labels = set(skeleton.labels[has_kept_text].tolist())
    new_shapes = {hash_shape(skeleton, node) for node in new_nodes.tolist()}
    paths_with_new_children = set(skeleton.paths[outline.parents[new_nodes]].tolist())
    is_found = [
        path in paths or label in labels or shape in new_shapes or parent_path in paths_with_new_children
        for path, label, shape, parent_path in parts[["path", "label", "shape", "parent_path"]].tolist()
    ]
    return np.array(is_found, bool)


def _compare(parts: TaughtMarks, is_found: Flags) -> Shortfall:
    """Compare with one clip. Its parts with one path count as one, and so do the plain paragraphs and lists of a text."""
    groups = defaultdict(list)
    for index, (path, label, parent_path) in enumerate(parts[["path", "label", "parent_path"]].tolist()):
        is_labelled = parts["labelled_path"][index] != NO_NAME
        is_plain = label == NO_NAME and not is_labelled and FORMS[parts["form"][index]] != "a short text"
        groups[parent_path if is_plain else path].append(index)

    missing = []
    found_weight = 0.0
    total_weight = 0.0
    for indices in groups.values():
        # A price counts for something beside an article, but for less.
        weight = float(np.sqrt(parts["size"][indices].sum()))
        total_weight += weight
        if is_found[indices].any():
            found_weight += weight
        else:
            missing.append(FORMS[parts["form"][indices[0]]])
    return Shortfall(tuple(missing), found_weight / total_weight)
