"""What some clips of a site agree on: a ridge regression from blocks' traits to whether they are kept.

It learns as much from what was left out as from what was kept. Many traits say the same on the pages that it has seen,
and ridge spreads its trust over them all, so a new page that lacks a few still comes out right.
"""

from dataclasses import dataclass

import numpy as np

from clipwell.dom.arrays import Floats, Numbers, among, range_sums, sums_by
from clipwell.recommend.examples import TrainingExample
from clipwell.recommend.traits import INHERITED, KIND_BITS, LASTING, SCALES, Keys, Traits

RIDGE = 3
STEPS = 40
# Long texts count more, but not so much more that a price is lost beside an article.
LENGTH_POWER = 0.4
TINY = 1e-12


@dataclass(frozen=True)
class SiteModel:
    keys: Keys
    weights: Floats
    reasons: Keys
    """The lasting traits for which the clips' content is kept."""
    shares: Floats
    """For each reason, its share of the cause in one clip,"""
    clip_numbers: Numbers
    """and which clip that is."""
    ways: Keys
    """Every kind of line on the clips' pages."""

    @classmethod
    def fit(cls, lessons: list[TrainingExample], votes: list[float]) -> "SiteModel":
        each = [lesson.traits for lesson in lessons]
        starts = np.cumsum([0, *(len(traits.ends) for traits in each)])[:-1]
        design = _Design(
            occurring := np.concatenate([traits.keys for traits in each]),
            np.concatenate([traits.blocks + start for traits, start in zip(each, starts, strict=True)]),
            np.concatenate([traits.ends + start for traits, start in zip(each, starts, strict=True)]),
        )
        keys, columns = np.unique(occurring, return_inverse=True)
        kinds = keys % (1 << KIND_BITS)
        wanted = np.concatenate([lesson.kept.astype(float) for lesson in lessons])
        weights = _solve(design, columns, _importance(lessons, votes), wanted, RIDGE / SCALES[kinds] ** 2)

        kept = design.gather(np.concatenate([lesson.kept * lesson.traits.sizes for lesson in lessons]))
        causes = kept * (weights.clip(0) * LASTING[kinds])[columns]
        whose = np.arange(len(each)).repeat([len(traits.keys) for traits in each])
        pairs, which = np.unique((whose * len(keys) + columns)[causes > 0], return_inverse=True)
        whose, reasons = np.divmod(pairs, len(keys))
        shares = sums_by(which, causes[causes > 0])
        ways = np.unique(np.concatenate([lesson.lines.ways for lesson in lessons]))
        return cls(keys, weights, keys[reasons], shares / sums_by(whose, shares)[whose], whose, ways)

    def familiarity(self, traits: Traits) -> tuple[float, float]:
        """How many of some clip's reasons hold on a page, and how many of the page's kinds of line are known."""
        placed = sums_by(self.clip_numbers, self.shares * among(self.reasons, traits.keys)).max(initial=0)
        return float(placed), float(among(np.unique(traits.ways), self.ways).mean())

    def scores(self, traits: Traits) -> Floats:
        """For each block, about 1 if it is to be kept and 0 if not."""
        places = self.keys[:-1].searchsorted(traits.keys)
        weights = self.weights[places] * (self.keys[places] == traits.keys)
        return _Design(traits.keys, traits.blocks, traits.ends).scores(weights)


class _Design:
    """The regression's matrix, never written out. Each trait that occurs holds for a range of blocks."""

    def __init__(self, keys: Keys, blocks: Numbers, ends: Numbers) -> None:
        self._starts, self._size = blocks.astype(np.intp), len(ends) + 1
        self._stops = np.where(keys % (1 << KIND_BITS) < len(INHERITED), ends[blocks], self._starts + 1)

    def scores(self, weights: Floats) -> Floats:
        """For each block, from a weight for each trait that occurs."""
        return np.cumsum(sums_by(self._starts, weights, self._size) - sums_by(self._stops, weights, self._size))[:-1]

    def gather(self, values: Floats) -> Floats:
        """For each trait that occurs, the sum of a value over the blocks that have it."""
        return range_sums(values, self._starts, self._stops)


def _solve(design: _Design, columns: Numbers, importance: Floats, wanted: Floats, penalty: Floats) -> Floats:
    """Weighted ridge regression, by conjugate gradients with the diagonal as preconditioner."""

    def by_trait(values: Floats) -> Floats:
        return sums_by(columns, design.gather(importance * values))

    residual, scale = by_trait(wanted), 1 / (penalty + by_trait(np.ones(len(wanted))))
    weights, direction, progress = np.zeros(len(penalty)), residual * scale, (residual**2 * scale).sum()
    for _ in range(STEPS):
        pull = by_trait(design.scores(direction[columns])) + penalty * direction
        step = progress / ((direction * pull).sum() + TINY)
        weights, residual = weights + step * direction, residual - step * pull
        before, progress = progress, (residual**2 * scale).sum()
        direction = residual * scale + progress / (before + TINY) * direction
    return weights


def _importance(lessons: list[TrainingExample], votes: list[float]) -> Floats:
    """For each block. What the middle clip keeps comes to 100, so that no clip counts more for being short."""
    sizes = [lesson.traits.sizes.astype(float) ** LENGTH_POWER for lesson in lessons]
    usual = np.median([some[lesson.kept].sum() for some, lesson in zip(sizes, lessons, strict=True)])
    return np.concatenate([some * (100 * vote / (usual + TINY)) for some, vote in zip(sizes, votes, strict=True)])
