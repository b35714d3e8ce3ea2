"""A game as agents meet it: moves as numbers, and views as arrays."""

from collections.abc import Mapping
from functools import cache
from math import prod
from operator import index
from random import Random
from typing import Any, TypeAlias

import numpy as np

from playchest.ai.registry import ai_of
from playchest.core.errors import IllegalMove, quote
from playchest.core.game import Game, State, View, position_of, spec_of
from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.games import GAMES

Array: TypeAlias = np.ndarray[Any, Any]
Shapes: TypeAlias = Mapping[str, tuple[int, ...]]

_RECENT_MOVES = 16
_FLOAT32 = np.dtype(np.float32)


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

    def mask(self, legal: Moves, kind: Any) -> Array:
        """Of a type that takes one byte."""
        marks, number_of = bytearray(len(self.moves)), self.number_of
        for move in legal:
            marks[number_of[move]] = 1
        return np.frombuffer(marks, kind)


@cache
def numbering(name: str, is_chance: bool = False) -> Numbering:
    notation = GAMES[name].notation
    return Numbering(notation.outcomes if is_chance else notation.choices)


class Playthrough:
    """One game as it goes on, which any seat can observe at little cost."""

    def __init__(self, game: Game, dice: Random, log: Moves = ()) -> None:
        self.state, self._dice, make_encoder = game.start(), dice, ai_of(game).encoder
        self._encoder = make_encoder(position_of(self.state)) if make_encoder else None
        self._lead_ins = set(spec_of(game).notation.lead_ins.values())
        for move in log:
            self._note(move)
        self.play(None)

    def _note(self, move: Move) -> None:
        self.state = self.state.play(move)
        if self._encoder and move not in self._lead_ins:
            self._encoder.note(move)

    def play(self, move: Move | None) -> None:
        """And then chance's moves and any forced `roll` or `draw`, up to the next choice."""
        while move := move or self._move_with_no_choice():
            self._note(move)
            move = None
        self._position = position_of(self.state)
        self.actor: Actor = self._position.actor

    def _move_with_no_choice(self) -> Move | None:
        if self.state.actor is CHANCE:
            return self.state.sample(self._dice)
        moves = self.state.moves()
        return moves[0] if len(moves) == 1 and moves[0] in self._lead_ins else None

    def observe(self, seat: int | None) -> Array:
        """None gives seat 0's observation, with every secret that the game can show."""
        if not self._encoder:
            return observe(self.state.view(seat or 0))
        return np.frombuffer(self._encoder.encode(self._position, seat), _FLOAT32)


def observe(view: View) -> Array:
    if not (make_encoder := ai_of(view.game).encoder):
        return _recent_moves(view)
    encoder = make_encoder(position_of(view.game.start()))
    for move in view.log:
        encoder.note(move)
    return np.frombuffer(encoder.encode(position_of(view), view.seat), _FLOAT32)


def _recent_moves(view: View) -> Array:
    """For a game with no encoder: the last few moves, newest first, and who is on turn."""
    notation, players = spec_of(view.game).notation, view.game.players
    recent = (*reversed(view.log), *[None] * _RECENT_MOVES)[:_RECENT_MOVES]
    marks = [move == made for made in recent for move in (*notation.choices, *notation.outcomes)]
    turn = [((view.seat or 0) + later) % players == view.actor for later in range(players)]
    return np.array(marks + turn, _FLOAT32)


def shapes_of(game: Game) -> Shapes:
    """Of an observation's parts, in their order."""
    if make_encoder := ai_of(game).encoder:
        return make_encoder(position_of(game.start())).shapes
    notation = spec_of(game).notation
    moves = len(notation.choices) + len(notation.outcomes)
    return {"recent": (_RECENT_MOVES, moves), "turn": (game.players,)}


def size_of(shapes: Shapes) -> int:
    return sum(map(prod, shapes.values()))


def unflatten(shapes: Shapes, flat: Array) -> dict[str, Array]:
    """Views into a flat observation, or into a stack of them, in these shapes."""
    parts, start = {}, 0
    for name, shape in shapes.items():
        parts[name] = flat[..., start : start + prod(shape)].reshape(*flat.shape[:-1], *shape)
        start += prod(shape)
    return parts


def skip_lead_in(state: State) -> State:
    """Make a `roll` or a `draw` for the seat on turn, if it can do nothing else."""
    moves = state.moves()
    is_forced = len(moves) == 1 and moves[0] in spec_of(state.game).notation.lead_ins.values()
    return state.play(moves[0]) if is_forced else state
