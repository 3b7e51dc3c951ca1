"""Which value of a few properties wins on an element."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from turbohtml import Element, Node

from clipwell.dom import css
from clipwell.dom.sheets import Sheet
from clipwell.lazy import regex

SETTING = regex(
    r"(?:^|;)\s*(display|visibility|direction|text-decoration)(?:-line)?\s*:(?:[^;]*(?=line-through)|\s*)([\w-]+)[^;!]*(!\s*important)?",
    re.IGNORECASE,
)
# Such a rule holds only until the page's scripts have run.
BEFORE_SCRIPTS = regex(r"no-js|:defined")
NOT_NAMES = regex(r"\([^()]*\)|\[[^\[\]]*\]|\\[0-9a-f]{1,6} ?")
LAST_NAME = regex(r"(?:[.#]|(?<![^\s>+~])(?=[a-z][a-z\d]*\b))((?:[\w-]|\\.)++)(?::[\w-]+|\(\))*+$")


class Setting(NamedTuple):
    name: str
    value: str
    important: bool
    selector: str
    order: int
    is_layered: bool


class Cascade:
    """Most selections have nothing that a stylesheet hides. A rough search shows that, and spares reading the rules."""

    def __init__(self, sheets: list[Sheet], width: int) -> None:
        self._sheets, self._width = sheets, width
        self._rough: dict[tuple[str, str], str] = {}

    def having(self, top: Node, name: str, value: str, matters: Callable[[Element], bool]) -> list[Element]:
        """Of the elements below `top` that matter, those on which that value wins."""
        candidates = filter(matters, _select(top, self._might_have(name, value)))
        return [element for element in candidates if self._winner(element, name) == value]

    def around(self, element: Element, name: str, value: str) -> list[Element]:
        """Of an element and its ancestors, those on which that value wins."""
        suspects = []
        with suppress(ValueError, RecursionError):
            suspect = element.closest(selector := self._might_have(name, value))
            while suspect is not None:
                suspects.append(suspect)
                suspect = suspect.parent.closest(selector) if type(suspect.parent) is Element else None
        return [each for each in suspects if self._winner(each, name) == value]

    def declares(self, element: Element, name: str) -> bool:
        """Whether any rule that was read gives the element a value for the property."""
        return self._winner(element, name) is not None

    def inherits(self, element: Element, name: str, value: str) -> bool:
        around = [each for each in (element, *element.ancestors) if type(each) is Element]
        if not any(_matches(each, self._might_have(name, value)) for each in around):
            return False
        return next(filter(None, (self._winner(each, name) for each in around)), None) == value

    def _might_have(self, name: str, value: str) -> str:
        """A selector. `:is` passes over the parts that it cannot read."""
        if (name, value) not in self._rough:
            selectors = dict.fromkeys(
                each for sheet in self._sheets for each in _selectors_near(sheet.text, name, value)
            )
            inline = f'[style*="{name}" i][style*="{value}" i]'
            self._rough[name, value] = f":is({','.join([inline, *selectors])})"
        return self._rough[name, value]

    def _winner(self, element: Element, name: str) -> str | None:
        if inline := [value for said, value, _ in _declared(element.attr("style") or "") if said == name]:
            return inline[-1]
        names = f"{element.attr('class') or ''} {element.attr('id') or ''}".split()
        ranked = [
            (
                each.important,
                each.is_layered == each.important,
                _specificity(each.selector),
                number,
                each.order,
                each.value,
            )
            for number, by_name in enumerate(self._settings)
            for needed in ("", element.tag, *names)
            for each in by_name.get(needed, ())
            if each.name == name and _matches(element, each.selector)
        ]
        return max(ranked)[-1] if ranked else None

    @cached_property
    def _settings(self) -> list[dict[str, list[Setting]]]:
        return [_settings(sheet.text, self._width) for sheet in self._sheets]


def _selectors_near(text: str, name: str, value: str) -> Iterator[str]:
    start = 0
    for found in re.finditer(rf"{name}(?:-line)?\s*:[^;{{}}:]{{0,30}}?{value}", text):
        opening = text.rfind("{", start, found.start())
        before = max(text.rfind(end, start, max(opening, 0)) + 1 for end in "}{;")
        if text[before:opening].lstrip().startswith("@") and before > start:  # nested in the rule that it is for
            opening = text.rfind("{", start, before)
            before = max(text.rfind(end, start, max(opening, 0)) + 1 for end in "}{;")
        selector, start = (
            text[max(before, start) : max(opening, 0)].rpartition("*/")[2].rpartition("/*")[2],
            found.end(),
        )
        is_whole = all(selector.count(one) == selector.count(other) for one, other in ("()", "[]"))
        if is_whole and selector.count('"') % 2 == selector.count("'") % 2 == 0 and not BEFORE_SCRIPTS.search(selector):
            yield selector


@lru_cache(maxsize=32)
def _settings(text: str, width: int) -> dict[str, list[Setting]]:
    """By the class, id or tag that an element needs for them."""
    settings = defaultdict(list)
    for order, (rule, is_layered) in enumerate(css.style_rules(text, width)):
        body = rule.body or ""
        if "display" in body or "visibility" in body or "direction" in body or "text-decoration" in body:
            for declared, selector in product(_declared(body.partition("{")[0]), css.split_list(rule.prelude)):
                if not BEFORE_SCRIPTS.search(selector):
                    settings[name_needed(selector)].append(Setting(*declared, selector, order, is_layered))
    return settings


def _declared(body: str) -> Iterator[tuple[str, str, bool]]:
    return ((name.lower(), value.lower(), bool(important)) for name, value, important in SETTING.findall(body))


def name_needed(selector: str) -> str:
    """A class, id or tag that whatever it selects must have, or else nothing."""
    found = LAST_NAME.search(NOT_NAMES.sub("()", selector))
    return found[1].replace("\\", "") if found else ""


def _specificity(selector: str) -> tuple[int, int, int]:
    plain = re.sub(r":where\([^()]*\)|\\.|:(?:not|is|has)|(?<=\[)[^\[\]]*", "", selector)
    return plain.count("#"), len(re.findall(r"[.:\[]", plain)), len(re.findall(r"(?:^|[\s>+~(])[a-zA-Z]", plain))


# Like a browser, these pass over a selector that they do not know.
def _select(top: Node, selector: str) -> list[Element]:
    with suppress(ValueError, RecursionError):
        return top.select(selector)
    return []


def _matches(element: Element, selector: str) -> bool:
    with suppress(ValueError, RecursionError):
        return element.matches(selector)
    return False
