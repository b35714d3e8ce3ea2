"""An agent that plays blindly."""

from hashlib import sha256

import numpy as np

from playchest.adapters.gymnasium import vector_env


def blind_actions(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(axis=-1)


def digest_of_play(name, steps=80):
    """Of all that the agent is shown in a few seeded games."""
    games, rng, seen = vector_env(name, 3, players=3), np.random.default_rng(1), sha256()
    seen.update(games.reset(seed=1)[0].tobytes())
    for _ in range(steps):
        for array in games.step(blind_actions(games.action_masks(), rng))[:4]:
            seen.update(array.tobytes())
    return seen.hexdigest()
