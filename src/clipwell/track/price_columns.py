"""Following the price of every record of a list, when some of them go on sale."""

from bisect import bisect_left
from dataclasses import replace

import numpy as np

from clipwell.content.amounts import AmountRole
from clipwell.dom.records import record_kind
from clipwell.dom.tags import CELLS
from clipwell.page import Selection
from clipwell.track.context import Context
from clipwell.track.finding import Finding
from clipwell.track.page_index import PageIndex
from clipwell.track.price_boxes import MAX_BOX, prices_around, with_highest_role


class PriceColumn:
    """The only price of each record. A sale changes a record's markup, so that its price leaves the column."""

    def __init__(self, index: PageIndex, record: int) -> None:
        self._record_path = index.tag_paths[record]
        self._kind = record_kind(index.tree, record)
        self._digit_runs = index.sum_over_runs(index.has_digit)[record]

    @classmethod
    def of(cls, picked: Selection, index: PageIndex, members: list[int], record: int) -> "PriceColumn | None":
        """Return the column, if the first member is the one price of its `record`, and otherwise None.

        Table cells give None too. In a sale, a cell holds both prices, so it stays in its column without our help.
        """
        member = members[0]
        is_short_number = index.outline.characters[member] <= MAX_BOX and index.has_digit[index.run_slice(member)].any()
        if not is_short_number or member == record or index.tree.tags[member] in CELLS:
            return None
        prices = with_highest_role(prices_around(picked, member, record_kind(index.tree, record)))
        is_the_price = (
            len(prices) == 1 and prices[0].role >= AmountRole.REGULAR and index.tree.holds(member, prices[0].node)
        )
        return cls(index, record) if is_the_price else None

    def review(self, finding: Finding, context: Context) -> Finding:
        """In each record that has another count of numbers than before, take the price that is in force."""
        new = context.pages.new
        members = finding.guesses[0]
        lists = {new.tree.parents[record] for member in members for record in self._records_around(new, member)}
        is_record = (new.tag_paths == self._record_path) & np.isin(new.outline.parents, list(lists))
        digit_runs = new.sum_over_runs(new.has_digit)
        kept = set(members)
        for record in np.flatnonzero(is_record & (digit_runs > 0)).tolist():
            record_members = members[bisect_left(members, record) : bisect_left(members, new.tree.ends[record])]
            if record_members and digit_runs[record] == self._digit_runs:
                continue
            prices = with_highest_role(prices_around(context.blank, record, self._kind))
            if len(prices) == 1 and prices[0].role >= AmountRole.REGULAR:
                kept.difference_update(record_members)
                kept.add(prices[0].node)
        return replace(finding, guesses=[sorted(kept), *finding.guesses[1:]])

    def _records_around(self, new: PageIndex, node: int) -> list[int]:
        return [each for each in new.tree.ancestors(node) if new.tag_paths[each] == self._record_path]
