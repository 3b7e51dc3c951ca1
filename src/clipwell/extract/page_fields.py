"""Finding an example's named values on the other pages of its site."""

from clipwell.page import Row, Selection


class PageFields:
    def __init__(self, examples: list[Selection]) -> None:
        self._examples = examples

    def read(self, blank: Selection) -> Row:
        """Return the values on the page of an empty selection."""
        raise NotImplementedError
