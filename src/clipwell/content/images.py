"""Pictures, however a site loads them, become an `img` with the real address in `src`."""

import re

from turbohtml import Element, Text, parse_fragment

from clipwell.content import previews
from clipwell.content.drawings import svg_to_image
from clipwell.content.nodes import first_element
from clipwell.dom.css import media_holds
from clipwell.dom.metadata import picture_stem
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.lazy import regex

# The names that lazy loaders use, such as data-src, data-lazy-src, data-cfsrc and nitro-lazy-src.
LAZY_SOURCE = regex(
    r"(?!.*(?:hover|alt|fallback|error|mobile|thumb|dark|audio|video|lowsrc))(?:data|nitro|lazy|original)[\w-]*src(?:-[\w-]+)?|data-(?:original|lazy|lazyload|echo)"
)
# These may hold an image's URL, or anything else.
AMBIGUOUS_ATTRIBUTES = ("data-url", "data-img", "data-image")
BLURRED_PREVIEWS = "img:is([data-placeholder-image], [aria-hidden=true][src^='data:'], [role=presentation][src^='data:'], [src*='/max/60/'])"
PREVIEW_CLASSES = "[class*=preview i], [class*=placeholder i], [class*=lqip i], [class*=blur i], [class*=tiny i]"
# Where a preview or its wrapper may name the full picture.
FULL_PICTURE_ATTRIBUTES = ("data-large", "data-full", "data-hires", "data-src", "data-image", "data-href", "href")
FULL_PICTURE_HOLDERS = ", ".join(f"[{name}]" for name in FULL_PICTURE_ATTRIBUTES)
SMILEY = regex(r"[:;]\S{1,20}|[^\w\s*]{1,8}")
# A short or SVG data URL, or a file such as blank.gif.
PLACEHOLDER = regex(
    r"^data:(?!.{2000})|^data:image/svg|(?:blank|spacer|pixel|transparent|placeholder|lazy|loading|gr[ae]y|1x1)[^/]*$",
    re.IGNORECASE,
)
PLAIN_ATTRIBUTES = frozenset("src alt title class id style width height loading decoding border align".split())
# Such as "photo.jpg 800w" or "photo.jpg 2x". Its URL may hold commas, but no spaces.
SRCSET_ENTRY = regex(r"[\s,]*(\S*[^\s,])(?:\s+(\d*\.?\d+)([wx]))?")
# Wider than this, a picture only costs more.
SUFFICIENT_WIDTH = 1600
# The width that "1x" stands for, and that is filled into a URL template.
TYPICAL_WIDTH = 800
BACKGROUND_ATTRIBUTES = ("data-bg", "data-background", "data-background-image", "data-bg-src", "data-bgset")
CSS_URL = regex(r"""url\(\s*["']?([^"')]+)""")
IMAGE_FILE = regex(r"\.(?:jpe?g|png|gif|webp|avif|svg)(?:$|[?#\s])", re.IGNORECASE)
# Elements other than `img` that may show an image.
STAND_INS = ", ".join(
    ["noscript", "amp-img", "amp-anim", "svg", "[style*=background][style*='url(']"]
    + [f":is(div, span, a, figure)[{name}]" for name in ("data-src", *BACKGROUND_ATTRIBUTES)]
)


def normalize_images(root: Element) -> None:
    """Make every image an `img` with its best URL in `src`, and remove previews, placeholders and tracking pixels."""
    for element in root.select(STAND_INS):
        if element.parent:
            _convert_stand_in(element)
    blurred = set(root.select(BLURRED_PREVIEWS))
    for image in root.select("img"):
        is_only_preview = image in blurred and not _has_lazy_source(image)
        url = None if is_only_preview else _find_url(image)
        is_tracking_pixel = {image.attr("width"), image.attr("height")} <= {"0", "1"} and url == image.attr("src")
        if not url or is_tracking_pixel:
            image.extract()
            continue
        if url != image.attr("src"):
            image.attrs["src"] = url
            image.attrs.pop("class", None)  # it may describe the preview that the URL has replaced
        elif full_url := _find_full_picture(image):
            image.attrs["src"] = full_url
            for name in ("class", "style", "width", "height"):
                image.attrs.pop(name, None)
        if previews.is_placeholder(image):
            _remove_placeholder(image)
    previews.remove_previews(root)


