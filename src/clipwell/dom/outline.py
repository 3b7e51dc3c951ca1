"""Per-node measures, taken in one pass over a tree and shared by recommending and tracking."""

from functools import cached_property

import numpy as np
from turbohtml import Element, Text

from clipwell.dom.arrays import Flags, Floats, Numbers, Values, subtree_sums, sums_by
from clipwell.dom.tags import INVISIBLE, UNSEEN
from clipwell.dom.tree import Tree


class Outline:
    """A tree's shape and text, as NumPy arrays.

    A *run* is the stripped text of one text node. `runs`, `owners` and `run_lengths` have an entry for each run, and
    every other array has one for each node. A subtree is a range of both, so a sum over any is one subtraction.
    """

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.size = len(tree)
        self.nodes = np.arange(self.size)
        self.parents = np.fromiter(tree.parents, np.intp, self.size)
        self.ends = np.fromiter(tree.ends, np.intp, self.size)
        self.tag_names = list(dict.fromkeys(tree.tags))
        index_of_tag = {tag: index for index, tag in enumerate(self.tag_names)}
        self.tags = np.fromiter(map(index_of_tag.__getitem__, tree.tags), np.intp, self.size)
        """Each node's index in `tag_names`."""
        self.unseen = self.sum_above(self.is_a(UNSEEN)) > 0
        """Whether the node is in an element such as `script`, whose text is not part of the page's."""

        runs, owners, first_runs = _collect_runs(tree, self.unseen.tolist())
        self.runs = runs
        """The text nodes that are not blank or unseen, in document order."""
        self.owners = np.array(owners, np.intp)
        """The node that each run is directly in."""
        self.run_lengths = np.fromiter(map(len, runs), np.intp, len(runs))
        self.first_runs = np.array(first_runs, np.intp)
        run_counts = self.sum_below(self.sum_by_owner(None)).astype(np.intp)
        self.end_runs = self.first_runs + run_counts
        """A node's text is `runs[first_runs[node] : end_runs[node]]`."""

    def is_a(self, tags: frozenset[str] | set[str]) -> Flags:
        """Return a mask of the nodes that have one of the tags."""
        return np.fromiter(map(tags.__contains__, self.tag_names), bool, len(self.tag_names)).take(self.tags)

    def matching(self, selector: str) -> Flags:
        """Return a mask of the nodes that match a selector."""
        return self._mask_of(self.tree.query(selector))

    def within(self, nodes: list[int] | Numbers) -> Flags:
        """Return a mask of some nodes and of everything inside them."""
        return self.sum_above(self._mask_of(nodes)) > 0

    def sum_by_owner(self, values: Values | None) -> Floats:
        """Sum a value of each run over the runs directly in each node. With None, count those runs."""
        return sums_by(self.owners, values, self.size)

    def sum_below(self, values: Values) -> Floats:
        """Sum a value of each node over each node's subtree, itself included."""
        return subtree_sums(values, self.ends)

    def sum_above(self, values: Values) -> Floats:
        """Sum a value of each node over each node's ancestors, itself included."""
        # In a running sum over the document, a value is added at its node and taken out where that subtree ends.
        ending_values = sums_by(self.ends, values, self.size + 1)[:-1]
        return (values - ending_values).cumsum()

    def nearest(self, mask: Flags) -> Numbers:
        """Return, for each node, the nearest one in the mask among itself and its ancestors, or else the root."""
        # A node in the mask points at itself, and any other at its parent. Each round doubles how far they reach.
        pointers = np.where(mask, self.nodes, self.parents)
        pointers[0] = 0
        while True:
            further = pointers.take(pointers)
            if (further == pointers).all():
                return pointers
            pointers = further

    def text(self, node: int) -> str:
        """Return the runs in a node's subtree, with a space between them."""
        return " ".join(self.runs[self.first_runs[node] : self.end_runs[node]])

    @cached_property
    def depths(self) -> Floats:
        """Each node's depth: 1 for the root, and 2 for the body."""
        return self.sum_above(np.ones(self.size))

    @cached_property
    def hidden(self) -> Flags:
        """Whether the node or an ancestor hides itself. A hidden body is only waiting for a script to show it."""
        is_below_body = self.depths > 2
        return self.sum_above(self.matching(INVISIBLE) & is_below_body) > 0

    @cached_property
    def in_link(self) -> Flags:
        """Whether the node is a link, or is inside one."""
        return self.sum_above(self.matching("a[href]")) > 0

    @cached_property
    def images(self) -> Floats:
        """The number of images in each node's subtree."""
        return self.sum_below(self.is_a({"img"}) & ~self.unseen)

    @cached_property
    def heads(self) -> Numbers:
        """The outermost node of each node's *chain*: an element with the wrappers that add nothing to it."""
        content_counts = self.end_runs - self.first_runs + self.images
        parent_adds_content = content_counts != content_counts[self.parents]
        # Empty siblings all have as much content as their empty parent, so only a sole child continues its chain.
        is_only_child = (self.nodes == self.parents + 1) & (self.ends == self.ends[self.parents])
        is_empty_sibling = (content_counts == 0) & ~is_only_child
        return self.nearest(parent_adds_content | is_empty_sibling)

    @cached_property
    def characters(self) -> Floats:
        """The length of each node's text."""
        return self.sum_below(self.sum_by_owner(self.run_lengths))

    def _mask_of(self, nodes: list[int] | Numbers) -> Flags:
        mask = np.zeros(self.size, bool)
        mask[nodes] = True
        return mask


def _collect_runs(tree: Tree, is_unseen: list[bool]) -> tuple[list[str], list[int], list[int]]:
    """Return the runs of text, the node that each is directly in, and how many runs come before each node."""
    runs: list[str] = []
    owners = []
    first_runs = []
    node_of = tree.numbers
    for descendant in tree.document.descendants:
        if type(descendant) is Element:
            first_runs.append(len(runs))
        elif type(descendant) is Text and (run := descendant.data.strip()):
            owner = node_of[descendant.parent]
            if not is_unseen[owner]:
                runs.append(run)
                owners.append(owner)
    return runs, owners, first_runs
