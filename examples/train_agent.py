"""Learn Hit the Throttle! from wins and losses alone, with REINFORCE in NumPy.

Needs the extra `gymnasium`. Run it as `python examples/train_agent.py`. To race against what it has
learnt, run `playchest play throttle --seats You,train_agent:Trained` in this folder.
"""

from pathlib import Path
from typing import Any

import numpy as np

from playchest.adapters.gymnasium import vector_env
from playchest.adapters.policy import PolicyBot

Array = np.ndarray[Any, Any]
CARS = 6  # actions 0 to 5 move them
RACES, STEPS_A_ROUND = 1024, 64
WEIGHTS_FILE = Path("throttle_weights.npy")

races = vector_env("throttle", RACES, opponents="steady", autoreset_mode="SameStep")
left, right = np.triu_indices(6)


def features(observations: Array) -> Array:
    """A row for each car, with products of what is known of it. All cars share the weights."""
    parts = races.unpack(observations)
    own, driven, finished = parts["cards"][..., 0, :], parts["driven"], parts["finished"]
    rival_chose, rival_passed = parts["chosen"][..., 1, :], parts["passed_over"][..., 1, :]
    known = np.stack([np.ones_like(own), own, driven, finished, rival_chose, rival_passed], -1)
    return known[..., left] * known[..., right]  # type: ignore[no-any-return]


def scores(weights: Array, rows: Array, masks: Array) -> Array:
    return np.where(masks[..., :CARS], rows @ weights, -np.inf)


def train(rounds: int) -> Array:
    rng, (observations, _) = np.random.default_rng(1), races.reset(seed=1)
    weights, squares = np.zeros(len(left), np.float32), np.zeros(len(left))
    this_race = np.zeros((RACES, len(weights)))  # the gradient of its choices' log odds
    for _ in range(rounds):
        gradient = np.zeros(len(weights))
        for _ in range(STEPS_A_ROUND):
            rows = features(observations)
            liking = scores(weights, rows, races.action_masks())
            odds = np.exp(liking - liking.max(1, keepdims=True))
            odds /= odds.sum(1, keepdims=True)
            actions = (liking + rng.gumbel(size=odds.shape)).argmax(1)  # a draw at those odds
            this_race += rows[np.arange(RACES), actions] - (odds[:, None] @ rows)[:, 0]
            observations, rewards, are_over, _, _ = races.step(actions)
            gradient += (rewards[are_over] - 0.5) @ this_race[are_over]
            this_race[are_over] = 0
        squares = 0.9 * squares + 0.1 * gradient**2  # RMSProp
        weights += 0.3 * gradient / (np.sqrt(squares) + 1e-8)
    return weights


def share_won(weights: Array, each: int) -> float:
    """So many races in each place. To stop all at once would favour the short ones."""
    observations, _ = races.reset(seed=1_000_000)
    wins, ended = 0.0, np.zeros(RACES, int)
    while ended.min() < each:
        actions = scores(weights, features(observations), races.action_masks()).argmax(1)
        observations, rewards, are_over, _, _ = races.step(actions)
        wins, ended = wins + rewards[ended < each].sum(), ended + are_over
    return wins / (each * RACES)


class Trained(PolicyBot):
    def __init__(self) -> None:
        weights = np.load(WEIGHTS_FILE)
        super().__init__(lambda seen, mask: scores(weights, features(seen), mask).argmax())


def main(rounds: int = 200, races_each: int = 40) -> float:
    np.save(WEIGHTS_FILE, weights := train(rounds))
    wins = share_won(weights, races_each)
    margin = 1.96 * np.sqrt(wins * (1 - wins) / (races_each * RACES))
    print(f"Against steady it wins {wins:.1%} ± {margin:.1%}. Steady itself wins 52.2%.")
    return wins


if __name__ == "__main__":
    main()
