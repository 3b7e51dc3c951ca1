"""Staying under the right heading, where several sections hold the same kind of thing."""

from itertools import islice

import numpy as np

from clipwell.dom.dates import VERSION, is_date
from clipwell.track.finding import Finding
from clipwell.track.page_index import PageIndex

# How far above an element its section may be, and how many runs that section's heading and introduction may have.
MAX_LEVELS = 6
MAX_INTRODUCTION = 3
# Of the elements that are laid out like the picked one, only this many are looked at.
MAX_TWINS = 200


class Section:
    """The heading over an element, and the other headings that had such an element under them."""

    def __init__(self, index: PageIndex, node: int, record_depth: int = 0) -> None:
        """`record_depth` is how far above the element its record is, whose own headings do not count."""
        self._record_depth = record_depth
        self._class_path = index.class_paths[node]
        heading = _heading_over(index, node, record_depth)
        self._title = " ".join(index.outline.runs[heading].split())[:60] if heading >= 0 else ""
        self._key = index.run_keys[heading] if heading >= 0 else ""
        self._rivals: set[str] = set()
        twins = np.flatnonzero(index.class_paths == self._class_path)
        if self._key and not is_date(self._title) and not VERSION.search(self._title):
            headings = {_heading_over(index, twin, record_depth) for twin in twins[:MAX_TWINS].tolist()} - {-1}
            self._rivals = {index.run_keys[run] for run in headings} - {self._key}

    def review(self, finding: Finding, new: PageIndex) -> Finding:
        """Reject an answer that stands under a rival heading, as an incident does that has moved to "Past"."""
        node = finding.node
        if node is None or not self._rivals or new.class_paths[node] != self._class_path:
            return finding
        if self._heading_key(new, node) not in self._rivals:
            return finding
        twins = np.flatnonzero((new.class_paths == self._class_path) & (new.run_counts > 0))[:MAX_TWINS].tolist()
        in_section = [twin for twin in twins if self._heading_key(new, twin) == self._key]
        if len(in_section) == 1:
            return Finding.at(in_section[0])
        reason = f"it is no longer under “{self._title}”"
        return Finding.doubtful(in_section[:3], reason) if in_section else Finding.absent(reason)

    def _heading_key(self, new: PageIndex, node: int) -> str | None:
        run = _heading_over(new, node, self._record_depth)
        return new.run_keys[run] if run >= 0 else None


def _heading_over(index: PageIndex, node: int, record_depth: int) -> int:
    """Return the run that starts the heading just over an element, or over the block that it is in, or -1."""
    outline, tree = index.outline, index.tree
    for outer in islice((node, *tree.ancestors(node)), record_depth, record_depth + MAX_LEVELS):
        start = int(outline.first_runs[outer])
        run = int(index.heading_before[start])
        if run < 0 or start - run > MAX_INTRODUCTION:
            continue
        # The heading of the card before this one is not over it.
        heading = int(outline.owners[run])
        common = tree.common_ancestor(heading, outer)
        heading_branch = _branch(index, common, heading)
        own_branch = _branch(index, common, outer)
        if index.class_paths[heading_branch] != index.class_paths[own_branch]:
            return run
    return -1


def _branch(index: PageIndex, top: int, node: int) -> int:
    """Return the child of `top` that a node is in, or `top` itself."""
    return next(each for each in (node, *index.tree.ancestors(node)) if index.tree.parents[each] <= top)
