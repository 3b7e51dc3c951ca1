"""One element to find again, and the evidence that each node of a new page is that element."""

import itertools
from collections.abc import Iterator

import numpy as np

from clipwell.dom.arrays import Floats
from clipwell.neural import Matrix
from clipwell.track.comparison import Comparison
from clipwell.track.index import Index
from clipwell.track.labels import Labels, Verdict
from clipwell.track.token_index import Translation

TINY = 1e-9
# Attributes that are weighed elsewhere, or that say how an element looks and not what it is.
NOT_IDENTIFYING = {"class", "style", "width", "height", "align", "valign", "colspan", "rowspan", "srcset", "sizes"}
MAX_ATTRIBUTES = 12
# What the names of each further ancestor count, against those of the one below it.
FADING = 0.6
ANCESTORS = 4

Evidence = Iterator[Floats | float]
"""Numbers of about 0 to 1: one for each node of the new page, or one for the page."""
# Room for the evidence about each node. Rows that are not written take no memory.
MOST_ROWS = 256


class Target:
    def __init__(self, index: Index, node: int) -> None:
        self.index, self.node = index, node
        outline = index.outline
        self.head = head = int(index.heads[node])
        self.first, self.end = int(outline.first_runs[head]), int(outline.end_runs[head])
        self.chain = index.heads == head
        self.labels = Labels(index, node)
        self.around, outer = np.zeros(outline.size), head
        for step in range(ANCESTORS):
            outer = index.outer[outer]
            self.around[(index.heads == outer) & (outline.depths > 2)] += FADING**step

    def evidence(self, pages: Comparison, verdict: Verdict) -> tuple[Matrix, Matrix]:
        """A row for each kind of evidence and a column for each node; and the evidence about the page as a whole."""
        kinds = (self._content, self._identity, self._place, self._captions, self._anchors, self._traits)
        evidence = itertools.chain(*(kind(pages) for kind in kinds), _of_labels(pages.new, verdict))
        # Each row is written as it comes, since a large page's rows take over a gigabyte in double precision.
        of_nodes = np.empty((MOST_ROWS, pages.new.outline.size), np.float32)
        row_count = 0
        of_page = []
        for each in evidence:
            if np.ndim(each):
                of_nodes[row_count] = each
                row_count += 1
            else:
                of_page.append(each)
        return of_nodes[:row_count], np.array(of_page, np.float32)

    def _content(self, pages: Comparison) -> Evidence:
        """What is in it. Tokens that the old page had only elsewhere speak for another element."""
        new, nodes, runs = pages.new, (self.head, self.index.tree.ends[self.head]), (self.first, self.end)
        for field, span, over in (
            (pages.texts, runs, new.over_runs),
            (pages.words, runs, new.over_runs),
            (pages.shapes, runs, new.over_runs),
            (pages.names, nodes, new.outline.below),
            (pages.tags, nodes, new.outline.below),
        ):
            old, bag = field.old, field.old.bag(*span)
            ours, mass = field(bag), over(field.new.mass) + TINY
            # A token's weight is shared out over its occurrences, so that a node cannot recall it more than once.
            weights = bag * bag / old.counts * old.rarity
            shares = field(weights) / np.maximum(ours, field.new.counts)
            surviving = shares @ field.new.counts + TINY
            recall = over(field.new.total(shares)) / surviving
            precision = over(field.new.total((ours > 0) * field.new.rarity)) / mass
            yield from (recall, precision, np.sqrt(np.abs(recall * precision)))
            yield over(field.new.total(field(1 - bag / old.counts) * field.new.rarity)) / mass
            yield surviving / (weights.sum() + TINY)
            yield weights.sum() / (bag @ old.rarity + TINY)
            yield field.overlap
        # The same letters, however markup and spaces split them.
        same = (new.spellings == self.index.spellings[self.head]) * np.tanh(
            self.index.outline.characters[self.head] / 12
        )
        known = pages.known_spellings * (same == 0) * np.tanh(new.outline.characters / 12)
        yield from (same, same[new.outer], known, same.max())

    def _identity(self, pages: Comparison) -> Evidence:
        """What it and its ancestors are called."""
        new, names = pages.new, pages.names
        own, around = names.old.weighted_bag(self.chain * 1.0), names.old.weighted_bag(self.around)
        mass = new.over_chain(names.new.mass) + TINY
        for bag in (own, around):
            weights = np.minimum(bag, 1) * names.old.rarity**2
            shared = np.minimum(new.over_chain(names.new.total(names(weights))) / (weights.sum() + TINY), 1)
            rare = np.tanh(new.over_chain(names.new.total(names(weights) ** 0.5 * names.new.rarity)))
            above, outer = np.zeros(len(shared)), new.outer
            for step in range(ANCESTORS):
                above, outer = above + FADING**step * shared[outer], new.outer[outer]
            yield from (shared, rare, np.minimum(above, 1), rare[new.outer])
            yield new.over_chain(names.new.total((names(bag) > 0) * names.new.rarity)) / mass
            yield from (np.tanh(weights.sum()), names(weights).sum() / (weights.sum() + TINY))
        elsewhere = names((own == 0) * names.old.rarity) * names.new.rarity
        yield np.tanh(new.over_chain(names.new.total(elsewhere)))
        inside = names.old.bag(self.head, self.index.tree.ends[self.head])
        foreign = np.tanh(new.over_chain(names.new.total(elsewhere * (names(around + inside) == 0))))
        yield from (foreign, foreign[new.outer], foreign[new.outer[new.outer]])
        for field in (pages.tags, pages.classes):
            same = field(field.old.bag(self.node, self.node + 1))[field.new.tokens]
            yield np.minimum(new.over_chain(same), 1)
            yield float(field.old.rarity[field.old.tokens[self.node]])
        yield from self._attributes(new)

    def _attributes(self, new: Index) -> Evidence:
        """Any other attribute whose value is rare may be a key, such as a link's address or data-symbol=ABC."""
        old = self.index
        for chain in (self.chain, (old.heads == old.outer[self.head]) & (old.outline.depths > 2)):
            pairs = [pair for node in np.flatnonzero(chain)[-4:].tolist() for pair in old.tree.attributes(node).items()]
            found, wanted = np.zeros(new.outline.size), 0.0
            for name, value in [pair for pair in pairs if pair[0] not in NOT_IDENTIFYING][:MAX_ATTRIBUTES]:
                before, nodes = len(old.tree.having(name, value)), new.tree.having(name, value)
                found[nodes] += 1 / max(before, len(nodes), 1)
                wanted += 1 / max(before, 1)
            found = np.tanh(new.over_chain(found))
            yield from (found, found[new.outer], np.tanh(wanted), found.max())

    def _place(self, pages: Comparison) -> Evidence:
        """Where it is in the tree."""
        old, new = self.index, pages.new
        for old_paths, new_paths, known in (
            (old.tag_paths, new.tag_paths, pages.known_tag_paths),
            (old.class_paths, new.class_paths, pages.known_class_paths),
        ):
            same = np.minimum(new.over_chain(new_paths == old_paths[self.node]), 1)
            before, after = np.count_nonzero(old_paths == old_paths[self.node]), same.sum()
            yield from (same, same / max(before, after), same[new.outer], known * (1 - same))
            yield from (1 / before, float(after > 0), float(after < before), float(after > before), known.mean())
        on_path, node = np.zeros(new.outline.size), -1
        path = [self.node, *old.tree.ancestors(self.node)][::-1]
        for step in path:
            alike = [
                child
                for child in (new.tree.children(node) if node >= 0 else [0])
                if new.tree.tags[child] == old.tree.tags[step]
            ]
            if len(alike) < old.tree.position(step):
                break
            node = alike[old.tree.position(step) - 1]
            on_path[node] = 1 / len(path)
        depth = new.outline.above(on_path)
        yield from (depth, np.minimum(new.over_chain(on_path * len(path) * (depth > 1 - 1e-6)), 1), depth.max())
        for ours, theirs in ((self.head, new.outline.nodes), (old.outer[self.head], new.outer)):
            yield 1 / (1 + abs(new.places[theirs] - old.places[ours]))
            yield 1 / (1 + abs(new.places_from_end[theirs] - old.places_from_end[ours]))

    def _captions(self, pages: Comparison) -> Evidence:
        """The words just before it, at its start and just after it, and of the heading over it."""
        old, new = self.index, pages.new
        first, end = new.outline.first_runs, new.outline.end_runs
        heading = new.heading_before[first]
        for run, places in (
            (self.first - 1, (first - 1, first - 2, first)),
            (self.first - 2, (first - 2,)),
            (self.first, (first, first - 1, heading)),
            (self.end - 1, (end - 1,)),
            (self.end, (end, end - 1)),
            (int(old.heading_before[self.first]), (heading, first, new.heading_before[end])),
        ):
            likeness = _run_likeness(pages.words, run)
            yield from (likeness[np.maximum(place, -1)] for place in places)
            yield likeness.max()
            yield float(old.texts.rarity[old.texts.tokens[run]]) if 0 <= run < len(old.keys) else 0.0

    def _anchors(self, pages: Comparison) -> Evidence:
        """Its place among the texts that stand once on each page."""
        new, (sources, runs) = pages.new, pages.anchors
        first, end = new.outline.first_runs, new.outline.end_runs
        inside = (sources >= self.first) & (sources < self.end)
        for flags in (inside, ~inside):
            yield np.tanh(new.over_runs(np.bincount(runs[flags], minlength=len(new.keys)) * 1.0) / 2)
        yield np.tanh(inside.sum() / 2)
        # For each node, where on the old page its nearest anchors were.
        before, after = (
            np.append(sources, -1)[runs.searchsorted(first) - 1],
            np.append(sources, -1)[runs.searchsorted(end)],
        )
        order = np.sort(sources)
        previous, following = order.searchsorted(self.first) - 1, order.searchsorted(self.end)
        for nearest, rank, edge, edges in ((before, previous, self.first, first), (after, following, self.end, end)):
            if not 0 <= rank < len(order):
                yield from (np.zeros(len(first)), np.zeros(len(first)), np.zeros(len(first)), 0.0)
                continue
            distance = edge - order[rank]
            yield 1 / (1 + abs(order.searchsorted(nearest) - rank))
            miss = abs(edges - runs[sources == order[rank]][0] - distance)
            yield from (1 / (1 + miss), np.exp(-miss / (8 + abs(distance))), 1 / (1 + abs(distance) / 2))
        # If its old neighbours now touch, nothing stands where it was.
        neighbours = [runs[sources == order[rank]][0] for rank in (previous, following) if 0 <= rank < len(order)]
        if len(neighbours) == 2:
            room = (neighbours[1] - neighbours[0] - 1) - (
                order[following] - order[previous] - 1 - (self.end - self.first)
            )
            yield from (float(room == 0), np.tanh(room / max(self.end - self.first, 1)))
        else:
            yield from (0.0, 1.0)

    def _traits(self, pages: Comparison) -> Evidence:
        ours = self.index.traits[:, self.head]
        differences = pages.new.traits - ours[:, None]
        yield from np.minimum(abs(differences), 1.5)
        yield from np.clip(differences[:3], -1, 1)
        yield from ours / 2


def _of_labels(new: Index, verdict: Verdict) -> Evidence:
    inside = [np.minimum(new.over_chain(scope * 1.0), 1) for scope in verdict.scopes]
    count = sum(inside, np.zeros(new.outline.size))
    everywhere = (count == len(inside)) * float(bool(inside))
    yield from (everywhere, count / max(len(inside), 1), np.minimum(len(inside) - count, 1))
    yield from (everywhere / np.sqrt(max(everywhere.sum(), 1)), verdict.rivals * 1.0)
    yield from (len(inside) / 2, everywhere.max(), verdict.lost, verdict.lost_own)


def _run_likeness(words: Translation, run: int) -> Floats:
    """For each new run, and then for no run, the share of words that it has in common with an old one."""
    bag = words.old.bag(run, run + 1)
    shared = words.new.total(np.minimum(words(bag), 1) * words.new.rarity)
    missing = (np.minimum(bag, 1) * words.old.rarity).sum() - words(np.minimum(bag, 1) * words.old.rarity).sum()
    ours = words(bag) @ words.new.rarity + missing
    return np.append(np.minimum(2 * shared / (words.new.mass + ours + TINY), 1), 0.0)
