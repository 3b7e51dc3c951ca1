"""What is learned from one selection to find it again."""

from collections.abc import Callable

from clipwell.errors import InputError
from clipwell.page import Page, Selection
from clipwell.track.awtm import Awtm, AwtmWeights
from clipwell.track.edtm import Edtm, EdtmWeights
from clipwell.track.match import Match
from clipwell.track.paper import PaperMatcher
from clipwell.track.ranked import RankedMatcher

METHODS = ("auto", "awtm", "edtm")
# Only a match this sure is learned from, and only one this sure can outvote what a person picked.
CONFIDENT = 0.9


class Tracker:
    """Finds a selection on later versions of its page. `weights` are for the method of their name."""

    def __init__(
        self, selection: Selection, method: str = "auto", weights: AwtmWeights | EdtmWeights | None = None
    ) -> None:
        self._method, self._weights = method, weights
        self._picked = self._finder(selection)
        self._recent: Callable[[Page], Match] | None = None

    def find(self, page: Page) -> Match:
        match = self._picked(page)
        if self._recent is None or match.status == "blocked" or _is_confident(match):
            return match
        recent = self._recent(page)
        return recent if _is_confident(recent) or recent.status == "gone" else match

    def learn(self, match: Match) -> None:
        """Take a confident match as further evidence, to keep up with slow drift. Any other match is ignored.

        Only the latest is kept, and it counts only where the picked selection is not found with confidence. So errors
        cannot pile up: whenever the page is recognisable again, the tracker is back on what the person picked.
        """
        if match.selection and _is_confident(match):
            self._recent = self._finder(match.selection)

    def correct(self, selection: Selection) -> None:
        """A person has picked the selection anew. That overrules all earlier evidence."""
        self._picked = self._finder(selection)
        self._recent = None

    def _finder(self, selection: Selection) -> Callable[[Page], Match]:
        if not selection.marks.keep:
            raise InputError("the selection keeps nothing, so there is nothing to track")
        match self._method, self._weights:
            case "auto", None:
                return RankedMatcher(selection).find
            case "awtm", AwtmWeights() | None as weights:
                return PaperMatcher(selection, Awtm(weights or AwtmWeights())).find
            case "edtm", EdtmWeights() | None as costs:
                return PaperMatcher(selection, Edtm(costs or EdtmWeights())).find
            case method, unsuited if method in METHODS:
                raise InputError(f"the method {method} does not take {type(unsuited).__name__}")
        raise InputError(f"the method must be one of {', '.join(METHODS)}, not {self._method!r}")


def _is_confident(match: Match) -> bool:
    return match.status == "found" and match.confidence >= CONFIDENT
