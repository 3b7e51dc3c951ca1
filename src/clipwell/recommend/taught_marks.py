"""The marks that a site's clips have, and what they say beyond the site model's scores.

They tell where a line may be cut, what was left out on purpose, and which parts a page ought to have. As with traits,
only hashes are held.
"""

from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags
from clipwell.dom.tags import HEADINGS, LISTS, TABLE_PARTS
from clipwell.dom.tokens import stable_tokens
from clipwell.recommend.marking import WRAPPER_TAGS
from clipwell.recommend.skeleton import Skeleton

MARK_FIELDS = np.dtype(
    [
        ("clip", np.int32),  # its index among the clips of a model
        ("block", np.int32),  # on the clip's own page
        ("path", np.int64),
        ("parent_path", np.int64),
        ("shape", np.int64),
        ("label", np.int64),  # -1 for an element without names, since a bare tag says too little
        ("is_keep", bool),
        ("is_part", bool),  # kept, inside no other mark, and with text
        ("form", np.int8),  # an index into FORMS
        ("size", np.float32),  # of its text
    ]
)
TaughtMarks = NDArray[Any]
"""A row of `MARK_FIELDS` for each mark."""

FORMS = ("a heading", "a list", "a table", "a short text", "a passage")
MAX_SHORT_TEXT_SIZE = 80


def describe_marks(skeleton: Skeleton, marks: Marks) -> TaughtMarks:
    outline = skeleton.outline
    tree = skeleton.tree
    marks = marks.essential(tree)
    sizes = skeleton.sum_by_subtree(skeleton.own_sizes)
    rows = []
    for node, outer in marks.nested(tree):
        if not outline.characters[node] and not outline.images[node]:
            continue
        block = skeleton.block_of[node]
        size = sizes[block]
        signature = skeleton.signatures.distinct[skeleton.signatures.indices[skeleton.members.searchsorted(node)]]
        label = skeleton.labels[node] if stable_tokens(signature.partition(" ")[2]) else -1
        parent_path = skeleton.paths[max(tree.parents[node], 0)]
        is_part = outer is None and size > 0
        form = FORMS.index(_name_form(tree.tags[skeleton.innermost[skeleton.block_of[node]]], tree.tags[node], size))
        place = (skeleton.paths[node], parent_path, hash_shape(skeleton, node), label)
        rows.append((0, block, *place, node in marks.keep, is_part, form, size))
    return np.array(rows, MARK_FIELDS)


def hash_shape(skeleton: Skeleton, node: int) -> int:
    """Hash what stays of an element when its names change: its tag and, if that says nothing, its depth."""
    tag = skeleton.tree.tags[node]
    depth = int(skeleton.outline.depths[node]) if tag in WRAPPER_TAGS else 0
    return crc32(tag.encode(errors="replace"), depth)


def _name_form(inner_tag: str, outer_tag: str, size: float) -> str:
    tags = {inner_tag, outer_tag}
    if tags & HEADINGS:
        return "a heading"
    if tags & (LISTS | {"li"}):
        return "a list"
    if size <= MAX_SHORT_TEXT_SIZE:
        return "a short text"
    return "a table" if tags & (TABLE_PARTS - {"td"}) else "a passage"


def join_marks(marks_by_clip: list[TaughtMarks]) -> TaughtMarks:
    joined = np.concatenate(marks_by_clip)
    joined["clip"] = np.arange(len(marks_by_clip)).repeat([len(marks) for marks in marks_by_clip])
    return joined


def find_like(skeleton: Skeleton, marks: TaughtMarks) -> Flags:
    """Return a mask of the nodes that have the path of one of the marks, or its tag and names."""
    return np.isin(skeleton.paths, marks["path"]) | np.isin(skeleton.labels, marks["label"])
