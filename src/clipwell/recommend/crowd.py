"""Earlier selections by site, and who made them."""

from collections.abc import Callable

from clipwell.errors import InputError
from clipwell.page import Page, Selection
from clipwell.recommend import auto
from clipwell.recommend.cic import Logs, MiningSettings
from clipwell.recommend.history import History, LearnedClip
from clipwell.recommend.main_content import main_content
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.rules import Rule
from clipwell.recommend.sites import site_of
from clipwell.recommend.teaching import teaches

METHODS = ("auto", "cic", "mfi", "main")


class Crowd:
    """Learns from selections, and recommends one for another page of the same site.

    `rules` gives the site rule for a URL, if there is one.
    """

    def __init__(
        self, settings: MiningSettings | None = None, rules: Callable[[str], Rule | None] | None = None
    ) -> None:
        self._settings, self._rules = settings or MiningSettings(), rules
        self._sites: dict[str, History] = {}

    def add(self, selection: Selection, user: str | None = None) -> None:
        if not selection.marks.keep:
            raise InputError("the selection keeps nothing, so there is nothing to learn")
        if not teaches(selection):
            return
        self._sites.setdefault(site_of(selection.page.address), History(self._settings)).add(
            LearnedClip.of(selection, user)
        )

    def remove(self, selection: Selection, user: str | None = None) -> None:
        """Take back one `add` of the selection by that user."""
        if teaches(selection):
            self._history(selection.page).remove(selection, user)

    def recommend(self, page: Page, method: str = "auto", user: str | None = None) -> Recommendation:
        """The user's own clips come first, then everybody's. Where none fits the page, it is judged by itself."""
        if method not in METHODS:
            raise InputError(f"the method must be one of {', '.join(METHODS)}, not {method!r}")
        history = self._history(page)
        if method == "auto":
            return auto.recommend(
                page, {"own": lambda: history.own_clusters(user), "crowd": history.crowd_clusters}, self._rules
            )
        if method != "main" and (found := self._by_paths(page, history, method, user)):
            return found
        marks, prose = main_content(page.outline)
        return Recommendation(Selection(page, marks, recommended=True), "page", confidence=prose / 2)

    def _history(self, page: Page) -> History:
        return (self._sites and self._sites.get(site_of(page.address))) or History(self._settings)

    def _by_paths(self, page: Page, history: History, method: str, user: str | None) -> Recommendation | None:
        own = [] if user is None else [clip for clip in history.clips if clip.user == user]
        for clips in filter(None, (own, history.clips)):
            logs = Logs([clip.paths for clip in clips], page.tree)
            if proposals := logs.maximal(self._settings) if method == "mfi" else logs.qualified(self._settings):
                best, *others = (Selection(page, proposal.marks, recommended=True) for proposal in proposals)
                count, occupancy = proposals[0].clips, proposals[0].occupancy
                return Recommendation(
                    best, "own" if clips is own else "crowd", occupancy * count / (count + 1), count, tuple(others)
                )
        return None
