"""What the styles of a shadow root or a frame keep out of sight.

Such elements are not nodes of the page, so no mark could take them out for other people. They are left out for everyone.
"""

from collections import defaultdict

from turbohtml import Document, Element, ShadowRoot

from clipwell.dom import css
from clipwell.dom.hiding_styles import Style, is_moved_away, is_out_of_sight, spell_out
from clipwell.dom.selectors import matches, select, specificity_of
from clipwell.dom.sheets import DEFAULT_WIDTH
from clipwell.lazy import regex

# As in ":host(.open) .panel". The groups are what is asked of the host, and the rest.
HOST_SELECTOR = regex(r":host(?:\(((?:[^()]|\([^()]*\))*)\))?\s*>?\s*(.*)")
SLOTTED_SELECTOR = regex(r".*::slotted\((.*)\)")


def find_out_of_sight(fragment: Document | ShadowRoot, host: Element | None) -> set[Element]:
    """Return the elements that are transparent, clipped or moved away, or that a rule about the `host` hides."""
    sheet = "".join(style.text for style in fragment.select("style"))
    rules = [
        (selector, rule.body or "")
        for rule, _ in css.style_rules(sheet, DEFAULT_WIDTH, bool)
        if not rule.kind
        for selector in css.split_list(rule.prelude)
    ]
    rules.sort(key=lambda rule: specificity_of(rule[0]))
    styles: dict[Element, Style] = defaultdict(dict)
    named_by_host: set[Element] = set()
    for selector, body in rules:
        elements = _select_in_shadow(selector, fragment, host)
        if ":host" in selector or "::slotted" in selector:
            named_by_host.update(elements)
        for element in elements:
            styles[element].update(_read_style(body))
    for element in fragment.select("[style]"):
        styles[element].update(_read_style(element.attr("style") or ""))
    return {
        element
        for element, style in styles.items()
        if (element in named_by_host and style.get("display") == "none") or _is_unseen(style)
    }


def _is_unseen(style: Style) -> bool:
    is_animated = style.get("animation-name", "none") != "none"
    return not is_animated and (is_out_of_sight(style) or is_moved_away(style, {}))


def _select_in_shadow(selector: str, fragment: Document | ShadowRoot, host: Element | None) -> list[Element]:
    if host and (of_host := HOST_SELECTOR.fullmatch(selector)):
        condition, selector = of_host.groups()
        if not selector or (condition and not matches(host, condition)):
            return []
    if host and (slotted := SLOTTED_SELECTOR.fullmatch(selector)):
        return [child for child in host.children if type(child) is Element and matches(child, slotted[1])]
    return select(fragment, selector)


def _read_style(block: str) -> Style:
    style: Style = {}
    for name, value, _ in css.declarations(block):
        style |= spell_out(name.removeprefix("-webkit-"), value.lower())
    return style
