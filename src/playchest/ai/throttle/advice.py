"""Hints: each move's chance, and a reason that a child can check on the board."""

from collections.abc import Callable

from playchest.ai.spec import Advice, Advisor, Facts, as_estimate
from playchest.ai.throttle.certainty import certain_result
from playchest.ai.throttle.expert import Analysis
from playchest.core.move import Move, Moves
from playchest.games.throttle.notation import COLOURS, DRIVES
from playchest.games.throttle.rules import ThrottlePosition, apply, legal

_WHILE_IT_WAITS = "while it waits, your other car can get home, with {count} to go"
_REASONS = {
    "roll": "it is time to roll the dice",
    "lost": "no way can win this race any more",
    "only": "that is the only colour on the dice",
    "wins": "that car wins you the race",
    "sure": "you will win this race, whichever car you drive",
    "own_behind": "that car is yours, and it is behind your other one",
    "own": "that car is yours",
    "shared": f"another driver cannot win without your {{car}} car; {_WHILE_IT_WAITS}",
    "maybe_shared": f"another driver may need your {{car}} car to win; {_WHILE_IT_WAITS}",
    "pass": "that car has finished, so it helps nobody else",
    "unwanted": "that car is on nobody else's card",
    "least_wanted": "of the cars on the dice, the others seem to want that one least",
    "far_back": "of the cars on the dice, that one is furthest back",
    "holds_back": "that keeps the {car} car waiting, with {count} to go",
    "best_odds": "that one gives you the best chance",
}

_CLEARLY_LESS = 0.1
_ESTIMATES_DIFFER = 0.005
_ROUNDING = 1e-6


def advise(position: ThrottlePosition, log: Moves) -> Advice:
    analysis = Analysis(position, log)
    solved = analysis.solve()
    chances = {}
    for move in legal(position):
        certain = certain_result(apply(position, move), position.turn, position)
        chance = solved[move] if solved else analysis.chance_after(move)
        chances[move] = as_estimate(chance) if certain is None else certain
    if not position.dice:
        return Advice(chances, "roll" if any(chances.values()) else "lost")
    ranked = _ranked(position, chances, _ROUNDING if solved else _ESTIMATES_DIFFER)
    chances = {move: min(chances[move], chances[ranked[0]]) for move in ranked}
    if not any(chances.values()):
        return Advice(chances, "lost")
    if min(chances.values()) == 1 and not apply(position, ranked[0]).winners:
        return Advice(chances, "sure")
    best, *others = (DRIVES[move] for move in ranked)
    return Advice(chances, *_reason(position, best, others, analysis.demand_for))


def _ranked(position: ThrottlePosition, chances: dict[Move, float], margin: float) -> list[Move]:
    """Best first. To leave an own car standing needs a gain beyond the margin."""

    def worth(move: Move) -> tuple[bool, bool, bool, float]:
        bonus = margin if _is_own(position, DRIVES[move]) else 0
        wins = position.turn in apply(position, move).winners
        return wins, chances[move] == 1, chances[move] > 0, chances[move] + bonus

    best = max(chances, key=worth)
    return sorted(chances, key=lambda move: (move != best, -chances[move]))


def _is_own(position: ThrottlePosition, car: int) -> bool:
    return car in (position.cards[position.turn] or ()) and not position.finished(car)


def _reason(
    position: ThrottlePosition, car: int, others: list[int], demand: Callable[[int], float]
) -> tuple[str, Facts]:
    """`others` are the other cars on the dice, the worst last."""
    to_go = position.to_go
    own_to_go = sum(to_go[each] for each in position.cards[position.turn] or ())
    if _is_own(position, car):
        is_behind = 2 * to_go[car] > own_to_go
        return "wins" if own_to_go == 1 else "own_behind" if is_behind else "own", {}
    for left in others:
        if _is_own(position, left) and own_to_go > to_go[left] and demand(left):
            facts: Facts = {"car": COLOURS[left], "count": own_to_go - to_go[left]}
            return "shared" if position.open_cards else "maybe_shared", facts
    code = _reason_for_other_car(position, car, others, demand)
    if code == "holds_back":
        return code, {"car": COLOURS[others[-1]], "count": to_go[others[-1]]}
    return code, {}


def _reason_for_other_car(
    position: ThrottlePosition, car: int, others: list[int], demand: Callable[[int], float]
) -> str:
    """The first of these that is true."""
    if not others:
        return "only"
    facts = {
        "pass": position.finished(car),
        "unwanted": position.open_cards and not demand(car),
        "least_wanted": not position.open_cards
        and all(demand(car) + _CLEARLY_LESS < demand(other) for other in others),
        "far_back": all(position.cars[car] < position.cars[other] for other in others),
        "holds_back": not position.finished(others[-1]),
    }
    return next((code for code, is_true in facts.items() if is_true), "best_odds")


ADVISOR = Advisor(advise, _REASONS)
