"""How often a bot wins, with a 95% interval, and how long it takes to choose. Seats rotate.

python benchmarks/strength.py treasure expert expert
python benchmarks/strength.py throttle expert bluffer --calibration --games 5000
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple, cast

from opponents import OPPONENTS, favoured

import playchest
from playchest import Game, Move, State, View
from playchest.core.game import position_of, view_after
from playchest.core.options import read_option
from playchest.games import GAMES, load_untrusted
from playchest.games.throttle.rules import ThrottlePosition


class Result(NamedTuple):
    """Of one game, for the measured bot."""

    won: bool
    seconds: list[float]
    ratings: list[float]
    """The hint's chance at each of its choices."""
    unmasked: bool


def make_player(game: Game, level: str, seed: int) -> Callable[[View], Move]:
    if level in OPPONENTS:
        return partial(OPPONENTS[level], rng=Random(seed))
    return playchest.bot(game, level, seed).choose


def play(game: Game, levels: list[str], rate: bool, seed: int) -> Result:
    rng = Random(seed)
    players = [make_player(game, level, rng.getrandbits(64)) for level in levels]
    measured = seed % len(players)
    state, seconds, ratings = game.start(), [], []
    views: dict[int, View] = {}
    while (actor := state.actor) is not None:
        if actor is playchest.CHANCE:
            move = state.sample(rng)
        elif len(state.moves()) == 1:
            (move,) = state.moves()
        else:
            view = views[actor] = view_after(views.get(actor), state, actor)
            started = time.perf_counter()
            advice = playchest.hint(view) if rate and actor == measured else None
            move = advice.best if advice else players[(actor - measured) % len(players)](view)
            if actor == measured and len({"feed", *state.moves()}) > 2:
                seconds.append(time.perf_counter() - started)
                ratings += [advice.moves[move]] if advice else []
        state = state.play(move)
    unmasked = game.name == "throttle" and is_unmasked(state, measured)
    return Result(measured in state.winners, seconds, ratings, unmasked)


def is_unmasked(end: State, seat: int) -> bool:
    """Whether, half-way through the race, the two cars that a seat favoured were its card."""
    liked = favoured(end.log[: len(end.log) // 2], end.game.players, seat)
    card = cast(ThrottlePosition, position_of(end)).cards[seat] or ()
    return {car for car, _ in liked.most_common(2)} == set(card)


def share(cases: list[bool]) -> str:
    rate = statistics.fmean(cases)
    return f"{rate:.2%} ± {1.96 * sqrt(rate * (1 - rate) / len(cases)):.2%}"


def print_calibration(results: list[Result]) -> None:
    cases = [(rating, result.won) for result in results for rating in result.ratings]
    tenths = defaultdict(list)
    for rating, won in cases:
        tenths[min(int(rating * 10), 9)].append((rating, won))
    for _, group in sorted(tenths.items()):
        rated, won_share = map(statistics.fmean, zip(*group, strict=True))
        error = 100 * (won_share - rated)
        print(f"rated {rated:6.1%}, won {won_share:6.1%} ({error:+.1f}) of {len(group)}")
    base = statistics.fmean(won for _, won in cases)
    brier = statistics.fmean((rating - won) ** 2 for rating, won in cases)
    gaps = (abs(sum(rating - won for rating, won in group)) for group in tenths.values())
    rated = statistics.fmean(rating for rating, _ in cases)
    print(
        f"In all, rated {rated:.1%} and won {base:.1%}; a tenth is {sum(gaps) / len(cases):.1%} off"
    )
    print(f"Brier score {brier:.4f}; the base rate's {base * (1 - base):.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("levels", nargs="+", help="one bot per player; the first is measured")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first game")
    parser.add_argument("--preset", default="box")
    parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument(
        "--calibration", action="store_true", help="follow the hints, and check them"
    )
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()

    options: dict[str, object] = dict(GAMES[args.game].presets[args.preset])
    options |= dict(read_option(*each.split("=", 1)) for each in args.set)
    game = load_untrusted(args.game, {"players": len(args.levels), **options})
    one_game = partial(play, game, args.levels, args.calibration)
    one_game(0)  # so that compiling is not timed
    with ProcessPoolExecutor(args.jobs) as pool:
        results = list(pool.map(one_game, range(args.seed, args.seed + args.games), chunksize=50))
    centiles = statistics.quantiles((1000 * s for each in results for s in each.seconds), n=100)
    unmasked = f", unmasked in {share([each.unmasked for each in results])}"
    print(
        f"{' '.join(args.levels)}: won {share([each.won for each in results])} of {args.games}"
        f"{unmasked if game.name == 'throttle' else ''}; "
        f"a choice took {centiles[49]:.2f} ms (median), {centiles[98]:.2f} ms (p99)"
    )
    if args.calibration:
        print_calibration(results)


if __name__ == "__main__":
    main()
