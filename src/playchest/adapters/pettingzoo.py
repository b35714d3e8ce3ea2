"""The games as PettingZoo AEC environments."""

from operator import index
from random import Random
from typing import Any

from playchest.core.errors import either, quote
from playchest.core.game import Game, State
from playchest.core.move import Move
from playchest.extras import extra
from playchest.games import load

with extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

from playchest.adapters import _numbers as numbers
from playchest.adapters import _rendering as rendering
from playchest.adapters._numbers import Array

__all__ = ["Environment", "env"]

_INT8 = np.dtype(np.int8)


def env(name: str, /, render_mode: str | None = None, **options: int | str) -> "Environment":
    """A game by name, with any of its options."""
    return Environment(load(name, **options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Each winner is rewarded 1 at the end. An illegal action raises, and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        rendering.check_mode(render_mode)
        self.game, self.render_mode = game, render_mode
        self.metadata = {
            "name": f"playchest_{game.name}_v0",
            "render_modes": list(rendering.RENDER_MODES),
            "render_fps": rendering.RENDER_FPS,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._actions = numbers.numbering(game.name)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._shapes = numbers.shapes_of(game)
        self.state_space = self._space()["observation"]
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self._dice = Random()
        self._game: numbers.Playthrough | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that each action stands for."""
        return self._actions.moves

    @property
    def game_state(self) -> State:
        """Secrets included: for records and for bots' views, not for an agent."""
        return self._under_way().state

    def unpack(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's array, or of a stack of them."""
        return numbers.unflatten(self._shapes, observation)

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = Random(index(seed))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, False)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._game = numbers.Playthrough(self.game, self._dice)
        self._pass_turn(self._game)

    def step(self, action: int | None) -> None:
        game = self._under_way()
        if game.actor is not None:
            game.play(self._actions.move(action))
            self._pass_turn(game)
        elif self.agents:
            self._was_dead_step(action)

    def observe(self, agent: str) -> dict[str, Array]:
        game, seat = self._under_way(), self._seats.get(agent)
        if seat is None:
            raise ValueError(f"there is no agent {quote(agent)}; choose {either(self._seats)}")
        legal = game.state.moves() if game.actor == seat else ()
        return {"observation": game.observe(seat), "action_mask": self._actions.mask(legal, _INT8)}

    def state(self) -> Array:
        """For a central critic: `player_0`'s observation, with every card shown."""
        return self._under_way().observe(None)

    def render(self) -> Any:
        """The game as an onlooker sees it."""
        return rendering.render(self.game_state.view(None), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _under_way(self) -> numbers.Playthrough:
        if self._game is None:
            raise RuntimeError("call reset() first")
        return self._game

    def _pass_turn(self, game: numbers.Playthrough) -> None:
        if isinstance(actor := game.actor, int):
            self.agent_selection = self.agents[actor]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            winners = game.state.winners
            self.rewards = {agent: float(seat in winners) for agent, seat in self._seats.items()}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (numbers.size_of(self._shapes),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )
