"""Steps a second in random play, beside OpenSpiel's games of a like size. Needs that extra.

A step is a choice or a chance outcome. The contenders take turns, so that a busy moment of the
machine hits them alike, and each figure is the median of the rounds.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from random import Random
from typing import Any

import pyspiel

import playchest
from playchest.lab import simulate
from playchest.lab.match import tally_of

PIG, EINSTEIN = "pig", "einstein_wurfelt_nicht"


def compiled(name: str, games: int, jobs: int = 1, executor: Executor | None = None) -> float:
    results = simulate(name, ["random"] * 2, games, seed=1, jobs=jobs, executor=executor)
    return results.steps / results.seconds


def stepped(name: str, games: int) -> float:
    game, rng, steps, seconds = playchest.load(name), Random(1), 0, 0.0
    for _ in range(games):
        began = time.perf_counter()
        state = game.start()
        while (actor := state.actor) is not None:
            is_chance = actor is playchest.CHANCE
            state = state.play(state.sample(rng) if is_chance else rng.choice(state.moves()))
        seconds += time.perf_counter() - began
        steps += tally_of(state, 0).steps
    return steps / seconds


def their_root(name: str) -> Any:
    """Past the set-up, whose 720 outcomes would slow their game unfairly."""
    state = pyspiel.load_game(name).new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


def their_steps(name: str, games: int) -> int:
    root, rng, steps = their_root(name), Random(1), 0
    for _ in range(games):
        state = root.clone()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, odds)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        steps += state.move_number() - root.move_number()
    return steps


def theirs_stepped(name: str, games: int) -> float:
    began = time.perf_counter()
    return their_steps(name, games) / (time.perf_counter() - began)


@cache
def their_mean_length(name: str) -> float:
    return their_steps(name, 3000) / 3000


def their_rollouts(name: str, games: int) -> float:
    """A search of one simulation is just the evaluator's rollouts from the root, all in C++."""
    root, steps = their_root(name), games * their_mean_length(name)
    rollouts = pyspiel.RandomRolloutEvaluator(games, 1)
    search = pyspiel.MCTSBot(root.get_game(), rollouts, 2, 1, 100, False, 1, False)
    began = time.perf_counter()
    search.mcts_search(root)
    return steps / (time.perf_counter() - began)


def compare(title: str, ours: Callable[[], float], base: Callable[[], float], rounds: int) -> None:
    pairs = [(ours(), base()) for _ in range(1 + rounds)][1:]  # the first only warms up
    mine, theirs = (statistics.median(speeds) / 1e6 for speeds in zip(*pairs, strict=True))
    low, *_, high = ratios = sorted(a / b for a, b in pairs)
    ratio = f"{statistics.median(ratios):5.2f}x ({low:.2f} to {high:.2f})"
    print(f"{title:58} {mine:7.2f}M {theirs:7.2f}M  {ratio}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    row = partial(compare, rounds=parser.parse_args().rounds)

    for name, peer, games in (("throttle", PIG, 1_500_000), ("treasure", EINSTEIN, 700_000)):
        rollouts = partial(their_rollouts, peer, 40_000)
        row(f"{name}, compiled / {peer} in C++", partial(compiled, name, games), rollouts)
    for name, games in (("throttle", 1000), ("treasure", 1400)):
        peer_stepped = partial(theirs_stepped, EINSTEIN, 4000)
        row(f"{name}, stepped / {EINSTEIN} stepped", partial(stepped, name, games), peer_stepped)
    alone = partial(compiled, "throttle", 5_000_000)
    row("two threads / one", partial(alone, 2), alone)
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        row("two processes / one", partial(alone, 2, processes), alone)


if __name__ == "__main__":
    main()
