"""A win rate that no play of Treasure can beat, under the box's rules, with a 95% interval.

A player who is told the order of the path cards can do all that any other can. For each sampled
deal, iterative deepening finds the fewest cards with which that player wins, with the snack and
without. A search that is cut short has still ruled out every smaller number.

python benchmarks/ceiling.py --deals 10000
"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import comb, sqrt
from random import Random
from typing import Any, NamedTuple, cast

import numba

import playchest
from playchest import State
from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import F, ints, signed
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.bots import root_position
from playchest.ai.treasure.steiner import (
    FAR,
    SteinerTrees,
    build_trees,
    find_fewest,
    key_bits,
    new_trees,
)
from playchest.core.game import position_of
from playchest.games.treasure.board import CARD_NAMES, END, OGRE
from playchest.games.treasure.rules import TreasurePosition

GAME = playchest.load("treasure", players=1)
OPENING = cast(TreasurePosition, position_of(GAME.start()))
PATH_CARDS, OGRES, SPARE = sum(OPENING.pile[:OGRE]), OPENING.pile[OGRE], OPENING.ogres_to_spare
SHORTEST_ROUTE = 14


def compiled(function: F) -> F:
    """Unlike a kernel, it may allocate and call itself."""
    return cast(F, numba.njit(function))


class Search(NamedTuple):
    trees: SteinerTrees
    nodes: Ints
    order: Ints
    snacks: int
    """How many must be picked up."""
    most_positions: int


@compiled
def cards_needed(search: Search, node: int) -> int:
    """A lower bound, from the Steiner trees that were last built."""
    nodes = search.nodes
    snacks, keys, wanted = nodes[node + at.SNACKS], nodes[node + at.KEYS], nodes[node + at.WANTED]
    are_keys, sets = key_bits(snacks, keys), 2 << count_bits(snacks | keys)
    find_fewest(search.trees, at.open_ends(nodes, node), sets, are_keys, wanted)
    needed = FAR
    for goals in range(1, sets, 2):
        found = nodes[node + at.FOUND] + count_bits(goals & ~are_keys) - 1
        if count_bits(goals & are_keys) == wanted and found >= search.snacks:
            needed = min(needed, search.trees.fewest[goals])
    return needed


@compiled
def may_win_within(search: Search, node: int, free: int, cards: int, seen: Any) -> bool:
    """False is certain. True is a win with so many cards in all, or a search that is too large."""
    nodes = search.nodes
    end = at.add_children(nodes, node, free, search.order[nodes[node + at.DRAWN]])
    for child in range(free, end, at.SIZE):
        if nodes[child + at.SQUARE] == END:
            if not nodes[child + at.WANTED] and nodes[child + at.FOUND] >= search.snacks:
                return True
            nodes[child + at.NEEDED] = FAR
        else:
            if at.begins_a_square(nodes, child):
                build_trees(search.trees, nodes, child)
            nodes[child + at.NEEDED] = cards_needed(search, child)
    for needed in range(1, cards - nodes[node + at.DRAWN]):
        for child in range(free, end, at.SIZE):
            position = hash((at.empty_squares(nodes, child), at.entrances_of(nodes, child)))
            if nodes[child + at.NEEDED] == needed and position not in seen:
                seen.add(position)
                if len(seen) > search.most_positions or may_win_within(
                    search, child, end, cards, seen
                ):
                    return True
    return False


@compiled
def fewest_cards(search: Search, least: int) -> tuple[int, bool]:
    """And whether that is exact. One more than there are means that the deal cannot be won."""
    for cards in range(least, PATH_CARDS + 1):
        seen = {signed(0)}
        if may_win_within(search, signed(at.ROOT), signed(at.SIZE), cards, seen):
            return cards, len(seen) <= search.most_positions
    return PATH_CARDS + 1, True


def in_time(plain: int, with_snack: int) -> float:
    """The odds of drawing the first number of path cards in time, or the second with a snack."""

    def ways(ogres: int, paths: int) -> int:
        """To mix them so that a path card comes last."""
        return comb(ogres + paths - 1, ogres) if paths else int(ogres == 0)

    def ways_in_all(ogres: int, paths: int) -> int:
        return comb(OGRES - ogres + PATH_CARDS - paths, OGRES - ogres) if paths <= PATH_CARDS else 0

    early = sum(ways(ogres, plain) * ways_in_all(ogres, plain) for ogres in range(SPARE + 1))
    # Otherwise the one Ogre card that the snack makes up for has come, and no more may follow.
    late = ways(SPARE + 1, plain) * ways_in_all(SPARE + 1, with_snack)
    return (early + late) / comb(OGRES + PATH_CARDS, OGRES)


def check_against_steady(state: State, order: list[int], fewest: tuple[int, int]) -> None:
    """No game that is really played may be shorter than the search allows."""
    steady = playchest.bot(GAME, "steady", seed=0)
    for used, shape in enumerate(order, start=1):
        state = state.play("draw").play(f"card {CARD_NAMES[shape]}")
        state = state.play(steady.choose(state.view(0)))
        if state.actor is None:
            snacks = cast(TreasurePosition, position_of(state)).snacks_held
            assert not state.winners or used >= fewest[snacks], state.log
            return


def one_deal(most_positions: int, seed: int) -> tuple[float, bool]:
    rng, state = Random(seed), GAME.start()
    while state.actor is playchest.CHANCE:
        state = state.play(state.sample(rng))
    order = rng.sample(range(OGRE), PATH_CARDS, counts=OPENING.pile[:OGRE])
    nodes = ints(PATH_CARDS * at.MAX_CHILDREN * at.SIZE)
    at.set_root(nodes, root_position(cast(TreasurePosition, position_of(state)), SPARE))
    search = Search(new_trees(), nodes, ints(order), 0, most_positions)
    plain, is_exact = fewest_cards(search, SHORTEST_ROUTE)
    with_snack, is_also_exact = fewest_cards(search._replace(snacks=1), plain)
    check_against_steady(state, order, (plain, with_snack))
    return in_time(plain, with_snack), is_exact and is_also_exact


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--positions", type=int, default=20_000, help="the most for one search")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    solve = partial(one_deal, args.positions)
    solve(0)  # so that the workers inherit the compiled search
    with ProcessPoolExecutor(args.jobs) as pool:
        bounds, are_exact = zip(*pool.map(solve, range(args.deals), chunksize=20), strict=True)
    margin = 1.96 * statistics.stdev(bounds) / sqrt(args.deals)
    print(
        f"No play beats {statistics.fmean(bounds):.2%} ± {margin:.2%}, from {args.deals} deals; "
        f"{are_exact.count(False)} had a search cut short."
    )


if __name__ == "__main__":
    main()
