"""The prices that a page shows in an element and right around it."""

from dataclasses import dataclass

from clipwell.content.amounts import AmountRole, Mention, find_mentions
from clipwell.content.visibility import is_hidden
from clipwell.dom import Marks
from clipwell.dom.records import record_kind
from clipwell.dom.tags import CELLS
from clipwell.page import Selection

# The characters of the box around a price, and of each block beside that box.
MAX_BOX = 160
MAX_NEIGHBOUR = 80
# The blocks on each side of the box that are read too.
NEIGHBOURS = 2


@dataclass(frozen=True)
class ShownPrice:
    """An amount on a page, with the smallest element that holds it."""

    mention: Mention
    node: int
    css_class: str

    @property
    def role(self) -> AmountRole:
        return self.mention.role

    @property
    def slot(self) -> tuple[str, AmountRole, str]:
        """What stays the same when only the amount changes."""
        return self.mention.label, self.role, self.css_class


def prices_around(selection: Selection, node: int, kind: tuple[str, str] | None) -> list[ShownPrice]:
    """Return the prices that are shown in an element and right around it, but not outside its record.

    `kind` is the tag and class of that record, if it is in one.
    """
    tree = selection.page.tree
    box = selection.with_marks(Marks(frozenset(_price_box(selection, node, kind))))
    prices = []
    for mention in find_mentions(box.annotated, box.language):
        if mention.nodes and mention.amount.currency:
            holder = tree.common_ancestor(*mention.nodes)
            if not is_hidden(tree, holder, selection.cascade):
                prices.append(ShownPrice(mention, holder, tree.elements[holder].attr("class") or ""))
    return prices


def _price_box(selection: Selection, node: int, kind: tuple[str, str] | None) -> list[int]:
    """Return the largest small element around a node, and its small neighbours."""
    tree = selection.page.tree
    sizes = selection.page.outline.characters

    def is_limit(element: int) -> bool:
        return tree.tags[element] in CELLS | {"dd"} or record_kind(tree, element) == kind

    box = node
    while not is_limit(box) and tree.parents[box] > tree.body and sizes[tree.parents[box]] <= MAX_BOX:
        box = tree.parents[box]
    if is_limit(box) or box <= tree.body:
        return [box]
    siblings = [each for each in tree.children(tree.parents[box]) if sizes[each] or each == box]
    position = siblings.index(box)
    nodes = [box]
    for side in (siblings[:position][::-1], siblings[position + 1 :]):
        for sibling in side[:NEIGHBOURS]:
            if sizes[sibling] > MAX_NEIGHBOUR or tree.elements[sibling].select_one("a[href]"):
                break
            nodes.append(sibling)
    return nodes


def with_highest_role(prices: list[ShownPrice]) -> list[ShownPrice]:
    best = max((each.role for each in prices), default=None)
    return [each for each in prices if each.role == best]
