"""Expectimax over the cards left. The tree grows where it matters most, until it is solved."""

from math import sqrt
from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import COMPILED, floats, ints, jit
from playchest.accel.mlp import Network, new_network, read_weights
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.evaluation import OUTCOMES, evaluate
from playchest.ai.treasure.nodes import ANY_SHAPE, MAX_CHILDREN, ROOT, SIZE, RootPosition
from playchest.ai.treasure.ogre_odds import MAX_CARDS, fill_ogre_odds, new_ogre_odds, row
from playchest.ai.treasure.shapes import new_reach
from playchest.ai.treasure.steiner import SteinerTrees, build_trees, new_trees
from playchest.games.treasure.board import END

EFFORT = 40 if COMPILED else 0
"""How many positions the expert's search looks a card beyond."""


_USUAL_CHILDREN = 60
_EXPLORATION = 0.02
"""How far behind the best a move may seem, and still be looked into."""
_LENGTH_PENALTY = 1e-4
"""What a card is worth besides its chance, so that a sure win is not dawdled over."""


class Search(NamedTuple):
    network: Network
    trees: SteinerTrees
    ogre_odds: Floats
    reach: Ints
    nodes: Ints
    values: Floats
    """At `node // SIZE`, its chance of winning as seen from the root."""
    effort: int
    """How many positions it looks a card beyond."""


def new_search(
    weights: Floats | None = None, effort: int | None = None, is_scarce: bool = False
) -> Search:
    """With the package's own weights and effort, unless others are being trained."""
    if weights is None:
        weights = read_weights("treasure_scarce" if is_scarce else "treasure")
    effort = EFFORT if effort is None else effort
    room = 1 + MAX_CHILDREN + effort * _USUAL_CHILDREN
    return Search(
        new_network(weights, OUTCOMES),
        new_trees(),
        new_ogre_odds(),
        new_reach() if is_scarce else ints(0),
        ints(room * SIZE),
        floats(room),
        effort,
    )


@jit
def run_search(search: Search, now: RootPosition) -> None:
    nodes = search.nodes
    _begin(search, now)
    leaf, free, in_hand = ROOT, SIZE, now.in_hand
    for _ in range(1 + search.effort):
        while nodes[leaf + at.CHILDREN]:
            leaf = _select_child(search, leaf)
        free = expand(search, leaf, free, in_hand)
        _back_up(search, leaf)
        if nodes[ROOT + at.SOLVED] or free + MAX_CHILDREN * SIZE > len(nodes):
            break
        leaf, in_hand = ROOT, ANY_SHAPE


@jit
def value_of(search: Search, now: RootPosition) -> float:
    """Before a draw. With no effort, it is the figure that the move which led here was given."""
    if search.effort:
        run_search(search, now)
        return search.values[ROOT]
    _begin(search, now)
    build_trees(search.trees, search.nodes, ROOT)
    return evaluate(
        search.network, search.trees, search.ogre_odds, search.reach, search.nodes, ROOT
    )


@jit
def _begin(search: Search, now: RootPosition) -> None:
    at.set_root(search.nodes, now)
    path_cards = now.straights + now.bends + now.forks
    fill_ogre_odds(search.ogre_odds, path_cards, now.ogres, now.spare, count_bits(now.snacks))


@jit
def move_score(search: Search, child: int) -> float:
    """The expert makes the move with the most."""
    chance, needed = search.values[child // SIZE], search.nodes[child + at.NEEDED]
    throws_it_away = not chance and not needed  # END with too few keys
    return chance - _LENGTH_PENALTY * (MAX_CARDS if throws_it_away else needed) * max(chance, 1e-9)


@jit
def expand(search: Search, node: int, free: int, only_shape: int) -> int:
    """Add a node's children, and evaluate them. Gives the next free node."""
    nodes = search.nodes
    end = at.add_children(nodes, node, free, only_shape)
    for child in range(free, end, SIZE):
        if nodes[child + at.SQUARE] == END:
            start = row(nodes[child + at.FOUND], nodes[child + at.FOUND_AFTER])
            in_time = search.ogre_odds[start + nodes[child + at.DRAWN]]
            value = 0.0 if nodes[child + at.WANTED] else in_time
            nodes[child + at.SOLVED] = 1
        else:
            if at.begins_a_square(nodes, child):
                build_trees(search.trees, nodes, child)
            value = evaluate(
                search.network, search.trees, search.ogre_odds, search.reach, nodes, child
            )
        search.values[child // SIZE] = value
    return end


@jit
def best_child(search: Search, node: int, shape: int) -> int:
    """0 if no card of this shape can come."""
    nodes, best = search.nodes, 0
    for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
        if nodes[child + at.SHAPE] == shape and (
            best == 0 or search.values[child // SIZE] > search.values[best // SIZE]
        ):
            best = child
    return best


@jit
def _select_child(search: Search, node: int) -> int:
    """Of the shape least looked into for its odds, the open move that may well be the best."""
    nodes, chosen, most_due = search.nodes, 0, 0.0
    for shape in range(3):
        visits, favourite, highest = 1, 0, -1.0
        for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
            if nodes[child + at.SHAPE] == shape:
                visits += nodes[child + at.VISITS]
                bonus = _EXPLORATION * sqrt(
                    sqrt(nodes[node + at.VISITS]) / (1 + nodes[child + at.VISITS])
                )
                if not nodes[child + at.SOLVED] and search.values[child // SIZE] + bonus > highest:
                    favourite, highest = child, search.values[child // SIZE] + bonus
        if favourite and nodes[node + at.PILE + shape] / visits > most_due:
            chosen, most_due = favourite, nodes[node + at.PILE + shape] / visits
    return chosen


@jit
def _back_up(search: Search, node: int) -> None:
    nodes = search.nodes
    while node >= 0:
        total, cards, solved = 0.0, 0, 1
        for shape in range(3):
            best = best_child(search, node, shape)
            if best:
                total += nodes[node + at.PILE + shape] * search.values[best // SIZE]
                cards += nodes[node + at.PILE + shape]
        for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
            solved &= nodes[child + at.SOLVED]
        search.values[node // SIZE] = total / max(cards, 1)
        nodes[node + at.SOLVED] = solved
        nodes[node + at.VISITS] += 1
        node = -1 if node == ROOT else nodes[node + at.PARENT]
