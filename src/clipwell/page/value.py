"""One value of a row."""

from datetime import date
from functools import cached_property
from typing import Any

from clipwell.dom.metadata import absolute
from clipwell.dom.numbers import Amount
from clipwell.dom.typed_values import TypedValue, read_truth, read_typed


class Value:
    """A value's text, and what else is known of it. It holds on to nothing of its page.

    `url` may be relative to `base`. Without a `value`, that is read from the text in `language` when first asked for.
    """

    def __init__(
        self,
        text: str,
        *,
        value: TypedValue | None = None,
        url: str | None = None,
        confidence: float = 1.0,
        language: str = "",
        base: str = "",
        is_picture: bool = False,
    ) -> None:
        self.text = text
        """What the page shows. For a picture, that is its description, which may be empty."""
        self.confidence = confidence
        """From 0 to 1: how sure it is that this is the value that was asked for."""
        self.is_picture = is_picture
        self._value = value
        self._url = url
        self._language = language
        self._base = base

    @cached_property
    def value(self) -> TypedValue:
        """A number (an `Amount`), a date, a bool, or else the text."""
        return read_typed(self.text, self._language) if self._value is None else self._value

    @cached_property
    def url(self) -> str | None:
        """The address of its link or of its picture."""
        return self._url and absolute(self._base, self._url)

    @property
    def shown_text(self) -> str:
        """The text, with what else a reader sees: that a button to buy is switched off."""
        is_disabled = self._value is False and read_truth(self.text, is_button=True) is True
        return f"{self.text} [disabled]" if is_disabled else self.text

    def __repr__(self) -> str:
        return f"Value({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and (self.text, self.value, self.url) == (other.text, other.value, other.url)

    def __hash__(self) -> int:
        return hash(self.text)

    def to_json(self) -> dict[str, Any]:
        """Return it as JSON data. `type` is "number", "date", "bool", "picture" or "text", and a date is in ISO form."""
        value = self.value
        data: dict[str, Any] = {"text": self.text, "type": "text", "value": value, "unit": None}
        if self.is_picture:
            data["type"] = "picture"
        elif isinstance(value, bool):
            data["type"] = "bool"
        elif isinstance(value, Amount):
            data |= {"type": "number", "value": int(value) if value.is_integer() else float(value), "unit": value.unit}
        elif isinstance(value, date):
            data |= {"type": "date", "value": value.isoformat()}
        return data | {"url": self.url, "confidence": round(self.confidence, 3)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Value":
        value = data["value"]
        if data["type"] == "number":
            value = Amount(value, data["unit"])
        elif data["type"] == "date":
            value = date.fromisoformat(value)
        is_picture = data["type"] == "picture"
        return cls(data["text"], value=value, url=data["url"], confidence=data["confidence"], is_picture=is_picture)


Row = dict[str, Value | None]
"""The values of one record by their fields' names, with None for each that the page lacks."""


def row_to_json(row: Row) -> dict[str, Any]:
    return {name: value and value.to_json() for name, value in row.items()}


def row_from_json(data: dict[str, Any]) -> Row:
    return {name: value and Value.from_json(value) for name, value in data.items()}
