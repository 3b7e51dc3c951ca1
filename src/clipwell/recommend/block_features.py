"""The numeric features that the cold model reads of each block.

To add a feature, add a named entry to one of the functions that `compute_features` calls, and run training/cold.py.
Each entry has one value for each block. Unless its name says "own", it is about the block's whole subtree.

*Size* is an amount of text. *Prose* is the part of it that looks like running text: outside links, in long lines.

A page may be judged twice, with and without its site's template, so what does not depend on that is cached.
"""

from typing import NamedTuple

import numpy as np

from clipwell.dom import metadata
from clipwell.dom.arrays import Flags, Floats, Numbers, Values, is_in, range_sums
from clipwell.dom.tags import BLOCKS, HEADINGS
from clipwell.lazy import cached_per_object
from clipwell.neural import Matrix
from clipwell.recommend.main_content import PROSE_LINE_SIZE
from clipwell.recommend.skeleton import FIRST_DENSE_CODE_POINT, Skeleton, to_code_points

NamedValues = dict[str, Values]

# Hidden text counts this much less as prose.
HIDDEN_DISCOUNT = 0.7
# And so does text that the site's other pages repeat.
REPEATED_DISCOUNT = 0.8
# Texts are compared by sequences of this many characters, or of fewer in a script such as Chinese.
NGRAM_LENGTH = 6
DENSE_NGRAM_LENGTH = 2
NGRAM_TABLE_SIZE = 1 << 16
SENTENCE_ENDS = ".!?。！？؟।"
CLOSING_MARKS = '"”»)」'
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ"
FORM_CONTROLS = frozenset({"input", "button", "select", "textarea"})


class CharacterClass(NamedTuple):
    characters: str
    scale: int
    """What its share of a text is multiplied by, so that rare and common classes come to a like range."""


# Each of these is a feature: how dense such characters are in the block's text.
CHARACTER_DENSITIES = {
    "sentence_end_density": CharacterClass(SENTENCE_ENDS, scale=40),
    "comma_density": CharacterClass(",;，、،", scale=40),
    "digit_density": CharacterClass("0123456789", scale=4),
    "capital_density": CharacterClass(CAPITALS, scale=4),
    "currency_density": CharacterClass("$€£¥₹₽", scale=20),
    "newline_and_tab_density": CharacterClass("\n\t", scale=10),
}
# For each 16-bit code point, the number of its class, from 1. No character may be in two classes.
CLASS_NUMBERS = np.zeros(0x10000, np.uint8)
for _number, _character_class in enumerate(CHARACTER_DENSITIES.values(), 1):
    CLASS_NUMBERS[[ord(character) for character in _character_class.characters]] = _number


class BlockFeatures(NamedTuple):
    names: tuple[str, ...]
    matrix: Matrix
    """Axes: block, feature. The values run from about -1 to 1."""


def compute_features(skeleton: Skeleton, headline: int | None, is_repeated: Flags | None) -> BlockFeatures:
    """`is_repeated` tells which runs the site's other pages have too. It is None if no other page is known."""
    page = _PageStatistics(skeleton, headline, is_repeated)
    amounts = _measure_amounts(page) | _count_elements(skeleton)
    bounded = [
        *_measure_shares(page).items(),
        *_measure_positions(page).items(),
        *_measure_boilerplate(skeleton).items(),
        *_measure_template(page).items(),
        *_measure_wording(skeleton).items(),
        *_measure_flags(page).items(),
    ]
    names = (*amounts, *(name for name, _ in bounded))
    amount_rows = np.log1p(np.array(list(amounts.values()), np.float32)) / 4 - 1
    bounded_rows = np.array([values for _, values in bounded], np.float32).clip(-1, 1)
    return BlockFeatures(names, np.vstack([amount_rows, bounded_rows]).T)


