"""What some clips of a site agree on: a ridge regression from blocks' traits to whether they are kept.

It learns as much from what was left out as from what was kept. Many traits say the same on the pages that it has seen,
and ridge spreads the weight over them all, so a new page that lacks a few still comes out right.

An *occurrence* is one trait on one block. Many occurrences share a key, and the model has one weight for each key.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers, distinct, is_in, range_sums, sums_by
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.taught_marks import TaughtMarks, join_marks
from clipwell.recommend.traits import KIND_IS_INHERITED, KIND_IS_STABLE, KIND_TRUST, Keys, Traits, kinds_of, make_keys

# For one clip. It grows with the root of their number, since a site's pages mostly repeat each other's evidence.
RIDGE_PENALTY = 3
SOLVER_STEPS = 40
# Long texts count more, but not so much more that a price is lost beside an article.
SIZE_EXPONENT = 0.4
# What the median clip keeps is scaled to this much importance, so that the penalty weighs alike on short and long clips.
CLIP_IMPORTANCE = 100
EPSILON = 1e-12


class Familiarity(NamedTuple):
    """How like the pages of a model's clips another page is. Both figures run from 0 to 1."""

    trait_coverage: float
    """The share of a clip's supporting traits that the page has, for the clip where that is highest."""
    known_line_share: float
    """The share of the page's line paths that were on the clips' pages."""


@dataclass(frozen=True)
class SiteModel:
    keys: Keys
    """The keys of all traits on the clips' pages, sorted."""
    weights: Floats
    """For each of those keys, its weight."""
    kept_shares: Floats
    """For each of those keys, the share that is kept of the content that it holds for."""
    marks: TaughtMarks
    """The marks of all the clips."""
    recipe_votes: Floats
    """For each section of a recipe, how many more clips keep it than leave it out."""
    supporting_keys: Keys
    """For one clip after another, its *supporting traits*: the stable ones for which its content is kept."""
    supporting_shares: Floats
    """For each supporting trait, its share of all the support for its clip."""
    supporting_clips: Numbers
    """For each supporting trait, the index of its clip."""
    line_paths: Keys
    """Every line path on the clips' pages."""

    @classmethod
    def fit(cls, examples: list[TrainingExample], votes: list[float]) -> "SiteModel":
        """Fit a model to examples, each of which counts for as much as its vote."""
        pages = [example.traits for example in examples]
        design = _DesignMatrix.stack(pages)
        keys, columns = np.unique(design.keys, return_inverse=True)  # `columns` gives each occurrence's index in `keys`
        kinds = kinds_of(keys)
        targets = np.concatenate([example.kept.astype(float) for example in examples])
        penalties = RIDGE_PENALTY * np.sqrt(sum(votes)) / KIND_TRUST[kinds] ** 2
        weights = _solve_ridge(design, columns, _weigh_blocks(examples, votes), targets, penalties)

        # An occurrence of a stable trait supports its clip by its weight, times the kept content that it holds for.
        kept_sizes = np.concatenate([example.kept * example.traits.sizes for example in examples])
        supporting_weights = weights.clip(0) * KIND_IS_STABLE[kinds]
        kept_by_occurrence = design.sum_by_occurrence(kept_sizes)
        support = kept_by_occurrence * supporting_weights[columns]
        is_supporting = support > 0

        # Sum that for each pair of a clip and a key. A pair is packed into one number.
        occurrence_clips = np.arange(len(pages)).repeat([len(page.keys) for page in pages])
        occurrence_pairs = occurrence_clips * len(keys) + columns
        pairs, pair_indices = np.unique(occurrence_pairs[is_supporting], return_inverse=True)
        pair_clips, pair_columns = np.divmod(pairs, len(keys))
        pair_support = sums_by(pair_indices, support[is_supporting])
        clip_support = sums_by(pair_clips, pair_support)

        size_by_occurrence = design.sum_by_occurrence(np.concatenate([page.sizes for page in pages]))
        return cls(
            keys=keys,
            weights=weights,
            kept_shares=sums_by(columns, kept_by_occurrence) / (sums_by(columns, size_by_occurrence) + EPSILON),
            marks=join_marks([example.marks for example in examples]),
            recipe_votes=np.sum([example.recipe_votes for example in examples], axis=0),
            supporting_keys=keys[pair_columns],
            supporting_shares=pair_support / clip_support[pair_clips],
            supporting_clips=pair_clips,
            line_paths=np.unique(np.concatenate([example.lines.paths for example in examples])),
        )

    def measure_familiarity(self, traits: Traits) -> Familiarity:
        is_on_page = is_in(self.supporting_keys, traits.keys)
        coverage_by_clip = sums_by(self.supporting_clips, self.supporting_shares * is_on_page)
        is_line_known = is_in(distinct(traits.line_paths), self.line_paths)
        return Familiarity(float(coverage_by_clip.max(initial=0)), float(is_line_known.mean()))

    def score_blocks(self, traits: Traits) -> Floats:
        """For each block of a page, return about 1 if it is to be kept and about 0 if not."""
        columns, is_known = self._look_up(traits.keys)
        return _DesignMatrix(traits.keys, traits.blocks, traits.ends).sum_by_block(self.weights[columns] * is_known)

    def measure_paths(self, paths: Numbers) -> Floats:
        """For each path, return the share that the clips keep of what is under it, or NaN if their pages lack it."""
        return self.measure_traits(make_keys(paths, "path"))

    def measure_traits(self, keys: Keys) -> Floats:
        """For each trait, return the share that the clips keep of what has it, or NaN if their pages lack it."""
        columns, is_known = self._look_up(keys)
        return np.where(is_known, self.kept_shares[columns], np.nan)

    def _look_up(self, keys: Keys) -> tuple[Numbers, Flags]:
        """Return each key's index in `self.keys`, and whether it is there."""
        columns = self.keys[:-1].searchsorted(keys)  # without the last key, no index is past the end
        return columns, self.keys[columns] == keys


