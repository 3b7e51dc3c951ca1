"""Text that cannot be read although its element is in sight: too small, transparent, or coloured like its backdrop."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace

from clipwell.content import Element
from clipwell.content.shell import ROLE, Shell
from clipwell.dom.css_values import Color, read_color, read_quantity
from clipwell.export.applied_rules import AppliedRules
from clipwell.export.hiding_styles import FAINT, FAR_BEFORE, Style, clips, is_positioned

WHITE = (255, 255, 255, 255)
DEFAULT_FONT_SIZE = 16
UNREADABLE_FONT_SIZE = 2
# Colours whose red, green and blue differ by no more than this, of 255, look the same.
SAME_COLOR_DISTANCE = 3
# These have a font size and colours of their own, whatever is around them.
CONTROLS = {"button", "input", "select", "textarea"}
PICTURES = "img, picture, video, svg, canvas"
INHERITING = {"inherit", "unset", "currentcolor"}


@dataclass(frozen=True)
class Letters:
    """How an element's text is drawn. Its children start from this. A colour that is not known is None."""

    size: float = DEFAULT_FONT_SIZE
    color: Color | None = None
    backdrop: Color | None = None
    is_painted_otherwise: bool = False
    """By an outline, a shadow, or a background that is cut to their shape."""
    is_indented_away: bool = False

    @property
    def are_readable(self) -> bool:
        if self.size <= UNREADABLE_FONT_SIZE or self.is_indented_away:
            return False
        if self.is_painted_otherwise or self.color is None:
            return True
        *channels, alpha = self.color
        if alpha <= FAINT * 255:
            return False
        if self.backdrop is None:
            return True
        return max(abs(a - b) for a, b in zip(channels, self.backdrop, strict=False)) > SAME_COLOR_DISTANCE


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
    letters_of: dict[object, Letters] = {shell.document: Letters(backdrop=WHITE)}
    unreadable = []
    for element, style in styles.items():
        letters = letters_of.get(element.parent, Letters())
        if not has_all_sheets or _may_lie_on_another(style):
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
    elif element.tag == "mark":
        inherited = replace(inherited, color=None, backdrop=None)
    elif element.tag in ("a", "svg"):
        inherited = replace(inherited, color=None)
    if not style:
        return inherited
    outlines = (style.get(name, "none") for name in ("text-stroke", "text-stroke-width", "text-shadow", "stroke"))
    is_painted = style.get("background-clip") == "text" or any(outline not in ("none", "0") for outline in outlines)
    return Letters(
        size=_font_size(style.get("font-size", "inherit"), inherited.size),
        color=_text_color(style, inherited.color),
        backdrop=_backdrop(style, inherited.backdrop),
        is_painted_otherwise=is_painted or inherited.is_painted_otherwise,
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


def _text_color(style: Style, inherited: Color | None) -> Color | None:
    if style.get("fill") == "none" or read_quantity(style.get("fill-opacity", ""), whole=1) <= FAINT:
        return read_color("transparent")
    for name in ("fill", "text-fill-color", "color"):
        if name in style and style[name] not in INHERITING:
            return read_color(style[name])
    return inherited


def _backdrop(style: Style, inherited: Color | None) -> Color | None:
    if style.get("background-image", "none") != "none" or style.get("color-scheme") == "dark":
        return None
    color = read_color(style.get("background-color", "transparent"))
    alpha = color[3] if color else None
    if alpha == 0:
        return inherited
    return color if alpha == 255 else None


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
    if element.tag in ("html", "body"):
        return False
    if element.tag == "svg" or element in with_drawn_background:
        return True
    children = [child for child in element.children if type(child) is Element]
    area_counts = Counter(styles[child]["grid-area"] for child in children if "grid-area" in styles[child])
    is_stacked = any(count > 1 for count in area_counts.values())
    return is_stacked or any(is_positioned(styles[child]) and _may_paint(child, styles[child]) for child in children)


def _may_paint(element: Element, style: Style) -> bool:
    has_background = "background-color" in style or "background-image" in style
    return has_background or element.attr(ROLE) == "stub" or element.matches(f"{PICTURES}, :has({PICTURES})")
