"""Content that a browser shows but that is not among an element's children: shadow roots and written-out frames."""

from copy import deepcopy
from functools import cache
from itertools import takewhile

from turbohtml import Comment, Element, Node, ShadowRoot, Text, parse

from clipwell.content.cutting import Cut
from clipwell.content.hiding import hidden_within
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
    still_there, hidden_in = set(copy.children), cache(hidden_within)

    def is_hidden(element: Element) -> bool:
        shadow = next((each for each in element.ancestors if type(each) is ShadowRoot), None)
        return element in hidden_in(shadow) if shadow else element.matches(INVISIBLE)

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
        elif type(node) is Element and not is_hidden(node):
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
    document = parse(markup, scripting=True)
    for hidden in hidden_within(document):
        if hidden.tag not in ("html", "body"):
            hidden.extract()
    body, element.tag = document.select_one("body"), "div"
    element.set_inner_html(body.inner_html if body else "")


def place_streamed(cut: Cut) -> None:
    """React sends a slow part at the end of the page, for a script to put in place of its "Loading..."."""
    for _ in range(MAX_FRAMES_DEEP):
        if not (slots := cut.root.select("template:is([id^='B:'], [id^='P:'])")):
            return
        parts = {each.attr("id"): each for each in cut.tree.document.select("[hidden][id^='S:']")}
        for slot in filter(cut.holds, slots):
            if (part := parts.get(f"S{(slot.attr('id') or '')[1:]}")) and not cut.dropped[
                node := cut.tree.numbers[part]
            ]:
                fallback = takewhile(lambda each: type(each) is not Comment or each.data != "/$", slot.next_siblings)
                for each in list(fallback) if slot.matches("[id^=B]") else ():
                    each.extract()
                copy = cut.copies[node] if node in cut.copies and cut.selected[node] else deepcopy(part)
                slot.insert_before(Text(""), *copy.children)
            slot.extract()
