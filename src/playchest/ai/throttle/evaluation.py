"""A player's chance of winning, given what they believe about the others."""

from typing import NamedTuple

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import floats, ints, jit
from playchest.accel.mlp import (
    InputLayout,
    Network,
    clear_inputs,
    forward,
    new_network,
    read_weights,
    set_input,
)
from playchest.ai.batch import MAX_SEATS
from playchest.ai.throttle.beliefs import AIMLESS, PER_SEAT, STYLES, belief_in, new_beliefs
from playchest.ai.throttle.step import (
    CARDS,
    CARS,
    FIRST_CAR,
    PAIRS,
    SECOND_CAR,
    drive,
    is_home,
    undo_drive,
    wins_at_once,
)

OUTCOMES = 2
WIN = 0
DISTANCES = 16
_UNLIKELY = 0.002

# The weights were trained with the inputs in this order.
_inputs = InputLayout()
_CAR = _inputs.group(CARS * DISTANCES)
_WANTED_CAR = _inputs.group(CARS * DISTANCES)
_DRIFTING_CAR = _inputs.group(CARS * DISTANCES)
_TO_GO = _inputs.group(4 * CARS)
_OWN_PAIR = _inputs.group(DISTANCES**2)
_RIVAL_PAIR = _inputs.group(CARS * CARS)
_RIVAL_LEAD = _inputs.group(13 * 11)
_SHARER_LEAD = _inputs.group(2 * 17)
_DICE_AND_PLAYERS = _inputs.group(4 * 5)
_STYLE = _inputs.group(STYLES)
INPUTS = _inputs.size


class Evaluator(NamedTuple):
    """One player's picture of the race."""

    network: Network
    beliefs: Floats
    """By seat, and one seat more to try things out on."""
    to_go: Ints
    threats: Floats
    """By card, how many rivals are thought to be playing for it."""
    demand: Floats
    """The same by car."""
    ranks: Ints
    """By car: 0 and 1 for the player's own and 2 to 5 for the rest, the nearest to home first."""
    values: Floats
    styles: Floats
    """By style, how many rivals are thought to play so."""


def new_evaluator(weights: Floats | None = None) -> Evaluator:
    """With the package's own weights, unless others are being trained."""
    weights = read_weights("throttle") if weights is None else weights
    picture = (new_beliefs(MAX_SEATS + 1), ints(CARS), floats(CARDS), floats(CARS), ints(CARS))
    return Evaluator(new_network(weights, OUTCOMES), *picture, floats(CARS), floats(STYLES))


@jit
def evaluate(evaluator: Evaluator, players: int, seat: int, card: int, dice: int) -> float:
    """The chance of winning with so many dice still to throw, by the network alone."""
    going_on = _weigh_threats(evaluator, players, seat)
    if going_on <= 0:
        return 0.0
    describe_race(evaluator, card)
    set_input(evaluator.network, _DICE_AND_PLAYERS + 4 * (players - 2) + dice, 1.0)
    for style in range(STYLES):
        set_input(evaluator.network, _STYLE + style, evaluator.styles[style])
    forward(evaluator.network, INPUTS)
    return going_on * evaluator.network.output[WIN]


@jit
def describe_race(evaluator: Evaluator, card: int) -> None:
    """Begin the network's inputs afresh, from `to_go`, `threats` and `styles`."""
    _rank_cars(evaluator, card)
    clear_inputs(evaluator.network)
    _describe_cars(evaluator, card)


@jit
def value_after(
    evaluator: Evaluator, players: int, seat: int, card: int, dice: int, car: int
) -> float:
    """The chance of winning once this car is driven, with `dice` left after that."""
    if wins_at_once(evaluator.to_go, card, car):
        return _weigh_threats(evaluator, players, seat)
    before = drive(evaluator.to_go, car)
    value = evaluate(evaluator, players, seat, card, dice)
    undo_drive(evaluator.to_go, car, before)
    return value


@jit
def expected_value(evaluator: Evaluator, players: int, seat: int, card: int, dice: int) -> float:
    """The mean, over all throws of so many dice, of the best that they offer."""
    values = evaluator.values
    for car in range(CARS):
        values[car] = value_after(evaluator, players, seat, card, dice - 1, car)
    total = 0.0
    for car in range(CARS):
        no_better = 0
        for other in range(CARS):
            no_better += values[other] < values[car] or (
                values[other] == values[car] and other <= car
            )
        # This car is taken when it shows and no better one does.
        total += values[car] * ((no_better / CARS) ** dice - ((no_better - 1) / CARS) ** dice)
    return total


