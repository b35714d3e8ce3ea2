"""The race's move as a kernel, which playouts, the search and training all make through this.

It is the rules a second time, and tests hold it to the first. Cars are given by their squares to
go, and a set of cars has one bit for each.
"""

from playchest.accel.buffers import Ints
from playchest.accel.jit import ints, jit, unsigned
from playchest.games.throttle.notation import DEALS

CARS = 6
CARDS = len(DEALS)
FIRST_CAR = tuple(card[0] for card in DEALS.values())
SECOND_CAR = tuple(card[1] for card in DEALS.values())
PAIRS = tuple(1 << first | 1 << second for first, second in DEALS.values())
CARD_NUMBERS = {card: number for number, card in enumerate(DEALS.values())}
_PAIRS = ints(PAIRS)


@jit
def drive(to_go: Ints, car: int) -> int:
    """Gives the squares that the car had to go before, so 1 means that it has just finished."""
    before = to_go[unsigned(car)]
    to_go[unsigned(car)] = max(before - 1, 0)
    return before


@jit
def undo_drive(to_go: Ints, car: int, before: int) -> None:
    to_go[unsigned(car)] = before


@jit
def is_home(to_go: Ints, card: int) -> bool:
    return to_go[FIRST_CAR[card]] + to_go[SECOND_CAR[card]] == 0


@jit
def wins_at_once(to_go: Ints, card: int, car: int) -> bool:
    return (
        to_go[car] == 1 == to_go[FIRST_CAR[card]] + to_go[SECOND_CAR[card]]
        and PAIRS[card] >> car & 1 == 1
    )


@jit
def winning_seats(cards: Ints, home: int) -> int:
    """As bits, given the set of cars that are home."""
    winners = 0
    for seat in range(len(cards)):
        winners |= (_PAIRS[unsigned(cards[seat])] & ~home == 0) << seat
    return winners
