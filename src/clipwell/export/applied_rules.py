"""The rules of a page's stylesheets that apply to something in a document, in the order of the cascade."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from clipwell.content import Element
from clipwell.content.shell import Shell
from clipwell.dom import css
from clipwell.dom.selectors import BEFORE_SCRIPTS, ElementIndex, Specificity, specificity_of, split_pseudo_element
from clipwell.dom.sheets import Sheet
from clipwell.lazy import regex

PSEUDO_ELEMENTS = {"", "before", "after", "marker", "first-letter", "first-line", "placeholder"}
# Chromium passes over a whole rule if one of its selectors is for another browser.
FOR_ANOTHER_BROWSER = regex(r":-(?:ms|moz|o)-")
SCOPE_ROOT = regex(r"\((.*?)\)(?:\s*to\s*\(.*\))?", re.DOTALL)


@dataclass(frozen=True)
class RuleContext:
    """Where a rule stands."""

    base: str
    """What its addresses are relative to."""
    outer: str = ""
    """The selectors of the rule that it is nested in."""
    layer: str = ""
    """Its layer, such as "l0.l2". The page's own names are not kept."""
    conditions: tuple[str, ...] = ()
    """The `@supports` and `@container` queries around it, which only a browser can answer."""
    nesting: int = 0


@dataclass(frozen=True)
class AppliedRule:
    elements: list[Element]
    pseudo_element: str
    specificity: Specificity
    declarations: list[css.Declaration]
    context: RuleContext


@dataclass(frozen=True)
class Definition:
    """A font, an animation or a custom property, which counts only if an applied rule names it."""

    rule: css.CssRule
    base: str


class AppliedRules:
    """Reads a page's stylesheets, and matches them against a shell.

    `rules` are sorted by specificity and then by their order on the page, so that the last one wins.
    """

    def __init__(self, shell: Shell, sheets: list[Sheet], width: int) -> None:
        self.rules: list[AppliedRule] = []
        self.definitions: list[Definition] = []
        self.layers: list[str] = []
        self._layer_by_name: dict[tuple[str, str], str] = {}
        self._index = ElementIndex(shell.document)
        self._width = width
        for sheet in sheets:
            self._read(sheet.text, RuleContext(sheet.url))
        self.rules.sort(key=lambda rule: rule.specificity)

    def _read(self, text: str, context: RuleContext) -> None:
        if context.nesting > css.MAX_NESTING:
            return
        for rule in css.rules(text):
            if not rule.kind:
                has_nested_rules = "{" in (rule.body or "")
                if not has_nested_rules and self._index.lacks_first_names(rule.prelude):
                    continue
                selectors = rule.prelude
                if context.outer:
                    selectors = css.nest(selectors.replace(":scope", "&"), context.outer)
                self._read_block(rule.body or "", context, selectors)
            elif rule.kind in ("font-face", "keyframes", "property"):
                self.definitions.append(Definition(rule, context.base))
            elif rule.kind == "layer" and rule.body is None:
                for name in css.split_list(rule.prelude):
                    self._find_layer(context.layer, name)
            elif rule.body and (inner := self._enter(rule, context)):
                self._read_block(rule.body, inner, inner.outer)

    def _read_block(self, body: str, context: RuleContext, selectors: str) -> None:
        """Read declarations for some selectors, and the rules among them."""
        if selectors and not FOR_ANOTHER_BROWSER.search(selectors):
            self._apply(selectors, body, context)
        if "{" in body or "@layer" in body:
            self._read(body, replace(context, outer=selectors, nesting=context.nesting + 1))

    def _enter(self, group: css.CssRule, context: RuleContext) -> RuleContext | None:
        """Return the context inside an at-rule, or None if nothing in it counts."""
        if group.kind == "media":
            return context if css.media_holds(group.prelude, self._width) else None
        if group.kind == "layer":
            return replace(context, layer=self._find_layer(context.layer, group.prelude))
        if group.kind in ("supports", "container"):
            condition = re.sub(css.STRING, '""', group.prelude)
            return replace(context, conditions=(*context.conditions, f"@{group.kind} {condition}"))
        if group.kind == "scope" and (root := SCOPE_ROOT.fullmatch(group.prelude)):
            return replace(context, outer=f":where({root[1]})")
        return None

    def _find_layer(self, parent: str, dotted_name: str) -> str:
        """Return our name for a layer, and note it if it is new."""
        for name in dotted_name.split("."):
            key = (parent, name.strip() or f"unnamed {len(self.layers)}")
            if key not in self._layer_by_name:
                self._layer_by_name[key] = f"{parent}.l{len(self.layers)}".lstrip(".")
                self.layers.append(self._layer_by_name[key])
            parent = self._layer_by_name[key]
        return parent

    def _apply(self, selectors: str, body: str, context: RuleContext) -> None:
        matched: dict[tuple[str, Specificity], list[Element]] = defaultdict(list)
        for selector in css.split_list(selectors):
            subject, pseudo_element = split_pseudo_element(selector)
            is_wanted = pseudo_element in PSEUDO_ELEMENTS and not BEFORE_SCRIPTS.search(selector)
            if is_wanted and (elements := self._index.select(subject)):
                matched[pseudo_element, specificity_of(subject)] += elements
        if matched and (declarations := css.declarations(body)):
            for (pseudo_element, specificity), elements in matched.items():
                self.rules.append(AppliedRule(elements, pseudo_element, specificity, declarations, context))
