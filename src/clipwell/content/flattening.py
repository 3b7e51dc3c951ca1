"""Content that a browser shows but that is not among an element's children: shadow roots and written-out frames."""

from turbohtml import Element, Node, Text, parse

from clipwell.content.hiding import hides_itself
from clipwell.dom import Tree
from clipwell.dom.tags import INVISIBLE

# Each frame within a frame is parsed again.
MAX_FRAMES_DEEP = 3


def flatten_shadows(tree: Tree, copies: dict[int, Element], selected: bytearray) -> None:
    for node in reversed(copies) if "shadowrootmode" in tree.source else ():
        host = tree.elements[node]
        if selected[node] and list(host.flattened_children) != list(host.children):
            _compose(tree, copies, node)


def _compose(tree: Tree, copies: dict[int, Element], number: int) -> None:
    host, copy = tree.elements[number], copies[number]
    still_there = set(copy.children)
    for child in still_there:
        child.extract()
    stack: list[tuple[Node, Element]] = [(child, copy) for child in reversed(host.flattened_children)]
    while stack:
        node, parent = stack.pop()
        if type(node) is Text:
            parent.append(Text(node.data))
        elif type(node) is Element and node in tree.numbers:  # slotted, and it may have been dropped
            if (slotted := copies[tree.numbers[node]]) in still_there:
                parent.append(slotted)
        elif type(node) is Element and not hides_itself(node):
            attributes = {name: node.attr(name) for name in node.attrs if name.replace("-", "").isalnum()}
            parent.append(made := Element(node.tag, attributes))
            stack += [(child, made) for child in reversed(node.flattened_children)]


def flatten_frames(root: Element, kept_noscripts: list[Element]) -> None:
    for noscript in kept_noscripts:  # with scripting on, its markup was parsed as text
        _fill(noscript, noscript.text)
    for _ in range(MAX_FRAMES_DEEP):
        if not (frames := root.select("iframe[srcdoc]")):
            break
        for frame in frames:
            _fill(frame, frame.attr("srcdoc") or "")


def _fill(element: Element, markup: str) -> None:
    body = parse(markup, scripting=True).select_one("body")
    element.tag = "div"
    element.set_inner_html(body.inner_html if body else "")
    for hidden in filter(hides_itself, element.select(INVISIBLE)):
        hidden.extract()
