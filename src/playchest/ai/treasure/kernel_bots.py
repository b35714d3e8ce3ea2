"""The set-up and the bots' choices, for the kernels that play whole hunts."""

from collections.abc import Sequence
from typing import NamedTuple

from playchest.accel.bits import count_bits, nth_bit
from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit, unsigned
from playchest.accel.splitmix64 import random_fraction, split
from playchest.ai.careless import LOTS
from playchest.ai.playout import trace
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.nodes import DISCARDED, SIZE, RootPosition
from playchest.ai.treasure.search import Search, move_score, new_search, run_search
from playchest.ai.treasure.steady import Planner, find_favourites, new_planner
from playchest.ai.treasure.step import entrances
from playchest.games.treasure import notation
from playchest.games.treasure.board import (
    BEND,
    END,
    HIDING_PLACES,
    STRAIGHT,
    TURNINGS,
    squares_in,
)
from playchest.games.treasure.rules import TreasurePosition

LEVELS = ("random", "steady", "expert")
RANDOM, STEADY, EXPERT, CARELESS = range(len(LEVELS) + 1)

_PLACES = ints(squares_in(HIDING_PLACES))
_TURNINGS = ints(turnings[at % len(turnings)] for turnings in TURNINGS.values() for at in range(4))

# The moves' numbers, for the trace.
_NUMBERS = {move: number for number, move in enumerate(notation.CHOICES + notation.OUTCOMES)}
DRAW, LAY_OGRE, DISCARD, FEED = (_NUMBERS[move] for move in notation.CHOICES[-4:])
FIRST_CARD = len(notation.CHOICES)
_HIDE = FIRST_CARD + len(notation.CARDS)
PLACE_NUMBERS = ints(
    _NUMBERS[notation.PLACE.get(divmod(key, 16), notation.DISCARD)] for key in range(16 * (END + 1))
)


class GameSettings(NamedTuple):
    """The house rules, and the pile."""

    players: int
    keys: int
    keys_needed: int
    snacks: int
    ogre_steps: int
    free_discard: int
    straights: int
    bends: int
    forks: int
    ogres: int


def settings_of(opening: TreasurePosition) -> GameSettings:
    return GameSettings(*map(int, opening.house), *opening.pile)


def thinkers_for(levels: Sequence[str]) -> tuple[Planner | None, Search | None]:
    """What is None is left out of the compiling, so that quick bots do not wait for the others."""
    planner = new_planner() if set(levels) - {"random"} else None
    return planner, new_search() if "expert" in levels else None


@jit
def card_at(pick: int, straights: int, bends: int, forks: int) -> int:
    """The kind of the card at this place in a sorted pile."""
    return (pick >= straights) + (pick >= straights + bends) + (pick >= straights + bends + forks)


@jit
def hide(settings: GameSettings, counter: int, log: Ints) -> tuple[int, int, int]:
    """The keys, the snacks, and the counter after their rolls."""
    keys = taken = hidden = 0
    while hidden < settings.keys + settings.snacks:
        counter += 1
        place = split(random_fraction(counter), len(_PLACES))[0]
        here = 1 << _PLACES[unsigned(place)]
        if not taken & here:
            trace(log, _HIDE + place + (0 if hidden < settings.keys else len(_PLACES)))
            taken, hidden = taken | here, hidden + 1
            keys = taken if hidden <= settings.keys else keys
    return keys, taken ^ keys, counter


@jit
def slips(level: int, counter: int) -> bool:
    """Whether `careless` chooses blindly. The counter's mirror image keeps this off the cards."""
    return split(random_fraction(-counter), LOTS)[0] < level - CARELESS


@jit
def feed_at_random(snacks: int, other_moves: int, fraction: int, log: Ints) -> tuple[int, int]:
    """How many snacks are given before another move comes up, and the fraction left."""
    for fed in range(snacks):
        pick, fraction = split(fraction, other_moves + 1)
        if pick:
            return fed, fraction
        trace(log, FEED)
    return snacks, fraction


@jit
def lay_at_random(now: RootPosition, snacks: int, fraction: int, log: Ints) -> tuple[int, int, int]:
    """Any legal move at even odds: the square, the sides, and the snacks given first."""
    n, e, s, w = entrances(now.north, now.east, now.south, now.west)
    # By turning, the squares where the card fits. Masks stand in for branches on its shape.
    turns, passes = -int(now.in_hand != STRAIGHT), -int(now.in_hand != BEND)
    first, second = n | e & turns | s & passes, e | s & turns | w & passes
    third, fourth = (s | w | n & passes) & turns, (w | n | e & passes) & turns
    one = count_bits(first)
    two = one + count_bits(second)
    three = two + count_bits(third)
    fits = three + count_bits(fourth)

    fed, fraction = feed_at_random(snacks, fits + now.may_discard, fraction, log)
    pick = split(fraction, fits + now.may_discard)[0]
    if pick == fits:
        return DISCARDED, 0, fed
    turning = unsigned((pick >= one) + (pick >= two) + (pick >= three))
    square = nth_bit((first, second, third, fourth)[turning], pick - (0, one, two, three)[turning])
    return square, _TURNINGS[unsigned(4 * now.in_hand) + turning], fed


@jit
def lay_by_strategy(
    now: RootPosition, level: int, fraction: int, planner: Planner | None, search: Search | None
) -> tuple[int, int]:
    if search is not None and level == EXPERT:
        run_search(search, now)
        nodes, best = search.nodes, SIZE
        for child in range(SIZE, nodes[at.CHILDREN_END], SIZE):
            best = child if move_score(search, child) > move_score(search, best) else best
        return nodes[best + at.SQUARE], nodes[best + at.SIDES]
    if planner is not None:
        best = planner.favourites[split(fraction, find_favourites(planner, now))[0]]
        return planner.nodes[best + at.SQUARE], planner.nodes[best + at.SIDES]
    return DISCARDED, 0
