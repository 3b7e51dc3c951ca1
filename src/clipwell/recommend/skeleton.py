"""A page reduced to its *blocks*: the chains of elements that hold text or images. Recommending works on those."""

from functools import cached_property

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers, Values, lists_of, range_sums, sums_by
from clipwell.dom.outline import Outline
from clipwell.dom.tokens import namings

# From here on in Unicode, a character says about as much as three Latin letters.
DENSE_SCRIPTS, DENSITY = 0x2E80, 3


class Skeleton:
    """Blocks are numbered in document order, so here too a subtree is a range."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.tree = outline, outline.tree
        has_content = (outline.end_runs > outline.first_runs) | (outline.images > 0)
        has_content[0] = True
        self.members = np.flatnonzero(has_content)
        """The nodes in the blocks' chains."""
        is_head = has_content & (outline.heads == outline.nodes)
        self.heads = np.flatnonzero(is_head)
        self.size = len(self.heads)
        heads_before = np.concatenate([[0], np.cumsum(is_head)])
        self.block_of: Numbers = heads_before[outline.heads]
        """For each member."""
        self.parents = self.block_of[np.maximum(outline.parents[self.heads], 0)]
        self.ends = heads_before[outline.ends[self.heads]]

        self.innermost = np.zeros(self.size, np.intp)
        self.innermost[self.block_of[self.members]] = self.members

        self.letters = np.frombuffer("".join(outline.runs).encode("utf-32-le", "replace"), np.uint32)
        self.run_sizes = outline.run_lengths + (DENSITY - 1) * self.by_run(self.letters >= DENSE_SCRIPTS)
        self.own_sizes = self.by_block(self.run_sizes)
        """The amount of text directly in each block."""
        self.is_image = self.any_member(outline.is_a({"img"}))

    def by_run(self, letters: Flags) -> Floats:
        """For each run, how many of its letters are flagged."""
        lengths = self.outline.run_lengths
        return np.add.reduceat(letters, lengths.cumsum() - lengths, dtype=np.int32).astype(float)

    def by_block(self, runs: Values) -> Floats:
        """For each block, the sum over the runs directly in it."""
        return sums_by(self.block_of[self.outline.owners], runs, self.size)

    def any_member(self, nodes: Flags) -> Flags:
        return np.bincount(self.block_of[self.members], nodes[self.members], self.size) > 0

    def beside_pictures(self, scores: Floats) -> Floats:
        """For each picture, how the texts before and after it score. The better of the two counts more."""
        texts, pictures = np.flatnonzero(self.own_sizes), np.flatnonzero(self.is_image)
        if not len(texts):
            return scores[pictures]
        following = texts.searchsorted(pictures)
        sides = scores[texts[np.clip([following - 1, following], 0, len(texts) - 1)]]
        return np.asarray((sides.max(0) + sides.mean(0)) / 2)

    def below(self, values: Values) -> Floats:
        return range_sums(values, np.arange(self.size), self.ends)

    @cached_property
    def namings(self) -> list[str]:
        """For each member, its tag and its names. The body's describe the one page, so they are left out."""
        names, tags = namings(self.tree), self.tree.tags
        names[0] = names[self.tree.body] = ""
        return [f"{tags[node]} {names[node]}" for node in self.members.tolist()]

    @cached_property
    def distinct_namings(self) -> tuple[list[str], Numbers]:
        """Each naming once, and for each member the place of its own among them."""
        numbers = {naming: number for number, naming in enumerate(dict.fromkeys(self.namings))}
        return list(numbers), np.fromiter(map(numbers.__getitem__, self.namings), np.intp, len(self.members))

    def spread(self, lengths: Numbers, numbers: Numbers) -> tuple[Numbers, Numbers]:
        """From some numbers for each distinct naming, laid end to end, to each member's: the blocks, and the numbers."""
        items, counts = lists_of(lengths, self.distinct_namings[1])
        return self.block_of[self.members].repeat(counts), numbers[items]
