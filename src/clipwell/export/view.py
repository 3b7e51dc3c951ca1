"""A whole page for the picker. Its images, stylesheets and fonts come from URLs that the caller chooses."""

import re
from collections.abc import Callable
from html import escape

from clipwell.content import Element
from clipwell.content.document_sanitizer import safe_document
from clipwell.content.numbered_page import NumberedPage
from clipwell.dom.metadata import absolute
from clipwell.dom.sheets import SHEETS
from clipwell.dom.tags import FADE_ENDED, FADED_IN
from clipwell.export.styling import CSS_URL
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.page import MAX_SHELL_LENGTH

UrlMapper = Callable[[str], str]
"""Given the absolute URL of an image, a stylesheet or a font, returns the URL from which to load it."""

# As in url("a.png") and @import "b.css".
URL_OR_IMPORT = regex(rf"""{CSS_URL}|(?<=@import)\s*["'](?P<imported>[^"']*)["']""", re.IGNORECASE)
# Where no script may run, browsers load even lazy pictures at once. So the picker loads each from this as it nears.
DEFERRED_SRC = "data-clipwell-src"
DEFAULT_IMAGE_SIZE = "40"
# No script is there to end a fade or a lock, and nothing should move under the pointer.
STATIC_CSS = f"""html {{ overflow-y: auto !important }} html, body, {FADED_IN} {{ {FADE_ENDED} }}
* {{ animation-duration: 0s !important; transition: none !important; scroll-behavior: auto !important; pointer-events: auto }}
[id^="S:"][hidden] {{ display: block !important }}"""


def view(page: Page, map_url: UrlMapper) -> str:
    """Return a page as sanitized HTML that keeps its look, and in which each element carries its node."""
    is_nearly_empty = page.outline.characters[0] < MAX_SHELL_LENGTH
    fallbacks = page.tree.query("body noscript") if is_nearly_empty else []
    copy = NumberedPage(page.tree, fallbacks)
    for image in copy.body.select("img[src]"):
        image.attrs[DEFERRED_SRC] = _rewrite_url(image.attr("src") or "", page.base, map_url)
        image.attrs["src"] = _placeholder_url(image)
    for element in copy.document.select("[style*=url i]"):
        element.attrs["style"] = rewrite_css_urls(element.attr("style") or "", page.base, map_url)

    stylesheets = "".join(_write_stylesheet(sheet, page.base, map_url) for sheet in page.tree.document.select(SHEETS))
    head = f'<meta charset="utf-8">{stylesheets}<style>{STATIC_CSS}</style>'
    return safe_document(
        copy.document, copy.body, head, extra_attributes={"role", "for"}, extra_prefixes={"data-", "aria-", "_ng"}
    )


def rewrite_css_urls(css: str, base: str, map_url: UrlMapper) -> str:
    """Return CSS with each of its URLs resolved against `base`, and passed through `map_url`."""

    def replace(match: re.Match[str]) -> str:
        url = match["double_quoted"] or match["single_quoted"] or match["unquoted"] or match["imported"]
        if not url or url.startswith(("data:", "#")):
            return match[0]
        return f' url("{_rewrite_url(url, base, map_url)}")'

    return URL_OR_IMPORT.sub(replace, css)


def _write_stylesheet(sheet: Element, base: str, map_url: UrlMapper) -> str:
    """Return the markup for one of the page's `link` or `style` elements."""
    # A sheet with `onload` counts on that script to switch it on.
    media = escape("all" if "onload" in sheet.attrs else sheet.attr("media") or "all")
    if sheet.tag == "link":
        url = escape(_rewrite_url(sheet.attr("href") or "", base, map_url))
        return f'<link rel="stylesheet" media="{media}" href="{url}">'
    css = rewrite_css_urls(sheet.text, base, map_url).replace("</", "<\\/")
    return f'<style media="{media}">{css}</style>'


def _placeholder_url(image: Element) -> str:
    """Return a blank picture of an image's size, which holds its place until it is loaded."""
    sizes = (image.attr("width"), image.attr("height"))
    width, height = (size if size and size.isdecimal() else DEFAULT_IMAGE_SIZE for size in sizes)
    return f"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'/>"


def _rewrite_url(url: str, base: str, map_url: UrlMapper) -> str:
    if url.startswith("data:"):
        return url
    return map_url(absolute(base, url).partition("#")[0])
