"""Positions between turns, as runs of integers in one buffer. A node is the index of its first."""

from playchest.core.kernels import Ints, jit
from playchest.games.treasure.board import PATH_SQUARES, START, WIDTH, E, N, S, W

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
    SIZE,
) = range(24)

DISCARDED = -1


@jit
def empty_squares(nodes: Ints, node: int) -> int:
    laid = nodes[node + NORTH] | nodes[node + EAST] | nodes[node + SOUTH] | nodes[node + WEST]
    return PATH_SQUARES & ~laid


@jit
def entered_from(nodes: Ints, node: int, side: int) -> int:
    """The empty squares that a path arrives at on this side. Any side will do on START."""
    empty = empty_squares(nodes, node)
    if empty == PATH_SQUARES:
        return 1 << START
    if side == N:
        return nodes[node + SOUTH] << WIDTH & empty
    if side == E:
        return nodes[node + WEST] >> 1 & empty
    if side == S:
        return nodes[node + NORTH] >> WIDTH & empty
    return nodes[node + EAST] << 1 & empty


@jit
def joining(nodes: Ints, node: int, sides: int) -> int:
    """The squares where a card that is open on these sides joins the path."""
    squares = 0
    for side in (N, E, S, W):
        if sides & side:
            squares |= entered_from(nodes, node, side)
    return squares


@jit
def cards_left(nodes: Ints, node: int) -> int:
    return nodes[node + PILE] + nodes[node + _BENDS] + nodes[node + _FORKS]


@jit
def play(nodes: Ints, parent: int, child: int, shape: int, square: int, sides: int) -> None:
    """Write the position after a card of this shape is drawn and played."""
    for field in range(SIZE):
        nodes[child + field] = nodes[parent + field] if field < SHAPE else 0
    nodes[child + PARENT] = parent
    nodes[child + SHAPE], nodes[child + SQUARE], nodes[child + SIDES] = shape, square, sides
    nodes[child + PILE + shape] -= 1
    nodes[child + DRAWN] += 1
    if square == DISCARDED:
        return
    here = 1 << square
    for side in range(4):
        if sides >> side & 1:
            nodes[child + NORTH + side] |= here
    if nodes[child + KEYS] & here:
        nodes[child + WANTED] -= 1
        nodes[child + KEYS] = nodes[child + KEYS] ^ here if nodes[child + WANTED] else 0
    if nodes[child + SNACKS] & here:
        nodes[child + SNACKS] ^= here
        if not nodes[child + FOUND]:
            nodes[child + FOUND_AFTER] = nodes[child + DRAWN]
        nodes[child + FOUND] += 1
