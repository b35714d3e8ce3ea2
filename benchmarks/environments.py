"""An agent's steps a second, with observations, on one core, beside Pgx. Needs `pip install pgx`.

Each side plays 1,024 games with auto-reset. Picking the actions is the agent's work, so it is left
out: a run of random legal actions is recorded first, and then played again under the clock.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from playchest.adapters.gymnasium import vector_env

GAMES, STEPS = 1024, 400


def blind_actions(masks: Any, rng: np.random.Generator) -> Any:
    return (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)


def timed(run: Callable[[], object], moves: int = GAMES * STEPS) -> Callable[[], float]:
    def speed() -> float:
        began = time.perf_counter()
        run()
        return moves / (time.perf_counter() - began)

    return speed


def ours(name: str, **settings: Any) -> Callable[[], float]:
    """A step that only begins a new game takes its time, and is not counted."""
    games = vector_env(name, GAMES, **settings)
    rng, recorded, moves = np.random.default_rng(1), [], 0
    games.reset(seed=1)
    for _ in range(STEPS):
        moves += int(games.action_masks().any(axis=1).sum())
        recorded.append(blind_actions(games.action_masks(), rng))
        games.step(recorded[-1])

    def run() -> None:
        for actions in recorded:
            games.step(actions)
            games.action_masks()

    return lambda: games.reset(seed=1) and timed(run, moves)()


def pgx_speeds(name: str) -> list[Callable[[], float]]:
    """One jitted call for each step, and all steps in one `lax.scan`. The faster one counts."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    game, rng = pgx.make(name), np.random.default_rng(1)
    step = jax.jit(jax.vmap(auto_reset(game.step, game.init)))
    all_keys = jax.random.split(jax.random.PRNGKey(1), (STEPS + 1, GAMES))
    state = start = jax.jit(jax.vmap(game.init))(all_keys[-1])
    recorded = []
    for keys in all_keys[:-1]:
        actions = jax.numpy.asarray(blind_actions(np.asarray(state.legal_action_mask), rng))
        recorded.append((actions, keys))
        state = step(state, actions, keys)

    def stepwise() -> None:
        state = start
        for actions, keys in recorded:
            state = step(state, actions, keys)
        jax.block_until_ready(state)

    def scan_step(state: Any, given: Any) -> tuple[Any, Any]:
        state = step(state, *given)
        return state, (state.observation, state.legal_action_mask)

    stacked = [jax.numpy.stack(column) for column in zip(*recorded, strict=True)]
    scan = jax.jit(lambda: jax.lax.scan(scan_step, start, stacked))
    return [timed(stepwise), timed(lambda: jax.block_until_ready(scan()))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # before JAX starts its threads
    for name, settings, peer in (
        ("throttle", {"opponents": "steady"}, "tic_tac_toe"),
        ("treasure", {"players": 1}, "connect_four"),
    ):
        theirs = pgx_speeds(peer)
        for mode in ("NextStep", "SameStep"):
            mine = ours(name, autoreset_mode=mode, **settings)
            pairs = [(mine(), max(speed() for speed in theirs)) for _ in range(1 + rounds)][1:]
            own, other = (statistics.median(speeds) / 1e6 for speeds in zip(*pairs, strict=True))
            low, *_, high = ratios = sorted(a / b for a, b in pairs)
            ratio = f"{statistics.median(ratios):.2f}x ({low:.2f} to {high:.2f})"
            print(f"{name} {mode} {own:6.2f}M   {peer:13} {other:6.2f}M   {ratio}", flush=True)


if __name__ == "__main__":
    main()
