"""Rows as the columns of a spreadsheet: what the CSV and the XLSX writer have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from clipwell.dom.fields import find_unused_name
from clipwell.export.chapters import UNPRINTABLE
from clipwell.page import Row, Value


@dataclass(frozen=True)
class Column:
    name: str
    cells: Sequence[Value | None]

    @property
    def texts(self) -> list[str]:
        """What each cell shows. A picture, and a column with no text at all, show their addresses."""
        texts = [
            printable((cell.url or "") if cell.is_picture else cell.shown_text) if cell else "" for cell in self.cells
        ]
        return texts if any(texts) else self.urls

    @property
    def urls(self) -> list[str]:
        return [printable(cell.url or "") if cell else "" for cell in self.cells]

    @property
    def has_links(self) -> bool:
        """Whether it has addresses that its texts do not show."""
        return any(url and url != text for text, url in zip(self.texts, self.urls, strict=True))


def to_columns(names: Sequence[str], rows: Iterable[Row]) -> list[Column]:
    """Return a column for each name. It is empty in the rows that lack that name."""
    all_rows = list(rows)
    return [Column(name, [row.get(name) for row in all_rows]) for name in names]


def claim_name(name: str, taken: set[str]) -> str:
    """Return a name for a column that we add, and note that it is now taken."""
    unused = find_unused_name(name, taken)
    taken.add(unused)
    return unused


def printable(text: str) -> str:
    return UNPRINTABLE.sub("", text)
