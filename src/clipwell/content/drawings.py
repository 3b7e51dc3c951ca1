"""SVG. A drawing in the page becomes an image, and no drawing keeps anything that could run or fetch."""

import base64
import re

import nh3
from turbohtml import Element, parse_fragment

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
CLEANER = nh3.Cleaner(
    tags=TAGS,
    attributes={"*": ATTRIBUTES},
    clean_content_tags={"script", "metadata"},
    url_schemes={"data"},
    attribute_filter=lambda _tag, name, value: (
        None if name == "href" and not value.startswith(("#", "data:image/")) else value
    ),
)
# Anything smaller is an icon.
SMALLEST = 64


def safe_drawing(markup: str) -> bytes | None:
    """As a file of its own. None if there is no drawing in it."""
    holder = parse_fragment(markup)
    for label in holder.select("foreignObject"):  # Mermaid and draw.io write their labels in HTML
        x, y = (_size(label.attr(name)) / 2 for name in ("width", "height"))
        text = Element("text", {"x": f"{x:g}", "y": f"{y:g}", "text-anchor": "middle", "dominant-baseline": "middle"})
        text.set_text(label.text.strip())
        label.replace_with(text)
    holder = parse_fragment(CLEANER.clean(holder.inner_html))
    for style in holder.select("style"):
        style.set_text(re.sub(r"@import[^;]*;?|url\((?!\s*[\"']?(?:#|data:))[^)]*\)", "", style.text))
    drawing = holder.select_one("svg")
    return Element("div", None, [drawing]).inner_xml.encode(errors="replace") if drawing else None


def as_image(svg: Element) -> Element | None:
    """None for an icon."""
    sizes = [_size(svg.attr(name)) for name in ("width", "height") if "%" not in (svg.attr(name) or "%")]
    if svg.matches("[aria-hidden=true], [class*=icon i], button *") or (sizes and max(sizes) < SMALLEST):
        return None
    has_content = svg.select_one("text, foreignObject, image") or (
        svg.matches("figure *, [role=img][aria-label]")
        and _size((svg.attr("viewBox") or "").rpartition(" ")[2]) > SMALLEST
    )
    if not (sizes or has_content) or not (data := safe_drawing(svg.html)) or svg.select_one(":scope > use:only-child"):
        return None
    title = svg.select_one(":scope > title")
    alt = svg.attr("aria-label") or (title.text.strip() if title else "")
    return Element("img", {"src": f"data:image/svg+xml;base64,{base64.b64encode(data).decode()}", "alt": alt})


def _size(length: str | None) -> float:
    found = re.match(r"\s*(\d{1,9}(?:\.\d{1,9})?)(r?em|cm|mm|in)?", length or "")
    return float(found[1]) * {"em": 16, "rem": 16, "cm": 38, "mm": 3.8, "in": 96}.get(found[2], 1) if found else 0
