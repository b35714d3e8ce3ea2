"""The compiled vector environment, for Stable-Baselines3. That must be installed."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from stable_baselines3.common.vec_env import VecEnv

from playchest.adapters._numbers import Array
from playchest.adapters.gymnasium import VectorEnvironment, vector_env

__all__ = ["vec_env"]

Indices = int | Iterable[int] | None


def vec_env(name: str, /, num_envs: int = 1, **settings: Any) -> "CompiledVecEnv":
    """It takes what `vector_env` takes, but for `autoreset_mode`."""
    return CompiledVecEnv(vector_env(name, num_envs, autoreset_mode="SameStep", **settings))


class CompiledVecEnv(VecEnv):  # type: ignore[misc, unused-ignore]
    def __init__(self, games: VectorEnvironment) -> None:
        self.games = games
        self._actions: Array | None = None
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)

    def reset(self) -> Array:
        observations, _ = self.games.reset(seed=self._seeds[0], options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, found = self.games.step(self._actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for index in ended.nonzero()[0]:
            infos[index] = {
                "terminal_observation": found["final_obs"][index],
                "TimeLimit.truncated": not terminated[index],
            }
        return observations, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self.games.close()

    def get_images(self) -> Sequence[Any]:
        return self.games.call("render")

    def has_attr(self, attr_name: str) -> bool:
        return hasattr(self.games, attr_name)

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return self.env_method(attr_name, indices=indices)

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise AttributeError("one kernel steps all the games, so none has attributes of its own")

    def env_method(
        self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any
    ) -> list[Any]:
        results = self.games.call(method_name, *args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
