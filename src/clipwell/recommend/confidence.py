"""The chance that a recommendation is good, from signs that each run from 0 to 1. training/confidence.py fits it."""

from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from clipwell.neural import Matrix, chance, layer, load_weights

WEIGHTS = Path(__file__).with_name("confidence.npz")
GOOD = 0.85
"""The F1 by words, against what the user wanted, that leaves no more than a small correction to make."""


def confidence(kind: Literal["clips", "page"], *signs: float) -> float:
    return float(chance(layer(inputs(signs), load_weights(WEIGHTS), kind)))


def inputs(signs: ArrayLike) -> Matrix:
    """Most of what a sign says is in how near to 1 it comes."""
    return np.array(-np.log(1.02 - np.clip(signs, 0, 1)), np.float32)
