"""Writing the applied rules as a stylesheet of our own, which has none of the page's selectors or unused values."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from clipwell.content import Element
from clipwell.content.shell import ROLE, Shell
from clipwell.dom import css
from clipwell.dom.metadata import absolute
from clipwell.export.applied_rules import AppliedRule, AppliedRules, Definition
from clipwell.lazy import regex

AssetLocator = Callable[[str], str | None]
"""Gives the address at which the result will find an image or a font, or None."""

CSS_URL = r"""url\(\s*(?:"(?P<double_quoted>[^"]*)"|'(?P<single_quoted>[^']*)'|(?P<unquoted>[^()\s]*))\s*\)"""
# The parts of a value that are rewritten: url(a.png), "text", attr(title), --name and 50vw.
VALUE_PART = regex(
    rf"(?P<address>{CSS_URL})|(?P<string>(?!\\)(?:{css.STRING}))|(?P<attribute>attr\([^()]*\))|(?P<variable>--[\w-]+)"
    r"|(?<![\w.])(?P<size>\d*\.?\d+)[dsl]?v(?P<side>w|h|min|max)\b",
    re.IGNORECASE,
)
# A URL without url(), as in image-set("a.png" 1x).
IMAGE_SET_URL = regex(r"""((?:image-set\(|,)\s*)("[^"]*"|'[^']*')""")
VARIABLE = regex(r"var\(\s*(--[\w-]+)", re.IGNORECASE)
OLD_FONT = regex(r"\.(?:eot|svg)\b")
# In these properties a string is a name. In any other it is text that a reader may be shown.
NAMING_PROPERTIES = ("font", "grid", "src", "syntax")
FONT_DESCRIPTORS = regex(r"font-.*|unicode-range|size-adjust|.*-override")
# Icons are drawn by the CSS itself, from the private-use area.
ICON_LETTERS = (0xE000, 0xF000)


