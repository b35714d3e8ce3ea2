"""Throttle players that are none of the product's bots, to see how those cope with real people."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import cast

from playchest import Move, View
from playchest.ai.throttle.bots import steady
from playchest.core.game import position_of
from playchest.games.throttle.notation import CARS, DICE_PER_TURN, DRIVES, THROWS
from playchest.games.throttle.rules import ThrottlePosition


def leader(view: View, rng: Random) -> Move:
    """Drives the own car that is ahead, else the car that is furthest ahead."""
    position = cast(ThrottlePosition, position_of(view))
    own = position.cards[position.turn] or ()
    return _best(
        view, rng, lambda car: (not position.finished(car), car in own, position.cars[car])
    )


def loyal(view: View, rng: Random) -> Move:
    """Loves red above all, and then its own cars."""
    position = cast(ThrottlePosition, position_of(view))
    own = position.cards[position.turn] or ()
    return _best(view, rng, lambda car: (not position.finished(car), car == 0, car in own))


def bluffer(view: View, rng: Random) -> Move:
    """For the first third of the race, plays `steady` for a card that is not its own."""
    position = cast(ThrottlePosition, position_of(view))
    if sum(position.cars) < position.track * len(CARS) / 3:
        own = position.cards[position.turn] or ()
        decoy = tuple(car for car in CARS if car not in own)[:2]
        position = replace(position, cards=(decoy,) * position.players)
    return rng.choice(_steady(position, view))


def reader(view: View, rng: Random) -> Move:
    """As `steady` with its own cars. Otherwise it shuns those that the next player favours."""
    position = cast(ThrottlePosition, position_of(view))
    own, liked = (
        position.cards[position.turn] or (),
        favoured(view.log, position.players, position.turn + 1),
    )

    def liking(car: int) -> tuple[float, ...]:
        if position.finished(car):
            return (1,)
        return (2, -position.cars[car]) if car in own else (0, -liked[car], -position.cars[car])

    return _best(view, rng, liking)


def favoured(log: tuple[Move, ...], players: int, seat: int) -> Counter[int]:
    """For each car, how much more often a seat chose it than blind choosing would have."""
    score: Counter[int] = Counter()
    shown, used = set[int](), 0
    for move in log:
        if move in THROWS:
            shown = set(THROWS[move])
        elif move in DRIVES:
            if (used // DICE_PER_TURN - seat) % players == 0:
                score[DRIVES[move]] += 6
                score.subtract(dict.fromkeys(shown, 6 // len(shown)))
            used += 1
    return score


def _steady(position: ThrottlePosition, view: View) -> list[Move]:
    return steady(position, view.moves(), view.log)


def _best(view: View, rng: Random, liking: Callable[[int], tuple[float, ...]]) -> Move:
    return max(view.moves(), key=lambda move: (liking(DRIVES[move]), rng.random()))


OPPONENTS = {each.__name__: each for each in (leader, loyal, bluffer, reader)}
