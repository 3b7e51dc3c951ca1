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

NAME = r"(?:[\w-]|[^\0-\x7f]|\\[0-9a-fA-F]{1,6}\s?|\\.)++"
TOKEN = regex(rf"""[.#]?{NAME}|::?{NAME}\(?|\[(?:[^\]"'\\]++|{css.STRING})*+\]|\s*[>+~]\s*|\s+|.""", re.DOTALL)
ATTRIBUTE = regex(rf"""\[\s*({NAME})\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|({NAME}))|[\]~^$*]|\|=)""")
FIRST_NAME = regex(r"[^.#(\[\\]*+([.#][\w-]++)(?![\\\x80-\U0010ffff])")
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
        self._by_key: dict[str, list[Element]] = defaultdict(list)
        self._costs: dict[Requirement, int] = {}
        self._sizes: dict[Node, int] = {}
        self._size = 0
        for element in root.iter_elements():
            self._size += 1
            for key in keys_of(element):
                self._by_key[key].append(element)

    def lacks_first_names(self, selectors: str) -> bool:
        """A quick test that rules most of a stylesheet out: whether no element has any selector's first class or id."""
        for selector in selectors.split(","):
            found = FIRST_NAME.match(selector)
            if found is None or found[1].lower() in self._by_key:
                return False
        return True

    def select(self, selector: str) -> list[Element]:
        """Return the elements that match a selector with no commas. One that cannot be read matches none."""
        required = []
        for requirement in requirements_of(selector):
            if requirement.key not in self._by_key:
                return []
            required.append(requirement)
        cheapest = min(required, key=self._cost_of, default=None)
        if cheapest is None or self._cost_of(cheapest) > self._size:
            return select(self._root, selector)
        if not cheapest.combinator:
            return [element for element in self._by_key[cheapest.key] if matches(element, selector)]
        return list(
            dict.fromkeys(element for scope in self._scopes_of(cheapest) for element in select(scope, selector))
        )

    def _scopes_of(self, requirement: Requirement) -> list[Node]:
        """Return the nodes below which a selector's subjects must be, going by an element that leads to them."""
        anchors = self._by_key[requirement.key]
        is_sibling = requirement.combinator in ("+", "~")
        return list(dict.fromkeys((each.parent or self._root) if is_sibling else each for each in anchors))

    def _cost_of(self, requirement: Requirement) -> int:
        """Estimate the work of a search that starts from a requirement, in elements that the parser passes over."""
        if requirement not in self._costs:
            cost = CALL_COST * len(self._by_key[requirement.key])
            if requirement.combinator and cost < self._size:
                cost += sum(map(self._size_below, self._scopes_of(requirement)))
            self._costs[requirement] = cost
        return self._costs[requirement]

    def _size_below(self, scope: Node) -> int:
        if scope not in self._sizes:
            self._sizes[scope] = len(list(scope.iter_elements()))
        return self._sizes[scope]


def keys_of(element: Element) -> set[str]:
    """Return the keys of every requirement that an element meets."""
    keys = {element.tag.lower()}
    for name in element.attrs:
        value = (element.attr(name) or "").lower()
        keys.update((f"[{name.lower()}", f"[{name.lower()}={value}"))
        if name == "class":
            keys.update(f".{each}" for each in value.split())
        elif name == "id":
            keys.add(f"#{value}")
    return keys


def requirements_of(selector: str) -> Iterator[Requirement]:
    """Yield what a selector asks for outside its brackets, from left to right."""
    keys: list[str] = []
    for token in _outer_tokens(selector):
        if token.strip() in ("", ">", "+", "~"):
            yield from (Requirement(key, token.strip() or " ") for key in keys)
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
            inner = max(specificity_of(each, nesting + 1) for each in css.split_list(arguments[:-1]))
            ids += inner[0]
            classes += inner[1]
            tags += inner[2]
        elif token[0] == "#":
            ids += 1
        elif token[0].isalpha() or _is_pseudo_element(token):
            tags += 1
        elif token[0] in ".[:" and function.lower() != ":where":
            classes += 1
    return ids, classes, tags


def split_pseudo_element(selector: str) -> tuple[str, str]:
    """Split "p::before" into "p" and "before". The second is empty if the selector has no pseudo-element."""
    subject = ""
    for token in _outer_tokens(selector) if ":" in selector else ():
        if _is_pseudo_element(token):
            is_bare = not subject or subject[-1] in " \t\n>+~"
            return f"{subject}*" if is_bare else subject, selector.strip()[len(subject) :].lstrip(":").lower()
        subject += token
    return selector, ""


def select(top: Node, selector: str) -> list[Element]:
    """Like a browser, pass over a selector that cannot be read."""
    with suppress(ValueError, RecursionError):
        return top.select(selector)
    return []


def matches(element: Element, selector: str) -> bool:
    """Like a browser, pass over a selector that cannot be read."""
    with suppress(ValueError, RecursionError):
        return element.matches(selector)
    return False


def _outer_tokens(selector: str) -> Iterator[str]:
    """Yield the simple selectors and combinators. A function such as `:not(...)` is one token."""
    depth = 0
    function = ""
    for found in TOKEN.finditer(selector.strip()):
        token = found[0]
        depth += (token[-1] == "(" and token[0] in ":(") - (token == ")")
        function += token
        if depth <= 0:
            yield function
            function = ""


def _key_of(token: str) -> str | None:
    if token[0] in ".#" or token[0].isalpha():
        return css.unescape(token).lower()
    if found := ATTRIBUTE.match(token):
        name, *values = found.groups()
        value = next((f"={each}" for each in values if each is not None), "")
        return css.unescape(f"[{name}{value}").lower()
    return None


def _is_pseudo_element(token: str) -> bool:
    return token.startswith("::") or token.lower() in PSEUDO_ELEMENTS_WITH_ONE_COLON
