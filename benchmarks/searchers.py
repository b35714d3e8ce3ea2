"""OpenSpiel's Python searches with playchest's bots: MCTS, or IS-MCTS in a game with secrets.

python benchmarks/searchers.py throttle search steady --games 200
python benchmarks/searchers.py treasure search search --simulations 100
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots

from playchest import State
from playchest.adapters import openspiel
from playchest.lab.estimates import rate

_EXPLORATION = 1.0


def searcher(game: Any, simulations: int, seed: int) -> Any:
    rng = np.random.RandomState(seed)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    if game.get_type().information == pyspiel.GameType.Information.PERFECT_INFORMATION:
        return mcts.MCTSBot(game, _EXPLORATION, simulations, rollouts, random_state=rng)
    bot = ismcts.ISMCTSBot(game, rollouts, _EXPLORATION, simulations, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    bot.restart_at = lambda state: None  # which it lacks, and `evaluate_bots` calls
    return bot


def play_one(name: str, levels: list[str], simulations: int, number: int) -> State:
    game = pyspiel.load_game(f"playchest_{name}", {"players": len(levels)})
    bots = [
        searcher(game, simulations, seed) if level == "search" else openspiel.bot(game, level, seed)
        for seed, level in enumerate(levels, number * len(levels))
    ]
    seated = [bots[(number + seat) % len(bots)] for seat in range(len(bots))]
    state = game.new_initial_state()
    evaluate_bots(state, seated, np.random.RandomState(number))
    end: State = state.game_state
    return end


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("levels", nargs="+", help="search or a level; the first is measured")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--simulations", type=int, default=100, help="for each choice")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        one_game = partial(play_one, args.game, args.levels, args.simulations)
        ends = enumerate(pool.map(one_game, range(args.games)))
        wins = sum(-number % len(args.levels) in end.winners for number, end in ends)
    print(f"{' '.join(args.levels)}: won {rate(wins, args.games)} of {args.games}")


if __name__ == "__main__":
    main()
