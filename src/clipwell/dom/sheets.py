"""A page's stylesheets."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from clipwell.dom import css
from clipwell.dom.metadata import absolute
from clipwell.dom.tree import Tree
from clipwell.lazy import regex

DEFAULT_WIDTH = 1280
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
    seen: set[str] = set()

    def load(address: str) -> Iterator[Sheet]:
        if address not in seen and len(seen) < 100:
            seen.add(address)
            if text := text_at(address):
                yield from with_imports(Sheet(address, text))

    def with_imports(sheet: Sheet) -> Iterator[Sheet]:
        for rule in (
            css.rules(sheet.text[: last + 2000]) if (last := sheet.text.rfind("@import", 0, 20_000)) >= 0 else ()
        ):
            if rule.kind == "import" and (found := IMPORT.match(rule.prelude)) and css.media_holds(found[5], width):
                for each in load(absolute(sheet.url, found[2])):
                    yield Sheet(each.url, f"@layer {found[4] or ''}{{{each.text}}}") if found[3] else each
        yield sheet

    found: list[Sheet] = []
    for element in tree.document.select(SHEETS):
        # A sheet for "print" with an onload is one that a script turns on, so as not to wait for it.
        if not (media := element.attr("media")) or "onload" in element.attrs or css.media_holds(media, width):
            address = element.attr("href") if element.tag == "link" else None
            found += load(absolute(base, address)) if address else with_imports(Sheet(base, element.text))
    return found
