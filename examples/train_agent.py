"""Learn Hit the Throttle! from wins and losses alone, with REINFORCE in NumPy.

Needs the extra `pettingzoo`. Run it as `python examples/train_agent.py`.
"""

import sys
from typing import Any

import numpy as np

from playchest.adapters.pettingzoo import env

Array = np.ndarray[Any, Any]
CARS = 6  # actions 0 to 5 move them

race = env("throttle")
rng = np.random.default_rng(1)


def features(observation: Array) -> Array:
    """A row for each car. All cars share the weights, since the colours mean nothing."""
    parts = race.unpack(observation)
    own, driven, finished = parts["cards"][0], parts["driven"], parts["finished"]
    return np.stack([own, driven, finished, own * driven, own * finished], axis=1)


def play(weights: Array, number: int, explore: bool) -> tuple[float, Array]:
    """One race against a random player: the reward, and the gradient of the choices' log odds."""
    race.reset(seed=number)
    learner, gradient = f"player_{number % 2}", np.zeros_like(weights)
    while not race.terminations[learner]:
        seen = race.observe(race.agent_selection)
        legal = np.flatnonzero(seen["action_mask"][:CARS])
        if race.agent_selection != learner:
            race.step(rng.choice(legal))
            continue
        rows = features(seen["observation"])[legal]
        odds = np.exp(rows @ weights)
        odds /= odds.sum()
        pick = rng.choice(len(legal), p=odds) if explore else odds.argmax()
        gradient += rows[pick] - odds @ rows
        race.step(legal[pick])
    return race.rewards[learner], gradient


def train(games: int) -> Array:
    weights, usual_reward = np.zeros(5), 0.5
    for number in range(games):
        reward, gradient = play(weights, number, explore=True)
        weights += 0.1 * (reward - usual_reward) * gradient
        usual_reward += 0.02 * (reward - usual_reward)
    return weights


def main(games: int = 1000) -> float:
    weights = train(games)
    wins = float(np.mean([play(weights, games + n, explore=False)[0] for n in range(games)]))
    margin = 1.96 * np.sqrt(wins * (1 - wins) / games)
    print(f"Against random it wins {wins:.1%} ± {margin:.1%}. Random itself wins 59.5%.")
    return wins


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
