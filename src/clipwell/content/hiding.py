"""What a page hides stays out, unless it was picked, or is merely folded away until a reader asks for it."""

import re

from turbohtml import Document, Element, ShadowRoot

from clipwell.content.cutting import Cut
from clipwell.content.nodes import first_element
from clipwell.dom import Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.sheets import DEFAULT_WIDTH, Sheet
from clipwell.dom.tags import CAPTURED, HIDDEN_BY_ATTRIBUTE, INVISIBLE, UNSEEN
from clipwell.lazy import regex

HIDDEN = "clipwell-hidden"
"""The attribute of a copy that is to be left out."""

FOLDED = regex(
    r"\btabs?(?:[-_]*(?:pane|content|body|item)|\b)|tabbed|tabpanel|collaps|accordi|faq|spoiler|expand|truncat|\bslides?\b"
    r"|(?:read|show|see|view)[-_]?more|(?:^|\s)more(?:[-_]?(?:text|content)|\s|$)|full[-_]?(?:text|desc)|carousel-item",
    re.IGNORECASE,
)
WAITING = regex(r"cloak|animat|elementor-invisible|\bwow\b|lazy", re.IGNORECASE)
PANEL = "[role=tabpanel], .tab-pane"
SWITCH = (
    "[aria-expanded]:not([aria-haspopup], [aria-controls]), summary, :is(button, a, label, h2, h3, h4, h5)[class*=accordion i], "
    "[class*=accordion i]:is([class*=head i], [class*=title i], [class*=toggle i]), :has(> [aria-expanded]:not([aria-haspopup], [aria-controls]))"
)
POPS_UP = regex(r"modal|dialog|dropdown|menu|\bnav|pop(?:up|over)|tooltip|listbox|button|btn|\bless\b", re.IGNORECASE)
UNFOLDERS = (
    ":is([aria-expanded], [role=tab], [data-toggle=collapse], [data-bs-toggle=collapse], [data-toggle=tab])"
    ":not([aria-haspopup]:not([aria-haspopup=false]), [role=combobox])"
)
UNDISPLAYED, UNSHOWN = ("display", "none"), ("visibility", "hidden")
MEDIA = "img, svg:has(text), iframe, video, audio"
# No page means to hide this share of an article.
MOST, ARTICLE = 0.7, 1000
TARGETS = ("aria-controls", "data-target", "data-bs-target", "href")
# The classes with which the usual frameworks hide an element, and those that show it again on a wide screen.
HIDING_CLASSES = ".hidden, .hide, .d-none, .is-hidden, .u-hidden, .ng-hide, .aok-hidden, .invisible"
RESPONSIVE_CLASS = regex(
    r"\b(?:sm|md|lg|xl):(?:block|flex|grid|inline|table|visible)|\bd-(?:sm|md|lg|xl)-(?!none)|\b(?:show|visible)-"
)


def hidden_in(cut: Cut, cascade: Cascade) -> list[Element]:
    """The copies to leave out."""
    tree, top = cut.tree, cut.tree.elements[cut.top]

    def matters(element: Element) -> bool:
        if not cut.selected[tree.numbers[element]] or element.tag in UNSEEN - {"iframe", "svg"}:
            return False
        return bool(element.text.strip() or element.matches(MEDIA) or element.select_one(MEDIA))

    styled = [each for setting in _hiding_settings(tree) for each in cascade.having(top, *setting, matters)]
    if styled and (size := len(cut.root.text.strip())) > ARTICLE:
        by_sheet = {each for each in styled if not each.matches(INVISIBLE)}
        outermost = (each for each in by_sheet if by_sheet.isdisjoint(each.ancestors))
        if sum(len(cut.copy_of(each).text) for each in outermost) > MOST * size:  # it is waiting for a script
            styled = [each for each in styled if each not in by_sheet]
    hidden = [
        element
        for element in dict.fromkeys([*top.select(HIDDEN_BY_ATTRIBUTE), *styled])
        if tree.numbers[element] not in cut.wanted and element.tag != "body"
    ]
    return [cut.copy_of(element) for element in _not_folded(tree, hidden)]


def is_hidden(tree: Tree, node: int, cascade: Cascade) -> bool:
    """Whether the page hides an element or one of its ancestors, and has not merely folded it away."""
    # A hidden body is only waiting for a script.
    around = [tree.elements[each] for each in (node, *tree.ancestors(node)) if each > tree.body]
    styled = {each for setting in _hiding_settings(tree) for each in cascade.around(tree.elements[node], *setting)}
    hidden = [element for element in around if element in styled or element.matches(HIDDEN_BY_ATTRIBUTE)]
    return bool(_not_folded(tree, hidden) or hidden_by_class(tree, around, cascade))


def hidden_by_class(tree: Tree, elements: list[Element], cascade: Cascade) -> list[Element]:
    """Return the elements with a class such as `d-none`, whose rule is in a stylesheet that was not read."""
    if tree.elements[0].matches(CAPTURED):
        return []
    hidden = [
        element
        for element in elements
        if element.matches(HIDING_CLASSES)
        and not RESPONSIVE_CLASS.search(element.attr("class") or "")
        and not cascade.declares(element, "display")
    ]
    return _not_folded(tree, hidden)


def _hiding_settings(tree: Tree) -> list[tuple[str, str]]:
    return [UNSHOWN] if tree.elements[0].matches(CAPTURED) else [UNDISPLAYED, UNSHOWN]


def _not_folded(tree: Tree, hidden: list[Element]) -> list[Element]:
    if not hidden:
        return []
    controls = tree.document.select(UNFOLDERS)
    targets = (name for each in controls for key in TARGETS for name in (each.attr(key) or "").split())
    unfolded = {name.rpartition("#")[2] for name in targets} - {""}
    return [element for element in hidden if not _is_folded(element, unfolded)]


def hidden_within(fragment: Document | ShadowRoot) -> set[Element]:
    """For a frame or a shadow root, which no stylesheet of the page reaches."""
    cascade = Cascade([Sheet("", style.text) for style in fragment.select("style")], DEFAULT_WIDTH)
    styled = (each for setting in (UNDISPLAYED, UNSHOWN) for each in cascade.having(fragment, *setting, lambda _: True))
    return {each for each in (*fragment.select(HIDDEN_BY_ATTRIBUTE), *styled) if not _is_folded(each, set())}


def _is_folded(element: Element, unfolded: set[str]) -> bool:
    classes = " ".join(element.attr(name) or "" for name in ("class", "role", "data-testid", "data-slot"))
    names, is_named = f"{classes} {element.attr('id') or ''}", element.attr("id") in unfolded
    if element.matches(PANEL):
        return True
    if POPS_UP.search(classes if is_named else names) or element.tag in ("dialog", "button", "nav"):
        return False
    if is_named or FOLDED.search(names) or any(name.endswith("-cloak") for name in element.attrs):
        return True
    if WAITING.search(names) and not element.matches(INVISIBLE):  # for a script to show it
        return True
    before = first_element(element.previous_siblings)
    return before is not None and before.matches(SWITCH)
