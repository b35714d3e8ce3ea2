"""One game at a time, for one agent."""

from typing import Any

import gymnasium
import numpy as np

from playchest.adapters import _numbers as numbers
from playchest.adapters._agent_games import AgentGames, Stepped, draw_seed
from playchest.adapters._numbers import Array
from playchest.adapters._rendering import RENDER_FPS, Renderer, check_mode
from playchest.ai.step_arrays import ILLEGAL, RESET, TRUNCATED, WAIT
from playchest.core.game import State, View
from playchest.core.move import Move
from playchest.core.numbers import plain


def spaces_of(games: AgentGames) -> tuple[Any, Any]:
    """Of one game's observations and actions."""
    observations = gymnasium.spaces.Box(0, 1, (numbers.size_of(games.shapes),), np.float32)
    return observations, gymnasium.spaces.Discrete(len(games.actions.moves))


class Environment(gymnasium.Env[Array, Any]):
    """The reward is 1 on the step after which the agent has won, whoever made the last move."""

    def __init__(self, games: AgentGames, strict: bool, render_mode: str | None) -> None:
        check_mode(render_mode, Renderer.MODES)
        self.game, self.render_mode = games.game, render_mode
        self.metadata = {"render_modes": list(Renderer.MODES), "render_fps": RENDER_FPS}
        self._renderer = Renderer(render_mode) if render_mode else None
        self._seeded_by: np.random.Generator | None = None
        self.observation_space, self.action_space = spaces_of(games)
        self._games, self._is_strict = games, strict
        self._seat: int | None = None
        self._has_ended = True

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that each action stands for."""
        return self._games.actions.moves

    @property
    def game_state(self) -> State:
        """Secrets included: for records and for bots' views, not for an agent."""
        if self._seat is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._games.state(0)

    def unpack(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation, or of a stack of them."""
        return numbers.unflatten(self._games.shapes, observation)

    def action_masks(self) -> Array:
        """For each action, whether it is legal. None is once the game is over."""
        mask: Array = self._games.masks[0].copy()
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        start, self._has_ended = self._games.start_in(options), True
        super().reset(seed=(seed := plain(seed)))
        if self.np_random is not self._seeded_by:
            self._games.seed(0, draw_seed(self.np_random) if seed is None else seed)
            self._seeded_by = self.np_random
        if start:
            self._games.begin_from(0, start, draw_seed(self.np_random))
        stepped, info = self._advance(WAIT if start else RESET)
        self._has_ended = False
        return stepped.observations[0], info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("no game is under way; call reset() first")
        move = self._games.actions.move(action)
        if self._is_strict and not self._games.masks[0, int(action)]:
            self.game_state.play(move)  # which raises, and says why
        self._has_ended = True  # and stays so if an opponent fails
        stepped, info = self._advance(int(action))
        terminated, truncated, has_won, _ = stepped.flags[:, 0].tolist()
        self._has_ended = terminated or truncated
        return stepped.observations[0], float(has_won), terminated, truncated, info

    def render(self) -> Any:
        """The game as the agent sees it."""
        return self._renderer and self._renderer.render(self._view())

    def _view(self) -> View:
        return self.game_state.view(self._seat)

    def _advance(self, action: int) -> tuple[Stepped, dict[str, Any]]:
        stepped = self._games.step(np.array([action], np.int64), resets_at_once=False)
        self._seat, mask = int(stepped.seats[0]), self._games.masks[0]
        if stepped.flags[TRUNCATED, 0]:
            mask[:] = False
        if self._renderer:
            self._renderer.note_step(self._view, is_new_game=action in (RESET, WAIT))
        info = {"seat": self._seat, "illegal_action": bool(stepped.flags[ILLEGAL, 0])}
        return stepped, info | {"action_mask": mask.astype(np.int8)}
