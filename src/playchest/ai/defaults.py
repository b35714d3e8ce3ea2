"""What serves for a game that has only its rules."""

from itertools import groupby

from playchest.core.game import State
from playchest.core.rules import Position
from playchest.core.unseen import states_of


def ending_of(position: Position) -> str:
    return str(position.ending)


def turns_in(end: State) -> int:
    """A turn lasts for as long as one seat makes the choices."""
    seats = (state.actor for state in states_of(end) if isinstance(state.actor, int))
    return sum(1 for _ in groupby(seats))
