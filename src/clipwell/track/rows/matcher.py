"""Tracking a selection that is the rows of a list."""

from clipwell.dom import Marks
from clipwell.dom.notices import says_no_records
from clipwell.page import Selection
from clipwell.track.finding import BY_RULE, FOUND
from clipwell.track.lists import list_element
from clipwell.track.match import Match
from clipwell.track.page_index import PageIndex
from clipwell.track.ranked_matcher import RankedMatcher
from clipwell.track.rows.converted import is_list_emptied
from clipwell.track.rows.finder import FoundRows, RowFinder

BY_MARKUP = 0.98
# A column that this share of the picked rows had is not optional. If no row of this many has it now, it has been lost.
USUAL_SHARE = 0.8
ENOUGH_ROWS = 3


class RowMatcher:
    """Finds every row that the list has now, however many that are."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._finder = RowFinder([selection])

    def find(self, blank: Selection) -> Match:
        found = self._finder.find(blank)
        if not found.rows:
            return self._explain_absence(blank, found)
        selection = found.select(blank)
        if lost := self._find_lost_columns(found):
            return Match("unsure", selection, FOUND / 2, f"the column “{lost[0]}” is missing", (selection,))
        return Match("found", selection, BY_RULE if found.is_redesigned else BY_MARKUP)

    def _find_lost_columns(self, found: FoundRows) -> list[str]:
        picked = self._selection.fields
        if picked is None or min(len(picked.records), len(found.rows)) < ENOUGH_ROWS:
            return []
        columns = zip(picked.names, zip(*picked.records, strict=True), strict=True)
        usual = [name for name, nodes in columns if nodes.count(None) <= (1 - USUAL_SHARE) * len(nodes)]
        filled = found.filled_names
        return [name for name in usual if name not in filled]

    def _explain_absence(self, blank: Selection, found: FoundRows) -> Match:
        """Say whether the list is empty, gone or not loaded, by tracking its fullest column."""
        # With rejected rows, all that is left has been removed by hand.
        if found.fields.rejected or is_list_emptied(self._selection, blank.page):
            return Match("found", found.select(blank), BY_RULE, is_substitute=True)
        records = self._selection.fields.records if self._selection.fields else ()
        fullest = min(zip(*records, strict=True), key=lambda nodes: nodes.count(None))
        column = self._selection.with_marks(Marks(frozenset(node for node in fullest if node is not None)))
        match = RankedMatcher(column, "auto").find(blank)
        # A column of one cell does not say that it is in a list.
        if _is_empty_list(match) or (len(records) == 1 and _is_empty_list(self._track_container(blank))):
            return Match("found", found.select(blank), BY_RULE, is_substitute=True)
        if match.status in ("gone", "blocked"):
            return match
        return Match("unsure", None, FOUND / 2, "its rows cannot be made out")

    def _track_container(self, blank: Selection) -> Match:
        selection = self._selection
        first_record = self._finder.find_by_markup(selection).extents[0].start
        container = list_element(selection.page.derived(PageIndex), selection.page.tree.parents[first_record])
        return RankedMatcher(selection.with_marks(Marks(frozenset([max(container, 0)]))), "auto").find(blank)


def _is_empty_list(match: Match) -> bool:
    if match.status != "found" or match.selection is None:
        return False
    return not match.selection.marks.keep or says_no_records(match.selection.text())