class _DesignMatrix:
    """The regression's matrix of 0s and 1s, with a row for each block and a column for each occurrence of a trait.

    It is never written out. An occurrence holds for its block alone or for that block's subtree, so a column's 1s are
    a range, and a product with the matrix is a prefix sum.
    """

    def __init__(self, keys: Keys, blocks: Numbers, ends: Numbers) -> None:
        self.keys = keys
        self._block_count = len(ends)
        self._starts = blocks.astype(np.intp)
        self._stops = np.where(KIND_IS_INHERITED.take(kinds_of(keys)), ends[blocks], self._starts + 1)

    @classmethod
    def stack(cls, pages: list[Traits]) -> "_DesignMatrix":
        """Make one matrix of several pages, by numbering their blocks consecutively."""
        offsets = np.cumsum([0, *(len(page.ends) for page in pages)])[:-1]
        return cls(
            np.concatenate([page.keys for page in pages]),
            np.concatenate([page.blocks + offset for page, offset in zip(pages, offsets, strict=True)]),
            np.concatenate([page.ends + offset for page, offset in zip(pages, offsets, strict=True)]),
        )

    def sum_by_block(self, occurrence_values: Floats) -> Floats:
        """For each block, sum the values of the occurrences that hold for it."""
        starting = sums_by(self._starts, occurrence_values, self._block_count + 1)
        stopping = sums_by(self._stops, occurrence_values, self._block_count + 1)
        return np.cumsum(starting - stopping)[:-1]

    def sum_by_occurrence(self, block_values: Floats) -> Floats:
        """For each occurrence, sum the values of the blocks that it holds for."""
        return range_sums(block_values, self._starts, self._stops)


def _solve_ridge(
    design: _DesignMatrix, columns: Numbers, importance: Floats, targets: Floats, penalties: Floats
) -> Floats:
    """Return a weight for each key, by conjugate gradients with the diagonal as preconditioner.

    `columns` has a value for each occurrence, `importance` and `targets` for each block, and `penalties` for each key.
    """

    def sum_by_key(block_values: Floats) -> Floats:
        return sums_by(columns, design.sum_by_occurrence(importance * block_values))

    preconditioner = 1 / (penalties + sum_by_key(np.ones(len(targets))))
    weights = np.zeros(len(penalties))
    residual = sum_by_key(targets)
    residual_norm = (residual**2 * preconditioner).sum()
    direction = residual * preconditioner
    for _ in range(SOLVER_STEPS):
        curvature = sum_by_key(design.sum_by_block(direction[columns])) + penalties * direction
        step = residual_norm / ((direction * curvature).sum() + EPSILON)
        weights = weights + step * direction
        residual = residual - step * curvature
        previous_norm = residual_norm
        residual_norm = (residual**2 * preconditioner).sum()
        direction = residual * preconditioner + residual_norm / (previous_norm + EPSILON) * direction
    return weights


def _weigh_blocks(examples: list[TrainingExample], votes: list[float]) -> Floats:
    """Return the importance of each block of all examples. They share one scale, so no clip counts more for being short."""
    sizes_by_example = [example.traits.sizes.astype(float) ** SIZE_EXPONENT for example in examples]
    kept_sizes = [sizes[example.kept].sum() for sizes, example in zip(sizes_by_example, examples, strict=True)]
    median_size = np.median(kept_sizes) + EPSILON
    return np.concatenate(
        [sizes * (CLIP_IMPORTANCE * vote / median_size) for sizes, vote in zip(sizes_by_example, votes, strict=True)]
    )
