"""How many cards join the goals to the path: Steiner trees, by the Dreyfus-Wagner recurrence.

A set of goals has one bit for each: END first, then the snacks, then the keys.
"""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import COMPILED, ints, jit, unsigned
from playchest.ai.treasure.nodes import KEYS, SNACKS, WANTED, empty_squares
from playchest.games.treasure import board
from playchest.games.treasure.board import END
from playchest.games.treasure.steiner import steiner_trees

FAR = 40
"""This many cards or more count as out of reach."""
_MAX_GOALS = 8
_SETS = 1 << _MAX_GOALS

neighbours = jit(board.neighbours)


class SteinerTrees(NamedTuple):
    goals: Ints
    """Each goal's square, as a bit."""
    rings: Ints
    """At `set * FAR + cards`: the squares from which just so many cards reach the whole set."""
    within: Ints
    """The same for so many cards or fewer."""
    spans: Ints
    """At `2 * set`: the first of its rings, and one past the last."""
    fewest: Ints
    """By set, the cards that it takes from the path's open ends."""


def new_trees() -> SteinerTrees:
    return SteinerTrees(*map(ints, (_MAX_GOALS, _SETS * FAR, _SETS * FAR, _SETS * 2, _SETS)))


@jit
def key_bits(snacks: int, keys: int) -> int:
    return ((1 << count_bits(keys)) - 1) << (1 + count_bits(snacks))


@jit
def build_trees(trees: SteinerTrees, nodes: Ints, node: int) -> None:
    """Fill in the rings of every set with no more keys than are wanted."""
    snacks, keys, wanted = nodes[node + SNACKS], nodes[node + KEYS], nodes[node + WANTED]
    count, empty = 0, empty_squares(nodes, node)
    for squares in (1 << END, snacks, keys):
        while squares:
            trees.goals[count] = squares & -squares
            squares &= squares - 1
            count += 1
    _fill_rings(trees, count, key_bits(snacks, keys), wanted, empty)


@jit
def _work_out_rings(
    trees: SteinerTrees, count: int, are_keys: int, wanted: int, empty: int
) -> None:
    for goals in range(1, 1 << count):
        if count_bits(goals & are_keys) <= wanted:
            _join(trees, goals)
            _spread(trees, goals, empty)


def _copy_rings(trees: SteinerTrees, count: int, are_keys: int, wanted: int, empty: int) -> None:
    """Uncompiled, the rules' own trees are much quicker, and they can be remembered."""
    found = _rings_of(tuple(trees.goals[:count]), are_keys, wanted, empty)
    for goals, span, rings, within in found:
        trees.spans[2 * goals : 2 * goals + 2] = span
        trees.rings[goals * FAR : (goals + 1) * FAR] = rings
        trees.within[goals * FAR : (goals + 1) * FAR] = within


@lru_cache(maxsize=256)
def _rings_of(
    squares: tuple[int, ...], are_keys: int, wanted: int, empty: int
) -> list[tuple[int, tuple[int, int], list[int], list[int]]]:
    """Each set, with its span and its rows of `rings` and `within`."""
    sets = [0]
    for square in squares:
        sets += [each | square for each in sets]
    found, trees = [], steiner_trees(empty, sets[-1], sets[are_keys], wanted)
    for goals, subset in enumerate(sets):
        if subset in trees:
            rings, near = [0] * FAR, [each for each in trees[subset] if each[0] < FAR]
            for cards, ring in near:
                rings[cards] = ring
            span = (near[0][0], near[-1][0] + 1) if near else (FAR, 0)
            found.append((goals, span, rings, list(accumulate(rings))))
    return found


_fill_rings = _work_out_rings if COMPILED else _copy_rings


@jit
def _join(trees: SteinerTrees, goals: int) -> None:
    """Mark where two smaller trees meet, at the cost of both."""
    rings, spans, here = trees.rings, trees.spans, goals * FAR
    for cards in range(unsigned(FAR)):
        rings[unsigned(here) + cards] = 0
    others = goals & (goals - 1)
    if not others:
        rings[here + 1] = trees.goals[count_bits(goals - 1)]
    part = others
    while part:
        rest = goals ^ part
        for cards in range(spans[2 * part], spans[2 * part + 1]):
            ring = rings[unsigned(part * FAR + cards)]
            target, source = unsigned(here + cards - 1), unsigned(rest * FAR)
            last = min(spans[2 * rest + 1], FAR + 1 - cards)
            for more in range(unsigned(spans[2 * rest]), unsigned(last)):
                rings[target + more] |= ring & rings[source + more]
        part = (part - 1) & others


@jit
def _spread(trees: SteinerTrees, goals: int, empty: int) -> None:
    first, last, ring, seen = FAR, 0, 0, 0
    for cards in range(FAR):
        at = unsigned(goals * FAR + cards)
        ring = (neighbours(ring) | trees.rings[at]) & empty & ~seen
        seen |= ring
        trees.rings[at], trees.within[at] = ring, seen
        if ring:
            first, last = min(first, cards), cards + 1
    trees.spans[2 * goals], trees.spans[2 * goals + 1] = first, last


@jit
def find_fewest(trees: SteinerTrees, open_ends: int, sets: int, are_keys: int, wanted: int) -> None:
    """Fill in `fewest`. Different parts of a set may start from different open ends."""
    fewest = trees.fewest
    fewest[0] = 0
    for goals in range(1, sets):
        best = FAR
        if count_bits(goals & are_keys) <= wanted:
            for cards in range(trees.spans[2 * goals], trees.spans[2 * goals + 1]):
                if trees.rings[goals * FAR + cards] & open_ends:
                    best = cards
                    break
            others = part = goals & (goals - 1)
            while part:
                best = min(best, fewest[unsigned(part)] + fewest[unsigned(goals ^ part)])
                part = (part - 1) & others
        fewest[goals] = best
