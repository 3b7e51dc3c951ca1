"""What a reader sees of a selection, in a form that can be stored and compared without its page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from clipwell import content
from clipwell.content.lines import CELL_SEPARATOR, EMPTY_CELL, IMAGE_CELL, Line, to_lines
from clipwell.dom.metadata import without_password
from clipwell.dom.numbers import Amount
from clipwell.page import Row, Selection, Value
from clipwell.page.value import row_from_json, row_to_json

# Raise this whenever the same selection would give another snapshot. Stored ones are then made again from their pages.
FORMAT = 1


@dataclass(frozen=True)
class Snapshot:
    lines: tuple[Line, ...]
    amount: Amount | None = None
    language: str = ""
    url: str | None = None
    """The address of its page, to which its links are compared."""
    is_column: bool = False
    """Whether it is one part of each of several records. Then parts that change places may have changed owners."""
    rows: tuple[Row, ...] = ()
    """Its named values."""
    is_list: bool = False
    """Whether each row is an item of a list. Otherwise there is at most one."""

    @classmethod
    def of(cls, selection: Selection) -> "Snapshot":
        fields = selection.fields
        rows = selection.values()
        is_list = bool(fields and fields.many)
        if fields and selection.marks.keep == fields.nodes:
            # Only the values count, and not the rest of a line that one is a part of.
            lines = _lines_of_list(rows) if is_list else _lines_of_record(rows[0])
        else:
            lines = to_lines(content.with_media(selection.annotated.root, selection.page.base))
        return cls(
            lines=tuple(lines),
            amount=selection.number(),
            language=selection.language,
            url=selection.page.address and without_password(selection.page.address),
            is_column=_is_column(selection),
            rows=tuple(rows),
            is_list=is_list,
        )

    @classmethod
    def of_text(cls, text: str) -> "Snapshot":
        """Return a snapshot for a selection of which only the plain text is left."""
        return cls(tuple(Line(line.strip()) for line in text.splitlines() if line.strip()))

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines if line.text)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "lines": [list(vars(line).values()) for line in self.lines],
            "amount": amount_to_json(self.amount),
            "language": self.language,
            "url": self.url,
            "is_column": self.is_column,
            # As pairs, since PostgreSQL does not keep the order of an object's keys, which is that of the columns.
            "rows": [[list(pair) for pair in row_to_json(row).items()] for row in self.rows],
            "is_list": self.is_list,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "Snapshot | None":
        """Return None for what another release stored, which cannot be compared with a new snapshot."""
        if not stored or stored.get("format") != FORMAT:
            return None
        lines = (Line(*values) for values in stored["lines"])
        return cls(
            lines=tuple(replace(line, links=tuple(line.links), pictures=tuple(line.pictures)) for line in lines),
            amount=amount_from_json(stored["amount"]),
            language=stored["language"],
            url=stored["url"],
            is_column=stored["is_column"],
            rows=tuple(row_from_json(dict(pairs)) for pairs in stored.get("rows", ())),
            is_list=stored.get("is_list", False),
        )


def _lines_of_list(rows: list[Row]) -> list[Line]:
    """Return a line for each row, as a table has."""
    texts = [CELL_SEPARATOR.join(_show(value) for value in row.values()) for row in rows]
    return [_make_line(text, row.values(), "tr") for text, row in zip(texts, rows, strict=True)]


def _lines_of_record(row: Row) -> list[Line]:
    """Return a line for each value that the page has. Several get their names in front."""
    return [
        _make_line(f"{name}: {_show(value)}" if len(row) > 1 else _show(value), [value], "p")
        for name, value in row.items()
        if value
    ]


def _show(value: Value | None) -> str:
    if value is None:
        return EMPTY_CELL
    return IMAGE_CELL if value.is_picture else " ".join(value.shown_text.split())


def _make_line(text: str, values: Iterable[Value | None], block: str) -> Line:
    links = tuple(dict.fromkeys(value.url for value in values if value and value.url and not value.is_picture))
    pictures = tuple(value.url for value in values if value and value.url and value.is_picture)
    return Line(text, links, pictures, depth=1, block=block)


def _is_column(selection: Selection) -> bool:
    """Whether each kept node is in a record of its own, and some record has more text than what is kept of it."""
    kept = sorted(selection.marks.keep)
    if len(kept) < 2:
        return False
    tree = selection.page.tree
    sizes = selection.page.outline.characters
    container = tree.common_ancestor(kept[0], kept[-1])
    # A node's record is the child of the container that it is in.
    records = [
        next((each for each in (node, *tree.ancestors(node)) if tree.parents[each] == container), container)
        for node in kept
    ]
    return len(set(records)) == len(kept) and bool((sizes[records] > sizes[kept]).any())


def amount_to_json(amount: Amount | None) -> list[Any] | None:
    return None if amount is None else [float(amount), amount.unit]


def amount_from_json(stored: list[Any] | None) -> Amount | None:
    return None if stored is None else Amount(*stored)
