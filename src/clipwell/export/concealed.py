"""What a page would not let a reader see of a selection."""

from dataclasses import dataclass, field

from clipwell.content import Element, Text
from clipwell.content.shell import ROLE, SHOWN, Shell
from clipwell.dom.tags import HIDDEN_BY_ATTRIBUTE
from clipwell.export.applied_rules import AppliedRules
from clipwell.export.computed_styles import compute_styles
from clipwell.export.hiding_styles import Style, clips, is_invisible, is_moved_away, is_out_of_sight, is_positioned
from clipwell.export.letters import find_unreadable
from clipwell.page import Selection

CLOSED_DETAILS = "details:not([open])"
# A browser shows these only on request.
ON_REQUEST = f"[popover], [hidden=until-found i], svg :is(title, desc), {CLOSED_DETAILS} > :not(summary)"
# On a page with no stylesheet, only these can be concealed.
MAY_BE_CONCEALED = f"{HIDDEN_BY_ATTRIBUTE}, {ON_REQUEST}, details, option, svg text, [style], font[color]"


@dataclass
class Concealed:
    undisplayed: list[Element] = field(default_factory=list)
    """They take no room."""
    invisible: list[Element] = field(default_factory=list)
    """They take room, or are there for screen readers."""
    without_letters: list[Element] = field(default_factory=list)
    """Their own text cannot be read, but their pictures and children may be seen."""

    def remove(self) -> None:
        for element in self.undisplayed:
            element.extract()
        for element in self.invisible:
            element.clear()
            for name in ("src", "alt", "href", "value", "placeholder"):
                element.attrs.pop(name, None)
        for element in self.without_letters:
            for text in _own_texts(element):
                text.extract()


def may_have_concealed(selection: Selection) -> bool:
    """Whether anything in it may be concealed. This spares a single value or a plain page the reading of its styles."""
    tree = selection.page.tree
    tops = [tree.elements[node] for node in selection.marks.keep if tree.ends[node] > node + 1]
    return bool(tops and selection.sheets()) or any(top.select_one(MAY_BE_CONCEALED) is not None for top in tops)


def find_undisplayed(shell: Shell, applied: AppliedRules) -> Concealed:
    """Find what is not displayed or is invisible. What was picked counts as seen."""
    styles = compute_styles(shell, applied)
    return _find_hidden(shell, styles, shell.body.select(f"{HIDDEN_BY_ATTRIBUTE}, [popover]"))


def find_concealed(shell: Shell, applied: AppliedRules, *, has_all_sheets: bool) -> Concealed:
    """Find what `find_undisplayed` does, and what is there but out of sight, such as text for screen readers."""
    styles = compute_styles(shell, applied)
    closed = [*shell.body.select(f"{HIDDEN_BY_ATTRIBUTE}, {ON_REQUEST}"), *_options_not_chosen(shell)]
    concealed = _find_hidden(shell, styles, closed)
    concealed.invisible += [
        element
        for element, style in styles.items()
        if style and not _counts_as_seen(element, shell) and _is_box_unseen(element, styles)
    ]
    unreadable = find_unreadable(shell, applied, styles, has_all_sheets=has_all_sheets)
    concealed.without_letters = [
        element
        for element in (*unreadable, *shell.body.select(CLOSED_DETAILS))
        if _own_texts(element) and not _is_punctuation(element)
    ]
    return concealed


def _find_hidden(shell: Shell, styles: dict[Element, Style], closed: list[Element]) -> Concealed:
    """Find what `display` or `visibility` hides. The elements that are `closed` count as not displayed."""
    for element in closed:
        styles[element]["display"] = "none"
    concealed = Concealed()
    for element, style in styles.items():
        if not style or _counts_as_seen(element, shell):
            continue
        if style.get("display") == "none" and SHOWN not in element.attrs:
            concealed.undisplayed.append(element)
        elif is_invisible(style):
            concealed.invisible.append(element)
    return concealed


def _counts_as_seen(element: Element, shell: Shell) -> bool:
    return element in shell.kept_and_ancestors or ROLE in element.attrs


def _is_box_unseen(element: Element, styles: dict[Element, Style]) -> bool:
    style = styles[element]
    if element.tag in ("td", "th"):
        style = {"display": "table-cell"} | style
    parent_style = styles[element.parent] if type(element.parent) is Element else {}
    is_away = is_moved_away(style, parent_style) and not _is_slide_track(element, style, parent_style)
    return (is_away or is_out_of_sight(style)) and not _is_punctuation(element)


def _is_slide_track(element: Element, style: Style, parent_style: Style) -> bool:
    """Whether an element is a row or a column of slides, which is moved in order to bring one of them into view."""
    child_count = sum(type(child) is Element for child in element.children)
    is_laid_out_so = style.get("display") in ("flex", "grid") or "width" in style or clips(parent_style, "y")
    return child_count > 1 and is_laid_out_so and not is_positioned(style) and not _own_texts(element)


def _options_not_chosen(shell: Shell) -> list[Element]:
    options = []
    for menu in shell.body.select("select:not([multiple], [size])"):
        chosen = menu.select_one("option[selected]") or menu.select_one("option")
        options += [option for option in menu.select("option") if option != chosen]
    return options


def _own_texts(element: Element) -> list[Text]:
    return [child for child in element.children if type(child) is Text and child.data.strip()]


def _is_punctuation(element: Element) -> bool:
    """Some shops make a price's decimal point transparent. Without it, the clean look would show another number."""
    return element.text.strip() in (".", ",")
