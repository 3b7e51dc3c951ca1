"""Fitted weights, and the small neural networks made of them. The scripts in training/ write the files."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Weights = dict[str, Matrix]

# BLAS hands larger products to threads, which at these sizes cost more than they save.
BATCH_ROWS = 32

# The key under which a file of weights has the names of its features.
FEATURE_NAMES = "feature_names"


class StaleWeightsError(RuntimeError):
    """A model's features have been changed in the code, and it has not been trained again."""


@cache
def load_weights(path: Path) -> Weights:
    """Load the arrays of an `.npz` file by name, with floats in single precision."""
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
    """Apply the linear layer called `name`: `inputs @ weight + bias`. The last axis of `inputs` is the features."""
    weight = weights[f"{name}.weight"]
    bias = weights[f"{name}.bias"]
    if inputs.ndim != 2 or weight.ndim != 2:
        return inputs @ weight + bias
    # Multiply a stack of small batches, with the axes (batch, row, feature), and then the rows that are left over.
    batched_rows = len(inputs) // BATCH_ROWS * BATCH_ROWS
    batches = inputs[:batched_rows].reshape(-1, BATCH_ROWS, len(weight))
    outputs = np.empty((len(inputs), len(bias)), np.result_type(inputs, weight))
    np.matmul(batches, weight, out=outputs[:batched_rows].reshape(-1, BATCH_ROWS, len(bias)))
    np.matmul(inputs[batched_rows:], weight, out=outputs[batched_rows:])
    outputs += bias
    return outputs


def relu(values: Matrix) -> Matrix:
    """Set the negative values to 0, in place."""
    return np.maximum(values, 0, out=values)


def sigmoid(log_odds: Matrix) -> Matrix:
    """Turn log odds into probabilities. This is the logistic function, written with tanh, which cannot overflow."""
    return np.add(np.tanh(log_odds / 2) / 2, 0.5, dtype=np.float32)
