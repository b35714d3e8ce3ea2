"""A game with its options, a state of it, and one seat's view of a state."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import accumulate
from random import Random
from types import MappingProxyType
from typing import Any, TypeAlias

from playchest.core.drawing import as_svg
from playchest.core.errors import IllegalMove, either, quote
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.core.numbers import plain
from playchest.core.options import Options, settle_options
from playchest.core.positions import PositionLines, opening_from
from playchest.core.rules import Position
from playchest.core.spec import GameSpec

# Newest move first, as a linked list: playing a move copies nothing.
_Trail: TypeAlias = "tuple[Move, _Trail] | None"

_MAX_SUGGESTIONS = 8
_MANY_OUTCOMES = 8
"""Adding up fewer weights is quicker than looking up their totals."""
_MAX_DEALS = 20_000
"""Tried for one view. With six players and most cars home, few of them fit."""


class Game:
    """One of the games, with every option settled. `playchest.load` makes it."""

    __slots__ = ("_opening", "_options", "_position_lines", "_rules", "_spec")

    def __init__(
        self,
        spec: GameSpec[Any],
        options: Mapping[str, object],
        position: PositionLines | None = None,
    ) -> None:
        self._spec = spec
        self._rules = spec.rules
        self._options = settle_options(spec.options, options)
        self._opening = spec.rules.opening(self._options)
        self._position_lines: PositionLines = {}
        if position:
            self._opening, self._position_lines = opening_from(
                spec.positions, self._opening, position
            )

    @property
    def name(self) -> str:
        return self._spec.name

    @property
    def options(self) -> Options:
        """Every option, defaults included."""
        return MappingProxyType(self._options)

    @property
    def players(self) -> int:
        return self._options["players"]

    def start(self) -> State:
        """The state before the deal or the set-up rolls, or the position that it starts from."""
        return State(self, self._opening, None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self._spec, self._options, self._position_lines)

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value}" for name, value in self._options.items())
        loaded = f"playchest.load({self.name!r}, {options})"
        return f"<{loaded} from a position>" if self._position_lines else loaded

    def _identity(self) -> tuple[object, ...]:
        return (self.name, *self._options.values(), *self._position_lines.items())


class State:
    """A moment of a game, secrets included. Immutable: `play` returns the next one."""

    __slots__ = ("_game", "_legal", "_position", "_trail")

    def __init__(self, game: Game, position: Any, trail: _Trail) -> None:
        self._game = game
        self._position = position
        self._trail = trail
        self._legal: Moves = game._rules.legal(position)

    @property
    def game(self) -> Game:
        return self._game

    @property
    def actor(self) -> Actor:
        """The seat on turn, `CHANCE`, or None once the game is over."""
        actor: Actor = self._position.actor
        return actor

    @property
    def winners(self) -> frozenset[int]:
        """The seats that won: empty until the end, and after a loss."""
        winners: frozenset[int] = self._position.winners
        return winners

    @property
    def log(self) -> Moves:
        """Every move and chance outcome so far."""
        newest_first = []
        trail = self._trail
        while trail:
            move, trail = trail
            newest_first.append(move)
        return tuple(reversed(newest_first))

    @property
    def key(self) -> Hashable:
        """Equal for two states of one game with the same future, however they were reached."""
        return self._game._rules.key(self._position)

    def moves(self) -> Moves:
        """The legal moves, or the chance outcomes. Empty once the game is over."""
        return self._legal

    def chances(self) -> dict[Move, Fraction]:
        """Each outcome's exact probability where chance acts, else nothing."""
        if self._position.actor is not CHANCE:
            return {}
        return _odds(self._legal, self._game._rules.weights(self._position)).copy()

    def sample(self, rng: Random) -> Move:
        """One chance outcome, drawn at its odds."""
        if self._position.actor is not CHANCE:
            raise ValueError("chance does not act now; sample only while the actor is CHANCE")
        weights = self._game._rules.weights(self._position)
        totals = [*accumulate(weights)] if len(weights) < _MANY_OUTCOMES else _totals(weights)
        return self._legal[bisect(totals, rng.random() * totals[-1])]

    def play(self, move: str) -> State:
        """The state after a move, given as a `Move` or as its notation."""
        if type(move) is not Move or move not in self._legal:
            move = self._checked(move)
        # Without calling `__init__`, which would take a tenth of the step.
        after, rules = object.__new__(State), self._game._rules
        after._game, after._trail = self._game, (move, self._trail)
        after._position = position = rules.apply(self._position, move)
        after._legal = rules.legal(position)
        return after

    def view(self, seat: int | None) -> View:
        """All that a seat may know. `None` gives an onlooker's view."""
        players = self._game.players
        seat = seat if type(seat) is int else plain(seat)
        if seat is not None and not (type(seat) is int and 0 <= seat < players):
            raise ValueError(
                f"there is no seat {quote(seat)}; use 0 to {players - 1}, or None for an onlooker"
            )
        return view_after(None, self, seat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and (self._game, self.log) == (other._game, other.log)

    def __hash__(self) -> int:
        return hash((self._game, self.log))

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return replay_with_unseen, (self._game, self.log)

    def __repr__(self) -> str:
        return f"<State of {self._game.name} after {len(self.log)} moves, actor {self.actor}>"

    def __str__(self) -> str:
        """The board, secrets included."""
        return board_as_text(self)

    def _repr_svg_(self) -> str:
        """The board, for a notebook."""
        return as_svg(self._game._spec.display.drawing(self._position), repr(self))

    _repr_html_ = _repr_svg_

    def _checked(self, text: object) -> Move:
        if isinstance(text, str) and text in self._legal:
            return self._legal[self._legal.index(text)]
        if self.actor is None:
            raise IllegalMove(f"cannot play {quote(text)}: the game is over", "game_over")
        notation = self._game._spec.notation
        try:
            move = notation.read_move(text)
        except IllegalMove as error:
            raise IllegalMove(f"{error}. {self._suggestions()}", error.code) from None
        if move in self._legal:
            return move
        code = notation.why_not(self._position, move)
        reason = notation.reasons[code]
        raise IllegalMove(f"cannot play {quote(move)}: {reason}. {self._suggestions()}", code)

    def _suggestions(self) -> str:
        shown: list[str] = list(self._legal[:_MAX_SUGGESTIONS])
        if len(self._legal) > len(shown):
            shown.append(f"{len(self._legal) - len(shown)} more")
        return f"Possible now: {either(shown)}"


class View:
    """What one seat knows. It is built from the censored log alone, so it holds no secret."""

    __slots__ = ("_game", "_log", "_position", "_seat")

    def __init__(self, game: Game, seat: int | None, log: Moves, position: Any = None) -> None:
        self._game = game
        self._seat = seat
        self._log = log
        if position is None:
            position = reduce(game._rules.apply, log, game._opening)
        self._position = position

    @property
    def game(self) -> Game:
        return self._game

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def log(self) -> Moves:
        """The moves so far, with `?` in place of what this seat has not seen."""
        return self._log

    @property
    def actor(self) -> Actor:
        actor: Actor = self._position.actor
        return actor

    @property
    def winners(self) -> frozenset[int]:
        winners: frozenset[int] = self._position.winners
        return winners

    def moves(self) -> Moves:
        """This seat's legal moves: empty unless it is on turn."""
        return self._game._rules.legal(self._position) if self.actor == self._seat else ()

    def scene(self) -> Json:
        """The position as plain data, in the shape that the game's page describes."""
        scene: Json = self._game._spec.display.scene(self._position)
        return scene

    def sample_state(self, rng: Random) -> State:
        """A whole state with just this view. Unseen cards get the odds that the rules give them."""
        for _ in range(_MAX_DEALS):
            state = with_unseen_drawn(self._game, self._log, rng)
            if state and view_after(self, state, self._seat)._log == self._log:
                return state
        raise ValueError("no deal fits this view: its own card is unknown, or someone has won")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return View, self._identity()

    def __repr__(self) -> str:
        return f"<View of {self._game.name} for seat {self._seat} after {len(self._log)} moves>"

    def __str__(self) -> str:
        return board_as_text(self)

    def _repr_svg_(self) -> str:
        """The board, for a notebook."""
        return as_svg(self._game._spec.display.drawing(self._position), repr(self))

    _repr_html_ = _repr_svg_

    def _identity(self) -> tuple[Game, int | None, Moves]:
        return self._game, self._seat, self._log


# What follows reaches into the three classes for the package's own use. None of it is a method,
# so that it stays off the public surface.


def spec_of(game: Game) -> GameSpec[Any]:
    return game._spec


def position_lines_of(game: Game) -> PositionLines:
    """Empty for a game that starts from the opening."""
    return game._position_lines


def position_of(holder: State | View) -> Position:
    position: Position = holder._position
    return position


def board_as_text(holder: State | View, names: Sequence[str] = ()) -> str:
    names = names or [f"Player {seat + 1}" for seat in range(holder._game.players)]
    lines = holder._game._spec.display.picture(holder._position, names)
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines)


