"""The few array idioms that per-node measures are made of."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Values = Numbers | Floats | Flags


def running_sums(values: Values) -> Floats:
    """With a 0 in front, so that the sum of `values[start:end]` is `sums[end] - sums[start]`."""
    sums = np.zeros(len(values) + 1)
    np.cumsum(values, out=sums[1:])
    return sums


def range_sums(values: Values, starts: Numbers, ends: Numbers) -> Floats:
    sums = running_sums(values)
    return sums.take(ends) - sums.take(starts)


def sums_by(groups: Numbers, values: Values | None = None, size: int = 0) -> Floats:
    """For each group's number, the sum of its values; with none, its count."""
    return np.bincount(groups, values, size).astype(float, copy=False)


def among(values: Numbers | Floats, others: Numbers | Floats) -> Flags:
    """As `np.isin`, which is several times slower at these sizes."""
    ordered = np.sort(others)
    return np.asarray(ordered[ordered[:-1].searchsorted(values)] == values)


def lists_of(lengths: Numbers, which: Numbers) -> tuple[Numbers, Numbers]:
    """Lists of these lengths lie end to end. Returns the places of the items of the chosen ones, and their lengths."""
    counts = lengths[which]
    leaps = (lengths.cumsum()[which] - counts.cumsum()).repeat(counts)
    return leaps + np.arange(len(leaps)), counts
