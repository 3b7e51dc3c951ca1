"""What is learned from one example page."""

from dataclasses import dataclass, field, replace

from clipwell.extract.page_fields.prices import PriceSearch
from clipwell.extract.page_fields.ranked import RankedSearch
from clipwell.extract.page_fields.slots import Slot
from clipwell.extract.page_fields.template import TemplateSearch
from clipwell.extract.page_fields.twins import TwinSearch
from clipwell.extract.page_fields.view import PageView
from clipwell.page import Page, Row, Selection


@dataclass
class Finder:
    """One example's slot for one field, with the ways to look for it."""

    slot: Slot
    quick: TemplateSearch
    twins: TwinSearch
    thorough: RankedSearch
    prices: PriceSearch
    decoys: list[Slot] = field(default_factory=list)
    """What it took for the value on other examples, which are known to lack that."""


class Example:
    def __init__(self, selection: Selection) -> None:
        self.view = PageView(selection)
        self.names = selection.fields.names if selection.fields else []
        self.finders = {slot.field.name: _make_finder(slot) for slot in _read_slots(self.view)}
        """For each field that has a value on this page."""

    @property
    def lacking_names(self) -> list[str]:
        return [name for name in self.names if name not in self.finders]

    def values_on(self, page: Page) -> Row:
        """Return the marked values if the page has the example's very source, and otherwise no values."""
        if page.tree.source != self.view.tree.source:
            return {}
        return next(iter(replace(self.view.selection, page=page).values()), {})

    def nests(self, one: str, other: str) -> bool:
        """Whether two fields have one element here, or the element of one holds that of the other."""
        if one not in self.finders or other not in self.finders:
            return False
        return self.view.overlap(self.finders[one].slot.node, self.finders[other].slot.node)


def _read_slots(view: PageView) -> list[Slot]:
    fields = view.selection.fields
    if fields is None or not fields.records:
        return []
    is_dropped = view.selection.marks.dropped(view.tree)
    cells = zip(fields.columns, fields.records[0], strict=True)
    nodes = {column: node for column, node in cells if node is not None and not is_dropped[node]}
    whole_values = [node for column, node in nodes.items() if column.part is None]
    return [Slot(view, column, node, whole_values) for column, node in nodes.items()]


def _make_finder(slot: Slot) -> Finder:
    prices = PriceSearch(slot)
    return Finder(slot, TemplateSearch(slot), TwinSearch(slot), RankedSearch(slot, prices), prices)
