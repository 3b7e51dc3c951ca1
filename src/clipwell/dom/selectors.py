"""A stylesheet's selectors: their specificity, and matching many of them against many elements."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from turbohtml import Element, Node

from clipwell.dom import css
from clipwell.lazy import regex

Specificity = tuple[int, int, int]

# A CSS identifier, with any escapes.
NAME = r"(?:[\w-]|[^\0-\x7f]|\\[0-9a-fA-F]{1,6}\s?|\\.)++"
# A simple selector, a combinator or any other character. "a.b > :not([c])" is: a .b > :not( [c] )
TOKEN = regex(rf"""[.#]?{NAME}|::?{NAME}\(?|\[(?:[^\]"'\\]++|{css.STRING})*+\]|\s*[>+~]\s*|\s+|.""", re.DOTALL)
# The start of an attribute selector. The groups are its name and, only for "=", its value in each way of quoting.
ATTRIBUTE = regex(rf"""\[\s*({NAME})\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|({NAME}))|[\]~^$*]|\|=)""")
# The first class or id in a selector, unless a bracket or an escape makes it uncertain: ".menu" in "ul.menu > li".
FIRST_NAME = regex(r"[^.#(\[\\]*+([.#][\w-]++)(?![\\\x80-\U0010ffff])")
CLASS_OR_ID = regex(r"[.#][\w-]+")
# After one of these, a class or an id may be optional, be a sibling's, or be no name at all.
UNCERTAIN_NAMES = regex(r"[(\[\\+~/\x80-\U0010ffff]")
# A rule with such a selector holds only until the page's scripts have run.
BEFORE_SCRIPTS = regex(r"no-js|:defined")
PSEUDO_ELEMENTS_WITH_ONE_COLON = {":before", ":after", ":first-line", ":first-letter"}
# These have the specificity of their most specific argument.
LOGICAL_FUNCTIONS = {":is(", ":not(", ":has("}
# One call to the parser takes as long as its search takes to pass over this many elements.
CALL_COST = 20


class Requirement(NamedTuple):
    """Something that a selector asks of its subject, or of an element that leads to the subject."""

    key: str
    """In lower case: "p", ".price", "#total", "[lang" or "[lang=en"."""
    combinator: str
    """The one that follows that element: " ", ">", "+" or "~". Empty for the subject."""


class ElementIndex:
    """The elements of a tree by tag, class, id and attribute, so that a selector need not be tried on all of them."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._elements_by_key: dict[str, list[Element]] = defaultdict(list)
        self._costs: dict[Requirement, int] = {}
        self._subtree_sizes: dict[Node, int] = {}
        self._element_count = 0
        for element in root.iter_elements():
            self._element_count += 1
            for key in keys_of(element):
                self._elements_by_key[key].append(element)

    def lacks_first_names(self, selectors: str) -> bool:
        """Whether no element has the first class or id of any selector. This quickly rules most of a stylesheet out."""
        for selector in selectors.split(","):
            first_name = FIRST_NAME.match(selector)
            if first_name is None or first_name[1].lower() in self._elements_by_key:
                return False
        return True

    def select(self, selector: str) -> list[Element]:
        """Return the elements that match a selector with no commas. One that cannot be read matches none."""
        requirements = []
        for requirement in requirements_of(selector):
            if requirement.key not in self._elements_by_key:
                return []
            requirements.append(requirement)
        # Search the whole tree, the elements with one of the subject's keys, or below those that lead to the subject.
        cheapest = min(requirements, key=self._cost_of, default=None)
        if cheapest is None or self._cost_of(cheapest) > self._element_count:
            return select(self._root, selector)
        if not cheapest.combinator:
            return [element for element in self._elements_by_key[cheapest.key] if matches(element, selector)]
        found = (element for scope in self._scopes_of(cheapest) for element in select(scope, selector))
        return list(dict.fromkeys(found))  # one scope may be inside another

    def _scopes_of(self, requirement: Requirement) -> list[Node]:
        """Return the nodes below which a selector's subjects must be, going by an element that leads to them."""
        anchors = self._elements_by_key[requirement.key]
        if requirement.combinator in ("+", "~"):
            return list(dict.fromkeys(anchor.parent or self._root for anchor in anchors))
        return list(dict.fromkeys(anchors))

    def _cost_of(self, requirement: Requirement) -> int:
        """Estimate the work of a search that starts from a requirement, in elements that the parser passes over."""
        if requirement not in self._costs:
            cost = CALL_COST * len(self._elements_by_key[requirement.key])
            if requirement.combinator and cost < self._element_count:
                cost += sum(map(self._size_below, self._scopes_of(requirement)))
            self._costs[requirement] = cost
        return self._costs[requirement]

    def _size_below(self, scope: Node) -> int:
        if scope not in self._subtree_sizes:
            self._subtree_sizes[scope] = len(list(scope.iter_elements()))
        return self._subtree_sizes[scope]


def keys_of(element: Element) -> set[str]:
    """Return the keys of every requirement that an element meets."""
    keys = {element.tag.lower()}
    for name in element.attrs:
        value = (element.attr(name) or "").lower()
        keys.update((f"[{name.lower()}", f"[{name.lower()}={value}"))
        if name == "class":
            keys.update(f".{css_class}" for css_class in value.split())
        elif name == "id":
            keys.add(f"#{value}")
    return keys


def names_around(top: Node) -> set[str]:
    """Return the classes and ids in and above a node, in lower case, as in ".price" and "#total"."""
    lineage = [node for node in (top, *top.ancestors) if type(node) is Element]
    classes = " ".join(element.attr("class") or "" for element in (*lineage, *top.select("[class]")))
    ids = " ".join(element.attr("id") or "" for element in (*lineage, *top.select("[id]")))
    return {f".{name}" for name in set(classes.lower().split())} | {f"#{name}" for name in ids.lower().split()}


def may_match(selectors: str, names: set[str]) -> bool:
    """Whether a list of selectors may match below a node, going by its `names_around`. It errs towards yes."""
    if UNCERTAIN_NAMES.search(selectors):
        return True
    return any(names.issuperset(CLASS_OR_ID.findall(selector)) for selector in selectors.lower().split(","))


def requirements_of(selector: str) -> Iterator[Requirement]:
    """Yield what a selector asks for outside its brackets, from left to right."""
    keys: list[str] = []
    for token in _outer_tokens(selector):
        if token.strip() in ("", ">", "+", "~"):
            combinator = token.strip() or " "
            yield from (Requirement(key, combinator) for key in keys)
            keys = []
        elif token == "|":  # what came before it was a namespace
            keys = []
        elif key := _key_of(token):
            keys.append(key)
    yield from (Requirement(key, "") for key in keys)


def specificity_of(selector: str, nesting: int = 0) -> Specificity:
    """Count a selector's ids, its classes and the like, and its tags."""
    ids = classes = tags = 0
    for token in _outer_tokens(selector):
        function, bracket, arguments = token.partition("(")
        if f"{function.lower()}{bracket}" in LOGICAL_FUNCTIONS and nesting < css.MAX_NESTING:
            inner_selectors = css.split_list(arguments[:-1])
            inner_ids, inner_classes, inner_tags = max(specificity_of(inner, nesting + 1) for inner in inner_selectors)
            ids += inner_ids
            classes += inner_classes
            tags += inner_tags
        elif token[0] == "#":
            ids += 1
        elif token[0].isalpha() or _is_pseudo_element(token):
            tags += 1
        elif token[0] in ".[:" and function.lower() != ":where":
            classes += 1
    return ids, classes, tags


def split_pseudo_element(selector: str) -> tuple[str, str]:
    """Split "p::before" into "p" and "before". The second is empty if the selector has no pseudo-element."""
    if ":" not in selector:
        return selector, ""
    subject = ""
    for token in _outer_tokens(selector):
        if _is_pseudo_element(token):
            pseudo_element = selector.strip()[len(subject) :].lstrip(":").lower()
            if not subject or subject[-1] in " \t\n>+~":  # "p > ::before" means "p > *::before"
                subject += "*"
            return subject, pseudo_element
        subject += token
    return selector, ""


def select(top: Node, selector: str) -> list[Element]:
    """Return the elements below `top` that match. As in a browser, a selector that cannot be read matches none."""
    with suppress(ValueError, RecursionError):
        return top.select(selector)
    return []


def matches(element: Element, selector: str) -> bool:
    """Whether the element matches. As in a browser, a selector that cannot be read matches nothing."""
    with suppress(ValueError, RecursionError):
        return element.matches(selector)
    return False


def _outer_tokens(selector: str) -> Iterator[str]:
    """Yield the simple selectors and combinators. A function such as `:not(...)` is one token."""
    depth = 0
    outer_token = ""
    for token in TOKEN.findall(selector.strip()):
        if token == ")":
            depth -= 1
        elif token[-1] == "(" and token[0] in ":(":  # a bracket or a function, and not an escaped one in a name
            depth += 1
        outer_token += token
        if depth <= 0:
            yield outer_token
            outer_token = ""


def _key_of(token: str) -> str | None:
    """Return the `Requirement.key` of a tag, class, id or attribute selector, or None for any other token."""
    if token[0] in ".#" or token[0].isalpha():
        return css.unescape(token).lower()
    if attribute := ATTRIBUTE.match(token):
        name, *values = attribute.groups()
        value = next((value for value in values if value is not None), None)
        key = f"[{name}" if value is None else f"[{name}={value}"
        return css.unescape(key).lower()
    return None


def _is_pseudo_element(token: str) -> bool:
    return token.startswith("::") or token.lower() in PSEUDO_ELEMENTS_WITH_ONE_COLON
