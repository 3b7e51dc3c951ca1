"""Applying the site models of some clusters to a page. Each cluster that knows such pages proposes a *candidate*."""

from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats, sums_by
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.consensus import Cluster
from clipwell.recommend.doubts import choose_thresholds, settle_doubts
from clipwell.recommend.marking import MIN_MARK_COST, choose_marks
from clipwell.recommend.missing_parts import Shortfall, find_shortfall
from clipwell.recommend.novelty import Novelty
from clipwell.recommend.recognition import follow_drops, follow_labels
from clipwell.recommend.site_model import Familiarity, SiteModel
from clipwell.recommend.taught_marks import TaughtMarks, find_like
from clipwell.recommend.taught_recipes import restore_sections
from clipwell.recommend.wholeness import add_headings

# A page's template is familiar if it has this share of some clip's supporting traits, and some block scores this high.
MIN_FAMILIARITY = 0.35
# Below this share, the cold model makes up for the traits that are missing.
FULL_COVERAGE = 0.6
# The score above which a value is kept. A lost one is missed more than a stray is minded.
VALUE_THRESHOLD = 0.35
# An image's score moves this far towards that of the text beside it.
NEIGHBOUR_WEIGHT = 0.3
# Clips of no more characters than this are a few values, and no content.
MAX_VALUES_SIZE = 200
# A mark must mend this share of the selection.
MARK_COST_SHARE = 0.0003


class Candidate(NamedTuple):
    """The selection that one cluster proposes for a page, and what that rests on."""

    cluster: Cluster
    marks: Marks
    familiarity: Familiarity
    scores: Floats
    """For each block, from 0 to 1, before the cold model has settled any doubts."""
    is_wanted: Flags
    """For each block, whether it would be kept if marks cost nothing."""
    shortfall: Shortfall

    @property
    def strength(self) -> float:
        """Its claim to be the recommendation. The cluster with more voters wins, unless its pages are less like this one."""
        return self.cluster.votes * self.familiarity.trait_coverage * (self.familiarity.known_line_share + 0.1) ** 2


def rank_candidates(analysis: PageAnalysis, clusters: list[Cluster]) -> list[Candidate]:
    """Return the clusters' candidates, best first. There are none if only outvoted clusters know the page's template."""
    candidates = [candidate for cluster in clusters if (candidate := _propose(analysis, cluster))]
    if all(candidate.cluster.is_outvoted for candidate in candidates):
        return []
    return sorted(candidates, key=lambda candidate: (candidate.cluster.is_outvoted, -candidate.strength))


def _propose(analysis: PageAnalysis, cluster: Cluster) -> Candidate | None:
    familiarity = cluster.model.measure_familiarity(analysis.traits)
    scores = cluster.model.score_blocks(analysis.traits)
    # On another kind of page, the site's frame may be all that is familiar, and then nothing scores well.
    if min(familiarity.trait_coverage, scores.max()) < MIN_FAMILIARITY:
        return None
    novelty = Novelty(analysis.skeleton, cluster.model)
    if _picks_values(cluster.model.marks):
        scores = follow_labels(analysis, cluster.model, scores)
        gains = (scores.clip(0, 1) - VALUE_THRESHOLD) * analysis.traits.sizes
        marks = _mark_values(analysis, gains)
    else:
        scores = novelty.amend_scores(analysis, _fill_gaps(analysis, scores, familiarity.trait_coverage))
        scores = follow_drops(analysis, cluster.model, follow_labels(analysis, cluster.model, scores), novelty.is_new)
        thresholds = choose_thresholds(analysis.skeleton, cluster.model, scores)
        gains = (settle_doubts(analysis, cluster.model, scores).clip(0, 1) - thresholds) * analysis.traits.sizes
        marks = _mark_content(analysis, gains, cluster.model, novelty)
    if not marks.keep:
        return None
    whole_recipe = restore_sections(analysis, marks, cluster.model.recipe_votes)
    marks = whole_recipe or marks
    shortfall = find_shortfall(analysis, cluster.model.marks, marks, novelty, is_whole_recipe=whole_recipe is not None)
    return Candidate(cluster, marks, familiarity, scores.clip(0, 1), gains > 0, shortfall)


def _mark_values(analysis: PageAnalysis, gains: Floats) -> Marks:
    """Mark each wanted block, also in the middle of a line, since that is where values often are."""
    return choose_marks(analysis.skeleton, gains, MIN_MARK_COST, is_tied=np.zeros(len(gains), bool))


def _mark_content(analysis: PageAnalysis, gains: Floats, model: SiteModel, novelty: Novelty) -> Marks:
    skeleton = analysis.skeleton
    mark_cost = MARK_COST_SHARE * float(analysis.traits.sizes @ (gains > 0)) + MIN_MARK_COST
    # A line is cut only where a clip has cut one like it, such as at a footnote's number or at a column of a table.
    is_tied = analysis.is_tied & ~skeleton.any_member(find_like(skeleton, model.marks))
    marks = choose_marks(skeleton, gains, mark_cost, is_tied)
    return add_headings(skeleton, marks, may_add=novelty.is_new)


def _picks_values(taught: TaughtMarks) -> bool:
    """Whether the clips keep a few short values. What the cold model takes for content is no guide to those."""
    parts = taught[taught["is_part"]]
    return bool(len(parts)) and sums_by(parts["clip"], parts["size"]).max() <= MAX_VALUES_SIZE


def _fill_gaps(analysis: PageAnalysis, scores: Floats, trait_coverage: float) -> Floats:
    """Add what the site model's scores lack on a page that is partly new, and for images. May change `scores` in place."""
    if trait_coverage < FULL_COVERAGE:
        scores = scores + (1 - trait_coverage / FULL_COVERAGE) * analysis.probabilities
    is_image = analysis.skeleton.is_image
    neighbour_scores = analysis.skeleton.score_images_by_neighbours(scores.clip(0, 1))
    scores[is_image] += NEIGHBOUR_WEIGHT * (neighbour_scores - scores[is_image])
    return scores
