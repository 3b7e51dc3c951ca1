"""The CSS cascade of four properties: `display`, `visibility`, `direction` and `text-decoration`."""

import math
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import chain

from turbohtml import Element, Node

from clipwell.dom import css
from clipwell.dom.declarations import ParsedSheet, Setting, parse_sheet, read_declarations, scan_for_selectors
from clipwell.dom.selectors import (
    ElementIndex,
    Specificity,
    keys_of,
    matches,
    may_match,
    names_around,
    select,
    specificity_of,
)
from clipwell.dom.sheets import Sheet

# Indexing a page takes about as long as this many comparisons of a rule with an element: by the parser, and in Python.
MAX_PARSER_COMPARISONS = 3_000_000
MAX_PYTHON_COMPARISONS = 20_000
# With no more selectors than this, it is not worth counting the elements to choose between those.
FEW_SELECTORS = 200
# From so many selectors on, it pays to rule out those whose classes are absent before the parser tries them.
MIN_SELECTORS_TO_FILTER = 30

SheetSetting = tuple[int, Setting]
"""A setting, after the index of its stylesheet."""


class Cascade:
    """Finds which value of a property wins on an element, in a window of some width.

    Most selections have nothing that a stylesheet hides. So a rough search comes first: it looks for the declaration in
    the sheets' text, and takes the selectors in front of it. The rules are parsed only if one of those matches.
    """

    def __init__(self, sheets: list[Sheet], width: int) -> None:
        self.sheets = sheets
        self._width = width
        self._rough_selector_cache: dict[tuple[str, str], list[str]] = {}
        self._important_selector_cache: dict[str, list[str]] = {}
        self._value_cache: dict[tuple[Element, str], str | None] = {}
        self._comparison_count = 0
        self._settings_by_root: dict[Node, dict[Element, list[SheetSetting]]] = {}

    def descendants_with(self, top: Node, name: str, value: str, matters: Callable[[Element], bool]) -> list[Element]:
        """Return the elements below `top` on which the property has that value, among those that `matters` accepts."""
        candidates = self._candidates_below(top, name, value)
        return [element for element in candidates if matters(element) and self.value_of(element, name) == value]

    def ancestors_with(self, element: Element, name: str, value: str) -> list[Element]:
        """Return those of an element and its ancestors on which the property has that value, innermost first."""
        candidates = []
        with suppress(ValueError, RecursionError):
            selector = self._rough_selector(name, value)
            candidate = element.closest(selector)
            while candidate is not None:
                candidates.append(candidate)
                parent = candidate.parent
                candidate = parent.closest(selector) if type(parent) is Element else None
        return [candidate for candidate in candidates if self.value_of(candidate, name) == value]

    def value_of(self, element: Element, name: str) -> str | None:
        """Return the property's value on the element itself, or None. This may parse all the sheets."""
        if (element, name) not in self._value_cache:
            self._value_cache[element, name] = self._find_winning_value(element, name)
        return self._value_cache[element, name]

    def mentions(self, element: Element) -> bool:
        """Whether a sheet has one of an element's classes, or its id. This is much quicker than `value_of`."""
        names = [f".{name}" for name in (element.attr("class") or "").split()]
        if element_id := element.attr("id"):
            names.append(f"#{element_id}")
        return any(name in sheet.text for sheet in self.sheets for name in names)

    def declares(self, element: Element, name: str) -> bool:
        """Whether any rule that was read gives the element a value for the property."""
        return self.value_of(element, name) is not None

    def inherits(self, element: Element, name: str, value: str) -> bool:
        """Whether the nearest of an element and its ancestors that sets the property gives it that value."""
        lineage = [node for node in (element, *element.ancestors) if type(node) is Element]
        selector = self._rough_selector(name, value)
        if not any(matches(ancestor, selector) for ancestor in lineage):
            return False
        for ancestor in lineage:
            if winner := self.value_of(ancestor, name):
                return winner == value
        return False

    def _candidates_below(self, top: Node, name: str, value: str) -> list[Element]:
        """Return the elements that may have that value: by the rough search or, if that costs more, by an index."""
        selectors = self._rough_selectors(name, value)
        if len(selectors) >= MIN_SELECTORS_TO_FILTER:
            names = names_around(top)
            selectors = [selector for selector in selectors if may_match(selector, names)]
        if len(selectors) <= FEW_SELECTORS or len(selectors) * _count_elements(top) <= MAX_PARSER_COMPARISONS:
            return select(top, _any_of(selectors))
        settings = self._match_whole_tree(top)
        return [element for element in top.iter_elements() if element in settings or "style" in element.attrs]

    def _rough_selector(self, name: str, value: str) -> str:
        """Return one selector for every element on which the property may have that value."""
        return _any_of(self._rough_selectors(name, value))

    def _rough_selectors(self, name: str, value: str) -> list[str]:
        if (name, value) not in self._rough_selector_cache:
            in_style_attribute = f'[style*="{name}" i][style*="{value}" i]'
            # A few words may come before the value, as in "text-decoration: red line-through".
            declaration = re.compile(rf"{name}(?:-line)?\s*:[^;{{}}:]{{0,30}}?{value}")
            self._rough_selector_cache[name, value] = [in_style_attribute, *self._selectors_declaring(declaration)]
        return self._rough_selector_cache[name, value]

    def _selectors_declaring(self, declaration: re.Pattern[str]) -> list[str]:
        selectors = chain.from_iterable(scan_for_selectors(sheet.text, declaration) for sheet in self.sheets)
        return list(dict.fromkeys(selectors))

    def _find_winning_value(self, element: Element, name: str) -> str | None:
        """Run the cascade for one property of an element. Only `!important` beats its `style` attribute."""
        inline_declarations = read_declarations(element.attr("style") or "")
        inline = [
            (is_important, value) for declared_name, value, is_important in inline_declarations if declared_name == name
        ]
        important_inline = [value for is_important, value in inline if is_important]
        if important_inline:
            return important_inline[-1]
        # Most of what a page hides has such an attribute, and then the sheets need not be parsed.
        settings = self._settings_of(element, name) if not inline or self._may_be_overruled(element, name) else []
        _, winner = max(settings, key=self._precedence_of, default=(0, None))
        if inline and not (winner and winner.is_important):
            _, value = inline[-1]
            return value
        return winner.value if winner else None

    def _may_be_overruled(self, element: Element, name: str) -> bool:
        """Whether an `!important` declaration of a property may apply to an element, by the rough search."""
        if name not in self._important_selector_cache:
            declaration = re.compile(rf"{name}(?:-line)?\s*:[^;{{}}!:]{{0,60}}+!")
            self._important_selector_cache[name] = self._selectors_declaring(declaration)
        selectors = self._important_selector_cache[name]
        return len(selectors) > FEW_SELECTORS or matches(element, _any_of(selectors))

    def _settings_of(self, element: Element, name: str) -> list[SheetSetting]:
        """Return the settings of a property that apply to an element.

        Elements are matched one by one, until that has cost as much as matching the whole tree would.
        """
        if self._settings_by_root or self._comparison_count > MAX_PYTHON_COMPARISONS:
            settings = self._match_whole_tree(element).get(element, ())
            return [(sheet_index, setting) for sheet_index, setting in settings if setting.name == name]
        keys = ("", *keys_of(element))
        candidates = [
            (sheet_index, setting)
            for sheet_index, sheet in enumerate(self._parsed_sheets)
            for key in keys
            for setting in sheet.settings_by_key.get(key, ())
        ]
        self._comparison_count += len(candidates)
        return [
            (sheet_index, setting)
            for sheet_index, setting in candidates
            if setting.name == name and matches(element, setting.selector)
        ]

    def _match_whole_tree(self, node: Node) -> dict[Element, list[SheetSetting]]:
        """Return the settings of every element in a node's tree."""
        *_, root = (node, *node.ancestors)
        if root not in self._settings_by_root:
            index = ElementIndex(root)
            settings_by_element = defaultdict(list)
            for sheet_index, sheet in enumerate(self._parsed_sheets):
                for setting in chain.from_iterable(sheet.settings_by_key.values()):
                    for element in index.select(setting.selector):
                        settings_by_element[element].append((sheet_index, setting))
            self._settings_by_root[root] = settings_by_element
        return self._settings_by_root[root]

    def _precedence_of(self, sheet_setting: SheetSetting) -> tuple[bool, list[float], Specificity, int, int, str]:
        """Return a key by which the setting that wins the cascade is the greatest."""
        sheet_index, setting = sheet_setting
        # A later layer beats an earlier one, and what is directly in a layer, or in none, beats the layers inside that.
        layer_ranks = [*(self._layer_ranks[layer] for layer in _with_outer_layers(setting.layer)), math.inf]
        if setting.is_important:  # then it is the other way round
            layer_ranks = [-rank for rank in layer_ranks]
        specificity = specificity_of(setting.selector)
        return setting.is_important, layer_ranks, specificity, sheet_index, setting.rule_index, setting.value

    @cached_property
    def _layer_ranks(self) -> dict[css.Layer, int]:
        ranks: dict[css.Layer, int] = {}
        for named_layer in chain.from_iterable(sheet.layers for sheet in self._parsed_sheets):
            for layer in _with_outer_layers(named_layer):
                ranks.setdefault(layer, len(ranks))
        return ranks

    @cached_property
    def _parsed_sheets(self) -> list[ParsedSheet]:
        return [parse_sheet(sheet.text, self._width) for sheet in self.sheets]


def _with_outer_layers(layer: css.Layer) -> list[css.Layer]:
    """Return the layers around a layer, outermost first, and then itself."""
    return [layer[:length] for length in range(1, len(layer) + 1)]


def _any_of(selectors: list[str]) -> str:
    """Join selectors with `:is`, which passes over those that it cannot read."""
    return f":is({','.join(selectors)})"


def _count_elements(top: Node) -> int:
    return len(list(top.iter_elements()))
