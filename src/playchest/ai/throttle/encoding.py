"""A view of the race as arrays, for agents."""

from collections.abc import Sequence
from typing import Any

from playchest.core.game import View, position_of
from playchest.core.move import Moves
from playchest.games.throttle.notation import (
    CARS,
    DICE_PER_TURN,
    DRIVES,
    THROWS,
)
from playchest.games.throttle.rules import Race


def encode(view: View) -> dict[str, Sequence[Any]]:
    race: Race = position_of(view)
    log, seat = view.log, view.seat or 0
    seats = [(seat + later) % race.players for later in range(race.players)]
    cards = dict(enumerate(race.cards))
    chosen, passed_over = _choices_in(log, race.players)
    return {
        "cards": [[car in (cards.get(each) or ()) for car in CARS] for each in seats],
        "driven": [driven / race.track for driven in race.cars],
        "finished": [race.finished(car) for car in CARS],
        "dice": [race.dice.count(car) / DICE_PER_TURN for car in CARS],
        "in_hand": [race.dice_in_hand == dice for dice in range(1, DICE_PER_TURN + 1)],
        "turn": [each == race.turn for each in seats],
        "chosen": [[min(times / race.track, 1) for times in chosen[each]] for each in seats],
        "passed_over": [[min(n / race.track, 1) for n in passed_over[each]] for each in seats],
    }


def _choices_in(log: Moves, players: int) -> tuple[list[list[int]], list[list[int]]]:
    """By seat and car, how often it was chosen over another colour, and how often not."""
    chosen, passed_over = ([[0] * len(CARS) for _ in range(players)] for _ in range(2))
    throws = (set(THROWS[move]) for move in log if move in THROWS)
    drives = (DRIVES[move] for move in log if move in DRIVES)
    for used, (shown, car) in enumerate(zip(throws, drives, strict=False)):
        seat = used // DICE_PER_TURN % players
        chosen[seat][car] += len(shown) > 1
        for other in shown - {car}:
            passed_over[seat][other] += 1
    return chosen, passed_over
