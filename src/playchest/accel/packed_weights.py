"""A network's sums without Numba. A row of weights is one integer, with 64 bits for each weight.

One multiplication and one addition then do a whole row, several times as fast as floats in lists.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache

_FRACTION_BITS = 24
"""They hold any half-precision weight exactly, and leave room for sums of up to 32,768."""
_ONE = 1 << _FRACTION_BITS


class PackedWeights:
    """From half-precision floats, in the order that `mlp` describes."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._row = cache(self._packed_row)

    def scores(
        self, inputs: Iterable[tuple[int, float]], layers: Iterable[tuple[int, int]]
    ) -> list[float]:
        """The last layer's sums, from inputs by their index and each layer's start and width."""
        active = [(index, round(value * _ONE)) for index, value in inputs]
        for start, width in layers:
            sums = self._sums(start, width, active)
            active = [
                (index, each >> _FRACTION_BITS) for index, each in enumerate(sums) if each > 0
            ]
        return [each / _ONE**2 for each in sums]

    def _sums(self, start: int, width: int, active: Iterable[tuple[int, int]]) -> Sequence[int]:
        total = self._row(start, width) * _ONE
        for index, value in active:
            total += self._row(start + (index + 1) * width, width) * value
        # A negative sum borrows from its neighbour's last bit, which is too small to matter.
        return struct.unpack(f"<{width}q", total.to_bytes(8 * width, "little", signed=True))

    def _packed_row(self, start: int, width: int) -> int:
        weights = struct.unpack_from(f"<{width}e", self._content, 2 * start)
        return sum(round(weight * _ONE) << 64 * place for place, weight in enumerate(weights))
