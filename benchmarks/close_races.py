"""How often each kind of player wins over many races against the bot that keeps them close.

python benchmarks/close_races.py --races 5000
"""

import argparse
from collections import Counter
from random import Random

import playchest
from playchest.ai.ladder import next_level
from playchest.ai.registry import ai_of
from playchest.lab import simulate

PLAYERS = ("random", "careless:0.5", "careless", "steady", "expert")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=5000)
    args = parser.parse_args()
    game, rng = playchest.load("throttle"), Random(1)
    for player in PLAYERS:
        level, results = ai_of(game).ladder[1], Counter[frozenset[int]]()
        for _ in range(args.races):
            wins = simulate(game.name, [player, level], 1, seed=rng.getrandbits(32), jobs=1).wins
            winners = frozenset(seat for seat, won in enumerate(wins) if won)
            results[winners] += 1
            level = next_level(game, level, 1, winners, [0])
        won, lost, shared = (results[frozenset(seats)] / args.races for seats in ([0], [1], [0, 1]))
        print(f"{player}: won {won:.0%}, lost {lost:.0%}, shared {shared:.0%}")


if __name__ == "__main__":
    main()
