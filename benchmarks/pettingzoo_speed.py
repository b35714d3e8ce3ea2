"""Steps a second through the PettingZoo adapter, beside another checkout of playchest.

python benchmarks/pettingzoo_speed.py --beside FOLDER. The two take turns, each in its own process.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random


def speed(name: str, seconds: float = 1) -> float:
    """The usual loop: `last()`, a random legal action, `step()`."""
    from playchest.adapters.pettingzoo import env

    game, rng, steps = env(name), Random(1), 0
    game.reset(seed=1)
    began = time.perf_counter()
    while time.perf_counter() - began < seconds:
        game.reset()
        for _ in game.agent_iter():
            seen, _, is_over, _, _ = game.last()
            game.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not is_over
    return steps / (time.perf_counter() - began)


def speed_in(checkout: Path, name: str) -> float:
    command = [sys.executable, __file__, "--only", name]
    return float(
        subprocess.check_output(command, env=os.environ | {"PYTHONPATH": f"{checkout}/src"})
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, default=Path(__file__).parents[1])
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", metavar="GAME", help="print this game's speed, and no more")
    given = parser.parse_args()
    if given.only:
        return print(speed(given.only))
    checkouts = (Path(__file__).parents[1], given.beside)
    for name in ("throttle", "treasure"):
        pairs = [[speed_in(each, name) for each in checkouts] for _ in range(given.rounds)]
        own, other = map(statistics.median, zip(*pairs, strict=True))
        print(f"{name:10} {own:9,.0f} beside {other:9,.0f}: {own / other:.1f}x")
    return None


if __name__ == "__main__":
    main()
