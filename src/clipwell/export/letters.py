"""Text that cannot be read although its element is in sight: too small, transparent, or coloured like its backdrop."""

from collections.abc import Container
from dataclasses import dataclass, replace
from math import isnan

from clipwell.content import Element
from clipwell.content.shell import ROLE, Shell
from clipwell.dom.css_values import read_color, read_quantity, split_values
from clipwell.dom.hiding_styles import FAINT, FAR_BEFORE, UNREADABLE_BLUR, Style, clips, is_positioned
from clipwell.export.applied_rules import AppliedRules
from clipwell.lazy import regex

DEFAULT_FONT_SIZE = 16
UNREADABLE_FONT_SIZE = 2
# Colours whose red, green and blue differ by no more than this, of 255, look the same.
SAME_COLOR_DISTANCE = 3
# These have a font size and colours of their own, whatever is around them.
CONTROLS = {"button", "input", "select", "textarea"}
# In a shell, a `wbr` stands for a picture that is left out.
PICTURES = f"img, picture, video, svg, canvas, wbr[{ROLE}]"
# A script may give these a background.
PAINTED_BY_SCRIPT = "[data-bg], [data-background], [data-background-image], [data-src], [class*=lazy]"
INHERITING = {"inherit", "unset", "currentcolor"}
# As Tailwind writes a colour with no opacity: color-mix(in oklab, white 0%, transparent).
MIXED_AWAY = regex(r"color-mix\(.* 0%,\s*transparent\)")


@dataclass(frozen=True)
class Letters:
    """How an element's text is drawn. Its children start from this. Colours are CSS values, or None if not known."""

    size: float = DEFAULT_FONT_SIZE
    color: str | None = None
    backdrop: str | None = None
    is_painted_otherwise: bool = False
    """By an outline, a shadow, or a background that is cut to their shape."""
    is_indented_away: bool = False

    @property
    def are_readable(self) -> bool:
        if self.size <= UNREADABLE_FONT_SIZE or self.is_indented_away:
            return False
        if self.is_painted_otherwise or self.color is None:
            return True
        return _opacity_of(self.color) > FAINT and not (self.backdrop and _look_alike(self.color, self.backdrop))


def find_unreadable(
    shell: Shell, applied: AppliedRules, styles: dict[Element, Style], *, has_all_sheets: bool
) -> list[Element]:
    """Return the elements whose own text cannot be read. That of a picked element and its ancestors counts as read.

    Unless it `has_all_sheets`, any element may have a background that is not known.
    """
    with_drawn_background = {
        element
        for rule in applied.rules
        if rule.pseudo_element and any(each.name.startswith("background") for each in rule.declarations)
        for element in rule.elements
    }
    letters_of: dict[object, Letters] = {
        shell.document: Letters(color="black" if has_all_sheets else None, backdrop="white")
    }
    unreadable = []
    for element, style in styles.items():
        letters = letters_of.get(element.parent, Letters())
        if letters.backdrop and (not has_all_sheets or _may_lie_on_another(style)):
            letters = replace(letters, backdrop=None)
        letters = _apply_style(letters, element, style)
        if letters.backdrop and _has_layers(element, styles, with_drawn_background):
            letters = replace(letters, backdrop=None)
        if not letters.are_readable:
            if element in shell.kept_and_ancestors or element.attr(ROLE):
                letters = Letters()
            else:
                unreadable.append(element)
        letters_of[element] = letters
    return unreadable


def _apply_style(inherited: Letters, element: Element, style: Style) -> Letters:
    """Return the letters of an element, given those of its parent."""
    if element.tag in CONTROLS:
        inherited = Letters()
    elif element.tag == "mark" or "dark" in style.get("color-scheme", ""):
        inherited = replace(inherited, color=None, backdrop=None)
    elif element.tag == "svg" or (element.tag == "a" and "color" not in style):
        inherited = replace(inherited, color=None)
    if not style:
        return inherited
    color = _text_color(style, inherited.color)
    return Letters(
        size=_font_size(style.get("font-size", "inherit"), inherited.size),
        color=color,
        backdrop=_backdrop(style, inherited.backdrop, color),
        is_painted_otherwise=_paints_letters(style) or inherited.is_painted_otherwise,
        is_indented_away=_is_indented_away(style) if "text-indent" in style else inherited.is_indented_away,
    )


