"""Whole races in one kernel. Tests replay them move by move through the plain rules."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import ints, jit, unsigned
from playchest.accel.splitmix64 import first_counter, random_fraction, split
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.playout import count, new_batch, trace
from playchest.ai.throttle import search
from playchest.ai.throttle.beliefs import GENTLE, STEADY, favourites
from playchest.ai.throttle.evaluation import Driver, new_driver
from playchest.ai.throttle.step import CARDS, CARS, drive, winning_seats
from playchest.games.throttle import notation
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import Race

_LEVELS = ("random", "gentle", "steady", "expert")
_RANDOM, _GENTLE, _STEADY, _EXPERT = range(len(_LEVELS))

# Every way for one, two or three dice to fall, and the cars that it shows.
_FALLS = [tuple(sorted(fall)) for dice in (1, 2, 3) for fall in product(range(CARS), repeat=dice)]
_WAYS = (0, CARS, CARS**2, CARS**3)
_FIRST_FALL = (0, 0, CARS, CARS + CARS**2)
_SHOWN = ints(sum({1 << car for car in fall}) for fall in _FALLS)

_TIES = 6
"""One, two or three cars can share so many lots evenly."""
_SETS = [[car for car in range(CARS) if cars >> car & 1] or [0] for cars in range(1 << CARS)]
_CAR_BY_LOT = ints(cars[lot % len(cars)] for cars in _SETS for lot in range(_TIES))

# The moves' numbers, for the trace.
_ROLL, _DEAL = notation.CHOICES.index(notation.ROLL), len(notation.CHOICES)
_THROWS = ints(_DEAL + CARDS + [*notation.THROWS.values()].index(fall) for fall in _FALLS)


class Course(NamedTuple):
    track: int
    open_cards: bool
    levels: Ints
    """By bot."""
    seated: Ints
    """The same by seat."""
    cards: Ints
    to_go: Ints
    memory: Floats


def play_out(opening: Race, levels: Sequence[str], order: BatchOrder) -> Batch:
    # None leaves the expert out of the compiling, so that quick bots do not wait for it.
    driver = new_driver() if "expert" in levels else None
    course = Course(
        opening.track,
        opening.open_cards,
        levels=ints(map(_LEVELS.index, levels)),
        seated=ints(len(levels)),
        cards=ints(len(levels)),
        to_go=driver.to_go if driver else ints(CARS),
        memory=search.new_memory(),
    )
    batch = new_batch(order, endings=1)
    _play_races(batch, course, driver)
    return batch


@jit
def _play_races(batch: Batch, course: Course, driver: Driver | None) -> None:
    players, to_go, log = len(course.levels), course.to_go, batch.trace
    for game in range(batch.first, batch.first + batch.games):
        first_bot = game % players
        counter = _set_up(course, first_bot, first_counter(batch.key, game), log)
        if driver is not None:
            _seat_experts(course)
        seat = used = home = winners = 0
        while not winners:
            counter += 1
            level, fraction = course.seated[unsigned(seat)], random_fraction(counter)
            for dice in range(DICE_PER_TURN, 0, -1):
                fall, fraction = split(fraction, _WAYS[dice])
                lot, fraction = split(fraction, _TIES)
                liked = shown = _SHOWN[unsigned(_FIRST_FALL[dice] + fall)]
                if level != _RANDOM and shown & shown - 1:
                    liked = _liked(course, seat, dice, shown, driver)
                car = _CAR_BY_LOT[unsigned(liked * _TIES + lot)]
                if driver is not None:
                    _show_experts(course, used, shown, car)
                if len(log):
                    trace(log, _ROLL)
                    trace(log, _THROWS[_FIRST_FALL[dice] + fall])
                    trace(log, car)
                used += 1
                if drive(to_go, car) == 1:
                    home |= 1 << car
                    winners = winning_seats(course.cards, home)
                    if winners:
                        break
            seat = seat + 1 if seat + 1 < players else 0
        turns = (used + DICE_PER_TURN - 1) // DICE_PER_TURN
        count(batch, first_bot, winners, 0, turns, players + 2 * used)


@jit
def _set_up(course: Course, first_bot: int, counter: int, log: Ints) -> int:
    """Seat the bots, deal, and line the cars up. Gives the counter after that."""
    players, dealt, seat = len(course.levels), 0, 0
    while seat < players:
        counter += 1
        card = split(random_fraction(counter), CARDS)[0]
        if not dealt >> card & 1:
            trace(log, _DEAL + card)
            bot = first_bot + seat
            course.seated[seat] = course.levels[bot if bot < players else bot - players]
            course.cards[seat], dealt, seat = card, dealt | 1 << card, seat + 1
    for car in range(CARS):
        course.to_go[car] = course.track
    return counter


@jit
def _liked(course: Course, seat: int, dice: int, shown: int, driver: Driver | None) -> int:
    if driver is not None and course.seated[seat] == _EXPERT:
        search.conclude(driver, course.memory, _expert_at(course, seat))
        return 1 << search.choose(driver, _expert_at(course, seat), dice, shown)
    style = STEADY if course.seated[seat] == _STEADY else GENTLE
    return favourites(style, course.cards[seat], course.to_go, shown)


@jit
def _expert_at(course: Course, seat: int) -> search.Seat:
    players, card = len(course.cards), course.cards[seat]
    return search.Seat(players, course.track, course.open_cards, seat, card, True)


@jit
def _seat_experts(course: Course) -> None:
    for seat in range(len(course.seated)):
        if course.seated[seat] == _EXPERT:
            search.sit_down(course.memory, _expert_at(course, seat), course.cards)


@jit
def _show_experts(course: Course, used: int, shown: int, car: int) -> None:
    for seat in range(len(course.seated)):
        if course.seated[seat] == _EXPERT:
            search.watch(course.memory, _expert_at(course, seat), course.to_go, used, shown, car)
