"""What is still within reach, if the cards come in the best order."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from playchest.games.treasure.board import (
    BEND,
    END,
    FORK,
    OGRE,
    STRAIGHT,
    WIDTH,
    Paths,
    neighbours,
    squares_in,
)
from playchest.games.treasure.routes import Pile, has_route
from playchest.games.treasure.rules import TreasurePosition

_UNREACHABLE = 99
_NEARBY = 3
_KEY_DETOUR = 3
_ENDLESS_PILE = (20, 20, 20)


def hopeless(position: TreasurePosition) -> bool:
    """Whether no route over the keys to END can be built from the path cards that are left.

    A card in hand counts among those. True is certain; False may be a search that gave up.
    """
    if position.ending:
        return not position.winners
    if position.unhidden:
        return False
    pile = position.pile[:OGRE]
    if position.drawn not in (None, OGRE):
        pile = tuple([count + (shape == position.drawn) for shape, count in enumerate(pile)])
    wanted = position.keys_wanted
    farthest = _farthest_goal(position.paths, position.keys, wanted)
    if farthest > sum(pile):
        return True
    # Two quick estimates of the route spare most positions a search, at a millisecond each.
    if _is_ample(pile, wanted, farthest + _KEY_DETOUR * wanted):
        return False
    if _is_ample(pile, wanted, _spanning_length(position.paths, position.keys, wanted)):
        return False
    return has_route(position.paths, position.keys, wanted, pile) is False


def obstacle(position: TreasurePosition) -> str | None:
    """Why a game that goes on is hopeless: "dead_end", "treasure", "keys" or "cards"."""
    if position.ending or not hopeless(position):
        return None
    paths, keys, wanted = position.paths, position.keys, position.keys_wanted
    if not paths.open_ends & paths.empty:
        return "dead_end"
    if _farthest_goal(paths, keys, 0) == _UNREACHABLE:
        return "treasure"
    is_cut_off = _farthest_goal(paths, keys, wanted) == _UNREACHABLE
    if is_cut_off or (wanted and has_route(paths, keys, wanted, _ENDLESS_PILE) is False):
        return "keys"
    return "cards"


def is_out_of_reach(position: TreasurePosition, cards: int) -> bool:
    """Whether END or a needed key takes more than so many cards."""
    return _farthest_goal(position.paths, position.keys, position.keys_wanted) > cards


def _is_ample(pile: Pile, wanted: int, route: int) -> bool:
    """Whether it has the cards for so long a route, with plenty of every shape."""
    of_each_shape = min(pile[STRAIGHT], pile[BEND]) + pile[FORK]
    return pile[FORK] >= max(wanted, 1) and sum(pile) >= route and 2 * of_each_shape > route + 1


@lru_cache(maxsize=4096)
def _spanning_length(paths: Paths, keys: int, wanted: int) -> int:
    """Of a route that always goes on to the nearest goal, from an open end or an earlier goal."""
    starts, empty, total = paths.open_ends, paths.empty, 0
    goals = 1 << END | (keys if wanted else 0)
    while goals:
        for cards, ring in enumerate(_rings(starts & empty, empty), start=1):
            if found := ring & goals:
                total += cards
                break
        else:
            return _UNREACHABLE
        found &= -found
        wanted -= found != 1 << END
        goals &= ~found if wanted else ~found & 1 << END
        starts, empty = starts | neighbours(found), empty & ~found
    return total


@lru_cache(maxsize=4096)
def _farthest_goal(paths: Paths, keys: int, wanted: int) -> int:
    """How many cards it takes to reach END, or the last key that is wanted, if that is further."""
    reached = 0
    for cards, ring in enumerate(_rings(paths.open_ends, paths.empty), start=1):
        reached |= ring
        if reached >> END & 1 and (reached & keys).bit_count() >= wanted:
            return cards
    return _UNREACHABLE


def awkwardness(position: TreasurePosition, square: int, sides: int) -> tuple[int, int, int]:
    """For comparing the turnings of a card on one square. The least is the most natural.

    It counts the sides that lead off the map, then the cards from there over the keys to END.
    """
    beside = Paths().with_card(square, sides).open_ends
    empty = position.paths.empty & ~(1 << square)
    # A key that another open end is about to reach needs no second path.
    served = 1 << square | sum(islice(_rings(position.paths.open_ends & empty, empty), _NEARBY))
    keys = position.keys & ~served
    wanted = position.keys_wanted - (position.keys & served).bit_count()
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
