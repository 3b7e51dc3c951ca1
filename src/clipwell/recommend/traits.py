"""*Traits*: the hashed features by which a block can be recognized on the site's other pages.

One trait is "its path is html > body > div.post > p", and another is "it follows the text 'Price:'". Each is stored as
a 32-bit *key*, so nothing of the page can be read from it. The site model learns a weight for each key.

An element's *label* is its tag with its stable names, and its *path* is the labels from the root down to it. A *leaf*
is a block with text or an image directly in it, and its *line* is the nearest block-level element around that content.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from clipwell.dom.arrays import Flags, Numbers
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS
from clipwell.dom.tokens import stable_tokens
from clipwell.recommend.hashing import Hashes, combine, hash_paths
from clipwell.recommend.skeleton import BlockHashes, Skeleton

Keys = NDArray[np.uint32]

# An image counts as this much text.
IMAGE_SIZE = 30
# A text is known by this many of its first characters.
TEXT_PREFIX_LENGTH = 60


class TraitKind(NamedTuple):
    trust: float
    """How much the site model trusts such traits. The lower it is, the more their weights are held back."""
    is_inherited: bool = False
    """Whether a block's descendants have the trait too."""
    is_stable: bool = False
    """Whether another page of the same template is sure to have it."""


KINDS = {
    "path": TraitKind(1.0, is_inherited=True, is_stable=True),
    # The path, with each step's position among the siblings that have the same label.
    "indexed_path": TraitKind(0.4, is_inherited=True),
    # Tags and positions alone, which outlive new names.
    "indexed_tag_path": TraitKind(0.4, is_inherited=True),
    "path_and_position_from_end": TraitKind(0.4, is_inherited=True),
    # Its own label, its parent's and its grandparent's.
    "nearest_labels": TraitKind(0.7, is_inherited=True, is_stable=True),
    # One trait for its tag, and one for each stable name.
    "name": TraitKind(1.0, is_inherited=True, is_stable=True),
    "opening_text": TraitKind(0.7, is_inherited=True),
    "leaf_path": TraitKind(1.0, is_stable=True),
    "leaf_indexed_path": TraitKind(0.4),
    "text": TraitKind(1.0),
    "previous_text": TraitKind(0.7),
    "next_text": TraitKind(0.4),
    "line_path_and_length": TraitKind(0.4, is_stable=True),
    "in_headline": TraitKind(1.0),
}
# A key's lowest bits hold the index of its kind in `KINDS`, and in these arrays.
KIND_BITS = 5
KIND_TRUST = np.array([kind.trust for kind in KINDS.values()])
KIND_IS_INHERITED = np.array([kind.is_inherited for kind in KINDS.values()])
KIND_IS_STABLE = np.array([kind.is_stable for kind in KINDS.values()])


def make_keys(hashes: Numbers, kind: str) -> Keys:
    return (hashes << KIND_BITS | list(KINDS).index(kind)).astype(np.uint32)


def kinds_of(keys: Keys) -> Numbers:
    return keys % (1 << KIND_BITS)


@dataclass(frozen=True)
class Traits:
    """The traits of all the blocks of a page, and the little else of it that the site model needs."""

    keys: Keys
    """For each occurrence of a trait, its key."""
    blocks: NDArray[np.int32]
    """For each occurrence of a trait, the block that has it."""
    ends: NDArray[np.int32]
    """For each block, the first block after its subtree."""
    sizes: NDArray[np.float32]
    """For each block, the size of the text or image directly in it."""
    line_paths: Keys
    """For each block, the hash of its line's path, or 0 if it is no leaf."""
    leaf_paths: Keys
    """For each block, the hash of its innermost node's path, or 0 if it is no leaf."""

    def is_of_kind(self, kind: str) -> Flags:
        """For each occurrence of a trait, tell whether it is of one kind."""
        return np.asarray(kinds_of(self.keys) == list(KINDS).index(kind))

    @classmethod
    def of(cls, skeleton: Skeleton, headline: int | None) -> "Traits":
        hashes = _PageHashes(skeleton)
        leaves = np.flatnonzero((skeleton.own_sizes > 0) | skeleton.is_image)
        leaf_nodes = skeleton.innermost[leaves]
        # The line that a text is in says more than the link or the emphasis around it.
        line_nodes = skeleton.outline.nearest(skeleton.outline.is_a(BLOCKS))[leaf_nodes]

        line_paths = np.zeros(skeleton.size, np.uint32)
        line_paths[leaves] = hashes.paths[line_nodes]
        leaf_paths = np.zeros(skeleton.size, np.uint32)
        leaf_paths[leaves] = hashes.paths[leaf_nodes]

        by_name = _inherited_traits(skeleton, hashes) | _leaf_traits(skeleton, hashes, leaves, line_nodes, headline)
        by_kind = [by_name[name] for name in KINDS]
        return cls(
            keys=np.concatenate([make_keys(by_name[kind].hashes, kind) for kind in KINDS]),
            blocks=np.concatenate([traits.blocks for traits in by_kind]).astype(np.int32),
            ends=skeleton.ends.astype(np.int32),
            sizes=(skeleton.own_sizes + IMAGE_SIZE * skeleton.is_image).astype(np.float32),
            line_paths=line_paths,
            leaf_paths=leaf_paths,
        )


class _SignatureHashes(NamedTuple):
    tag: int
    tag_and_names: tuple[int, ...]


class _SiblingPositions(NamedTuple):
    from_start: Numbers
    from_end: Numbers


