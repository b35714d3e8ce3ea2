"""The types of the flat buffers that kernels work on. Naming them does not load Numba."""

from collections.abc import MutableSequence
from typing import TypeAlias

Ints: TypeAlias = MutableSequence[int]
Floats: TypeAlias = MutableSequence[float]
