"""What a page would not let a reader see of a selection."""

from dataclasses import dataclass, field

from clipwell.content import Element, Text
from clipwell.content.shell import ROLE, SHOWN, Shell
from clipwell.dom.css_values import read_quantity
from clipwell.dom.hiding_styles import (
    LINE_HEIGHT,
    Style,
    clips,
    is_invisible,
    is_moved_away,
    is_out_of_sight,
    is_positioned,
    shows_hidden_back,
)
from clipwell.dom.tags import HIDDEN_BY_ATTRIBUTE
from clipwell.export.applied_rules import AppliedRules
from clipwell.export.computed_styles import compute_styles
from clipwell.export.letters import find_unreadable
from clipwell.page import Selection

CLOSED_DETAILS = "details:not([open])"
# A browser shows these only on request.
ON_REQUEST = f"[popover], [hidden=until-found i], svg :is(title, desc), {CLOSED_DETAILS} > :not(summary)"
# On a page with no stylesheet, only these can be concealed.
MAY_BE_CONCEALED = (
    f"{HIDDEN_BY_ATTRIBUTE}, {ON_REQUEST}, details, canvas, progress, meter, option, svg text, [style], font[color]"
)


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
            if element.tag == "input":
                element.attrs.pop("value", None)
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
    concealed.invisible += shell.body.select("canvas")  # what is in one is for browsers that cannot draw it
    concealed.invisible += [
        element
        for element, style in styles.items()
        if style and not _counts_as_seen(element, shell) and _is_box_unseen(element, styles)
    ]
    unreadable = find_unreadable(shell, applied, styles, has_all_sheets=has_all_sheets)
    concealed.without_letters += [
        element
        for element in (*unreadable, *shell.body.select(f"{CLOSED_DETAILS}, progress, meter"))
        if (_own_texts(element) or element.tag == "input") and not _is_punctuation(element)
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
            _add_invisible(concealed, element, styles)
    return concealed


def _add_invisible(concealed: Concealed, outer: Element, styles: dict[Element, Style]) -> None:
    """Note an invisible element, but for the parts of it that make themselves visible again."""
    visible = {each for each in outer.iter_elements() if styles[each].get("visibility") == "visible"}
    if styles[outer].get("content-visibility") == "hidden":
        visible.clear()
    around_visible = {ancestor for each in visible for ancestor in each.ancestors}
    waiting = [outer]
    while waiting:
        element = waiting.pop()
        if element in around_visible:
            concealed.without_letters.append(element)
            waiting += [child for child in _child_elements(element) if child not in visible]
        else:
            concealed.invisible.append(element)


def _counts_as_seen(element: Element, shell: Shell) -> bool:
    return element in shell.kept_and_ancestors or ROLE in element.attrs


def _is_box_unseen(element: Element, styles: dict[Element, Style]) -> bool:
    style = styles[element]
    if element.tag in ("td", "th"):
        style = {"display": "table-cell"} | style
    parent_style = styles[element.parent] if type(element.parent) is Element else {}
    is_away = is_moved_away(style, parent_style) and not _is_in_carousel(element, styles)
    is_unseen = is_away or is_out_of_sight(style) or shows_hidden_back(style, parent_style)
    return (is_unseen or _is_skip_link(element, style)) and not _is_punctuation(element)


def _is_in_carousel(element: Element, styles: dict[Element, Style]) -> bool:
    """Whether an element is a row of slides, or one of them. Those are moved in order to bring one into view."""
    parent = element.parent
    if type(parent) is not Element:
        return False
    has_size = not styles[element].keys().isdisjoint(("width", "min-width", "flex"))
    is_slide = has_size and not is_positioned(styles[element]) and _is_row_of_slides(parent, styles)
    if is_slide:
        return True
    return _is_row_of_slides(element, styles) or (clips(styles[parent], "y") and _is_plain_stack(element, styles))


def _is_row_of_slides(element: Element, styles: dict[Element, Style]) -> bool:
    style = styles[element]
    if is_positioned(style):
        slides = _child_elements(element)
        return len(slides) > 1 and all(is_positioned(styles[each]) for each in slides)
    return (style.get("display") in ("flex", "grid") or "width" in style) and _is_plain_stack(element, styles)


def _is_plain_stack(element: Element, styles: dict[Element, Style]) -> bool:
    """Whether an element stands in its place, and has nothing but several children of one kind."""
    tags = [child.tag for child in _child_elements(element)]
    return len(tags) > 1 and len(set(tags)) == 1 and not is_positioned(styles[element]) and not _own_texts(element)


def _is_skip_link(element: Element, style: Style) -> bool:
    """Whether it is a link such as "Skip to content", which waits just above the page for the keyboard."""
    return element.tag == "a" and is_positioned(style) and read_quantity(style.get("top", "")) <= -2 * LINE_HEIGHT


def _child_elements(element: Element) -> list[Element]:
    return [child for child in element.children if type(child) is Element]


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
