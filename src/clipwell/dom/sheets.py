"""A page's stylesheets."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from clipwell.dom import css
from clipwell.dom.metadata import absolute
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

DEFAULT_WIDTH = 1280
MAX_SHEETS = 100
LINKED_SHEETS = "link[href]:is([rel~=stylesheet i], [as=style][onload]):not([rel~=alternate i], [disabled])"
SHEETS = f"style, {LINKED_SHEETS}"
IMPORT = regex(r"""(?:url\(\s*)?(["']?)(.*?)\1(?:\s*\)|(?<=["']))\s*(layer(?:\(([^)]*)\))?)?(.*)""", re.DOTALL)


class Sheet(NamedTuple):
    url: str
    """What its own addresses are relative to."""
    text: str


def linked_urls(tree: Tree) -> list[str]:
    """The addresses of the stylesheets that a page links to, as it writes them."""
    return [element.attr("href") or "" for element in tree.document.select(LINKED_SHEETS)]


def sheets(tree: Tree, base: str, width: int, text_at: Callable[[str], str | None]) -> list[Sheet]:
    """Those in force at a width, in the order of the cascade. One that `text_at` does not have is passed over."""
    reader = _SheetReader(width, text_at)
    found: list[Sheet] = []
    for element in tree.document.select(SHEETS):
        # A sheet for "print" with an onload is one that a script turns on, so as not to wait for it.
        if not (media := element.attr("media")) or "onload" in element.attrs or css.media_holds(media, width):
            address = element.attr("href") if element.tag == "link" else None
            found += reader.load(absolute(base, address)) if address else reader.with_imports(Sheet(base, element.text))
    return found


class _SheetReader:
    """Follows imports. As closures, its two methods would form a cycle that keeps the whole page in memory."""

    def __init__(self, width: int, text_at: Callable[[str], str | None]) -> None:
        self._width = width
        self._text_at = text_at
        self._seen: set[str] = set()

    def load(self, address: str) -> Iterator[Sheet]:
        if address not in self._seen and len(self._seen) < MAX_SHEETS:
            self._seen.add(address)
            if text := self._text_at(address):
                yield from self.with_imports(Sheet(address, text))

    def with_imports(self, sheet: Sheet) -> Iterator[Sheet]:
        last_import = sheet.text.rfind("@import", 0, 20_000)
        for rule in css.rules(sheet.text[: last_import + 2000]) if last_import >= 0 else ():
            found = IMPORT.match(rule.prelude) if rule.kind == "import" else None
            if found and css.media_holds(found[5], self._width):
                for each in self.load(absolute(sheet.url, found[2])):
                    yield Sheet(each.url, f"@layer {found[4] or ''}{{{each.text}}}") if found[3] else each
        yield sheet
