"""Many games in which one agent plays beside bots. Both Gymnasium environments are made of this."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple
from warnings import warn

import numpy as np

from playchest.accel.cache import has_compiled
from playchest.adapters import _numbers as numbers
from playchest.adapters._numbers import Array
from playchest.adapters._plain_games import PlainGame
from playchest.ai.bot import default_level
from playchest.ai.own_bots import read_bot
from playchest.ai.registry import ai_of
from playchest.ai.step_arrays import ANY_SEAT, FLAGS, MAX_DEALS, RESET, WAIT, StepArrays
from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, State, position_of, replay, spec_of
from playchest.core.options import checked_count
from playchest.games import load_untrusted, read_record, with_preset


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
        self._new_plain = partial(PlainGame, game, opponents, seat)
        self._plain = {index: self._new_plain() for index in range(0 if self._stepper else count)}
        """By index. Beside a kernel, they are the games that began from a record."""
        self._takes_arrays = has_compiled() and self._stepper is not None

    def seed(self, index: int, seed: int) -> None:
        if self._stepper:
            from playchest.ai.episodes import seed_game  # which imports Numba

            seed_game(self._stepper.games[index], seed)
        else:
            self._plain[index].dice.seed(seed)

    def start_in(self, options: Mapping[str, Any] | None, *others: str) -> State | None:
        """What a reset's options say to start from. `others` are those that the caller reads."""
        known = ("record", *others)
        for name in (options or {}).keys() - {*known}:
            warn(f"reset has no option {quote(name)}; it takes {either(known)}", stacklevel=3)
        if (record := (options or {}).get("record")) is None:
            return None
        state, own = read_record(record), self.game
        if (state.game.name, state.game.players) != (own.name, own.players):
            given, wanted = (f"{each.name} with {each.players}" for each in (state.game, own))
            raise OptionError(f"the record is of {given} players, and not of {wanted}", "record")
        if state.actor is None:
            raise OptionError("the record's game is over, so no agent can play on", "record")
        return state

    def begin_from(self, index: int, start: State, seed: int) -> None:
        """The next step should only observe it."""
        game = self._plain[index] = self._new_plain()
        game.dice.seed(seed)
        if not game.begin(start):
            raise _never_begins()

    def step(self, actions: Any, resets_at_once: bool) -> Stepped:
        """Given 64-bit integers, each an action in range, `RESET` or `WAIT`. It changes them."""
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
        if self._plain:
            self._act_plainly(arrays)
        if self._stepper and not self._stepper.step(arrays):
            raise _never_begins()
        for index, game in self._plain.items():
            game.observe(arrays, index)
        return Stepped(observations, self._final_observations, arrays.flags, seats)

    def _act_plainly(self, arrays: StepArrays) -> None:
        for index, game in list(self._plain.items()):
            begins_anew = game.act(arrays, index)
            arrays.actions[index] = RESET if begins_anew else WAIT
            if begins_anew and self._stepper:
                del self._plain[index]
            elif begins_anew and not game.begin():
                raise _never_begins()

    def state(self, index: int) -> State:
        if index in self._plain or not self._stepper:
            return self._plain[index].playthrough.state
        notation = spec_of(self.game).notation
        moves = notation.choices + notation.outcomes
        return replay(self.game, [moves[number] for number in self._stepper.log(index)])


def _never_begins() -> OptionError:
    cause = f"{MAX_DEALS:,} games in a row were over before the agent's first move"
    return OptionError(f"{cause}; give it an earlier seat", "seat")


def draw_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**62))
