"""One game at a time, for one agent."""

from typing import Any

import gymnasium
import numpy as np

from playchest.adapters import _numbers as numbers
from playchest.adapters import _rendering as rendering
from playchest.adapters._agent_games import AgentGames, Stepped
from playchest.adapters._numbers import Array
from playchest.ai.step_arrays import ILLEGAL, RESET
from playchest.core.game import State
from playchest.core.move import Move
from playchest.core.numbers import plain


def spaces_of(games: AgentGames) -> tuple[Any, Any]:
    """Of one game's observations and actions."""
    observations = gymnasium.spaces.Box(0, 1, (numbers.size_of(games.shapes),), np.float32)
    return observations, gymnasium.spaces.Discrete(len(games.actions.moves))


class Environment(gymnasium.Env[Array, Any]):
    """The reward is 1 on the step after which the agent has won, whoever made the last move."""

    def __init__(self, games: AgentGames, strict: bool, render_mode: str | None) -> None:
        rendering.check_mode(render_mode)
        self.game, self.render_mode = games.game, render_mode
        modes = list(rendering.RENDER_MODES)
        self.metadata = {"render_modes": modes, "render_fps": rendering.RENDER_FPS}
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
        super().reset(seed=(seed := plain(seed)))
        if seed is not None or self._seat is None:
            self._games.seed(0, int(self.np_random.integers(2**62)) if seed is None else seed)
        stepped, info = self._advance(RESET)
        self._has_ended = False
        return stepped.observations[0], info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("no game is under way; call reset() first")
        move = self._games.actions.move(action)
        if self._is_strict and not self._games.masks[0, int(action)]:
            self.game_state.play(move)  # which raises, and says why
        stepped, info = self._advance(int(action))
        terminated, truncated, has_won, _ = stepped.flags[:, 0].tolist()
        self._has_ended = terminated or truncated
        return stepped.observations[0], float(has_won), terminated, truncated, info

    def render(self) -> Any:
        """The game as the agent sees it."""
        if self.render_mode is None:
            return None
        return rendering.render(self.game_state.view(self._seat), self.render_mode)

    def _advance(self, action: int) -> tuple[Stepped, dict[str, Any]]:
        stepped = self._games.step(np.array([action], np.int64), resets_at_once=False)
        self._seat = int(stepped.seats[0])
        if self.render_mode == "human":
            self.render()
        return stepped, {"seat": self._seat, "illegal_action": bool(stepped.flags[ILLEGAL, 0])}
