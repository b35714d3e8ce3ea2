"""Whether reviews keep their rules, over seeded games of every preset and level.

python benchmarks/reviews.py treasure --games 500 --show 10
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import median

import playchest
from playchest import Review, State
from playchest.ai.hint import suggestions
from playchest.core.unseen import states_of
from playchest.games import GAMES

HINTS = "hints"
"""A player who does whatever the hints say."""
_PLAYERS = ("steady", "careless", "careless:0.5", "random", HINTS)
_OTHERS = {"throttle": ("gentle", "random", "steady", "expert"), "treasure": (None, "steady")}


def seeded_game(name: str, seed: int) -> tuple[State, list[str | None], str]:
    """Its end, who sat where, and how the people played."""
    rng = Random(seed)
    preset = rng.choice(list(GAMES[name].presets.values()))
    game = playchest.load(name, players=rng.choice([2, 2, 2, 3, 4]), **preset)
    player = _PLAYERS[seed % len(_PLAYERS)]
    levels = [None, *(rng.choice(_OTHERS[name]) for _ in range(1, game.players))]
    seated = [level or player for level in levels]
    bots = {level: playchest.bot(game, level, seed) for level in seated if level != HINTS}
    state = game.start()
    while (actor := state.actor) is not None:
        if not isinstance(actor, int):
            state = state.play(state.sample(rng))
        elif seated[actor] == HINTS:
            state = state.play(playchest.hint(state.view(actor)).best)
        else:
            state = state.play(bots[seated[actor]].choose(state.view(actor)))
    return state, levels, player


def broken_rules(end: State, side: Review) -> list[str]:
    states, code, key, chances = states_of(end), side.verdict_code, side.key_moment, side.chances
    blamed = [(each, states[each.index].view(each.seat)) for each in side.turning_points]
    last_card = max(at for at, then in enumerate(states) if then.actor is playchest.CHANCE)
    has_won, is_blamed = side.seats[0] in end.winners, bool(key and key.cause == "choice")
    rules = {
        "the verdict tells the result": code.startswith("won" if has_won else "lost"),
        "blame needs careful wins": not blamed or side.careful_wins > 0.5,
        "blame needs 5 points": all(each.cost >= 0.05 for each, _ in blamed),
        "no blame where the graph is flat": all(
            chances[each.index] - chances[each.index + 1] >= 0.05 for each, _ in blamed
        ),
        "no blame for the hand or a hint": all(
            each.move not in (*suggestions(view), playchest.hint(view).best)
            for each, view in blamed
        ),
        "a loss by choice shows that choice": is_blamed == (code == "lost_by_choice"),
        "a loss by luck turns before the last card": (
            code != "lost_by_luck" or not key or key.index < last_card
        ),
        "an easy win is not lucky": code != "won_by_luck" or side.careless_wins < 0.5,
        "a shared win is shared": (code == "won_shared")
        == (has_won and end.winners != set(side.seats)),
        "no praise for a losing move": all(chances[each.index + 1] for each in side.best_choices),
        "one move has one chance": not key
        or (key.before, key.after) == chances[key.index : key.index + 2],
    }
    return [rule for rule, is_kept in rules.items() if not is_kept]


def _check(name: str, seed: int) -> tuple[str, str, list[str], float, str]:
    end, levels, player = seeded_game(name, seed)
    started = time.perf_counter()
    sides = playchest.review(end, levels)
    seconds, own = time.perf_counter() - started, sides[0]
    broken = [f"{rule} (seed {seed})" for side in sides for rule in broken_rules(end, side)]
    story = f"{seed}: {player} beside {levels[1:]}, {len(end.log)} moves. {own.verdict}"
    if key := own.key_moment:
        change = f"{key.before:.0%} to {key.after:.0%}"
        story += f"\n    {key.cause}: {end.log[key.index]} at {key.index}, {change}"
    return player, own.verdict_code, broken, seconds, story


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(_OTHERS))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--show", type=int, default=0, help="print so many of the reviews")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        checked = list(pool.map(partial(_check, args.game), range(args.games), chunksize=10))
    players, codes, broken, seconds, stories = zip(*checked, strict=True)
    print(*stories[: args.show], sep="\n")
    for player in _PLAYERS:
        own = Counter(code for each, code in zip(players, codes, strict=True) if each == player)
        print(f"{player}: {dict(own.most_common())}")
    print(f"broken rules: {[rule for rules in broken for rule in rules]}")
    print(f"a review took {median(seconds):.2f} s (median), and {max(seconds):.2f} s at most")


if __name__ == "__main__":
    main()
