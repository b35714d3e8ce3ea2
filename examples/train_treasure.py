"""Learn Race to the Treasure! from wins and losses, with REINFORCE in NumPy.

Blind play wins one box game in a thousand, which teaches nothing. Two things mend that: a
curriculum of easier house rules, and scoring each move by the board that it leaves.

Needs the extra `gymnasium`. Run it as `python examples/train_treasure.py`.
"""

from itertools import permutations
from typing import Any

import numpy as np

from playchest.adapters.gymnasium import VectorEnvironment, vector_env

Array = np.ndarray[Any, Any]
HUNTS, STEPS_A_ROUND, KEYS, FAR = 512, 32, 4, 30
CURRICULUM: list[dict[str, Any]] = [{"keys_needed": 0, "ogre_cards": 0}, {"keys_needed": 2}, {}]
ORDERS = np.array(list(permutations(range(KEYS))))

# A set of squares is an integer, with the bit `7 * row + column` for each.
BITS, END = 1 << np.arange(56), 55
ON_THE_MAP = int(BITS[np.arange(56) % 7 < 6].sum() + BITS[END])
STEP_TO = {"N": -7, "E": 1, "S": 7, "W": -1}


def square_and_exits(move: str) -> tuple[int, int]:
    """Of a path card, as sets. Any other move has neither."""
    verb, *words = move.split()
    if verb != "place":
        return 0, 0
    square = END if words[0] == "END" else 7 * int(words[0][1]) + "ABCDEF".index(words[0][0])
    beside = (square + STEP_TO[side] for side in words[1])
    return 1 << square, sum(1 << each for each in beside if each >= 0) & ON_THE_MAP


MOVES = vector_env("treasure").moves
SQUARES, EXITS = np.array([square_and_exits(move) for move in MOVES]).T


def cards_to(goals: Array, ends: Array, empty: Array) -> Array:
    """For each row's goal squares, the cards that it takes to get there from the open ends."""
    cards, reached = np.zeros(goals.shape, int), ends
    for _ in range(14):
        cards += reached[:, None] & BITS[goals] == 0
        reached = reached | (reached << 1 | reached >> 1 | reached << 7 | reached >> 7) & empty
    return np.where(cards == 14, FAR, cards + 1)


def route_length(keys: Array, wanted: Array, ends: Array, empty: Array) -> Array:
    """Over so many keys to END. From goal to goal it is counted as if nothing lay between."""
    places = np.argsort(keys[:, None] & BITS == 0, kind="stable")[:, :KEYS]
    goals = np.column_stack([places, np.full(len(keys), END)])
    direct = cards_to(goals, ends, empty)
    direct[:, :KEYS] = np.where(keys[:, None] & BITS[places], direct[:, :KEYS], FAR)
    apart = sum(abs(part[:, :, None] - part[:, None]) for part in np.divmod(goals, 7))
    onward = np.where(direct[:, None] == FAR, FAR, np.minimum(apart, direct[:, None] + 2))
    lengths, so_far = [direct[:, KEYS]], direct[:, ORDERS[:, 0]]
    for taken in range(1, KEYS):
        last = ORDERS[:, taken - 1]
        lengths.append((so_far + onward[:, last, KEYS]).min(1))
        so_far = so_far + onward[:, last, ORDERS[:, taken]]
    return np.asarray(np.minimum(np.choose(wanted, lengths), FAR))


def features(hunts: VectorEnvironment, observations: Array, games: Array, actions: Array) -> Array:
    """A row for each legal move, about the board that it leaves."""
    parts = hunts.unpack(observations)
    planes = (parts["board"].reshape(-1, 7, 56).astype(int) @ BITS)[games]
    square, wanted = SQUARES[actions], np.rint(5 * parts["keys_wanted"][games, 0]).astype(int)
    empty = ON_THE_MAP & ~np.bitwise_or.reduce(planes[:, :4], 1) & ~square
    ends, keys = (planes[:, 4] | EXITS[actions]) & empty, planes[:, 5]
    wanted = np.maximum(wanted - (keys & square > 0), 0)
    has_won = (square == BITS[END]) & (wanted == 0)
    length = np.where(has_won, 0, route_length(keys & ~square, wanted, ends, empty))
    open_ends = (ends[:, None] & BITS > 0).sum(1)
    is_feed = actions == MOVES.index("feed")
    is_last_chance = (parts["drawn"][games, 3] > 0) & (parts["ogre"][games, 1] < 0.2)
    columns = [length, length == FAR, has_won, planes[:, 6] & square > 0]
    columns += [open_ends > count for count in (1, 2, 3)]
    return np.column_stack([*columns, is_feed, is_feed & is_last_chance]).astype(float)


def choose(weights: Array, rows: Array, games: Array, noise: Array | float) -> Array:
    """For each game, the number of its row with the highest score."""
    ranked = np.lexsort((-(rows @ weights + noise), games))
    return ranked[np.searchsorted(games, np.arange(HUNTS))]


def train(rounds_each: int) -> Array:
    rng, weights, squares = np.random.default_rng(1), np.zeros(9), np.zeros(9)
    for rules in CURRICULUM:
        hunts = vector_env("treasure", HUNTS, players=1, autoreset_mode="SameStep", **rules)
        observations, infos = hunts.reset(seed=1)
        this_hunt = np.zeros((HUNTS, len(weights)))  # the gradient of its choices' log odds
        for _ in range(rounds_each):
            results, gradients = [], []
            for _ in range(STEPS_A_ROUND):
                games, actions = infos["action_mask"].nonzero()
                rows, firsts = (
                    features(hunts, observations, games, actions),
                    np.searchsorted(games, np.arange(HUNTS)),
                )
                scores = rows @ weights
                odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[games])
                odds /= np.add.reduceat(odds, firsts)[games]
                chosen = choose(weights, rows, games, rng.gumbel(size=len(rows)))
                this_hunt += rows[chosen] - np.add.reduceat(odds[:, None] * rows, firsts)
                observations, rewards, are_over, _, infos = hunts.step(actions[chosen])
                results.append(rewards[are_over])
                gradients.append(this_hunt[are_over])
                this_hunt[are_over] = 0
            won = np.concatenate(results)
            gradient = (won - won.mean()) @ np.concatenate(gradients)
            squares = 0.9 * squares + 0.1 * gradient**2  # RMSProp
            weights += 0.15 * gradient / (np.sqrt(squares) + 1e-8)
    return weights


def share_won(weights: Array, each: int) -> float:
    """So many box games in each place. To stop all at once would favour the short ones."""
    hunts = vector_env("treasure", HUNTS, players=1, autoreset_mode="SameStep")
    observations, infos = hunts.reset(seed=1_000_000)
    wins, ended = 0.0, np.zeros(HUNTS, int)
    while ended.min() < each:
        games, actions = infos["action_mask"].nonzero()
        chosen = choose(weights, features(hunts, observations, games, actions), games, 0)
        observations, rewards, are_over, _, infos = hunts.step(actions[chosen])
        wins, ended = wins + rewards[ended < each].sum(), ended + are_over
    return wins / (each * HUNTS)


def main(rounds_each: int = 50, hunts_each: int = 20) -> float:
    wins = share_won(train(rounds_each), hunts_each)
    margin = 1.96 * np.sqrt(wins * (1 - wins) / (hunts_each * HUNTS))
    print(f"Under the box's rules it wins {wins:.1%} ± {margin:.1%}. Steady wins 81%.")
    return wins


if __name__ == "__main__":
    main()
