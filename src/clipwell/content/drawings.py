"""SVG. A drawing in the page becomes an image, and no drawing keeps anything that could run or fetch."""

import base64
import re
from collections.abc import Callable

import nh3
from turbohtml import Element, Text, parse_fragment

from clipwell.lazy import regex

TAGS = set(
    """svg g defs symbol use title desc style path rect circle ellipse line polyline polygon text tspan textPath image
    linearGradient radialGradient stop clipPath mask pattern marker filter feBlend feColorMatrix feComposite feFlood
    feGaussianBlur feMerge feMergeNode feOffset""".split()
)
ATTRIBUTES = set(
    """id class style viewBox preserveAspectRatio width height x y x1 x2 y1 y2 cx cy r rx ry fx fy dx dy d points href
    transform fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin opacity
    stroke-dasharray stroke-dashoffset stroke-miterlimit color display visibility overflow clip-path clip-rule mask
    filter font-family font-size font-style font-weight letter-spacing text-anchor dominant-baseline textLength offset
    stop-color stop-opacity gradientUnits gradientTransform patternUnits patternTransform clipPathUnits maskUnits
    marker-start marker-mid marker-end markerWidth markerHeight markerUnits refX refY orient in in2 result mode values
    type operator stdDeviation flood-color flood-opacity""".split()
)
# A drawing whose sides are shorter than this, in pixels, is an icon.
MIN_SIZE = 64
PIXELS_PER_UNIT = {"em": 16, "rem": 16, "cm": 38, "mm": 3.8, "in": 96}
# An @import, or a url() that is neither a fragment nor a data URL.
EXTERNAL_CSS = regex(r"@import[^;]*;?|url\((?!\s*[\"']?(?:#|data:))[^)]*\)")
# As in <!ENTITY st0 "fill:#E30613;">, which is used as style="&st0;".
ENTITY_DECLARATION = regex(r"""<!ENTITY\s+([\w.-]+)\s+(["'])([^<]*?)\2\s*>""")
ENTITY_REFERENCE = regex(r"&([\w.-]+);")
MAX_EXPANSION = 5_000_000
SVG_DATA_URL = "data:image/svg+xml;base64,"


def _filter_attribute(_tag: str, name: str, value: str) -> str | None:
    is_external_link = name == "href" and not value.startswith(("#", "data:image/"))
    return None if is_external_link else value


CLEANER = nh3.Cleaner(
    tags=TAGS,
    attributes={"*": ATTRIBUTES},
    clean_content_tags={"script", "metadata"},
    url_schemes={"data"},
    attribute_filter=_filter_attribute,
)


def sanitize_svg(markup: str) -> bytes | None:
    """Return the first drawing in some markup as a safe SVG file, or None if there is none."""
    fragment = parse_fragment(_expand_entities(markup))
    for label in fragment.select("foreignObject"):  # Mermaid and draw.io write their labels in HTML
        label.replace_with(_as_svg_text(label))
    fragment = parse_fragment(CLEANER.clean(fragment.inner_html))
    for style in fragment.select("style"):
        style.set_text(EXTERNAL_CSS.sub("", style.text))
    svg = fragment.select_one("svg")
    return Element("div", None, [svg]).inner_xml.encode(errors="replace") if svg else None


def _expand_entities(markup: str) -> str:
    """Replace the entities that a file declares, as Illustrator does for its styles. HTML's parser knows none of them.

    Those that refer to files or to other entities are not followed.
    """
    values = {name: value.replace('"', "&quot;") for name, _, value in ENTITY_DECLARATION.findall(markup)}
    if not values:
        return markup
    added_length = sum(len(values.get(name, "")) for name in ENTITY_REFERENCE.findall(markup))
    if added_length > MAX_EXPANSION:
        return markup
    return ENTITY_REFERENCE.sub(lambda match: values.get(match[1], match[0]), markup)


def svg_to_image(svg: Element) -> Element | None:
    """Return an `img` that holds a drawing in a data URL, or None for an icon."""
    data = None if _is_icon(svg) else sanitize_svg(svg.html)
    if not data:
        return None
    url = SVG_DATA_URL + base64.b64encode(data).decode()
    return Element("img", {"src": url, "alt": _label_of(svg)})


def edit_svg_url(url: str, edit: Callable[[Element], None]) -> str:
    """Return the data URL of a sanitized drawing after `edit` has changed the drawing in place."""
    fragment = parse_fragment(base64.b64decode(url.removeprefix(SVG_DATA_URL)).decode(errors="replace"))
    edit(fragment)
    return SVG_DATA_URL + base64.b64encode(fragment.inner_xml.encode()).decode()


def spell_out_inline_icons(root: Element) -> None:
    """Replace each icon that stands for words in a sentence with its label. Other icons are decoration."""
    for svg in list(root.iter_elements("svg")):
        label = _label_of(svg)
        is_labelled = label and not svg.closest("[aria-hidden=true], a, button")
        if is_labelled and _is_inside_sentence(svg) and _is_icon(svg):
            svg.replace_with(Text(label))


def _label_of(svg: Element) -> str:
    title = svg.select_one(":scope > title")
    return svg.attr("aria-label") or (title.text.strip() if title else "")


def _is_inside_sentence(svg: Element) -> bool:
    """Whether running text goes on at both sides of a drawing, or of its wrapper."""
    parent = svg.parent
    outer = parent if type(parent) is Element and parent.matches("span, i") and len(parent.children) == 1 else svg
    before = outer.previous_sibling
    after = outer.next_sibling
    if type(before) is not Text or type(after) is not Text:
        return False
    return any(map(str.isalpha, before.data)) and bool(after.data.strip())


def _is_icon(svg: Element) -> bool:
    if svg.matches("[aria-hidden=true], [class*=icon i], button *") or svg.select_one(":scope > use:only-child"):
        return True
    lengths = (svg.attr("width"), svg.attr("height"))
    sizes = [_to_pixels(length) for length in lengths if length and "%" not in length]
    if sizes:
        return max(sizes) < MIN_SIZE
    if svg.select_one("text, foreignObject, image"):
        return False
    view_box_height = (svg.attr("viewBox") or "").rpartition(" ")[2]
    is_large_figure = svg.matches("figure *, [role=img][aria-label]") and _to_pixels(view_box_height) > MIN_SIZE
    return not is_large_figure


def _as_svg_text(label: Element) -> Element:
    """Return a `text` element with the words of a `foreignObject`, centred in its box."""
    x = _to_pixels(label.attr("width")) / 2
    y = _to_pixels(label.attr("height")) / 2
    text = Element("text", {"x": f"{x:g}", "y": f"{y:g}", "text-anchor": "middle", "dominant-baseline": "middle"})
    text.set_text(label.text.strip())
    return text


def _to_pixels(length: str | None) -> float:
    match = re.match(r"\s*(?P<number>\d{1,9}(?:\.\d{1,9})?)(?P<unit>r?em|cm|mm|in)?", length or "")
    return float(match["number"]) * PIXELS_PER_UNIT.get(match["unit"], 1) if match else 0
