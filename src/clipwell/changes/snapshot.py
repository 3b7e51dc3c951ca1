"""What a reader sees of a selection, in a form that can be stored and compared without its page."""

from dataclasses import dataclass, replace
from typing import Any

from clipwell import content
from clipwell.content.lines import Line, to_lines
from clipwell.dom.numbers import Amount
from clipwell.page import Selection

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

    @classmethod
    def of(cls, selection: Selection) -> "Snapshot":
        root = content.with_media(selection.annotated.root, selection.page.base)
        return cls(
            lines=tuple(to_lines(root)),
            amount=selection.number(),
            language=selection.language,
            url=selection.page.address,
            is_column=_is_column(selection),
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
        )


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
