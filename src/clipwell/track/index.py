"""All that the tracker wants to know of a page. It is worked out once, however many trackers look at the page."""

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
from clipwell.dom.tokens import name_words, namings
from clipwell.dom.words import words, words_of_each
from clipwell.track.token_index import Field

LETTERS, DIGITS = re.compile(r"[^\W\d]+(?: [^\W\d]+)*"), re.compile(r"\d+")
# Longer text is prose, whose shape is only its length.
SHAPED = 24

Result = TypeVar("Result")


class Index:
    """A chain of wrappers is matched as one element, by its head."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.tree = outline, outline.tree
        self.images, self.heads, parents = outline.images, outline.heads, outline.parents
        self.run_counts = outline.end_runs - outline.first_runs
        self.outer = self.heads[np.maximum(parents, 0)][self.heads]
        """The head of the chain around each node's chain."""

        self.keys = words_of_each(outline.runs)
        """Each run without its case and punctuation."""
        self.texts = Field.of(self.keys)
        self.words = self.texts.split(str.split)
        self.shapes = Field.of(_shapes(outline.runs))
        self.tags = Field.of(self.tree.tags)
        self.classes = Field.of(self.tree.attribute("class"))
        self.names = Field.of(namings(self.tree)).split(str.split).split(_name_and_words)
        self._remembered: dict[tuple[object, int], Any] = {}

    def remembered(self, work: Callable[["Index", int], Result], place: int) -> Result:
        """`work(self, place)`, done once."""
        if (work, place) not in self._remembered:
            self._remembered[work, place] = work(self, place)
        return cast(Result, self._remembered[work, place])

    @cached_property
    def candidates(self) -> Numbers:
        """The heads of all chains."""
        return np.flatnonzero(self.heads == self.outline.nodes)

    @cached_property
    def places(self) -> Numbers:
        """Each node's place among all its siblings, from 0."""
        order = np.argsort(self.outline.parents, kind="stable")
        grouped = self.outline.parents[order]
        places = np.empty_like(order)
        places[order] = self.outline.nodes - grouped.searchsorted(grouped)
        return places

    @cached_property
    def places_from_end(self) -> Numbers:
        return self.child_counts.take(self.outline.parents) - self.places

    @cached_property
    def child_counts(self) -> Numbers:
        return np.bincount(self.outline.parents[1:], minlength=self.outline.size)

    @cached_property
    def tag_paths(self) -> Floats:
        """Equal for nodes with the same tags on their way from the root, on any page."""
        return self.fingerprint(self.tags)

    @cached_property
    def class_paths(self) -> Floats:
        """Equal for nodes with the same tags and classes on their way from the body, on any page."""
        return self.tag_paths + self.fingerprint(self.classes, 2)

    def fingerprint(self, field: Field, below_depth: int = 0) -> Floats:
        # Whole numbers this small add up exactly, at any depth.
        codes = np.array([zlib.crc32(str(token).encode(errors="replace")) for token in field.numbers], float)
        depths = self.outline.depths
        return self.outline.above(codes[field.tokens] * depths % 2_147_483_647 * (depths > below_depth))

    @cached_property
    def spellings(self) -> Floats:
        """Equal for nodes whose text has the same letters and digits, on any page."""
        letters = np.frombuffer("\0".join(self.keys).replace(" ", "").encode("utf-32-le", "replace"), np.uint32)
        codes = letters.astype(np.int64) ** 3 % 1_000_003
        return self.over_runs(sums_by(np.cumsum(letters == 0), codes, len(self.keys)))

    @cached_property
    def blocks(self) -> Numbers:
        return self.outline.nearest(self.outline.is_a(BLOCKS))

    @cached_property
    def has_digit(self) -> Floats:
        """For each run."""
        return np.array([isinstance(shape, str) and "0" in shape for shape in self.shapes.numbers], float)[
            self.shapes.tokens
        ]

    @cached_property
    def wordy(self) -> Floats:
        """For each run, whether it has letters and, if it is short, starts with one."""
        flags = [not isinstance(shape, str) or shape.lstrip("(\"'“«")[:1] == "a" for shape in self.shapes.numbers]
        return np.array(flags, float)[self.shapes.tokens]

    @cached_property
    def heading_before(self) -> Numbers:
        """For each run and the end, the last run before it that starts a heading, or -1."""
        starts = self.outline.first_runs[
            self.outline.is_a(HEADINGS | {"caption", "legend", "summary"}) & (self.run_counts > 0)
        ]
        latest = np.full(len(self.keys) + 1, -1)
        latest[starts + 1] = starts
        return np.maximum.accumulate(latest)

    def over_runs(self, values: Values) -> Floats:
        """For each node, the sum of a value over its runs."""
        return range_sums(values, self.outline.first_runs, self.outline.end_runs)

    def over_chain(self, values: Values) -> Floats:
        """For each head, the sum of a value over its chain."""
        return sums_by(self.heads, values, self.outline.size)

    @cached_property
    def traits(self) -> Floats:
        """For each node, measures that stay much the same when its content is replaced by more of the kind."""
        outline, runs = self.outline, np.maximum(self.run_counts, 1)
        characters = np.maximum(outline.characters, 1)
        in_title = np.zeros(len(self.words.counts))
        title = words(metadata.title(self.tree))
        in_title[[self.words.numbers[word] for word in title if word in self.words.numbers]] = 1
        title_words = self.over_runs(self.words.total(in_title))
        word_counts = self.over_runs(sums_by(self.words.places, size=len(self.keys)))
        parts = np.bincount(self.outer, self.heads == outline.nodes, outline.size)

        def share_in(tags: frozenset[str] | set[str]) -> Floats:
            return np.asarray(self.over_runs((outline.above(outline.is_a(tags)) > 0)[outline.owners]) / runs)

        return np.stack(
            [
                np.log(characters) / 3,
                np.log(runs) / 2,
                np.log(characters / runs) / 2,
                np.log1p(self.images) / 2,
                np.log1p(parts) / 2,
                np.log(outline.ends - outline.nodes) / 3,
                np.log(outline.depths),
                2 * outline.first_runs / max(len(self.keys), 1),
                characters / characters[0],
                self.over_runs(self.has_digit) / runs,
                self.over_runs(outline.in_link[outline.owners] * 1.0) / runs,
                share_in(HEADINGS),
                share_in({"h1"}),
                share_in({"li", "tr"}),
                share_in({"nav", "footer", "aside"}),
                2 * title_words / (word_counts + len(title) + 1),
                outline.hidden.astype(float),
            ]
        )


@lru_cache(maxsize=1 << 13)
def _name_and_words(name: str) -> tuple[str, ...]:
    """The words in a name often outlive a redesign."""
    return (f".{name}", *name_words(name))


def _shapes(runs: list[str]) -> list[str | int]:
    """Such as "€0.0" or "a: 0 a"."""
    short = "\0".join(run for run in runs if len(run) <= SHAPED)
    shapes = iter(DIGITS.sub("0", LETTERS.sub("a", short)).split("\0"))
    return [next(shapes) if len(run) <= SHAPED else len(run).bit_length() for run in runs]
