"""The rules of the race."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.core.options import Option, Options
from playchest.games.throttle.notation import CARS, DEALS, DICE_PER_TURN, DRIVES, ROLL, THROWS, Card

OPTIONS = (
    Option("players", 2, low=2, high=6, meaning="Each gets a card with two of the six cars."),
    Option("track", 9, low=3, high=15, meaning="The moves from the arrow to the target."),
    Option("open_cards", False, meaning="The cards lie face up."),
)

PRESETS: dict[str, Options] = {
    "gentle": {"track": 6, "open_cards": True},
    "box": {},
    "tough": {"track": 13},
}

ENDINGS = {"pair_home": "Both cars on a card have reached the target."}


class Start(NamedTuple):
    """Where a race began, from which its log can be followed."""

    cars: tuple[int, ...] = (0,) * len(CARS)
    dice_used: int = 0


AT_THE_ARROW = Start()


@dataclass(slots=True, unsafe_hash=True)
class ThrottlePosition:
    """Only `apply` changes one, and only its own copy. A frozen class is far slower to make."""

    players: int
    track: int
    open_cards: bool
    actor: Actor = CHANCE
    turn: int = 0
    """The seat that holds the dice, also while chance acts."""
    cards: tuple[Card | None, ...] = ()
    """By seat, as far as dealt. In a view, None is a card that lies face down."""
    cars: tuple[int, ...] = (0,) * len(CARS)
    """By colour, the squares driven. A car at `track` has finished."""
    dice: tuple[int, ...] = ()
    """The colours showing, while a die is to be chosen."""
    aside: tuple[int, ...] = ()
    """The dice used so far this turn, but for any from before the position that it began with."""
    winners: frozenset[int] = frozenset()
    dice_in_hand: int = DICE_PER_TURN
    start: Start = AT_THE_ARROW

    @property
    def ending(self) -> str | None:
        return "pair_home" if self.winners else None

    @property
    def dealing(self) -> bool:
        return len(self.cards) < self.players

    @property
    def dice_used(self) -> int:
        """In this round, which begins with seat 0."""
        return (self.turn + 1) * DICE_PER_TURN - self.dice_in_hand

    @property
    def to_go(self) -> tuple[int, ...]:
        """By colour, the squares that are still to be driven."""
        return tuple(self.track - driven for driven in self.cars)

    @property
    def cards_still_out(self) -> list[Card]:
        """All cards, dealt or not, whose pair is not home."""
        return [card for card in DEALS.values() if not all(map(self.finished, card))]

    def finished(self, car: int) -> bool:
        return self.cars[car] == self.track

    def copy(self) -> "ThrottlePosition":
        new = object.__new__(ThrottlePosition)
        new.players, new.track, new.open_cards = self.players, self.track, self.open_cards
        new.actor, new.turn, new.cards = self.actor, self.turn, self.cards
        new.cars, new.dice, new.aside = self.cars, self.dice, self.aside
        new.winners, new.dice_in_hand, new.start = self.winners, self.dice_in_hand, self.start
        return new


_OUTCOMES = {
    count: tuple(throw for throw, faces in THROWS.items() if len(faces) == count)
    for count in range(1, DICE_PER_TURN + 1)
}
# An outcome is as likely as the number of ways in which the dice can show it.
_WAYS = {
    count: tuple(len(set(permutations(THROWS[throw]))) for throw in throws)
    for count, throws in _OUTCOMES.items()
}
_CHOICES = {
    faces: tuple(drive for drive, car in DRIVES.items() if car in faces)
    for faces in THROWS.values()
} | {(): (ROLL,)}


def opening(options: Options) -> ThrottlePosition:
    return ThrottlePosition(options["players"], options["track"], bool(options["open_cards"]))


def legal(position: ThrottlePosition) -> Moves:
    if (actor := position.actor) is CHANCE:
        return _deals(position) if position.dealing else _OUTCOMES[position.dice_in_hand]
    return () if actor is None else _CHOICES[position.dice]


@lru_cache(maxsize=1024)
def _deals(position: ThrottlePosition) -> Moves:
    left = set(position.cards_still_out).difference(position.cards)
    return tuple(deal for deal, card in DEALS.items() if card in left)


def key(position: ThrottlePosition) -> Hashable:
    """The dice that were set aside no longer matter, nor how many show the same colour."""
    throw = position.dice_in_hand, frozenset(position.dice)
    return position.track, position.cards, position.cars, position.actor, position.turn, throw


def weights(position: ThrottlePosition) -> tuple[int, ...]:
    return (1,) * len(legal(position)) if position.dealing else _WAYS[position.dice_in_hand]


def apply(before: ThrottlePosition, move: Move) -> ThrottlePosition:
    position = before.copy()
    if move == ROLL:
        position.actor = CHANCE
    elif move in THROWS:
        position.actor, position.dice = position.turn, THROWS[move]
    elif move in DRIVES:
        _drive(position, DRIVES[move])
    else:
        position.cards += (DEALS.get(move),)
        position.actor = CHANCE if position.dealing else position.turn
    return position


def _drive(position: ThrottlePosition, car: int) -> None:
    position.dice = ()
    position.aside += (car,)
    position.dice_in_hand -= 1
    if position.cars[car] < position.track:
        cars = list(position.cars)
        cars[car] += 1
        position.cars = tuple(cars)
        if cars[car] == position.track:
            position.winners = _pairs_home(position)
    if position.winners:
        position.actor = None
    elif not position.dice_in_hand:
        position.actor = position.turn = (position.turn + 1) % position.players
        position.aside, position.dice_in_hand = (), DICE_PER_TURN


def _pairs_home(position: ThrottlePosition) -> frozenset[int]:
    return frozenset(
        seat
        for seat, card in enumerate(position.cards)
        if card and all(map(position.finished, card))
    )
