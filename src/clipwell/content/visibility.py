"""What a page hides stays out, unless it was picked, or is only collapsed until a reader asks for it."""

import re

from turbohtml import Document, Element, ShadowRoot, Text

from clipwell.content.cutting import Cut
from clipwell.content.fragment_styles import find_out_of_sight
from clipwell.content.nodes import first_element
from clipwell.dom import Tree
from clipwell.dom.cascade import Cascade
from clipwell.dom.sheets import DEFAULT_WIDTH, Sheet
from clipwell.dom.tags import CAPTURED, HIDDEN_BY_ATTRIBUTE, INVISIBLE, UNSEEN
from clipwell.lazy import regex

HIDDEN = "clipwell-hidden"
"""The attribute of a copy that is to be left out."""

# Classes and ids such as "tab-content", "accordion-body" and "read-more".
COLLAPSIBLE_NAME = regex(
    r"\btabs?(?:[-_]*(?:pane|content|body|item)|\b)|tabbed|tabpanel|collaps|accordi|faq|spoiler|expand|truncat|\bslides?\b"
    r"|(?:read|show|see|view)[-_]?more|(?:^|\s)more(?:[-_]?(?:text|content)|\s|$)|full[-_]?(?:text|desc)|carousel-item",
    re.IGNORECASE,
)
# Classes and ids of what a script shows once the page has loaded or is scrolled.
REVEALED_BY_SCRIPT = regex(r"cloak|animat|elementor-invisible|\bwow\b|lazy", re.IGNORECASE)
TAB_PANELS = "[role=tabpanel], .tab-pane"
# Controls that expand the element right after them, such as an accordion's header.
ADJACENT_TOGGLES = (
    "[aria-expanded]:not([aria-haspopup], [aria-controls]), summary, :is(button, a, label, h2, h3, h4, h5)[class*=accordion i], "
    "[class*=accordion i]:is([class*=head i], [class*=title i], [class*=toggle i]), :has(> [aria-expanded]:not([aria-haspopup], [aria-controls]))"
)
POPUP_NAME = regex(
    r"modal|dialog|dropdown|menu|\bnav|pop(?:up|over)|tooltip|listbox|button|btn|\bless\b", re.IGNORECASE
)
# Controls that name the element which they expand, as in <a data-toggle="collapse" href="#details">.
TOGGLES = (
    ":is([aria-expanded], [role=tab], [data-toggle=collapse], [data-bs-toggle=collapse], [data-toggle=tab])"
    ":not([aria-haspopup]:not([aria-haspopup=false]), [role=combobox])"
)
DISPLAY_NONE = ("display", "none")
VISIBILITY_HIDDEN = ("visibility", "hidden")
VISIBILITY_VISIBLE = ("visibility", "visible")
MEDIA = "img, svg:has(text), iframe, video, audio"
# No page means to hide more than this share of an article, which is a selection with more characters than this.
MAX_HIDDEN_SHARE = 0.7
ARTICLE_LENGTH = 1000
TOGGLE_TARGET_ATTRIBUTES = ("aria-controls", "data-target", "data-bs-target", "href")
# The classes with which the usual frameworks hide an element, and those that show it again on a wide screen.
HIDING_CLASSES = ".hidden, .hide, .d-none, .is-hidden, .u-hidden, .ng-hide, .aok-hidden, .invisible"
RESPONSIVE_CLASS = regex(
    r"\b(?:sm|md|lg|xl):(?:block|flex|grid|inline|table|visible)|\bd-(?:sm|md|lg|xl)-(?!none)|\b(?:show|visible)-"
)


def find_hidden_copies(cut: Cut, cascade: Cascade) -> list[Element]:
    """Return the copies of the elements that the page hides, and that are to be left out."""
    tree = cut.tree
    candidates = [*tree.elements[cut.top].select(HIDDEN_BY_ATTRIBUTE), *_find_hidden_by_style(cut, cascade)]
    hidden = [
        element
        for element in dict.fromkeys(candidates)
        if tree.numbers[element] not in cut.kept_and_ancestors and element.tag != "body"
    ]
    wholly_hidden, partly_hidden = _split_around_visible(_without_collapsed(tree, hidden), cascade)
    copies = [cut.copy_of(element) for element in wholly_hidden]
    for element in partly_hidden:
        own_texts = [child for child in cut.copy_of(element).children if type(child) is Text and child.data.strip()]
        copies += [text.wrap(Element("span")) for text in own_texts]
    return copies


def _split_around_visible(hidden: list[Element], cascade: Cascade) -> tuple[list[Element], list[Element]]:
    """Return the elements that are hidden with all that is in them, and those that hold something visible.

    Unlike `display: none`, `visibility: hidden` can be undone further in.
    """
    wholly_hidden = []
    partly_hidden = []
    for outer in hidden:
        visible = set(_find_visible_inside(outer, cascade))
        around_visible = {ancestor for element in visible for ancestor in element.ancestors}
        stack = [outer]
        while stack:
            element = stack.pop()
            if element in around_visible:
                partly_hidden.append(element)
                stack += [child for child in element.children if type(child) is Element and child not in visible]
            else:
                wholly_hidden.append(element)
    return wholly_hidden, partly_hidden


def _find_visible_inside(hidden: Element, cascade: Cascade) -> list[Element]:
    if hidden.matches(HIDDEN_BY_ATTRIBUTE) or cascade.value_of(hidden, "display") == "none":
        return []
    return cascade.descendants_with(hidden, *VISIBILITY_VISIBLE, lambda _: True)