class _BlockTexts:
    """Which runs are in each block's subtree, and sums over those."""

    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.outline = skeleton.outline
        self.first_runs = self.outline.first_runs[skeleton.heads]
        self.end_runs = self.outline.end_runs[skeleton.heads]
        self.sizes = self.sum_runs(skeleton.run_sizes) + 1  # the 1 makes a size safe to divide by

    def sum_runs(self, run_values: Values) -> Floats:
        """For each block, sum a value over all the runs in its subtree."""
        return range_sums(run_values, self.first_runs, self.end_runs)

    def share_of_text(self, run_mask: Values) -> Floats:
        """For each block, return the share of its text that is in the runs of the mask."""
        return self.sum_runs(self.skeleton.run_sizes * run_mask) / self.sizes


class _PageStatistics(_BlockTexts):
    """The intermediate results that several features share."""

    def __init__(self, skeleton: Skeleton, headline: int | None, is_repeated: Flags | None) -> None:
        super().__init__(skeleton)
        outline = skeleton.outline
        self.has_template = is_repeated is not None
        self.run_is_repeated = np.zeros(len(outline.runs), bool) if is_repeated is None else is_repeated
        self.has_headline = headline is not None
        self.headline_run = outline.first_runs[headline] if headline else 0
        self.is_block_level = outline.is_a(BLOCKS)

        # For each run. Its *line* is the nearest block-level element around it, such as a paragraph.
        self.run_lines = outline.nearest(self.is_block_level)[outline.owners]
        self.run_is_link = outline.in_link[outline.owners]
        unlinked_sizes = skeleton.run_sizes * ~self.run_is_link
        self.run_line_sizes: Values = unlinked_sizes
        if outline.runs:
            self.run_line_sizes = np.bincount(self.run_lines, unlinked_sizes)[self.run_lines]
        visibility = 1 - HIDDEN_DISCOUNT * outline.hidden[outline.owners]
        line_fullness = np.minimum(self.run_line_sizes / PROSE_LINE_SIZE, 1)
        novelty = 1 - REPEATED_DISCOUNT * self.run_is_repeated
        self.run_prose = unlinked_sizes * visibility * novelty * line_fullness**2

        # For each block.
        self.prose = self.sum_runs(self.run_prose)
        # The *main block* is the one with the most prose for the least other text.
        self.content_scores = 1.5 * self.prose - 0.5 * self.sizes
        self.main_block = int(np.argmax(self.content_scores))

        self.page_size = self.sizes[0]
        self.page_prose = self.prose[0]
        self.size_before_run = np.concatenate([[0], np.cumsum(skeleton.run_sizes)])


def _measure_amounts(page: _PageStatistics) -> NamedValues:
    """Return sizes and counts. They go through a logarithm, and small ones are multiplied first to spread them out."""
    skeleton = page.skeleton
    outline = page.outline
    own_run_counts = skeleton.sum_by_block(np.ones(len(outline.runs)))
    run_counts = skeleton.sum_by_subtree(own_run_counts) + 1
    size_before = page.size_before_run
    return {
        "own_size": skeleton.own_sizes,
        "size": page.sizes,
        "prose_size": page.prose,
        "mean_run_size": page.sizes / run_counts * 4,
        "run_count": run_counts,
        "image_count": 3 * outline.images[skeleton.heads],
        "own_mean_line_size": skeleton.sum_by_block(page.run_line_sizes) / np.maximum(own_run_counts, 1),
        "child_count": 4 * np.bincount(skeleton.parents, minlength=skeleton.size),
        "similar_sibling_count": 4 * _count_similar_siblings(skeleton),
        "depth": 4 * outline.depths[skeleton.heads],
        "text_distance_to_headline": abs(size_before[page.first_runs] - size_before[page.headline_run]),
        "run_distance_to_headline": abs(page.first_runs - page.headline_run),
        "page_prose_size": np.full(skeleton.size, page.page_prose),
    }


@cached_per_object
def _count_elements(skeleton: Skeleton) -> NamedValues:
    """Return the amounts of some kinds of element. But for headings, those that have no content count too."""
    outline = skeleton.outline

    def count(tags: frozenset[str]) -> Floats:
        return outline.sum_below(outline.is_a(tags))[skeleton.heads]

    return {
        "heading_count": 4 * skeleton.sum_by_subtree(skeleton.any_member(outline.is_a(HEADINGS))),
        "link_count": 4 * count(frozenset({"a"})),
        "line_break_count": 4 * count(frozenset({"br"})),
        "form_control_count": 4 * count(FORM_CONTROLS),
        "time_element_count": 4 * count(frozenset({"time"})),
    }


