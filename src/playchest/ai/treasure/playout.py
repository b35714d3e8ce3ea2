"""Whole hunts in one kernel. Tests replay them move by move through the plain rules."""

from collections.abc import Sequence

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import jit, unsigned
from playchest.accel.splitmix64 import first_counter, random_fraction, split
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.playout import count, level_numbers, new_batch, trace
from playchest.ai.treasure.nodes import DISCARDED, RootPosition
from playchest.ai.treasure.search import Search
from playchest.ai.treasure.statistics import ENDINGS
from playchest.ai.treasure.steady import Planner
from playchest.ai.treasure.steiner import neighbours
from playchest.ai.treasure.step import collect, empty_of, entrances, lay
from playchest.ai.treasure.turns import (
    CARELESS,
    DISCARD,
    DRAW,
    FEED,
    FIRST_CARD,
    LAY_OGRE,
    LEVELS,
    PLACE_NUMBERS,
    RANDOM,
    GameSettings,
    card_at,
    feed_at_random,
    hide,
    lay_at_random,
    lay_by_strategy,
    settings_of,
    slips,
    thinkers_for,
)
from playchest.games.treasure.board import (
    BEND,
    END,
    FORK,
    OGRE,
    START,
    STRAIGHT,
)
from playchest.games.treasure.rules import TreasurePosition

_WON, _OUTRUN, _CUT_OFF, _TOO_FEW_KEYS, _PILE_EMPTY = range(len(ENDINGS))
_GOING_ON = -1


def play_out(opening: TreasurePosition, levels: Sequence[str], order: BatchOrder) -> Batch:
    batch, numbers = new_batch(order, len(ENDINGS)), level_numbers(levels, LEVELS)
    _play_hunts(batch, settings_of(opening), numbers, *thinkers_for(levels))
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
        keys, snacks, counter = hide(settings, first_counter(batch.key, game), log)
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
            if level == RANDOM and snacks_held:
                if batch.is_paired:  # so that the cards are the same as for any other bot
                    fed = feed_at_random(min(snacks_held, ogre), 1, random_fraction(-counter), log)[
                        0
                    ]
                else:
                    fed, fraction = feed_at_random(min(snacks_held, ogre), 1, fraction, log)
                snacks_held, ogre = snacks_held - fed, ogre - fed

            pick, fraction = split(fraction, straights + bends + forks + ogres)
            card = card_at(pick, straights, bends, forks)
            straights, bends = straights - (card == STRAIGHT), bends - (card == BEND)
            forks, ogres = forks - (card == FORK), ogres - (card == OGRE)
            trace(log, DRAW)
            trace(log, FIRST_CARD + card)

            square, sides, fed = DISCARDED, 0, 0
            if card == OGRE or not ends:
                if level == RANDOM and snacks_held:
                    fed, fraction = feed_at_random(min(snacks_held, ogre), 1, fraction, log)
                elif snacks_held and card == OGRE and ogre + 1 == settings.ogre_steps:
                    fed = 1
                    trace(log, FEED)
            else:
                spare = settings.ogre_steps - 1 - ogre + snacks_held
                now = RootPosition(
                    north, east, south, west, keys, snacks, wanted, settings.free_discard,
                    straights, bends, forks, ogres, spare, card,
                )  # fmt: skip
                if level == RANDOM:
                    square, sides, fed = lay_at_random(now, min(snacks_held, ogre), fraction, log)
                elif level > CARELESS and slips(level, counter):
                    square, sides, fed = lay_at_random(now, 0, fraction, log)
                else:
                    square, sides = lay_by_strategy(now, level, fraction, planner, search)
            snacks_held, ogre = snacks_held - fed, ogre - fed + (card == OGRE)

            if square == DISCARDED:
                trace(log, LAY_OGRE if card == OGRE else DISCARD)
            else:
                trace(log, PLACE_NUMBERS[unsigned(16 * square + sides)])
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
def _is_cut_off(empty: int, ends: int, keys: int, wanted: int) -> bool:
    reached = 0
    while ends:
        reached |= ends
        ends = neighbours(ends) & empty & ~reached
    return not reached >> END & 1 or count_bits(reached & keys) < wanted
