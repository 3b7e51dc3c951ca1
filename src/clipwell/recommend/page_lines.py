"""A page as the lines that a reader sees, and the marks that add some of those lines to a selection."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, Floats
from clipwell.dom.outline import Outline
from clipwell.dom.passages import tokenize
from clipwell.dom.tags import BLOCKS, HEADINGS

CONTROLS = "button, select, [role=button], [role=tab], [role=switch]"
# What is set as a heading without being one.
HEADING_LOOKALIKES = (
    "b, strong, legend, summary, caption, dt, th, [role=heading], "
    ":is([class*=title i], [class*=heading i], [class*=header i], [class*=group-name]):not(:has(li, p, div, tr))"
)
MAX_HEADING_LENGTH = 70
# The rank of such a lookalike. That of `h1` is 1.
LOOKALIKE_RANK = 7


class PageLines:
    """A *line* is the index of a stretch of runs that no block interrupts."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._is_block = outline.is_a(BLOCKS)
        block_of_run = outline.nearest(self._is_block)[outline.owners]
        starts = np.flatnonzero(np.diff(block_of_run, prepend=-1))
        self._bounds: list[int] = [*starts.tolist(), len(outline.runs)]
        self.blocks: list[int] = block_of_run[starts].tolist()
        """The innermost block around each line."""
        self.texts = [" ".join(" ".join(outline.runs[start:end]).split()) for start, end in pairwise(self._bounds)]

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def words(self) -> list[list[str]]:
        return tokenize(self.texts)

    @cached_property
    def is_hidden(self) -> list[bool]:
        return self.lie_in(self.outline.hidden)

    @cached_property
    def is_control(self) -> list[bool]:
        return self.lie_within(CONTROLS)

    @cached_property
    def heading_ranks(self) -> list[int | None]:
        """For each line that is a heading, its rank. The lower, the more it heads."""
        outline = self.outline
        enclosing_headings = outline.nearest(outline.is_a(HEADINGS))[self.blocks].tolist()
        is_lookalike = self.lie_within(HEADING_LOOKALIKES)
        ranks: list[int | None] = []
        for line, text in enumerate(self.texts):
            tag = outline.tree.tags[enclosing_headings[line]]
            if tag in HEADINGS:
                ranks.append(int(tag[1]))
            elif len(text) <= MAX_HEADING_LENGTH and (is_lookalike[line] or text.endswith((":", "："))):
                ranks.append(LOOKALIKE_RANK)
            else:
                ranks.append(None)
        return ranks

    def lie_in(self, mask: Flags) -> list[bool]:
        """For each line, tell whether all of its text is in nodes of the mask."""
        return list(np.logical_and.reduceat(mask[self.outline.owners], self._bounds[:-1]).tolist())

    def lie_within(self, selector: str) -> list[bool]:
        """For each line, tell whether all of its text is in elements that match a selector."""
        return self.lie_in(self.outline.within(self.outline.tree.query(selector)))

    def of(self, node: int) -> range:
        """Return the lines that have some of a node's text."""
        first = bisect_right(self._bounds, self.outline.first_runs[node]) - 1
        return range(first, bisect_left(self._bounds, self.outline.end_runs[node]))

    def text_of(self, lines: Iterable[int]) -> str:
        return " ".join(self.texts[line] for line in lines)

    def add_to(self, marks: Marks, lines: Iterable[int]) -> Marks:
        """Return marks that also select these lines, each whole, in as few parts as their markup allows."""
        outline = self.outline
        tree = outline.tree
        is_wanted = np.zeros(len(outline.runs), bool)
        blocks = set()
        for line in lines:
            is_wanted[self._bounds[line] : self._bounds[line + 1]] = True
            blocks.add(self.blocks[line])
        is_selected = np.frombuffer(marks.selected(tree), bool)
        is_unwanted = ~is_wanted & ~outline.hidden[outline.owners]
        wanted_counts = outline.sum_below(outline.sum_by_owner(is_wanted))
        unwanted_counts = outline.sum_below(outline.sum_by_owner(is_unwanted))

        parts = {self._widen(block, wanted_counts, unwanted_counts) for block in blocks}
        is_in_part = outline.within(sorted(parts))
        # A line may be loose text among other blocks. Those stay as they were.
        is_other_block = is_in_part & self._is_block & (wanted_counts == 0) & (unwanted_counts > 0)
        drop = set(np.flatnonzero(is_other_block & ~is_selected).tolist())
        drop.update(node for node in marks.drop if not (is_in_part[node] and wanted_counts[node]))
        essential = Marks(marks.keep | parts, frozenset(drop - parts)).essential(tree)

        # What hides itself shows only if something in it is marked.
        folded = {node for node in marks.keep if outline.hidden[node]}
        hides_itself = outline.hidden & ~outline.hidden[outline.parents]
        folded.update(np.flatnonzero(hides_itself & is_in_part & self._is_block & (wanted_counts > 0)).tolist())
        return Marks(essential.keep | folded, essential.drop - folded)

    def _widen(self, block: int, wanted_counts: Floats, unwanted_counts: Floats) -> int:
        """Return the largest element around a block that adds wanted text to it, and no other."""
        widest = block
        for ancestor in self.outline.tree.ancestors(block):
            if unwanted_counts[ancestor]:
                break
            if wanted_counts[ancestor] > wanted_counts[widest]:
                widest = ancestor
        return widest
