"""What is still within reach, supposing that every card comes in the shape wanted."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from playchest.games.treasure.board import END, OGRE, WIDTH, Paths, neighbours, squares_in
from playchest.games.treasure.rules import Hunt

_UNREACHABLE = 99
_NEARBY = 3


def hopeless(hunt: Hunt) -> bool:
    """Whether END or a needed key is cut off, or further away than there are path cards left.

    True is certain. False is no promise: the wrong shapes may be left in the pile.
    """
    if hunt.ending:
        return not hunt.winners
    if hunt.unhidden:
        return False
    return is_out_of_reach(hunt, sum(hunt.pile[:OGRE]) + (hunt.drawn not in (None, OGRE)))


def is_out_of_reach(hunt: Hunt, cards: int) -> bool:
    """Whether END or a needed key takes more than so many cards."""
    return _farthest_goal(hunt.paths, hunt.keys, hunt.keys_wanted) > cards


@lru_cache(maxsize=4096)
def _farthest_goal(paths: Paths, keys: int, wanted: int) -> int:
    """How many cards it takes to reach END, or the last key that is wanted, if that is further."""
    reached = 0
    for cards, ring in enumerate(_rings(paths.open_ends, paths.empty), start=1):
        reached |= ring
        if reached >> END & 1 and (reached & keys).bit_count() >= wanted:
            return cards
    return _UNREACHABLE


def awkwardness(hunt: Hunt, square: int, sides: int) -> tuple[int, int, int]:
    """For comparing the turnings of a card on one square. The least is the most natural.

    It counts the sides that lead off the map, then the cards from there over the keys to END.
    """
    beside = Paths().with_card(square, sides).open_ends
    empty = hunt.paths.empty & ~(1 << square)
    # A key that another open end is about to reach needs no second path.
    served = 1 << square | sum(islice(_rings(hunt.paths.open_ends & empty, empty), _NEARBY))
    keys = hunt.keys & ~served
    wanted = hunt.keys_wanted - (hunt.keys & served).bit_count()
    goals = keys if wanted > 0 else 1 << END
    lengths = [
        cards + _length_from(goal, keys & ~(1 << goal), wanted - 1)
        for cards, squares in enumerate(_rings(beside & empty, empty))
        for goal in squares_in(squares & goals)
    ]
    off_map = sides.bit_count() - beside.bit_count()
    return off_map, min(lengths, default=_UNREACHABLE), -(beside & empty).bit_count()


def _rings(first: int, empty: int) -> Iterator[int]:
    """These squares, then those that take one card more, and so on."""
    while first:
        yield first
        empty &= ~first
        first = neighbours(first) & empty


@lru_cache(maxsize=4096)
def _length_from(square: int, keys: int, wanted: int) -> int:
    """Of the shortest way over so many of these keys to END, were nothing in between."""
    if wanted <= 0 or not keys:
        return _distance(square, END)
    return min(
        _distance(square, key) + _length_from(key, keys & ~(1 << key), wanted - 1)
        for key in squares_in(keys)
    )


def _distance(one: int, other: int) -> int:
    return abs(one // WIDTH - other // WIDTH) + abs(one % WIDTH - other % WIDTH)
