"""Per-node measures, taken in one pass over a tree and shared by recommending and tracking."""

from functools import cached_property

import numpy as np
from turbohtml import Element, Text

from clipwell.dom.arrays import Flags, Floats, Numbers, Values, range_sums, sums_by
from clipwell.dom.tags import INVISIBLE, UNSEEN
from clipwell.dom.tree import Tree


class Outline:
    """A tree's runs of text and its shape, as arrays. A subtree is a range, so a sum over any is one subtraction."""

    def __init__(self, tree: Tree) -> None:
        self.tree, self.size = tree, len(tree)
        self.nodes = np.arange(self.size)
        self.parents, self.ends = np.array(tree.parents), np.array(tree.ends)
        self.tag_names = list(dict.fromkeys(tree.tags))
        number_of = {tag: number for number, tag in enumerate(self.tag_names)}
        self.tags = np.fromiter(map(number_of.__getitem__, tree.tags), np.intp, self.size)
        self.unseen = self.above(self.is_a(UNSEEN)) > 0

        self.runs: list[str] = []
        """The text nodes that are not blank or unseen, in document order."""
        owners: list[int] = []
        first_runs, unseen, numbers = [], self.unseen.tolist(), tree.numbers
        for node in tree.document.descendants:
            if type(node) is Element:
                first_runs.append(len(owners))
            elif type(node) is Text and (run := node.data.strip()) and not unseen[owner := numbers[node.parent]]:
                self.runs.append(run)
                owners.append(owner)
        self.owners = np.array(owners, np.intp)
        """The node that each run is directly in."""
        self.run_lengths = np.fromiter(map(len, self.runs), np.intp, len(owners))
        self.first_runs = np.array(first_runs, np.intp)
        self.end_runs = self.first_runs + self.below(self.by_owner(None)).astype(np.intp)
        """A node's text is `runs[first_runs[node] : end_runs[node]]`."""

    def is_a(self, tags: frozenset[str] | set[str]) -> Flags:
        return np.array([tag in tags for tag in self.tag_names])[self.tags]

    def matching(self, selector: str) -> Flags:
        flags = np.zeros(self.size, bool)
        flags[self.tree.query(selector)] = True
        return flags

    def by_owner(self, values: Values | None) -> Floats:
        """For each node, the sum of a value over the runs directly in it; with None, their number."""
        return sums_by(self.owners, values, self.size)

    def below(self, values: Values) -> Floats:
        """For each node, the sum of a value over its subtree."""
        return range_sums(values, self.nodes, self.ends)

    def above(self, values: Values) -> Floats:
        """For each node, the sum of a value over itself and its ancestors."""
        return np.cumsum(values - np.bincount(self.ends, values, self.size + 1)[:-1].astype(float))

    def within(self, nodes: list[int] | Numbers) -> Flags:
        """For each node, whether it is one of those or inside one."""
        flags = np.zeros(self.size, bool)
        flags[nodes] = True
        return self.above(flags) > 0

    def nearest(self, flags: Flags) -> Numbers:
        """For each node, the nearest flagged one among itself and its ancestors, or else the root."""
        links = np.where(flags, self.nodes, self.parents)
        links[0] = 0
        while not np.array_equal(further := links[links], links):
            links = further
        return links

    def text(self, node: int) -> str:
        return " ".join(self.runs[self.first_runs[node] : self.end_runs[node]])

    @cached_property
    def depths(self) -> Floats:
        return self.above(np.ones(self.size))

    @cached_property
    def hidden(self) -> Flags:
        """Whether the node or an ancestor hides itself. A hidden body is only waiting for a script to show it."""
        return self.above(self.matching(INVISIBLE) & (self.depths > 2)) > 0

    @cached_property
    def in_link(self) -> Flags:
        return self.above(self.matching("a[href]")) > 0

    @cached_property
    def images(self) -> Floats:
        return self.below(self.is_a({"img"}) & ~self.unseen)

    @cached_property
    def heads(self) -> Numbers:
        """Wrappers that add nothing to what they wrap form a *chain* with it. For each node, its chain's outermost."""
        contents = self.end_runs - self.first_runs + self.images
        only_child = (self.nodes == self.parents + 1) & (self.ends == self.ends[self.parents])
        return self.nearest((contents != contents[self.parents]) | ((contents == 0) & ~only_child))

    @cached_property
    def characters(self) -> Floats:
        """The length of each node's text."""
        return self.below(self.by_owner(self.run_lengths))