def _font_size(value: str, inherited: float) -> float:
    if value in INHERITING or value in ("smaller", "larger"):
        return inherited
    size = read_quantity(value, whole=inherited)
    if value.endswith("em") and not value.endswith("rem"):
        size *= inherited / DEFAULT_FONT_SIZE
    # A length in rem may be tiny on a page that gives its root a size of 100px.
    is_certain = size == 0 or (size > 0 and "rem" not in value and inherited > UNREADABLE_FONT_SIZE)
    return size if is_certain else DEFAULT_FONT_SIZE


def _text_color(style: Style, inherited: str | None) -> str | None:
    if style.get("fill") == "none" or read_quantity(style.get("fill-opacity", ""), whole=1) <= FAINT:
        return "transparent"
    if style.get("fill") == "currentcolor":
        inherited = None  # it was the parent's fill
    colors = (style.get(name, "inherit") for name in ("fill", "text-fill-color", "color"))
    return next((color for color in colors if color not in INHERITING), inherited)


def _backdrop(style: Style, inherited: str | None, text_color: str | None) -> str | None:
    if style.get("background-image", "none") != "none" or "inset" in style.get("box-shadow", ""):
        return None
    color = style.get("background-color", "transparent")
    if color == "currentcolor":
        return text_color
    if color in ("inherit", "unset", "initial") or _opacity_of(color) == 0:
        return inherited
    return color if _opacity_of(color) == 1 else None


def _opacity_of(color: str) -> float:
    """Return a colour's opacity. Of one in a rare notation, it is only known whether it has one."""
    if channels := read_color(color):
        return channels[3] / 255
    if MIXED_AWAY.fullmatch(color):
        return 0
    return 0.5 if "/" in color or "transparent" in color else 1


def _look_alike(one: str, other: str) -> bool:
    first, second = read_color(one), read_color(other)
    if not (first and second):
        return one == other and "(" in one
    return all(abs(a - b) <= SAME_COLOR_DISTANCE for a, b in zip(first[:3], second[:3], strict=True))


def _paints_letters(style: Style) -> bool:
    """Whether letters show whatever their colour. A shadow that is only a blur, as on a spoiler, shows none."""
    if style.get("background-clip") == "text":
        return True
    if any(style.get(name, "none") not in ("none", "0") for name in ("text-stroke", "text-stroke-width", "stroke")):
        return True
    lengths = [each for each in map(read_quantity, split_values(style.get("text-shadow", ""))) if not isnan(each)]
    is_only_blur = len(lengths) == 3 and lengths[2] >= UNREADABLE_BLUR and style.get("color") == "transparent"
    return bool(lengths) and not is_only_blur


def _is_indented_away(style: Style) -> bool:
    indent = style["text-indent"]
    return abs(read_quantity(indent)) >= -FAR_BEFORE or (indent == "100%" and clips(style, "x"))


def _may_lie_on_another(style: Style) -> bool:
    """Whether an element is out of its place, so that what is behind it need not be its parent."""
    is_shifted = style.get("position") == "relative" and not style.keys().isdisjoint(("top", "bottom"))
    is_moved = is_shifted or "transform" in style or read_quantity(style.get("margin-top", "")) < 0
    return is_moved or is_positioned(style) or style.get("position") == "sticky"


def _has_layers(element: Element, styles: dict[Element, Style], with_drawn_background: Container[Element]) -> bool:
    """Whether an element may have a picture or a tint behind its text, which is not its own background."""
    if element.tag == "svg" or "-" in element.tag or element in with_drawn_background:
        return True
    is_grid = styles[element].get("display") == "grid"
    children = (child for child in element.children if type(child) is Element)
    return element.matches(PAINTED_BY_SCRIPT) or any(_may_be_layer(child, styles, is_grid) for child in children)


def _may_be_layer(element: Element, styles: dict[Element, Style], is_in_grid: bool) -> bool:
    """Whether an element may paint behind its siblings: it has no words, and it or its picture is out of the flow."""
    style = styles[element]
    pictures = [child for child in (element, *element.children) if type(child) is Element and child.matches(PICTURES)]
    if not (pictures or "background-color" in style or "background-image" in style or element.attr(ROLE) == "stub"):
        return False
    is_out_of_flow = any(is_positioned(styles[each]) for each in (element, *pictures))
    overlaps = is_in_grid or is_out_of_flow or read_quantity(style.get("margin-bottom", "")) < 0
    return overlaps and not element.text.strip()
