"""The default method: the user's own clips, or else the crowd's, or else a site rule, or else the page alone."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Floats
from clipwell.page import Page, Selection
from clipwell.recommend import confidence
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.consensus import Cluster
from clipwell.recommend.marking import best_marks
from clipwell.recommend.recommendation import Basis, Recommendation
from clipwell.recommend.rules import Rule

# A template is familiar if this share of some clip's reasons hold on the page. Up to WELL_KNOWN, the cold model
# makes up for those that do not.
FAMILIAR, WELL_KNOWN = 0.35, 0.6
# The scores at which text and pictures are kept. A lost picture is missed more than a stray one is minded.
TEXT, PICTURE = 0.5, 0.2
# A picture's score moves this far towards that of the text beside it.
BESIDE = 0.3
# The cold model doubles the cost, so it has its say only if enough of the content scores near the threshold.
UNDECIDED, DOUBT, COLD_SAY = 0.25, 0.15, 0.3
# Doubt is settled a little more often by keeping.
LEAN = 0.03
# A mark must mend this share of the selection.
MARK_COST = 0.0003
# A rule no longer fits if it gives less than this share of what the cold model would.
FITTING = 0.2


class Option(NamedTuple):
    rank: float
    """Of two clusters, the one with more voters wins, unless its pages are less like this one."""
    marks: Marks
    confidence: float
    cluster: Cluster


def recommend(
    page: Page, sources: dict[Basis, Callable[[], list[Cluster]]], rules: Callable[[str], Rule | None] | None
) -> Recommendation:
    """Each source is asked only if those before it had nothing for the page."""
    reading = page.derived(PageAnalysis)
    for basis, clusters in sources.items():
        if found := _from_clips(page, reading, clusters(), basis):
            return found
    marks, expected = reading.select()
    sureness = confidence.confidence("page", expected)
    if rules and page.address and (rule := rules(page.address)) and (ruled := _by_rule(reading, rule, marks)):
        return Recommendation(_proposed(page, ruled), "rule", sureness, alternatives=(_proposed(page, marks),))
    return Recommendation(_proposed(page, marks), "page", sureness)


def _from_clips(page: Page, reading: PageAnalysis, clusters: list[Cluster], basis: Basis) -> Recommendation | None:
    options = [option for cluster in clusters if (option := _option(reading, cluster))]
    options.sort(key=lambda option: (option.cluster.outvoted, -option.rank))
    if not options or options[0].cluster.outvoted:
        return None
    best, *others = (_proposed(page, marks) for marks in dict.fromkeys(option.marks for option in options))
    return Recommendation(best, basis, options[0].confidence, options[0].cluster.clips, tuple(others))


def _option(reading: PageAnalysis, cluster: Cluster) -> Option | None:
    placed, alike = cluster.model.familiarity(reading.traits)
    scores, sizes = cluster.model.scores(reading.traits), reading.traits.sizes
    # On another kind of page, the site's frame may be all that is familiar, and then nothing scores well.
    if min(placed, scores.max()) < FAMILIAR:
        return None
    scores = _completed(reading, scores, placed)
    gains = (_settled(reading, scores).clip(0, 1) - np.where(reading.skeleton.is_image, PICTURE, TEXT)) * sizes
    wanted, scores = sizes * (gains > 0), scores.clip(0, 1)
    marks = best_marks(reading.skeleton, gains, MARK_COST * float(wanted.sum()) + 1e-6)
    if not marks.keep:
        return None
    expected = 2 * (wanted @ scores) / (wanted.sum() + sizes @ (scores * (scores > PICTURE)) + 1e-9)
    sureness = confidence.confidence("clips", float(expected), placed, alike)
    return Option(cluster.votes * placed * (alike + 0.1) ** 2, marks, sureness, cluster)


def _completed(reading: PageAnalysis, scores: Floats, placed: float) -> Floats:
    """The site model's scores, with what it lacks on a page that is partly new, and for pictures."""
    if placed < WELL_KNOWN:
        scores = scores + (1 - placed / WELL_KNOWN) * reading.chances
    pictures = reading.skeleton.is_image
    scores[pictures] += BESIDE * (reading.skeleton.beside_pictures(scores.clip(0, 1)) - scores[pictures])
    return scores


def _settled(reading: PageAnalysis, scores: Floats) -> Floats:
    """Where the clips leave doubt, the page itself tips the balance."""
    sizes = reading.traits.sizes
    if sizes @ (abs(scores - TEXT) < UNDECIDED) <= DOUBT * (sizes @ (scores > TEXT)):
        return scores
    return scores + COLD_SAY * (reading.chances - scores) + LEAN


def _by_rule(reading: PageAnalysis, rule: Rule, cold: Marks) -> Marks | None:
    tree, outline = reading.skeleton.tree, reading.skeleton.outline
    marks = rule.marks(tree)
    if marks.keep:
        marks = Marks(marks.keep | ({reading.headline} if reading.headline else set()), marks.drop - {reading.headline})
    elif all(name != "body" for name, _ in rule.directives):  # it only strips
        stripped = Marks(marks.drop).selected(tree)
        marks = Marks(frozenset(node for node in cold.keep if not stripped[node]), cold.drop | marks.drop)
    ours, colds = (
        np.frombuffer(each.selected(tree), bool)[outline.owners] @ outline.run_lengths for each in (marks, cold)
    )
    marks = marks.essential(tree)
    return marks if ours > FITTING * colds and marks != cold else None


def _proposed(page: Page, marks: Marks) -> Selection:
    return Selection(page, marks, recommended=True)
