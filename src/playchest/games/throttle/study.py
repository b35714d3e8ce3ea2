"""The race, for simulations and for agents."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, Any

from playchest.core.rules import Moves
from playchest.core.study import Study
from playchest.games.throttle.notation import (
    CARS,
    CHOICES,
    DICE_PER_TURN,
    DRIVES,
    OUTCOMES,
    ROLL,
    THROWS,
)
from playchest.games.throttle.rules import Race

if TYPE_CHECKING:
    from playchest.core.playouts import Batch


def observe(race: Race, log: Moves, seat: int) -> dict[str, Sequence[Any]]:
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


def _play_out(opening: Race, levels: Sequence[str], batch: "Batch") -> None:
    from playchest.games.throttle.thinking import play_out  # here, since it loads Numba

    play_out(opening, levels, batch)


STUDY = Study(
    choices=CHOICES,
    outcomes=OUTCOMES,
    observe=observe,
    fates={"pair_home": "A pair came home"},
    fate=lambda race: str(race.ending),
    turns=lambda log: ceil(log.count(ROLL) / DICE_PER_TURN),
    play_out=_play_out,
)
