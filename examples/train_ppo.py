"""Learn Hit the Throttle! with sb3-contrib's MaskablePPO.

Needs the extra `gymnasium` and `pip install sb3-contrib`. Run it as `python examples/train_ppo.py`.
To race against the model, run `playchest play throttle --seats You,train_ppo:bot` in this folder.
"""

import time
from functools import cache
from typing import Any

from sb3_contrib import MaskablePPO

import playchest
from playchest.adapters.policy import PolicyBot
from playchest.adapters.sb3 import vec_env
from playchest.lab import simulate

MODEL_FILE = "throttle_ppo.zip"
STEPS, RACES_TO_TEST = 3_000_000, 10_000


def train() -> None:
    races = vec_env("throttle", 64, opponents="steady")
    model = MaskablePPO(
        "MlpPolicy",
        races,
        n_steps=256,
        batch_size=2048,
        n_epochs=4,
        gamma=1,  # a late win is worth as much as an early one
        gae_lambda=0.8,
        learning_rate=lambda share_left: 3e-3 * share_left,
        seed=1,
    )
    model.learn(STEPS).save(MODEL_FILE)


@cache
def trained() -> Any:
    return MaskablePPO.load(MODEL_FILE)


def ppo(observation: Any, mask: Any) -> Any:
    return trained().predict(observation, action_masks=mask, deterministic=True)[0]


bot = PolicyBot(ppo, playchest.load("throttle"))

if __name__ == "__main__":
    began = time.perf_counter()
    train()
    print(f"It trained for {time.perf_counter() - began:.0f} s.")
    wins = simulate("throttle", [bot, "steady"], RACES_TO_TEST, seed=1, jobs=1).by_bot[0]
    print(f"Against steady it wins {wins}. Steady itself wins 52.2%.")
