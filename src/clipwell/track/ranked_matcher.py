"""The default matcher. It looks for each part of a selection, and combines the findings into one match."""

from dataclasses import dataclass, field

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags
from clipwell.page import Selection
from clipwell.track.comparison import PageComparison
from clipwell.track.context import Context
from clipwell.track.finding import BY_RULE, FOUND, GONE, Finding
from clipwell.track.intent import Follow
from clipwell.track.match import Match
from clipwell.track.page_index import PageIndex
from clipwell.track.planning import Step, plan_search


@dataclass
class _Results:
    """What the steps of one search have found so far."""

    keep: set[int] = field(default_factory=set)
    drop: set[int] = field(default_factory=set)
    missing: list[int] = field(default_factory=list)
    """The kept nodes of the old page that were not found."""
    kept_findings: list[Finding] = field(default_factory=list)
    missed_drop_chance: float = 0.0
    """The chance that something dropped is still there, but was not found."""

    def add_kept(self, finding: Finding, old_nodes: list[int]) -> list[int]:
        """Record the finding for a kept part, and return the new nodes that are taken for it."""
        nodes = _best_guess(finding)
        # Two parts cannot have become one element.
        is_present = finding.is_substitute or (nodes and self.keep.isdisjoint(nodes))
        self.missing += finding.missing if is_present else old_nodes
        self.kept_findings.append(finding)
        self.keep.update(nodes)
        self.drop.update(finding.drop)
        return nodes

    def add_dropped(self, finding: Finding) -> list[int]:
        """Record the finding for a dropped part, and return its new nodes.

        A mere guess drops nothing. It lowers the match's confidence instead, since the part may now be showing.
        """
        if finding.chance < FOUND:
            self.missed_drop_chance = max(self.missed_drop_chance, 1 - finding.gone_chance)
            return []
        nodes = _best_guess(finding)
        self.drop.update(nodes)
        return nodes

    def select(self, blank: Selection, keep: set[int]) -> Selection:
        return blank.with_marks(Marks(frozenset(keep - self.drop), frozenset(self.drop)))


class RankedMatcher:
    def __init__(self, selection: Selection, follow: Follow) -> None:
        self._selection = selection
        self._index = selection.page.derived(PageIndex)
        self._steps = plan_search(selection, self._index, follow)

    def find(self, blank: Selection) -> Match:
        """Search the page of an empty selection, which brings the stylesheets."""
        pages = PageComparison(self._index, blank.page.derived(PageIndex))
        whole_page = np.ones(len(blank.page.tree), bool)
        results = _Results()
        _find_parts(self._steps, Context(pages, self._selection, blank), whole_page, results)
        return self._make_match(blank, results)

    def _make_match(self, blank: Selection, results: _Results) -> Match:
        """Combine the findings. The match is gone only if every kept part is, and only as sure as the weakest part."""
        findings = results.kept_findings
        missing = tuple(self._index.tree.path(node) for node in sorted(results.missing))
        for finding in findings:
            if finding.is_blocked:
                return Match("blocked", None, BY_RULE, finding.reason, missing=missing)

        weakest = min(findings, key=lambda finding: finding.chance)
        gone_chance = min(finding.gone_chance for finding in findings)
        if gone_chance >= GONE:
            return Match("gone", None, gone_chance, weakest.reason or "nothing on the page is like it", missing=missing)

        confidence = min(weakest.chance, 1 - results.missed_drop_chance)
        if confidence >= FOUND and not missing:
            is_substitute = any(finding.is_substitute for finding in findings)
            return Match("found", results.select(blank, results.keep), confidence, is_substitute=is_substitute)

        reason = weakest.reason or "no candidate is likely enough"
        if missing and results.keep:
            reason = "a part of it is missing"
        candidates = _list_candidates(blank, results, weakest)
        best = candidates[0] if candidates else None
        return Match("unsure", best, min(confidence, FOUND), reason, candidates, missing)


def _find_parts(steps: list[Step], context: Context, within: Flags, results: _Results) -> None:
    """Look for each step's part among the nodes that `within` flags, and then for the parts inside it."""
    new = context.pages.new
    for step in steps:
        finding = _find_part(step, context, within)
        nodes = results.add_kept(finding, step.part.nodes) if step.is_kept else results.add_dropped(finding)
        if not step.inner_steps:
            continue
        if nodes:
            is_in_own_chain = np.isin(new.heads, new.heads[nodes])  # a wrapper of the whole part is no part inside it
            inside = new.outline.within(nodes) & ~is_in_own_chain
            _find_parts(step.inner_steps, context, inside, results)
        elif not step.is_kept:
            # What was kept inside a dropped part may have outlived it.
            _find_parts(step.inner_steps, context, within, results)


def _find_part(step: Step, context: Context, within: Flags) -> Finding:
    if step.selector and (nodes := step.selector.select(context.pages.new, within)):
        return Finding([nodes], chance=1.0, gone_chance=0.0)
    finding = step.part.find(context.pages, within)
    return step.meaning.review(finding, context) if step.meaning else finding


def _best_guess(finding: Finding) -> list[int]:
    """Return the nodes of the first guess, or none if the part is gone."""
    return finding.guesses[0] if finding.guesses and finding.gone_chance < GONE else []


def _list_candidates(blank: Selection, results: _Results, weakest: Finding) -> tuple[Selection, ...]:
    """Return the best selection, and one for each other guess at the weakest part, unless they keep nothing."""
    alternatives = [results.keep.difference(weakest.guesses[0]).union(guess) for guess in weakest.guesses[1:]]
    selections = [results.select(blank, keep) for keep in (results.keep, *alternatives)]
    return tuple(selection for selection in selections if selection.marks.keep)