def resolve_lazy_images(root: Element) -> None:
    """Give each lazy image its real URL. Other images stay, since another size of one could change the layout."""
    convert_image_objects(root)
    for noscript in root.select("noscript"):
        _use_fallback(noscript)
    for image in root.select("img"):
        if _is_placeholder(image.attr("src")) or _has_lazy_source(image):
            image.attrs["src"] = _find_url(image) or ""


def convert_image_objects(root: Element) -> None:
    """Turn each `object` and `embed` that shows a picture, most often an SVG, into an `img`."""
    for element in root.select("object[data], embed[src]"):
        url = element.attr("data") or element.attr("src") or ""
        if IMAGE_FILE.search(url) or (element.attr("type") or "").lower().startswith("image/"):
            fallback = " ".join(element.text.split())
            element.attrs["alt"] = element.attr("aria-label") or element.attr("title") or fallback
            element.attrs["src"] = url
            element.clear()
            element.tag = "img"


def _remove_placeholder(image: Element) -> None:
    """Remove a placeholder. One that a stylesheet draws a smiley on leaves its text, such as ":)"."""
    alt = image.attr("alt") or ""
    if SMILEY.fullmatch(alt):
        image.replace_with(Text(alt))
    else:
        image.extract()


def _find_full_picture(image: Element) -> str | None:
    """Return the URL of the picture that a script would swap a preview for, if the image or its wrapper names one."""
    wrapper = image.parent
    if type(wrapper) is not Element or not (image.matches(PREVIEW_CLASSES) or wrapper.matches(FULL_PICTURE_HOLDERS)):
        return None
    is_swapped = previews.is_preview(image) or previews.is_placeholder(image) or image.matches(PREVIEW_CLASSES)
    if not is_swapped and not previews.has_tiny_file(image):
        return None
    urls = (element.attr(name) or "" for element in (image, wrapper) for name in FULL_PICTURE_ATTRIBUTES)
    return next((url.strip() for url in urls if IMAGE_FILE.search(url)), None)


def _has_lazy_source(image: Element) -> bool:
    return any(map(LAZY_SOURCE.fullmatch, image.attrs))


def _is_placeholder(url: str | None) -> bool:
    return not url or PLACEHOLDER.search(url) is not None


def _convert_stand_in(element: Element) -> None:
    if element.tag == "noscript":
        _use_fallback(element)
    elif element.tag == "svg":
        is_outermost = element.parent and not element.parent.closest("svg")
        if is_outermost and (image := svg_to_image(element)):
            element.replace_with(image)
    elif element.tag.startswith("amp-"):
        element.clear()
        element.tag = "img"
    elif element.tag != "img" and not element.text.strip() and not element.select_one("img, noscript, video, iframe"):
        _add_background_as_image(element)


def _add_background_as_image(element: Element) -> None:
    """Put an `img` into an empty element that shows a picture as its background."""
    candidates = [element.attr(name) for name in BACKGROUND_ATTRIBUTES]
    candidates += CSS_URL.findall(element.attr("style") or "")
    candidates += [url for url in (element.attr("data-src"), element.attr("src")) if url and IMAGE_FILE.search(url)]
    background = next((each for each in candidates if each and not each.startswith("data:")), None)
    if not background:
        return
    # It may be written as in CSS, as a srcset, or as a bare URL.
    css_url = CSS_URL.search(background)
    url = _best_in_srcset(css_url[1] if css_url else background) or ""
    alt = element.attr("aria-label") or element.attr("data-alt") or element.attr("title") or ""
    element.append(Element("img", {"src": url, "alt": alt}))


