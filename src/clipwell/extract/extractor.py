"""From examples, or from none, to the rows of any page."""

from collections.abc import Iterable, Mapping

from clipwell.dom import Marks
from clipwell.errors import InputError
from clipwell.extract.converted_data import has_exact_rows, read_json_fields
from clipwell.extract.guessed_lists import guess_list
from clipwell.extract.page_fields import PageFields
from clipwell.extract.products import read_product
from clipwell.page import Asset, Page, Row, Selection
from clipwell.track.rows import RowFinder


class Extractor:
    """Extracts the values that are named in some examples, such as `page.select(fields={"price": ".now"})`.

    With `many`, there is a row for each record like the examples, and otherwise one for the page. By default, that is
    as in the examples. With no example, it reads a product's name, price and stock, or else the page's main list.
    """

    def __init__(self, examples: Iterable[Selection] | Selection = (), many: bool | None = None) -> None:
        self._examples = [examples] if isinstance(examples, Selection) else list(examples)
        marked = [example.fields for example in self._examples if example.fields]
        if len(marked) < len(self._examples):
            raise InputError("an example needs named fields, and this selection has none")
        self.names = list(dict.fromkeys(name for fields in marked for name in fields.names))
        """The fields' names, in order. With no example there are none, since each page has its own."""
        self._many = any(fields.many for fields in marked) if many is None and marked else many
        self._row_finder = RowFinder(self._examples) if marked and self._many else None
        self._page_fields = PageFields(self._examples) if marked and not self._many else None

    def extract(self, page: Page, assets: Mapping[str, Asset] | None = None) -> list[Row]:
        """Return the page's rows. Each has every field's name, with None for a value that the page lacks.

        `assets` are the page's stylesheets, which say what it hides or strikes out. Without them, the first example's
        are used for as far as the page links to them.
        """
        blank = self._make_blank(page, assets)
        if self._row_finder:
            return self._row_finder.find(blank).rows
        if self._page_fields and all(each.page.converted_from == "json" for each in self._examples):
            return [read_json_fields(self._examples, blank)]
        if self._page_fields:
            return [self._page_fields.read(blank)]
        if not self._many and not has_exact_rows(page) and (product := read_product(blank)):
            return [product.row]
        found = None if self._many is False else guess_list(blank)
        return found.rows if found else []

    def _make_blank(self, page: Page, assets: Mapping[str, Asset] | None) -> Selection:
        """Return an empty selection of the page, which brings its stylesheets along."""
        if not self._examples:
            return Selection(page, Marks(frozenset()), assets=assets or {})
        first = self._examples[0]
        return Selection(page, Marks(frozenset()), first.width, first.assets if assets is None else assets)
