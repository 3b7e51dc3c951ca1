"""A page reduced to its *blocks*, which are what recommending works on.

A block is a chain (an element, with the wrappers that add nothing to it) that holds text or images. In
`<div><p>Hello <b>you</b></p></div>`, the `div` and the `p` are one block, and the `b` is its child. A *run* is a text
node that is not blank.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers, Values, gather_lists, subtree_sums, sums_by
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS
from clipwell.dom.tokens import element_names, stable_tokens
from clipwell.recommend.hashing import Hashes, hash_paths

# From this code point on, a character says about as much as three Latin letters.
FIRST_DENSE_CODE_POINT = 0x2E80
DENSE_CHARACTER_SIZE = 3


class Signatures(NamedTuple):
    """The signatures of a skeleton's members. A signature is an element's tag and names, as in "div card #main"."""

    distinct: list[str]
    indices: Numbers
    """For each member, the index of its signature in `distinct`."""


class BlockHashes(NamedTuple):
    """Hashes that belong to blocks, as two arrays of one length. A block may have any number of them."""

    blocks: Numbers
    hashes: Numbers


class Skeleton:
    """The tree of a page's blocks. They are numbered in document order, so a subtree is a range of numbers."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.tree = outline.tree
        has_content = (outline.end_runs > outline.first_runs) | (outline.images > 0)
        has_content[0] = True  # the root is a block even on an empty page
        is_head = has_content & (outline.heads == outline.nodes)
        heads_before = np.concatenate([[0], np.cumsum(is_head)])

        self.members = np.flatnonzero(has_content)
        """All the nodes that are in some block's chain."""
        self.heads = np.flatnonzero(is_head)
        """For each block, its outermost node."""
        self.size = len(self.heads)
        self.block_of: Numbers = heads_before[outline.heads]
        """For each node that is a member, its block."""
        self.parents = self.block_of[np.maximum(outline.parents[self.heads], 0)]
        """For each block, its parent. The root is its own parent."""
        self.ends = heads_before[outline.ends[self.heads]]
        """For each block, the first block after its subtree."""
        self.innermost = np.zeros(self.size, np.intp)
        """For each block, its innermost node."""
        self.innermost[self.block_of[self.members]] = self.members  # of a block's members, the last one wins

        self.run_blocks = self.block_of[outline.owners]
        """For each run, the block that it is directly in."""
        self._run_starts = outline.run_lengths.cumsum() - outline.run_lengths
        self.code_points = to_code_points("".join(outline.runs))
        """The characters of all runs, end to end."""
        dense_counts = self.count_by_run(self.code_points >= FIRST_DENSE_CODE_POINT)
        self.run_sizes = outline.run_lengths + (DENSE_CHARACTER_SIZE - 1) * dense_counts
        """For each run, its length in Latin letters or their equivalent."""
        self.own_sizes = self.sum_by_block(self.run_sizes)
        """For each block, the amount of text directly in it."""
        self.is_image = self.any_member(outline.is_a({"img"}))

    def count_by_run(self, character_mask: Flags) -> Floats:
        """For each run, count its characters that are set in a mask over `code_points`."""
        return np.add.reduceat(character_mask, self._run_starts, dtype=np.int32).astype(float)

    def sum_by_block(self, run_values: Values) -> Floats:
        """For each block, sum the values of the runs directly in it."""
        return sums_by(self.run_blocks, run_values, self.size)

    def sum_by_subtree(self, block_values: Values) -> Floats:
        """For each block, sum its own value and those of its descendants."""
        return subtree_sums(block_values, self.ends)

    def any_member(self, node_mask: Flags) -> Flags:
        """For each block, tell whether any node of its chain is set in the mask."""
        has_such_a_member = np.zeros(self.size, bool)
        has_such_a_member[self.block_of[self.members[node_mask[self.members]]]] = True
        return has_such_a_member

    def score_images_by_neighbours(self, scores: Floats) -> Floats:
        """Score each image by the text blocks before and after it. The better of the two counts more."""
        texts = np.flatnonzero(self.own_sizes)
        images = np.flatnonzero(self.is_image)
        if not len(texts):
            return scores[images]
        next_text = texts.searchsorted(images)
        neighbours = texts[np.clip([next_text - 1, next_text], 0, len(texts) - 1)]  # axes: side, image
        neighbour_scores = scores[neighbours]
        return np.asarray((neighbour_scores.max(0) + neighbour_scores.mean(0)) / 2)

    @cached_property
    def signatures(self) -> Signatures:
        names = element_names(self.tree)
        # The names of the root and the body describe the one page, so they are left out.
        names[0] = names[self.tree.body] = ""
        tags = self.tree.tags
        signatures = [f"{tags[node]} {names[node]}" for node in self.members.tolist()]
        index_of = {signature: index for index, signature in enumerate(dict.fromkeys(signatures))}
        indices = np.fromiter(map(index_of.__getitem__, signatures), np.intp, len(signatures))
        return Signatures(list(index_of), indices)

    @cached_property
    def labels(self) -> Numbers:
        """For each node that is a member, the hash of its *label*: its tag with its stable names."""
        labels = np.zeros(self.outline.size, np.int64)
        labels[self.members] = np.array([*map(_hash_label, self.signatures.distinct)])[self.signatures.indices]
        return labels

    @cached_property
    def paths(self) -> Hashes:
        """For each node that is a member, the hash of its *path*: the labels from the root down to it."""
        return hash_paths(self.outline, self.labels)

    @cached_property
    def run_lines(self) -> Numbers:
        """For each run, the number of the line that it is on. A line ends at a `br`, and at each end of a block."""
        outline = self.outline
        breaks = outline.is_a(BLOCKS | {"br"})
        starts_line = np.zeros(len(outline.runs) + 1, bool)
        starts_line[outline.first_runs[breaks]] = True
        starts_line[outline.end_runs[breaks]] = True
        return starts_line[:-1].cumsum()

    def assign_signature_hashes(self, counts: Numbers, hashes: Numbers) -> BlockHashes:
        """Give each block the hashes of its members' signatures.

        `hashes` holds those of all distinct signatures end to end, and `counts` says how many each signature has.
        """
        hash_indices, counts_by_member = gather_lists(counts, self.signatures.indices)
        return BlockHashes(self.block_of[self.members].repeat(counts_by_member), hashes[hash_indices])


def to_code_points(text: str) -> Numbers:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


@lru_cache(maxsize=1 << 13)
def _hash_label(signature: str) -> int:
    tag, _, names = signature.partition(" ")
    return crc32(" ".join([tag, *stable_tokens(names)]).encode(errors="replace"))
