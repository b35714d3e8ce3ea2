"""Whole hunts in one kernel. Tests replay them move by move through the plain rules."""

from collections.abc import Sequence
from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Ints
from playchest.accel.jit import inlined, ints, jit, unsigned
from playchest.accel.splitmix64 import first_counter, random_fraction
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.episodes import COUNTER, HAS_WON, PLAYING, STATUS, TURN, next_fraction
from playchest.ai.playout import count, level_numbers, new_batch
from playchest.ai.treasure import turn
from playchest.ai.treasure.kernel_bots import (
    LEVELS,
    RANDOM,
    GameSettings,
    settings_of,
    thinkers_for,
)
from playchest.ai.treasure.search import Search
from playchest.ai.treasure.statistics import ENDINGS
from playchest.ai.treasure.steady import Planner
from playchest.ai.treasure.steiner import neighbours
from playchest.ai.treasure.step import empty_of
from playchest.ai.treasure.turn import (
    DRAWN,
    EAST,
    ENDS,
    KEYS,
    NO_CARD,
    NORTH,
    OGRE_AT,
    SNACKS,
    SNACKS_HELD,
    SOUTH,
    WANTED,
    WEST,
)
from playchest.core.move import CHANCE
from playchest.games.treasure.board import END
from playchest.games.treasure.rules import TreasurePosition

_WON, _OUTRUN, _CUT_OFF, _TOO_FEW_KEYS, _PILE_EMPTY = range(len(ENDINGS))


class _Start(NamedTuple):
    row: Ints
    is_set_up: bool
    is_drawing: bool


def play_out(position: TreasurePosition, levels: Sequence[str], order: BatchOrder) -> Batch:
    batch, numbers = new_batch(order, len(ENDINGS)), level_numbers(levels, LEVELS)
    start = _Start(turn.row_of(position), not position.unhidden, position.actor is CHANCE)
    settings = settings_of(position)
    _play_games(batch, ints(turn.FIELDS), start, settings, numbers, *thinkers_for(levels))
    return batch


@jit
def _play_games(
    batch: Batch,
    game: Ints,
    start: _Start,
    settings: GameSettings,
    levels: Ints,
    planner: Planner | None,
    search: Search | None,
) -> None:
    log = batch.trace
    for number in range(batch.first, batch.first + batch.games):
        for field in range(turn.FIELDS):
            game[field] = start.row[field]
        game[COUNTER] = first_counter(batch.key, number)
        if not start.is_set_up:
            turn.set_up(game, settings, log)
        first_bot = number % settings.players if batch.rotates else 0
        bot, turns = (first_bot + game[TURN]) % settings.players, 0
        snacks, has_card = count_bits(game[SNACKS]) + game[SNACKS_HELD], game[DRAWN] != NO_CARD
        while game[STATUS] == PLAYING:
            level, fraction, turns = levels[unsigned(bot)], next_fraction(game), turns + 1
            bot = bot + 1 if bot + 1 < settings.players else 0
            if turns > 1 or not has_card:
                if level == RANDOM and game[SNACKS_HELD] and (turns > 1 or not start.is_drawing):
                    if batch.is_paired:  # so that the cards are the same as for any other bot
                        turn.feed_blindly(game, random_fraction(-game[COUNTER]), log)
                    else:
                        fraction = turn.feed_blindly(game, fraction, log)
                fraction = turn.draw(game, fraction, log)
            turn.play_as_bot(game, settings, level, fraction, log, planner, search)
        feeds = snacks - count_bits(game[SNACKS]) - game[SNACKS_HELD]
        hidden = 0 if start.is_set_up else settings.keys + settings.snacks
        winners = (1 << settings.players) - 1 if game[STATUS] == HAS_WON else 0
        steps = hidden + 2 * turns + feeds - has_card
        count(batch, first_bot, winners, _ending(game, settings), turns, steps)


@inlined
def _ending(game: Ints, settings: GameSettings) -> int:
    empty = empty_of(game[NORTH], game[EAST], game[SOUTH], game[WEST])
    if not empty >> END & 1:
        return _WON if game[STATUS] == HAS_WON else _TOO_FEW_KEYS
    if _is_cut_off(empty, game[ENDS], game[KEYS], game[WANTED]):
        return _CUT_OFF
    return _OUTRUN if game[OGRE_AT] == settings.ogre_steps else _PILE_EMPTY


@jit
def _is_cut_off(empty: int, ends: int, keys: int, wanted: int) -> bool:
    reached = 0
    while ends:
        reached |= ends
        ends = neighbours(ends) & empty & ~reached
    return not reached >> END & 1 or count_bits(reached & keys) < wanted
