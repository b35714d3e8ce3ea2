"""A game as agents meet it: moves as numbers, and views as arrays."""

from operator import index
from typing import Any, TypeAlias

import numpy as np

from playchest.ai.registry import ai_of
from playchest.core.errors import IllegalMove, quote
from playchest.core.game import Game, State, View, position_of, spec_of
from playchest.core.move import Move, Moves

Array: TypeAlias = np.ndarray[Any, Any]


class Numbering:
    def __init__(self, moves: Moves) -> None:
        self.moves = moves
        self.number_of = {move: number for number, move in enumerate(moves)}

    def move(self, action: Any) -> Move:
        try:
            if index(action) >= 0:
                return self.moves[index(action)]
        except (TypeError, IndexError):
            pass
        last = len(self.moves) - 1
        raise IllegalMove(
            f"an action is a whole number from 0 to {last}, not {quote(action)}", "unreadable"
        )


def observe(view: View) -> dict[str, Array]:
    """The named parts of a seat's observation."""
    parts = ai_of(view.game).encode(view)
    return {name: np.array(part, np.float32) for name, part in parts.items()}


def flatten(parts: dict[str, Array]) -> Array:
    return np.concatenate([part.ravel() for part in parts.values()])


def unflatten(game_parts: dict[str, Array], flat: Array) -> dict[str, Array]:
    """Views into a flat observation, or into a stack of them, shaped like these parts."""
    parts, start = {}, 0
    for name, part in game_parts.items():
        parts[name] = flat[..., start : start + part.size].reshape(*flat.shape[:-1], *part.shape)
        start += part.size
    return parts


def blank_observation(game: Game) -> dict[str, Array]:
    return observe(game.start().view(0))


def skip_lead_in(state: State) -> State:
    """Make a `roll` or a `draw` for the seat on turn, if it can do nothing else."""
    moves = state.moves()
    is_forced = len(moves) == 1 and moves[0] in spec_of(state.game).notation.lead_ins.values()
    return state.play(moves[0]) if is_forced else state


def as_text(view: View) -> str:
    names = [f"player_{seat}" for seat in range(view.game.players)]
    lines = spec_of(view.game).display.picture(position_of(view), names)
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)
