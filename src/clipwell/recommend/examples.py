"""What the crowd keeps of a clip: each block's traits, and whether it was kept. The page itself is not kept."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Flags, Floats, Numbers, range_sums
from clipwell.page import Selection
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.taught_marks import TaughtMarks, describe_marks
from clipwell.recommend.taught_recipes import measure_sections
from clipwell.recommend.traits import Keys, Traits

EPSILON = 1e-9
# Two clips are of one template if this share of either is on line paths that the other's page has too.
MIN_COMPARABLE_SHARE = 0.2
# They agree if each keeps this much of what the other keeps on those paths.
MIN_AGREEMENT = 0.6
WHOLE_PAGE_SHARE = 0.95


class LineSummary(NamedTuple):
    """What a clip keeps of each kind of line on its page. Lines are of one kind if they have the same path."""

    paths: Keys
    """The hashes of the page's distinct line paths, sorted."""
    kept_shares: Floats
    """For each path, the share of its content that is kept."""
    shares_of_clip: Floats
    """For each path, its share of all that is kept."""

    def take(self, indices: Numbers) -> "LineSummary":
        return LineSummary(self.paths[indices], self.kept_shares[indices], self.shares_of_clip[indices])


class _UnanimousPaths(NamedTuple):
    """The leaf paths of which a clip keeps every block, and those of which it keeps none."""

    kept: Keys
    left_out: Keys


@dataclass(frozen=True, eq=False)
class TrainingExample:
    """A clip, as the site model learns from it."""

    traits: Traits
    kept: Flags
    """For each block, whether the content directly in it is kept."""
    plausibility: float
    """How much of what is kept the cold model would have kept too, from 0 to 1."""
    marks: TaughtMarks
    recipe_votes: Floats
    """For each section of a recipe, whether it is kept: see `measure_sections`."""

    @classmethod
    def of(cls, selection: Selection) -> "TrainingExample":
        analysis = selection.page.derived(PageAnalysis)
        outline = selection.page.outline
        has_own_content = outline.is_a({"img"})
        has_own_content[outline.owners] = True
        is_selected = np.frombuffer(selection.marks.selected(outline.tree), bool)
        kept = analysis.skeleton.any_member(is_selected & has_own_content)
        kept_sizes = analysis.traits.sizes * kept
        plausibility = float(kept_sizes @ analysis.probabilities / (kept_sizes.sum() + EPSILON))
        marks = describe_marks(analysis.skeleton, selection.marks)
        return cls(analysis.traits, kept, plausibility, marks, measure_sections(analysis, selection.marks))

    @property
    def size(self) -> float:
        """The amount of content that is kept."""
        return float(self.traits.sizes[self.kept].sum())

    @property
    def keeps_whole_page(self) -> bool:
        return bool(self.size > WHOLE_PAGE_SHARE * self.traits.sizes.sum())

    @cached_property
    def lines(self) -> LineSummary:
        paths, path_indices = np.unique(self.traits.line_paths, return_inverse=True)
        kept_sizes = np.bincount(path_indices, self.traits.sizes * self.kept)
        total_sizes = np.bincount(path_indices, self.traits.sizes) + EPSILON
        return LineSummary(paths, kept_sizes / total_sizes, kept_sizes / (kept_sizes.sum() + EPSILON))

    def agrees_with(self, other: "TrainingExample") -> bool | None:
        """Return whether two clips keep the same kinds of line, or None if their pages have too few in common to tell."""
        _, own_indices, other_indices = np.intersect1d(
            self.lines.paths, other.lines.paths, assume_unique=True, return_indices=True
        )
        own_lines = self.lines.take(own_indices)
        other_lines = other.lines.take(other_indices)
        verdicts = {_is_also_kept(own_lines, other_lines), _is_also_kept(other_lines, own_lines)} - {None}
        return all(verdicts) if verdicts else None

    def contradicts(self, other: "TrainingExample") -> bool:
        """Return whether two clips are of one template, and disagree."""
        return self.agrees_with(other) is False

    def overlaps(self, other: "TrainingExample") -> bool:
        """Return whether two clips keep any kind of line in common."""
        own_paths = self.lines.paths[self.lines.kept_shares > 0]
        other_paths = other.lines.paths[other.lines.kept_shares > 0]
        return bool(np.isin(own_paths, other_paths).any())

    def corrected_by(self, other: "TrainingExample") -> "TrainingExample":
        """Return this example, changed to follow the other wherever one keeps all of a leaf path and one keeps none."""
        own_paths = self._find_unanimous_paths()
        other_paths = other._find_unanimous_paths()
        to_leave_out = np.intersect1d(own_paths.kept, other_paths.left_out)
        to_keep = np.intersect1d(own_paths.left_out, other_paths.kept)
        flipped_paths = np.concatenate([to_leave_out, to_keep])
        if not len(flipped_paths):
            return self
        kept = self.kept ^ np.isin(self.traits.leaf_paths, flipped_paths)
        blocks = self.marks["block"]
        # A mark stands as long as some of the content under it is still as it says.
        kept_counts = range_sums(kept, blocks, self.traits.ends[blocks])
        left_out_counts = range_sums(~kept & (self.traits.sizes > 0), blocks, self.traits.ends[blocks])
        stands = np.where(self.marks["is_keep"], kept_counts, left_out_counts) > 0
        recipe_votes = np.where(other.recipe_votes != 0, other.recipe_votes, self.recipe_votes)
        return replace(self, kept=kept, marks=self.marks[stands], recipe_votes=recipe_votes)

    def _find_unanimous_paths(self) -> _UnanimousPaths:
        kept = self.traits.leaf_paths[self.kept]
        left_out = self.traits.leaf_paths[~self.kept]
        return _UnanimousPaths(np.setdiff1d(kept, left_out), np.setdiff1d(left_out, kept))


def _is_also_kept(lines: LineSummary, other_lines: LineSummary) -> bool | None:
    """Return whether another clip keeps enough of what one keeps, given both on the paths that their pages share.

    Return None if too little of the first clip is on those paths.
    """
    comparable_share = lines.shares_of_clip.sum()
    if comparable_share < MIN_COMPARABLE_SHARE:
        return None
    also_kept = np.minimum(other_lines.kept_shares / (lines.kept_shares + EPSILON), 1)
    return bool(lines.shares_of_clip @ also_kept >= MIN_AGREEMENT * comparable_share)
