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
    """The asking user's `own` clips, the `crowd`'s clips, a site `rule`, or the `page` itself."""
    confidence: float
    """For the default method, the chance that the selection needs no more than a small correction."""
    clips: int = 0
    """How many earlier clips it rests on."""
    alternatives: tuple[Selection, ...] = ()
    """Other ways in which such pages were clipped, best first."""
    missing: tuple[str, ...] = ()
    """The parts that were taught and were not found on this page, each by its form, such as "a list"."""
    knows_template: bool = False
    """Whether the page was compared with others of its site, which nobody has clipped."""

    @property
    def warning(self) -> str:
        """What is missing, in a sentence without its full stop, or ""."""
        if len(self.missing) == 1:
            return f"a taught part is missing: {self.missing[0]}"
        forms = ", ".join(dict.fromkeys(self.missing))
        return f"{len(self.missing)} taught parts are missing: {forms}" if forms else ""

    @property
    def reason(self) -> str:
        """The basis in words, to follow "based on"."""
        if self.basis == "rule":
            return "an imported site rule"
        if self.basis == "page":
            return "the page and others of its site" if self.knows_template else "the page alone"
        noun = "clip" if self.clips == 1 else "clips"
        clips = f"{self.clips} earlier {noun} of this site"
        return f"your {clips}" if self.basis == "own" else clips
