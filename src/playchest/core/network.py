"""The small neural network that judges a position: sparse inputs, two hidden layers, a softmax.

Each layer's weights are a row of biases and then one row per input. `training/` makes them.
"""

import pkgutil
import struct
from functools import cache
from math import exp
from typing import NamedTuple

from playchest.core.kernels import Floats, Ints, floats, ints, jit, single, unsigned

WIDE, NARROW = 128, 32
MOST_ACTIVE = 255


class Network(NamedTuple):
    weights: Floats
    active: Ints
    """The inputs that are not 0. The last entry counts them."""
    levels: Floats
    wide: Floats
    narrow: Floats
    odds: Floats
    """The answer: a probability for each outcome."""


@cache
def read_weights(package: str) -> Floats:
    """From the package's `weights.f16`. In the static build that lies in a zip file."""
    content = pkgutil.get_data(package, "weights.f16")
    assert content is not None
    return floats(struct.unpack(f"<{len(content) // 2}e", content))


def new_network(weights: Floats, outcomes: int) -> Network:
    buffers = map(floats, (MOST_ACTIVE, WIDE, NARROW, outcomes))
    return Network(weights, ints(MOST_ACTIVE + 1), *buffers)


@jit
def clear_inputs(network: Network) -> None:
    network.active[MOST_ACTIVE] = 0


@jit
def set_input(network: Network, index: int, level: float) -> None:
    """Setting an input twice adds the levels."""
    count = network.active[MOST_ACTIVE]
    if count < MOST_ACTIVE:
        network.active[count] = index
        network.levels[count] = level
        network.active[MOST_ACTIVE] = count + 1


@jit
def judge(network: Network, inputs: int) -> None:
    weights, wide, odds = network.weights, network.wide, network.odds
    _start(wide, weights, 0)
    for at in range(network.active[MOST_ACTIVE]):
        _add_row(wide, weights, (network.active[at] + 1) * WIDE, network.levels[at])
    second = (inputs + 1) * WIDE
    _feed(wide, network.narrow, weights, second)
    _feed(network.narrow, odds, weights, second + (WIDE + 1) * NARROW)

    top, total = odds[0], 0.0
    for at in range(len(odds)):
        top = max(top, odds[at])
    for at in range(len(odds)):
        odds[at] = exp(odds[at] - top)
        total += odds[at]
    for at in range(len(odds)):
        odds[at] /= total


@jit
def _feed(source: Floats, target: Floats, weights: Floats, start: int) -> None:
    _start(target, weights, start)
    for at in range(len(source)):
        if source[at] > 0:
            _add_row(target, weights, start + (at + 1) * len(target), source[at])


@jit
def _start(totals: Floats, weights: Floats, start: int) -> None:
    for at in range(unsigned(len(totals))):
        totals[at] = weights[unsigned(start) + at]


@jit
def _add_row(totals: Floats, weights: Floats, start: int, level: float) -> None:
    for at in range(unsigned(len(totals))):
        totals[at] += single(level) * weights[unsigned(start) + at]
