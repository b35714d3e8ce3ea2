"""The fewest cards that join goals to a path, if every card comes in the shape wanted."""

from functools import lru_cache
from typing import NamedTuple

from playchest.games.treasure.board import END, WIDTH, squares_in

UNREACHABLE = 99

Rings = list[tuple[int, int]]


_LANE = END + 1
_EVERY_LANE = sum(1 << _LANE * lane for lane in range(_LANE))


def steiner_trees(empty: int, goals: int, keys: int, most_keys: int) -> dict[int, Rings]:
    """For each subset of the goal squares, the fewest cards that join it to each empty square.

    This is the Dreyfus-Wagner recurrence. Subsets with more keys than `most_keys` are left out.
    """
    trees: dict[int, _Tree] = {}
    subset = 0
    while subset := (subset - goals) & goals:  # every subset, each after all of its own
        if (subset & keys).bit_count() <= most_keys:
            junctions = subset << _LANE if subset.bit_count() == 1 else _junctions(trees, subset)
            trees[subset] = _spread(junctions, empty)
    return {subset: tree.rings for subset, tree in trees.items()}


class _Tree(NamedTuple):
    rings: Rings
    packed: int
    """The same in one number, with a lane of bits for each cost."""


def fewest_cards(trees: dict[int, Rings], open_ends: int) -> dict[int, int]:
    """For each subset of goals, the fewest cards that reach them all from the open ends."""
    fewest: dict[int, int] = {}
    for subset, rings in trees.items():
        best = next((cost for cost, squares in rings if squares & open_ends), UNREACHABLE)
        for part in halves(subset):
            best = min(best, fewest[part] + fewest[subset ^ part])
        fewest[subset] = best
    return fewest


@lru_cache(maxsize=1024)
def halves(subset: int) -> tuple[int, ...]:
    """One part of each way to split a set in two."""
    parts = [0]
    for square in squares_in(subset & (subset - 1)):
        parts += [part | 1 << square for part in parts]
    return tuple(parts[1:])


def _junctions(trees: dict[int, _Tree], subset: int) -> int:
    """Packed by cost, the squares where two smaller trees meet. They share the card there."""
    meetings = 0
    for part in halves(subset):
        others = trees[subset ^ part].packed
        for cost, squares in trees[part].rings:
            meetings |= (others & _in_every_lane(squares)) << _LANE * cost
    return meetings >> _LANE


@lru_cache(maxsize=4096)
def _in_every_lane(squares: int) -> int:
    return squares * _EVERY_LANE


def _spread(junctions: int, empty: int) -> _Tree:
    """Grow outwards from the junctions, one card a step."""
    rings: Rings = []
    cost = ((junctions & -junctions).bit_length() - 1) // _LANE if junctions else 0
    ring, packed, unseen, junctions = 0, 0, empty, junctions >> _LANE * cost
    while unseen and (ring or junctions):
        ring = (ring << 1 | ring >> 1 | ring << WIDTH | ring >> WIDTH | junctions) & unseen
        if ring:
            rings.append((cost, ring))
            packed |= ring << _LANE * cost
            unseen ^= ring
        cost, junctions = cost + 1, junctions >> _LANE
    return _Tree(rings, packed)
