"""What a block can be known by on the site's other pages, as hashes."""

from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from clipwell.dom.arrays import Numbers
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS
from clipwell.dom.tokens import stable_tokens
from clipwell.recommend.skeleton import Skeleton

Keys = NDArray[np.uint32]

# A picture counts as this much text.
IMAGE_SIZE = 30
# A trait's kind is in its key's lowest bits. The first kinds pass from a block to all inside it; the others do not.
KIND_BITS = 5
INHERITED = {
    "way": 1.0,  # the tags and stable names from the root down to it
    "exact way": 0.4,  # with each step's place among its like
    "tag way": 0.4,  # tags and places alone, which outlive new names
    "last way": 0.4,  # its way, and its place from the end
    "surroundings": 0.7,  # its own names, its parent's and its grandparent's
    "name": 1.0,  # each stable name, and its tag
    "opening": 0.7,  # its first words
}
OWN = {
    "leaf way": 1.0,
    "leaf exact way": 0.4,
    "text": 1.0,
    "caption": 0.7,  # the text before it
    "follower": 0.4,  # the text after it
    "length": 0.4,
    "headline": 1.0,
}
SCALES = np.array([*INHERITED.values(), *OWN.values()])
"""How much each kind of trait is trusted."""
LASTING = np.array([kind in ("way", "surroundings", "name", "leaf way", "length") for kind in [*INHERITED, *OWN]])
"""The kinds that another page of the same template is sure to have."""


@dataclass(frozen=True)
class Traits:
    """Of a page's blocks."""

    keys: Keys
    blocks: NDArray[np.int32]
    ends: NDArray[np.int32]
    sizes: NDArray[np.float32]
    """Of the text or picture directly in each block."""
    ways: Keys
    """Of the line that each block's content is in; 0 for a block with none of its own."""
    leaf_ways: Keys

    @classmethod
    def of(cls, skeleton: Skeleton, headline: int | None) -> "Traits":
        outline, members = skeleton.outline, skeleton.members
        distinct = [_hashes(naming) for naming in skeleton.distinct_namings[0]]
        labels, tags = np.zeros((2, outline.size), np.int64)
        labels[members], tags[members] = np.array([each[:2] for each in distinct])[skeleton.distinct_namings[1]].T
        place, from_end = _places(outline, labels)
        way, exact_way = _way(outline, labels), _way(outline, _mixed(labels, place))
        tag_way = _way(outline, _mixed(tags, _places(outline, tags)[0]))
        parents = outline.parents.clip(0)
        surroundings = _mixed(labels, labels[parents], labels[parents[parents]])

        texts = np.array([*(crc32(run[:60].encode(errors="replace")) for run in outline.runs), 0], np.int64)
        leaves = np.flatnonzero((skeleton.own_sizes > 0) | skeleton.is_image)
        inner, heads = skeleton.innermost[leaves], skeleton.heads
        first, end = outline.first_runs[inner], outline.end_runs[inner]
        # The line that a text is in says more than the link or the emphasis around it.
        line = outline.nearest(outline.is_a(BLOCKS))[inner]
        in_headline = (
            leaves[(first >= outline.first_runs[headline]) & (end <= outline.end_runs[headline]) & (end > first)]
            if headline
            else leaves[:0]
        )
        of_members, parents_only = (
            skeleton.block_of[members],
            np.flatnonzero(skeleton.ends > np.arange(skeleton.size) + 1),
        )
        pairs = [
            *((of_members, each[members]) for each in (way, exact_way, tag_way, _mixed(way, from_end), surroundings)),
            skeleton.spread(
                np.array([len(each) - 1 for each in distinct]),
                np.array([name for each in distinct for name in each[1:]]),
            ),
            (parents_only, _mixed(texts[outline.first_runs[heads[parents_only]]], tags[heads[parents_only]])),
            *((leaves, each) for each in (way[inner], exact_way[inner], _mixed(texts[first], tags[inner]))),
            *((leaves, _mixed(texts[each], tags[inner])) for each in (first - 1, end)),
            (leaves, _mixed(way[line], np.log1p(skeleton.own_sizes[leaves]).astype(np.int64))),
            (in_headline, np.zeros(len(in_headline), np.int64)),
        ]
        ways, leaf_ways = np.zeros((2, skeleton.size), np.uint32)
        ways[leaves], leaf_ways[leaves] = way[line], way[inner]
        return cls(
            keys=np.concatenate([keys << KIND_BITS | kind for kind, (_, keys) in enumerate(pairs)]).astype(np.uint32),
            blocks=np.concatenate([blocks for blocks, _ in pairs]).astype(np.int32),
            ends=skeleton.ends.astype(np.int32),
            sizes=(skeleton.own_sizes + IMAGE_SIZE * skeleton.is_image).astype(np.float32),
            ways=ways,
            leaf_ways=leaf_ways,
        )


@lru_cache(maxsize=1 << 13)
def _hashes(naming: str) -> tuple[int, ...]:
    """Of an element's whole stable label, of its tag, and of each stable name."""
    tag, _, names = naming.partition(" ")
    stable = stable_tokens(names)
    return tuple(crc32(each.encode(errors="replace")) for each in (" ".join([tag, *stable]), f"<{tag}", *stable))


def _mixed(*parts: NDArray[np.integer]) -> NDArray[np.int64]:
    mixed = np.zeros(len(parts[0]), np.int64)
    for part in parts:
        mixed = (mixed * 48271 + part + 1) * 16807 % 2147483647
    return mixed


def _way(outline: Outline, steps: NDArray[np.int64]) -> NDArray[np.int64]:
    """Equal for nodes with the same steps from the root."""
    scrambled = _mixed(steps * outline.depths.astype(np.int64) % 2147483647, steps)
    return outline.above((scrambled * scrambled % 2147483629).astype(float)).astype(np.int64) % 2147483647


def _places(outline: Outline, labels: NDArray[np.int64]) -> tuple[Numbers, Numbers]:
    """Each node's place among its siblings with the same label, from the first and from the last."""
    families = outline.parents << 32 | labels
    order = np.argsort(families, kind="stable")
    grouped, (place, from_end) = families[order], np.empty((2, outline.size), np.intp)
    place[order], from_end[order] = (
        outline.nodes - grouped.searchsorted(grouped),
        grouped.searchsorted(grouped, "right") - outline.nodes,
    )
    return place, from_end
