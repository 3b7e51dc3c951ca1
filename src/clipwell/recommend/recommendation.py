"""The result of recommending."""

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
        if self.basis == "rule":
            return "an imported site rule"
        if self.basis == "page":
            return "the page alone"
        noun = "clip" if self.clips == 1 else "clips"
        clips = f"{self.clips} earlier {noun} of this site"
        return f"your {clips}" if self.basis == "own" else clips
