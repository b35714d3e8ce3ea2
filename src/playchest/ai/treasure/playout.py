"""Whole hunts in one kernel. Tests replay them move by move through the plain rules."""

from collections.abc import Sequence
from typing import NamedTuple

from playchest.accel.bits import count_bits, nth_bit
from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit, unsigned
from playchest.accel.splitmix64 import first_counter, random_fraction, split
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.careless import LOTS
from playchest.ai.playout import count, level_numbers, new_batch, trace
from playchest.ai.treasure import nodes as at
from playchest.ai.treasure.nodes import DISCARDED, SIZE, RootPosition
from playchest.ai.treasure.search import Search, move_score, new_search, run_search
from playchest.ai.treasure.statistics import ENDINGS
from playchest.ai.treasure.steady import Planner, find_favourites, new_planner
from playchest.ai.treasure.steiner import neighbours
from playchest.ai.treasure.step import collect, empty_of, entrances, lay
from playchest.games.treasure import notation
from playchest.games.treasure.board import (
    BEND,
    END,
    FORK,
    HIDING_PLACES,
    OGRE,
    START,
    STRAIGHT,
    TURNINGS,
    squares_in,
)
from playchest.games.treasure.rules import Hunt

_LEVELS = ("random", "steady", "expert")
_RANDOM, _STEADY, _EXPERT, _CARELESS = range(len(_LEVELS) + 1)
_WON, _OUTRUN, _CUT_OFF, _TOO_FEW_KEYS, _PILE_EMPTY = range(len(ENDINGS))
_GOING_ON = -1

_PLACES = ints(squares_in(HIDING_PLACES))
_TURNINGS = ints(turnings[at % len(turnings)] for turnings in TURNINGS.values() for at in range(4))

