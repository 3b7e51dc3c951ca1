"""What is learned from one selection to find it again."""

from clipwell.errors import InputError
from clipwell.page import Page, Selection
from clipwell.track.awtm import Awtm, AwtmWeights
from clipwell.track.edtm import Edtm, EdtmWeights
from clipwell.track.match import Match
from clipwell.track.paper import PaperMatcher

METHODS = ("auto", "awtm", "edtm")


class Tracker:
    """Finds a selection on later versions of its page. `weights` are for the method of their name."""

    def __init__(
        self, selection: Selection, method: str = "auto", weights: AwtmWeights | EdtmWeights | None = None
    ) -> None:
        if not selection.marks.keep:
            raise InputError("the selection keeps nothing, so there is nothing to track")
        match method, weights:
            case "auto" | "awtm", AwtmWeights() | None:
                self._find = PaperMatcher(selection, Awtm(weights or AwtmWeights())).find
            case "edtm", EdtmWeights() | None:
                self._find = PaperMatcher(selection, Edtm(weights or EdtmWeights())).find
            case _ if method in METHODS:
                raise InputError(f"the method {method} does not take {type(weights).__name__}")
            case _:
                raise InputError(f"the method must be one of {', '.join(METHODS)}, not {method!r}")

    def find(self, page: Page) -> Match:
        return self._find(page)
