"""A multilayer perceptron that rates a position: sparse inputs, two hidden layers, a softmax.

Each layer's weights are a row of biases and then one row per input. `training/` makes them.
"""

import math
import pkgutil
import struct
from functools import cache
from typing import NamedTuple, cast

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import COMPILED, floats, ints, jit, single, unsigned
from playchest.accel.packed_weights import PackedWeights

HIDDEN_1, HIDDEN_2 = 128, 32
MAX_ACTIVE = 255


class Network(NamedTuple):
    weights: Floats
    """Without Numba, `PackedWeights`."""
    active: Ints
    """The inputs that are not 0. The last entry counts them."""
    values: Floats
    hidden_1: Floats
    hidden_2: Floats
    output: Floats
    """The answer: a probability for each outcome."""


class InputLayout:
    """Gives each group of a network's inputs its place, in the order in which they are declared."""

    def __init__(self) -> None:
        self.size = 0

    def group(self, size: int) -> int:
        """The index of the group's first input."""
        self.size += size
        return self.size - size


@cache
def read_weights(network: str) -> Floats:
    content = pkgutil.get_data("playchest.ai.weights", f"{network}.f16")  # perhaps from a zip file
    assert content is not None
    if not COMPILED:
        return cast(Floats, PackedWeights(content))
    return floats(struct.unpack(f"<{len(content) // 2}e", content))


def new_network(weights: Floats, outcomes: int) -> Network:
    buffers = map(floats, (MAX_ACTIVE, HIDDEN_1, HIDDEN_2, outcomes))
    return Network(weights, ints(MAX_ACTIVE + 1), *buffers)


@jit
def clear_inputs(network: Network) -> None:
    network.active[MAX_ACTIVE] = 0


@jit
def set_input(network: Network, index: int, value: float) -> None:
    """Setting an input twice adds the values."""
    count = network.active[MAX_ACTIVE]
    if count < MAX_ACTIVE:
        network.active[count] = index
        network.values[count] = value
        network.active[MAX_ACTIVE] = count + 1


@jit
def forward(network: Network, inputs: int) -> None:
    output = network.output
    _run_layers(network, (inputs + 1) * HIDDEN_1)
    top, total = output[0], 0.0
    for at in range(len(output)):
        top = max(top, output[at])
    for at in range(len(output)):
        output[at] = math.exp(output[at] - top)
        total += output[at]
    for at in range(len(output)):
        output[at] /= total


@jit
def _layers_in_loops(network: Network, second: int) -> None:
    weights, hidden_1 = network.weights, network.hidden_1
    _set_to_biases(hidden_1, weights, 0)
    for at in range(network.active[MAX_ACTIVE]):
        _add_row(hidden_1, weights, (network.active[at] + 1) * HIDDEN_1, network.values[at])
    _dense_relu(hidden_1, network.hidden_2, weights, second)
    _dense_relu(network.hidden_2, network.output, weights, second + (HIDDEN_1 + 1) * HIDDEN_2)


@jit
def _dense_relu(source: Floats, target: Floats, weights: Floats, start: int) -> None:
    _set_to_biases(target, weights, start)
    for at in range(len(source)):
        if source[at] > 0:
            _add_row(target, weights, start + (at + 1) * len(target), source[at])


@jit
def _set_to_biases(totals: Floats, weights: Floats, start: int) -> None:
    for at in range(unsigned(len(totals))):
        totals[at] = weights[unsigned(start) + at]


@jit
def _add_row(totals: Floats, weights: Floats, start: int, value: float) -> None:
    for at in range(unsigned(len(totals))):
        totals[at] += single(value) * weights[unsigned(start) + at]


def _packed_layers(network: Network, second: int) -> None:
    count, third = network.active[MAX_ACTIVE], second + (HIDDEN_1 + 1) * HIDDEN_2
    inputs = zip(network.active[:count], network.values, strict=False)
    layers = (0, HIDDEN_1), (second, HIDDEN_2), (third, len(network.output))
    network.output[:] = cast(PackedWeights, network.weights).scores(inputs, layers)


_run_layers = _layers_in_loops if COMPILED else _packed_layers
