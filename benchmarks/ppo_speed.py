"""MaskablePPO's steps a second with the compiled VecEnv, beside DummyVecEnv. Needs sb3-contrib."""

import time
from functools import partial
from typing import Any

from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from playchest.adapters.gymnasium import env
from playchest.adapters.sb3 import vec_env

GAMES, STEPS = 64, 8 * 64 * 256


def speed(games: Any) -> float:
    """With the settings of `examples/train_ppo.py`."""
    model = MaskablePPO("MlpPolicy", games, n_steps=256, batch_size=2048, n_epochs=4, seed=1)
    model.learn(1)
    began = time.perf_counter()
    model.learn(STEPS)
    return STEPS / (time.perf_counter() - began)


if __name__ == "__main__":
    for name in ("throttle", "treasure"):
        compiled, dummy = vec_env(name, GAMES), DummyVecEnv([partial(env, name)] * GAMES)
        print(f"{name}: {speed(compiled):,.0f} compiled, {speed(dummy):,.0f} with DummyVecEnv")
