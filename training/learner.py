"""Fitting `core.network` to examples, by Adam on the cross-entropy."""

from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias, cast

import numba
import numpy as np

from playchest.core.kernels import F
from playchest.core.network import MOST_ACTIVE, NARROW, WIDE, Network

Array: TypeAlias = np.ndarray[Any, Any]
Dice: TypeAlias = Any
"""A NumPy Generator. In compiled code its integers are plain ones, which its own types deny."""

BATCH = 512


def compiled(function: F) -> F:
    return cast(F, numba.njit(function, nogil=True, fastmath=True))


class Examples(NamedTuple):
    counts: Array
    active: Array
    levels: Array
    targets: Array

    @classmethod
    def room_for(cls, size: int, outcomes: int) -> "Examples":
        return cls(
            np.zeros(size, np.int64),
            np.zeros((size, MOST_ACTIVE), np.int16),
            np.zeros((size, MOST_ACTIVE), np.float32),
            np.zeros((size, outcomes), np.float32),
        )


@compiled
def note_inputs(examples: Examples, index: int, network: Network) -> None:
    """Keep what the network was last shown."""
    examples.counts[index] = network.active[MOST_ACTIVE]
    for at in range(network.active[MOST_ACTIVE]):
        examples.active[index, at] = network.active[at]
        examples.levels[index, at] = network.levels[at]


@compiled
def _gather(examples: Examples, picks: Array, layer: Array, totals: Array) -> None:
    for row, pick in enumerate(picks):
        for unit in range(WIDE):
            totals[row, unit] = layer[0, unit]
        for at in range(examples.counts[pick]):
            source, level = examples.active[pick, at] + 1, examples.levels[pick, at]
            for unit in range(WIDE):
                totals[row, unit] += level * layer[source, unit]


@compiled
def _scatter(examples: Examples, picks: Array, slopes: Array, layer: Array) -> None:
    layer[:] = 0
    for row, pick in enumerate(picks):
        for at in range(examples.counts[pick]):
            target, level = examples.active[pick, at] + 1, examples.levels[pick, at]
            for unit in range(WIDE):
                layer[target, unit] += level * slopes[row, unit]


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
            (fed + 1, units) for fed, units in pairwise((inputs, WIDE, NARROW, outcomes))
        ]
        size = sum(rows * units for rows, units in self._shapes)
        self.weights, self._slopes, self._mean, self._square = np.zeros((4, size), np.float32)
        for layer, spread in zip(self._layers(self.weights), (0.08, 0.12, 0.05), strict=True):
            layer[1:] = rng.normal(0, spread, layer[1:].shape)

    def learn(self, examples: Examples, picks: Array, rate: float) -> float:
        """One step. Gives how far the answers were from the targets, as a KL divergence."""
        first, second, third = self._layers(self.weights)
        wide = np.empty((len(picks), WIDE), np.float32)
        _gather(examples, picks, first, wide)
        np.maximum(wide, 0, out=wide)
        narrow = np.maximum(wide @ second[1:] + second[0], 0)
        scores = narrow @ third[1:] + third[0]
        odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -30))
        odds /= odds.sum(1, keepdims=True)
        targets = examples.targets[picks]

        at_scores = (odds - targets) / len(picks)
        at_narrow = at_scores @ third[1:].T * (narrow > 0)
        at_wide = at_narrow @ second[1:].T * (wide > 0)
        first, second, third = self._layers(self._slopes)
        _scatter(examples, picks, at_wide, first)
        second[1:], third[1:] = wide.T @ at_narrow, narrow.T @ at_scores
        first[0], second[0], third[0] = at_wide.sum(0), at_narrow.sum(0), at_scores.sum(0)
        _adam(self.weights, self._slopes, self._mean, self._square, np.float32(rate))
        return float((targets * np.log(np.maximum(targets, 1e-9) / odds)).sum(1).mean())

    def _layers(self, flat: Array) -> list[Array]:
        ends = np.cumsum([rows * units for rows, units in self._shapes])[:-1]
        parts = np.split(flat, ends)
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]
