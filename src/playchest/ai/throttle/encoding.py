"""The race as numbers, for agents. `stepper.py` writes the same ones in a kernel."""

from array import array
from functools import cache
from operator import itemgetter
from struct import pack

from playchest.core.move import Move
from playchest.games.throttle.notation import CARS, DEALS, DICE_PER_TURN, DRIVES, THROWS
from playchest.games.throttle.rules import ThrottlePosition


def _floats(*numbers: float) -> bytes:
    return pack(f"{len(numbers)}f", *numbers)


_CARDS = {card: _floats(*(car in (card or ()) for car in CARS)) for card in (*DEALS.values(), None)}
_DICE = {
    dice: _floats(*(dice.count(car) / DICE_PER_TURN for car in CARS))
    for dice in (*THROWS.values(), ())
}
_SHOWN = {move: tuple(set(dice)) for move, dice in THROWS.items()}
_IN_HAND = [_floats(*(left == dice for dice in (1, 2, 3))) for left in range(DICE_PER_TURN + 1)]


@cache
def _shares(whole: int) -> list[bytes]:
    return [_floats(part / whole) for part in range(whole + 1)]


@cache
def _flags(count: int) -> list[bytes]:
    """By number, that many floats of which only that one is 1."""
    return [_floats(*(at == number for at in range(count))) for number in range(count)]


class ThrottleEncoder:
    def __init__(self, opening: ThrottlePosition) -> None:
        players, cars = opening.players, len(CARS)
        self.shapes = {
            "cards": (players, cars),
            "driven": (cars,),
            "finished": (cars,),
            "dice": (cars,),
            "in_hand": (DICE_PER_TURN,),
            "turn": (players,),
            "chosen": (players, cars),
            "passed_over": (players, cars),
        }
        self._players, self._track, self._used = players, opening.track, opening.start.dice_used
        self._shares, self._turns = _shares(opening.track), _flags(players)
        self._finished = [_floats(driven == opening.track) for driven in range(opening.track + 1)]
        self._shown: tuple[int, ...] = ()
        self._half = players * cars
        self._counts = [0] * (2 * self._half)
        """By seat and car, how often it was chosen over another colour; then how often not."""
        self._encoded_counts = array("f", self._counts)

    def note(self, move: Move) -> None:
        if (car := DRIVES.get(move)) is None:
            self._shown = _SHOWN.get(move, ())
            return
        if len(self._shown) > 1:
            chosen = self._used // DICE_PER_TURN % self._players * len(CARS)
            counts, track, passed_over = self._counts, self._track, chosen + self._half
            for other in self._shown:
                at = other + (chosen if other == car else passed_over)
                if counts[at] < track:
                    counts[at] += 1
                    self._encoded_counts[at] = counts[at] / track
        self._used += 1

    def encode(self, position: ThrottlePosition, seat: int | None) -> bytearray:
        players, first, counts = self._players, seat or 0, self._encoded_counts
        cards = position.cards + (None,) * (players - len(position.cards))
        if seat is None or position.open_cards or position.actor is None:
            seen = b"".join([_CARDS[card] for card in cards[first:] + cards[:first]])
        else:
            seen = _CARDS[cards[seat]] + _CARDS[None] * (players - 1)
        own, half, for_each_car = first * len(CARS), self._half, itemgetter(*position.cars)
        return bytearray().join(
            (
                seen,
                *for_each_car(self._shares),
                *for_each_car(self._finished),
                _DICE[position.dice],
                _IN_HAND[position.dice_in_hand],
                self._turns[(position.turn - first) % players],
                counts[own:half],
                counts[:own],
                counts[half + own :],
                counts[half : half + own],
            )
        )


def history_length(opening: ThrottlePosition) -> int:
    """Dice allow any length. A race takes some 6 dice for each square of its track."""
    return opening.players + 2 * 20 * opening.track
