"""Kernels: functions over numbers and flat buffers, which Numba compiles where it is installed.

Elsewhere, or with PLAYCHEST_JIT=off, the very same functions run as plain Python over lists.
A kernel allocates nothing, so its caller hands it every buffer.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar, cast

from playchest.accel.buffers import Floats, Ints, Rows
from playchest.accel.cache import wants_jit

F = TypeVar("F", bound=Callable[..., Any])

numba: Any = None
if wants_jit():
    with suppress(ImportError):
        import numba
        import numpy

        from playchest.accel.numba_cache import cache_for

COMPILED = numba is not None

unsigned: Callable[[int], int] = numba.uint64 if COMPILED else int
"""An index that cannot be negative needs no wrap-around check, so its loop can be vectorised."""
signed: Callable[[int], int] = numba.int64 if COMPILED else int
word: Callable[[int], int] = numba.uint64 if COMPILED else (2**64 - 1).__and__
"""The lowest 64 bits, for arithmetic that wraps around."""
single: Callable[[float], float] = numba.float32 if COMPILED else float


def jit(function: F, is_inlined: bool = False) -> F:
    if not COMPILED:
        return function
    # Without reference counts on the buffers, calls between kernels cost next to nothing.
    kernel = numba.njit(
        function, nogil=True, fastmath=True, error_model="numpy", _nrt=False, forceinline=is_inlined
    )
    with suppress(RuntimeError):  # nowhere can be written to, so each process compiles anew
        kernel._cache = cache_for(function)
    return cast(F, kernel)


def inlined(function: F) -> F:
    """A kernel that becomes part of its callers, since handing over many buffers takes long."""
    return jit(function, is_inlined=True)


def ints(values: int | Iterable[int]) -> Ints:
    """A buffer of so many zeros, or of these values."""
    return cast(Ints, _buffer(values, "int64"))


def rows(count: int, length: int, kind: str = "int64") -> Rows:
    """So many buffers of zeros. A smaller kind lets more of them stay in the processor's cache."""
    if COMPILED:
        return cast(Rows, numpy.zeros((count, length), kind))
    return [[0] * length for _ in range(count)]


def floats(values: int | Iterable[float]) -> Floats:
    return cast(Floats, _buffer(values, "float32"))


def booleans(values: Iterable[bool]) -> Ints:
    return cast(Ints, _buffer(values, "bool"))


def _buffer(values: int | Iterable[float], kind: str) -> object:
    if isinstance(values, int):
        return numpy.zeros(values, kind) if COMPILED else [0] * values
    return numpy.fromiter(values, kind) if COMPILED else list(values)
