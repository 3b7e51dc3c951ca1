"""What the rules about meaning ask of a new page: what it shows, and what stands where the old selection stood."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from clipwell.content.states import is_struck
from clipwell.content.visibility import is_hidden
from clipwell.dom import Marks
from clipwell.dom.notices import find_placeholder, is_in_stock
from clipwell.page import Selection
from clipwell.track.comparison import PageComparison
from clipwell.track.finding import Finding

# How many runs may lie between a part and the surviving text that marks its place.
MAX_DISTANCE = 16
MAX_PLACEHOLDER_RUNS = 4


class Anchor(NamedTuple):
    """A text that stands once on each page."""

    old_run: int
    new_run: int


class Place(NamedTuple):
    """The anchors on either side of some old runs."""

    before: Anchor
    after: Anchor


@dataclass(frozen=True)
class Gap:
    """The stretch of the new page between the texts that stood around a part."""

    runs: range
    added_runs: list[int]
    """Those of its runs that are shown, and were not shown beside the part before."""


@dataclass(frozen=True)
class Context:
    pages: PageComparison
    picked: Selection
    blank: Selection
    """An empty selection of the new page, with its stylesheets."""

    def select(self, nodes: list[int]) -> Selection:
        return self.blank.with_marks(Marks(frozenset(nodes)))

    def is_hidden(self, node: int) -> bool:
        return is_hidden(self.blank.page.tree, node, self.blank.cascade)

    def is_struck(self, node: int) -> bool:
        return is_struck(self.blank.page.tree, node, self.blank.cascade)

    def find_place(self, first: int, end: int) -> Place | None:
        """Return the surviving texts before and after some old runs, or None if there are none near them."""
        before = self._nearest_anchor(range(first - 1, first - 2 - MAX_DISTANCE, -1))
        after = self._nearest_anchor(range(end, end + 1 + MAX_DISTANCE))
        return Place(before, after) if before and after and before.new_run < after.new_run else None

    def find_gap(self, first: int, end: int) -> Gap | None:
        """Return what stands in the place of some old runs. None if that place is lost, or holds much more now."""
        old, new = self.pages.old.outline, self.pages.new.outline
        place = self.find_place(first, end)
        if place is None:
            return None
        before, after = place
        runs = range(before.new_run + 1, after.new_run)
        beside = [*range(before.old_run + 1, first), *range(end, after.old_run)]
        if len(runs) > len(beside) + MAX_DISTANCE:
            return None

        # Each text that was shown beside the part accounts for one run of the gap.
        unmatched_counts = Counter(
            old.runs[run] for run in beside if not is_hidden(old.tree, old.owners[run], self.picked.cascade)
        )
        added_runs = []
        for run in runs:
            if self.is_hidden(int(new.owners[run])):
                continue
            text = new.runs[run]
            if unmatched_counts[text]:
                unmatched_counts[text] -= 1
            else:
                added_runs.append(run)
        return Gap(runs, added_runs)

    def find_placeholder(self, gap: Gap | None) -> Finding | None:
        """Return a blocked finding if a text such as "Loading…" has come to stand in the gap."""
        if gap is None or not 0 < len(gap.added_runs) <= MAX_PLACEHOLDER_RUNS:
            return None
        texts = [self.pages.new.outline.runs[run] for run in gap.added_runs]
        placeholder = next(filter(None, map(find_placeholder, [" ".join(texts), *texts])), None)
        return Finding.blocked(f"it {placeholder}") if placeholder else None

    def _nearest_anchor(self, old_runs: range) -> Anchor | None:
        """Return the first of some old runs that is an anchor. A page's start and end always are."""
        old, new = self.pages.old.outline, self.pages.new.outline
        anchors = self.pages.anchors
        for run in old_runs:
            if not 0 <= run < len(old.runs):
                return Anchor(run, -1 if run < 0 else len(new.runs))
            # What is hidden now, or says what is in stock, is itself part of what has happened here.
            for new_run in anchors.new_runs[anchors.old_runs == run].tolist():
                if is_in_stock(new.runs[new_run]) is None and not self.is_hidden(int(new.owners[new_run])):
                    return Anchor(run, new_run)
        return None
