"""Reading a stylesheet's rules, and deciding which apply. The parser's own CSS reader skips every at-rule."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from clipwell.lazy import regex

# A quoted string, whose closing quote may be missing, or one escaped character.
STRING = r""""(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|\\."""
# A comment, or a string or url() that might look like one. Replacing it with group 1 removes only the comments.
COMMENT = regex(rf"""({STRING}|url\([^()"'\s]*+\))|/\*.*?(?:\*/|\Z)""", re.DOTALL)
# Some text, and what ends it: a whole block with no other in it, or else one brace or semicolon.
# So "@media print{p{color:red}}" has the pieces ("@media print", "{"), ("p", "{color:red}") and ("", "}").
PIECE = regex(
    rf"""((?:[^{{}};"'\\(]++|{STRING}|\([^(){{}}"']*+\)|[(\\])*+)(\{{(?:[^{{}}"'\\]++|{STRING})*+\}}|.|\Z)""", re.DOTALL
)
# A bracket or a comma. Strings are matched too, so that those inside them are passed over.
LIST_PIECE = regex(rf"{STRING}|[(\[\]),]")
# As in "@media" or "@-webkit-keyframes". The group has the name without a vendor's prefix.
AT_KEYWORD = regex(r"@(?:-\w+-)?([\w-]*)\s*")
# As in "\31 " or "\:". The groups are the code in hexadecimal, and the literal character.
ESCAPE = regex(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))", re.DOTALL)
IMPORTANT = regex(r"!\s*important\s*$", re.IGNORECASE)
# The at-rules that hold style rules.
GROUPING_RULES = {"media", "supports", "layer", "container"}
MAX_NESTING = 12
# Only this many characters are read of a media query, or of the selectors around a nested rule.
MAX_PRELUDE = 1000

# The screen that media queries are evaluated for, apart from its width.
HEIGHT = 800
UNIT_FACTORS = {"em": 16, "rem": 16, "dpi": 1 / 96}
DEVICE_FEATURES = {"hover": "hover", "pointer": "fine", "prefers-color-scheme": "light", "forced-colors": "none"}
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}

Layer = tuple[str, ...]
"""A cascade layer: its name, after those of the layers around it. Empty for what is in no layer."""


class CssRule(NamedTuple):
    """A style rule or an at-rule, with its body unparsed."""

    kind: str
    """Such as "media", or "" for a style rule."""
    prelude: str
    """The selectors, or what follows the at-keyword."""
    body: str | None
    """None for a statement, such as an import."""


class Declaration(NamedTuple):
    """A property and its value, as in "color: red"."""

    name: str
    """In lower case, unless it is a custom property."""
    value: str
    is_important: bool = False


def declarations(block: str) -> list[Declaration]:
    """Return the declarations of a rule's body or a style attribute, without those of nested rules."""
    found = []
    depth = 0
    for text, terminator in PIECE.findall(_strip_comments(block)):
        if terminator == "{":
            depth += 1
        elif terminator == "}":
            depth -= 1
        elif not depth and terminator in (";", ""):
            name, _, value = text.partition(":")
            if not value:
                continue
            name = name.strip()
            if not name.startswith("--"):
                name = name.lower()
            value, important_count = IMPORTANT.subn("", value)
            found.append(Declaration(name, value.strip(), important_count > 0))
    return found


def unescape(text: str) -> str:
    """Return the characters that a name or a string stands for."""
    return ESCAPE.sub(_escaped_character, text) if "\\" in text else text


def nest(selectors: str, outer: str) -> str:
    """Return what the selectors of a rule mean inside a rule with the selectors `outer`.

    >>> nest("&.sale, b", outer="p")
    ':is(p).sale,:is(p) b'
    """
    explicit = (selector if "&" in selector else f"& {selector}" for selector in split_list(selectors))
    return ",".join(explicit).replace("&", f":is({outer[:MAX_PRELUDE]})")


def rules(css: str, is_wanted: Callable[[str], bool] = bool) -> Iterator[CssRule]:
    """Yield the outermost rules. As in a browser, the end of the text closes a block that is still open.

    To save time, a style rule with no nested rules is passed over unless `is_wanted` accepts its block.
    """
    css = _strip_comments(css)
    depth = 0
    # Of the outermost rule that is open. Only one with other blocks inside it takes several pieces.
    prelude = ""
    body_start = 0
    for piece in PIECE.finditer(css):
        text, terminator = piece.groups()
        if terminator == "{":
            if not depth:
                prelude = text
                body_start = piece.end()
            depth += 1
        elif depth:
            if terminator == "}":
                depth -= 1
            elif not terminator:
                depth = 0
            if not depth:
                yield _make_rule(prelude, css[body_start : piece.start(2)])
        elif len(terminator) > 1:  # a whole block
            if is_wanted(terminator) or "@" in text:
                yield _make_rule(text, terminator[1:-1])
        elif text.lstrip().startswith("@"):  # a statement
            yield _make_rule(text, None)


