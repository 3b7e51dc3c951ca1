"""Telling a picture from what a page shows until it has loaded: an empty placeholder, or a small or blurred preview."""

import base64
import re
import struct
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from urllib.parse import unquote, unquote_to_bytes

from turbohtml import Element, Text

from clipwell.dom.metadata import picture_stem
from clipwell.lazy import regex

# A placeholder's file is named with one of these words, and with no others but fillers, as in "grey-spacer-2.png".
PLACEHOLDER_WORDS = frozenset(
    "blank clear empty lazy lazyload loader loading pixel placeholder spacer spinner transparent 1x1 1px".split()
)
FILLER_WORDS = frozenset("ajax dark default gray grey image img light load white x".split())
NAME_WORD = regex(r"\b1x1\b|\b1px|[a-z]+")
# What an SVG needs to show more than a plain or blurred area.
SVG_SHAPE = regex(r"<(?:path|circle|ellipse|line|poly|text|use|image)|<rect.*<rect", re.DOTALL)
# A data URL that is longer than this is a picture in its own right.
MAX_PREVIEW_LENGTH = 4000

# In a class, a style or a URL. "blur-up" and the like are classes of the full picture.
PREVIEW_NAME = regex(r"placeholder|lqip|low-?res|blurred|blur\(|(?<![a-z])blur[=_:/]\d*[1-9]", re.IGNORECASE)
# These may also name a picture that is meant to be small.
SMALL_NAME = regex(r"thumb|preview|tiny|small|blur(?!-?up)", re.IGNORECASE)
# The "300" in "?w=300", "/w_300,", "?resize=300,200" and "-300x200.jpg".
WIDTH_IN_URL = regex(r"(?<![a-z\d])(?:w|width|wid|resize)[=_](\d{1,4})(?![\d.])|[-_/](\d{2,4})x\d{2,4}(?=[./])")
# What differs between the URLs of one picture in several sizes.
SIZE_IN_URL = regex(
    r"[?&](?:w|width|h|height|q|quality|resize|fit|crop|blur|dpr|zoom|auto|format|fm)=[^&]*|-\d+x\d+(?=\.)"
    r"|(?<=[/,])[whq]_\d+|(?<=[-_/])(?:small|medium|large|tiny|thumb|full)(?=[-_/.])"
)
PHOTO_FILE = regex(r"\.(?:jpe?g|webp|avif)\b", re.IGNORECASE)
# No picture is meant to be shown at fewer pixels than this.
MIN_PICTURE_WIDTH = 64
# A preview and its picture are within an element this many levels up, and are not in parts of their own.
MAX_WRAPPER_DEPTH = 4
SEPARATE_PARTS = "li, td, th, figure"


def is_placeholder(image: Element) -> bool:
    """Whether an image's `src` shows nothing, as a transparent pixel or a grey box does."""
    url = image.attr("src") or ""
    if url.startswith("data:"):
        return len(url) < MAX_PREVIEW_LENGTH and _is_empty_data(url, image)
    if url in ("/", "#"):  # the page itself, until a script fills it in
        return True
    file_name = url.partition("?")[0].rpartition("/")[2].lower()
    if file_name in ("grey.gif", "gray.gif", "trans.gif") or ("placeholder" in file_name and not image.attr("alt")):
        return True
    stem, _, suffix = file_name.rpartition(".")
    if suffix not in ("gif", "png", "svg") and "placeholder" not in stem:  # a loading.jpg may show a lorry
        return False
    words = set(NAME_WORD.findall(stem)) - FILLER_WORDS
    if suffix != "gif" and image.attr("alt") and words.isdisjoint({"placeholder", "spacer", "1x1"}):
        return False
    return bool(words) and words <= PLACEHOLDER_WORDS


def is_preview(image: Element) -> bool:
    """Whether an image's `src` looks like a stand-in, if there is another picture for it to stand in for."""
    url = image.attr("src") or ""
    if url.startswith("data:"):
        return len(url) < MAX_PREVIEW_LENGTH and not url.startswith("data:image/svg")
    return PREVIEW_NAME.search(f"{image.attr('class') or ''} {image.attr('style') or ''} {url}") is not None


