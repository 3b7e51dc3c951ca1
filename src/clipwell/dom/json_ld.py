"""Reading a page's JSON-LD as leniently as real pages need."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from clipwell.dom.tree import Tree
from clipwell.lazy import regex

Item = dict[str, Any]
"""An item in the shape of JSON-LD, whichever syntax it came in. Its keys are in lower case and have no prefix."""

# A comment or a CDATA mark may come before it.
JSON_START = regex(r'\{\s*"|\[\s*\{')


def read_json_ld(tree: Tree) -> list[object]:
    """Return the value of each script. Numbers stay strings, and objects become items.

    A malformed script is passed over. Use `read_nested_items` to get the objects before its fault.
    """
    return _decode_scripts(tree, "", _with_plain_keys)


def read_nested_items(tree: Tree, containing: str) -> list[Item]:
    """Return every object of the scripts that have some text in them, however deep, up to any fault in a script."""
    items = []

    def collect(members: Item) -> Item:
        items.append(_with_plain_keys(members))
        return items[-1]

    _decode_scripts(tree, containing, collect)
    return items


def local_name(name: str) -> str:
    """Return "instock" for "https://schema.org/InStock", or for "schema:InStock"."""
    return name.rstrip("/").rpartition("/")[2].rpartition(":")[2].rpartition("#")[2].lower()


def _decode_scripts(tree: Tree, containing: str, make_item: Callable[[Item], Item]) -> list[object]:
    # The parser's own reader refuses the raw line breaks that many sites leave in their texts.
    decoder = json.JSONDecoder(strict=False, object_hook=make_item, parse_int=str, parse_float=str)
    values = []
    for script in tree.document.select("script[type*='ld+json' i]"):
        text = script.text
        if containing in text and (start := JSON_START.search(text)):
            with suppress(ValueError, RecursionError):
                value, _ = decoder.raw_decode(text, start.start())
                values.append(value)
    return values


def _with_plain_keys(members: Item) -> Item:
    return {local_name(key): value for key, value in members.items()}
