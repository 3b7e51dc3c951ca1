"""What the crowd keeps of a clip: each block's traits, and whether it was kept. The page itself is not kept."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from clipwell.dom.arrays import Flags, Floats
from clipwell.page import Selection
from clipwell.recommend.analysis import PageAnalysis
from clipwell.recommend.traits import Keys, Traits

TINY = 1e-9
# Two clips are of one template if this share of either has a place on the other's page.
COMPARABLE = 0.2
# They agree if each keeps this much of what the other keeps there.
AGREEMENT = 0.6
WHOLE_PAGE = 0.95


class Lines(NamedTuple):
    """A page's kinds of line, in the order of their ways."""

    ways: Keys
    kept: Floats
    """The share of each kind's content that is kept."""
    shares: Floats
    """Its share of all that is kept."""


@dataclass(frozen=True, eq=False)
class TrainingExample:
    traits: Traits
    kept: Flags
    """For each block."""
    plausibility: float
    """How much of what is kept the cold model would have kept too."""

    @classmethod
    def of(cls, selection: Selection) -> "TrainingExample":
        reading = selection.page.derived(PageAnalysis)
        outline = selection.page.outline
        has_content = outline.is_a({"img"})
        has_content[outline.owners] = True
        kept = reading.skeleton.any_member(np.frombuffer(selection.marks.selected(outline.tree), bool) & has_content)
        sizes = reading.traits.sizes * kept
        return cls(reading.traits, kept, float(sizes @ reading.chances / (sizes.sum() + TINY)))

    @property
    def size(self) -> float:
        return float(self.traits.sizes[self.kept].sum())

    @property
    def takes_all(self) -> bool:
        return bool(self.size > WHOLE_PAGE * self.traits.sizes.sum())

    @cached_property
    def lines(self) -> Lines:
        ways, which = np.unique(self.traits.ways, return_inverse=True)
        kept = np.bincount(which, self.traits.sizes * self.kept)
        offered = np.bincount(which, self.traits.sizes) + TINY
        return Lines(ways, kept / offered, kept / (kept.sum() + TINY))

    def agrees_with(self, other: "TrainingExample") -> bool | None:
        """None if their pages have too little in common to tell."""
        _, *places = np.intersect1d(self.lines.ways, other.lines.ways, assume_unique=True, return_indices=True)
        sides = [
            (each.lines.kept[place], each.lines.shares[place])
            for each, place in zip((self, other), places, strict=True)
        ]
        verdicts = [
            bool(shares @ np.minimum(others / (kept + TINY), 1) >= AGREEMENT * shares.sum())
            for (kept, shares), (others, _) in (sides, sides[::-1])
            if shares.sum() >= COMPARABLE
        ]
        return all(verdicts) if verdicts else None

    def overlaps(self, other: "TrainingExample") -> bool:
        """Whether they keep any kind of line in common."""
        ours, theirs = (each.lines.ways[each.lines.kept > 0] for each in (self, other))
        return bool(np.isin(ours, theirs).any())

    def overruled_by(self, later: "TrainingExample") -> "TrainingExample":
        """This lesson, but for the kinds of content that it has all one way and the later one has all the other."""
        (kept, left), (kept_later, left_later) = self._unanimous(), later._unanimous()
        flipped = np.concatenate([np.intersect1d(kept, left_later), np.intersect1d(left, kept_later)])
        return replace(self, kept=self.kept ^ np.isin(self.traits.leaf_ways, flipped)) if len(flipped) else self

    def _unanimous(self) -> tuple[Keys, Keys]:
        ways = self.traits.leaf_ways
        kept, left = ways[self.kept], ways[~self.kept]
        return np.setdiff1d(kept, left), np.setdiff1d(left, kept)