# The moves' numbers, for the trace.
_NUMBERS = {move: number for number, move in enumerate(notation.CHOICES + notation.OUTCOMES)}
_DRAW, _LAY_OGRE, _DISCARD, _FEED = (_NUMBERS[move] for move in notation.CHOICES[-4:])
_CARD = len(notation.CHOICES)
_HIDE = _CARD + len(notation.CARDS)
_PLACE = ints(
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


def play_out(opening: Hunt, levels: Sequence[str], order: BatchOrder) -> Batch:
    # What is None is left out of the compiling, so that quick bots do not wait for the others.
    planner = None if set(levels) == {"random"} else new_planner()
    search = new_search() if "expert" in levels else None
    settings, batch = (
        GameSettings(*map(int, opening.house), *opening.pile),
        new_batch(order, len(ENDINGS)),
    )
    _play_hunts(batch, settings, level_numbers(levels, _LEVELS), planner, search)
    return batch


@jit
def _play_hunts(  # noqa: C901 (one function, so that the position stays in registers)
    batch: Batch,
    settings: GameSettings,
    levels: Ints,
    planner: Planner | None,
    search: Search | None,
) -> None:
    log = batch.trace
    for game in range(batch.first, batch.first + batch.games):
        keys, snacks, counter = _hide(settings, first_counter(batch.key, game), log)
        straights, bends, forks, ogres = (
            settings.straights,
            settings.bends,
            settings.forks,
            settings.ogres,
        )
        north = east = south = west = snacks_held = ogre = turns = 0
        wanted, ends, ending = settings.keys_needed, 1 << START, _GOING_ON
        bot = first_bot = game % settings.players
        while ending == _GOING_ON:
            level, counter, turns = levels[unsigned(bot)], counter + 1, turns + 1
            bot = bot + 1 if bot + 1 < settings.players else 0
            fraction = random_fraction(counter)
            if level == _RANDOM and snacks_held:
                fed, fraction = _feed_at_random(min(snacks_held, ogre), 1, fraction, log)
                snacks_held, ogre = snacks_held - fed, ogre - fed

            pick, fraction = split(fraction, straights + bends + forks + ogres)
            card = (pick >= straights) + (pick >= straights + bends)
            card += pick >= straights + bends + forks
            straights, bends = straights - (card == STRAIGHT), bends - (card == BEND)
            forks, ogres = forks - (card == FORK), ogres - (card == OGRE)
            trace(log, _DRAW)
            trace(log, _CARD + card)

            square, sides, fed = DISCARDED, 0, 0
            if card == OGRE or not ends:
                if level == _RANDOM and snacks_held:
                    fed, fraction = _feed_at_random(min(snacks_held, ogre), 1, fraction, log)
                elif snacks_held and card == OGRE and ogre + 1 == settings.ogre_steps:
                    fed = 1
                    trace(log, _FEED)
            else:
                spare = settings.ogre_steps - 1 - ogre + snacks_held
                now = RootPosition(
                    north, east, south, west, keys, snacks, wanted, settings.free_discard,
                    straights, bends, forks, ogres, spare, card,
                )  # fmt: skip
                if level == _RANDOM:
                    square, sides, fed = _lay_at_random(now, min(snacks_held, ogre), fraction, log)
                elif level > _CARELESS and _slips(level, counter):
                    square, sides, fed = _lay_at_random(now, 0, fraction, log)
                else:
                    square, sides = _lay_by_strategy(now, level, fraction, planner, search)
            snacks_held, ogre = snacks_held - fed, ogre - fed + (card == OGRE)

            if square == DISCARDED:
                trace(log, _LAY_OGRE if card == OGRE else _DISCARD)
            else:
                trace(log, _PLACE[unsigned(16 * square + sides)])
                north, east, south, west = lay(north, east, south, west, square, sides)
                keys, snacks, wanted, found = collect(keys, snacks, wanted, square)
                snacks_held += found
                n, e, s, w = entrances(north, east, south, west)
                ends = n | e | s | w

            if square == END:
                ending = _TOO_FEW_KEYS if wanted else _WON
            elif ogre == settings.ogre_steps or not straights + bends + forks + ogres:
                ending = _OUTRUN if ogre == settings.ogre_steps else _PILE_EMPTY
                empty = empty_of(north, east, south, west)
                ending = _CUT_OFF if _is_cut_off(empty, ends, keys, wanted) else ending
        feeds = settings.snacks - count_bits(snacks) - snacks_held
        steps = settings.keys + settings.snacks + 2 * turns + feeds
        count(
            batch,
            first_bot,
            (1 << settings.players) - 1 if ending == _WON else 0,
            ending,
            turns,
            steps,
        )


@jit
def _hide(settings: GameSettings, counter: int, log: Ints) -> tuple[int, int, int]:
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
def _slips(level: int, counter: int) -> bool:
    """Whether `careless` chooses blindly. The counter's mirror image keeps this off the cards."""
    return split(random_fraction(-counter), LOTS)[0] < level - _CARELESS


@jit
def _feed_at_random(snacks: int, other_moves: int, fraction: int, log: Ints) -> tuple[int, int]:
    """How many snacks are given before another move comes up, and the fraction left."""
    for fed in range(snacks):
        pick, fraction = split(fraction, other_moves + 1)
        if pick:
            return fed, fraction
        trace(log, _FEED)
    return snacks, fraction


@jit
def _lay_at_random(
    now: RootPosition, snacks: int, fraction: int, log: Ints
) -> tuple[int, int, int]:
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

    fed, fraction = _feed_at_random(snacks, fits + now.may_discard, fraction, log)
    pick = split(fraction, fits + now.may_discard)[0]
    if pick == fits:
        return DISCARDED, 0, fed
    turning = unsigned((pick >= one) + (pick >= two) + (pick >= three))
    square = nth_bit((first, second, third, fourth)[turning], pick - (0, one, two, three)[turning])
    return square, _TURNINGS[unsigned(4 * now.in_hand) + turning], fed


@jit
def _lay_by_strategy(
    now: RootPosition, level: int, fraction: int, planner: Planner | None, search: Search | None
) -> tuple[int, int]:
    if search is not None and level == _EXPERT:
        run_search(search, now)
        nodes, best = search.nodes, SIZE
        for child in range(SIZE, nodes[at.CHILDREN_END], SIZE):
            best = child if move_score(search, child) > move_score(search, best) else best
        return nodes[best + at.SQUARE], nodes[best + at.SIDES]
    if planner is not None:
        best = planner.favourites[split(fraction, find_favourites(planner, now))[0]]
        return planner.nodes[best + at.SQUARE], planner.nodes[best + at.SIDES]
    return DISCARDED, 0


@jit
def _is_cut_off(empty: int, ends: int, keys: int, wanted: int) -> bool:
    reached = 0
    while ends:
        reached |= ends
        ends = neighbours(ends) & empty & ~reached
    return not reached >> END & 1 or count_bits(reached & keys) < wanted
