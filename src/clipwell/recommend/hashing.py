"""Hashing whole arrays at once: combinations of values, and the paths of all a page's nodes."""

import numpy as np
from numpy.typing import NDArray

from clipwell.dom.arrays import Numbers
from clipwell.dom.outline import Outline

Hashes = NDArray[np.int64]

# Two primes just below 2**31, so that the product of two hashes fits into 64 bits.
HASH_MODULUS = 2147483647
SCRAMBLE_MODULUS = 2147483629


def combine(*arrays: Numbers) -> Hashes:
    """Hash several arrays of one length into one, element by element. Their order matters."""
    combined = np.zeros(len(arrays[0]), np.int64)
    for array in arrays:
        combined = (combined * 48271 + array + 1) * 16807 % HASH_MODULUS
    return combined


def hash_paths(outline: Outline, steps: Numbers) -> Hashes:
    """For each node, hash the steps from the root down to it, given a hash of each node's own step."""
    # A path's hash is the sum of its steps', which takes one prefix sum for the whole page. A sum ignores order, so
    # each step is first mixed with its depth, and squared so that the mix is not linear.
    steps_at_depth = combine(steps * outline.depths.astype(np.int64) % HASH_MODULUS, steps)
    scrambled = steps_at_depth * steps_at_depth % SCRAMBLE_MODULUS
    return outline.sum_above(scrambled.astype(float)).astype(np.int64) % HASH_MODULUS
