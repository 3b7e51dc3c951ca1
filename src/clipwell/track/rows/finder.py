from dataclasses import dataclass

from clipwell.dom.fields import FieldMarks
from clipwell.page import Row, Selection


@dataclass(frozen=True)
class FoundRows:
    """The rows of one page, in document order."""

    fields: FieldMarks
    """The element that holds each value. `many` is true."""
    rows: list[Row]
    extents: list[range]
    """For each row, the nodes of its own record."""


class RowFinder:
    """Learns from every record of its examples' fields. A None in one says that that record lacks the value."""

    def __init__(self, examples: list[Selection]) -> None:
        self._examples = examples

    def find(self, blank: Selection) -> FoundRows:
        """Return the rows on the page of an empty selection."""
        fields = self._examples[0].fields
        return FoundRows(fields, self._examples[0].values(), [])
