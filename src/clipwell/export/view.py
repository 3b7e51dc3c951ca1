"""A whole page for the picker. Its images, stylesheets and fonts come from wherever `place` says."""

import re
from collections.abc import Callable
from html import escape

from clipwell.content import Element
from clipwell.content.document_sanitizer import safe_document
from clipwell.content.numbered import Numbered
from clipwell.dom.metadata import absolute
from clipwell.dom.sheets import SHEETS
from clipwell.dom.tags import FADE_ENDED, FADED_IN
from clipwell.export.styling import ADDRESS
from clipwell.lazy import regex
from clipwell.page import Page
from clipwell.page.page import SHELL

Place = Callable[[str], str]

ADDRESSES = regex(rf"""{ADDRESS}|(?<=@import)\s*["'](?P<d>[^"']*)["']""", re.IGNORECASE)
# Where no script may run, browsers load even lazy pictures at once. So the picker loads each from this as it nears.
LATER = "data-clipwell-src"
# No script is there to end a fade or a lock, and nothing should move under the pointer.
STILL = f"""html {{ overflow-y: auto !important }} html, body, {FADED_IN} {{ {FADE_ENDED} }}
* {{ animation-duration: 0s !important; transition: none !important; scroll-behavior: auto !important; pointer-events: auto }}
[id^="S:"][hidden] {{ display: block !important }}"""


def view(page: Page, place: Place) -> str:
    tree = page.tree
    is_shell = page.outline.characters[0] < SHELL
    numbered = Numbered(tree, tree.query("body noscript") if is_shell else [])
    for image in numbered.body.select("img[src]"):
        image.attrs[LATER], image.attrs["src"] = _placed(image.attr("src") or "", page.base, place), _blank(image)
    for element in numbered.document.select("[style*=url i]"):
        element.attrs["style"] = moved_css(element.attr("style") or "", page.base, place)
    head = ['<meta charset="utf-8">']
    for sheet in tree.document.select(SHEETS):
        media = escape("all" if "onload" in sheet.attrs else sheet.attr("media") or "all")
        if sheet.tag == "link":
            address = escape(_placed(sheet.attr("href") or "", page.base, place))
            head.append(f'<link rel="stylesheet" media="{media}" href="{address}">')
        else:
            text = moved_css(sheet.text, page.base, place).replace("</", "<\\/")
            head.append(f'<style media="{media}">{text}</style>')
    names, prefixes = {"role", "for"}, {"data-", "aria-", "_ng"}
    return safe_document(numbered.document, numbered.body, f"{''.join(head)}<style>{STILL}</style>", names, prefixes)


def moved_css(css: str, base: str, place: Place) -> str:
    def replace(found: re.Match[str]) -> str:
        address = found["a"] or found["b"] or found["c"] or found["d"] or "#"
        return found[0] if address.startswith(("data:", "#")) else f' url("{_placed(address, base, place)}")'

    return ADDRESSES.sub(replace, css)


def _blank(image: Element) -> str:
    """It holds the picture's place."""
    width, height = (size if (size := image.attr(name) or "").isdecimal() else "40" for name in ("width", "height"))
    return f"data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'/>"


def _placed(address: str, base: str, place: Place) -> str:
    return address if address.startswith("data:") else place(absolute(base, address).partition("#")[0])
