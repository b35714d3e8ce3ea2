"""Expectimax over the cards left. The tree grows where it matters most, until it is solved."""

from math import sqrt
from typing import NamedTuple

from playchest.core.kernels import Floats, Ints, floats, ints, jit, lowest_bit
from playchest.core.network import Network, new_network
from playchest.games.treasure.board import END, TURNINGS, E, N, S, W
from playchest.games.treasure.kernels import nodes as at
from playchest.games.treasure.kernels.appraisal import OUTCOMES, appraise
from playchest.games.treasure.kernels.nodes import SIZE
from playchest.games.treasure.kernels.race import new_race, row
from playchest.games.treasure.kernels.trees import Trees, grow, new_trees

ROOT = 0
_SHAPES = tuple(shape for shape, turnings in TURNINGS.items() for _ in turnings)
_SIDES = tuple(sides for turnings in TURNINGS.values() for sides in turnings)
_MOST_CHILDREN = 33 * len(_SIDES)
_USUAL_CHILDREN = 60
_CURIOSITY = 0.02
"""How far behind the best a move may seem, and still be looked into."""


class Search(NamedTuple):
    network: Network
    trees: Trees
    race: Floats
    nodes: Ints
    values: Floats
    """At `node // SIZE`, its chance of winning as seen from the root."""


def new_search(weights: Floats, effort: int) -> Search:
    room = 1 + _MOST_CHILDREN + effort * _USUAL_CHILDREN
    network = new_network(weights, OUTCOMES)
    return Search(network, new_trees(), new_race(), ints(room * SIZE), floats(room))


@jit
def think(search: Search, in_hand: int, effort: int) -> None:
    """Expand the root and up to `effort` more nodes. `in_hand` is the drawn shape, or -1."""
    nodes = search.nodes
    free = expand(search, ROOT, SIZE, in_hand)
    _back_up(search, ROOT)
    for _ in range(effort):
        if nodes[ROOT + at.SOLVED] or free + _MOST_CHILDREN * SIZE > len(nodes):
            break
        leaf = _most_telling_child(search, ROOT)
        while nodes[leaf + at.CHILDREN]:
            leaf = _most_telling_child(search, leaf)
        free = expand(search, leaf, free, -1)
        _back_up(search, leaf)


@jit
def expand(search: Search, node: int, free: int, only_shape: int) -> int:
    """Write and appraise every way to play every card that may come. Gives the next free node."""
    nodes = search.nodes
    nodes[node + at.CHILDREN] = free
    ends = at.joining(nodes, node, N | E | S | W)
    may_discard = nodes[node + at.MAY_DISCARD] or not ends
    while ends:
        square, first = lowest_bit(ends), free
        ends &= ends - 1
        for turning in range(len(_SIDES)):
            shape, sides = _SHAPES[turning], _SIDES[turning]
            if (
                _may_come(nodes, node, shape, only_shape)
                and at.joining(nodes, node, sides) >> square & 1
            ):
                at.play(nodes, node, free, shape, square, sides)
                free += SIZE
        _appraise_all(search, first, free)
    first = free
    for shape in range(3 if may_discard else 0):
        if _may_come(nodes, node, shape, only_shape):
            at.play(nodes, node, free, shape, at.DISCARDED, 0)
            free += SIZE
    _appraise_all(search, first, free)
    nodes[node + at.CHILDREN_END] = free
    return free


@jit
def grow_trees(search: Search, node: int) -> None:
    nodes = search.nodes
    snacks, keys, wanted = nodes[node + at.SNACKS], nodes[node + at.KEYS], nodes[node + at.WANTED]
    grow(search.trees, at.empty_squares(nodes, node), snacks, keys, wanted)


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
def _may_come(nodes: Ints, node: int, shape: int, only_shape: int) -> bool:
    return nodes[node + at.PILE + shape] > 0 and (only_shape < 0 or shape == only_shape)


@jit
def _appraise_all(search: Search, first: int, last: int) -> None:
    """These nodes differ only in one square's card, so they share their trees."""
    nodes = search.nodes
    for node in range(first, last, SIZE):
        if nodes[node + at.SQUARE] == END:
            start = row(nodes[node + at.FOUND], nodes[node + at.FOUND_AFTER])
            value = 0.0 if nodes[node + at.WANTED] else search.race[start + nodes[node + at.DRAWN]]
            nodes[node + at.SOLVED] = 1
        else:
            if node == first:
                grow_trees(search, node)
            value = appraise(search.network, search.trees, search.race, nodes, node)
        search.values[node // SIZE] = value


@jit
def _most_telling_child(search: Search, node: int) -> int:
    """Of the shape least looked into for its odds, the open move that may well be the best."""
    nodes, chosen, most_due = search.nodes, 0, 0.0
    for shape in range(3):
        visits, favourite, highest = 1, 0, -1.0
        for child in range(nodes[node + at.CHILDREN], nodes[node + at.CHILDREN_END], SIZE):
            if nodes[child + at.SHAPE] == shape:
                visits += nodes[child + at.VISITS]
                hope = _CURIOSITY * sqrt(
                    sqrt(nodes[node + at.VISITS]) / (1 + nodes[child + at.VISITS])
                )
                if not nodes[child + at.SOLVED] and search.values[child // SIZE] + hope > highest:
                    favourite, highest = child, search.values[child // SIZE] + hope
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
