"""One page, as all fields see it."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from clipwell.content.states import is_struck
from clipwell.content.visibility import find_hidden_within, is_hidden
from clipwell.dom.arrays import Flags
from clipwell.dom.records import lists_around
from clipwell.dom.tags import HEADINGS
from clipwell.extract.page_fields.kinds import Kind, has_digit, kind_of
from clipwell.extract.page_fields.labels import LabelReader
from clipwell.extract.page_fields.paths import PathIndex
from clipwell.page import Selection

SECTION_TITLES = "h1, h2, h3, h4, h5, h6, caption, legend"
# An element with more characters is no teaser of another page.
MAX_TEASER_LENGTH = 300
MAX_LABELLED_LINE = 120
# As in "$" or "EUR".
MAX_SIGN_LENGTH = 3


class PageView:
    """Answers questions about single elements of a selection's page. The fields share what it has worked out."""

    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.page = selection.page
        self.tree = selection.page.tree
        self.outline = selection.page.outline
        self.paths = PathIndex(self.outline)
        self.labels = LabelReader(self.outline)

    def is_hidden(self, node: int) -> bool:
        return is_hidden(self.tree, node, self.selection.cascade)

    @cached_property
    def shown_mask(self) -> Flags:
        """For each node, whether the page shows it. For a few nodes, `is_hidden` is quicker."""
        return ~self.outline.within(find_hidden_within(self.tree, self.tree.body, self.selection.cascade))

    def is_struck(self, node: int) -> bool:
        """Whether all of an element's text is struck out."""
        owners = self.outline.owners[self.outline.first_runs[node] : self.outline.end_runs[node]]
        innermost = self.tree.common_ancestor(int(owners[0]), int(owners[-1])) if len(owners) else node
        return is_struck(self.tree, innermost, self.selection.cascade)

    def kind_of(self, node: int) -> Kind:
        """Return the kind of an element's text. A figure is a price if a currency's sign stands just outside it."""
        text = self.outline.text(node)
        kind = kind_of(text, self.page.language)
        if kind is not Kind.FIGURE:
            return kind
        before, after = (each if len(each) <= MAX_SIGN_LENGTH else "" for each in self.texts_beside(node))
        has_sign = (before or after) and kind_of(f"{before} {text} {after}", self.page.language) is Kind.PRICE
        return Kind.PRICE if has_sign and not has_digit(before + after) else kind

    def with_text(self, nodes: Iterable[int]) -> list[int]:
        return [node for node in nodes if self.outline.characters[node]]

    def texts_beside(self, node: int) -> tuple[str, str]:
        """Return the runs just before and just after an element. At an end of the page, that is ""."""
        runs = self.outline.runs
        first = self.outline.first_runs[node]
        end = self.outline.end_runs[node]
        return (runs[first - 1] if first else ""), (runs[end] if end < len(runs) else "")

    def opens_parent(self, node: int) -> bool:
        """Whether no text comes before an element in its parent."""
        return bool(self.outline.first_runs[node] == self.outline.first_runs[self.tree.parents[node]])

    def overlap(self, one: int, other: int) -> bool:
        return self.tree.holds(one, other) or self.tree.holds(other, one)

    def is_heading(self, node: int) -> bool:
        """Whether an element is a heading, is in one, or only wraps one."""
        first_run = self.outline.first_runs[node]
        has_one_run = self.outline.end_runs[node] == first_run + 1
        innermost = int(self.outline.owners[first_run]) if has_one_run else node
        return any(self.tree.tags[each] in HEADINGS for each in (innermost, *self.tree.ancestors(innermost)))

    def heading_over(self, node: int) -> str:
        """Return the text of the last heading that ends before an element, or "" if there is none."""
        position = bisect_right(self._headings, node, key=self.tree.ends.__getitem__)
        return self.outline.text(self._headings[position - 1]) if position else ""

    def is_in_teaser(self, node: int) -> bool:
        """Whether an element is in a small box that leads to another page, as a related product's price is."""
        box = node
        for ancestor in self.tree.ancestors(node):
            has_headline = any(self.tree.holds(ancestor, headline) for headline in self.headlines)
            if has_headline or self.outline.characters[ancestor] > MAX_TEASER_LENGTH:
                break
            box = ancestor
        links = [each for each in range(box, self.tree.ends[box]) if self._leads_away(each)]
        if any(self.outline.images[link] or self.is_heading(link) for link in links if link < node):
            return True
        if not links:
            return False
        for records in lists_around(self.outline, node):
            has_other_link = any(self.tree.holds(records.record, link) and link < node for link in links)
            if has_other_link and len(records.records) > 1:
                return True
        return False

    def mentions(self, key: str) -> bool:
        """Whether any text of the page may be a label, or hold it. It errs towards yes."""
        key_words = key.split()
        return any(all(word in text for word in key_words) for text in self._label_texts)

    def _leads_away(self, node: int) -> bool:
        return self.tree.tags[node] == "a" and not (self.tree.elements[node].attr("href") or "#").startswith("#")

    @cached_property
    def _headings(self) -> list[int]:
        """The headings that have text, in the order of their ends."""
        return sorted(self.with_text(self.tree.query(SECTION_TITLES)), key=self.tree.ends.__getitem__)

    @cached_property
    def headlines(self) -> list[int]:
        return self.with_text(self.tree.query("h1"))

    @cached_property
    def _label_texts(self) -> list[str]:
        """The runs that may hold a label, case-folded. A sentence without a colon has none."""
        runs = self.outline.runs
        return [run.casefold() for run in runs if len(run) <= MAX_LABELLED_LINE or ":" in run or "：" in run]
