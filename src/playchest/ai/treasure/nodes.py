"""Positions between turns, as runs of integers in one buffer. A node is the index of its first."""

from typing import NamedTuple

from playchest.accel.bits import lowest_bit
from playchest.accel.buffers import Ints
from playchest.accel.jit import jit, signed
from playchest.ai.treasure.step import collect, empty_of, entrances, lay
from playchest.games.treasure.board import TURNINGS, E, N, S, W

(
    NORTH,  # these four are `Paths`
    EAST,
    SOUTH,
    WEST,
    KEYS,  # none once enough are held
    SNACKS,
    WANTED,
    MAY_DISCARD,
    PILE,  # three counts, by shape
    _BENDS,
    _FORKS,
    DRAWN,  # path cards drawn since the search began
    FOUND,  # snacks found since then
    FOUND_AFTER,
    SHAPE,  # of the card that led here
    SQUARE,  # where it went, or DISCARDED
    SIDES,
    NEEDED,  # the fewest cards that can still win
    PARENT,
    CHILDREN,  # the first, and one past the last
    CHILDREN_END,
    VISITS,
    SOLVED,
    SNACKS_IN_REACH,  # those that are fewer than NEEDED cards away
    OPEN_ENDS,  # how many
    SIZE,
) = range(26)

ROOT = 0
DISCARDED = -1
ANY_SHAPE = -1

_SHAPES = tuple(shape for shape, turnings in TURNINGS.items() for _ in turnings)
_SIDES = tuple(sides for turnings in TURNINGS.values() for sides in turnings)
MAX_CHILDREN = 33 * len(_SIDES)


class RootPosition(NamedTuple):
    """A position, as a bot is asked about it."""

    north: int
    east: int
    south: int
    west: int
    keys: int
    snacks: int
    wanted: int
    may_discard: int
    straights: int
    bends: int
    forks: int
    ogres: int
    spare: int
    """How many more Ogre cards can be laid without losing."""
    in_hand: int
    """The shape that has been drawn, or ANY_SHAPE before the draw."""


@jit
def set_root(nodes: Ints, now: RootPosition) -> None:
    for field in range(SIZE):
        nodes[field] = 0
    nodes[NORTH], nodes[EAST], nodes[SOUTH], nodes[WEST] = now.north, now.east, now.south, now.west
    nodes[KEYS], nodes[SNACKS] = now.keys if now.wanted else 0, now.snacks
    nodes[WANTED], nodes[MAY_DISCARD] = now.wanted, now.may_discard
    nodes[PILE], nodes[_BENDS], nodes[_FORKS] = now.straights, now.bends, now.forks
    if now.in_hand != ANY_SHAPE:
        nodes[PILE + now.in_hand] += 1  # it is drawn again, with no Ogre card before it
        nodes[DRAWN] = -1


@jit
def _paths(nodes: Ints, node: int) -> tuple[int, int, int, int]:
    return nodes[node + NORTH], nodes[node + EAST], nodes[node + SOUTH], nodes[node + WEST]


@jit
def empty_squares(nodes: Ints, node: int) -> int:
    return empty_of(*_paths(nodes, node))


@jit
def entrances_of(nodes: Ints, node: int) -> tuple[int, int, int, int]:
    return entrances(*_paths(nodes, node))


@jit
def open_ends(nodes: Ints, node: int) -> int:
    north, east, south, west = entrances_of(nodes, node)
    return north | east | south | west


@jit
def cards_left(nodes: Ints, node: int) -> int:
    return nodes[node + PILE] + nodes[node + _BENDS] + nodes[node + _FORKS]


@jit
def add_children(nodes: Ints, node: int, free: int, only_shape: int) -> int:
    """Write every way to play every card that may come, by square. Gives the next free node."""
    nodes[node + CHILDREN] = free
    north, east, south, west = entrances_of(nodes, node)
    ends = north | east | south | west
    may_discard = nodes[node + MAY_DISCARD] or not ends
    while ends:
        square = lowest_bit(ends)
        ends &= ends - 1
        entered = N * (north >> square & 1) | E * (east >> square & 1)
        entered |= S * (south >> square & 1) | W * (west >> square & 1)
        for turning in range(len(_SIDES)):
            shape, sides = _SHAPES[turning], _SIDES[turning]
            if sides & entered and _may_come(nodes, node, shape, only_shape):
                _play(nodes, node, free, shape, square, sides)
                free += SIZE
    for shape in range(3 if may_discard else 0):
        if _may_come(nodes, node, shape, only_shape):
            _play(nodes, node, free, shape, signed(DISCARDED), signed(0))
            free += SIZE
    nodes[node + CHILDREN_END] = free
    return free


@jit
def begins_a_square(nodes: Ints, child: int) -> bool:
    """Children that differ only in how a square's card is turned can share their trees."""
    is_first = child == nodes[nodes[child + PARENT] + CHILDREN]
    return is_first or nodes[child + SQUARE] != nodes[child - SIZE + SQUARE]


@jit
def _may_come(nodes: Ints, node: int, shape: int, only_shape: int) -> bool:
    return nodes[node + PILE + shape] > 0 and only_shape in (ANY_SHAPE, shape)


@jit
def _play(nodes: Ints, parent: int, child: int, shape: int, square: int, sides: int) -> None:
    """Write the position after a card of this shape is drawn and played."""
    for field in range(SHAPE):
        nodes[child + field] = nodes[parent + field]
    for place in range(child + SHAPE, child + SIZE):
        nodes[place] = 0
    nodes[child + PARENT] = parent
    nodes[child + SHAPE], nodes[child + SQUARE], nodes[child + SIDES] = shape, square, sides
    nodes[child + PILE + shape] -= 1
    nodes[child + DRAWN] += 1
    if square == DISCARDED:
        return
    north, east, south, west = _paths(nodes, parent)
    paths = lay(north, east, south, west, square, sides)
    nodes[child + NORTH], nodes[child + EAST], nodes[child + SOUTH], nodes[child + WEST] = paths
    nodes[child + KEYS], nodes[child + SNACKS], nodes[child + WANTED], found = collect(
        nodes[parent + KEYS], nodes[parent + SNACKS], nodes[parent + WANTED], square
    )
    if found and not nodes[child + FOUND]:
        nodes[child + FOUND_AFTER] = nodes[child + DRAWN]
    nodes[child + FOUND] += found
