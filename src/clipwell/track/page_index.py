"""All that the tracker needs to know of one page. It is computed once, however many trackers look at the page."""

import re
import zlib
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast

import numpy as np

from clipwell.dom import metadata
from clipwell.dom.arrays import Floats, Numbers, Values, range_sums, sums_by
from clipwell.dom.outline import Outline
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.dom.tokens import element_names, name_words
from clipwell.dom.words import words, words_of_each
from clipwell.track.token_index import TokenIndex

# One word, or several with single spaces between them: "Add to cart".
LETTERS = re.compile(r"[^\W\d]+(?: [^\W\d]+)*")
DIGITS = re.compile(r"\d+")
# Longer text is prose, whose shape is only its length.
MAX_SHAPE_LENGTH = 24
# `html` has depth 1.
BODY_DEPTH = 2

Result = TypeVar("Result")


class PageIndex:
    """The tokens, hashes and measures of a page, as arrays with one entry for each node or for each run of text.

    A *run* is a text node that is not blank. A *chain* is an element together with the wrappers that add nothing to
    it. A chain is matched as one element, and is represented by its *head*, the outermost of them.
    """

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.tree = outline.tree
        self.images = outline.images
        """For each node, the number of images in it."""
        self.run_counts = outline.end_runs - outline.first_runs
        """For each node, the number of runs in it."""
        self.heads = outline.heads
        """For each node, the head of its chain."""
        self.parent_heads = self.heads[np.maximum(outline.parents, 0)][self.heads]
        """For each node, the head of the chain around its own. The root's chain is its own parent."""
        self.run_keys = words_of_each(outline.runs)
        """Each run without its case and punctuation."""

        # Tokens whose positions are runs.
        self.texts = TokenIndex.of(self.run_keys)
        self.words = self.texts.split(str.split)
        self.shapes = TokenIndex.of(_text_shapes(outline.runs))

        # Tokens whose positions are nodes.
        self.tags = TokenIndex.of(self.tree.tags)
        self.classes = TokenIndex.of(self.tree.attribute("class"))
        self.names = TokenIndex.of(element_names(self.tree)).split(str.split).split(_name_and_words)

        self._cache: dict[tuple[object, int], Any] = {}

    def cached(self, compute: Callable[["PageIndex", int], Result], position: int) -> Result:
        """Return `compute(self, position)`, which is called only once for each node or run."""
        key = (compute, position)
        if key not in self._cache:
            self._cache[key] = compute(self, position)
        return cast(Result, self._cache[key])

    def run_range(self, node: int) -> range:
        """Return the numbers of the runs in a node."""
        return range(self.outline.first_runs[node], self.outline.end_runs[node])

    def run_slice(self, node: int) -> slice:
        """Return the slice that takes a node's runs from a list or an array with an entry for each run."""
        return slice(self.outline.first_runs[node], self.outline.end_runs[node])

    def sum_over_runs(self, run_values: Values) -> Floats:
        """Return, for each node, the sum of a value over its runs."""
        return range_sums(run_values, self.outline.first_runs, self.outline.end_runs)

    def sum_over_chain(self, node_values: Values) -> Floats:
        """Return, for each head, the sum of a value over its chain. Every other node gets 0."""
        return sums_by(self.heads, node_values, self.outline.size)

    def any_in_chain(self, node_flags: Values) -> Floats:
        """Return 1 for each head whose chain has a flagged node, and 0 for every other node."""
        return np.minimum(self.sum_over_chain(node_flags), 1)

    @cached_property
    def distinct_heads(self) -> Numbers:
        """The heads of all chains, in document order."""
        return np.flatnonzero(self.heads == self.outline.nodes)

    @cached_property
    def sibling_positions(self) -> Numbers:
        """Each node's position among all its siblings, from 0."""
        # Sorted by parent, siblings are adjacent, and a position is the distance from the first of them.
        order = np.argsort(self.outline.parents, kind="stable")
        sorted_parents = self.outline.parents[order]
        positions = np.empty_like(order)
        positions[order] = self.outline.nodes - sorted_parents.searchsorted(sorted_parents)
        return positions

    @cached_property
    def sibling_positions_from_end(self) -> Numbers:
        return self.child_counts.take(self.outline.parents) - self.sibling_positions

    @cached_property
    def child_counts(self) -> Numbers:
        return np.bincount(self.outline.parents[1:], minlength=self.outline.size)

    @cached_property
    def tag_paths(self) -> Floats:
        """For each node, a hash of the tags on its path from the root. It can be compared across pages."""
        return self._hash_paths(self.tags)

    @cached_property
    def class_paths(self) -> Floats:
        """As `tag_paths`, but the classes of the elements below the body count too."""
        return self.tag_paths + self._hash_paths(self.classes, below_depth=BODY_DEPTH)

    def _hash_paths(self, node_tokens: TokenIndex, below_depth: int = 0) -> Floats:
        """Hash each node's token with its depth, and sum those hashes along each path from the root."""
        checksums = [zlib.crc32(str(token).encode(errors="replace")) for token in node_tokens.vocabulary]
        depths = self.outline.depths
        # Whole numbers this small add up exactly, at any depth.
        node_hashes = np.array(checksums, float)[node_tokens.tokens] * depths % 2_147_483_647
        return self.outline.sum_above(node_hashes * (depths > below_depth))

    @cached_property
    def text_hashes(self) -> Floats:
        """For each node, a hash of the letters and digits of its text. It can be compared across pages."""
        # The hash is a sum over characters, so it does not matter how markup splits the text into runs.
        text = "\0".join(self.run_keys).replace(" ", "")
        code_points = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        character_hashes = code_points.astype(np.int64) ** 3 % 1_000_003
        run_of_character = np.cumsum(code_points == 0)
        return self.sum_over_runs(sums_by(run_of_character, character_hashes, len(self.run_keys)))

    @cached_property
    def blocks(self) -> Numbers:
        """For each node, the nearest block element among itself and its ancestors."""
        return self.outline.nearest(self.outline.is_a(BLOCKS))

    @cached_property
    def has_digit(self) -> Floats:
        """For each run, 1 if it is short and has a digit, and otherwise 0."""
        flags = [isinstance(shape, str) and "0" in shape for shape in self.shapes.vocabulary]
        return np.array(flags, float)[self.shapes.tokens]

    @cached_property
    def is_wordy(self) -> Floats:
        """For each run, 1 if it is prose or starts with a letter, and otherwise 0."""
        flags = [not isinstance(shape, str) or shape.lstrip("(\"'“«")[:1] == "a" for shape in self.shapes.vocabulary]
        return np.array(flags, float)[self.shapes.tokens]

    @cached_property
    def heading_before(self) -> Numbers:
        """For each run, and for the end of the page, the last run before it that starts a heading, or -1."""
        is_heading = self.outline.is_a(HEADINGS | {"caption", "legend", "summary"})
        starts = self.outline.first_runs[is_heading & (self.run_counts > 0)]
        latest = np.full(len(self.run_keys) + 1, -1)
        latest[starts + 1] = starts
        return np.maximum.accumulate(latest)

    @cached_property
    def measures(self) -> dict[str, Floats]:
        """Per-node measures that stay much the same when an element's content is replaced by more of the kind.

        Each becomes features of the ranker, under its name here. They are scaled so that 1 is a large difference.
        """
        outline = self.outline
        runs = np.maximum(self.run_counts, 1)
        characters = np.maximum(outline.characters, 1)
        child_chains = np.bincount(self.parent_heads, self.heads == outline.nodes, outline.size)

        def share_of_runs_in(tags: frozenset[str] | set[str]) -> Floats:
            is_inside = outline.sum_above(outline.is_a(tags)) > 0
            return np.asarray(self.sum_over_runs(is_inside[outline.owners]) / runs)

        return {
            "characters": np.log(characters) / 3,
            "runs": np.log(runs) / 2,
            "run_length": np.log(characters / runs) / 2,
            "images": np.log1p(self.images) / 2,
            "child_chains": np.log1p(child_chains) / 2,
            "elements": np.log(outline.ends - outline.nodes) / 3,
            "depth": np.log(outline.depths),
            "offset_in_page": 2 * outline.first_runs / max(len(self.run_keys), 1),
            "share_of_page": characters / characters[0],
            "share_with_digits": self.sum_over_runs(self.has_digit) / runs,
            "share_in_links": self.sum_over_runs(outline.in_link[outline.owners] * 1.0) / runs,
            "share_in_headings": share_of_runs_in(HEADINGS),
            "share_in_h1": share_of_runs_in({"h1"}),
            "share_in_items": share_of_runs_in({"li", "tr"}),
            "share_in_navigation": share_of_runs_in({"nav", "footer", "aside"}),
            "title_overlap": self._title_overlap(),
            "hidden": outline.hidden.astype(float),
        }

    def _title_overlap(self) -> Floats:
        """Return, for each node, the share of words that its text and the page's title have in common."""
        vocabulary = self.words.vocabulary
        title = words(metadata.title(self.tree))
        title_bag = np.zeros(len(vocabulary))
        title_bag[[vocabulary[word] for word in title if word in vocabulary]] = 1
        shared_counts = self.sum_over_runs(self.words.sum_by_position(title_bag))
        word_counts = self.sum_over_runs(sums_by(self.words.positions, size=len(self.run_keys)))
        return 2 * shared_counts / (word_counts + len(title) + 1)


@lru_cache(maxsize=1 << 13)
def _name_and_words(name: str) -> tuple[str, ...]:
    """Return a class or id as a whole, and the words in it, which often outlive a redesign."""
    return (f".{name}", *name_words(name))


def _text_shapes(runs: list[str]) -> list[str | int]:
    """Return each run's shape: "€0.0" for "€12.50", and "a: 0 a" for "Serves: 4 people".

    The shape of a long run is the logarithm of its length.
    """
    short_runs = "\0".join(run for run in runs if len(run) <= MAX_SHAPE_LENGTH)
    short_shapes = iter(DIGITS.sub("0", LETTERS.sub("a", short_runs)).split("\0"))
    return [next(short_shapes) if len(run) <= MAX_SHAPE_LENGTH else len(run).bit_length() for run in runs]
