"""Fitted weights, and the small neural networks made of them. The scripts in training/ write the files."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Weights = dict[str, Matrix]

# BLAS hands larger products to threads, which at these sizes cost more than they save.
ROWS_AT_ONCE = 32


FEATURE_NAMES = "feature_names"


class StaleWeightsError(RuntimeError):
    """A model's features have been changed in the code, and it has not been trained again."""


@cache
def load_weights(path: Path) -> Weights:
    with np.load(path, allow_pickle=False) as arrays:
        return {name: array.astype(np.float32) if array.dtype.kind == "f" else array for name, array in arrays.items()}


@cache
def load_model(path: Path, feature_names: tuple[str, ...]) -> Weights:
    """Load a model's weights, and check that they were fitted to just these features, in this order."""
    weights = load_weights(path)
    stored = tuple(weights[FEATURE_NAMES].tolist()) if FEATURE_NAMES in weights else ()
    if stored != feature_names:
        added = [name for name in feature_names if name not in stored]
        removed = [name for name in stored if name not in feature_names]
        difference = f"added: {added}; removed: {removed}" if added or removed else "their order has changed"
        raise StaleWeightsError(f"{path.name} was fitted to other features ({difference}); see docs/models.md")
    return weights


def save_model(path: Path, weights: Weights, feature_names: tuple[str, ...]) -> None:
    """Write a model's weights, with the names of the features that they were fitted to."""
    arrays: dict[str, Any] = {**weights, FEATURE_NAMES: np.array(feature_names)}
    np.savez_compressed(path, **arrays)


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
