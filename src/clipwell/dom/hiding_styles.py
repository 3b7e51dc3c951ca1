"""The styles that put an element's box out of a reader's sight. These functions go by values, and lay nothing out."""

from collections.abc import Iterator

from clipwell.dom.css_values import four_sides, read_color, read_functions, read_quantity, split_values
from clipwell.lazy import regex

Style = dict[str, str]
"""An element's own values, by the names of their properties without "-webkit-"."""

PROPERTIES = set(
    """display visibility content-visibility opacity animation animation-name animation-fill-mode position inset left top
    right bottom margin margin-left margin-top margin-bottom clip clip-path height min-height max-height width min-width max-width
    flex flex-grow overflow overflow-x overflow-y padding padding-top padding-bottom grid-template-rows grid-area
    transform translate rotate scale zoom backface-visibility filter text-security font font-size text-indent color
    color-scheme text-fill-color text-stroke text-stroke-width text-shadow background background-color background-image
    background-clip box-shadow fill fill-opacity stroke""".split()
)
"""All that this module and `export.letters` read."""

# An opacity or a scale up to this shows nothing.
FAINT = 0.02
# So many pixels to the left or above are off the page. To the right it takes more, since a page may scroll there.
FAR_BEFORE = -900
FAR_AFTER = 5000
UNREADABLE_BLUR = 3
LINE_HEIGHT = 20
# For each side that a box can be pushed out at: the axis of the move, and its sign.
DIRECTIONS = {"left": (0, -1), "right": (0, 1), "top": (1, -1), "bottom": (1, 1)}
# The size in a `font` is the first length, as in "bold 700 12px/1.5 serif" and "0/0 a".
FONT_SIZE = regex(r"(?:^|\s)(0|[\d.]+(?:[a-z]+|%))(?=[\s/])")
PICTURE = regex(r"url\(|gradient\(|image-set\(")


def spell_out(name: str, value: str) -> Style:
    """Return the values that a declaration sets, which are several for a shorthand."""
    if name == "font":
        size = FONT_SIZE.search(value)
        return {"font-size": size[1] if size else "medium"}
    if name == "background":
        image = "some" if PICTURE.search(value) else "none"
        parts = split_values(value)
        color = next(
            (part for part in parts if "(" in part or part == "currentcolor" or read_color(part)), "transparent"
        )
        clip = "text" if "text" in parts else "border-box"
        return {"background-image": image, "background-color": color, "background-clip": clip}
    if name == "animation":
        return {"animation-name": value, "animation-fill-mode": value}
    if name == "overflow":
        parts = value.split() or ["visible"]
        return {"overflow-x": parts[0], "overflow-y": parts[-1]}
    if name in ("inset", "margin"):
        top, right, bottom, left = four_sides(split_values(value))
        prefix = "margin-" if name == "margin" else ""
        return {f"{prefix}top": top, f"{prefix}right": right, f"{prefix}bottom": bottom, f"{prefix}left": left}
    return {name: value}


def conceals_box(style: Style) -> bool:
    """Whether a style alone keeps an element from being seen, in any way."""
    return style.get("display") == "none" or is_invisible(style) or is_out_of_sight(style) or is_moved_away(style, {})


def is_invisible(style: Style) -> bool:
    return style.get("visibility") in ("hidden", "collapse") or style.get("content-visibility") == "hidden"


def is_out_of_sight(style: Style) -> bool:
    """Whether an element is faded, masked, flattened, clipped or collapsed to nothing."""
    return any(test(style) for test in (_is_faded, _is_masked, _is_flattened, _is_clipped_away, _is_collapsed))


def is_moved_away(style: Style, parent_style: Style) -> bool:
    """Whether an element is moved far off the page, or wholly out of the window or of a parent that clips it."""
    moves = list(_translations(style))
    x_pixels = sum(read_quantity(x) for x, _ in moves)
    y_pixels = sum(read_quantity(y) for _, y in moves)
    if min(x_pixels, y_pixels) <= FAR_BEFORE or x_pixels >= FAR_AFTER or _is_placed_far_away(style):
        return True
    if not (style.get("position") == "fixed" or clips(parent_style, "x") or clips(parent_style, "y")):
        return False
    return any(_is_pushed_out_at(side, style, moves) for side in DIRECTIONS)


def _is_pushed_out_at(side: str, style: Style, moves: list[tuple[str, str]]) -> bool:
    """Whether an element that starts at one side of what clips it is moved out there by its whole size."""
    axis, sign = DIRECTIONS[side]
    size = style.get(("width", "height")[axis], "")
    offset = style.get(side, "") if is_positioned(style) else "0"
    if abs(_share_of_box(offset)) >= 1 or _share_of_box(offset, size) <= -1:
        return True
    return read_quantity(offset) == 0 and any(sign * _share_of_box(move[axis], size) >= 1 for move in moves)


def shows_hidden_back(style: Style, parent_style: Style) -> bool:
    """Whether an element is the side of a flip card that is turned away. It or its parent may be turned, or both."""
    return style.get("backface-visibility") == "hidden" and _is_turned_over(style) != _is_turned_over(parent_style)


def _is_turned_over(style: Style) -> bool:
    return any(90 < angle % 360 < 270 for angle in _turns(style))


def _turns(style: Style) -> list[float]:
    """Return the angles by which an element is turned out of the plane of the page."""
    return [read_quantity(arguments[0]) for name, arguments in _transforms(style) if name in ("rotatex", "rotatey")]


def is_positioned(style: Style) -> bool:
    return style.get("position") in ("absolute", "fixed")


def clips(style: Style, axis: str) -> bool:
    return style.get(f"overflow-{axis}") in ("hidden", "clip")


