"""What goes in and out when an agent makes one move in each of many games."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from playchest.accel.buffers import Ints, Rows

RESET, WAIT = -1, -2
"""In place of an action: begin a new game, or only be observed."""
ANY_SEAT = -1
TERMINATED, TRUNCATED, WON, ILLEGAL, FLAGS = range(5)

MAX_ILLEGAL = 100
"""So many illegal actions in a row cut a game short, since the agent would go on for ever."""
MAX_DEALS = 1000
"""A game that is over before the agent's first move is begun anew, up to so many times."""


class StepArrays(NamedTuple):
    """All but `actions` are NumPy's arrays, with a row for each game."""

    actions: Ints
    resets_at_once: bool
    """Otherwise a game that has ended is begun anew by the next step."""
    masks: Any
    """They say what is legal before the step, and are then written anew."""
    observations: Any
    final_observations: Any
    """Written only for a game that is reset at once."""
    flags: Any
    """At `[flag, game]`. They are handed over as False."""
    seats: Any


class Stepper(Protocol):
    """Many games in a kernel, in each of which an agent plays beside built-in bots."""

    games: Rows

    def step(self, arrays: StepArrays) -> bool:
        """False if some game could not be begun, since the agent never got a move."""

    def log(self, index: int) -> Sequence[int]:
        """One game's moves so far, by index in the choices and outcomes."""
