"""The games as PettingZoo AEC environments."""

from operator import index
from random import Random
from typing import Any

from playchest.core.errors import OptionError, either, quote
from playchest.core.game import Game, State, View, spec_of, view_after
from playchest.core.move import CHANCE, Move
from playchest.extras import extra
from playchest.games import load_untrusted

with extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

from playchest.adapters import _numbers as numbers
from playchest.adapters._numbers import Array

__all__ = ["Environment", "env"]

_RENDER_MODES = ("ansi", "human")


def env(name: str, /, render_mode: str | None = None, **options: int) -> "Environment":
    """A game by name, with any of its options."""
    return Environment(load_untrusted(name, options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """Each winner is rewarded 1 at the end. An illegal action raises, and changes nothing."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            modes = either(_RENDER_MODES)
            raise OptionError(f"render_mode must be None, {modes}, not {quote(render_mode)}")
        self.game, self.render_mode = game, render_mode
        self.metadata = {
            "name": f"playchest_{game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._actions = numbers.Numbering(spec_of(game).notation.choices)
        self._blank = numbers.blank_observation(game)
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(len(self.moves)) for a in self.possible_agents}
        self._dice = Random()
        self._state: State | None = None
        self._views: dict[int, View] = {}

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that each action stands for."""
        return self._actions.moves

    @property
    def game_state(self) -> State:
        """Secrets included: for records and for bots' views, not for an agent."""
        if self._state is None:
            raise RuntimeError("call reset() first")
        return self._state

    def unpack(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's array, or of a stack of them."""
        return numbers.unflatten(self._blank, observation)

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
        self._views, self._skip_agent_selection = {}, None
        self._arrive_at(self.game.start())

    def step(self, action: int | None) -> None:
        state = self.game_state
        if state.actor is not None:
            self._arrive_at(state.play(self._actions.move(action)))
        elif self.agents:
            self._was_dead_step(action)

    def observe(self, agent: str) -> dict[str, Array]:
        seat = self.possible_agents.index(agent)
        view = self._views[seat] = view_after(self._views.get(seat), self.game_state, seat)
        mask = np.zeros(len(self.moves), np.int8)
        mask[[self._actions.number_of[move] for move in view.moves()]] = 1
        return {"observation": numbers.flatten(numbers.observe(view)), "action_mask": mask}

    def render(self) -> str | None:
        """The game as an onlooker sees it: printed for "human", and else returned."""
        text = numbers.as_text(self.game_state.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _arrive_at(self, state: State) -> None:
        while (state := numbers.skip_lead_in(state)).actor is CHANCE:
            state = state.play(state.sample(self._dice))
        self._state = state
        if isinstance(state.actor, int):
            self.agent_selection = self.agents[state.actor]
        self.terminations = dict.fromkeys(self.agents, state.actor is None)
        self.rewards = {agent: float(s in state.winners) for s, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _space(self) -> spaces.Dict:
        size = sum(part.size for part in self._blank.values())
        return spaces.Dict(
            observation=spaces.Box(0, 1, (size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.moves),), np.int8),
        )
