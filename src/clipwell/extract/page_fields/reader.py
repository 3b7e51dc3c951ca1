"""From some example pages to the row of any other page."""

from clipwell.extract.page_fields.examples import Example
from clipwell.extract.page_fields.search import PageSearch
from clipwell.extract.page_fields.slots import Slot
from clipwell.extract.page_fields.values import read_value
from clipwell.extract.page_fields.view import PageView
from clipwell.page import Row, Selection


class PageFields:
    """Reads the values that some examples name from other pages of their site. Each example has one record."""

    def __init__(self, examples: list[Selection]) -> None:
        self._examples = [Example(example) for example in examples]
        self._names = list(dict.fromkeys(name for example in self._examples for name in example.names))
        for lacking in self._examples:
            self._learn_decoys(lacking)

    def read(self, blank: Selection) -> Row:
        """Return the values on the page of an empty selection, with None for each that it lacks."""
        row: Row = dict.fromkeys(self._names)
        marked: Row = {}
        for example in self._examples:
            marked |= example.values_on(blank.page)
        if len(marked) < len(row):
            view = PageView(blank)
            for name, answer in PageSearch(self._examples, view).find(self._names).items():
                row[name] = read_value(answer, view)
        return row | marked

    def _learn_decoys(self, lacking: Example) -> None:
        """Note what each other example would take for the values that this one is known to lack."""
        for example in self._examples:
            names = [name for name in lacking.lacking_names if name in example.finders]
            if not names:
                continue
            answers = PageSearch([example], lacking.view).find(example.names)
            for name in answers.keys() & names:
                decoy = Slot(lacking.view, answers[name].slot.field, answers[name].node)
                example.finders[name].decoys.append(decoy)
