"""The few NumPy idioms that per-node measures are made of. All the arrays here have one axis."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Values = Numbers | Floats | Flags
Scalar = TypeVar("Scalar", bound=np.generic)


def running_sums(values: Values) -> Floats:
    """Return the prefix sums with a 0 in front, so that `values[start:end]` sums to `sums[end] - sums[start]`."""
    sums = np.zeros(len(values) + 1)
    sums[1:] = values
    sums.cumsum(out=sums)
    return sums


def range_sums(values: Values, starts: Numbers, ends: Numbers) -> Floats:
    """Return the sum of `values[start:end]` for each pair of a start and an end."""
    sums = running_sums(values)
    return sums.take(ends) - sums.take(starts)


def subtree_sums(values: Values, ends: Numbers) -> Floats:
    """Return the sum of `values[index : ends[index]]` for each index."""
    sums = running_sums(values)
    return sums.take(ends) - sums[:-1]


def sums_by(groups: Numbers, values: Values | None = None, size: int = 0) -> Floats:
    """Return the sum of the values in each group, or without `values`, how many members it has.

    `groups[i]` is the number of the group that `values[i]` is in. The result has at least `size` entries.
    """
    return np.bincount(groups, values, size).astype(float, copy=False)


def distinct(values: NDArray[Scalar]) -> NDArray[Scalar]:
    """Return each value once, in order. A plain `np.unique` imports `numpy.ma`, which slows the command line's start."""
    ordered = np.sort(values)
    is_first = np.ones(len(ordered), bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return ordered[is_first]


def is_in(values: Numbers | Floats, others: Numbers | Floats) -> Flags:
    """Return a mask of the values that occur in `others`. `np.isin` is several times slower at these sizes."""
    if not len(others):
        return np.zeros(len(values), bool)
    ordered = np.sort(others)
    # Searching all but the last keeps the index in range for a value that is above them all.
    closest = ordered[ordered[:-1].searchsorted(values)]
    return np.asarray(closest == values)


def gather_lists(lengths: Numbers, chosen: Numbers) -> tuple[Numbers, Numbers]:
    """Pick some of the lists that lie end to end in an array. Return the indices of their items, and their lengths.

    >>> indices, lengths = gather_lists(np.array([2, 1, 3]), chosen=np.array([2, 0]))
    >>> indices.tolist(), lengths.tolist()
    ([3, 4, 5, 0, 1], [3, 2])
    """
    chosen_lengths = lengths[chosen]
    # An item is as far from its place in the result as the end of its list is.
    shifts = (lengths.cumsum()[chosen] - chosen_lengths.cumsum()).repeat(chosen_lengths)
    return shifts + np.arange(len(shifts)), chosen_lengths
