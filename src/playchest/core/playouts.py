"""What the kernels that play whole games share: their luck, and how they report.

Luck is SplitMix64 as a function of a counter, and every game has counters of its own. So a game
comes out the same whichever batch or process plays it, compiled or not.
"""

from typing import NamedTuple

from playchest.core.kernels import Ints, ints, jit, signed, word

_GOLDEN, _STIR, _SHAKE = map(word, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_BITS = 52

MOST_SEATS = 6
MOST_TURNS = 1023
"""Any longer game counts as this long."""


class Batch(NamedTuple):
    """Games to play, and room for the counts. In game `n`, bot `(n + s) % players` has seat `s`."""

    key: int
    first: int
    games: int
    steps: Ints
    """One number."""
    winners: Ints
    """At `first bot << MOST_SEATS | winning seats as bits`."""
    fates: Ints
    turns: Ints
    trace: Ints
    """Empty, or its own length and then the moves, by index in a study's choices and outcomes."""


def new_batch(key: int, first: int, games: int, fates: int, traced_moves: int = 0) -> Batch:
    counts = map(ints, (1, MOST_SEATS << MOST_SEATS, fates, MOST_TURNS + 1, traced_moves))
    return Batch(key, first, games, *counts)


@jit
def luck(counter: int) -> int:
    """A random fraction, in units of 2 ** -52."""
    bits = word(word(counter) * _GOLDEN)
    bits = word((bits ^ bits >> word(30)) * _STIR)
    bits = word((bits ^ bits >> word(27)) * _SHAKE)
    return signed((bits ^ bits >> word(31)) >> word(64 - _BITS))


@jit
def first_counter(key: int, game: int) -> int:
    return luck(key + game) << 10


@jit
def split(fraction: int, ways: int) -> tuple[int, int]:
    """One of fewer than 2,048 ways, and a fraction that is left over for the next choice."""
    return fraction * ways >> _BITS, fraction * ways & (1 << _BITS) - 1


@jit
def trace(moves: Ints, move: int) -> None:
    if len(moves) and moves[0] + 1 < len(moves):
        moves[0] += 1
        moves[moves[0]] = move


@jit
def count(batch: Batch, first_bot: int, winners: int, fate: int, turns: int, steps: int) -> None:
    batch.steps[0] += steps
    batch.winners[first_bot << MOST_SEATS | winners] += 1
    batch.fates[fate] += 1
    batch.turns[min(turns, MOST_TURNS)] += 1
