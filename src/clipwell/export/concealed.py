"""What a page's styles would not let a reader see of a selection."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from clipwell.content import Element, Text
from clipwell.content.shell import ROLE, SHOWN, Shell
from clipwell.dom import css
from clipwell.dom.tags import HIDDEN_BY_ATTRIBUTE
from clipwell.export.applied_rules import AppliedRules
from clipwell.lazy import regex
from clipwell.page import Selection

PROPERTIES = set(
    """display visibility content-visibility opacity animation animation-name font font-size position left top right
    text-indent clip clip-path height max-height overflow overflow-y padding padding-top padding-bottom transform scale
    grid-template-rows filter color background background-clip -webkit-background-clip -webkit-text-stroke
    -webkit-text-stroke-width -webkit-text-security text-shadow""".split()
)
SVG_ATTRIBUTES = ("display", "visibility", "opacity")
ZERO = regex(r"0*\.?0+(?:px|r?em|%|fr)?")
FAR_AWAY = regex(r"-\d{3,}r?em|-(?:9\d\d|\d{4,})px")
CLIPPED_AWAY = regex(r"rect\((?:\s*[01](?:px)?[\s,]*){4}\)|inset\((?:50|100)%\)")
SCALED_AWAY = regex(r"scale[xy]?\(0[,)]")
BLURRED = regex(r"blur\((?:[3-9]|\d\d)")
# A browser shows these only on request.
ON_REQUEST = "[popover], [hidden=until-found i], svg :is(title, desc)"
# These have a font size and a colour of their own, whatever is around them.
CONTROLS = {"button", "input", "select", "textarea"}

# Every declaration that can conceal matches this. It starts at the colon, since a search for one character is quick.
MAY_CONCEAL = regex(
    r"""(?ix) : (?: (?:(?<=opacity:)|(?<=height:)|(?<=font-size:)|(?<=font:)|(?<=scale:)|(?<=rows:)|(?<=\s:)) \s* \.?0 (?![.\d]*[1-9])
               | (?:(?<=display:)|(?<=visibility:)|(?<=\s:)) \s* (?:none|hidden|collapse)
               | (?<=color:) (?<!-color:) \s* transparent
               | (?<=security:)
               | (?:(?<=transform:)|(?<=filter:)) [^;{}]{0,80}? (?: scale[xy]?\(0[,)] | blur\( )
               | \s* (?: -\d{3} | rect\( | inset\( ) )"""
)
MAY_BE_CONCEALED = f"{HIDDEN_BY_ATTRIBUTE}, {ON_REQUEST}, option, svg text"

Style = dict[str, str]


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
            for text in [child for child in element.children if type(child) is Text and child.data.strip()]:
                text.extract()


def may_have_concealed(selection: Selection) -> bool:
    """Whether anything in it may be concealed. This rough test spares most selections the reading of all the rules."""
    tree = selection.page.tree
    tops = [tree.elements[node] for node in selection.marks.keep if tree.ends[node] > node + 1]
    if any(top.select_one(MAY_BE_CONCEALED) is not None for top in tops):
        return True
    return bool(tops) and selection.cascade.might_declare(tops, MAY_CONCEAL)


def find_concealed(shell: Shell, applied: AppliedRules, *, is_strict: bool) -> Concealed:
    """Find what is not displayed or is invisible. What was picked counts as seen.

    If it `is_strict`, also find what is there but out of sight, such as text for screen readers.
    """
    concealed = Concealed()
    styles = _winning_values(shell, applied)
    on_request = ON_REQUEST if is_strict else "[popover]"
    for element in shell.body.select(f"{HIDDEN_BY_ATTRIBUTE}, {on_request}"):
        styles[element]["display"] = "none"
    if is_strict:
        for option in _options_not_chosen(shell):
            styles[option]["display"] = "none"

    for element, style in styles.items():
        if element in shell.kept_and_ancestors or element.attr(ROLE):
            continue
        if style.get("display") == "none" and SHOWN not in element.attrs:
            concealed.undisplayed.append(element)
        elif _is_invisible(style) or (is_strict and _is_out_of_sight(style) and not _is_punctuation(element)):
            concealed.invisible.append(element)
        elif is_strict and _has_invisible_letters(style):
            concealed.without_letters += _with_inheriting_descendants(element, styles)
    return concealed


def _winning_values(shell: Shell, applied: AppliedRules) -> dict[Element, Style]:
    """Return each element's own values of the properties that can conceal it."""
    layer_ranks = {layer: rank for rank, layer in enumerate([*applied.layers, ""])}
    blocks = [  # each is some elements and the declarations for them, in the order of the cascade
        (rule.elements, rule.declarations)
        for rule in sorted(applied.rules, key=lambda rule: layer_ranks[rule.context.layer])
        # A rule that may not be in force can still show an element, but not conceal it.
        if not rule.pseudo_element and not (rule.context.conditions and _may_conceal(rule.declarations))
    ]
    blocks += [([each], css.declarations(each.attr("style") or "")) for each in shell.body.select("[style]")]

    styles: dict[Element, Style] = defaultdict(dict)
    for name in SVG_ATTRIBUTES:
        for element in shell.body.select(f"svg [{name}]"):
            styles[element][name] = element.attr(name) or ""
    for is_important in (False, True):
        for elements, declarations in blocks:
            values = _values_of([each for each in declarations if each.is_important == is_important])
            if values:
                for element in elements:
                    styles[element].update(values)
    return styles


def _values_of(declarations: list[css.Declaration]) -> Style:
    values = {each.name: each.value.lower() for each in declarations if each.name in PROPERTIES}
    if "font" in values and "font-size" not in values:
        values["font-size"] = re.split(r"[\s/]", values["font"])[0]
    return values


def _options_not_chosen(shell: Shell) -> list[Element]:
    options = []
    for menu in shell.body.select("select:not([multiple], [size])"):
        chosen = menu.select_one("option[selected]") or menu.select_one("option")
        options += [option for option in menu.select("option") if option != chosen]
    return options


def _may_conceal(declarations: list[css.Declaration]) -> bool:
    style = _values_of(declarations)
    return style.get("display") == "none" or _is_invisible(style) or _is_out_of_sight(style)


def _is_invisible(style: Style) -> bool:
    return style.get("visibility") in ("hidden", "collapse") or style.get("content-visibility") == "hidden"


def _is_out_of_sight(style: Style) -> bool:
    """Whether an element is transparent, masked, shrunk or clipped to nothing, or far outside the window."""
    is_animated = style.get("animation-name", style.get("animation", "none")) != "none"
    is_scaled_away = SCALED_AWAY.search(style.get("transform", "")) or _is_zero(style, "scale")
    is_masked = BLURRED.search(style.get("filter", "")) or style.get("-webkit-text-security", "none") != "none"
    if is_masked or (not is_animated and (_is_zero(style, "opacity") or is_scaled_away)):
        return True
    is_positioned = style.get("position") in ("absolute", "fixed")
    is_far_away = is_positioned and any(FAR_AWAY.fullmatch(style.get(side, "")) for side in ("left", "top", "right"))
    is_clipped = CLIPPED_AWAY.fullmatch(style.get("clip-path") or (style.get("clip", "") if is_positioned else ""))
    return bool(is_far_away or is_clipped or _is_collapsed(style))


def _is_collapsed(style: Style) -> bool:
    if _is_zero(style, "grid-template-rows"):
        return True
    # Padding in per cent gives a box with no height the shape of a picture or a video.
    has_shape = any(
        re.search(r"%|calc|var", style.get(name, "")) for name in ("padding", "padding-top", "padding-bottom")
    )
    clips = not {"hidden", "clip"}.isdisjoint((style.get("overflow"), style.get("overflow-y")))
    return clips and not has_shape and (_is_zero(style, "max-height") or _is_zero(style, "height"))


def _has_invisible_letters(style: Style) -> bool:
    backgrounds = (style.get(name, "") for name in ("background", "background-clip", "-webkit-background-clip"))
    is_outlined = any(name.startswith(("-webkit-text-stroke", "text-shadow")) for name in style)
    is_painted_otherwise = is_outlined or any("text" in background.split() for background in backgrounds)
    is_transparent = style.get("color") == "transparent" and not is_painted_otherwise
    return bool(is_transparent or _is_zero(style, "font-size") or FAR_AWAY.fullmatch(style.get("text-indent", "")))


def _is_zero(style: Style, name: str) -> bool:
    return ZERO.fullmatch(style.get(name, "")) is not None


def _is_punctuation(element: Element) -> bool:
    """Some shops make a price's decimal point transparent. Without it, the clean look would show another number."""
    return element.text.strip() in (".", ",")


def _with_inheriting_descendants(element: Element, styles: dict[Element, Style]) -> list[Element]:
    """Return an element, and the descendants that take the size and colour of their letters from it."""
    elements = [element]
    for parent in elements:
        elements += [
            child
            for child in parent.children
            if type(child) is Element
            and child.tag not in CONTROLS
            and not {"font-size", "color", "text-indent"} & styles.get(child, {}).keys()
        ]
    return elements
