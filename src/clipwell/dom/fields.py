"""Names for the kept parts of a page, and the rows that those parts form."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from itertools import count
from typing import Any

from clipwell.dom.line_parts import LinePart
from clipwell.dom.tree import Tree
from clipwell.errors import InputError

MAX_FIELDS = 100
MAX_NAME_LENGTH = 60

Record = tuple[int | None, ...]
"""For each field, the node that holds its value in one row, or None if the row lacks it."""


@dataclass(frozen=True)
class Field:
    """One column."""

    name: str
    part: LinePart | None = None
    """Which part of its element's text is the value, if that is not all of it."""


@dataclass(frozen=True)
class FieldMarks:
    """Which element holds each named value of a page."""

    columns: tuple[Field, ...]
    records: tuple[Record, ...]
    many: bool = False
    """Whether the records are those of a list. Otherwise there is one, which describes the whole page."""
    rejected: tuple[int, ...] = ()
    """An element of each record that a person has said is no row."""

    def __post_init__(self) -> None:
        check_names(self.names)
        if any(len(record) != len(self.columns) for record in self.records):
            raise InputError("each record needs one entry for each field")
        if not self.many and len(self.records) > 1:
            raise InputError("only a list can have several records")

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def nodes(self) -> frozenset[int]:
        """Every element that holds a value."""
        return frozenset(node for record in self.records for node in record if node is not None)

    def as_nodes(self) -> dict[str, Any]:
        """Return them as JSON data, by node. That is for the picker, which has the very same tree."""
        return self._as_json(int)

    def as_paths(self, tree: Tree) -> dict[str, Any]:
        """Return them as JSON data, by path. That is how they are stored and exported."""
        return self._as_json(tree.path)

    @classmethod
    def from_json(cls, data: Any, tree: Tree) -> "FieldMarks":
        """Read what `as_nodes` or `as_paths` has written. Anything else raises an `InputError`."""
        try:
            columns = tuple(_read_column(column) for column in data["columns"])
            records = tuple(
                tuple(None if cell is None else _find_node(tree, cell) for cell in record) for record in data["records"]
            )
            rejected = tuple(_find_node(tree, element) for element in data.get("rejected", ()))
            return cls(columns, records, bool(data.get("many")), rejected)
        except (KeyError, TypeError, AttributeError):
            raise InputError("the fields are malformed") from None

    def _as_json(self, describe: Callable[[int], int | str]) -> dict[str, Any]:
        return {
            "columns": [asdict(column) for column in self.columns],
            "records": [[None if node is None else describe(node) for node in record] for record in self.records],
            "many": self.many,
            "rejected": [describe(node) for node in self.rejected],
        }


def check_names(names: Iterable[str]) -> None:
    """Raise an `InputError` unless the names can head the columns of a table."""
    seen: set[str] = set()
    for name in names:
        if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME_LENGTH or not name.isprintable():
            raise InputError(f"a field needs a name on one line, of up to {MAX_NAME_LENGTH} characters")
        if name in seen:
            raise InputError(f"two fields are named {name!r}")
        seen.add(name)
    if not 0 < len(seen) <= MAX_FIELDS:
        raise InputError(f"there must be from 1 to {MAX_FIELDS} fields")


def find_unused_name(name: str, taken: Iterable[str]) -> str:
    """Return "source", or else "source 2" and so on. Case makes no difference, as in a spreadsheet's headers."""
    used = {each.casefold() for each in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if each.casefold() not in used)


def _read_column(data: Any) -> Field:
    if data.get("part") is None:
        return Field(data["name"])
    part = LinePart(**data["part"])
    has_right_types = (
        isinstance(part.before, str)
        and isinstance(part.after, str)
        and isinstance(part.separators, int | None)
        and isinstance(part.ordinal, int)
    )
    if not has_right_types or part.ordinal < 0:
        raise TypeError("not a part of a line")
    return Field(data["name"], part)


def _find_node(tree: Tree, element: int | str) -> int:
    """Return the node for a node's number or a path."""
    node = element if isinstance(element, int) else tree.at(element)
    if node is None or not 0 <= node < len(tree):
        raise InputError("the page has no such element")
    return node
