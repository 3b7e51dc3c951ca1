"""The rows of a page's main list, with no example."""

from clipwell.page import Selection
from clipwell.track.rows import FoundRows


def guess_list(blank: Selection, within: int | None = None) -> FoundRows | None:
    """Return the main list on the page of an empty selection, or inside one of its nodes, with guessed names."""
    return None
