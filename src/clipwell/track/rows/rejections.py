"""The records that a person has said are no rows."""

from clipwell.dom.fields import Record
from clipwell.track.rows.learning import RowIndex
from clipwell.track.rows.markup import Markup
from clipwell.track.rows.screening import Candidate


class Rejections:
    """Rejects the same records on any page: by a class that only such records had, and otherwise by their text."""

    def __init__(self) -> None:
        self._classes: set[str] = set()
        self._titles: set[str] = set()
        self._texts: set[tuple[str, ...]] = set()

    def learn(self, markup: Markup, rows: list[Candidate], rejected: tuple[int, ...], examples: list[Record]) -> None:
        index = RowIndex(markup, rows)
        wanted = {name for example in examples if (row := index.row_of(example)) for name in _classes_of(markup, row)}
        for node in rejected:
            row = index.row_with(node)
            if row is None:
                continue
            self._texts.add(_texts_of(markup, row))
            # Its price may change, and it is still the record that was removed.
            title = _title_of(markup, row)
            if title and sum(_title_of(markup, other) == title for other in rows) == 1:
                self._titles.add(title)
            for name in _classes_of(markup, row) - wanted:
                # A class that many records have, such as "in-stock", is not why this one was removed.
                if 3 * sum(name in _classes_of(markup, other) for other in rows) <= len(rows):
                    self._classes.add(name)

    def rejects(self, markup: Markup, row: Candidate) -> bool:
        if not self._texts:
            return False
        is_same_record = _title_of(markup, row) in self._titles or _texts_of(markup, row) in self._texts
        return is_same_record or not self._classes.isdisjoint(_classes_of(markup, row))


def _classes_of(markup: Markup, row: Candidate) -> frozenset[str]:
    return markup.classes(row.record[0])


def _title_of(markup: Markup, row: Candidate) -> str:
    """Return a row's first value in its own record that has words, or ""."""
    extent = markup.extent(row.record)
    own_nodes = (node for node in sorted(row.nodes) if node in extent)
    return next((markup.text(node) for node in own_nodes if markup.text_kind(node) in ("words", "prose")), "")


def _texts_of(markup: Markup, row: Candidate) -> tuple[str, ...]:
    return tuple(markup.record_runs(row.record))
