"""Replacing the names that a page has chosen: those of its fonts, animations, grid areas, counters, classes and ids.

Any word that is not in CSS's own vocabulary gets a new name, and the same one wherever it stands. So the styles work as
they did, and say nothing. A font that the page expects the reader to have, and that few computers do, gives way to the
next in its list.
"""

import re
from functools import cache
from importlib.resources import files

from clipwell.content import Element
from clipwell.dom import css
from clipwell.lazy import regex

TOKEN = regex(
    rf"""(?P<fragment> url\( \s* ["']? \# (?P<id> [^"')]* ) ["']? \s* \) )
       | (?P<string> (?!\\) (?:{css.STRING}) )
       | url\( \s* (?: "data:[^"]*" | 'data:[^']*' | data:[^()\s]* ) \s* \)
       | \# [0-9a-f]{{3,8}} (?![\w-])     # a colour
       | u\+ [0-9a-f?-]+                  # a font's range of letters
       | \d*\.?\d+ (?:e[+-]?\d+)?         # a number, without its unit
       | (?P<name> -* (?:[^\W\d]|\\.) (?:[\w-]|\\.)* )""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
WORD = regex(r"[\w-]+")
# Besides words, a font's name, a grid's row or a property's syntax has only some punctuation.
NOT_IN_NAMES = regex(r"[^\w .<>*|+#-]")
VENDOR_PREFIX = regex(r"^-(?:webkit|moz|ms|o|apple)-")
# A grid's area "main" gives it lines named "main-start" and "main-end".
GRID_LINE_SUFFIX = regex(r"-(?:start|end)$")
CSS_ATTRIBUTES = ("style", "fill", "stroke", "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
NAME_ATTRIBUTES = ("id", "class", "face", "font-family", "in", "in2", "result")


class NameReplacer:
    """Gives new names to the words of one document and of its CSS."""

    def __init__(self) -> None:
        self._new_names: dict[str, str] = {}

    def replace_in_css(self, text: str) -> str:
        """Return a stylesheet, or any part of one, with new names."""
        return TOKEN.sub(self._replace_token, text)

    def replace_in_markup(self, root: Element) -> None:
        """Put new names into the attributes and the `style` elements of `root` and all below it."""
        for element in (root, *root.iter_elements()):
            for name in list(element.attrs):
                if name in CSS_ATTRIBUTES:
                    element.attrs[name] = self.replace_in_css(element.attr(name) or "")
                elif name in NAME_ATTRIBUTES:
                    element.attrs[name] = self._replace_words(element.attr(name) or "")
        for element in root.select("svg [href^='#']"):
            element.attrs["href"] = self._replace_words(element.attr("href") or "")
        for style in root.select("style"):
            style.set_text(self.replace_in_css(style.text))

    def _replace_token(self, token: re.Match[str]) -> str:
        if token["fragment"]:
            return f"url(#{self._replace_words(token['id'])})"
        if token["name"]:
            return self._rename(css.unescape(token["name"]))
        if token["string"] and any(map(str.isalnum, text := css.unescape(token["string"]))):
            return f'"{self._replace_words(NOT_IN_NAMES.sub(" ", text).strip())}"'
        return token[0]

    def _replace_words(self, text: str) -> str:
        return WORD.sub(lambda word: self._rename(word[0]), text)

    def _rename(self, name: str) -> str:
        """Return a word of the vocabulary as it is, and a new name for any other. Letter case does not count."""
        lowered = name.lower()
        stem = GRID_LINE_SUFFIX.sub("", lowered)
        if not _vocabulary().isdisjoint((lowered, stem, VENDOR_PREFIX.sub("", lowered))):
            return name
        prefix = "--" if name.startswith("--") else ""
        new_stem = self._new_names.setdefault(stem, f"{prefix}n{len(self._new_names)}")
        return new_stem + lowered.removeprefix(stem)


@cache
def _vocabulary() -> frozenset[str]:
    lines = files(__package__).joinpath("css_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
