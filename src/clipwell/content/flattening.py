"""Bringing in what a browser shows but is not among an element's children: shadow roots, frames and streamed parts."""

from copy import deepcopy
from functools import cache
from itertools import takewhile

from turbohtml import Comment, Element, Node, ShadowRoot, Text, parse

from clipwell.content.cutting import Cut
from clipwell.content.visibility import find_hidden_in_fragment
from clipwell.dom import Tree
from clipwell.dom.tags import INVISIBLE

# How deep frames and streamed parts may nest. Each frame within a frame is parsed again.
MAX_NESTING = 3


def flatten_shadows(tree: Tree, copies: dict[int, Element], selected: bytearray) -> None:
    """Give the copy of each selected shadow host the children that a browser shows in it."""
    if not tree.may_have_shadow_roots:
        return
    for node in reversed(copies):
        host = tree.elements[node]
        if selected[node] and list(host.flattened_children) != list(host.children):
            _flatten_shadow(tree, copies, node)


def _flatten_shadow(tree: Tree, copies: dict[int, Element], host_node: int) -> None:
    hidden_in = cache(find_hidden_in_fragment)

    def is_hidden(element: Element) -> bool:
        shadow = next((each for each in element.ancestors if type(each) is ShadowRoot), None)
        return element in hidden_in(shadow, shadow.host) if shadow else element.matches(INVISIBLE)

    host = tree.elements[host_node]
    host_copy = copies[host_node]
    light_children = set(host_copy.children)
    for child in light_children:
        child.extract()

    # Each entry is a node of the page, and the copy that is to be its parent.
    stack: list[tuple[Node, Element]] = [(child, host_copy) for child in reversed(host.flattened_children)]
    while stack:
        node, parent = stack.pop()
        if type(node) is Text:
            parent.append(Text(node.data))
        elif type(node) is Element and node in tree.numbers:
            slotted = copies[tree.numbers[node]]
            is_dropped = slotted not in light_children
            if not is_dropped and not (host.shadow_root and node in hidden_in(host.shadow_root, host)):
                parent.append(slotted)
        elif type(node) is Element and not is_hidden(node):
            attributes = {name: node.attr(name) for name in node.attrs if name.replace("-", "").isalnum()}
            copy = Element(node.tag, attributes)
            parent.append(copy)
            stack += [(child, copy) for child in reversed(node.flattened_children)]


def flatten_frames(root: Element, kept_noscripts: list[Element]) -> None:
    """Turn each `iframe[srcdoc]`, and these `noscript` elements, into a `div` with their parsed content."""
    for noscript in kept_noscripts:  # with scripting on, its markup was parsed as text
        _fill_with_markup(noscript, noscript.text)
    for _ in range(MAX_NESTING):
        frames = root.select("iframe[srcdoc]")
        if not frames:
            break
        for frame in frames:
            _fill_with_markup(frame, frame.attr("srcdoc") or "")


def _fill_with_markup(element: Element, markup: str) -> None:
    """Turn an element into a `div` with the visible body of a document."""
    document = parse(markup, scripting=True)
    for hidden in find_hidden_in_fragment(document):
        if hidden.tag not in ("html", "body"):
            hidden.extract()
    body = document.select_one("body")
    element.tag = "div"
    element.set_inner_html(body.inner_html if body else "")


def place_streamed_content(cut: Cut) -> None:
    """Put the parts that React has streamed where they belong.

    It sends a slow part at the end of the page, with an id such as "S:1". A script then moves that to the `template`
    "B:1", in place of its "Loading...", or to the `template` "P:1".
    """
    for _ in range(MAX_NESTING):
        slots = cut.root.select("template:is([id^='B:'], [id^='P:'])")
        if not slots:
            return
        parts = {part.attr("id"): part for part in cut.tree.document.select("[hidden][id^='S:']")}
        for slot in filter(cut.contains, slots):
            slot_id = slot.attr("id") or ""
            if part := parts.get(f"S{slot_id[1:]}"):
                _fill_slot(cut, slot, part)
            slot.extract()


def _fill_slot(cut: Cut, slot: Element, part: Element) -> None:
    node = cut.tree.numbers[part]
    if cut.dropped[node]:
        return
    if slot.matches("[id^=B]"):  # its fallback runs up to the comment "/$"
        fallback = list(takewhile(lambda each: type(each) is not Comment or each.data != "/$", slot.next_siblings))
        for sibling in fallback:
            sibling.extract()
    copy = cut.copies[node] if node in cut.copies and cut.selected[node] else deepcopy(part)
    slot.insert_before(Text(""), *copy.children)