def has_tiny_file(image: Element) -> bool:
    """Whether an image's URL asks for a few pixels only, although its element is not as small as that."""
    is_shown_small = 0 < _element_width(image) < 2 * MIN_PICTURE_WIDTH
    return 0 < _file_width(image) < MIN_PICTURE_WIDTH and not is_shown_small


def remove_previews(root: Element) -> None:
    """Of two images that stand together and show one picture, remove the lesser."""
    for first, second in pairwise(root.select("img")):
        descriptions = {first.attr("alt"), second.attr("alt")} - {None, ""}
        if len(descriptions) > 1 or not first.parent or not _stand_together(first, second):
            continue
        if lesser := _find_lesser(first, second):
            better = second if lesser is first else first
            better.attrs["alt"] = better.attr("alt") or lesser.attr("alt") or ""
            lesser.extract()


def _is_empty_data(url: str, image: Element) -> bool:
    header, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    if header.endswith("base64"):
        with suppress(ValueError):
            data = base64.b64decode(data + b"==")
    if "svg" in header:
        markup = data.decode(errors="replace")
        is_one_box = "<rect" in markup and bool(image.attr("alt"))  # such as a sample of a colour
        return "feGaussianBlur" in markup or not (is_one_box or SVG_SHAPE.search(markup))
    is_single_pixel = data[6:10] == struct.pack("<HH", 1, 1) or data[16:24] == struct.pack(">II", 1, 1)  # GIF, PNG
    is_for_a_loader = any(name.startswith("data-") or name in ("loading", "class") for name in image.attrs)
    return not data or (is_single_pixel and (is_for_a_loader or not image.attr("alt")))


def _stand_together(first: Element, second: Element) -> bool:
    """Whether two images are the only ones in a wrapper, with no text between them."""
    if first.closest(SEPARATE_PARTS) != second.closest(SEPARATE_PARTS):
        return False
    ancestors = set(islice(second.ancestors, MAX_WRAPPER_DEPTH))
    wrapper = next((each for each in islice(first.ancestors, MAX_WRAPPER_DEPTH) if each in ancestors), None)
    if type(wrapper) is not Element or len(list(islice(wrapper.iter_elements("img"), 3))) > 2:
        return False
    between = takewhile(lambda node: node != second, first.following)
    return not any(type(node) is Text and node.data.strip() for node in between)


def _find_lesser(first: Element, second: Element) -> Element | None:
    """Return the one of two images that is a preview or a copy of the other, or None if they are two pictures."""
    if is_preview(first) != is_preview(second):
        return first if is_preview(first) else second

    smaller, larger = sorted((first, second), key=_size_rank)
    smaller_url = unquote(smaller.attr("src") or "")
    larger_url = unquote(larger.attr("src") or "")
    if SIZE_IN_URL.sub("", smaller_url) == SIZE_IN_URL.sub("", larger_url):
        may_be_repeated_icon = smaller_url == larger_url and not PHOTO_FILE.search(smaller_url)
        return None if may_be_repeated_icon else smaller
    is_marked_small = (_is_tiny(smaller) or _has_small_name(smaller)) and not (
        _is_tiny(larger) or _has_small_name(larger)
    )
    has_same_name = PHOTO_FILE.search(smaller_url) and picture_stem(smaller_url) == picture_stem(larger_url)
    is_tiny_thumbnail = _is_tiny(smaller) and _has_small_name(smaller)
    return smaller if is_marked_small and (has_same_name or is_tiny_thumbnail) else None


def _is_tiny(image: Element) -> bool:
    return 0 < _width_of(image) < MIN_PICTURE_WIDTH


def _has_small_name(image: Element) -> bool:
    return SMALL_NAME.search(f"{image.attr('class') or ''} {image.attr('src')}") is not None


def _size_rank(image: Element) -> tuple[bool, bool, int]:
    return not _is_tiny(image), not _has_small_name(image), _width_of(image)


def _width_of(image: Element) -> int:
    return _file_width(image) or _element_width(image)


def _file_width(image: Element) -> int:
    """Return the width in pixels that an image's URL asks for, or 0."""
    match = WIDTH_IN_URL.search((image.attr("src") or "")[:500])
    return int(match[1] or match[2]) if match else 0


def _element_width(image: Element) -> int:
    width = image.attr("width") or ""
    return int(width[:6]) if width.isdecimal() else 0
