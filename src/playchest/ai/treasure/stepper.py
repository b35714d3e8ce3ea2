"""An agent's move in each of many hunts, in one kernel. Tests hold it to the plain rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playchest.accel.bits import lowest_bit
from playchest.accel.buffers import Ints, Rows
from playchest.accel.jit import inlined, ints, jit, rows, unsigned
from playchest.ai.episodes import (
    HAS_LOST,
    HAS_WON,
    PLAYING,
    SEAT,
    STATUS,
    TURN,
    accept,
    next_fraction,
    places_after,
    report_end,
    take_seat,
    wants_reset,
)
from playchest.ai.playout import level_numbers
from playchest.ai.step_arrays import MAX_DEALS, WAIT, StepArrays
from playchest.ai.treasure import kernel_bots, turn
from playchest.ai.treasure.encoding import (
    MAX_KEYS,
    MAX_OF_EACH_CARD,
    MAX_SNACKS,
    MAX_STEPS,
    PLANES,
    SQUARES,
    history_length,
)
from playchest.ai.treasure.kernel_bots import (
    DISCARD,
    DRAW,
    FEED,
    LAY_OGRE,
    PLACE_NUMBERS,
    GameSettings,
)
from playchest.ai.treasure.search import Search
from playchest.ai.treasure.steady import Planner
from playchest.ai.treasure.step import entrances
from playchest.ai.treasure.turn import (
    DRAWN,
    EAST,
    ENDS,
    KINDS,
    NO_CARD,
    NORTH,
    OGRE_AT,
    PILE,
    SNACKS_HELD,
    SOUTH,
    WANTED,
    WEST,
)
from playchest.games.treasure.board import OGRE, TURNINGS
from playchest.games.treasure.rules import TreasurePosition

_TURNINGS = ints((*turnings, 0, 0)[at] for turnings in TURNINGS.values() for at in range(4))


class _House(NamedTuple):
    settings: GameSettings
    seat: int
    levels: Ints
    """Of the seats after the agent's."""


class TreasureStepper:
    def __init__(
        self, opening: TreasurePosition, levels: Sequence[str], seat: int, count: int
    ) -> None:
        self.games = rows(count, turn.FIELDS)
        self._logs = rows(count, 1 + history_length(opening) + sum(opening.pile), "int16")
        self._house = _House(
            kernel_bots.settings_of(opening), seat, level_numbers(levels, kernel_bots.LEVELS)
        )
        self._thinkers = kernel_bots.thinkers_for(levels)

    def step(self, arrays: StepArrays) -> bool:
        return _step(self.games, self._logs, self._house, arrays, *self._thinkers)

    def log(self, index: int) -> Sequence[int]:
        return self._logs[index][1 : 1 + self._logs[index][0]]


@jit
def _step(
    games: Rows,
    logs: Rows,
    house: _House,
    arrays: StepArrays,
    planner: Planner | None,
    search: Search | None,
) -> bool:
    for index in range(len(games)):
        game, log, action = games[index], logs[index], arrays.actions[index]
        resets = wants_reset(game, action)
        if not resets and action != WAIT:
            if accept(game, arrays, index):
                if action == DRAW:
                    turn.draw(game, next_fraction(game), log)
                else:
                    turn.play_action(game, house.settings, action, log)
                _play_to_agent(game, house, log, planner, search)
            resets = report_end(game, arrays, index)
            if resets:
                _observe(game, house.settings, arrays.final_observations[index])
        if resets and not _begin(game, house, log, planner, search):
            return False
        _observe(game, house.settings, arrays.observations[index])
        _mark_legal(game, house.settings, arrays.masks[index])
        arrays.seats[index] = game[SEAT]
    return True


@jit
def _begin(
    game: Ints, house: _House, log: Ints, planner: Planner | None, search: Search | None
) -> bool:
    settings = house.settings
    for _ in range(MAX_DEALS):
        take_seat(game, settings.players, house.seat)
        log[0] = 0
        turn.set_up(game, settings, log)
        _play_to_agent(game, house, log, planner, search)
        if game[STATUS] == PLAYING:
            return True
    return False


@inlined
def _play_to_agent(
    game: Ints, house: _House, log: Ints, planner: Planner | None, search: Search | None
) -> None:
    """Let the bots play. The agent's card is drawn for it, unless it could give a snack first."""
    settings = house.settings
    while game[STATUS] == PLAYING and game[TURN] != game[SEAT]:
        level = house.levels[places_after(game, settings.players) - 1]
        if level == kernel_bots.RANDOM:
            turn.feed_blindly(game, next_fraction(game), log)
        turn.draw(game, next_fraction(game), log)
        turn.play_as_bot(game, settings, level, next_fraction(game), log, planner, search)
    if game[STATUS] == PLAYING and game[DRAWN] == NO_CARD and not turn.snacks_to_give(game):
        turn.draw(game, next_fraction(game), log)


@inlined
def _mark_legal(game: Ints, settings: GameSettings, mask: Any) -> None:
    mask[:] = False
    if game[STATUS] == HAS_WON or game[STATUS] == HAS_LOST:
        return
    card, ends = game[DRAWN], game[ENDS]
    mask[DRAW], mask[LAY_OGRE] = card == NO_CARD, card == OGRE
    mask[FEED] = turn.snacks_to_give(game) > 0
    if card in (NO_CARD, OGRE):
        return
    mask[DISCARD] = settings.free_discard or not ends
    north, east, south, west = entrances(game[NORTH], game[EAST], game[SOUTH], game[WEST])
    while ends:
        at = lowest_bit(ends)
        ends &= ends - 1
        entered = north >> at & 1 | (east >> at & 1) << 1 | (south >> at & 1) << 2
        entered |= (west >> at & 1) << 3
        for turning in range(4):
            sides = _TURNINGS[unsigned(4 * card + turning)]
            if sides:
                mask[unsigned(PLACE_NUMBERS[unsigned(16 * at + sides)])] = sides & entered != 0


@inlined
def _observe(game: Ints, settings: GameSettings, out: Any) -> None:
    out[:] = 0
    for plane in range(PLANES):
        squares = game[NORTH + plane]
        while squares:
            out[unsigned(plane * SQUARES + lowest_bit(squares))] = 1
            squares &= squares - 1
    at = PLANES * SQUARES
    for card in range(KINDS):
        out[at + card] = game[DRAWN] == card
        out[at + KINDS + card] = game[PILE + card] / MAX_OF_EACH_CARD[card]
    at += 2 * KINDS
    out[at], out[at + 1] = game[WANTED] / MAX_KEYS, game[SNACKS_HELD] / MAX_SNACKS
    out[at + 2] = game[OGRE_AT] / MAX_STEPS
    out[at + 3] = (settings.ogre_steps - game[OGRE_AT]) / MAX_STEPS
    out[at + 4] = settings.free_discard
    out[unsigned(at + 5 + places_after(game, settings.players))] = 1