class _PageHashes:
    """The hashes that traits are made of."""

    def __init__(self, skeleton: Skeleton) -> None:
        outline = skeleton.outline
        self.signatures = [_hash_signature(signature) for signature in skeleton.signatures.distinct]

        # For each node. Only those of the skeleton's members mean anything.
        signature_indices = skeleton.signatures.indices
        self.labels = skeleton.labels
        self.tags = np.zeros(outline.size, np.int64)
        self.tags[skeleton.members] = np.array([each.tag for each in self.signatures])[signature_indices]
        self.positions = _find_sibling_positions(outline, self.labels)
        self.paths = skeleton.paths
        self.indexed_paths = hash_paths(outline, combine(self.labels, self.positions.from_start))

        # For each run. The 0 at the end stands both for the run after the last and, as index -1, before the first.
        text_hashes = [crc32(run[:TEXT_PREFIX_LENGTH].encode(errors="replace")) for run in outline.runs]
        self.texts = np.array([*text_hashes, 0], np.int64)


def _inherited_traits(skeleton: Skeleton, hashes: _PageHashes) -> dict[str, BlockHashes]:
    """Return the traits that hold for a block's whole subtree, by the names of their kinds."""
    outline = skeleton.outline
    member_blocks = skeleton.block_of[skeleton.members]

    def of_members(node_hashes: Hashes) -> BlockHashes:
        return BlockHashes(member_blocks, node_hashes[skeleton.members])

    tag_positions = _find_sibling_positions(outline, hashes.tags).from_start
    parents = outline.parents.clip(0)
    grandparents = parents[parents]
    name_counts = np.array([len(signature.tag_and_names) for signature in hashes.signatures])
    name_hashes = np.array([name for signature in hashes.signatures for name in signature.tag_and_names])
    containers = np.flatnonzero(skeleton.ends > np.arange(skeleton.size) + 1)  # the blocks that have children
    container_nodes = skeleton.heads[containers]
    opening_texts = hashes.texts[outline.first_runs[container_nodes]]
    return {
        "path": of_members(hashes.paths),
        "indexed_path": of_members(hashes.indexed_paths),
        "indexed_tag_path": of_members(hash_paths(outline, combine(hashes.tags, tag_positions))),
        "path_and_position_from_end": of_members(combine(hashes.paths, hashes.positions.from_end)),
        "nearest_labels": of_members(combine(hashes.labels, hashes.labels[parents], hashes.labels[grandparents])),
        "name": skeleton.assign_signature_hashes(name_counts, name_hashes),
        "opening_text": BlockHashes(containers, combine(opening_texts, hashes.tags[container_nodes])),
    }


def _leaf_traits(
    skeleton: Skeleton, hashes: _PageHashes, leaves: Numbers, line_nodes: Numbers, headline: int | None
) -> dict[str, BlockHashes]:
    """Return the traits that hold only for the content directly in a block, by the names of their kinds."""
    outline = skeleton.outline
    nodes = skeleton.innermost[leaves]
    tags = hashes.tags[nodes]
    first_runs = outline.first_runs[nodes]
    end_runs = outline.end_runs[nodes]
    rough_lengths = np.log1p(skeleton.own_sizes[leaves]).astype(np.int64)

    headline_leaves = leaves[:0]
    if headline:
        has_text = end_runs > first_runs
        is_inside = (first_runs >= outline.first_runs[headline]) & (end_runs <= outline.end_runs[headline])
        headline_leaves = leaves[has_text & is_inside]
    return {
        "leaf_path": BlockHashes(leaves, hashes.paths[nodes]),
        "leaf_indexed_path": BlockHashes(leaves, hashes.indexed_paths[nodes]),
        "text": BlockHashes(leaves, combine(hashes.texts[first_runs], tags)),
        "previous_text": BlockHashes(leaves, combine(hashes.texts[first_runs - 1], tags)),
        "next_text": BlockHashes(leaves, combine(hashes.texts[end_runs], tags)),
        "line_path_and_length": BlockHashes(leaves, combine(hashes.paths[line_nodes], rough_lengths)),
        "in_headline": BlockHashes(headline_leaves, np.zeros(len(headline_leaves), np.int64)),
    }


@lru_cache(maxsize=1 << 13)
def _hash_signature(signature: str) -> _SignatureHashes:
    tag, _, names = signature.partition(" ")
    stable_names = stable_tokens(names)
    tag_hash = hash_tag(tag)
    return _SignatureHashes(tag_hash, (tag_hash, *map(hash_name, stable_names)))


def hash_tag(tag: str) -> int:
    return hash_name(f"<{tag}")  # the bracket tells the tag `nav` from the class `nav`


def hash_name(name: str) -> int:
    return crc32(name.encode(errors="replace"))


def _find_sibling_positions(outline: Outline, labels: Numbers) -> _SiblingPositions:
    """Find each node's position among its siblings with the same label."""
    # Sorting by parent and label makes each such group a range, and keeps it in document order.
    groups = outline.parents << 32 | labels
    order = np.argsort(groups, kind="stable")
    sorted_groups = groups[order]
    indices = np.arange(outline.size)
    from_start = np.empty(outline.size, np.intp)
    from_start[order] = indices - sorted_groups.searchsorted(sorted_groups, "left")
    from_end = np.empty(outline.size, np.intp)
    from_end[order] = sorted_groups.searchsorted(sorted_groups, "right") - indices
    return _SiblingPositions(from_start, from_end)
