"""Train one network from nothing, on games that are played meanwhile.

OPENBLAS_NUM_THREADS=1 python -m training treasure
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from math import cos, pi
from pathlib import Path

import numpy as np

from playchest.ai import weights
from training.learner import BATCH, Examples, Learner

NETWORKS = ("throttle", "throttle_hindsight", "treasure", "treasure_scarce")
"""Each is a module here, which makes its examples."""

_ROUNDS_KEPT = 16
_FIRST_RATE = 0.002
_THREADS = 2


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--examples", type=int, help="in a round")
    parser.add_argument("--output", type=Path, help="in place of the package's own weights")
    args = parser.parse_args(argv)
    self_play = import_module(f"training.{args.network}")
    file = args.output or Path(weights.__file__).with_name(f"{args.network}.f16")
    rounds, size = args.rounds or self_play.ROUNDS, args.examples or self_play.EXAMPLES_A_ROUND

    rng, began = np.random.default_rng(args.seed), time.perf_counter()
    learner = Learner(self_play.INPUTS, self_play.OUTCOMES, rng)
    memory = Examples.room_for(size * _ROUNDS_KEPT, self_play.OUTCOMES)
    for number in range(rounds):
        start = number % _ROUNDS_KEPT * size
        shares = [
            Examples(*(part[at : at + size // _THREADS] for part in memory))
            for at in range(start, start + size, size // _THREADS)
        ]
        with ThreadPoolExecutor(_THREADS) as pool:
            list(
                pool.map(
                    partial(self_play.generate_examples, learner.weights),
                    shares,
                    rng.spawn(_THREADS),
                )
            )
        rate = _FIRST_RATE * min(1, (number + 1) / 5) * (0.5 + 0.5 * cos(pi * number / rounds))
        known = size * min(number + 1, _ROUNDS_KEPT)
        errors = [
            learner.learn(memory, rng.integers(known, size=BATCH), rate)
            for _ in range(self_play.PASSES * size // BATCH)
        ]
        if (number + 1) % 25 == 0 or number + 1 == rounds:
            learner.weights.astype("<f2").tofile(file)
            seconds = time.perf_counter() - began
            print(f"round {number + 1}: error {np.mean(errors):.5f}, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
