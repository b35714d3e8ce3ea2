"""What the kernels share that step many games: when a game is begun anew, and what is reported.

A game is a row of integers, which begins with the fields here.
"""

from playchest.accel.buffers import Ints
from playchest.accel.jit import inlined
from playchest.accel.splitmix64 import first_counter, random_fraction, split
from playchest.ai.step_arrays import (
    ANY_SEAT,
    ILLEGAL,
    MAX_ILLEGAL,
    RESET,
    TERMINATED,
    TRUNCATED,
    WAIT,
    WON,
    StepArrays,
)

COUNTER, SEAT, TURN, STATUS, ILLEGAL_RUN, SHARED_FIELDS = range(6)
PLAYING, HAS_LOST, HAS_WON, CUT_SHORT = range(4)


def seed_game(game: Ints, seed: int) -> None:
    game[COUNTER] = first_counter(0, seed % 2**62)


@inlined
def next_fraction(game: Ints) -> int:
    game[COUNTER] += 1
    return random_fraction(game[COUNTER])


@inlined
def wants_reset(game: Ints, action: int) -> bool:
    return action == RESET or (game[STATUS] != PLAYING and action != WAIT)


@inlined
def accept(game: Ints, arrays: StepArrays, index: int) -> bool:
    """Whether this game's action is legal. One that is not changes nothing on the board."""
    if arrays.masks[index, arrays.actions[index]]:
        game[ILLEGAL_RUN] = 0
        return True
    arrays.flags[ILLEGAL, index] = True
    game[ILLEGAL_RUN] += 1
    if game[ILLEGAL_RUN] == MAX_ILLEGAL:
        game[STATUS] = CUT_SHORT
    return False


@inlined
def report_end(game: Ints, arrays: StepArrays, index: int) -> bool:
    """Whether the game has ended, and is to be begun anew in this same step."""
    if game[STATUS] == PLAYING:
        return False
    arrays.flags[TRUNCATED if game[STATUS] == CUT_SHORT else TERMINATED, index] = True
    arrays.flags[WON, index] = game[STATUS] == HAS_WON
    return arrays.resets_at_once


@inlined
def take_seat(game: Ints, players: int, seat: int) -> None:
    """Clear the row for a new game."""
    for field in range(COUNTER + 1, len(game)):
        game[field] = 0
    game[SEAT] = split(next_fraction(game), players)[0] if seat == ANY_SEAT else seat


@inlined
def places_after(game: Ints, players: int) -> int:
    """How far the seat on turn sits behind the agent."""
    places = game[TURN] - game[SEAT]
    return places if places >= 0 else places + players


@inlined
def pass_turn(game: Ints, players: int) -> None:
    game[TURN] = game[TURN] + 1 if game[TURN] + 1 < players else 0
