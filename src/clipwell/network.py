"""Fitted weights, and the small neural networks made of them. The scripts in training/ write the files."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Weights = dict[str, Matrix]

# BLAS hands larger products to threads, which at these sizes cost more than they save.
ROWS_AT_ONCE = 32


@cache
def load_weights(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as arrays:
        return {name: array.astype(np.float32) if array.dtype.kind == "f" else array for name, array in arrays.items()}


def layer(inputs: Matrix, weights: Weights, name: str) -> Matrix:
    matrix, bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
    if inputs.ndim != 2 or matrix.ndim != 2:
        return inputs @ matrix + bias
    whole = len(inputs) // ROWS_AT_ONCE * ROWS_AT_ONCE
    batches = inputs[:whole].reshape(-1, ROWS_AT_ONCE, len(matrix)) @ matrix
    return np.concatenate([batches.reshape(whole, len(bias)), inputs[whole:] @ matrix]) + bias


def relu(values: Matrix) -> Matrix:
    return np.maximum(values, 0, out=values)


def chance(log_odds: Matrix) -> Matrix:
    return np.add(np.tanh(log_odds / 2) / 2, 0.5, dtype=np.float32)
