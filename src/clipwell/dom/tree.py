"""A document as flat lists, with one entry for each element in document order."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import turbohtml

from clipwell.dom.parsing import parse
from clipwell.errors import InputError
from clipwell.lazy import regex

# An absolute, positional path, such as /html[1]/body[1]/div[3].
PATH = regex(r"(?:/[^/]+\[\d+\])+")
# A step such as /fb:like, which XPath would take for a namespace.
PREFIXED_STEP = regex(r"/\w+:\w")


class Tree:
    """A parsed document. A *node* is an element's index in `elements`, `tags`, `parents` and `ends`.

    Node 0 is the root, and the subtree of `node` is `range(node, ends[node])`. Nothing here ever changes.
    """

    def __init__(self, markup: str | bytes, encoding: str | None = None) -> None:
        self.document, self.source = parse(markup, encoding)
        self.elements = list(self.document.iter_elements())
        self.numbers: dict[object, int] = dict(zip(self.elements, range(len(self.elements)), strict=True))
        """The node of each element."""
        self.tags = [element.tag for element in self.elements]
        self.parents = [self.numbers.get(element.parent, -1) for element in self.elements]
        """Each node's parent, or -1 for the root."""
        self.ends = _subtree_ends(self.parents)
        self._attributes: dict[str, list[str | None]] = {}
        self._steps: dict[int, dict[str, int]] = {}

    def __len__(self) -> int:
        return len(self.elements)

    @cached_property
    def body(self) -> int:
        """The body, or the root of a page of frames."""
        return next((node for node in self.children(0) if self.tags[node] == "body"), 0)

    @cached_property
    def may_have_shadow_roots(self) -> bool:
        return "shadowrootmode" in self.source

    def children(self, node: int) -> Iterator[int]:
        child = node + 1
        end = self.ends[node]
        while child < end:
            yield child
            child = self.ends[child]

    def ancestors(self, node: int) -> Iterator[int]:
        """Yield the nodes from the parent up to the root."""
        while (node := self.parents[node]) >= 0:
            yield node

    def holds(self, outer: int, inner: int) -> bool:
        """Whether `inner` is `outer`, or inside it."""
        return outer <= inner < self.ends[outer]

    def common_ancestor(self, one: int, other: int) -> int:
        """Return the innermost node that holds both, which may be one of the two."""
        while not self.holds(one, other):
            one = self.parents[one]
        return one

    def attribute(self, name: str) -> list[str | None]:
        """Return each node's value of one attribute."""
        if name not in self._attributes:
            self._attributes[name] = [element.attr(name) for element in self.elements]
        return self._attributes[name]

    def attributes(self, node: int) -> dict[str, str]:
        """Return all the attributes of one node."""
        element = self.elements[node]
        return {name: element.attr(name) or "" for name in element.attrs}

    def with_attribute(self, name: str, value: str) -> list[int]:
        """Return the nodes whose attribute `name` has that value."""
        return [self.numbers[element] for element in self.document.find_all(attrs={name: value})]

    def position(self, node: int) -> int:
        """Return one node's entry in `positions`, without working out the others."""
        siblings = self.children(self.parents[node]) if node else [0]
        return sum(self.tags[sibling] == self.tags[node] for sibling in siblings if sibling <= node)

    def offset(self, node: int) -> int:
        """Return how many characters of the source come before the node.

        An element that the parser implied has no start tag, and gets the offset of the last one that has.
        """
        while node > 0 and self.elements[node].position is None:
            node -= 1
        line, column = self.elements[node].position or (1, 0)
        return self._line_starts[line - 1] + column

    def path(self, node: int) -> str:
        """Return the absolute, positional path, such as /html[1]/body[1]/div[3]."""
        steps = [f"/{self.tags[each]}[{self.positions[each]}]" for each in (node, *self.ancestors(node))]
        return "".join(reversed(steps))

    def at(self, path: str) -> int | None:
        """Return the node at a path, or None. A step is a literal tag such as fb:like, which XPath cannot express."""
        node: int | None = -1
        for step in path.split("/")[1:]:
            node = None if node is None else self._children_by_step(node).get(step)
        return None if node == -1 else node

    def query(self, selector: str) -> list[int]:
        """Return the nodes that a path, an XPath expression or a CSS selector selects."""
        selector = selector.strip()
        if PATH.fullmatch(selector):
            if (node := self.at(selector)) is not None:
                return [node]
            if PREFIXED_STEP.search(selector):
                return []
        is_xpath = selector.startswith(("/", "("))
        try:
            found = self.document.xpath(selector) if is_xpath else self.document.select(selector)
        except (ValueError, TypeError, RecursionError) as error:
            raise InputError(f"the selector {selector!r} is malformed: {error}") from None
        if not isinstance(found, list) or not all(isinstance(each, turbohtml.Element) for each in found):
            raise InputError(f"the selector {selector!r} must select elements, not text, attributes or numbers")
        return [self.numbers[element] for element in found]

    @cached_property
    def positions(self) -> list[int]:
        """Each node's place among its siblings of the same tag, from 1."""
        counts: dict[tuple[int, str], int] = {}
        positions = []
        for parent_and_tag in zip(self.parents, self.tags, strict=True):
            position = counts.get(parent_and_tag, 0) + 1
            counts[parent_and_tag] = position
            positions.append(position)
        return positions

    def _children_by_step(self, parent: int) -> dict[str, int]:
        """Return a node's children by their steps, such as "div[3]". The parent of the root is -1."""
        if parent not in self._steps:
            counts = Counter[str]()
            steps = {}
            for child in self.children(parent) if parent >= 0 else [0]:
                tag = self.tags[child]
                counts[tag] += 1
                steps[f"{tag}[{counts[tag]}]"] = child
            self._steps[parent] = steps
        return self._steps[parent]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", self.source))]


def _subtree_ends(parents: list[int]) -> list[int]:
    """Return, for each node, the first node after its subtree."""
    ends = list(range(1, len(parents) + 1))
    # Going backwards, a node's end is final before it is passed up to its parent.
    for node in range(len(parents) - 1, 0, -1):
        parent = parents[node]
        if ends[node] > ends[parent]:
            ends[parent] = ends[node]
    return ends