def style_rules(
    css: str, width: int, is_wanted: Callable[[str], bool], *, nesting: int = 0, outer: str = "", layer: Layer = ()
) -> Iterator[tuple[CssRule, Layer]]:
    """Yield the style rules that apply in a window of some width, each with its layer. See `rules` for `is_wanted`.

    An `@layer` rule is yielded too, with each layer that it names, since the first mention gives a layer its rank.
    Nested rules are yielded with their full selectors. `outer` has the selectors of the rule around `css`, if any.
    """
    for rule in rules(css, is_wanted):
        selectors = outer
        body_layer = layer
        if rule.kind == "layer":
            for name in split_list(rule.prelude):
                # An anonymous layer is known by its content.
                body_layer = (*layer, *(name or f"#{hash(rule.body)}").split(".")[:MAX_NESTING])
                yield rule, body_layer

        if not rule.kind and not outer:
            selectors = rule.prelude
            yield rule, layer
        elif not rule.kind:
            selectors = nest(rule.prelude, outer)
            yield CssRule("", selectors, rule.body), layer
        elif rule.kind not in GROUPING_RULES or not _group_applies(rule, width):
            continue
        elif outer:  # the declarations in a nested at-rule are for the rule around it
            yield CssRule("", outer, rule.body), body_layer
        if rule.body and "{" in rule.body and nesting < MAX_NESTING:
            yield from style_rules(rule.body, width, is_wanted, nesting=nesting + 1, outer=selectors, layer=body_layer)


def split_list(text: str) -> list[str]:
    """Split a list of selectors or queries at the commas that are outside brackets and strings."""
    if "," not in text:
        return [text.strip()]
    items = []
    depth = start = 0
    for piece in LIST_PIECE.finditer(text):
        token = piece[0]
        if token in ("(", "["):
            depth += 1
        elif token in (")", "]"):
            depth -= 1
        elif token == "," and not depth:
            items.append(text[start : piece.start()].strip())
            start = piece.end()
    return [*items, text[start:].strip()]


@lru_cache(maxsize=256)
def media_holds(queries: str, width: int) -> bool:
    """Whether any of a list of media queries is true of a desktop window of some width."""
    return any(_query_holds(query, width) for query in split_list(queries[:MAX_PRELUDE].lower()))


def _strip_comments(css: str) -> str:
    """Remove the comments. Only the rules from the first to the last are searched: most sheets have just one."""
    first = css.find("/*")
    if first < 0:
        return css
    start = css.rfind("}", 0, first) + 1
    last_end = css.find("*/", css.rfind("/*") + 2)
    end = css.find("}", last_end) if last_end >= 0 else -1
    if end < 0:
        end = len(css)
    return css[:start] + COMMENT.sub(r"\1", css[start:end]) + css[end:]


def _escaped_character(escape: re.Match[str]) -> str:
    code, literal = escape.groups()
    return literal or chr(min(int(code, 16), 0x10FFFF))


def _make_rule(prelude: str, body: str | None) -> CssRule:
    prelude = prelude.strip()
    if keyword := AT_KEYWORD.match(prelude):
        return CssRule(keyword[1].lower(), prelude[keyword.end() :], body)
    return CssRule("", prelude, body)


def _group_applies(group: CssRule, width: int) -> bool:
    if group.kind == "supports":  # today's browsers have what is asked about
        return not group.prelude.startswith("not")
    return group.kind != "media" or media_holds(group.prelude, width)


def _query_holds(query: str, width: int) -> bool:
    """Evaluate one query, such as "only screen and (min-width: 40em)". Brackets are not taken to group terms."""
    is_negated = query.startswith("not")
    condition = re.sub(r"^(not|only)\s*", "", query)
    for alternative in re.split(r"\bor\b", condition):
        terms = re.split(r"\band\b", alternative)
        if all(_term_holds(term.strip("() \t\r\n"), width) for term in terms):
            return not is_negated
    return is_negated


def _term_holds(term: str, width: int) -> bool:
    """Evaluate one term, such as "screen", "min-width: 40em", "400px <= width < 700px" or "hover: none"."""
    # "-webkit-min-device-pixel-ratio", "max-device-width" and "any-hover" mean the same here without their prefixes.
    term = re.sub(r"-webkit-|-?device(?=-[wh])|any-", "", term)
    name, _, value = (part.strip() for part in term.partition(":"))
    measures = {"width": width, "height": HEIGHT, "resolution": 1, "device-pixel-ratio": 1}

    feature = name.removeprefix("min").removeprefix("max").strip("-")
    comparison = name
    if value and feature in measures:  # "min-width: 40em" is "width>=40em"
        sign = {"min": ">=", "max": "<="}.get(name[:3], "=")
        comparison = f"{feature}{sign}{value}"
    parts = re.split(r"\s*([<>]=?|=)\s*", comparison)
    if signs := parts[1::2]:
        operands = [measures.get(operand) or _read_length(operand) for operand in parts[::2]]
        return all(COMPARISONS[sign](operands[index], operands[index + 1]) for index, sign in enumerate(signs))

    if name == "orientation":
        return (value == "landscape") == (width > HEIGHT)
    if value:
        return value == DEVICE_FEATURES.get(name, "no-preference")
    return name in ("", "all", "screen", "color", "hover", "pointer")


def _read_length(text: str) -> float:
    """Return the first length in a text, in pixels, or NaN. The rest of a `calc` changes it by under a pixel."""
    length = re.search(r"(\d*\.?\d+)([a-z]*)", text)
    if not length:
        return float("nan")
    number, unit = length.groups()
    return float(number) * UNIT_FACTORS.get(unit, 1)
