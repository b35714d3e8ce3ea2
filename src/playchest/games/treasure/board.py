"""The map, and the path cards on it.

A square is `row * WIDTH + column`, the last column being the Ogre's path. A set of squares is an
integer with one bit per square, and a set of sides is an integer with one bit per side.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

COLUMNS = "ABCDEF"
ROWS = 8
WIDTH = len(COLUMNS) + 1

START = 0
END = ROWS * WIDTH - 1

SQUARE_NAMES = {
    row * WIDTH + column: f"{letter}{row}"
    for row in range(ROWS)
    for column, letter in enumerate(COLUMNS)
} | {END: "END"}
PATH_SQUARES = sum(1 << square for square in SQUARE_NAMES)
HIDING_PLACES = sum(1 << square for square in SQUARE_NAMES if 1 <= square // WIDTH <= 6)

SIDE_NAMES = "NESW"
N, E, S, W = 1, 2, 4, 8

CARD_NAMES = ("straight", "bend", "fork", "ogre")
STRAIGHT, BEND, FORK, OGRE = range(len(CARD_NAMES))
TURNINGS = {
    STRAIGHT: (N | S, E | W),
    BEND: (N | E, E | S, S | W, N | W),
    FORK: (N | E | S, E | S | W, N | S | W, N | E | W),
}


def squares_in(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def square_names(squares: int) -> list[str]:
    return [SQUARE_NAMES[square] for square in squares_in(squares)]


@cache
def side_names(sides: int) -> str:
    return "".join(name for index, name in enumerate(SIDE_NAMES) if sides >> index & 1)


def neighbours(squares: int) -> int:
    """The squares beside any of these. A step off either edge lands on the Ogre's path."""
    return (squares << 1 | squares >> 1 | squares << WIDTH | squares >> WIDTH) & PATH_SQUARES


class Paths(NamedTuple):
    """The laid path cards, as the set of squares that is open on each side."""

    north: int = 0
    east: int = 0
    south: int = 0
    west: int = 0

    @property
    def laid(self) -> int:
        return self.north | self.east | self.south | self.west

    @property
    def empty(self) -> int:
        return PATH_SQUARES & ~self.laid

    @property
    def open_ends(self) -> int:
        """The empty squares that a path leads to; START while no card is laid."""
        north, east, south, west = self
        laid = north | east | south | west
        ahead = north >> WIDTH | east << 1 | south << WIDTH | west >> 1
        return ahead & PATH_SQUARES & ~laid if laid else 1 << START

    def sides_at(self, square: int) -> int:
        """The open sides of the card on a square, or 0 if there is none."""
        north, east, south, west = self
        here = 1 << square
        sides = north & here | (east & here) << 1 | (south & here) << 2 | (west & here) << 3
        return sides >> square

    def entrances(self) -> list[tuple[int, int]]:
        """Each open end, with the sides that a path arrives at. Any side will do on START."""
        north, east, south, west = self
        if not (laid := north | east | south | west):
            return [(START, N | E | S | W)]
        above, right, below, left = south << WIDTH, west >> 1, north >> WIDTH, east << 1
        ends = (above | right | below | left) & (PATH_SQUARES ^ laid)
        found: list[tuple[int, int]] = []
        while ends:
            square = ends.bit_length() - 1
            here = 1 << square
            ends ^= here
            sides = (
                (N if above & here else 0)
                | (E if right & here else 0)
                | (S if below & here else 0)
                | (W if left & here else 0)
            )
            found.insert(0, (square, sides))
        return found

    def with_card(self, square: int, sides: int) -> "Paths":
        north, east, south, west = self
        here = 1 << square
        return Paths(
            north | here if sides & N else north,
            east | here if sides & E else east,
            south | here if sides & S else south,
            west | here if sides & W else west,
        )
