"""Many games at once, for one agent."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from playchest.adapters import _numbers as numbers
from playchest.adapters import _rendering as rendering
from playchest.adapters._agent_games import AgentGames, Stepped
from playchest.adapters._numbers import Array
from playchest.adapters._single_env import spaces_of
from playchest.ai.bot import checked_seed
from playchest.ai.step_arrays import ILLEGAL, RESET, WAIT
from playchest.core.errors import IllegalMove, OptionError, either, quote
from playchest.core.game import State
from playchest.core.move import Move

_MODES = {name: mode for mode in AutoresetMode for name in (mode, mode.value)}


class VectorEnvironment(VectorEnv[Array, Array, Array]):
    """It gives what Gymnasium's `SyncVectorEnv` would give over so many single environments."""

    def __init__(
        self, games: AgentGames, strict: bool, render_mode: str | None, autoreset_mode: object
    ) -> None:
        rendering.check_mode(render_mode)
        if autoreset_mode not in _MODES:
            modes = either(mode.value for mode in AutoresetMode)
            raise OptionError(f"autoreset_mode must be {modes}, not {quote(autoreset_mode)}")
        self.game, self.render_mode, self.num_envs = games.game, render_mode, len(games.masks)
        self.autoreset_mode = _MODES[autoreset_mode]
        self.metadata = {
            "render_modes": list(rendering.RENDER_MODES),
            "render_fps": rendering.RENDER_FPS,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space, self.single_action_space = spaces_of(games)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._games, self._is_strict = games, strict
        self._have_ended = np.zeros(self.num_envs, np.bool_)
        self._everyone = ~self._have_ended
        self._seats: Array | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that each action stands for."""
        return self._games.actions.moves

    def game_state(self, index: int) -> State:
        """Of one game, secrets included: for records and for bots' views, not for an agent."""
        self._seats_now()
        return self._games.state(index)

    def unpack(self, observations: Array) -> dict[str, Array]:
        """The named parts of a stack of observations."""
        return numbers.unflatten(self._games.shapes, observations)

    def action_masks(self) -> Array:
        """For each game and action, whether it is legal. None is in a game that is over."""
        return self._games.masks.copy()

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {quote(chosen)}")
        if not chosen.all():
            self._seats_now()
        for index, own in enumerate(self._seeds(seed)):
            if chosen[index] and own is not None:
                self._games.seed(index, own)
            elif self._seats is None:
                self._games.seed(index, int(self.np_random.integers(2**62)))
        stepped = self._advance(np.where(chosen, RESET, WAIT))
        self._have_ended &= ~chosen
        return stepped.observations, _infos(stepped.seats * chosen, stepped.flags[ILLEGAL], chosen)

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        seats_before = self._seats_now()
        stepped = self._advance(self._checked(actions))
        terminated, truncated, have_won, were_illegal = stepped.flags
        ended = terminated | truncated
        infos = _infos(stepped.seats.copy(), were_illegal, self._everyone)
        if self.autoreset_mode is not AutoresetMode.SAME_STEP:
            self._have_ended = ended
        elif len(finished := ended.nonzero()[0]):
            last, observations = np.empty(self.num_envs, object), stepped.final_observations
            last[finished] = np.fromiter(observations.take(finished, 0), object, len(finished))
            infos["illegal_action"] = were_illegal ^ truncated
            infos["final_info"] = _infos(seats_before * ended, truncated.copy(), ended)
            infos |= {"final_obs": last, "_final_obs": ended, "_final_info": ended.copy()}
        return stepped.observations, have_won.astype(np.float64), terminated, truncated, infos

    def render(self) -> Any:
        """Each game as the agent sees it."""
        if self.render_mode is None:
            return None
        views = (self._games.state(at).view(seat) for at, seat in enumerate(self._seats_now()))
        return tuple(rendering.render(view, self.render_mode) for view in views)

    def _seats_now(self) -> Array:
        if self._seats is None:
            raise ResetNeeded("call reset() first, for all games")
        return self._seats

    def _seeds(self, seed: Any) -> list[int | None]:
        if isinstance(seed, Iterable):
            seeds = list(map(checked_seed, seed))
            if len(seeds) != self.num_envs:
                raise ValueError(f"there are {len(seeds)} seeds for {self.num_envs} games")
            return seeds
        super().reset(seed=(first := checked_seed(seed)))
        return [None if first is None else first + index for index in range(self.num_envs)]

    def _advance(self, actions: Array) -> Stepped:
        stepped = self._games.step(actions, self.autoreset_mode is AutoresetMode.SAME_STEP)
        self._seats = stepped.seats
        if self.render_mode == "human":
            self.render()
        return stepped

    def _checked(self, given: Any) -> Array:
        """No game moves unless all can. The kernel checks no index, so this must."""
        actions = np.asarray(given)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            found = f"{actions.dtype} of shape {actions.shape}"
            raise IllegalMove(
                f"actions must be {self.num_envs} integers, not {found}", "unreadable"
            )
        if self.autoreset_mode is AutoresetMode.DISABLED and self._have_ended.any():
            raise ResetNeeded(f"game {self._have_ended.argmax()} is over; reset it with reset_mask")
        actions = actions.astype(np.int64)
        masks, unsigned = self._games.masks, actions.view(np.uint64)
        if not self._is_strict and unsigned[unsigned.argmax()] < masks.shape[1]:  # `max` is slower
            return actions
        actions[self._have_ended] = 0  # they are not looked at
        faulty = unsigned >= masks.shape[1]
        if self._is_strict and not faulty.any():
            faulty = ~masks[np.arange(self.num_envs), actions] & ~self._have_ended
        if np.count_nonzero(faulty):
            index = int(faulty.argmax())
            try:
                self.game_state(index).play(self._games.actions.move(int(actions[index])))
            except IllegalMove as error:
                raise IllegalMove(f"in game {index}: {error}", error.code) from None
        return actions


def _infos(seats: Array, were_illegal: Array, present: Array) -> dict[str, Any]:
    """As Gymnasium has them: beside each key, another that says which games have it."""
    return {
        "seat": seats,
        "_seat": present.copy(),
        "illegal_action": were_illegal,
        "_illegal_action": present.copy(),
    }
