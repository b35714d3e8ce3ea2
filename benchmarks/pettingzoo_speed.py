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


def speed(name: str, games: int = 300) -> float:
    """The usual loop of `last()` and `step()`, over random actions that were picked beforehand."""
    from playchest.adapters.pettingzoo import env

    game, rng, actions = env(name), Random(1), []
    game.reset(seed=1)
    for _ in range(games):
        game.reset()
        for _ in game.agent_iter():
            legal = game.last()[0]["action_mask"].nonzero()[0].tolist()
            actions.append(rng.choice(legal) if legal else None)
            game.step(actions[-1])
    game.reset(seed=1)
    recorded, began = iter(actions), time.perf_counter()
    for _ in range(games):
        game.reset()
        for _ in game.agent_iter():
            game.last()
            game.step(next(recorded))
    return (len(actions) - actions.count(None)) / (time.perf_counter() - began)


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
        low, *_, high = ratios = sorted(a / b for a, b in pairs)
        ratio = f"{statistics.median(ratios):.1f}x ({low:.1f} to {high:.1f})"
        print(f"{name:10} {own:9,.0f} beside {other:9,.0f}: {ratio}")
    return None


if __name__ == "__main__":
    main()
