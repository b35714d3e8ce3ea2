"""Kernels for sets that are kept as the bits of an integer."""

from collections.abc import Callable

from playchest.accel.jit import COMPILED, jit


@jit
def _count_in_a_loop(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


count_bits: Callable[[int], int] = _count_in_a_loop if COMPILED else int.bit_count


@jit
def lowest_bit(bits: int) -> int:
    return count_bits((bits & -bits) - 1)


@jit
def nth_bit(bits: int, skipped: int) -> int:
    """The place of the lowest bit after so many. The usual few take no branch to guess at."""
    bits &= bits - (skipped > 0)
    bits &= bits - (skipped > 1)
    bits &= bits - (skipped > 2)
    for _ in range(3, skipped):
        bits &= bits - 1
    return lowest_bit(bits)