def _use_fallback(noscript: Element) -> None:
    """Replace a `noscript` with the image in it, and remove the lazy image beside it that stands for the same."""
    fallback = parse_fragment(noscript.text).select_one("img") if "<img" in noscript.text else None
    if not fallback:
        return
    url = _find_url(fallback)
    if not url or "display:none" in (fallback.attr("style") or "").replace(" ", ""):
        return
    for neighbour in _images_beside(noscript):
        neighbour_url = _find_url(neighbour) or ""
        is_preview = previews.is_preview(neighbour) or previews.has_tiny_file(neighbour)
        if is_preview or _is_placeholder(neighbour_url) or picture_stem(neighbour_url) == picture_stem(url):
            if neighbour_url and neighbour_url != neighbour.attr("src"):  # it names its real URL itself
                return
            neighbour.extract()
            break
        if neighbour.attr("alt") and neighbour.attr("alt") == fallback.attr("alt"):
            return
    noscript.replace_with(fallback)


def _images_beside(element: Element) -> list[Element]:
    """Return the elements on either side if they are images, or else the last image in each."""
    images = []
    for siblings in (element.previous_siblings, element.next_siblings):
        if sibling := first_element(siblings):
            images += [sibling] if sibling.tag == "img" else sibling.select("img")[-1:]
    return images


def _find_url(image: Element) -> str | None:
    """Return the URL of the picture that an image shows once it has loaded."""
    src = (image.attr("src") or "").strip()
    if PLAIN_ATTRIBUTES.issuperset(image.attrs) and not image.matches("picture > img"):
        return src or None
    for url in _candidate_urls(image, src):
        if url and re.search(r"[/.]", url) and not url.startswith(("data:", "{")):
            # A template, such as pic_{width}x.jpg, is filled in by the loader.
            return re.sub(r"\{width\}|%7Bwidth%7D", str(TYPICAL_WIDTH), url)
    return src or None


def _candidate_urls(image: Element, src: str) -> list[str | None]:
    """Return the URLs that an image offers besides its `src`, the most trusted first: a lazy loader's, then srcset's."""
    picture = image.parent if image.matches("picture > img") else None
    sources = picture.select("source") if picture else []
    # Of a picture's sources, the last suits the most screens and programs.
    elements = [image, *(each for each in reversed(sources) if media_holds(each.attr("media") or "", DEFAULT_WIDTH))]
    has_placeholder = _is_placeholder(src)
    if has_placeholder:  # then a source for another screen is better than none
        elements += sources

    urls = [_best_in_srcset(each.attr(name)) for each in elements for name in each.attrs if name.endswith("-srcset")]
    names = list(image.attrs)
    names += [name for source in elements[1:] for name in source.attrs if name.endswith("srcset")]
    urls += [(image.attr(name) or "").strip() for name in names if LAZY_SOURCE.fullmatch(name)]
    for name in AMBIGUOUS_ATTRIBUTES:
        value = image.attr(name)
        if value and (has_placeholder or IMAGE_FILE.search(value)):
            urls.append(value.strip())
    urls += [_best_in_srcset(each.attr("srcset")) for each in elements]
    return urls


def _best_in_srcset(srcset: str | None) -> str | None:
    """Return the URL of the smallest image that is wide enough, or else of the widest."""
    urls_by_width: dict[float, str] = {}
    for url, size, unit in SRCSET_ENTRY.findall(srcset or ""):
        width = float(size or 1) * (1 if unit == "w" else TYPICAL_WIDTH)
        urls_by_width.setdefault(width, url)
    if not urls_by_width:
        return None
    wide_enough = [width for width in urls_by_width if width >= SUFFICIENT_WIDTH]
    return urls_by_width[min(wide_enough) if wide_enough else max(urls_by_width)]
