"""Which value of a few properties wins on an element."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import chain, product
from typing import NamedTuple

from turbohtml import Element, Node

from clipwell.dom import css
from clipwell.dom.selectors import (
    BEFORE_SCRIPTS,
    ElementIndex,
    keys_of,
    matches,
    requirements_of,
    select,
    specificity_of,
)
from clipwell.dom.sheets import Sheet
from clipwell.lazy import regex

SETTING = regex(
    r"(?:^|;)\s*(display|visibility|direction|text-decoration)(?:-line)?\s*:(?:[^;]*(?=line-through)|\s*)([\w-]+)[^;!]*(!\s*important)?",
    re.IGNORECASE,
)
# Indexing a page takes about as long as this many comparisons of a rule with an element: by the parser, and in Python.
MOST_NATIVE_COMPARISONS, MOST_COMPARISONS = 3_000_000, 20_000
FEW_RULES = 200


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
        self.sheets = sheets
        self._width = width
        self._rough: dict[tuple[str, str], list[str]] = {}
        self._comparisons = 0
        self._matched: dict[Node, dict[Element, list[tuple[int, Setting]]]] = {}

    def having(self, top: Node, name: str, value: str, matters: Callable[[Element], bool]) -> list[Element]:
        """Of the elements below `top` that matter, those on which that value wins."""
        selectors = self._rough_selectors(name, value)
        size = sum(1 for _ in top.iter_elements()) if len(selectors) > FEW_RULES else 0
        if size * len(selectors) > MOST_NATIVE_COMPARISONS:
            matched = self._match_all(top)
            candidates = [each for each in top.iter_elements() if each in matched or "style" in each.attrs]
        else:
            candidates = select(top, self._might_have(name, value))
        return [element for element in candidates if matters(element) and self._winner(element, name) == value]

    def around(self, element: Element, name: str, value: str) -> list[Element]:
        """Of an element and its ancestors, those on which that value wins."""
        suspects = []
        with suppress(ValueError, RecursionError):
            suspect = element.closest(selector := self._might_have(name, value))
            while suspect is not None:
                suspects.append(suspect)
                suspect = suspect.parent.closest(selector) if type(suspect.parent) is Element else None
        return [each for each in suspects if self._winner(each, name) == value]

    def might_declare(self, tops: list[Element], declaration: re.Pattern[str]) -> bool:
        """Whether any element below some others may get a declaration that matches a pattern. It errs towards yes."""
        if any(declaration.search(each.attr("style") or "") for top in tops for each in top.select("[style]")):
            return True
        selectors = self._selectors_near(declaration)
        comparisons = len(selectors) * sum(len(list(top.iter_elements())) for top in tops)
        if comparisons > MOST_NATIVE_COMPARISONS:
            return True
        return bool(selectors) and any(select(top, f":is({','.join(selectors)})") for top in tops)

    def declares(self, element: Element, name: str) -> bool:
        """Whether any rule that was read gives the element a value for the property."""
        return self._winner(element, name) is not None

    def inherits(self, element: Element, name: str, value: str) -> bool:
        around = [each for each in (element, *element.ancestors) if type(each) is Element]
        if not any(matches(each, self._might_have(name, value)) for each in around):
            return False
        return next(filter(None, (self._winner(each, name) for each in around)), None) == value

    def _might_have(self, name: str, value: str) -> str:
        """A selector. `:is` passes over the parts that it cannot read."""
        return f":is({','.join(self._rough_selectors(name, value))})"

    def _rough_selectors(self, name: str, value: str) -> list[str]:
        if (name, value) not in self._rough:
            selectors = self._selectors_near(re.compile(rf"{name}(?:-line)?\s*:[^;{{}}:]{{0,30}}?{value}"))
            self._rough[name, value] = [f'[style*="{name}" i][style*="{value}" i]', *selectors]
        return self._rough[name, value]

    def _selectors_near(self, declaration: re.Pattern[str]) -> list[str]:
        return list(dict.fromkeys(each for sheet in self.sheets for each in _selectors_near(sheet.text, declaration)))

    def _winner(self, element: Element, name: str) -> str | None:
        if inline := [value for said, value, _ in _declared(element.attr("style") or "") if said == name]:
            return inline[-1]
        ranked = [
            (
                each.important,
                each.is_layered == each.important,
                specificity_of(each.selector),
                sheet,
                each.order,
                each.value,
            )
            for sheet, each in self._settings_of(element, name)
        ]
        return max(ranked)[-1] if ranked else None

    def _settings_of(self, element: Element, name: str) -> list[tuple[int, Setting]]:
        """Return the settings of a property that apply to an element, each with the number of its sheet."""
        if self._matched or self._comparisons > MOST_COMPARISONS:
            return [(sheet, each) for sheet, each in self._match_all(element).get(element, ()) if each.name == name]
        keys = ("", *keys_of(element))
        candidates = [
            (sheet, each) for sheet, by_key in enumerate(self._settings) for key in keys for each in by_key.get(key, ())
        ]
        self._comparisons += len(candidates)
        return [(sheet, each) for sheet, each in candidates if each.name == name and matches(element, each.selector)]

    def _match_all(self, node: Node) -> dict[Element, list[tuple[int, Setting]]]:
        """Return the settings of every element in a node's tree."""
        *_, root = (node, *node.ancestors)
        if root not in self._matched:
            index = ElementIndex(root)
            self._matched[root] = defaultdict(list)
            for sheet, by_key in enumerate(self._settings):
                for setting in chain.from_iterable(by_key.values()):
                    for element in index.select(setting.selector):
                        self._matched[root][element].append((sheet, setting))
        return self._matched[root]

    @cached_property
    def _settings(self) -> list[dict[str, list[Setting]]]:
        return [_settings(sheet.text, self._width) for sheet in self.sheets]


def _selectors_near(text: str, declaration: re.Pattern[str]) -> Iterator[str]:
    """Yield the selectors of the rules that have a declaration, without parsing the rest of the sheet."""
    start = 0
    for found in declaration.finditer(text):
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
    """Return a sheet's settings, by the key of something that an element needs for them."""
    settings = defaultdict(list)
    for order, (rule, is_layered) in enumerate(css.style_rules(text, width)):
        body = rule.body or ""
        if "display" in body or "visibility" in body or "direction" in body or "text-decoration" in body:
            for declared, selector in product(_declared(body.partition("{")[0]), css.split_list(rule.prelude)):
                if not BEFORE_SCRIPTS.search(selector):
                    settings[_subject_key(selector)].append(Setting(*declared, selector, order, is_layered))
    return settings


def _declared(body: str) -> Iterator[tuple[str, str, bool]]:
    return ((name.lower(), value.lower(), bool(important)) for name, value, important in SETTING.findall(body))


def _subject_key(selector: str) -> str:
    """Return the last thing that a selector asks of its subject, which is seldom a tag if there is anything else."""
    keys = [each.key for each in requirements_of(selector) if not each.combinator]
    return keys[-1] if keys else ""
