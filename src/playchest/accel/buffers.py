"""The types of the flat buffers that kernels work on. Naming them does not load Numba."""

from collections.abc import MutableSequence, Sequence
from typing import TypeAlias

Ints: TypeAlias = MutableSequence[int]
Rows: TypeAlias = Sequence[Ints]
Floats: TypeAlias = MutableSequence[float]
