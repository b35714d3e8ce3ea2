"""The hunt's move as a kernel, which playouts, the search and training all make through this.

It is the rules a second time, and tests hold it to the first. Positions go in and out as plain
integers, so that a playout can keep them in registers. `north` to `west` are as in `Paths`.
"""

from playchest.accel.jit import jit
from playchest.games.treasure.board import PATH_SQUARES, START, WIDTH


@jit
def empty_of(north: int, east: int, south: int, west: int) -> int:
    return PATH_SQUARES & ~(north | east | south | west)


@jit
def entrances(north: int, east: int, south: int, west: int) -> tuple[int, int, int, int]:
    """For N, E, S and W, the empty squares that a path enters there. Any side will do on START."""
    empty = empty_of(north, east, south, west)
    start = 1 << START if empty == PATH_SQUARES else 0
    return (
        south << WIDTH & empty | start,
        west >> 1 & empty | start,
        north >> WIDTH & empty | start,
        east << 1 & empty | start,
    )


@jit
def lay(
    north: int, east: int, south: int, west: int, square: int, sides: int
) -> tuple[int, int, int, int]:
    """The paths with one more card."""
    return (
        north | (sides & 1) << square,
        east | (sides >> 1 & 1) << square,
        south | (sides >> 2 & 1) << square,
        west | (sides >> 3) << square,
    )


@jit
def collect(keys: int, snacks: int, wanted: int, square: int) -> tuple[int, int, int, int]:
    """The same three once a card lies on this square, and how many snacks it found.

    When enough keys are held, the others count as gone.
    """
    wanted, elsewhere = max(wanted - (keys >> square & 1), 0), ~(1 << square)
    return keys & elsewhere if wanted else 0, snacks & elsewhere, wanted, snacks >> square & 1