@cached_per_object
def _count_similar_siblings(skeleton: Skeleton) -> Values:
    """For each block, count the children of its parent that have its signature, itself included."""
    signatures = skeleton.signatures.indices[skeleton.members.searchsorted(skeleton.heads)]
    parent_and_signature = skeleton.parents * len(skeleton.members) + signatures
    _, groups, group_sizes = np.unique(parent_and_signature, return_inverse=True, return_counts=True)
    return group_sizes[groups]


def _measure_shares(page: _PageStatistics) -> NamedValues:
    """Return what a block's text is made of, and how much it is of its parent's and the page's."""
    parents = page.skeleton.parents
    share_of_page_prose = page.prose / (page.page_prose + 1)
    best_score = page.content_scores[page.main_block]
    return {
        "link_density": page.share_of_text(page.run_is_link),
        "prose_density": page.prose / page.sizes,
        "share_of_page_text": page.sizes / page.page_size,
        "share_of_page_prose": share_of_page_prose,
        "sqrt_share_of_page_prose": np.sqrt(share_of_page_prose),
        "share_of_parent_text": page.sizes / page.sizes[parents],
        "share_of_parent_prose": page.prose / (page.prose[parents] + 1),
        "relative_content_score": page.content_scores / (abs(best_score) + page.page_size / 10 + 1),
    }


def _measure_positions(page: _PageStatistics) -> NamedValues:
    """Return where a block lies in the page's text and prose."""
    skeleton = page.skeleton
    prose_share_before_run = np.concatenate([[0], np.cumsum(page.run_prose)]) / (page.page_prose + 1)
    prose_share_before = prose_share_before_run[page.first_runs]
    # The prose of the lines that are a block's children is highest for an article's body.
    line_parents = skeleton.parents[skeleton.block_of[page.run_lines]]
    child_line_prose = np.bincount(line_parents, page.run_prose, skeleton.size)
    return {
        "start_in_page_text": page.size_before_run[page.first_runs] / page.page_size,
        "end_in_page_text": page.size_before_run[page.end_runs] / page.page_size,
        "page_prose_before": prose_share_before,
        "page_prose_after": 1 - prose_share_before_run[page.end_runs],
        "page_prose_since_headline": prose_share_before - prose_share_before_run[page.headline_run],
        "side_of_headline": np.sign(page.first_runs - page.headline_run),
        "relative_child_line_prose": child_line_prose / (child_line_prose.max() + 1),
    }


@cached_per_object
def _measure_boilerplate(skeleton: Skeleton) -> NamedValues:
    """Return the shares of a block's text that the page repeats, or that only link within the page."""
    page = _BlockTexts(skeleton)
    outline = page.outline
    run_count = len(outline.runs)
    # The runs are entered backwards, so that the first occurrence of a text is the one that stays.
    first_run_with_text = dict(zip(reversed(outline.runs), reversed(range(run_count)), strict=True))
    first_occurrences = np.fromiter(map(first_run_with_text.__getitem__, outline.runs), np.intp, run_count)
    occurrence_counts = np.bincount(first_occurrences)[first_occurrences]
    is_in_fragment_link = outline.sum_above(outline.matching('a[href^="#"]')) > 0
    return {
        "seen_earlier_density": page.share_of_text(first_occurrences < np.arange(run_count)),
        "duplicate_text_density": page.share_of_text(occurrence_counts > 1),
        "fragment_link_density": page.share_of_text((outline.in_link & is_in_fragment_link)[outline.owners]),
    }


def _measure_template(page: _PageStatistics) -> NamedValues:
    """Return how much of a block the site's other pages repeat."""
    return {
        "template_density": page.share_of_text(page.run_is_repeated),
        "template_run_share": page.sum_runs(page.run_is_repeated) / np.maximum(page.end_runs - page.first_runs, 1),
    }