class StylesheetWriter:
    """Gives the elements of a shell new classes and style attributes, and writes the `css` for them.

    Unless it `keeps_words`, no string with a letter or a digit is kept, but for the names of fonts and grid areas.
    """

    def __init__(
        self, shell: Shell, applied: AppliedRules, width: int, locate_asset: AssetLocator, *, keeps_words: bool
    ) -> None:
        self._shell = shell
        self._width = width
        self._locate_asset = locate_asset
        self._keeps_words = keeps_words

        rules = list(_rules_in_use(shell, applied.rules))
        inline = {each: css.declarations(each.attr("style") or "") for each in shell.document.select("[style]")}
        declared = [each for rule in rules for each in rule.declarations]
        declared += [each for declarations in inline.values() for each in declarations]
        animations = _animations_in_use(applied.definitions, declared)
        declared += [each for animation in animations for _, frame in _frames_of(animation) for each in frame]

        # Custom properties get new names, and those that nothing uses are left out.
        used = _variables_used_by(declared, lambda name: not name.startswith("--"))
        self._variables = {name: f"--v{number}" for number, name in enumerate(used)}
        self._naming_variables = _variables_used_by(declared, lambda name: name.startswith(NAMING_PROPERTIES))

        for element, declarations in inline.items():
            element.attrs["style"] = self._write(declarations, shell.base)
        self.css = "".join(
            [
                f"@layer {','.join(applied.layers)};" if applied.layers else "",
                *self._write_rules(rules),
                *map(self._write_animation, animations),
                *self._write_fonts(applied.definitions, declared),
                *self._write_properties(applied.definitions),
            ]
        )

    def _write_rules(self, rules: list[AppliedRule]) -> Iterator[str]:
        """Yield the CSS for the rules. Every selector is one class, so the order alone decides which rule wins."""
        written = [(rule, text) for rule in rules if (text := self._write(rule.declarations, rule.context.base))]
        classes = _assign_classes(self._shell, [rule for rule, _ in written])
        for wrappers, group in groupby(written, key=lambda each: _wrappers_of(each[0])):
            yield "".join(f"{wrapper}{{" for wrapper in wrappers)
            for rule, text in group:
                suffix = f"::{rule.pseudo_element}" if rule.pseudo_element else ""
                selectors = dict.fromkeys(f".{classes[element]}{suffix}" for element in rule.elements)
                yield f"{','.join(selectors)}{{{text}}}"
            yield "}" * len(wrappers)

    def _write_animation(self, animation: Definition) -> str:
        frames = (f"{offset}{{{self._write(frame, animation.base)}}}" for offset, frame in _frames_of(animation))
        return f"@keyframes {animation.rule.prelude}{{{''.join(frames)}}}"

    def _write_fonts(self, definitions: list[Definition], declared: list[css.Declaration]) -> Iterator[str]:
        """Yield the fonts that are named, and that have some of the document's letters."""
        named = [each.value for each in declared if each.name.startswith("font") or each.name in self._naming_variables]
        named += [
            each.attr("face") or each.attr("font-family") or ""
            for each in self._shell.body.select("[face], [font-family]")
        ]
        families = " ".join(dict.fromkeys(named)).lower()
        letters = {*map(ord, self._shell.body.text), *ICON_LETTERS}
        for font in (each for each in definitions if each.rule.kind == "font-face"):
            declarations = css.declarations(font.rule.body or "")
            values = {each.name: each.value for each in declarations}
            family = values.get("font-family", "").strip("\"' ").lower()
            if family and family in families and _has_letters(values.get("unicode-range", ""), letters):
                descriptors = [each for each in declarations if FONT_DESCRIPTORS.fullmatch(each.name)]
                yield f"@font-face{{{self._write([*descriptors, _best_source(declarations)], font.base)}}}"

    def _write_properties(self, definitions: list[Definition]) -> Iterator[str]:
        for definition in definitions:
            if definition.rule.kind == "property" and (name := self._variables.get(definition.rule.prelude)):
                declarations = css.declarations(definition.rule.body or "")
                yield f"@property {name}{{{self._write(declarations, definition.base)}}}"

    def _write(self, declarations: Iterable[css.Declaration], base: str) -> str:
        written = []
        for name, value, is_important in declarations:
            if name.startswith("--") and name not in self._variables:
                continue
            keeps_words = self._keeps_words or name.startswith(NAMING_PROPERTIES) or name in self._naming_variables
            priority = "!important" if is_important else ""
            written.append(f"{self._variables.get(name, name)}:{self._rewrite(value, base, keeps_words)}{priority}")
        return ";".join(written)

    def _rewrite(self, value: str, base: str, keeps_words: bool) -> str:
        """Return a value whose addresses lead to the assets, and whose lengths no longer depend on the window."""

        def replace_part(match: re.Match[str]) -> str:
            if match["address"]:
                address = match["double_quoted"] or match["single_quoted"] or match["unquoted"] or ""
                return self._rewrite_address(address, base) or match[0]
            if match["variable"]:
                return self._variables.get(match[0], "--unset")
            if match["size"]:
                return f"{float(match['size']) * self._window_size(match['side'].lower()) / 100:g}px"
            has_words = match["attribute"] or any(map(str.isalnum, css.unescape(match[0])))
            return '""' if has_words and not keeps_words else match[0]

        if "image-set(" in value:
            value = IMAGE_SET_URL.sub(r"\1url(\2)", value)
        return VALUE_PART.sub(replace_part, value)

    def _rewrite_address(self, address: str, base: str) -> str | None:
        """Return None for an address that stays as it is."""
        if address.startswith("data:"):
            return None
        if address.startswith("#"):
            return f"url(#{self._shell.rename_id(address[1:])})"
        new_url = self._locate_asset(absolute(base, address).partition("#")[0]) if address else None
        return f'url("{new_url or "data:,"}")'

    def _window_size(self, side: str) -> int:
        sides = (self._width, css.HEIGHT)
        return {"w": self._width, "h": css.HEIGHT, "min": min(sides), "max": max(sides)}[side]


