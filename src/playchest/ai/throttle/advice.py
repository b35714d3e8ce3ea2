"""Hints: the expert's chances, and a reason that a child can check on the board."""

from collections.abc import Callable

from playchest.ai.spec import Advice, Advisor
from playchest.ai.throttle.expert import Analysis
from playchest.core.move import Moves
from playchest.games.throttle.notation import DRIVES
from playchest.games.throttle.rules import Race, apply, legal

_REASONS = {
    "roll": "it is time to roll the dice",
    "only": "that is the only colour on the dice",
    "wins": "that car wins you the race",
    "own_behind": "that car is yours, and it is behind your other one",
    "own": "that car is yours",
    "pass": "that car has finished, so it helps nobody else",
    "least_wanted": "of the cars on the dice, the others seem to want that one least",
    "far_back": "of the cars on the dice, that one is furthest back",
    "best_odds": "that one gives you the best chance",
}

_CLEARLY_LESS = 0.1


def advise(race: Race, log: Moves) -> Advice:
    analysis = Analysis(race, log)
    chances = {move: analysis.chance_after(move) for move in legal(race)}
    ranked = sorted(
        chances, key=lambda move: (race.turn not in apply(race, move).winners, -chances[move])
    )
    if not race.dice:
        return Advice(chances, "roll")
    best, *others = (DRIVES[move] for move in ranked)
    reason = _reason(race, best, others, analysis.demand_for)
    return Advice({move: min(chances[move], chances[ranked[0]]) for move in ranked}, reason)


def _reason(race: Race, car: int, others: list[int], demand: Callable[[int], float]) -> str:
    own = race.cards[race.turn] or ()
    if car in own and not race.finished(car):
        driven = [race.cars[each] for each in own]
        if sum(driven) == 2 * race.track - 1:
            return "wins"
        return "own_behind" if race.cars[car] < max(driven) else "own"
    if not others:
        return "only"
    if race.finished(car):
        return "pass"
    if all(demand(car) + _CLEARLY_LESS < demand(other) for other in others):
        return "least_wanted"
    return "far_back" if all(race.cars[car] < race.cars[other] for other in others) else "best_odds"


ADVISOR = Advisor(advise, _REASONS)