@cached_per_object
def _measure_wording(skeleton: Skeleton) -> NamedValues:
    """Return the features that go by the characters of a block's text."""
    page = _BlockTexts(skeleton)
    return _measure_line_endings(page) | _measure_topic(page) | _measure_character_densities(page)


def _measure_line_endings(page: _BlockTexts) -> NamedValues:
    """Return the shares of a block's text on lines that end as a sentence does, and on those cut short as teasers are."""
    skeleton = page.skeleton
    last_runs = skeleton.run_lines.searchsorted(skeleton.run_lines, "right") - 1
    last_positions = page.outline.run_lengths.cumsum()[last_runs] - 1
    last_characters = skeleton.code_points[last_positions]
    ends_with_dots = (last_characters == ord(".")) & (skeleton.code_points[last_positions - 1] == ord("."))
    is_cut_short = ends_with_dots | is_in(last_characters, to_code_points("…]>→"))
    is_sentence = is_in(last_characters, to_code_points(SENTENCE_ENDS + CLOSING_MARKS))
    return {
        "sentence_line_density": page.share_of_text(is_sentence & ~is_cut_short),
        "cut_short_line_density": page.share_of_text(is_cut_short),
    }


def _measure_topic(page: _BlockTexts) -> NamedValues:
    """Return the shares of a block's text that the page's title has too, and its description. No language is assumed."""
    skeleton = page.skeleton
    title = to_code_points(metadata.title(skeleton.tree))
    description = to_code_points(metadata.description(skeleton.tree))
    is_dense = 3 * (title >= FIRST_DENSE_CODE_POINT).sum() > len(title)
    length = DENSE_NGRAM_LENGTH if is_dense else NGRAM_LENGTH
    page_ngrams = _hash_ngrams(skeleton.code_points, length)
    character_counts = page.outline.characters[skeleton.heads] + 1

    def measure_overlap(text: Numbers) -> Floats:
        is_in_text = np.zeros(NGRAM_TABLE_SIZE, bool)
        is_in_text[_hash_ngrams(text, length)] = True
        return np.sqrt(page.sum_runs(skeleton.count_by_run(is_in_text.take(page_ngrams))) / character_counts)

    return {"title_overlap": measure_overlap(title), "description_overlap": measure_overlap(description)}


def _hash_ngrams(code_points: Numbers, length: int) -> Numbers:
    """For each character, hash the sequence that starts with it. Latin letters count alike in either case."""
    folded = code_points.astype(np.uint16) | 0x20
    hashes = folded.copy()
    for offset in range(1, length):
        hashes *= 197  # which wraps around at the size of the table
        hashes[:-offset] += folded[offset:]
    return hashes


def _measure_character_densities(page: _BlockTexts) -> NamedValues:
    class_numbers = CLASS_NUMBERS.take(page.skeleton.code_points & 0xFFFF)
    densities: NamedValues = {}
    for number, (name, character_class) in enumerate(CHARACTER_DENSITIES.items(), 1):
        counts = page.sum_runs(page.skeleton.count_by_run(class_numbers == number))
        densities[name] = np.tanh(character_class.scale * counts / page.sizes)
    return densities


def _measure_flags(page: _PageStatistics) -> NamedValues:
    skeleton = page.skeleton
    outline = page.outline
    blocks = np.arange(skeleton.size)
    spans_headline_run = (page.first_runs <= page.headline_run) & (page.end_runs > page.headline_run)
    return {
        "is_hidden": outline.hidden[skeleton.heads],
        "is_in_link": outline.in_link[skeleton.heads],
        "is_block_level": skeleton.any_member(page.is_block_level),
        "is_image": skeleton.is_image,
        "is_aria_hidden": outline.sum_above(outline.matching("[aria-hidden=true]"))[skeleton.heads] > 0,
        "is_in_main_block": (blocks >= page.main_block) & (blocks < skeleton.ends[page.main_block]),
        "contains_main_block": (blocks <= page.main_block) & (skeleton.ends > page.main_block),
        "contains_headline": spans_headline_run & page.has_headline,
        "page_has_headline": np.full(skeleton.size, page.has_headline),
        "template_is_known": np.full(skeleton.size, page.has_template),
    }
