"""Importing this registers each game with OpenSpiel, as `playchest_NAME`."""

from collections.abc import Callable
from random import Random
from typing import Any

from playchest.ai import bot as bots
from playchest.core.game import Game, State, View, position_of, spec_of
from playchest.core.move import CHANCE
from playchest.core.spec import GameSpec
from playchest.extras import extra
from playchest.games import GAMES, load_untrusted

with extra("openspiel"):
    import numpy as np
    import pyspiel

from playchest.adapters import _numbers as numbers
from playchest.adapters._history import History
from playchest.adapters._rendering import as_text

__all__ = ["bot"]

_DEPENDS = -1
"""As a parameter: the default, for an option whose default depends on another."""
_MAX_CHOICES = 10_000
"""OpenSpiel wants a bound. Dice allow any length, but no game comes near this."""


def bot(game: Any, level: str, seed: int | None = None) -> Any:
    """One of playchest's bots, as a `pyspiel.Bot` for any seat of a game from `load_game`."""
    return _Bot(bots.bot(game.game, level, seed))


class _Game(pyspiel.Game):  # type: ignore[misc]
    spec: GameSpec[Any]

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        spec = self.spec
        parameters = {**_defaults(spec), **(parameters or {})}
        depends = [each.name for each in spec.options if each.at_most]
        options = {k: v for k, v in parameters.items() if not (k in depends and v == _DEPENDS)}
        self.game: Game = load_untrusted(spec.name, options)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spec.notation.choices),
            max_chance_outcomes=len(spec.notation.outcomes),
            num_players=self.game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=_MAX_CHOICES,
        )
        super().__init__(_game_type(spec), info, parameters)

    def new_initial_state(self) -> "_State":
        return _State(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)

    def max_chance_nodes_in_history(self) -> int:
        return _MAX_CHOICES

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        if parameters:
            raise ValueError("playchest's observers take no parameters")
        return _Observer(self.game, kind or pyspiel.IIGObservationType(perfect_recall=False))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.game_state: State = game.game.start()

    def current_player(self) -> int:
        actor = self.game_state.actor
        if isinstance(actor, int):
            return actor
        return int(pyspiel.PlayerId.CHANCE if actor is CHANCE else pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self.game_state.actor is None

    def returns(self) -> list[float]:
        state = self.game_state
        return [float(seat in state.winners) for seat in range(state.game.players)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state = self.game_state
        number_of = numbers.numbering(state.game.name, is_chance=True).number_of
        weights = spec_of(state.game).rules.weights(position_of(state))
        total = sum(weights)
        return [(number_of[m], w / total) for m, w in zip(state.moves(), weights, strict=True)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        """A state that this player cannot tell from this one, at the odds of the deal."""
        guess = self.get_game().new_initial_state()
        name = self.game_state.game.name
        log = self.game_state.view(player).sample_state(Random(sampler())).log
        dealt_anew = dict(zip(self.game_state.log, log, strict=True))
        for step in self.full_history():
            numbering = numbers.numbering(name, step.player == pyspiel.PlayerId.CHANCE)
            guess.apply_action(numbering.number_of[dealt_anew[numbering.move(step.action)]])
        return guess

    def _legal_actions(self, player: int) -> list[int]:
        number_of = numbers.numbering(self.game_state.game.name, is_chance=False).number_of
        return sorted([number_of[move] for move in self.game_state.moves()])

    def _apply_action(self, action: int) -> None:
        """This raises for an illegal action, which OpenSpiel itself lets through."""
        state = self.game_state
        move = numbers.numbering(state.game.name, state.actor is CHANCE).move(action)
        self.game_state = numbers.skip_lead_in(state.play(move))

    def _action_to_string(self, player: int, action: int) -> str:
        is_chance = player == pyspiel.PlayerId.CHANCE
        return str(numbers.numbering(self.game_state.game.name, is_chance).move(action))

    def __str__(self) -> str:
        return "\n".join(self.game_state.log)


class _Observer:
    """A seat's view of the position, as text and as arrays. Perfect recall adds its log."""

    def __init__(self, game: Game, kind: Any) -> None:
        self._recalls = kind.perfect_recall
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("an observation is what one player, or everybody, can see")
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._history = History(game) if self._recalls else None
        shapes = dict(numbers.shapes_of(game))
        self._observed = numbers.size_of(shapes)
        if self._history:
            shapes |= {"seat": (game.players,), "history": self._history.shape}
        self.tensor = np.zeros(numbers.size_of(shapes), np.float32)
        self.dict = numbers.unflatten(shapes, self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        view = self._view(state, player)
        self.tensor[: self._observed] = numbers.observe(view)
        if self._history:
            self.dict["seat"][:] = [seat == view.seat for seat in range(view.game.players)]
            self._history.write(view.log, self.dict["history"])

    def string_from(self, state: _State, player: int) -> str:
        view = self._view(state, player)
        known = view.log if self._recalls else (f"on turn: {view.actor}", as_text(view))
        return "\n".join((f"seat: {view.seat}", *known))

    def _view(self, state: _State, player: int) -> View:
        return state.game_state.view(player if self._is_private else None)


class _Bot(pyspiel.Bot):  # type: ignore[misc]
    def __init__(self, ours: bots.Bot) -> None:
        super().__init__()
        self._bot = ours

    def restart_at(self, state: _State) -> None:
        """It remembers nothing."""

    def step(self, state: _State) -> int:
        view = state.game_state.view(state.current_player())
        return numbers.numbering(view.game.name, is_chance=False).number_of[self._bot.choose(view)]


def _load(description: str) -> Any:
    """Unpickling this imports the module, and so registers the games."""
    return pyspiel.load_game(description)


def _defaults(spec: GameSpec[Any]) -> dict[str, int]:
    return {each.name: _DEPENDS if each.at_most else each.default for each in spec.options}


def _game_type(spec: GameSpec[Any]) -> Any:
    kinds, players = pyspiel.GameType, next(o for o in spec.options if o.name == "players")
    has_secrets = bool(spec.secrets.unseen(position_of(Game(spec, {}).start())))
    return kinds(
        short_name=f"playchest_{spec.name}",
        long_name=spec.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.IDENTICAL if spec.is_cooperative else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players.high,
        min_num_players=players.low,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(spec),
    )


for _spec in GAMES.values():
    pyspiel.register_game(_game_type(_spec), type(_spec.name, (_Game,), {"spec": _spec}))