@jit
def value_with_lookahead(
    evaluator: Evaluator, players: int, seat: int, card: int, dice: int, car: int
) -> float:
    """Like `value_after`, but looking one throw further within the turn."""
    if dice == 0 or wins_at_once(evaluator.to_go, card, car):
        return value_after(evaluator, players, seat, card, dice, car)
    before = drive(evaluator.to_go, car)
    value = expected_value(evaluator, players, seat, card, dice)
    undo_drive(evaluator.to_go, car, before)
    return value


@jit
def _weigh_threats(evaluator: Evaluator, players: int, seat: int) -> float:
    """Fill in `threats` and `styles`, supposing that no rival is home. Gives the odds of that."""
    going_on = 1.0
    for card in range(CARDS):
        evaluator.threats[card] = 0
    for style in range(STYLES):
        evaluator.styles[style] = 0
    for rival in range(players):
        if rival == seat:
            continue
        out = 0.0
        for card in range(CARDS):
            out += (
                0.0 if is_home(evaluator.to_go, card) else belief_in(evaluator.beliefs, rival, card)
            )
        going_on *= out
        for card in range(CARDS if out > 0 else 0):
            for style in range(0 if is_home(evaluator.to_go, card) else STYLES):
                belief = evaluator.beliefs[rival * PER_SEAT + card * STYLES + style] / out
                evaluator.styles[style] += belief
                evaluator.threats[card] += 0.0 if style == AIMLESS else belief
    return going_on


@jit
def _rank_cars(evaluator: Evaluator, own: int) -> None:
    """Colours mean nothing, so the network is told of the cars in an order that does."""
    to_go, demand = evaluator.to_go, evaluator.demand
    for car in range(CARS):
        demand[car] = 0
    for card in range(CARDS):
        demand[FIRST_CAR[card]] += evaluator.threats[card]
        demand[SECOND_CAR[card]] += evaluator.threats[card]
    for car in range(CARS):
        is_own = PAIRS[own] >> car & 1
        rank = 0 if is_own else 2
        for other in range(CARS):
            if PAIRS[own] >> other & 1 == is_own:
                lead = 8 * (to_go[car] - to_go[other]) + demand[other] - demand[car]
                rank += lead > 1e-4 or (lead >= -1e-4 and other < car)
        evaluator.ranks[car] = min(rank, CARS - 1)


@jit
def _describe_cars(evaluator: Evaluator, own: int) -> None:
    network, to_go, ranks = evaluator.network, evaluator.to_go, evaluator.ranks
    first, second = to_go[FIRST_CAR[own]], to_go[SECOND_CAR[own]]
    near, far = min(first, second), max(first, second)
    for car in range(CARS):
        place = ranks[car] * DISTANCES + to_go[car]
        set_input(network, _CAR + place, 1.0)
        set_input(network, _WANTED_CAR + place, evaluator.demand[car])
        set_input(network, _DRIFTING_CAR + place, evaluator.styles[AIMLESS] / 2)
        smooth, gap = _TO_GO + 4 * ranks[car], (to_go[car] - far) / 3
        set_input(network, smooth, gap)
        set_input(network, smooth + 1, gap * evaluator.demand[car])
        set_input(network, smooth + 2, evaluator.demand[car])
        set_input(network, smooth + 3, to_go[car] / 4 - 1)
    set_input(network, _OWN_PAIR + near * DISTANCES + far, 1.0)
    for card in range(CARDS):
        threat, ahead, behind = evaluator.threats[card], FIRST_CAR[card], SECOND_CAR[card]
        if threat < _UNLIKELY:
            continue
        if ranks[ahead] > ranks[behind]:
            ahead, behind = behind, ahead
        set_input(network, _RIVAL_PAIR + ranks[ahead] * CARS + ranks[behind], threat)
        if ranks[ahead] < 2:  # the rival shares a car, so the race is between the other two
            lead = to_go[behind] - (near if ranks[ahead] else far)
            set_input(network, _SHARER_LEAD + 17 * ranks[ahead] + 8 + max(-8, min(lead, 8)), threat)
        else:
            far_lead = 6 + max(-6, min(to_go[behind] - far, 6))
            near_lead = 5 + max(-5, min(to_go[ahead] - near, 5))
            set_input(network, _RIVAL_LEAD + 11 * far_lead + near_lead, threat)
