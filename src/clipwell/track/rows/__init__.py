"""Finding every record of a list, from the named parts of one of them."""

from clipwell.track.rows.finder import FoundRows, RowFinder

__all__ = ["FoundRows", "RowFinder"]