def _is_faded(style: Style) -> bool:
    opacities = [arguments[0] for name, arguments in read_functions(style.get("filter", "")) if name == "opacity"]
    return any(read_quantity(each, whole=1) <= FAINT for each in (style.get("opacity", ""), *opacities))


def _is_masked(style: Style) -> bool:
    blurs = (arguments[0] for name, arguments in read_functions(style.get("filter", "")) if name == "blur")
    return any(read_quantity(each) >= UNREADABLE_BLUR for each in blurs) or style.get("text-security", "none") != "none"


def _is_flattened(style: Style) -> bool:
    """Whether an element is scaled to nothing, or seen from its edge."""
    if 0 < read_quantity(style.get("zoom", ""), whole=1) <= FAINT:
        return True
    for name, arguments in _transforms(style):
        numbers = [read_quantity(each, whole=1) for each in arguments]
        if name.startswith("scale") and name != "scalez" and any(abs(factor) <= FAINT for factor in numbers[:2]):
            return True
        if (
            name == "matrix"
            and len(numbers) == 6
            and abs(numbers[0] * numbers[3] - numbers[1] * numbers[2]) <= FAINT**2
        ):
            return True
    return any(angle % 180 == 90 for angle in _turns(style))


def _is_clipped_away(style: Style) -> bool:
    shapes = read_functions(style.get("clip-path", ""))
    if is_positioned(style):
        shapes += read_functions(style.get("clip", ""))
    return any(_has_no_area(name, arguments) for name, arguments in shapes)


def _has_no_area(shape: str, arguments: list[str]) -> bool:
    if shape in ("circle", "ellipse"):
        return read_quantity(arguments[0]) == 0
    if shape == "polygon":
        xs, ys = ([read_quantity(each) for each in arguments[axis::2]] for axis in (0, 1))
        return len(set(xs)) == 1 or len(set(ys)) == 1
    if shape == "rect" and len(arguments) == 4:
        top, right, bottom, left = map(read_quantity, arguments)
        return right - left <= 1 or bottom - top <= 1
    if shape == "inset":
        sides = arguments[: arguments.index("round")] if "round" in arguments else arguments
        top, right, bottom, left = map(_share_of_box, four_sides(sides))
        return top + bottom >= 1 or left + right >= 1
    return False


def _is_collapsed(style: Style) -> bool:
    """Whether a box that clips what is in it has no height or no width."""
    if read_quantity(style.get("grid-template-rows", "")) == 0:
        return True
    # Padding in per cent gives a box with no height the shape of a picture or a video.
    paddings = " ".join(style.get(name, "") for name in ("padding", "padding-top", "padding-bottom"))
    has_shape = "%" in paddings or "calc" in paddings or read_quantity(style.get("padding-bottom", "")) >= LINE_HEIGHT
    return (clips(style, "y") and not has_shape and _lacks_size(style, "height")) or (
        clips(style, "x") and style.get("display") != "table-cell" and _lacks_size(style, "width")
    )


def _lacks_size(style: Style, dimension: str) -> bool:
    if read_quantity(style.get(f"min-{dimension}", "")) > 1:
        return False
    # A flex item that grows, or that has a basis, takes its size from that.
    grow, _, basis = [*split_values(style.get("flex-grow") or style.get("flex", "")), "", "", ""][:3]
    grows = grow == "auto" or read_quantity(grow) > 0 or read_quantity(basis) > 1
    if _is_tiny(style.get(dimension, "")) and not grows:
        return True
    return _is_tiny(style.get(f"max-{dimension}", ""))


def _is_tiny(length: str) -> bool:
    return 0 <= read_quantity(length, whole=1000) <= 1


def _is_placed_far_away(style: Style) -> bool:
    names = ["margin-left"]
    if is_positioned(style) or style.get("position") == "relative":
        names += ["left", "top", "right"]
    if is_positioned(style):
        names += ["margin-top"]
    # A strip that is as wide as the window is centred by "left: 50%" and "margin-left: -50vw", which is not so far.
    if any(read_quantity(style.get(name, "")) <= FAR_BEFORE for name in names):
        return True
    return "left" in names and any(read_quantity(style.get(name, "")) >= FAR_AFTER for name in ("left", "right"))


def _share_of_box(length: str, box_size: str = "") -> float:
    """Return a length as a share of a box. Without the box's size in pixels, only a percentage counts."""
    if "%" in length:
        return read_quantity(length, whole=1) - read_quantity(length, whole=0)
    pixels = read_quantity(box_size, whole=0)
    return read_quantity(length) / pixels if pixels > 0 else 0


def _transforms(style: Style) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and arguments of each transform. `translate`, `scale` and `rotate` count as functions."""
    if style.keys().isdisjoint(("transform", "translate", "scale", "rotate")):  # as for nearly every element
        return
    yield from read_functions(style.get("transform", ""))
    for name in ("translate", "scale"):
        if arguments := split_values(style.get(name, "")):
            yield name, arguments
    if len(rotation := split_values(style.get("rotate", ""))) == 2:
        axis, angle = rotation
        yield f"rotate{axis}", [angle]


def _translations(style: Style) -> Iterator[tuple[str, str]]:
    """Yield how far each transform moves an element to the right, and how far down."""
    for name, arguments in _transforms(style):
        x, y, *_ = *arguments, "0"
        if name in ("translate", "translate3d"):
            yield x, y
        elif name == "translatex":
            yield x, "0"
        elif name == "translatey":
            yield "0", x
        elif name == "matrix" and len(arguments) == 6:
            yield arguments[4], arguments[5]
