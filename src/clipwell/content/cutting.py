"""A copy of just the selected elements, in a shell of their ancestors that holds nothing of its own."""

from copy import deepcopy
from itertools import chain, takewhile

from turbohtml import Element, Node, Text

from clipwell.dom import Marks, Tree
from clipwell.dom.tags import BLOCKS, CELLS, INVISIBLE, LISTS, PREFORMATTED, TABLE_PARTS

# Ancestors that give meaning to what is in them. Any other says nothing once its own content is gone.
STRUCTURE = TABLE_PARTS | LISTS | {"li"}
INHERITED = ("dir", "lang")

GAP = "clipwell-gap"
"""The attribute of a cell that only holds the place of one that is not selected."""


def cut(tree: Tree, marks: Marks) -> Element:
    """A detached `div` with the selection in it. What hides itself is left out, unless it holds something picked."""
    holder = Element("div")
    if not marks.keep:
        return holder
    top = _top(tree, marks)
    copy = deepcopy(tree.elements[top])
    holder.append(copy)
    copies = dict(enumerate(copy.iter_elements(include_self=True), top))
    selected = marks.selected(tree)

    wanted = {top}
    for node in marks.keep:
        wanted.update(takewhile(lambda each: each not in wanted, chain([node], tree.ancestors(node))))
    wanted_copies: set[Node] = {copies[node] for node in wanted}
    hidden = [each for each in copy.select(INVISIBLE) if each not in wanted_copies and each.tag != "body"]

    for node in marks.drop - wanted:
        if node in copies and selected[tree.parents[node]]:
            _leave_gap(copies[node])
    for element in hidden:
        element.extract()
    for node in sorted(wanted, reverse=True):
        if not selected[node]:
            _hollow(copies[node], wanted_copies, alone=node == top or not selected[tree.parents[node]])

    for node in marks.keep:
        if tree.tags[node] == "noscript":  # with scripting on, its markup was parsed as text
            markup, copies[node].tag = copies[node].text, "div"
            copies[node].set_inner_html(markup)
            copies[node].remove(INVISIBLE)

    for name in INHERITED:
        if (source := tree.elements[top].closest(f"[{name}]")) and (value := source.attr(name)):
            holder.attrs[name] = value
    return holder


def _top(tree: Tree, marks: Marks) -> int:
    """The smallest subtree in which the selection still means the same: rows need their table, and code its `pre`."""
    top = tree.common_ancestor(min(marks.keep), max(marks.keep))
    several = top not in marks.keep
    while tree.tags[top] in TABLE_PARTS - {"table", "caption"} and (several or tree.tags[top] not in CELLS):
        top = tree.parents[top]
    return next((node for node in tree.ancestors(top) if tree.tags[node] == "pre"), top)


def _leave_gap(element: Element) -> None:
    """Take an element out, without joining the words or shifting the cells on either side."""
    if element.tag in CELLS:
        element.replace_with(Element("td", {GAP: "", "colspan": element.attr("colspan") or "1"}))
    elif element.tag in BLOCKS - STRUCTURE or element.tag in {"table", *LISTS}:
        element.replace_with(Element("div"))
    else:
        element.extract()


def _hollow(shell: Element, wanted: set[Node], *, alone: bool) -> None:
    """Empty an unselected ancestor of all but the way to the selected elements."""
    for name in list(shell.attrs):
        if name not in (*INHERITED, "colspan", "rowspan"):
            del shell.attrs[name]
    lines: list[list[Node]] = [[]]  # the wanted children, split wherever something between them is left out
    for child in shell.children:
        if child in wanted or (type(child) is Text and child.data.isspace() and lines[-1]):
            lines[-1].append(child)
        elif type(child) is Element and child.tag in CELLS:
            _leave_gap(child)
        else:
            if lines[-1] and type(child) in (Element, Text):
                lines.append([])
            child.extract()
    if shell.tag in TABLE_PARTS | LISTS:
        return
    for line in lines[1:]:
        if line:
            line[0].insert_before(Text("\n") if shell.closest("pre") else Element("div"))
    if shell.tag not in STRUCTURE | PREFORMATTED:
        shell.tag = "div" if shell.tag in BLOCKS or (alone and not shell.closest("pre")) else "span"
