"""One answer of a tracker."""

from dataclasses import dataclass
from typing import Literal

from clipwell.page import Selection

Status = Literal["found", "unsure", "gone", "blocked"]


@dataclass(frozen=True)
class Match:
    """Only `found` is an answer to rely on. With `unsure`, the selection is a best guess; otherwise there is none."""

    status: Status
    selection: Selection | None
    confidence: float
    """The chance that the selection is right or, where there is none, that the status is."""
    reason: str = ""
    """Why it was not found, in words."""
    candidates: tuple[Selection, ...] = ()
    """With `unsure`: the best guesses, the selection first."""
    missing: tuple[str, ...] = ()
    """The old paths of the kept parts that were not found."""
    is_substitute: bool = False
    """Whether what was found only stands in the place of what was picked: "Sold out" for a price, or an empty list."""
