"""An agent's move in each of many hunts, in one kernel. Tests hold it to the plain rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playchest.accel.bits import lowest_bit
from playchest.accel.buffers import Ints, Rows
from playchest.accel.jit import inlined, ints, jit, rows, unsigned
from playchest.accel.splitmix64 import split
from playchest.ai.episodes import (
    COUNTER,
    HAS_LOST,
    HAS_WON,
    PLAYING,
    SEAT,
    SHARED_FIELDS,
    STATUS,
    TURN,
    accept,
    next_fraction,
    pass_turn,
    places_after,
    report_end,
    take_seat,
    wants_reset,
)
from playchest.ai.playout import level_numbers, trace
from playchest.ai.step_arrays import MAX_DEALS, WAIT, StepArrays
from playchest.ai.treasure import turns
from playchest.ai.treasure.encoding import (
    MAX_KEYS,
    MAX_OF_EACH_CARD,
    MAX_SNACKS,
    MAX_STEPS,
    PLANES,
    SQUARES,
    history_length,
)
from playchest.ai.treasure.nodes import DISCARDED, RootPosition
from playchest.ai.treasure.search import Search
from playchest.ai.treasure.steady import Planner
from playchest.ai.treasure.step import collect, entrances, lay
from playchest.ai.treasure.turns import DISCARD, DRAW, FEED, LAY_OGRE, PLACE_NUMBERS, GameSettings
from playchest.games.treasure.board import END, OGRE, START, TURNINGS
from playchest.games.treasure.notation import PLACEMENTS
from playchest.games.treasure.rules import TreasurePosition

# The first seven are the observation's planes, in their order.
_NORTH, _EAST, _SOUTH, _WEST, _ENDS, _KEYS, _SNACKS, _WANTED, _SNACKS_HELD, _OGRE, _DRAWN, _PILE = (
    range(SHARED_FIELDS, SHARED_FIELDS + 12)
)
_KINDS = OGRE + 1
_NO_CARD = -1

_SQUARE_OF = ints(square for square, _ in PLACEMENTS.values())
_SIDES_OF = ints(sides for _, sides in PLACEMENTS.values())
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
        self.games = rows(count, _PILE + _KINDS)
        self._logs = rows(count, 1 + history_length(opening) + sum(opening.pile), "int16")
        self._house = _House(turns.settings_of(opening), seat, level_numbers(levels, turns.LEVELS))
        self._thinkers = turns.thinkers_for(levels)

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
                _make(game, house.settings, action, log)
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
        game[_KEYS], game[_SNACKS], game[COUNTER] = turns.hide(settings, game[COUNTER], log)
        game[_ENDS], game[_WANTED], game[_DRAWN] = 1 << START, settings.keys_needed, _NO_CARD
        game[_PILE], game[_PILE + 1] = settings.straights, settings.bends
        game[_PILE + 2], game[_PILE + OGRE] = settings.forks, settings.ogres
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
        if level == turns.RANDOM:
            _give(game, turns.feed_at_random(_snacks_to_give(game), 1, next_fraction(game), log)[0])
        _draw(game, log)
        _make(game, settings, _bots_action(game, settings, level, log, planner, search), log)
    if game[STATUS] == PLAYING and game[_DRAWN] == _NO_CARD and not _snacks_to_give(game):
        _draw(game, log)


@jit
def _bots_action(
    game: Ints,
    settings: GameSettings,
    level: int,
    log: Ints,
    planner: Planner | None,
    search: Search | None,
) -> int:
    """How the bot plays its card. Any snacks that it gives first are given here."""
    card, fraction, snacks = game[_DRAWN], next_fraction(game), _snacks_to_give(game)
    if card == OGRE or not game[_ENDS]:
        if level == turns.RANDOM:
            _give(game, turns.feed_at_random(snacks, 1, fraction, log)[0])
        elif snacks and card == OGRE and game[_OGRE] + 1 == settings.ogre_steps:
            _make(game, settings, FEED, log)
        return LAY_OGRE if card == OGRE else DISCARD
    now = RootPosition(
        game[_NORTH], game[_EAST], game[_SOUTH], game[_WEST],
        game[_KEYS], game[_SNACKS], game[_WANTED], settings.free_discard,
        game[_PILE], game[_PILE + 1], game[_PILE + 2], game[_PILE + OGRE],
        settings.ogre_steps - 1 - game[_OGRE] + game[_SNACKS_HELD], card,
    )  # fmt: skip
    if level == turns.RANDOM or (level > turns.CARELESS and turns.slips(level, game[COUNTER])):
        square, sides, fed = turns.lay_at_random(
            now, snacks if level == turns.RANDOM else 0, fraction, log
        )
        _give(game, fed)
    else:
        square, sides = turns.lay_by_strategy(now, level, fraction, planner, search)
    return DISCARD if square == DISCARDED else PLACE_NUMBERS[16 * square + sides]


@inlined
def _snacks_to_give(game: Ints) -> int:
    return min(game[_SNACKS_HELD], game[_OGRE])


@inlined
def _give(game: Ints, snacks: int) -> None:
    game[_SNACKS_HELD] -= snacks
    game[_OGRE] -= snacks


@inlined
def _cards_left(game: Ints) -> int:
    return game[_PILE] + game[_PILE + 1] + game[_PILE + 2] + game[_PILE + OGRE]


@inlined
def _draw(game: Ints, log: Ints) -> None:
    pick = split(next_fraction(game), _cards_left(game))[0]
    game[_DRAWN] = card = turns.card_at(pick, game[_PILE], game[_PILE + 1], game[_PILE + 2])
    game[unsigned(_PILE + card)] -= 1
    trace(log, DRAW)
    trace(log, turns.FIRST_CARD + card)


@inlined
def _make(game: Ints, settings: GameSettings, action: int, log: Ints) -> None:
    if action == DRAW:
        _draw(game, log)
        return
    trace(log, action)
    if action == FEED:
        _give(game, 1)
        return
    game[_DRAWN], game[_OGRE] = _NO_CARD, game[_OGRE] + (action == LAY_OGRE)
    square = _SQUARE_OF[unsigned(action)] if action < DRAW else DISCARDED
    if square != DISCARDED:
        _lay(game, square, _SIDES_OF[unsigned(action)])
    if square == END and not game[_WANTED]:
        game[STATUS] = HAS_WON
    elif square == END or game[_OGRE] == settings.ogre_steps or not _cards_left(game):
        game[STATUS] = HAS_LOST
    else:
        pass_turn(game, settings.players)


@inlined
def _lay(game: Ints, square: int, sides: int) -> None:
    paths = lay(game[_NORTH], game[_EAST], game[_SOUTH], game[_WEST], square, sides)
    game[_NORTH], game[_EAST], game[_SOUTH], game[_WEST] = paths
    north, east, south, west = entrances(*paths)
    game[_ENDS] = north | east | south | west
    _, game[_SNACKS], game[_WANTED], found = collect(
        game[_KEYS], game[_SNACKS], game[_WANTED], square
    )
    game[_KEYS] &= ~(1 << square)  # an agent sees also the keys that are no longer needed
    game[_SNACKS_HELD] += found


@inlined
def _mark_legal(game: Ints, settings: GameSettings, mask: Any) -> None:
    mask[:] = False
    if game[STATUS] == HAS_WON or game[STATUS] == HAS_LOST:
        return
    card, ends = game[_DRAWN], game[_ENDS]
    mask[DRAW], mask[LAY_OGRE] = card == _NO_CARD, card == OGRE
    mask[FEED] = _snacks_to_give(game) > 0
    if card in (_NO_CARD, OGRE):
        return
    mask[DISCARD] = settings.free_discard or not ends
    north, east, south, west = entrances(game[_NORTH], game[_EAST], game[_SOUTH], game[_WEST])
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
        squares = game[_NORTH + plane]
        while squares:
            out[unsigned(plane * SQUARES + lowest_bit(squares))] = 1
            squares &= squares - 1
    at = PLANES * SQUARES
    for card in range(_KINDS):
        out[at + card] = game[_DRAWN] == card
        out[at + _KINDS + card] = game[_PILE + card] / MAX_OF_EACH_CARD[card]
    at += 2 * _KINDS
    out[at], out[at + 1] = game[_WANTED] / MAX_KEYS, game[_SNACKS_HELD] / MAX_SNACKS
    out[at + 2] = game[_OGRE] / MAX_STEPS
    out[at + 3] = (settings.ogre_steps - game[_OGRE]) / MAX_STEPS
    out[at + 4] = settings.free_discard
    out[unsigned(at + 5 + places_after(game, settings.players))] = 1
