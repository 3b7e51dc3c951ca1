"""A page as the lines that a reader sees, and the marks that add some of those lines to a selection."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

import numpy as np

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags
from clipwell.dom.outline import Outline
from clipwell.dom.passages import tokenize
from clipwell.dom.tags import BLOCKS


class PageLines:
    """A *line* is the index of a stretch of runs that no block interrupts."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self._is_block = outline.is_a(BLOCKS)
        block_of_run = outline.nearest(self._is_block)[outline.owners]
        starts = np.flatnonzero(np.diff(block_of_run, prepend=-1))
        self.bounds: list[int] = [*starts.tolist(), len(outline.runs)]
        """A line's runs are `outline.runs[bounds[line] : bounds[line + 1]]`."""
        self.blocks: list[int] = block_of_run[starts].tolist()
        """The innermost block around each line."""
        self.texts = [" ".join(" ".join(outline.runs[start:end]).split()) for start, end in pairwise(self.bounds)]

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def words(self) -> list[list[str]]:
        return tokenize(self.texts)

    @cached_property
    def is_hidden(self) -> list[bool]:
        return self.lie_in(self.outline.hidden)

    def lie_in(self, mask: Flags) -> list[bool]:
        """For each line, tell whether all of its text is in nodes of the mask."""
        return list(np.logical_and.reduceat(mask[self.outline.owners], self.bounds[:-1]).tolist())

    def lie_within(self, selector: str) -> list[bool]:
        """For each line, tell whether all of its text is in elements that match a selector."""
        return self.lie_in(self.outline.within(self.outline.tree.query(selector)))

    def first_of(self, node: int) -> int:
        """Return the line in which a node's text starts."""
        return int(np.searchsorted(self.bounds, self.outline.first_runs[node], side="right")) - 1

    def add_to(self, marks: Marks, lines: Iterable[int]) -> Marks:
        """Return marks that also select these lines, each whole, in as few parts as their markup allows."""
        outline = self.outline
        tree = outline.tree
        is_wanted = np.zeros(len(outline.runs), bool)
        blocks = set()
        for line in lines:
            is_wanted[self.bounds[line] : self.bounds[line + 1]] = True
            blocks.add(self.blocks[line])
        is_selected = np.frombuffer(marks.selected(tree), bool)
        is_visible = ~outline.hidden[outline.owners]
        wanted_counts = outline.sum_below(outline.sum_by_owner(is_wanted))
        unwanted_counts = outline.sum_below(outline.sum_by_owner(~is_wanted & is_visible))

        keep = set(marks.keep)
        drop = set(marks.drop)
        for block in sorted(blocks):
            part = block
            for ancestor in tree.ancestors(block):
                if unwanted_counts[ancestor]:
                    break
                if wanted_counts[ancestor] > wanted_counts[part]:
                    part = ancestor
            keep.add(part)
            if unwanted_counts[part]:
                # A line may be loose text among other blocks, which stay as they were.
                inner_blocks = (node for node in range(part + 1, tree.ends[part]) if self._is_block[node])
                drop.update(node for node in inner_blocks if not is_selected[node] and not wanted_counts[node])
        parts = keep - marks.keep
        drop -= {
            node for node in drop if wanted_counts[node] and any(tree.holds(part, node) for part in parts | blocks)
        }
        drop -= parts

        # What hides itself shows only if it is marked.
        hides_itself = outline.hidden & ~outline.hidden[outline.parents]
        folded = {node for node in marks.keep if outline.hidden[node]}
        folded.update(block for block in blocks if outline.hidden[block] and hides_itself[block])
        folded.update(
            node
            for block in blocks
            for node in tree.ancestors(block)
            if hides_itself[node] and not unwanted_counts[node]
        )
        essential = Marks(frozenset(keep), frozenset(drop)).essential(tree)
        return Marks(essential.keep | folded, essential.drop - folded)
