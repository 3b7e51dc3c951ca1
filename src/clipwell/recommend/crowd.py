"""Earlier selections by site, and who made them."""

from dataclasses import dataclass

from clipwell.errors import InputError
from clipwell.page import Page, Selection
from clipwell.recommend.cic import Logs, MiningSettings
from clipwell.recommend.main_content import main_content
from clipwell.recommend.paths import Labelled, Path
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.sites import site_of

METHODS = ("auto", "cic", "mfi", "main")


@dataclass(frozen=True)
class Clip:
    """What the crowd remembers of a selection."""

    user: str | None
    url: str | None
    paths: list[Path]

    @classmethod
    def of(cls, selection: Selection, user: str | None) -> "Clip":
        return cls(user, selection.page.address, Labelled(selection.page.tree).paths(selection.marks))


class Crowd:
    """Learns from selections, and recommends one for another page of the same site."""

    def __init__(self, settings: MiningSettings | None = None) -> None:
        self._settings = settings or MiningSettings()
        self._clips: dict[str, list[Clip]] = {}

    def add(self, selection: Selection, user: str | None = None) -> None:
        self._clips.setdefault(site_of(selection.page.address), []).append(Clip.of(selection, user))

    def remove(self, selection: Selection, user: str | None = None) -> None:
        """Take back one `add` of the selection by that user."""
        try:
            self._clips.get(site_of(selection.page.address), []).remove(Clip.of(selection, user))
        except ValueError:
            raise InputError("the crowd has no such selection by that user") from None

    def recommend(self, page: Page, method: str = "auto", user: str | None = None) -> Recommendation:
        """The user's own clips come first, then everybody's. Where none fits the page, its main content is used."""
        if method not in METHODS:
            raise InputError(f"the method must be one of {', '.join(METHODS)}, not {method!r}")
        clips = self._clips.get(site_of(page.address), []) if self._clips and method != "main" else []
        own = [clip for clip in clips if user is not None and clip.user == user]
        for some in filter(None, (own, clips)):
            logs = Logs([clip.paths for clip in some], page.tree)
            if proposals := logs.maximal(self._settings) if method == "mfi" else logs.qualified(self._settings):
                best, *others = proposals
                return Recommendation(
                    Selection(page, best.marks),
                    basis="own" if some is own else "crowd",
                    confidence=best.occupancy * best.clips / (best.clips + 1),
                    clips=best.clips,
                    alternatives=tuple(Selection(page, other.marks) for other in others),
                )
        marks, prose = main_content(page.outline)
        return Recommendation(Selection(page, marks), basis="page", confidence=prose / 2)
