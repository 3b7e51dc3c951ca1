"""Named values and rows, from an example or from the page alone."""

from clipwell.extract.extractor import Extractor

__all__ = ["Extractor"]
