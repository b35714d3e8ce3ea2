"""Many games at once, for one agent."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from playchest.adapters import _numbers as numbers
from playchest.adapters._agent_games import AgentGames, Stepped, draw_seed
from playchest.adapters._numbers import Array
from playchest.adapters._rendering import RENDER_FPS, Renderer, check_mode
from playchest.adapters._single_env import spaces_of
from playchest.ai.bot import checked_seed
from playchest.ai.step_arrays import ILLEGAL, RESET, TERMINATED, TRUNCATED, WAIT
from playchest.core.errors import IllegalMove, OptionError, either, quote
from playchest.core.game import State, View
from playchest.core.move import Move

_MODES = {name: mode for mode in AutoresetMode for name in (mode, mode.value)}


class VectorEnvironment(VectorEnv[Array, Array, Array]):
    """It gives what Gymnasium's `SyncVectorEnv` would give over so many single environments."""

    def __init__(
        self,
        games: AgentGames,
        strict: bool,
        render_mode: str | None,
        autoreset_mode: object,
        max_episode_steps: int | None = None,
    ) -> None:
        check_mode(render_mode, Renderer.MODES)
        if autoreset_mode not in _MODES:
            modes = either(mode.value for mode in AutoresetMode)
            raise OptionError(f"autoreset_mode must be {modes}, not {quote(autoreset_mode)}")
        self.game, self.render_mode, self.num_envs = games.game, render_mode, len(games.masks)
        self.autoreset_mode = _MODES[autoreset_mode]
        self.metadata = {
            "render_modes": list(Renderer.MODES),
            "render_fps": RENDER_FPS,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space, self.single_action_space = spaces_of(games)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._games, self._is_strict = games, strict
        self._have_ended = np.zeros(self.num_envs, np.bool_)
        self._everyone = ~self._have_ended
        self._seats: Array | None = None
        self._seeded_by: np.random.Generator | None = None
        self._renderers = (
            [Renderer(render_mode) for _ in range(self.num_envs)] if render_mode else []
        )
        self._step_limit, self._steps = max_episode_steps, np.zeros(self.num_envs, np.int64)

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

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each game, what this attribute or method of a single environment would give."""
        of_all: dict[str, Callable[[], Iterable[Any]]] = {
            "action_masks": self.action_masks,
            "game_state": lambda: map(self.game_state, range(self.num_envs)),
            "render": lambda: self.render() or [None] * self.num_envs,
        }
        if name in of_all:
            return tuple(of_all[name]())
        found = getattr(self, f"single_{name}" if name.endswith("_space") else name)
        if name in ("reset", "step", "close"):
            raise ValueError(f"call the vector environment's own {name}")
        return (found(*args, **kwargs) if callable(found) else found,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        start = self._games.start_in(options, "reset_mask")
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {quote(chosen)}")
        if not chosen.all():
            self._seats_now()
        seeds = self._seeds(seed)
        is_new_generator, self._seats = self.np_random is not self._seeded_by, None
        self._seeded_by = self.np_random
        for index in chosen.nonzero()[0].tolist():
            own = seeds[index]
            if own is not None or is_new_generator:
                self._games.seed(index, draw_seed(self.np_random) if own is None else own)
            if start:
                dice = self.np_random if own is None else np.random.default_rng(own)
                self._games.begin_from(index, start, draw_seed(dice))
        stepped = self._games.step(np.where(chosen & (not start), RESET, WAIT), False)
        self._seats, self._steps[chosen] = stepped.seats, 0
        self._have_ended = self._have_ended & ~chosen
        self._games.masks[self._have_ended] = False
        self._note_frames(chosen, chosen)
        masks = self._games.masks & chosen[:, None]
        return stepped.observations, _infos(
            stepped.seats * chosen, stepped.flags[ILLEGAL], masks, chosen
        )

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        seats_before, had_ended = self._seats_now(), self._have_ended
        resets_at_once = self.autoreset_mode is AutoresetMode.SAME_STEP
        checked = self._checked(actions)
        self._seats = None  # and stays so if an opponent fails
        if self._step_limit:
            stepped = self._step_within_limit(checked, self._step_limit, resets_at_once)
        else:
            stepped = self._games.step(checked, resets_at_once)
        self._seats, masks = stepped.seats, self._games.masks
        terminated, truncated, have_won, were_illegal = stepped.flags
        ended = terminated | truncated
        if not resets_at_once:
            self._have_ended = ended
            if np.count_nonzero(truncated):
                masks[truncated] = False
        infos = _infos(stepped.seats.copy(), were_illegal, masks.copy(), self._everyone)
        if resets_at_once and len(finished := ended.nonzero()[0]):
            last, observations = np.empty(self.num_envs, object), stepped.final_observations
            last[finished] = np.fromiter(observations.take(finished, 0), object, len(finished))
            infos["illegal_action"] = were_illegal & ~ended
            no_moves = np.zeros(masks.shape, np.bool_)
            infos["final_info"] = _infos(
                seats_before * ended, were_illegal & ended, no_moves, ended
            )
            infos |= {"final_obs": last, "_final_obs": ended, "_final_info": ended.copy()}
        if self._renderers:
            self._note_frames(self._everyone, ended if resets_at_once else had_ended)
        return stepped.observations, have_won.astype(np.float64), terminated, truncated, infos

    def render(self) -> Any:
        """Each game as the agent sees it."""
        frames = (each.render(self._view(index)) for index, each in enumerate(self._renderers))
        return tuple(frames) or None

    def _view(self, index: int) -> View:
        return self._games.state(index).view(self._seats_now()[index])

    def _note_frames(self, have_moved: Array, are_new: Array) -> None:
        for index, renderer in enumerate(self._renderers):
            if have_moved[index]:
                renderer.note_step(partial(self._view, index), are_new[index])

    def _step_within_limit(self, actions: Array, limit: int, resets_at_once: bool) -> Stepped:
        """As Gymnasium's `TimeLimit` has it. The kernel knows no limit, and is told to reset."""
        self._steps = np.where(self._have_ended, 0, self._steps + 1)
        stepped = self._games.step(np.where(self._have_ended, RESET, actions), resets_at_once)
        flags, is_up = stepped.flags, self._steps >= limit
        goes_on = is_up & ~(flags[TERMINATED] | flags[TRUNCATED])
        flags[TRUNCATED] |= is_up
        if not resets_at_once:
            return stepped
        self._steps[flags[TERMINATED] | flags[TRUNCATED]] = 0
        if not goes_on.any():
            return stepped
        stepped.final_observations[goes_on] = stepped.observations[goes_on]
        return self._games.step(np.where(goes_on, RESET, WAIT), False)._replace(flags=flags)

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


def _infos(seats: Array, were_illegal: Array, masks: Array, present: Array) -> dict[str, Any]:
    """As Gymnasium has them: beside each key, another that says which games have it."""
    return {
        "seat": seats,
        "_seat": present.copy(),
        "illegal_action": were_illegal,
        "_illegal_action": present.copy(),
        "action_mask": masks.view(np.int8),
        "_action_mask": present.copy(),
    }
