"""A page's buttons, links and fields, each with the words by which a person knows it."""

from dataclasses import dataclass
from typing import Literal

from clipwell.content import Element
from clipwell.dom.outline import Outline
from clipwell.page import Page

Kind = Literal["button", "field", "password", "menu", "part"]
"""A "button" is whatever is made to be clicked, also a link or a box to tick. A "part" is any other element."""

BUTTONS = (
    "a, button, summary, label, [role=button], [role=link], [role=tab], [role=option], [role^=menuitem], [role=radio], "
    "[role=checkbox], [role=switch], input:is([type=submit i], [type=button i], [type=image i], [type=checkbox i], [type=radio i])"
)
# The first selector that an element matches gives its kind.
KINDS: dict[Kind, str] = {
    "password": "input[type=password i], input[autocomplete$=password]",
    "button": BUTTONS,
    "field": "input:not([type=hidden i]), textarea, [contenteditable=true]",
    "menu": "select",
}
CONTROLS = ", ".join(KINDS.values())
MAX_LABEL_LENGTH = 200


@dataclass(frozen=True)
class Control:
    node: int
    kind: Kind
    label: str
    names: frozenset[str]
    """What the markup calls a field, such as `name=zip`. These often outlive its label."""
    is_hidden: bool

    @property
    def key(self) -> str:
        """What is the same for one control on two visits. Counts, as in "Show 20 more", may differ."""
        words = "".join(letter if letter.isalpha() else " " for letter in self.label.casefold()).split()
        return " ".join(words) or self.label


def controls_of(page: Page) -> list[Control]:
    """Return all of a page's controls, in document order."""
    return page.derived(_find_controls)


def control_at(page: Page, node: int) -> Control:
    """Return the control that a node is, or is inside. Without one, return the node as a "part"."""
    element = page.tree.elements[node]
    return _describe(page.outline, element.closest(CONTROLS) or element)


def _find_controls(outline: Outline) -> list[Control]:
    return [_describe(outline, element) for element in outline.tree.document.select(CONTROLS)]


def _describe(outline: Outline, element: Element) -> Control:
    kind: Kind = next((kind for kind, selector in KINDS.items() if element.matches(selector)), "part")
    attributes = () if kind in ("button", "part") else ("name", "id", "autocomplete")
    names = frozenset(element.attr(name) or "" for name in attributes) - {"", "on", "off"}
    label = " ".join(_label_of(outline, element, kind).split())[:MAX_LABEL_LENGTH]
    node = outline.tree.numbers[element]
    return Control(node, kind, label, names, is_hidden=element.closest("[hidden], dialog:not([open])") is not None)


def _label_of(outline: Outline, element: Element, kind: Kind) -> str:
    if element.tag in ("input", "select", "textarea"):
        labels = (_label_element_text(outline, element), element.attr("value") if kind == "button" else "")
    else:
        picture = element.select_one("img[alt]")
        labels = (outline.text(outline.tree.numbers[element]), picture.attr("alt") if picture else "")
    fallbacks = (element.attr(name) for name in ("aria-label", "placeholder", "title", "alt", "name"))
    return next((each for each in (*labels, *fallbacks) if each and each.strip()), "")


def _label_element_text(outline: Outline, field: Element) -> str:
    """Return the text of a field's `label`, without that of the options of a menu inside it."""
    label = field.closest("label")
    if label is None and (field_id := field.attr("id")):
        label = next(
            (each for each in outline.tree.document.select("label[for]") if each.attr("for") == field_id), None
        )
    return label.text.replace(field.text, " ", 1) if label else ""
