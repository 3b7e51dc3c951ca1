"""Splitting a stylesheet into its rules, and media queries. The parser's own CSS reader skips every at-rule."""

import operator
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clipwell.lazy import regex

STRING = r""""(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|\\."""
COMMENT = regex(rf"""({STRING}|url\([^()"'\s]*+\))|/\*.*?(?:\*/|\Z)""", re.DOTALL)
# Some text, and what ends it: a whole block with no other in it, or else one brace or semicolon.
PIECE = regex(
    rf"""((?:[^{{}};"'\\(]++|{STRING}|\([^(){{}}"']*+\)|[(\\])*+)(\{{(?:[^{{}}"'\\]++|{STRING})*+\}}|.|\Z)""", re.DOTALL
)
LIST_PIECE = regex(rf"{STRING}|[(\[\]),]")
AT_KEYWORD = regex(r"@(?:-\w+-)?([\w-]*)\s*")
ESCAPE = regex(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
IMPORTANT = regex(r"!\s*important\s*$", re.IGNORECASE)
GROUPS = {"media", "supports", "layer", "container"}
MAX_NESTING = 12

# The screen that a query is asked of, but for its width.
HEIGHT, EM = 800, 16
STATES = {"hover": "hover", "pointer": "fine", "prefers-color-scheme": "light", "forced-colors": "none"}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


class Rule(NamedTuple):
    kind: str
    """Such as "media", or "" for a style rule."""
    prelude: str
    """The selectors, or what follows the at-keyword."""
    body: str | None
    """None for a statement, such as an import."""


class Declaration(NamedTuple):
    name: str
    """In lower case, unless it is a custom property."""
    value: str
    is_important: bool = False


def declarations(block: str) -> list[Declaration]:
    """Return the declarations of a rule's body or a style attribute, without those of nested rules."""
    block = COMMENT.sub(r"\1", block) if "/*" in block else block
    found = []
    depth = 0
    for text, end in PIECE.findall(block):
        name, _, value = text.partition(":")
        if not depth and end in (";", "") and value:
            name = name.strip()
            value, marks = IMPORTANT.subn("", value)
            found.append(Declaration(name if name.startswith("--") else name.lower(), value.strip(), marks > 0))
        depth += (end == "{") - (end == "}")
    return found


def unescape(text: str) -> str:
    """Return the characters that a name or a string stands for."""
    if "\\" not in text:
        return text
    return ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0x10FFFF)), text)


def nest(selectors: str, outer: str) -> str:
    """Return what the selectors of a rule mean inside a rule with the selectors `outer`."""
    parent = f":is({outer[:1000]})"
    return ",".join((each if "&" in each else f"& {each}").replace("&", parent) for each in split_list(selectors))


def rules(css: str) -> Iterator[Rule]:
    """The outermost rules."""
    css = COMMENT.sub(r"\1", css) if "/*" in css else css
    depth, prelude, start = 0, "", 0
    for piece in PIECE.finditer(css):
        text, end = piece.groups()
        if end == "{":
            if not depth:
                prelude, start = text, piece.end()
            depth += 1
        elif depth and end in ("}", ""):
            if not (depth := depth - 1 if end else 0):
                yield _rule(prelude, css[start : piece.start(2)])
        elif not depth and (len(end) > 1 or text.lstrip().startswith("@")):
            yield _rule(text, end[1:-1] if len(end) > 1 else None)


def _rule(prelude: str, body: str | None) -> Rule:
    prelude = prelude.strip()
    keyword = AT_KEYWORD.match(prelude)
    return Rule(keyword[1].lower(), prelude[keyword.end() :], body) if keyword else Rule("", prelude, body)


def style_rules(
    css: str, width: int, nesting: int = 0, outer: str = "", *, layered: bool = False
) -> Iterator[tuple[Rule, bool]]:
    """The style rules in force in a window of some width, and whether each is in a layer. `outer` is the one around."""
    for rule in rules(css):
        inner = outer
        if not rule.kind:
            inner = nest(rule.prelude, outer) if outer else rule.prelude
            yield rule._replace(prelude=inner) if outer else rule, layered
        elif rule.kind not in GROUPS or not in_force(rule, width):
            continue
        elif outer:
            yield Rule("", outer, rule.body), layered
        if rule.body and "{" in rule.body and nesting < MAX_NESTING:
            yield from style_rules(rule.body, width, nesting + 1, inner, layered=layered or rule.kind == "layer")


def in_force(group: Rule, width: int) -> bool:
    if group.kind == "supports":  # today's browsers have what is asked about
        return not group.prelude.startswith("not")
    return group.kind != "media" or media_holds(group.prelude, width)


def split_list(text: str) -> list[str]:
    """The items of a list of selectors or queries."""
    items, depth, start = [], 0, 0
    for piece in LIST_PIECE.finditer(text) if "," in text else ():
        depth += (piece[0] in "([") - (piece[0] in ")]")
        if piece[0] == "," and not depth:
            items.append(text[start : piece.start()].strip())
            start = piece.end()
    return [*items, text[start:].strip()]


@lru_cache(maxsize=256)
def media_holds(queries: str, width: int) -> bool:
    for query in split_list(queries[:1000].lower()):
        negated, terms = query.startswith("not"), re.sub(r"^(not|only)\s*", "", query)
        ways = (re.split(r"\band\b", way) for way in re.split(r"\bor\b", terms))
        if negated != any(all(_term_holds(term.strip("() \t\r\n"), width) for term in way) for way in ways):
            return True
    return False


def _term_holds(term: str, width: int) -> bool:
    name, _, value = (part.strip() for part in re.sub(r"-webkit-|-?device(?=-[wh])|any-", "", term).partition(":"))
    feature = name.removeprefix("min").removeprefix("max").strip("-")
    screen = {"width": width, "height": HEIGHT, "resolution": 1, "device-pixel-ratio": 1}
    if value and feature in screen:
        name = f"{feature}{ {'min': '>=', 'max': '<='}.get(name[:3], '=') }{value}"
    if len(parts := re.split(r"\s*([<>]=?|=)\s*", name)) > 1:
        sides = [screen.get(side) or _number(side) for side in parts[::2]]
        return all(COMPARISONS[sign](*sides[place : place + 2]) for place, sign in enumerate(parts[1::2]))
    if name == "orientation":
        return (value == "landscape") == (width > HEIGHT)
    if value:
        return value == STATES.get(name, "no-preference")
    return name in ("", "all", "screen", "color", "hover", "pointer")


def _number(value: str) -> float:
    """In pixels. A `calc` adds or takes a fraction of one, at most."""
    found = re.search(r"(\d*\.?\d+)([a-z]*)", value)
    return float(found[1]) * {"em": EM, "rem": EM, "dpi": 1 / 96}.get(found[2], 1) if found else float("nan")
