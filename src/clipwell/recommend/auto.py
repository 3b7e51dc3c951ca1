"""The default method: the user's own clips, or else the crowd's, or else a site rule, or else the cold model."""

from collections.abc import Callable

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.outline import Outline
from clipwell.page import Page, Selection
from clipwell.recommend import confidence
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.candidates import Candidate, rank_candidates
from clipwell.recommend.cold_selection import select_content
from clipwell.recommend.consensus import Cluster
from clipwell.recommend.recommendation import Basis, Recommendation
from clipwell.recommend.rules import RuleLookup, SiteRule
from clipwell.recommend.template import SiteTemplate
from clipwell.recommend.template_weighing import weigh_with_template

# A site rule no longer fits its site if it gives no more than this share of the text that the cold model would.
MIN_RULE_SHARE = 0.2

Sources = dict[Basis, Callable[[], list[Cluster]]]


def recommend(
    page: Page,
    sources: Sources,
    rules: RuleLookup | None,
    load_template: Callable[[], SiteTemplate] = SiteTemplate,
) -> Recommendation:
    """Recommend a selection from the first source of clusters that knows such pages, or else without any clips.

    A source is called only if those before it had nothing for the page, and `load_template` only if none had.
    """
    if page.converted_from:  # such a document has no menus or advertisements to leave out
        whole_document = Marks(frozenset(page.tree.query("body > main") or [page.tree.body]))
        return Recommendation(Selection(page, whole_document, recommended=True), "page", confidence=1.0)
    analysis = page.derived(PageAnalysis)
    for basis, load_clusters in sources.items():
        if candidates := rank_candidates(analysis, load_clusters()):
            return _recommend_from_clips(page, analysis, candidates, basis)
    return _recommend_without_clips(page, analysis, rules, load_template())


def _recommend_from_clips(
    page: Page, analysis: PageAnalysis, candidates: list[Candidate], basis: Basis
) -> Recommendation:
    best = candidates[0]
    distinct_marks = dict.fromkeys(candidate.marks for candidate in candidates)
    selection, *alternatives = (Selection(page, marks, recommended=True) for marks in distinct_marks)
    probability = confidence.estimate("clips", confidence.compute_clip_features(analysis, best))
    probability *= best.shortfall.completeness
    clip_count = best.cluster.clip_count
    return Recommendation(selection, basis, probability, clip_count, tuple(alternatives), best.shortfall.missing)


def _recommend_without_clips(
    page: Page, analysis: PageAnalysis, rules: RuleLookup | None, template: SiteTemplate
) -> Recommendation:
    is_repeated = template.find_repeated_runs(analysis)
    probabilities = analysis.probabilities if is_repeated is None else weigh_with_template(analysis, is_repeated)
    cold = select_content(analysis, probabilities)
    cold_selection = Selection(page, cold.marks, recommended=True)
    probability = confidence.estimate("page", confidence.compute_page_features(analysis, cold))
    rule = rules(page.address) if rules and page.address else None
    if rule and (marks := _apply_rule(analysis, rule, cold.marks)):
        selection = Selection(page, marks, recommended=True)
        return Recommendation(selection, "rule", probability, alternatives=(cold_selection,))
    return Recommendation(cold_selection, "page", probability, knows_template=is_repeated is not None)


def _apply_rule(analysis: PageAnalysis, rule: SiteRule, cold_marks: Marks) -> Marks | None:
    """Return the marks that a site rule gives, or None if it no longer fits or adds nothing to the cold model's."""
    outline = analysis.skeleton.outline
    marks = rule.marks(outline.tree)
    if marks.keep:
        headline = {analysis.headline} if analysis.headline else set()
        marks = Marks(marks.keep | headline, marks.drop - {analysis.headline})
    elif not rule.has_body:
        # Such a rule only strips, so it is applied to the cold model's selection.
        is_stripped = Marks(marks.drop).selected(outline.tree)
        keep = frozenset(node for node in cold_marks.keep if not is_stripped[node])
        marks = Marks(keep, cold_marks.drop | marks.drop)

    if _count_characters(outline, marks) <= MIN_RULE_SHARE * _count_characters(outline, cold_marks):
        return None
    marks = marks.essential(outline.tree)
    return marks if marks != cold_marks else None


def _count_characters(outline: Outline, marks: Marks) -> int:
    is_selected = np.frombuffer(marks.selected(outline.tree), bool)
    return int(is_selected[outline.owners] @ outline.run_lengths)
