"""How far the hints' chances are from the exact ones, under house rules drawn at random.

Each game is solved backwards from its end until that takes too long, and its earliest solved
choices count. A position's error is that of its worst-rated move.

python benchmarks/chances.py treasure solved.json --games 700
PLAYCHEST_JIT=off python benchmarks/chances.py treasure solved.json    # the same positions again
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, cast

from exact import ThrottleSolver, TooLargeError, TreasureSolver
from house_rules import any_game

import playchest
from playchest import Game, Move, State
from playchest.ai.treasure import solver
from playchest.ai.treasure.chances import exact_chances
from playchest.core.game import position_of
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.rules import TreasurePosition, apply, legal

Solved = tuple[str, dict[Move, float]]
"""A record, and each move's exact chance where it stops."""

KEPT_A_GAME = 3
DEEPER = 20


def choices_in(game: Game, level: str, rng: Random) -> list[State]:
    """Seat 0's real choices in one game."""
    state, player, found = game.start(), playchest.bot(game, level, rng.getrandbits(32)), []
    while (actor := state.actor) is not None:
        if actor == 0 and len(set(state.moves()) - {FEED}) > 1:
            found.append(state)
        move = player.choose(state.view(actor)) if isinstance(actor, int) else state.sample(rng)
        state = state.play(move)
    return found


def deeper_chances(position: TreasurePosition) -> dict[Move, float]:
    """By the hints' own solver, with much more work than a hint may take."""
    afters = {move: apply(position, move) for move in legal(position) if move != FEED}
    if len(chances := exact_chances(afters, DEEPER * solver.EFFORT)) < len(afters):
        raise TooLargeError
    return chances


def solved_in_one_game(kind: str, seed: int) -> list[Solved]:
    rng = Random(seed)
    solve: Callable[[Any], dict[Move, float]]
    if kind == "throttle":
        states = choices_in(any_game(kind, rng, open_cards=True), "steady", rng)
        solve = ThrottleSolver(0, 300).chances
    else:
        states = choices_in(
            any_game("treasure", rng, players=1), rng.choice(["steady", "careless"]), rng
        )
        solve = TreasureSolver(5000).chances if kind == "treasure" else deeper_chances
    found = []
    for state in reversed(states):
        try:
            found.append((playchest.write_record(state), solve(cast(Any, position_of(state)))))
        except TooLargeError:
            break
    return found[-KEPT_A_GAME:]


def report(positions: list[Solved]) -> None:
    errors, seconds, certain, misjudged, hopeless, unnoticed = [], [], 0, 0, 0, 0
    for record, exact in positions:
        view, started = playchest.read_record(record).view(0), time.perf_counter()
        given = playchest.hint(view).moves
        seconds.append(time.perf_counter() - started)
        errors.append(100 * max(abs(given[move] - chance) for move, chance in exact.items()))
        certain += sum(chance in (0, 1) for chance in exact.values())
        misjudged += sum(
            chance in (0, 1) and given[move] != chance for move, chance in exact.items()
        )
        if view.game.name == "treasure" and not any(exact.values()):
            hopeless += 1
            state = playchest.read_record(record)
            unnoticed += not all(
                state.play(move).view(0).scene()["hopeless"] for move in exact if move != FEED
            )
    print(
        f"{len(positions)} positions: mean error {statistics.fmean(errors):.3f} points, "
        f"worst {max(errors):.2f}, {sum(error >= 10 for error in errors)} of 10 or more; "
        f"{misjudged} of {certain} certain moves not given as certain; "
        f"the table misses {unnoticed} of {hopeless} hopeless positions; "
        f"a hint took {1000 * statistics.median(seconds):.1f} ms (median)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("kind", choices=["treasure", "treasure-larger", "throttle"])
    parser.add_argument("file", type=Path, help="of solved positions, made if it is missing")
    parser.add_argument("--games", type=int, default=700)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if not args.file.exists():
        with ProcessPoolExecutor(args.jobs) as pool:
            seeds = range(3_000_000, 3_000_000 + args.games)
            games = pool.map(partial(solved_in_one_game, args.kind), seeds, chunksize=5)
            args.file.write_text(json.dumps([each for found in games for each in found]))
    report(json.loads(args.file.read_text()))


if __name__ == "__main__":
    main()
