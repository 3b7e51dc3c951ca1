"""A record that may be a row."""

from dataclasses import dataclass

from clipwell.dom.fields import Record
from clipwell.track.rows.lookalikes import Choice
from clipwell.track.rows.markup import Siblings


@dataclass
class Candidate:
    record: Siblings
    choices: list[Choice | None]
    """For each field, its element in this record."""

    @property
    def record_of_nodes(self) -> Record:
        return tuple(choice and choice.node for choice in self.choices)

    @property
    def nodes(self) -> list[int]:
        return [choice.node for choice in self.choices if choice]
