"""Reading the declarations that the cascade needs from a stylesheet: by a rough scan, or by parsing its rules."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clipwell.dom import css
from clipwell.dom.selectors import (
    BEFORE_SCRIPTS,
    requirements_of,
)
from clipwell.lazy import regex

# A declaration of one of the four, as in "display: none !important". The groups are the name, the keyword and the
# "!important". The keyword is the value's first word, or "line-through" wherever that stands.
DECLARATION = regex(
    r"(?:^|;)\s*(display|visibility|direction|text-decoration)(?:-line)?\s*:(?:[^;]*(?=line-through)|\s*)([\w-]+)[^;!]*(!\s*important)?",
    re.IGNORECASE,
)
# Most selectors end in a class or an id, with no escape in them. The group is that, as in ".price" of "p > b.price".
ENDS_IN_NAME = regex(r"[^\\]*([.#][\w-]++)")


class Setting(NamedTuple):
    """One declaration of a rule, with one of the rule's selectors."""

    name: str
    value: str
    is_important: bool
    selector: str
    rule_index: int
    layer: css.Layer


class ParsedSheet(NamedTuple):
    settings_by_key: dict[str, list[Setting]]
    """By the key of something that an element needs for them."""
    layers: list[css.Layer]
    """In the order in which the sheet names them."""


def scan_for_selectors(text: str, declaration: re.Pattern[str]) -> Iterator[str]:
    """Yield the selectors of the rules that have a declaration, without parsing the rest of the sheet."""
    scanned_to = 0
    for match in declaration.finditer(text):
        start, end = _find_prelude(text, scanned_to, match.start())
        if text[start:end].lstrip().startswith("@") and start > scanned_to:  # nested in the rule that it is for
            start, end = _find_prelude(text, scanned_to, start)
        prelude = text[max(start, scanned_to) : end]
        selector = prelude.rpartition("*/")[2].rpartition("/*")[2]  # what follows the last comment mark
        scanned_to = match.end()
        if _is_balanced(selector) and not BEFORE_SCRIPTS.search(selector):
            yield selector


def _find_prelude(text: str, start: int, end: int) -> tuple[int, int]:
    """Return the span of what comes before the last "{" in `text[start:end]`, from the "}", "{" or ";" before that."""
    brace = max(text.rfind("{", start, end), 0)
    previous_end = max(text.rfind(delimiter, start, brace) for delimiter in "}{;")
    return previous_end + 1, brace


def _is_balanced(selector: str) -> bool:
    """Whether its brackets and quotes come in pairs. One that is left open would swallow the selectors after it."""
    return (
        selector.count("(") == selector.count(")")
        and selector.count("[") == selector.count("]")
        and selector.count('"') % 2 == 0
        and selector.count("'") % 2 == 0
    )


@lru_cache(maxsize=32)
def parse_sheet(text: str, width: int) -> ParsedSheet:
    settings = defaultdict(list)
    layers = []
    for rule_index, (rule, layer) in enumerate(css.style_rules(text, width, _may_have_setting)):
        if rule.kind == "layer":
            layers.append(layer)
            continue
        before_nested_rules = (rule.body or "").partition("{")[0]
        for declaration in read_declarations(before_nested_rules):
            for selector in css.split_list(rule.prelude):
                if not BEFORE_SCRIPTS.search(selector):
                    settings[_subject_key(selector)].append(Setting(*declaration, selector, rule_index, layer))
    return ParsedSheet(settings, layers)


def _may_have_setting(block: str) -> bool:
    return "display" in block or "visibility" in block or "direction" in block or "text-decoration" in block


def read_declarations(block: str) -> Iterator[tuple[str, str, bool]]:
    """Yield `(name, value, is_important)` for each declaration of the four properties."""
    for name, value, important in DECLARATION.findall(block):
        yield name.lower(), value.lower(), bool(important)


def _subject_key(selector: str) -> str:
    """Return the last thing that a selector asks of its subject, which is seldom a tag if there is anything else."""
    if name := ENDS_IN_NAME.fullmatch(selector):
        return name[1].lower()
    keys = [requirement.key for requirement in requirements_of(selector) if not requirement.combinator]
    return keys[-1] if keys else ""
