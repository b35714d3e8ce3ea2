"""Fitting `accel.mlp` to examples, by Adam on the cross-entropy."""

from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias, cast

import numba
import numpy as np

from playchest.accel.jit import F
from playchest.accel.mlp import HIDDEN_1, HIDDEN_2, MAX_ACTIVE, Network

Array: TypeAlias = np.ndarray[Any, Any]
Generator: TypeAlias = Any
"""A NumPy Generator. In compiled code its integers are plain ones, which its own types deny."""

BATCH = 512


def compiled(function: F) -> F:
    return cast(F, numba.njit(function, nogil=True, fastmath=True))


class Examples(NamedTuple):
    counts: Array
    active: Array
    values: Array
    targets: Array

    @classmethod
    def room_for(cls, size: int, outcomes: int) -> "Examples":
        return cls(
            np.zeros(size, np.int64),
            np.zeros((size, MAX_ACTIVE), np.int16),
            np.zeros((size, MAX_ACTIVE), np.float32),
            np.zeros((size, outcomes), np.float32),
        )


@compiled
def note_inputs(examples: Examples, index: int, network: Network) -> None:
    """Keep what the network was last shown."""
    examples.counts[index] = network.active[MAX_ACTIVE]
    for at in range(network.active[MAX_ACTIVE]):
        examples.active[index, at] = network.active[at]
        examples.values[index, at] = network.values[at]


@compiled
def _gather(examples: Examples, picks: Array, layer: Array, totals: Array) -> None:
    for row, pick in enumerate(picks):
        for unit in range(HIDDEN_1):
            totals[row, unit] = layer[0, unit]
        for at in range(examples.counts[pick]):
            source, value = examples.active[pick, at] + 1, examples.values[pick, at]
            for unit in range(HIDDEN_1):
                totals[row, unit] += value * layer[source, unit]


@compiled
def _scatter(examples: Examples, picks: Array, slopes: Array, layer: Array) -> None:
    layer[:] = 0
    for row, pick in enumerate(picks):
        for at in range(examples.counts[pick]):
            target, value = examples.active[pick, at] + 1, examples.values[pick, at]
            for unit in range(HIDDEN_1):
                layer[target, unit] += value * slopes[row, unit]


@compiled
def _adam(weights: Array, slopes: Array, mean: Array, square: Array, rate: np.float32) -> None:
    for at in range(len(weights)):
        slope = slopes[at] + np.float32(1e-12)  # keeps unused weights' means from going subnormal
        mean[at] += np.float32(0.1) * (slope - mean[at])
        square[at] += np.float32(0.002) * (slope * slope - square[at])
        weights[at] -= rate * mean[at] / (np.sqrt(square[at]) + np.float32(1e-7))


class Learner:
    def __init__(self, inputs: int, outcomes: int, rng: np.random.Generator) -> None:
        self._shapes = [
            (fed + 1, units) for fed, units in pairwise((inputs, HIDDEN_1, HIDDEN_2, outcomes))
        ]
        size = sum(rows * units for rows, units in self._shapes)
        self.weights, self._slopes, self._mean, self._square = np.zeros((4, size), np.float32)
        for layer, spread in zip(self._layers(self.weights), (0.08, 0.12, 0.05), strict=True):
            layer[1:] = rng.normal(0, spread, layer[1:].shape)

    def learn(self, examples: Examples, picks: Array, rate: float) -> float:
        """One step. Gives how far the answers were from the targets, as a KL divergence."""
        first, second, third = self._layers(self.weights)
        hidden_1 = np.empty((len(picks), HIDDEN_1), np.float32)
        _gather(examples, picks, first, hidden_1)
        np.maximum(hidden_1, 0, out=hidden_1)
        hidden_2 = np.maximum(hidden_1 @ second[1:] + second[0], 0)
        scores = hidden_2 @ third[1:] + third[0]
        output = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
        output /= output.sum(1, keepdims=True)
        targets = examples.targets[picks]

        at_scores = (output - targets) / len(picks)
        at_hidden_2 = at_scores @ third[1:].T * (hidden_2 > 0)
        at_hidden_1 = at_hidden_2 @ second[1:].T * (hidden_1 > 0)
        first, second, third = self._layers(self._slopes)
        _scatter(examples, picks, at_hidden_1, first)
        second[1:], third[1:] = hidden_1.T @ at_hidden_2, hidden_2.T @ at_scores
        first[0], second[0], third[0] = at_hidden_1.sum(0), at_hidden_2.sum(0), at_scores.sum(0)
        _adam(self.weights, self._slopes, self._mean, self._square, np.float32(rate))
        return float((targets * np.log(np.maximum(targets, 1e-9) / output)).sum(1).mean())

    def _layers(self, flat: Array) -> list[Array]:
        ends = np.cumsum([rows * units for rows, units in self._shapes])[:-1]
        parts = np.split(flat, ends)
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]
