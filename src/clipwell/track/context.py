"""What the rules about meaning ask of a new page: what it shows, and what stands where the old selection stood."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from clipwell.content.hiding import is_hidden
from clipwell.content.states import is_struck
from clipwell.dom import Marks
from clipwell.page import Selection
from clipwell.track.comparison import Comparison

# How many runs may lie between a part and the surviving text that marks its place.
MAX_DISTANCE = 16


@dataclass(frozen=True)
class Gap:
    """The stretch of the new page between the texts that stood around a part."""

    runs: range
    fresh: list[int]
    """Those of its runs that are shown, and were not shown beside the part before."""


@dataclass(frozen=True)
class Context:
    pages: Comparison
    picked: Selection
    blank: Selection
    """An empty selection of the new page, with its stylesheets."""

    def select(self, nodes: list[int]) -> Selection:
        return self.blank.with_marks(Marks(frozenset(nodes)))

    def is_hidden(self, node: int) -> bool:
        return is_hidden(self.blank.page.tree, node, self.blank.cascade)

    def is_struck(self, node: int) -> bool:
        return is_struck(self.blank.page.tree, node, self.blank.cascade)

    def find_gap(self, first: int, end: int) -> Gap | None:
        """Return what has become of the place of some old runs, or None if the texts around them are gone too."""
        old, new = self.pages.old.outline, self.pages.new.outline
        # With the start and the end of the page, which always survive.
        old_runs = np.concatenate([[-1], self.pages.anchors[0], [len(old.runs)]])
        new_runs = np.concatenate([[-1], self.pages.anchors[1], [len(new.runs)]])
        before = np.where(old_runs < first, old_runs, -2).argmax()
        after = np.where(old_runs >= end, old_runs, len(old.runs) + 1).argmin()
        if first - old_runs[before] > MAX_DISTANCE or old_runs[after] - end > MAX_DISTANCE:
            return None
        runs = range(int(new_runs[before]) + 1, int(new_runs[after]))
        beside = [*range(old_runs[before] + 1, first), *range(end, old_runs[after])]
        if new_runs[before] >= new_runs[after] or len(runs) > len(beside) + MAX_DISTANCE:
            return None

        known = Counter(
            old.runs[run] for run in beside if not is_hidden(old.tree, old.owners[run], self.picked.cascade)
        )
        fresh = []
        for run in runs:
            if not self.is_hidden(int(new.owners[run])):
                known[new.runs[run]] -= 1
                if known[new.runs[run]] < 0:
                    fresh.append(run)
        return Gap(runs, fresh)
