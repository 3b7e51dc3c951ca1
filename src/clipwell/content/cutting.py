"""A copy of just the selected elements, in a shell of their ancestors that holds nothing of its own."""

from copy import deepcopy
from functools import cached_property

from turbohtml import Element, Node, Text

from clipwell.dom import Marks, Tree
from clipwell.dom.tags import BLOCKS, CELLS, LISTS, PREFORMATTED, TABLE_PARTS

# Ancestors that give meaning to what is in them. Any other says nothing once its own content is gone.
STRUCTURE = TABLE_PARTS | LISTS | {"li"}
SPANS = ("colspan", "rowspan")

GAP = "clipwell-gap"
"""The attribute of a cell that only holds the place of one that is not selected."""


class Cut:
    """A detached copy of a selection, each of whose elements can be traced to its node on the page."""

    def __init__(self, tree: Tree, marks: Marks) -> None:
        self.tree = tree
        self.top = _find_top(tree, marks)
        """The node whose subtree is copied."""
        self.selected = marks.selected(tree)
        self.dropped = marks.dropped(tree)
        self.kept_and_ancestors = marks.kept_with_ancestors(self.top, tree)

        top_copy = deepcopy(tree.elements[self.top])
        self.root = Element("div")
        self.root.append(top_copy)
        self.copies = dict(enumerate(top_copy.iter_elements(include_self=True), self.top))
        """The copy of each node. The copies of what is not selected are no longer in the root."""
        self._remove_unselected(marks)

    def copy_of(self, element: Element) -> Element:
        return self.copies[self.tree.numbers[element]]

    def original_of(self, copy: Element) -> Element | None:
        """Return the page's element for a copy, or None for one that cleaning has added."""
        node = self._nodes_by_copy.get(copy)
        return None if node is None else self.tree.elements[node]

    @cached_property
    def _nodes_by_copy(self) -> dict[Element, int]:
        return dict(zip(self.copies.values(), self.copies, strict=True))

    def contains(self, copy: Element) -> bool:
        return self.root in copy.ancestors

    def _remove_unselected(self, marks: Marks) -> None:
        parents = self.tree.parents
        drops = [
            node
            for node in marks.drop - self.kept_and_ancestors
            if node in self.copies and self.selected[parents[node]]
        ]
        ancestors = sorted((node for node in self.kept_and_ancestors if not self.selected[node]), reverse=True)

        for node in {*ancestors, *(parents[node] for node in drops)}:
            if self.tree.tags[node] == "ol":
                _pin_item_numbers(self.copies[node])
        for node in drops:
            leave_gap(self.copies[node])
        needed: set[Node] = {self.copies[node] for node in self.kept_and_ancestors}
        for node in ancestors:
            is_inside_selection = node != self.top and bool(self.selected[parents[node]])
            _empty_ancestor(self.copies[node], needed, is_inside_selection=is_inside_selection)


def _find_top(tree: Tree, marks: Marks) -> int:
    """Return the smallest subtree in which the selection means the same: rows need their table, and code its `pre`."""
    top = tree.common_ancestor(min(marks.keep), max(marks.keep))
    has_several_parts = top not in marks.keep
    while tree.tags[top] in TABLE_PARTS - {"table", "caption"} and (has_several_parts or tree.tags[top] not in CELLS):
        top = tree.parents[top]
    return next((node for node in tree.ancestors(top) if tree.tags[node] == "pre"), top)


def _pin_item_numbers(ordered_list: Element) -> None:
    """Write each item's number on it, so that step 3 stays step 3 when the steps before it are left out."""
    if "reversed" in ordered_list.attrs or ordered_list.select_one(":scope > [value]"):
        return
    start = ordered_list.attr("start") or ""
    first_number = int(start[:9]) if start.isdecimal() else 1
    for number, item in enumerate(ordered_list.select(":scope > li"), first_number):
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


def _empty_ancestor(ancestor: Element, needed: set[Node], *, is_inside_selection: bool) -> None:
    """Strip an unselected ancestor of its attributes, and of all children but those that lead to the selection."""
    for name in list(ancestor.attrs):
        is_item_number = name == "value" and ancestor.tag == "li"
        if name not in ("dir", "lang", *SPANS) and not is_item_number:
            del ancestor.attrs[name]

    runs = _remove_other_children(ancestor, needed)
    if ancestor.tag in TABLE_PARTS | LISTS:
        return
    for run in runs[1:]:
        if run:
            line_break = Text("\n") if ancestor.closest("pre") else Element("div")
            run[0].insert_before(line_break)

    if ancestor.tag not in STRUCTURE | PREFORMATTED:
        is_inline = ancestor.tag not in BLOCKS and (is_inside_selection or ancestor.closest("pre"))
        ancestor.tag = "span" if is_inline else "div"


def _remove_other_children(parent: Element, needed: set[Node]) -> list[list[Node]]:
    """Remove the children that are not needed. Return the rest, split into runs wherever something was removed."""
    runs: list[list[Node]] = [[]]
    for child in parent.children:
        if child in needed or (type(child) is Text and child.data.isspace() and runs[-1]):
            runs[-1].append(child)
        elif type(child) is Element and child.tag in CELLS:
            leave_gap(child)
        else:
            if runs[-1] and type(child) in (Element, Text):
                runs.append([])
            child.extract()
    return runs
