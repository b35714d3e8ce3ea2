"""An agent's move in each of many races, in one kernel. Tests hold it to the plain rules."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from playchest.accel.buffers import Floats, Ints, Rows
from playchest.accel.jit import booleans, floats, inlined, ints, jit, rows, unsigned
from playchest.accel.splitmix64 import split
from playchest.ai.batch import MAX_SEATS
from playchest.ai.careless import LOTS
from playchest.ai.episodes import (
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
from playchest.ai.playout import level_numbers
from playchest.ai.step_arrays import MAX_DEALS, WAIT, StepArrays
from playchest.ai.throttle import search
from playchest.ai.throttle.beliefs import GENTLE, STEADY, favourites
from playchest.ai.throttle.evaluation import Evaluator, new_evaluator
from playchest.ai.throttle.numbering import (
    CAR_BY_LOT,
    CARELESS,
    EXPERT,
    FIRST_DEAL,
    FIRST_THROW,
    GENTLE_LEVEL,
    LEVELS,
    ORDERED_THROWS,
    RANDOM,
    ROLL_NUMBER,
    SHOWN,
    THROW_NUMBERS,
    TIES,
    WAYS,
)
from playchest.ai.throttle.step import CARDS, CARS, PAIRS, drive, winning_seats
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import ThrottlePosition

_IN_HAND, _THROW, _USED, _HOME, _TO_GO = range(SHARED_FIELDS, SHARED_FIELDS + 5)
_CARDS = _TO_GO + CARS
_COUNTS = _CARDS + MAX_SEATS
"""For each seat from the agent's on, twelve hexadecimal digits: how often it chose each car, and
then how often it passed each over. They stop at 15, which is the longest track."""

_NO_THROW = len(ORDERED_THROWS)
_COUNTED = ints(
    sum(16 ** (other if other == car else CARS + other) for other in shown) if len(shown) > 1 else 0
    for shown in map(set, ORDERED_THROWS)
    for car in range(CARS)
)
"""By throw and the car chosen, what that adds to a seat's counts."""

# Pieces of observations and masks, to be copied whole.
_THROWS = (*ORDERED_THROWS, ())
_DICE = floats(throw.count(car) / DICE_PER_TURN for throw in _THROWS for car in range(CARS))
_LEGAL = booleans(car in throw for throw in _THROWS for car in range(CARS))
_SETS_OF_CARS = floats(cars >> car & 1 for cars in range(1 << CARS) for car in range(CARS))
_PAIRS = ints(PAIRS)
_MAX_DICE = 1000
"""Room in a log. The longest track takes about 100."""


class _House(NamedTuple):
    players: int
    track: int
    open_cards: bool
    seat: int
    levels: Ints
    """Of the seats after the agent's."""
    shares: Floats
    """For each number of three hexadecimal digits, those from the lowest on, as track shares."""


class _Expert(NamedTuple):
    """It keeps nothing for a race, and goes through its log before each choice."""

    evaluator: Evaluator
    memory: Floats
    choices: Ints


class ThrottleStepper:
    def __init__(
        self, opening: ThrottlePosition, levels: Sequence[str], seat: int, count: int
    ) -> None:
        players, numbers = opening.players, level_numbers(levels, LEVELS)
        self.games = rows(count, _COUNTS + players)
        self._logs = rows(count, _MAX_DICE, "int16")
        """For each die used, its throw times `CARS` plus the car."""
        shares = _shares(opening.track)
        self._house = _House(players, opening.track, opening.open_cards, seat, numbers, shares)
        self._expert = None  # which leaves it out of the compiling
        if "expert" in levels:
            self._expert = _Expert(new_evaluator(), search.new_memory(), ints(2 * _MAX_DICE))

    def step(self, arrays: StepArrays) -> bool:
        return _step(self.games, self._logs, self._house, arrays, self._expert)

    def log(self, index: int) -> Sequence[int]:
        game = self.games[index]
        moves = [FIRST_DEAL + card for card in game[_CARDS : _CARDS + self._house.players]]
        for throw, car in (divmod(die, CARS) for die in self._logs[index][: game[_USED]]):
            moves += (ROLL_NUMBER, THROW_NUMBERS[throw], car)
        is_thrown = game[_THROW] != _NO_THROW
        return [*moves, ROLL_NUMBER, THROW_NUMBERS[game[_THROW]]] if is_thrown else moves


@cache
def _shares(track: int) -> Floats:
    digits = (number >> shift & 15 for number in range(16**3) for shift in (0, 4, 8))
    return floats(min(digit / track, 1) for digit in digits)


@jit
def _step(
    games: Rows, logs: Rows, house: _House, arrays: StepArrays, expert: _Expert | None
) -> bool:
    for index in range(len(games)):
        game, log, action = games[index], logs[index], arrays.actions[index]
        resets = wants_reset(game, action)
        if not resets and action != WAIT:
            if accept(game, arrays, index):
                _drive(game, house, action, log)
                _play_to_agent(game, house, log, expert)
            resets = report_end(game, arrays, index)
            if resets:
                _observe(game, house, arrays.final_observations[index])
        if resets and not _begin(game, house, log, expert):
            return False
    _observe_all(games, house, arrays)
    return True


@jit
def _observe_all(games: Rows, house: _House, arrays: StepArrays) -> None:
    """In a loop of its own, whose few variables all fit into the processor's registers."""
    for index in range(len(games)):
        game = games[index]
        _observe(game, house, arrays.observations[index])
        _copy(_LEGAL, game[_THROW] * CARS, arrays.masks[index], 0, CARS)
        arrays.seats[index] = game[SEAT]


