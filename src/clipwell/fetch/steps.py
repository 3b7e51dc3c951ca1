"""Steps: what a person did on a page before picking. Each target is a selection, so it is found again after a redesign."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, islice
from typing import Any, Literal, get_args

from clipwell.errors import InputError
from clipwell.fetch import controls
from clipwell.lazy import regex
from clipwell.page import Page, Selection

Action = Literal["click", "choose", "type", "submit", "expand", "scroll"]
"""`submit` presses Enter in a field. `expand` clicks "Show more" until the end. `scroll` scrolls a box to its end."""

MAX_STEPS = 20
MAX_VALUE_LENGTH = 1000
# The whole label of a button that only sends a notice away.
DISMISSAL = regex(
    r"(?i)[×✕✖x]|close(?: \w+)?|dismiss|no,? thanks|no,? thank you|not now|maybe later|got it|skip(?: \w+)?|schließen|fermer|cerrar"
)
CONSENT_ANSWER = regex(
    r"(?i)\b(?:accept|agree|allow|ok|okay|reject|decline|necessary|essential|akzeptieren|zustimmen|ablehnen|aceptar|accett|refuser)"
)
CONSENT_SUBJECT = regex(r"(?i)cookie|consent|einwillig")
# A dialog's buttons are no further than this from the element with its text.
MAX_DIALOG_DEPTH = 4


@dataclass(frozen=True)
class Step:
    action: Action
    target: Selection
    """One element, on the page as it was just before the step."""
    value: str = field(default="", repr=False)
    """The text to type, or the option to choose. For a click on a switch, it is the state to reach: "on" or "off"."""
    changes_text: bool = False
    """Whether it changed the page's text when it was recorded. It then fails if it does nothing at all."""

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

    @classmethod
    def click(cls, target: Selection) -> "Step":
        """Return a click. On a switch, it remembers the state that it leads to, so that it is never undone by mistake."""
        control = cls("click", target).control
        if not control.state:
            return cls("click", target)
        is_choice = target.page.tree.elements[control.node].matches("[type=radio i], [role=radio], [aria-selected]")
        return cls("click", target, "on" if is_choice or control.state == "off" else "off")

    @cached_property
    def control(self) -> controls.Control:
        """The button, link or field that its target is, or is inside."""
        [node] = self.target.marks.keep
        return controls.control_at(self.target.page, node)

    @property
    def is_password(self) -> bool:
        return self.action == "type" and self.control.kind == "password"

    @property
    def is_optional(self) -> bool:
        """Whether the page is right without it, if its target is not there: it closes a notice, or shows more of a list."""
        if self.action != "click":
            return self.action == "expand"
        return bool(DISMISSAL.fullmatch(self.control.label.strip(" .!"))) or self._answers_consent()

    def _answers_consent(self) -> bool:
        page = self.target.page
        around = islice(page.tree.ancestors(self.control.node), MAX_DIALOG_DEPTH)
        texts = (page.outline.text(node) for node in around if node > page.tree.body)
        return bool(CONSENT_ANSWER.search(self.control.label)) and any(map(CONSENT_SUBJECT.search, texts))

    def with_result(self, page: Page) -> "Step":
        """Return it with what is learned from the page that it has led to."""
        may_change = self.action in ("click", "choose", "submit") and not self.is_optional
        return replace(self, changes_text=may_change and shown_texts(page) != shown_texts(self.target.page))

    def describe(self) -> str:
        """Say what it does, as in "Click “Show more”". What is typed is left out, since it may be private."""
        label = f"“{self.control.label[:60]}”" if self.control.label else f"an unlabelled {self.control.kind}"
        return {
            "click": f"Click {label}",
            "choose": f"Choose “{self.value[:60]}”",
            "type": "Type the password" if self.is_password else f"Type in {label}",
            "submit": f"Press Enter in {label}",
            "expand": f"Click {label} until the end",
            "scroll": f"Scroll the box with {label} to its end",
        }[self.action]

    def to_json(self, encrypt: Callable[[str], str] = str) -> dict[str, Any]:
        """Return it as JSON data, in which `encrypt` has been applied to what is typed."""
        return {
            "action": self.action,
            "url": self.target.page.url,
            "html": self.target.page.tree.source,
            "path": self.target.keep[0],
            "value": encrypt(self.value) if self.action == "type" else self.value,
            "changes_text": self.changes_text,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any], decrypt: Callable[[str], str] = str) -> "Step":
        value = decrypt(stored["value"]) if stored["action"] == "type" else stored["value"]
        return cls(
            stored["action"], Page(stored["html"], stored["url"]).select(stored["path"]), value, stored["changes_text"]
        )


def shown_texts(page: Page) -> list[str]:
    outline = page.outline
    return list(compress(outline.runs, ~outline.hidden[outline.owners]))
