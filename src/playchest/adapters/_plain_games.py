"""An agent's games through the plain rules: beside users' bots, and where there is no kernel."""

from collections.abc import Callable, Sequence
from random import Random

from playchest.adapters import _numbers as numbers
from playchest.ai.own_bots import OwnBot, chooser_for
from playchest.ai.step_arrays import (
    ANY_SEAT,
    ILLEGAL,
    MAX_DEALS,
    MAX_ILLEGAL,
    RESET,
    TERMINATED,
    TRUNCATED,
    WAIT,
    WON,
    StepArrays,
)
from playchest.core.game import Game, State, View, view_after
from playchest.core.move import Move


class PlainGame:
    """It does for one game what a kernel's `step` does for all."""

    def __init__(self, game: Game, opponents: Sequence[str | OwnBot], seat: int) -> None:
        self.dice = Random()
        self.playthrough = numbers.Playthrough(game, self.dice)
        self._game, self._opponents, self._wished_seat = game, opponents, seat
        self._actions = numbers.numbering(game.name)
        self._seat = self._illegal_run = 0
        self._bots: dict[int, Callable[[State, View], Move]] = {}
        self._views: dict[int, View] = {}

    def act(self, arrays: StepArrays, index: int) -> bool:
        """Gives whether a new game is to begin now."""
        action = arrays.actions[index]
        if action in (RESET, WAIT) or self._has_ended:
            return bool(action != WAIT)
        self._act(arrays, index)
        if self._has_ended and arrays.resets_at_once:
            arrays.final_observations[index] = self.playthrough.observe(self._seat)
            return True
        return False

    def begin(self, start: State | None = None) -> bool:
        """False if the agent never gets a move."""
        return any(self._begin(start or self._game.start()) for _ in range(MAX_DEALS))

    def observe(self, arrays: StepArrays, index: int) -> None:
        arrays.observations[index] = self.playthrough.observe(self._seat)
        arrays.masks[index] = self._actions.mask(self.playthrough.state.moves(), bool)
        arrays.seats[index] = self._seat

    @property
    def _has_ended(self) -> bool:
        return self.playthrough.state.actor is None or self._illegal_run == MAX_ILLEGAL

    def _act(self, arrays: StepArrays, index: int) -> None:
        is_legal = arrays.masks[index, arrays.actions[index]]
        self._illegal_run = 0 if is_legal else self._illegal_run + 1
        if is_legal:
            self.playthrough.play(self._actions.move(arrays.actions[index]))
            self._play_to_agent()
        state, flags = self.playthrough.state, arrays.flags[:, index]
        flags[ILLEGAL], flags[TRUNCATED] = not is_legal, self._illegal_run == MAX_ILLEGAL
        flags[TERMINATED], flags[WON] = state.actor is None, self._seat in state.winners

    def _begin(self, start: State) -> bool:
        game, wished = start.game, self._wished_seat
        if wished == ANY_SEAT and start != self._game.start() and isinstance(start.actor, int):
            wished = start.actor
        self._seat = self.dice.randrange(game.players) if wished == ANY_SEAT else wished
        self._bots = {
            (self._seat + place) % game.players: chooser_for(bot, game, self.dice.getrandbits(32))
            for place, bot in enumerate(self._opponents, start=1)
        }
        self.playthrough = numbers.Playthrough(game, self.dice, start.log)
        self._views, self._illegal_run = {}, 0
        self._play_to_agent()
        return not self._has_ended

    def _play_to_agent(self) -> None:
        game = self.playthrough
        while isinstance(seat := game.state.actor, int) and seat != self._seat:
            move, *others = game.state.moves()
            if others:
                self._views[seat] = view_after(self._views.get(seat), game.state, seat)
                move = self._bots[seat](game.state, self._views[seat])
            game.play(move)
