"""What serves for a game that has only its rules."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from playchest.core.game import State, View, spec_of, states_of
from playchest.core.rules import Position

_RECENT_MOVES = 16


def encode(view: View) -> dict[str, Sequence[Any]]:
    """The last few moves, newest first, and who is on turn. It knows nothing of the position."""
    notation, players = spec_of(view.game).notation, view.game.players
    moves = (*notation.choices, *notation.outcomes)
    recent = (*reversed(view.log), *[None] * _RECENT_MOVES)[:_RECENT_MOVES]
    return {
        "recent": [[move == made for move in moves] for made in recent],
        "turn": [((view.seat or 0) + later) % players == view.actor for later in range(players)],
    }


def ending_of(position: Position) -> str:
    return str(position.ending)


def turns_in(end: State) -> int:
    """A turn lasts for as long as one seat makes the choices."""
    seats = (state.actor for state in states_of(end) if isinstance(state.actor, int))
    return sum(1 for _ in groupby(seats))
