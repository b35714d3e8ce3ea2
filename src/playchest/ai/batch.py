"""A stretch of games for a kernel to play, and what it counts."""

from typing import NamedTuple

from playchest.accel.buffers import Ints

MAX_SEATS = 6
MAX_TURNS = 1023
"""Any longer game counts as this long."""


class BatchOrder(NamedTuple):
    key: int
    """With a game's number, it decides that game's random numbers."""
    first: int
    games: int
    traced_moves: int = 0
    lists_outcomes: bool = False
    is_paired: bool = False
    """Whether chance must not depend on who plays. That deals some games anew."""
    rotates: bool = True
    """Whether the bots take turns to start. Otherwise bot `s` always has seat `s`."""


class Batch(NamedTuple):
    """Games to play, and room for the counts. The fields are first those of the order."""

    key: int
    first: int
    games: int
    is_paired: bool
    rotates: bool
    steps: Ints
    """One number."""
    winners: Ints
    """At `first bot << MAX_SEATS | winning seats as bits`."""
    endings: Ints
    turns: Ints
    trace: Ints
    """Empty, or its own length and then the moves, by index in the choices and outcomes."""
    outcomes: Ints
    """Empty, or its own length and then each game's winning seats, ending, turns and steps."""
