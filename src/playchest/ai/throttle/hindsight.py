"""Everyone's chance of winning with all cards known, if all play on as `steady` does.

It is a second network, since the expert's supposes that its own seat plays better than the rest.
"""

from itertools import combinations

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import ints, jit
from playchest.accel.mlp import InputLayout, forward, read_weights, set_input
from playchest.ai.batch import MAX_SEATS
from playchest.ai.spec import as_estimate
from playchest.ai.throttle import evaluation
from playchest.ai.throttle.bots import steady
from playchest.ai.throttle.certainty import certain_result
from playchest.ai.throttle.evaluation import DISTANCES, WIN, Evaluator, describe_race, new_evaluator
from playchest.ai.throttle.step import CARD_NUMBERS, CARDS, CARS, FIRST_CAR, SECOND_CAR
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import ThrottlePosition, apply, legal

# The weights were trained with the inputs in this order.
_inputs = InputLayout()
_inputs.group(evaluation.INPUTS)
_OWN_TURN = _inputs.group((MAX_SEATS - 1) * MAX_SEATS * DICE_PER_TURN)
_CAR_BY_TURN = _inputs.group(MAX_SEATS * CARS)
_MOVERS_CAR = _inputs.group(DICE_PER_TURN * CARS)
_MOVERS_TO_GO = _inputs.group(2 * DICE_PER_TURN * DISTANCES)
INPUTS = _inputs.size


def chances_in_hindsight(position: ThrottlePosition) -> tuple[float, ...]:
    """By seat. They add up to 1, and to more only where a win can be shared."""
    if position.dice:
        outcomes = [
            chances_in_hindsight(apply(position, move))
            for move in steady(position, legal(position), ())
        ]
        return tuple(sum(chances) / len(chances) for chances in zip(*outcomes, strict=True))
    certain = [certain_result(position, seat) for seat in range(position.players)]
    evaluator = new_evaluator(read_weights("throttle_hindsight"))
    evaluator.to_go[:] = ints(position.to_go)
    cards = ints(CARD_NUMBERS[card] for card in position.cards if card)
    estimates = {
        seat: float(estimate(evaluator, cards, seat, position.dice_used))
        for seat, result in enumerate(certain)
        if result is None
    }
    total = sum(estimates.values()) + certain.count(1)
    scale = total if total < 1 or not _can_be_shared(position) else 1
    return tuple(
        as_estimate(estimates[seat] / scale) if result is None else result
        for seat, result in enumerate(certain)
    )


def _can_be_shared(position: ThrottlePosition) -> bool:
    return any(
        car in (other or ()) and not position.finished(car)
        for one, other in combinations(position.cards, 2)
        for car in one or ()
    )


@jit
def estimate(evaluator: Evaluator, cards: Ints, seat: int, used: int) -> float:
    """A seat's chance before a throw, when so many dice have been used in this round."""
    players, mover, aside = len(cards), used // DICE_PER_TURN, used % DICE_PER_TURN
    network, ranks = evaluator.network, evaluator.ranks
    _count_rivals(evaluator.threats, cards, seat)
    describe_race(evaluator, cards[seat])
    turns_to_wait = (seat - mover) % players
    set_input(
        network,
        _OWN_TURN + ((players - 2) * MAX_SEATS + turns_to_wait) * DICE_PER_TURN + aside,
        1.0,
    )
    for later in range(players):
        card = cards[(mover + later) % players]
        for car in (FIRST_CAR[card], SECOND_CAR[card]):
            set_input(network, _CAR_BY_TURN + later * CARS + ranks[car], 1.0)
    for car in (FIRST_CAR[cards[mover]], SECOND_CAR[cards[mover]]):
        set_input(network, _MOVERS_CAR + aside * CARS + ranks[car], 1.0)
        kind = aside + (DICE_PER_TURN if mover == seat else 0)
        set_input(network, _MOVERS_TO_GO + kind * DISTANCES + evaluator.to_go[car], 1.0)
    forward(network, INPUTS)
    return network.output[WIN]


@jit
def _count_rivals(threats: Floats, cards: Ints, seat: int) -> None:
    for card in range(CARDS):
        threats[card] = 0
    for rival in range(len(cards)):
        threats[cards[rival]] = rival != seat
