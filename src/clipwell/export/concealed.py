"""Taking out of an original look what its styles would not let a reader see."""

import re
from collections import defaultdict

from clipwell.content import Element, Text
from clipwell.content.shell import ROLE, SHOWN, Shell
from clipwell.dom import css
from clipwell.dom.tags import HIDDEN_BY_ATTRIBUTE
from clipwell.export.applied_rules import AppliedRules
from clipwell.lazy import regex

PROPERTIES = set(
    """display visibility content-visibility opacity animation animation-name font font-size position left top right
    text-indent clip clip-path height max-height overflow overflow-y color background-clip
    -webkit-background-clip""".split()
)
ZERO = regex(r"0*\.?0+(?:px|r?em|%)?")
FAR_AWAY = regex(r"-\d{3,}r?em|-(?:9\d\d|\d{4,})px")
CLIPPED_AWAY = regex(r"rect\((?:\s*[01](?:px)?[\s,]*){4}\)|inset\((?:50|100)%\)")

Style = dict[str, str]


def remove_concealed(shell: Shell, applied: AppliedRules, *, keeps_screen_reader_text: bool) -> None:
    """Remove the elements that are not displayed, and empty those that are invisible. What was picked stays."""
    styles = _winning_values(shell, applied)
    for element in shell.body.select(HIDDEN_BY_ATTRIBUTE):
        styles[element]["display"] = "none"
    for element, style in styles.items():
        if element in shell.wanted or element.attr(ROLE):
            continue
        if style.get("display") == "none" and SHOWN not in element.attrs:
            element.extract()
        elif _is_invisible(style) or (not keeps_screen_reader_text and _is_out_of_sight(style)):
            _empty(element)
        elif not keeps_screen_reader_text and _has_invisible_letters(style):
            _remove_letters(element, styles)


def _winning_values(shell: Shell, applied: AppliedRules) -> dict[Element, Style]:
    """Return each element's own values of the properties that can conceal it."""
    layer_ranks = {layer: rank for rank, layer in enumerate([*applied.layers, ""])}
    blocks = [
        (rule.elements, rule.declarations)
        for rule in sorted(applied.rules, key=lambda rule: layer_ranks[rule.context.layer])
        # A rule that may not be in force can still show an element, but not conceal it.
        if not rule.pseudo_element and not (rule.context.conditions and _may_conceal(rule.declarations))
    ]
    blocks += [([each], css.declarations(each.attr("style") or "")) for each in shell.body.select("[style]")]

    styles: dict[Element, Style] = defaultdict(dict)
    for is_important in (False, True):
        for elements, declarations in blocks:
            values = _values_of([each for each in declarations if each.is_important == is_important])
            for element in elements if values else ():
                styles[element].update(values)
    return styles


def _values_of(declarations: list[css.Declaration]) -> Style:
    values = {each.name: each.value.lower() for each in declarations if each.name in PROPERTIES}
    if "font" in values and "font-size" not in values:
        values["font-size"] = re.split(r"[\s/]", values["font"])[0]
    return values


def _may_conceal(declarations: list[css.Declaration]) -> bool:
    style = _values_of(declarations)
    return style.get("display") == "none" or _is_invisible(style) or _is_out_of_sight(style)


def _is_invisible(style: Style) -> bool:
    return style.get("visibility") in ("hidden", "collapse") or style.get("content-visibility") == "hidden"


def _is_out_of_sight(style: Style) -> bool:
    """Whether an element is transparent, clipped to nothing, or far outside the window."""
    is_animated = style.get("animation-name", style.get("animation", "none")) != "none"
    is_transparent = ZERO.fullmatch(style.get("opacity", "")) and not is_animated
    is_positioned = style.get("position") in ("absolute", "fixed")
    is_far_away = is_positioned and any(FAR_AWAY.fullmatch(style.get(side, "")) for side in ("left", "top", "right"))
    is_clipped = CLIPPED_AWAY.fullmatch(style.get("clip-path") or (style.get("clip", "") if is_positioned else ""))
    is_collapsed = ZERO.fullmatch(style.get("max-height", "")) and "hidden" in (
        style.get("overflow"),
        style.get("overflow-y"),
    )
    return bool(is_transparent or is_far_away or is_clipped or is_collapsed)


def _has_invisible_letters(style: Style) -> bool:
    is_painted_otherwise = "text" in (style.get("background-clip"), style.get("-webkit-background-clip"))
    is_transparent = style.get("color") == "transparent" and not is_painted_otherwise
    return bool(
        is_transparent or ZERO.fullmatch(style.get("font-size", "")) or FAR_AWAY.fullmatch(style.get("text-indent", ""))
    )


def _empty(element: Element) -> None:
    element.clear()
    for name in ("src", "alt", "href", "value", "placeholder"):
        element.attrs.pop(name, None)


def _remove_letters(element: Element, styles: dict[Element, Style]) -> None:
    """Remove an element's text, and that of the descendants that have no size or colour of their own."""
    stack = [element]
    while stack:
        for child in stack.pop().children:
            if type(child) is Text and child.data.strip():
                child.extract()
            elif type(child) is Element and not {"font-size", "color", "text-indent"} & styles.get(child, {}).keys():
                stack.append(child)
