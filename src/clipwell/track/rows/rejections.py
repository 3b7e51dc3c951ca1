"""The records that a person has said are no rows."""

from clipwell.dom.fields import Record
from clipwell.dom.urls import url_key
from clipwell.track.rows.candidates import Candidate
from clipwell.track.rows.learning import RowIndex
from clipwell.track.rows.markup import Markup


class Rejections:
    """Rejects the same records on any page: by a class that only such records had, and by their links and texts."""

    def __init__(self) -> None:
        self._classes: set[str] = set()
        self._names: set[str] = set()
        self._texts: set[tuple[str, ...]] = set()

    def learn(self, markup: Markup, rows: list[Candidate], rejected: tuple[int, ...], examples: list[Record]) -> None:
        index = RowIndex(markup, rows)
        wanted = {name for example in examples if (row := index.row_of(example)) for name in _classes_of(markup, row)}
        for node in rejected:
            row = index.row_with(node)
            if row is None:
                continue
            self._texts.add(_texts_of(markup, row))
            # Its other values may change, and it is still the record that was removed.
            others = {name for other in rows if other is not row for name in _names_of(markup, other)}
            self._names |= _names_of(markup, row) - others
            for name in _classes_of(markup, row) - wanted:
                # A class that many records have, such as "in-stock", is not why this one was removed.
                if 3 * sum(name in _classes_of(markup, other) for other in rows) <= len(rows):
                    self._classes.add(name)

    def rejects(self, markup: Markup, row: Candidate) -> bool:
        if not self._texts:
            return False
        is_same_record = not self._names.isdisjoint(_names_of(markup, row)) or _texts_of(markup, row) in self._texts
        return is_same_record or not self._classes.isdisjoint(_classes_of(markup, row))


def _classes_of(markup: Markup, row: Candidate) -> frozenset[str]:
    return markup.classes(row.record[0])


def _names_of(markup: Markup, row: Candidate) -> set[str]:
    """Return what a record may be known by: its first value that has words, and where its links lead."""
    extent = markup.extent(row.record)
    own_nodes = (node for node in sorted(row.nodes) if node in extent)
    title = next((markup.text(node) for node in own_nodes if markup.text_kind(node) in ("words", "prose")), "")
    urls = (markup.tree.elements[node].attr("href") for node in extent if markup.tags[node] == "a")
    return {title, *(url_key(url) for url in urls if url and not url.startswith("#"))} - {""}


def _texts_of(markup: Markup, row: Candidate) -> tuple[str, ...]:
    return tuple(markup.record_runs(row.record))
