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
    "button": BUTTONS,
    # A password that its owner has chosen to show is in a plain field.
    "password": "input:is([type=password i], [autocomplete$=password], [name*=passw i], [name=pw i], [name=pwd i], [name=pass i])"
    ":not([type=hidden i])",
    "field": "input:not([type=hidden i]), textarea, [contenteditable=true]",
    "menu": "select",
}
CONTROLS = ", ".join(KINDS.values())
STATE_ATTRIBUTES = ("aria-checked", "aria-pressed", "aria-expanded", "aria-selected")
MAX_LABEL_LENGTH = 200


@dataclass(frozen=True)
class Control:
    node: int
    kind: Kind
    label: str
    names: frozenset[str]
    """What the markup calls a field, such as `name=zip`. These often outlive its label."""
    is_hidden: bool
    state: Literal["on", "off", ""]
    """Empty unless it is a switch, such as a box to tick or a section that unfolds."""
    destination: str
    """Where a link leads, or what a button sends."""


def controls_of(page: Page) -> list[Control]:
    """Return all of a page's controls, in document order."""
    return page.derived(_find_controls)


def control_at(page: Page, node: int) -> Control:
    """Return the control that a node is, or is inside. Without one, return the node as a "part"."""
    element = page.tree.elements[node]
    element = element.closest(CONTROLS) or element
    return _describe(page.outline, _field_of(page.outline, element) or element)


def options_of(page: Page, menu: int) -> dict[str, bool]:
    """Return the labels of the options that a menu offers, and whether each is chosen."""
    options = page.tree.elements[menu].select("option:not([disabled])")
    return {" ".join((each.attr("label") or each.text).split()): "selected" in each.attrs for each in options}


def without_numbers(label: str) -> str:
    """Return a label's words in lower case."""
    return " ".join("".join(letter if letter.isalpha() else " " for letter in label.casefold()).split())


def _find_controls(outline: Outline) -> list[Control]:
    elements = outline.tree.document.select(CONTROLS)
    return [_describe(outline, element) for element in elements if _field_of(outline, element) is None]


def _field_of(outline: Outline, element: Element) -> Element | None:
    """Return the field that an element is the label of, and that a click on it is meant for."""
    if element.tag != "label":
        return None
    if field_id := element.attr("for"):
        nodes = outline.tree.with_attribute("id", field_id)
        return outline.tree.elements[nodes[0]] if nodes else None
    return element.select_one("input, select, textarea")


def _describe(outline: Outline, element: Element) -> Control:
    kind: Kind = next((kind for kind, selector in KINDS.items() if element.matches(selector)), "part")
    attributes = () if kind in ("button", "part") else ("name", "id", "autocomplete")
    names = frozenset(element.attr(name) or "" for name in attributes) - {"", "on", "off"}
    label = " ".join(_label_of(outline, element, kind).split())[:MAX_LABEL_LENGTH]
    return Control(
        node=outline.tree.numbers[element],
        kind=kind,
        label=label,
        names=names,
        is_hidden=element.closest("[hidden], dialog:not([open])") is not None,
        state=_state_of(element),
        destination=_destination_of(element) if kind == "button" else "",
    )


def _state_of(element: Element) -> Literal["on", "off", ""]:
    if element.matches("input:is([type=checkbox i], [type=radio i])"):
        return "on" if "checked" in element.attrs else "off"
    if element.tag == "summary":
        return "on" if element.matches("[open] > *") else "off"
    value = next(filter(None, map(element.attr, STATE_ATTRIBUTES)), "")
    return "on" if value == "true" else "off" if value == "false" else ""


def _destination_of(element: Element) -> str:
    """A number may be only a place in a list, which another choice can take."""
    destination = element.attr("href") or element.attr("value") or ""
    return "" if destination.startswith("#") or destination.isdecimal() else destination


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
        nodes = outline.tree.with_attribute("for", field_id)
        label = outline.tree.elements[nodes[0]] if nodes else None
    return label.text.replace(field.text, " ", 1) if label else ""
