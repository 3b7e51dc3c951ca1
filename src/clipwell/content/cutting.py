"""A copy of just the selected elements, in a shell of their ancestors that holds nothing of its own."""

from copy import deepcopy

from turbohtml import Element, Node, Text

from clipwell.dom import Marks, Tree
from clipwell.dom.tags import BLOCKS, CELLS, LISTS, PREFORMATTED, TABLE_PARTS

# Ancestors that give meaning to what is in them. Any other says nothing once its own content is gone.
STRUCTURE = TABLE_PARTS | LISTS | {"li"}
SPANS = ("colspan", "rowspan")

GAP = "clipwell-gap"
"""The attribute of a cell that only holds the place of one that is not selected."""


class Cut:
    """`root` is a detached `div` with the selection in it."""

    def __init__(self, tree: Tree, marks: Marks) -> None:
        self.tree, self.top, self.selected = tree, _top(tree, marks), marks.selected(tree)
        self.dropped = marks.dropped(tree)
        self.root = Element("div")
        self.root.append(copy := deepcopy(tree.elements[self.top]))
        self.copies = copies = dict(enumerate(copy.iter_elements(include_self=True), self.top))
        """By node. The copies of what is not selected are no longer in the root."""
        self.wanted = wanted = marks.ways_from(self.top, tree)

        gone = [node for node in marks.drop - wanted if node in copies and self.selected[tree.parents[node]]]
        shells = sorted((node for node in wanted if not self.selected[node]), reverse=True)
        for node in {*shells, *(tree.parents[node] for node in gone)}:
            if tree.tags[node] == "ol":
                _pin_numbers(copies[node])
        for node in gone:
            leave_gap(copies[node])
        wanted_copies: set[Node] = {copies[node] for node in wanted}
        for node in shells:
            _hollow(copies[node], wanted_copies, alone=node == self.top or not self.selected[tree.parents[node]])

    def copy_of(self, element: Element) -> Element:
        return self.copies[self.tree.numbers[element]]

    def holds(self, copy: Element) -> bool:
        return self.root in copy.ancestors


def _top(tree: Tree, marks: Marks) -> int:
    """The smallest subtree in which the selection still means the same: rows need their table, and code its `pre`."""
    top = tree.common_ancestor(min(marks.keep), max(marks.keep))
    several = top not in marks.keep
    while tree.tags[top] in TABLE_PARTS - {"table", "caption"} and (several or tree.tags[top] not in CELLS):
        top = tree.parents[top]
    return next((node for node in tree.ancestors(top) if tree.tags[node] == "pre"), top)


def _pin_numbers(numbered: Element) -> None:
    """Step 3 stays step 3 when the steps before it are left out."""
    start = numbered.attr("start") or ""
    if "reversed" not in numbered.attrs and not numbered.select_one(":scope > [value]"):
        for number, item in enumerate(numbered.select(":scope > li"), int(start[:9]) if start.isdecimal() else 1):
            item.attrs["value"] = str(number)


def leave_gap(element: Element) -> None:
    """Take an element out, without joining the words or shifting the cells on either side."""
    if element.tag in CELLS:
        spans = {name: value for name in SPANS if (value := element.attr(name))}
        element.clear()
        element.attrs.clear()
        element.tag = "td"
        element.attrs.update({GAP: ""} | spans)
    elif element.tag in BLOCKS - STRUCTURE or element.tag in {"table", *LISTS}:
        element.replace_with(Element("div"))
    else:
        element.extract()


def _hollow(shell: Element, wanted: set[Node], *, alone: bool) -> None:
    """Empty an unselected ancestor of all but the way to the selected elements."""
    for name in list(shell.attrs):
        if name not in ("dir", "lang", "value", *SPANS) or (name == "value" and shell.tag != "li"):
            del shell.attrs[name]
    lines: list[list[Node]] = [[]]  # the wanted children, split wherever something between them is left out
    for child in shell.children:
        if child in wanted or (type(child) is Text and child.data.isspace() and lines[-1]):
            lines[-1].append(child)
        elif type(child) is Element and child.tag in CELLS:
            leave_gap(child)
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
