"""Earlier selections by site, and who made them."""

from clipwell.dom.sites import site_of
from clipwell.errors import InputError
from clipwell.page import Page, Selection
from clipwell.recommend import auto
from clipwell.recommend.cic import MiningSettings, PathMiner
from clipwell.recommend.history import History, LearnedClip
from clipwell.recommend.main_content import find_main_content
from clipwell.recommend.recommendation import Basis, Recommendation
from clipwell.recommend.rules import RuleLookup
from clipwell.recommend.teaching import teaches
from clipwell.recommend.template import SiteTemplate, observe_page

METHODS = ("auto", "cic", "mfi", "main")


class Crowd:
    """Learns from selections, and recommends one for another page of the same site.

    `rules` gives the site rule for a URL, if there is one.
    """

    def __init__(self, settings: MiningSettings | None = None, rules: RuleLookup | None = None) -> None:
        self._settings = settings or MiningSettings()
        self._rules = rules
        self._histories: dict[str, History] = {}
        self._templates: dict[str, SiteTemplate] = {}

    def observe(self, page: Page) -> None:
        """Learn the template of a page's site from a page that nobody has clipped."""
        template = self._templates.setdefault(site_of(page.address), SiteTemplate())
        template.add(observe_page(page))

    def add(self, selection: Selection, user: str | None = None) -> None:
        """Learn from a selection, unless it is a recommendation that nobody has corrected."""
        if not selection.marks.keep:
            raise InputError("the selection keeps nothing, so there is nothing to learn")
        if not teaches(selection):
            return
        history = self._histories.setdefault(site_of(selection.page.address), History(self._settings))
        history.add(LearnedClip.of(selection, user))

    def remove(self, selection: Selection, user: str | None = None) -> None:
        """Take back one `add` of the selection by that user."""
        if teaches(selection):
            self._history_of(selection.page).remove(selection, user)

    def recommend(self, page: Page, method: str = "auto", user: str | None = None) -> Recommendation:
        """Recommend a selection for a page, by one of the `METHODS`.

        The user's own clips come first, then everybody's. Where none fits the page, it is judged by itself and
        by the pages that were observed.
        """
        if method not in METHODS:
            raise InputError(f"the method must be one of {', '.join(METHODS)}, not {method!r}")
        history = self._history_of(page)
        if method == "auto":
            sources: auto.Sources = {"own": lambda: history.own_clusters(user), "crowd": history.crowd_clusters}
            return auto.recommend(page, sources, self._rules, lambda: self._template_of(page))
        if method != "main":
            own_clips = [] if user is None else history.clips_by(user)
            recommendation = self._recommend_by_paths(page, own_clips, method, "own")
            recommendation = recommendation or self._recommend_by_paths(page, history.clips, method, "crowd")
            if recommendation:
                return recommendation
        content = find_main_content(page.outline)
        selection = Selection(page, content.marks, recommended=True)
        return Recommendation(selection, "page", confidence=content.prose_share / 2)

    def _history_of(self, page: Page) -> History:
        """Return the history of a page's site, or an empty one that is not stored."""
        # Finding the site loads the public suffix list, which a crowd without clips can do without.
        history = self._histories.get(site_of(page.address)) if self._histories else None
        return history or History(self._settings)

    def _template_of(self, page: Page) -> SiteTemplate:
        template = self._templates.get(site_of(page.address)) if self._templates else None
        return template or SiteTemplate()

    def _recommend_by_paths(
        self, page: Page, clips: list[LearnedClip], method: str, basis: Basis
    ) -> Recommendation | None:
        """Recommend by the 2012 paper's method, "cic", or by its baseline, "mfi"."""
        if not clips:
            return None
        miner = PathMiner([clip.paths for clip in clips], page.tree)
        find_matches = miner.match_maximal_itemset if method == "mfi" else miner.match_qualified_patterns
        matches = find_matches(self._settings)
        if not matches:
            return None
        best = matches[0]
        selection, *alternatives = (Selection(page, match.marks, recommended=True) for match in matches)
        confidence = best.occupancy * best.clip_count / (best.clip_count + 1)
        return Recommendation(selection, basis, confidence, best.clip_count, tuple(alternatives))
