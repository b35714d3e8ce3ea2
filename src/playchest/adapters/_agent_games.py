"""Many games in which one agent plays beside bots. Both Gymnasium environments are made of this."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from playchest.accel.cache import has_compiled
from playchest.adapters import _numbers as numbers
from playchest.adapters._numbers import Array
from playchest.adapters._plain_games import PlainGame
from playchest.ai.bot import default_level
from playchest.ai.own_bots import read_bot
from playchest.ai.registry import ai_of
from playchest.ai.step_arrays import ANY_SEAT, FLAGS, MAX_DEALS, StepArrays
from playchest.core.errors import OptionError
from playchest.core.game import Game, State, position_of, replay, spec_of
from playchest.core.options import checked_count
from playchest.games import load_untrusted, with_preset


class Stepped(NamedTuple):
    observations: Array
    final_observations: Array
    flags: Array
    seats: Array


def arrange(name: str, opponents: object, options: Mapping[str, object]) -> tuple[Game, list[Any]]:
    """The game, and a bot for each seat after the agent's."""
    options = with_preset(name, options)
    if isinstance(opponents, str) or not isinstance(opponents, Iterable):
        game = load_untrusted(name, options)
        bot = read_bot(game, default_level(game) if opponents is None else opponents)
        return game, [bot] * (game.players - 1)
    listed = list(opponents)
    game = load_untrusted(name, {"players": len(listed) + 1, **options})
    if game.players != len(listed) + 1:
        wanted = f"one for each other seat, so {game.players - 1}"
        raise OptionError(f"opponents lists {len(listed)} bots, but needs {wanted}", "players")
    return game, [read_bot(game, each) for each in listed]


class AgentGames:
    def __init__(self, game: Game, opponents: list[Any], seat: object, count: int) -> None:
        self.game = game
        self.actions = numbers.numbering(game.name)
        self.shapes = numbers.shapes_of(game)
        self.masks = np.zeros((count, len(self.actions.moves)), np.bool_)
        self._size = (count, numbers.size_of(self.shapes))
        self._final_observations = np.zeros(self._size, np.float32)
        seat = ANY_SEAT if seat is None else checked_count("seat", seat, 0, game.players - 1)
        make_stepper, self._stepper = ai_of(game).stepper, None
        if make_stepper and all(isinstance(each, str) for each in opponents):
            self._stepper = make_stepper(position_of(game.start()), opponents, seat, count)
        self._plain = [
            PlainGame(game, opponents, seat) for _ in range(0 if self._stepper else count)
        ]
        self._takes_arrays = has_compiled() and self._stepper is not None

    def seed(self, index: int, seed: int) -> None:
        if self._stepper:
            from playchest.ai.episodes import seed_game  # which imports Numba

            seed_game(self._stepper.games[index], seed)
        else:
            self._plain[index].dice.seed(seed)

    def step(self, actions: Any, resets_at_once: bool) -> Stepped:
        """Given 64-bit integers, each an action in range, `RESET` or `WAIT`."""
        count = len(actions)
        observations, seats = np.empty(self._size, np.float32), np.empty(count, np.int64)
        arrays = StepArrays(
            actions if self._takes_arrays else actions.tolist(),
            resets_at_once,
            self.masks,
            observations,
            self._final_observations,
            np.zeros((FLAGS, count), np.bool_),
            seats,
        )
        if self._stepper:
            have_begun = self._stepper.step(arrays)
        else:
            have_begun = all(game.step(arrays, at) for at, game in enumerate(self._plain))
        if not have_begun:
            cause = f"{MAX_DEALS:,} games in a row were over before the agent's first move"
            raise OptionError(f"{cause}; give it an earlier seat", "seat")
        return Stepped(observations, self._final_observations, arrays.flags, seats)

    def state(self, index: int) -> State:
        if not self._stepper:
            return self._plain[index].playthrough.state
        notation = spec_of(self.game).notation
        moves = notation.choices + notation.outcomes
        return replay(self.game, [moves[number] for number in self._stepper.log(index)])
