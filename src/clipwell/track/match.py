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
    """From 0 to 1."""
