"""`steady`: lay each card so that the cards still needed are likeliest to come before the Ogre."""

from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.nodes import MAX_CHILDREN, ROOT, SIZE, RootPosition
from playchest.ai.treasure.steiner import (
    FAR,
    SteinerTrees,
    build_trees,
    find_fewest,
    key_bits,
    new_trees,
)
from playchest.games.treasure.board import END

_CERTAIN = 10**12
"""Odds are whole numbers out of this, so that rounding breaks no tie."""


class Planner(NamedTuple):
    trees: SteinerTrees
    nodes: Ints
    favourites: Ints


def new_planner() -> Planner:
    return Planner(new_trees(), ints((1 + MAX_CHILDREN) * SIZE), ints(MAX_CHILDREN))


@jit
def find_favourites(planner: Planner, now: RootPosition) -> int:
    """Put the root's best children first in `favourites`. Gives how many they are."""
    nodes, count, best = planner.nodes, 0, (-2, 0, 0, 0)
    at.set_root(nodes, now)
    for child in range(SIZE, at.add_children(nodes, ROOT, SIZE, now.in_hand), SIZE):
        if nodes[child + at.SQUARE] == END and not nodes[child + at.WANTED]:
            score = (2 * _CERTAIN, 0, 0, 0)
        elif nodes[child + at.SQUARE] == END or not at.cards_left(nodes, child) + now.ogres:
            score = (-1, 0, 0, 0)
        else:
            if at.begins_a_square(nodes, child):
                build_trees(planner.trees, nodes, child)
            score = _score(planner.trees, nodes, child, now)
        if score > best:
            count, best = 0, score
        if score == best:
            planner.favourites[count] = child
            count += 1
    return count


@jit
def _score(
    trees: SteinerTrees, nodes: Ints, node: int, now: RootPosition
) -> tuple[int, int, int, int]:
    """Greater is better: the best route's odds and shortness, then how much choice is left."""
    snacks, keys, wanted = nodes[node + at.SNACKS], nodes[node + at.KEYS], nodes[node + at.WANTED]
    are_keys, sets = key_bits(snacks, keys), 2 << count_bits(snacks | keys)
    open_ends = at.open_ends(nodes, node)
    find_fewest(trees, open_ends, sets, are_keys, wanted)
    best, total = (0, -FAR), 0
    for goals in range(1, sets, 2):
        cards = trees.fewest[goals]
        if count_bits(goals & are_keys) == wanted and cards < FAR:
            spare = now.spare + nodes[node + at.FOUND] + count_bits(goals & ~are_keys) - 1
            odds = _odds_in_time(cards, at.cards_left(nodes, node), now.ogres, spare)
            total += odds
            if odds > best[0] or (odds == best[0] and -cards > best[1]):
                best = (odds, -cards)
    return best[0], best[1], count_bits(open_ends), total


@jit
def _odds_in_time(needed: int, path_cards: int, ogre_cards: int, ogres_to_spare: int) -> int:
    """The chance of drawing the needed path cards with no more Ogre cards than can be spared."""
    if needed > path_cards:
        return 0
    exactly = 1.0  # the chance of just so many Ogre cards before the last card needed
    for drawn in range(needed):
        exactly *= (path_cards - drawn) / (path_cards + ogre_cards - drawn)
    total = exactly
    for ogres in range(min(ogres_to_spare, ogre_cards)):
        left = path_cards + ogre_cards - needed - ogres
        exactly *= (needed + ogres) * (ogre_cards - ogres) / ((ogres + 1) * left)
        total += exactly
    return int(total * _CERTAIN + 0.5)
