"""The values that win on each element of a shell, for the properties that can conceal it."""

import re
from collections import defaultdict
from collections.abc import Mapping

from clipwell.content import Element
from clipwell.content.shell import Shell
from clipwell.dom import css
from clipwell.dom.css_values import split_values
from clipwell.dom.hiding_styles import PROPERTIES, Style, conceals_box, spell_out
from clipwell.export.applied_rules import AppliedRule, AppliedRules
from clipwell.lazy import regex

# Attributes that stand for a property, by the selector of the elements on which they do.
STYLE_ATTRIBUTES = {
    ":is(svg, svg *)": {
        name: name for name in "display visibility opacity font-size transform fill fill-opacity stroke".split()
    },
    "font": {"color": "color"},
    "*": {"bgcolor": "background-color", "background": "background-image"},
}
# A `var()` with no other inside it. The groups are the name and the fallback, which may have one more function.
INNERMOST_VARIABLE = regex(r"var\(\s*(--[\w-]+)\s*(?:,((?:(?!var\()[^()]|\([^()]*\))*))?\)", re.IGNORECASE)
# Variables can refer to each other in circles, or double a value at each step.
MAX_SUBSTITUTIONS = 50
MAX_VALUE_LENGTH = 2000
# Today's browsers support whatever else is asked about.
UNCERTAIN_CONDITION = regex(r"^@container|\bnot\b|-(?:ms|moz|o|apple)-|-webkit-touch")


def compute_styles(shell: Shell, applied: AppliedRules) -> dict[Element, Style]:
    """Return each element's own values, in lower case, with variables filled in and animations played to their end."""
    declared = _run_cascade(shell, applied)
    animations = {each.rule.prelude.lower(): each.rule for each in applied.definitions if each.rule.kind == "keyframes"}
    initial_variables = _initial_variables(applied)
    variables_of: dict[object, dict[str, str]] = {}
    styles: dict[Element, Style] = {}
    for element in shell.document.iter_elements():
        declarations = declared.get(element, {})
        inherited = variables_of.get(element.parent, initial_variables)
        own = {name: value for name, value in declarations.items() if name.startswith("--") and value != "inherit"}
        variables = variables_of[element] = inherited | own if own else inherited
        style = _resolve(declarations, variables)
        for name in split_values(style.get("animation-name", "")):
            if name in animations:
                _play_animation(style, animations[name], variables)
        styles[element] = style
    return styles


def _run_cascade(shell: Shell, applied: AppliedRules) -> dict[Element, dict[str, str]]:
    """Return the declarations that win on each element, the strongest last."""
    layer_ranks = {layer: rank for rank, layer in enumerate([*applied.layers, ""])}
    rules = [rule for rule in applied.rules if not rule.pseudo_element and not _is_uncertain_concealment(rule)]
    inline = [([each], css.declarations(each.attr("style") or "")) for each in shell.document.select("[style]")]

    declared: dict[Element, dict[str, str]] = defaultdict(dict)
    for selector, properties in STYLE_ATTRIBUTES.items():
        for attribute, name in properties.items():
            for element in shell.document.select(f"{selector}[{attribute}]"):
                declared[element][name] = element.attr(attribute) or ""
    for is_important in (False, True):
        # Among important declarations, it is the earlier layer that wins.
        direction = -1 if is_important else 1
        ranked = sorted(rules, key=lambda rule: direction * layer_ranks[rule.context.layer])
        for elements, declarations in [*((rule.elements, rule.declarations) for rule in ranked), *inline]:
            values = _relevant_values([each for each in declarations if each.is_important == is_important])
            for element in elements if values else ():
                _override(declared[element], values)
    return declared


def _is_uncertain_concealment(rule: AppliedRule) -> bool:
    """A rule that only a browser knows to be in force can still show an element, but not conceal it."""
    is_uncertain = any(map(UNCERTAIN_CONDITION.search, rule.context.conditions))
    return is_uncertain and conceals_box(_resolve(_relevant_values(rule.declarations), {}))


def _relevant_values(declarations: list[css.Declaration]) -> dict[str, str]:
    values: dict[str, str] = {}
    for name, value, _ in declarations:
        plain_name = name.removeprefix("-webkit-")
        if plain_name in PROPERTIES or name.startswith("--"):
            _override(values, {plain_name: value})
    return values


def _override(values: dict[str, str], stronger: dict[str, str]) -> None:
    """Put the stronger values last, so that `background` and `background-color` undo each other in the right order."""
    for name in stronger.keys() & values.keys():
        del values[name]
    values.update(stronger)


def _initial_variables(applied: AppliedRules) -> dict[str, str]:
    """Return the values with which `@property` rules start their variables."""
    return {
        definition.rule.prelude: declaration.value
        for definition in applied.definitions
        if definition.rule.kind == "property"
        for declaration in css.declarations(definition.rule.body or "")
        if declaration.name == "initial-value"
    }


def _resolve(declarations: dict[str, str], variables: Mapping[str, str]) -> Style:
    """Fill in the variables of some declarations, and spell out their shorthands."""
    style: Style = {}
    for name, value in declarations.items():
        if not name.startswith("--"):
            style.update(spell_out(name, _substitute(value, variables).strip().lower()))
    return style


def _substitute(value: str, variables: Mapping[str, str]) -> str:
    """Return a value without `var()`. As in a browser, one that cannot be worked out is "unset"."""
    for _ in range(MAX_SUBSTITUTIONS):
        reference = INNERMOST_VARIABLE.search(value[:MAX_VALUE_LENGTH])
        if not reference:
            return value
        name, fallback = reference.groups()
        replacement = variables.get(name, "initial")
        if replacement == "initial":
            replacement = "unset" if fallback is None else fallback
        value = value[: reference.start()] + replacement + value[reference.end() :]
    return "unset"


def _play_animation(style: Style, keyframes: css.CssRule, variables: Mapping[str, str]) -> None:
    """Forget the values that an animation changes, or take those of its last frame if that stays."""
    keeps_last_frame = not {"forwards", "both"}.isdisjoint(split_values(style.get("animation-fill-mode", "")))
    last_frame: Style = {}
    for frame in css.rules(keyframes.body or ""):
        values = _resolve(_relevant_values(css.declarations(frame.body or "")), variables)
        for name in values:
            style.pop(name, None)
        if keeps_last_frame and not {"to", "100%"}.isdisjoint(css.split_list(frame.prelude)):
            last_frame |= values
    style.update(last_frame)
