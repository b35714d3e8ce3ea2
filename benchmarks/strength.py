"""How often the bots win under box rules, with 95% intervals.

python benchmarks/strength.py treasure steady steady --games 10000
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

import playchest


def play(name: str, levels: list[str], seed: int) -> tuple[bool, list[float]]:
    """Whether the first bot won, and the seconds that each of its real choices took."""
    game = playchest.load(name, players=len(levels))
    rng = Random(seed)
    bots = [playchest.bot(game, level, seed=rng.getrandbits(64)) for level in levels]
    first = seed % len(bots)
    state, seconds = game.start(), []
    while (actor := state.actor) is not None:
        if actor is playchest.CHANCE:
            move = state.sample(rng)
        else:
            started = time.perf_counter()
            move = bots[(actor - first) % len(bots)].choose(state.view(actor))
            if actor == first and len(state.moves()) > 1:
                seconds.append(time.perf_counter() - started)
        state = state.play(move)
    return first in state.winners, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("levels", nargs="+", help="one bot per player; the first is measured")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()

    seeds = range(args.seed, args.seed + args.games)
    with ProcessPoolExecutor(args.jobs) as pool:
        results = list(pool.map(partial(play, args.game, args.levels), seeds, chunksize=20))
    rate = statistics.fmean(won for won, _ in results)
    margin = 1.96 * sqrt(rate * (1 - rate) / args.games)
    centiles = statistics.quantiles((each for _, seconds in results for each in seconds), n=100)
    print(f"{args.levels[0]} won {rate:.1%} ± {margin:.1%} of {args.games} games")
    print(
        f"a choice took {centiles[49] * 1000:.2f} ms (median), {centiles[98] * 1000:.2f} ms (p99)"
    )


if __name__ == "__main__":
    main()
