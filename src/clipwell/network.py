"""Fitted weights, and the small neural networks made of them. The scripts in training/ write the files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]


def load_weights(path: Path) -> dict[str, Matrix]:
    with np.load(path, allow_pickle=False) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays}


def layer(inputs: Matrix, weights: dict[str, Matrix], name: str) -> Matrix:
    return inputs @ weights[f"{name}.weight"] + weights[f"{name}.bias"]


def relu(values: Matrix) -> Matrix:
    return np.maximum(values, 0, out=values)
