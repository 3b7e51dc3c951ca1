"""Steps: what a person did on a page before picking. Each target is a selection, so it is found again after a redesign."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from clipwell.errors import InputError
from clipwell.fetch import controls
from clipwell.page import Page, Selection

Action = Literal["click", "choose", "type", "submit", "expand", "scroll"]
"""`submit` presses Enter in a field. `expand` clicks "Show more" until the end. `scroll` brings its target into view."""

MAX_STEPS = 20
MAX_VALUE_LENGTH = 1000


@dataclass(frozen=True)
class Step:
    action: Action
    target: Selection
    """One element, on the page as it was just before the step."""
    value: str = field(default="", repr=False)
    """The text to type, or the option to choose. For a click on a switch, it is the state to reach: "on" or "off"."""

    def __post_init__(self) -> None:
        if self.action not in get_args(Action):
            raise InputError(f"a step's action must be one of {', '.join(get_args(Action))}")
        if len(self.target.marks.keep) != 1:
            raise InputError("a step's target must be one element")
        if len(self.value) > MAX_VALUE_LENGTH:
            raise InputError(f"a step may type up to {MAX_VALUE_LENGTH:,} characters")
        needed_kinds = {"choose": ("menu",), "type": ("field", "password"), "submit": ("field", "password")}
        if self.control.kind not in needed_kinds.get(self.action, (self.control.kind,)):
            raise InputError("that is not a menu" if self.action == "choose" else "that is not a field to type in")

    @property
    def control(self) -> controls.Control:
        """The button, link or field that its target is, or is inside."""
        [node] = self.target.marks.keep
        return controls.control_at(self.target.page, node)

    @property
    def is_password(self) -> bool:
        return self.action == "type" and self.control.kind == "password"

    def describe(self) -> str:
        """Say what it does, as in "Click “Show more”". What is typed is left out, since it may be private."""
        label = f"“{self.control.label[:60]}”" if self.control.label else f"an unlabelled {self.control.kind}"
        return {
            "click": f"Click {label}",
            "choose": f"Choose “{self.value[:60]}”",
            "type": "Type the password" if self.is_password else f"Type in {label}",
            "submit": f"Press Enter in {label}",
            "expand": f"Click {label} until the end",
            "scroll": f"Scroll to {label}",
        }[self.action]

    def to_json(self, encrypt: Callable[[str], str] = str) -> dict[str, Any]:
        """Return it as JSON data, in which `encrypt` has been applied to what is typed."""
        return {
            "action": self.action,
            "url": self.target.page.url,
            "html": self.target.page.tree.source,
            "path": self.target.keep[0],
            "value": encrypt(self.value) if self.action == "type" else self.value,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any], decrypt: Callable[[str], str] = str) -> "Step":
        value = decrypt(stored["value"]) if stored["action"] == "type" else stored["value"]
        return cls(stored["action"], Page(stored["html"], stored["url"]).select(stored["path"]), value)
