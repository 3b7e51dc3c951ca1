"""The lines of a clean element, as groups of text nodes, and ways to join them."""

from dataclasses import dataclass
from functools import cached_property

from turbohtml import Element, Node, Text

from clipwell.dom.tags import BLOCKS, PICTURE_SOURCES

# Their text is not laid out in ordinary lines.
OPAQUE_TAGS = PICTURE_SOURCES | {"pre", "math"}
# What cannot be made part of one line.
UNJOINABLE = "pre, table, tr, td, th, ul, ol, li, math[display=block]"


@dataclass(frozen=True, eq=False)
class TextLine:
    """Text that no block or line break interrupts."""

    nodes: list[Text]
    """Its text nodes. The first and the last are not blank."""
    block: Element
    """The innermost block around it."""

    @cached_property
    def text(self) -> str:
        """Its words, with a space wherever an element starts or ends."""
        return " ".join(" ".join(node.data for node in self.nodes).split())


class TextLines:
    """The lines of an element, as they were before any was changed."""

    def __init__(self, root: Element) -> None:
        self.lines: list[TextLine] = []
        self.spans: dict[Element, range] = {}
        """The lines in each block that has any. Inner blocks come before those around them."""
        nodes: list[Text] = []
        open_blocks: list[tuple[Element, int]] = [(root, 0)]
        stack: list[Node | None] = [None, *root.children[::-1]]  # None is the end of a block
        while stack:
            node = stack.pop()
            if type(node) is Text:
                if nodes or node.data.strip():
                    nodes.append(node)
                continue
            if nodes and (node is None or (type(node) is Element and (node.tag in BLOCKS or node.tag == "br"))):
                self._add_line(nodes, open_blocks[-1][0])
                nodes = []
            if node is None:
                block, start = open_blocks.pop()
                if start < len(self.lines):
                    self.spans[block] = range(start, len(self.lines))
            elif type(node) is Element and node.tag not in OPAQUE_TAGS:
                if node.tag in BLOCKS:
                    open_blocks.append((node, len(self.lines)))
                    stack.append(None)
                stack += node.children[::-1]

    def _add_line(self, nodes: list[Text], block: Element) -> None:
        while not nodes[-1].data.strip():
            nodes.pop()
        self.lines.append(TextLine(nodes, block))

    def text_of(self, span: range) -> str:
        return " ".join(self.lines[index].text for index in span)

    def enclose(self, span: range) -> Element | None:
        """Return a block that has just these lines, which is made if need be. None if the markup allows none."""
        first = self.lines[span[0]]
        last = self.lines[span[-1]]
        for block in (first.block, *first.block.ancestors):
            if type(block) is Element and self.spans.get(block) == span and block.parent:
                return block
        siblings = _find_siblings(first.nodes[0], last.nodes[-1])
        own_text = "".join(self.text_of(span).split())
        if "".join("".join(node.text for node in siblings).split()) != own_text:
            return None
        if any(
            type(node) is Element and (node.matches(UNJOINABLE) or node.select_one(UNJOINABLE)) for node in siblings
        ):
            return None
        wrapper = Element("div")
        siblings[0].insert_before(wrapper)
        wrapper.extend(siblings)
        for outer in wrapper.ancestors:
            if type(outer) is Element and outer.tag in BLOCKS:
                if outer.tag == "p":  # which can hold no block
                    outer.tag = "div"
                break
        _remove_breaks_beside(wrapper)
        return wrapper


def join_lines(block: Element) -> None:
    """Make all that is in a block one line, with a space where a line ended."""
    for element in block.select("*"):
        if element.tag == "br":
            element.replace_with(Text(" "))
        elif element.tag in BLOCKS:
            element.tag = "span"
            element.insert_before(Text(" "))
            element.insert_after(Text(" "))


def _find_siblings(first: Node, last: Node) -> list[Node]:
    """Return the children of one block or inline element that reach from one node to another."""
    around_last = {last, *last.ancestors}
    start = first
    while start.parent is not None and start.parent not in around_last:
        start = start.parent
    siblings = [start]
    while siblings[-1] not in around_last and (following := siblings[-1].next_sibling) is not None:
        siblings.append(following)
    return siblings


def _remove_breaks_beside(block: Element) -> None:
    for side in (block.previous_siblings, block.next_siblings):
        neighbour = next((node for node in side if type(node) is Element or node.text.strip()), None)
        if type(neighbour) is Element and neighbour.tag == "br":
            neighbour.extract()