def _rules_in_use(shell: Shell, rules: list[AppliedRule]) -> Iterator[AppliedRule]:
    """Yield the rules with the elements that are still in the document."""
    present = set(shell.document.iter_elements())
    around = set(shell.document.select(f"[{ROLE}=around]"))
    for rule in rules:
        elements = [each for each in rule.elements if each in present]
        if rule.pseudo_element and (outside := [each for each in elements if each in around]):
            # What an ancestor draws behind the selection stays. What it says does not.
            yield replace(rule, elements=outside, declarations=list(map(_without_content, rule.declarations)))
            elements = [each for each in elements if each not in around]
        if elements:
            yield replace(rule, elements=elements)


def _without_content(declaration: css.Declaration) -> css.Declaration:
    has_content = declaration.name == "content" and declaration.value.lower() not in ("none", "normal")
    return declaration._replace(value='""') if has_content else declaration


def _assign_classes(shell: Shell, rules: list[AppliedRule]) -> dict[Element, str]:
    """Give one class to all the elements to which the same rules apply, and take every other class away."""
    rule_numbers: dict[Element, list[int]] = defaultdict(list)
    for number, rule in enumerate(rules):
        for element in rule.elements:
            rule_numbers[element].append(number)
    for element in shell.document.select("[class]"):
        del element.attrs["class"]
    names: dict[tuple[int, ...], str] = {}
    classes = {}
    for element, numbers in rule_numbers.items():
        classes[element] = names.setdefault(tuple(numbers), f"c{len(names)}")
        element.attrs["class"] = classes[element]
    return classes


def _wrappers_of(rule: AppliedRule) -> tuple[str, ...]:
    """Return the at-rules that a rule must be written in, outermost first."""
    context = rule.context
    return (f"@layer {context.layer}", *context.conditions) if context.layer else context.conditions


def _variables_used_by(declared: list[css.Declaration], is_user: Callable[[str], bool]) -> dict[str, None]:
    """Return the custom properties that some properties use, directly or through others, in a fixed order."""
    uses: dict[str, list[str]] = defaultdict(list)
    for each in declared:
        uses[each.name] += VARIABLE.findall(each.value)
    waiting = [variable for name, variables in uses.items() if is_user(name) for variable in variables]
    used: dict[str, None] = {}
    while waiting:
        if (variable := waiting.pop()) not in used:
            used[variable] = None
            waiting += uses.get(variable, ())
    return used


def _animations_in_use(definitions: list[Definition], declared: list[css.Declaration]) -> list[Definition]:
    variables = _variables_used_by(declared, lambda name: "animation" in name)
    values = (each.value for each in declared if each.name in variables or "animation" in each.name.removeprefix("--"))
    names = {name for value in values for name in re.findall(r"[\w-]+", value)}
    return [each for each in definitions if each.rule.kind == "keyframes" and each.rule.prelude in names]


def _frames_of(animation: Definition) -> list[tuple[str, list[css.Declaration]]]:
    return [(frame.prelude, css.declarations(frame.body or "")) for frame in css.rules(animation.rule.body or "")]


def _has_letters(unicode_range: str, letters: set[int]) -> bool:
    """Whether a font's range, such as "U+0-7F, U+4??", has any of these code points. An empty one has all."""
    ranges = re.findall(r"U\+([0-9a-f?]+)(?:-([0-9a-f]+))?", unicode_range, re.IGNORECASE)
    spans = [
        range(int(low.replace("?", "0"), 16), int((high or low).replace("?", "f"), 16) + 1) for low, high in ranges
    ]
    return not spans or any(letter in span for span in spans for letter in letters)


def _best_source(font: list[css.Declaration]) -> css.Declaration:
    """Return a `src` with one URL. A font is offered in many formats, the best first."""
    sources = ",".join(each.value for each in font if each.name == "src")
    offered = (match[0] for match in re.finditer(CSS_URL, sources))
    return css.Declaration("src", next((each for each in offered if not OLD_FONT.search(each[:500])), sources))
