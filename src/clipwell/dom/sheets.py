"""A page's stylesheets."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from turbohtml import Element

from clipwell.dom import css
from clipwell.dom.metadata import absolute
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

DEFAULT_WIDTH = 1280
MAX_SHEETS = 100
# A link with `as=style` and `onload` is a preload that a script turns into a stylesheet.
LINKED_SHEETS = "link[href]:is([rel~=stylesheet i], [as=style][onload]):not([rel~=alternate i], [disabled])"
SHEETS = f"style, {LINKED_SHEETS}"
# What follows "@import", as in: url("base.css") layer(reset) screen
IMPORT = regex(
    r"""(?:url\(\s*)?(?P<quote>["']?)(?P<url>.*?)(?P=quote)(?:\s*\)|(?<=["']))"""
    r"\s*(?P<layer>layer(?:\((?P<layer_name>[^)]*)\))?)?(?P<media>.*)",
    re.DOTALL,
)
# Imports come first in a sheet, so they are looked for only this far into it.
IMPORT_SEARCH_LENGTH = 20_000
MAX_IMPORT_LENGTH = 2000


class Sheet(NamedTuple):
    url: str
    """What the URLs in it are relative to."""
    text: str


def linked_urls(tree: Tree) -> list[str]:
    """Return the URLs of the stylesheets that a page links to, as it writes them."""
    return [element.attr("href") or "" for element in tree.document.select(LINKED_SHEETS)]


def sheets(tree: Tree, base: str, width: int, text_at: Callable[[str], str | None]) -> list[Sheet]:
    """Return the stylesheets that apply at a width, with those that they import, in the order of the cascade.

    `text_at` gives the text at a URL. A sheet that it does not have is passed over.
    """
    reader = _SheetReader(width, text_at)
    found: list[Sheet] = []
    for element in tree.document.select(SHEETS):
        media = element.attr("media")
        # A sheet for "print" with an onload is one that a script turns on, so as not to wait for it.
        if media and "onload" not in element.attrs and not css.media_holds(media, width):
            continue
        if element.tag == "link" and (href := element.attr("href")):
            found += reader.load(absolute(base, href))
        else:
            found += reader.with_imports(Sheet(base, _with_scope_root(element)))
    return found


def _with_scope_root(style: Element) -> str:
    """Return the text of a `style`. One that a capture has taken from a shadow root is for elements like its host."""
    host = style.parent
    text = style.text
    if text.startswith("@scope{") and type(host) is Element and "-" in host.tag:
        return f"@scope ({host.tag}){text.removeprefix('@scope')}"
    return text


class _SheetReader:
    """Follows imports. As closures, its two methods would form a cycle that keeps the whole page in memory."""

    def __init__(self, width: int, text_at: Callable[[str], str | None]) -> None:
        self._width = width
        self._text_at = text_at
        self._seen_urls: set[str] = set()

    def load(self, url: str) -> Iterator[Sheet]:
        """Yield the sheet at a URL after those that it imports, unless it has been loaded already."""
        if url in self._seen_urls or len(self._seen_urls) >= MAX_SHEETS:
            return
        self._seen_urls.add(url)
        if text := self._text_at(url):
            yield from self.with_imports(Sheet(url, text))

    def with_imports(self, sheet: Sheet) -> Iterator[Sheet]:
        """Yield the sheets that a sheet imports, and then the sheet itself."""
        for rule in _read_opening_rules(sheet.text):
            if rule.kind == "layer" and rule.body is None:  # it ranks the layers of the imports after it
                yield Sheet(sheet.url, f"@layer {rule.prelude};")
            statement = IMPORT.match(rule.prelude) if rule.kind == "import" else None
            if not statement or not css.media_holds(statement["media"], self._width):
                continue
            for imported in self.load(absolute(sheet.url, statement["url"])):
                if statement["layer"]:
                    layer_name = statement["layer_name"] or ""
                    yield Sheet(imported.url, f"@layer {layer_name}{{{imported.text}}}")
                else:
                    yield imported
        yield sheet


def _read_opening_rules(text: str) -> Iterator[css.CssRule]:
    """Yield the rules up to a little past the last import, without parsing the rest of the sheet."""
    last_import = text.rfind("@import", 0, IMPORT_SEARCH_LENGTH)
    if last_import >= 0:
        yield from css.rules(text[: last_import + MAX_IMPORT_LENGTH])