@jit
def _begin(game: Ints, house: _House, log: Ints, expert: _Expert | None) -> bool:
    for _ in range(MAX_DEALS):
        take_seat(game, house.players, house.seat)
        dealt = seat = 0
        while seat < house.players:
            card = split(next_fraction(game), CARDS)[0]
            if not dealt >> card & 1:
                game[_CARDS + seat], dealt, seat = card, dealt | 1 << card, seat + 1
        for car in range(CARS):
            game[_TO_GO + car] = house.track
        game[_IN_HAND] = DICE_PER_TURN
        _play_to_agent(game, house, log, expert)
        if game[STATUS] == PLAYING:
            return True
    return False


@inlined
def _play_to_agent(game: Ints, house: _House, log: Ints, expert: _Expert | None) -> None:
    """Throw and let the bots choose, until the agent has dice or the race is over."""
    while game[STATUS] == PLAYING:
        throw, fraction = split(next_fraction(game), WAYS[game[_IN_HAND]])
        game[_THROW] = throw = FIRST_THROW[game[_IN_HAND]] + throw
        if game[TURN] == game[SEAT]:
            return
        level = house.levels[unsigned(places_after(game, house.players) - 1)]
        slip, fraction = split(fraction, LOTS)
        liked = shown = SHOWN[unsigned(throw)]
        if level != RANDOM and slip >= level - CARELESS:
            if expert is not None and level == EXPERT and shown & shown - 1:
                liked = 1 << _experts_car(game, house, log, expert)
            else:
                style, card = GENTLE if level == GENTLE_LEVEL else STEADY, game[_CARDS + game[TURN]]
                liked = favourites(style, card, game[_TO_GO : _TO_GO + CARS], shown)
        _drive(game, house, CAR_BY_LOT[unsigned(liked * TIES + split(fraction, TIES)[0])], log)


@jit
def _experts_car(game: Ints, house: _House, log: Ints, expert: _Expert) -> int:
    evaluator, seat, players = expert.evaluator, game[TURN], house.players
    made = min(game[_USED], _MAX_DICE)
    for at in range(made):
        expert.choices[2 * at], expert.choices[2 * at + 1] = SHOWN[log[at] // CARS], log[at] % CARS
    for car in range(CARS):
        evaluator.to_go[car] = house.track
    me = search.Viewpoint(players, house.track, house.open_cards, seat, game[_CARDS + seat], True)
    cards, choices = game[_CARDS : _CARDS + players], expert.choices[: 2 * made]
    search.replay_choices(evaluator, expert.memory, me, cards, choices, 0)
    return search.choose(evaluator, me, game[_IN_HAND], SHOWN[game[_THROW]])


@inlined
def _drive(game: Ints, house: _House, car: int, log: Ints) -> None:
    log[unsigned(min(game[_USED], _MAX_DICE - 1))] = game[_THROW] * CARS + car
    game[_USED] += 1
    at = unsigned(_COUNTS + places_after(game, house.players))
    full = game[at] & game[at] >> 1 & game[at] >> 2 & game[at] >> 3
    game[at] += _COUNTED[unsigned(game[_THROW] * CARS + car)] & ~full
    game[_THROW], game[_IN_HAND] = _NO_THROW, game[_IN_HAND] - 1
    if drive(game, _TO_GO + car) == 1:
        game[_HOME] |= 1 << car
        winners = winning_seats(game[_CARDS : _CARDS + house.players], game[_HOME])
        if winners:
            game[STATUS] = HAS_WON if winners >> game[SEAT] & 1 else HAS_LOST
            return
    if not game[_IN_HAND]:
        game[_IN_HAND] = DICE_PER_TURN
        pass_turn(game, house.players)


@jit
def _copy(source: Any, start: int, target: Any, place: int, count: int) -> None:
    for at in range(unsigned(count)):
        target[unsigned(place) + at] = source[unsigned(start) + at]


@inlined
def _observe(game: Ints, house: _House, out: Any) -> None:
    players, seat, shares = house.players, game[SEAT], house.shares
    are_open = house.open_cards | (game[STATUS] == HAS_WON) | (game[STATUS] == HAS_LOST)
    cars = players * CARS
    turn = cars + 3 * CARS + DICE_PER_TURN
    _copy(_SETS_OF_CARS, game[_HOME] * CARS, out, cars + CARS, CARS)
    _copy(_DICE, game[_THROW] * CARS, out, cars + 2 * CARS, CARS)
    in_hand, on_turn = 1 << game[_IN_HAND] >> 1, 1 << places_after(game, players)
    _copy(_SETS_OF_CARS, in_hand * CARS, out, cars + 3 * CARS, DICE_PER_TURN)
    _copy(_SETS_OF_CARS, on_turn * CARS, out, turn, MAX_SEATS)  # the counts cover the rest
    for car in range(CARS):
        out[unsigned(cars + car)] = shares[unsigned(3 * (house.track - game[_TO_GO + car]))]
    for place in range(players):
        pair = _PAIRS[unsigned(game[unsigned(_CARDS + seat)])] * (are_open | (place == 0))
        _copy(_SETS_OF_CARS, pair * CARS, out, place * CARS, CARS)
        counts, chosen = game[unsigned(_COUNTS + place)], turn + players + place * CARS
        for car in (0, 3):
            _copy(shares, 3 * (counts >> 4 * car & 0xFFF), out, chosen + car, 3)
            _copy(shares, 3 * (counts >> 4 * (CARS + car) & 0xFFF), out, chosen + cars + car, 3)
        seat = seat + 1 if seat + 1 < players else 0
