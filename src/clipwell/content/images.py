"""Pictures, however a site loads them, become an `img` with the real address in `src`."""

import re

from turbohtml import Element, parse_fragment

from clipwell.content.drawings import as_image
from clipwell.content.nodes import first_element
from clipwell.dom.css import media_holds
from clipwell.dom.metadata import picture_stem
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.lazy import regex

# The names that lazy loaders use, such as data-src, data-lazy-src, data-cfsrc and nitro-lazy-src.
LAZY_SOURCE = regex(
    r"(?!.*(?:hover|alt|fallback|error|mobile|thumb|dark|audio|video|lowsrc))(?:data|nitro|lazy|original)[\w-]*src(?:-[\w-]+)?|data-(?:original|lazy|lazyload|echo)"
)
# These may hold anything.
VAGUE = ("data-url", "data-img", "data-image")
BLURS = "img:is([data-placeholder-image], [aria-hidden=true][src^='data:'], [role=presentation][src^='data:'], [src*='/max/60/'])"
PLACEHOLDER = regex(
    r"^data:(?!.{2000})|^data:image/svg|(?:blank|spacer|pixel|transparent|placeholder|lazy|loading|gr[ae]y|1x1)[^/]*$",
    re.IGNORECASE,
)
PLAIN = frozenset("src alt title class id style width height loading decoding border align".split())
# An address may hold commas, but no spaces.
SOURCE = regex(r"[\s,]*(\S*[^\s,])(?:\s+(\d*\.?\d+)([wx]))?")
# Wider than this, a picture only costs more.
ENOUGH, USUAL_WIDTH = 1600, 800
BACKGROUNDS = ("data-bg", "data-background", "data-background-image", "data-bg-src", "data-bgset")
CSS_ADDRESS = regex(r"""url\(\s*["']?([^"')]+)""")
IMAGE_FILE = regex(r"\.(?:jpe?g|png|gif|webp|avif|svg)(?:$|[?#\s])", re.IGNORECASE)
STAND_INS = ", ".join(
    ["noscript", "amp-img", "amp-anim", "svg", "[style*=background][style*='url(']"]
    + [f":is(div, span, a, figure)[{name}]" for name in ("data-src", *BACKGROUNDS)]
)


def load_images(root: Element) -> None:
    for element in root.select(STAND_INS):
        if element.parent:
            _replace_stand_in(element)
    blurs = set(root.select(BLURS))
    for image in root.select("img"):
        source = None if image in blurs and not any(map(LAZY_SOURCE.fullmatch, image.attrs)) else _source(image)
        is_counter = {image.attr("width"), image.attr("height")} <= {"0", "1"} and source == image.attr("src")
        if not source or is_counter:
            image.extract()
        else:
            image.attrs["src"] = source


def load_lazy_images(root: Element) -> None:
    """Only those that have no picture yet, since another size of one could change the layout."""
    load_picture_objects(root)
    for noscript in root.select("noscript"):
        _use_fallback(noscript)
    for image in root.select("img"):
        if PLACEHOLDER.search(image.attr("src") or "blank") or any(map(LAZY_SOURCE.fullmatch, image.attrs)):
            image.attrs["src"] = _source(image) or ""


def load_picture_objects(root: Element) -> None:
    """Turn each `object` and `embed` that shows a picture, most often an SVG, into an `img`."""
    for element in root.select("object[data], embed[src]"):
        address = element.attr("data") or element.attr("src") or ""
        if IMAGE_FILE.search(address) or (element.attr("type") or "").lower().startswith("image/"):
            fallback = " ".join(element.text.split())
            element.attrs["alt"] = element.attr("aria-label") or element.attr("title") or fallback
            element.attrs["src"] = address
            element.clear()
            element.tag = "img"


def _replace_stand_in(element: Element) -> None:
    if element.tag == "noscript":
        _use_fallback(element)
    elif element.tag == "svg":
        if element.parent and not element.parent.closest("svg") and (image := as_image(element)):
            element.replace_with(image)
    elif element.tag.startswith("amp-"):
        element.clear()
        element.tag = "img"
    elif element.tag != "img" and not element.text.strip() and not element.select_one("img, noscript, video, iframe"):
        backgrounds = [*map(element.attr, BACKGROUNDS), *CSS_ADDRESS.findall(element.attr("style") or "")]
        files = (address for name in ("data-src", "src") if IMAGE_FILE.search(address := element.attr(name) or ""))
        if given := next((each for each in (*backgrounds, *files) if each and not each.startswith("data:")), None):
            source = _best((CSS_ADDRESS.findall(given) or [given])[0]) or ""
            alt = element.attr("aria-label") or element.attr("data-alt") or element.attr("title") or ""
            element.append(Element("img", {"src": source, "alt": alt}))


def _use_fallback(noscript: Element) -> None:
    """The picture for browsers without scripts replaces the lazy one beside it."""
    if "<img" not in noscript.text or not (fallback := parse_fragment(noscript.text).select_one("img")):
        return
    if not (source := _source(fallback)) or "display:none" in (fallback.attr("style") or "").replace(" ", ""):
        return
    beside = filter(None, map(first_element, (noscript.previous_siblings, noscript.next_siblings)))
    twins = [image for each in beside for image in ([each] if each.tag == "img" else each.select("img")[-1:])]
    for twin in twins:
        if not (theirs := _source(twin)) or PLACEHOLDER.search(theirs) or picture_stem(theirs) == picture_stem(source):
            if theirs and theirs != twin.attr("src"):  # it names its real address itself
                return
            twin.extract()
            break
        if twin.attr("alt") and twin.attr("alt") == fallback.attr("alt"):
            return
    noscript.replace_with(fallback)


def _source(image: Element) -> str | None:
    given = (image.attr("src") or "").strip()
    if PLAIN.issuperset(image.attrs) and not image.matches("picture > img"):
        return given or None
    picture = image.parent if image.matches("picture > img") else None
    # Of a picture's sources, the last suits the most screens and programs.
    sources = picture.select("source") if picture else []
    offers = [image, *(each for each in reversed(sources) if media_holds(each.attr("media") or "", DEFAULT_WIDTH))]
    offers += sources * (not given or bool(PLACEHOLDER.search(given)))
    names = [(each, name) for each in offers for name in each.attrs if each is image or name.endswith("srcset")]
    lazy_sets = [each.attr(name) for each, name in names if name.endswith("-srcset")]
    lazy = [image.attr(name) for _, name in names if LAZY_SOURCE.fullmatch(name)]
    lazy += [
        said
        for name in VAGUE
        if IMAGE_FILE.search(said := image.attr(name) or "") or (said and PLACEHOLDER.search(given or "blank"))
    ]
    sets = [each.attr("srcset") for each in offers]
    candidates = [*map(_best, lazy_sets), *((each or "").strip() for each in lazy), *map(_best, sets)]
    real = (each for each in candidates if each and re.search(r"[/.]", each) and not each.startswith(("data:", "{")))
    # A template, such as pic_{width}x.jpg, is filled in by the loader.
    return next((re.sub(r"\{width\}|%7Bwidth%7D", str(USUAL_WIDTH), each) for each in real), given or None)


def _best(source_set: str | None) -> str | None:
    """The smallest that is wide enough, or else the widest."""
    sources = [
        (float(size or 1) * (1 if unit == "w" else USUAL_WIDTH), str(address))
        for address, size, unit in SOURCE.findall(source_set or "")
    ]
    return min(sources, key=lambda each: (each[0] < ENOUGH, abs(each[0] - ENOUGH)))[1] if sources else None