def with_unseen_drawn(game: Game, log: Moves, rng: Random) -> State | None:
    """One draw of the outcomes that this log leaves unseen. None if what followed rules it out."""
    state, unseen = game.start(), game._spec.secrets.unseen
    for move in log:
        if move in state._legal:
            state = state.play(move)
        elif move in unseen(state._position):
            state = state.play(state.sample(rng))
        else:
            return None
    return state


def legal_move(state: State, text: str) -> Move:
    """The move that `state.play(text)` would make."""
    return state._checked(text)


def view_after(earlier: View | None, state: State, seat: int | None, log: Moves = ()) -> View:
    """`state.view(seat)`, replaying only the moves that an earlier view of the game lacks.

    A caller that has the state's log at hand may pass it, since gathering it takes a while.
    """
    game, log = state._game, log or state.log
    known = game._spec.secrets.censor(state._position, log, seat)
    if known == log:  # replaying would only arrive at this same position
        return View(game, seat, known, state._position)
    if earlier is None or known[: len(earlier._log)] != earlier._log:
        return View(game, seat, known)
    news = known[len(earlier._log) :]
    return View(game, seat, known, reduce(game._rules.apply, news, earlier._position))


def play_or_unseen(state: State, move: str) -> State:
    """Like `state.play`, but the move may be censored, as a card at a real table is."""
    if move in state._legal or move not in state._game._spec.secrets.unseen(state._position):
        return state.play(move)
    move = Move(move)
    position = state._game._rules.apply(state._position, move)
    return State(state._game, position, (move, state._trail))


def replay(game: Game, log: Iterable[str]) -> State:
    """Released pickles call this by its name."""
    return reduce(State.play, log, game.start())


def replay_with_unseen(game: Game, log: Iterable[str]) -> State:
    """Released pickles call this by its name too."""
    return reduce(play_or_unseen, log, game.start())


@lru_cache(maxsize=256)
def _totals(weights: tuple[int, ...]) -> list[int]:
    return [*accumulate(weights)]


@lru_cache(maxsize=4096)
def _odds(outcomes: Moves, weights: tuple[int, ...]) -> dict[Move, Fraction]:
    total = sum(weights)
    return {move: Fraction(weight, total) for move, weight in zip(outcomes, weights, strict=True)}
