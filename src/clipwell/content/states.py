"""A clean copy of a selection that also says what a reader sees beyond the words: what is struck out, or disabled."""

from dataclasses import dataclass

from turbohtml import Element, Text

from clipwell.content.cleaning import clean
from clipwell.content.cutting import Cut
from clipwell.content.strikes import LINE_THROUGH
from clipwell.content.visibility import HIDDEN, HIDING_CLASSES, find_hidden_by_class
from clipwell.dom import Marks, Tree
from clipwell.dom.cascade import Cascade
from clipwell.lazy import regex

STRUCK = "clipwell-struck"
"""The attribute of a copy whose text is struck out."""
STATE = "clipwell-state"
"""The attribute of a copy that has a state, with the word for it."""
TEXTLESS = "clipwell-wordless"
"""The attribute of an icon or a box to tick, which has a state and no text."""

STRUCK_BY_MARKUP = (
    "s, del, strike, [data-a-strike=true], [class*=line-through], [class*=linethrough i], [class*=strikethrough i], "
    "[class*=strike-through], [class*=strikeout i], [class*=crossed-out], .strike, .striked, .struck, .crossed, "
    "[class$='-strike'], [class$='--crossed']"
)
CONTROLS = "a, button, input, option, select, label, [role=button], [role=option], [role=radio], td, li"
DISABLED = (
    ":is([disabled], [aria-disabled=true], .disabled, .is-disabled, [class*='--disabled'], fieldset[disabled] button)"
)
BUTTON_INPUTS = "input:is([type=submit i], [type=button i])[value]"
CHOICE_INPUTS = "input:is([type=radio i], [type=checkbox i])"
ICONS = "svg, :is(i, span):is([class*=icon i], [class*=fa-], [class*=bi-], [role=img]):not(:has(svg, img))"
MAX_LABEL = 40
# Only the icons that answer a question. The others are decoration, which a redesign changes freely.
ICON_MEANINGS = {
    "✓": regex(r"(?i)(?<![a-z])(?:check|checkmark|tick|ok|yes|success)(?![a-z])"),
    "✗": regex(r"(?i)(?<![a-z])(?:times|xmark|cross|ban|no|error)(?![a-z])"),
    "⚠": regex(r"(?i)(?<![a-z])(?:warning|exclamation)(?![a-z])"),
}


@dataclass(frozen=True)
class AnnotatedCopy:
    """A cleaned selection whose elements carry the attributes STRUCK and STATE."""

    root: Element
    nodes: dict[Element, int]
    """The node on the page of each element that was copied from it."""


def annotate(tree: Tree, marks: Marks, url: str | None, cascade: Cascade) -> AnnotatedCopy:
    """Clean a selection, and note the states that cleaning would lose."""
    nodes: dict[Element, int] = {}

    def prepare(cut: Cut) -> None:
        nodes.update({copy: node for node, copy in cut.copies.items()})
        _mark_hidden(cut, cascade)
        _mark_struck(cut, cascade)
        _mark_disabled(cut)
        _show_control_values(cut)
        _mark_choices_and_icons(cut)

    return AnnotatedCopy(clean(tree, marks, url, cascade, prepare), nodes)


def is_struck(tree: Tree, node: int, cascade: Cascade) -> bool:
    """Whether an element, or one around it, is struck out."""
    element = tree.elements[node]
    return element.closest(STRUCK_BY_MARKUP) is not None or bool(cascade.ancestors_with(element, *LINE_THROUGH))


def _mark_hidden(cut: Cut, cascade: Cascade) -> None:
    candidates = cut.tree.elements[cut.top].select(HIDING_CLASSES)
    for element in find_hidden_by_class(cut.tree, candidates, cascade):
        if cut.tree.numbers[element] not in cut.kept_and_ancestors:
            cut.copy_of(element).attrs[HIDDEN] = ""


def _mark_struck(cut: Cut, cascade: Cascade) -> None:
    top = cut.tree.elements[cut.top]
    if is_struck(cut.tree, cut.top, cascade):
        cut.root.attrs[STRUCK] = ""
    for element in (*top.select(STRUCK_BY_MARKUP), *cascade.descendants_with(top, *LINE_THROUGH, lambda _: True)):
        cut.copy_of(element).attrs[STRUCK] = ""


def _mark_disabled(cut: Cut) -> None:
    top = cut.tree.elements[cut.top]
    if top.closest(f":is({CONTROLS}){DISABLED}"):
        cut.copies[cut.top].attrs[STATE] = "disabled"
    for element in top.select(f":is({CONTROLS}){DISABLED}"):
        cut.copy_of(element).attrs[STATE] = "disabled"


def _show_control_values(cut: Cut) -> None:
    """Give button inputs and gauges their values as text, since cleaning keeps no attribute of theirs."""
    top = cut.tree.elements[cut.top]
    for element in _select_with_top(top, f"{BUTTON_INPUTS}, progress[value], meter[value]"):
        copy = cut.copy_of(element)
        copy.tag = "button"
        copy.clear()
        copy.append(Text(element.attr("value") or ""))


def _mark_choices_and_icons(cut: Cut) -> None:
    top = cut.tree.elements[cut.top]
    for element in _select_with_top(top, f"{CHOICE_INPUTS}, {ICONS}"):
        state = _state_of_choice(element) if element.tag == "input" else _state_of_icon(element)
        if state:
            copy = cut.copy_of(element)
            copy.tag = "span"
            copy.clear()
            copy.attrs.update({STATE: state, TEXTLESS: ""})


def _state_of_choice(element: Element) -> str | None:
    if element.matches("[type=checkbox i][checked]"):
        return "✓"
    return "disabled" if "disabled" in element.attrs else None


def _state_of_icon(element: Element) -> str | None:
    """Return the sign that an icon shows or, if it stands alone, the name that it gives itself."""
    if element.tag != "svg" and element.text.strip():
        return None
    label = " ".join((element.attr("aria-label") or "").split())
    symbol = element.select_one("use")
    symbol_name = (symbol.attr("href") or symbol.attr("xlink:href")) if symbol else None
    names = " ".join(filter(None, [element.attr("class"), label, symbol_name]))
    for sign, pattern in ICON_MEANINGS.items():
        if pattern.search(names):
            return sign
    return label[:MAX_LABEL] if label and not element.closest("a, button") else None


def _select_with_top(top: Element, selector: str) -> list[Element]:
    found = top.select(selector)
    return [top, *found] if top.matches(selector) else found