def _find_hidden_by_style(cut: Cut, cascade: Cascade) -> list[Element]:
    tree = cut.tree

    def has_selected_content(element: Element) -> bool:
        if not cut.selected[tree.numbers[element]] or element.tag in UNSEEN - {"iframe", "svg"}:
            return False
        return bool(element.text.strip() or element.matches(MEDIA) or element.select_one(MEDIA))

    hidden: list[Element] = []
    for name, value in _hiding_declarations(tree):
        hidden += cascade.descendants_with(tree.elements[cut.top], name, value, has_selected_content)

    if hidden and (length := len(cut.root.text.strip())) > ARTICLE_LENGTH:
        by_stylesheet = {element for element in hidden if not element.matches(INVISIBLE)}
        outermost = (element for element in by_stylesheet if by_stylesheet.isdisjoint(element.ancestors))
        hidden_length = sum(len(cut.copy_of(element).text) for element in outermost)
        if hidden_length > MAX_HIDDEN_SHARE * length:  # the article is waiting for a script
            return [element for element in hidden if element not in by_stylesheet]
    return hidden


def is_hidden(tree: Tree, node: int, cascade: Cascade) -> bool:
    """Whether the page hides an element or one of its ancestors, and has not only collapsed it."""
    # A hidden body is only waiting for a script.
    lineage = [tree.elements[each] for each in (node, *tree.ancestors(node)) if each > tree.body]
    by_style: set[Element] = set()
    for name, value in _hiding_declarations(tree):
        by_style.update(cascade.ancestors_with(tree.elements[node], name, value))
    hidden = [element for element in lineage if element in by_style or element.matches(HIDDEN_BY_ATTRIBUTE)]
    wholly_hidden, _ = _split_around_visible(_without_collapsed(tree, hidden), cascade)
    return not set(lineage).isdisjoint(wholly_hidden) or bool(find_hidden_by_class(tree, lineage, cascade))


def find_hidden_within(tree: Tree, top: int, cascade: Cascade) -> list[int]:
    """Return the nodes inside `top` that hide themselves, and are not only collapsed."""
    element = tree.elements[top]
    hidden = list(element.select(HIDDEN_BY_ATTRIBUTE))
    for name, value in _hiding_declarations(tree):
        hidden += cascade.descendants_with(element, name, value, lambda each: each.tag != "body")
    by_class = find_hidden_by_class(tree, element.select(HIDING_CLASSES), cascade)
    wholly_hidden, _ = _split_around_visible(_without_collapsed(tree, hidden), cascade)
    return [tree.numbers[each] for each in (*wholly_hidden, *by_class)]


def find_hidden_by_class(tree: Tree, elements: list[Element], cascade: Cascade) -> list[Element]:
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
    return _without_collapsed(tree, hidden)


def find_hidden_in_fragment(fragment: Document | ShadowRoot, host: Element | None = None) -> set[Element]:
    """Return the hidden elements of a frame or a shadow root, which no stylesheet of the page reaches."""
    cascade = Cascade([Sheet("", style.text) for style in fragment.select("style")], DEFAULT_WIDTH)
    hidden = list(fragment.select(HIDDEN_BY_ATTRIBUTE))
    for name, value in (DISPLAY_NONE, VISIBILITY_HIDDEN):
        hidden += cascade.descendants_with(fragment, name, value, lambda _: True)
    wholly_hidden, _ = _split_around_visible([each for each in hidden if not _is_collapsed(each, set())], cascade)
    return set(wholly_hidden) | find_out_of_sight(fragment, host)


def _hiding_declarations(tree: Tree) -> list[tuple[str, str]]:
    """Return the CSS declarations that hide an element. A capture says itself what was displayed."""
    return [VISIBILITY_HIDDEN] if tree.elements[0].matches(CAPTURED) else [DISPLAY_NONE, VISIBILITY_HIDDEN]


def _without_collapsed(tree: Tree, hidden: list[Element]) -> list[Element]:
    if not hidden:
        return []
    toggles = tree.document.select(TOGGLES)
    values = (toggle.attr(name) or "" for toggle in toggles for name in TOGGLE_TARGET_ATTRIBUTES)
    toggled_ids = {target.rpartition("#")[2] for value in values for target in value.split()} - {""}
    return [element for element in hidden if not _is_collapsed(element, toggled_ids)]


def _is_collapsed(element: Element, toggled_ids: set[str]) -> bool:
    """Whether a hidden element is content that a click or a script shows in place, unlike a menu or a dialog."""
    if element.matches(TAB_PANELS):
        return True
    classes = " ".join(element.attr(name) or "" for name in ("class", "role", "data-testid", "data-slot"))
    names = f"{classes} {element.attr('id') or ''}"
    has_toggle = element.attr("id") in toggled_ids
    if POPUP_NAME.search(classes if has_toggle else names) or element.tag in ("dialog", "button", "nav"):
        return False
    if has_toggle or COLLAPSIBLE_NAME.search(names) or any(name.endswith("-cloak") for name in element.attrs):
        return True
    if REVEALED_BY_SCRIPT.search(names) and not element.matches(INVISIBLE):
        return True
    previous = first_element(element.previous_siblings)
    return previous is not None and previous.matches(ADJACENT_TOGGLES)
