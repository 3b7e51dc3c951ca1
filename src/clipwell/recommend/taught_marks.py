"""The marks that a site's clips have, and what they say beyond the site model's scores.

They tell where a line may be cut, what was left out on purpose, and which parts a page ought to have. As with traits,
only hashes are held.
"""

from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from clipwell.dom import Marks
from clipwell.dom.arrays import Flags, is_in
from clipwell.dom.tags import HEADINGS, LISTS, TABLE_PARTS
from clipwell.dom.tokens import stable_tokens
from clipwell.recommend.marking import WRAPPER_TAGS
from clipwell.recommend.skeleton import Skeleton
from clipwell.recommend.traits import hash_name

MAX_NAMES = 4
NO_NAME = -1
FORMS = ("a heading", "a list", "a table", "a short text", "a passage")
MAX_SHORT_TEXT_SIZE = 80
LABEL_TAGS = HEADINGS | frozenset("b dt label strong summary td th".split())

MARK_FIELDS = np.dtype(
    [
        ("clip", np.int32),  # its index among the clips of a model
        ("block", np.int32),  # on the clip's own page
        ("path", np.int64),
        ("parent_path", np.int64),
        ("shape", np.int64),
        ("label", np.int64),  # NO_NAME for an element without names, since a bare tag says too little
        ("names", np.int64, MAX_NAMES),  # filled up with NO_NAME
        ("is_keep", bool),
        ("is_part", bool),  # kept, inside no other mark, and with text
        ("labelled_path", np.int64),  # its own or its parent's, if that starts with a label, and otherwise NO_NAME
        ("form", np.int8),  # an index into FORMS
        ("size", np.float32),  # of its text
        ("is_links", bool),  # most of its text is in links
    ]
)
TaughtMarks = NDArray[Any]
"""A row of `MARK_FIELDS` for each mark."""


def describe_marks(skeleton: Skeleton, marks: Marks) -> TaughtMarks:
    outline = skeleton.outline
    tree = skeleton.tree
    marks = marks.essential(tree)
    has_content = (outline.characters > 0) | (outline.images > 0)
    outer_marks = {node: outer for node, outer in marks.nested(tree) if has_content[node]}
    nodes = np.array(list(outer_marks), np.intp)
    blocks = skeleton.block_of[nodes]
    names = [_read_names(skeleton, node) for node in outer_marks]

    taught = np.zeros(len(nodes), MARK_FIELDS)
    taught["block"] = blocks
    taught["path"] = skeleton.paths[nodes]
    taught["parent_path"] = skeleton.paths[outline.parents[nodes].clip(0)]
    taught["shape"] = [hash_shape(skeleton, node) for node in outer_marks]
    taught["label"] = np.where([bool(each) for each in names], skeleton.labels[nodes], NO_NAME)
    taught["names"] = np.reshape([_hash_names(each) for each in names], (len(nodes), MAX_NAMES))
    taught["is_keep"] = [node in marks.keep for node in outer_marks]
    taught["size"] = skeleton.sum_by_subtree(skeleton.own_sizes)[blocks]
    taught["is_part"] = np.array([outer is None for outer in outer_marks.values()], bool) & (taught["size"] > 0)
    taught["labelled_path"] = [_find_labelled_path(skeleton, node) for node in outer_marks]
    taught["form"] = [FORMS.index(_name_form(skeleton, node)) for node in outer_marks]
    taught["is_links"] = find_link_blocks(skeleton)[blocks]
    return taught


def _read_names(skeleton: Skeleton, node: int) -> tuple[str, ...]:
    signatures = skeleton.signatures
    signature = signatures.distinct[signatures.indices[skeleton.members.searchsorted(node)]]
    return stable_tokens(signature.partition(" ")[2])


def _hash_names(names: tuple[str, ...]) -> list[int]:
    """Hash the names that number nothing. An element with very many has only styles, so it gets none."""
    hashes = [hash_name(name) for name in names if not name[-1].isdigit()]
    if len(hashes) > MAX_NAMES:
        hashes = []
    return hashes + [NO_NAME] * (MAX_NAMES - len(hashes))


def find_link_blocks(skeleton: Skeleton) -> Flags:
    """Return a mask of the blocks of whose text most is in links."""
    outline = skeleton.outline
    link_sizes = skeleton.sum_by_block(skeleton.run_sizes * outline.in_link[outline.owners])
    return skeleton.sum_by_subtree(link_sizes) > skeleton.sum_by_subtree(skeleton.own_sizes) / 2


def _find_labelled_path(skeleton: Skeleton, node: int) -> int:
    """Return the path of a row or a section that starts with its label, given that or a value after the label."""
    outline = skeleton.outline
    parent = max(skeleton.tree.parents[node], 0)
    if _starts_with_label(skeleton, node):
        return int(skeleton.paths[node])
    follows_label = outline.first_runs[node] == outline.first_runs[parent] + 1 and _starts_with_label(skeleton, parent)
    return int(skeleton.paths[parent]) if follows_label else NO_NAME


def _starts_with_label(skeleton: Skeleton, node: int) -> bool:
    outline = skeleton.outline
    first_run = outline.first_runs[node]
    if outline.end_runs[node] - first_run < 2 or outline.run_lengths[first_run] > MAX_SHORT_TEXT_SIZE:
        return False
    return skeleton.tree.tags[outline.owners[first_run]] in LABEL_TAGS or outline.runs[first_run].endswith(":")


def hash_shape(skeleton: Skeleton, node: int) -> int:
    """Hash what stays of an element when its names change: its tag and, if that says nothing, its depth."""
    tag = skeleton.tree.tags[node]
    depth = int(skeleton.outline.depths[node]) if tag in WRAPPER_TAGS else 0
    return crc32(tag.encode(errors="replace"), depth)


def _name_form(skeleton: Skeleton, node: int) -> str:
    tags = {skeleton.tree.tags[node], skeleton.tree.tags[skeleton.innermost[skeleton.block_of[node]]]}
    if tags & HEADINGS:
        return "a heading"
    if tags & (LISTS | {"li"}):
        return "a list"
    if skeleton.outline.characters[node] <= MAX_SHORT_TEXT_SIZE:
        return "a short text"
    return "a table" if tags & (TABLE_PARTS - {"td"}) else "a passage"


def join_marks(marks_by_clip: list[TaughtMarks]) -> TaughtMarks:
    joined = np.concatenate(marks_by_clip)
    joined["clip"] = np.arange(len(marks_by_clip)).repeat([len(marks) for marks in marks_by_clip])
    return joined


def find_like(skeleton: Skeleton, marks: TaughtMarks) -> Flags:
    """Return a mask of the nodes that have the path of one of the marks, or its tag and names."""
    return is_in(skeleton.paths, marks["path"]) | is_in(skeleton.labels, marks["label"])
