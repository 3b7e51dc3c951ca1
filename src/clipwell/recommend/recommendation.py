"""One answer of the crowd."""

from dataclasses import dataclass
from typing import Literal

from clipwell.page import Selection

Basis = Literal["own", "crowd", "rule", "page"]


@dataclass(frozen=True)
class Recommendation:
    """A selection, and what it rests on."""

    selection: Selection
    basis: Basis
    """The asking user's `own` clips, the `crowd`'s clips, a site `rule`, or the `page` alone."""
    confidence: float
    """For the default method, the chance that the selection needs no more than a small correction."""
    clips: int = 0
    """How many earlier clips it rests on."""
    alternatives: tuple[Selection, ...] = ()
    """Other ways in which such pages were clipped, best first."""

    @property
    def reason(self) -> str:
        """The basis in words, to follow "based on"."""
        clips = f"{self.clips} earlier clip{'s' * (self.clips != 1)} of this site"
        return {"own": f"your {clips}", "crowd": clips, "rule": "an imported site rule", "page": "the page alone"}[
            self.basis
        ]
