"""Examples for Throttle's network, from races against the styles of player that it expects."""

import numpy as np

from playchest.accel.bits import count_bits, lowest_bit
from playchest.ai.throttle.beliefs import (
    PER_SEAT,
    SLIPS,
    STYLES,
    UNKNOWN,
    assume,
    favourites,
    observe,
    rule_out_home,
)
from playchest.ai.throttle.evaluation import (
    INPUTS,
    OUTCOMES,
    WIN,
    Evaluator,
    evaluate,
    expected_value,
    new_evaluator,
)
from playchest.ai.throttle.step import CARDS, CARS, drive, is_home
from training.learner import Array, Examples, Generator, compiled, note_inputs

__all__ = [
    "EXAMPLES_A_ROUND",
    "INPUTS",
    "OUTCOMES",
    "PASSES",
    "ROUNDS",
    "generate_examples",
]

ROUNDS, EXAMPLES_A_ROUND, PASSES = 900, 32768, 2
_PLAYERS = (2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 5, 6)
_SAMPLED_ROUNDS = 6
_EXPLORATION_RATE = 0.05
_ME = 0


def generate_examples(weights: Array, examples: Examples, rng: Generator) -> None:
    _generate_examples(new_evaluator(weights), new_evaluator(weights), examples, rng)  # type: ignore[arg-type]


@compiled
def _generate_examples(
    me: Evaluator, sample: Evaluator, examples: Examples, rng: Generator
) -> None:
    count, rivals = 0, np.zeros(6, np.int64)
    while True:
        players, card = _PLAYERS[rng.integers(0, len(_PLAYERS))], rng.integers(0, CARDS)
        _set_up(me, players, card, rng)
        _pick_rivals(me, players, rivals, rng)
        goes_on = _rivals_play(me, players, card, rivals, rng.integers(1, players + 1), rng)
        while goes_on:
            for dice in (3, 2, 1, 0):
                if count == len(examples.counts):
                    return
                evaluate(me, players, _ME, card, dice)
                note_inputs(examples, count, me.network)
                if dice:
                    value = expected_value(me, players, _ME, card, dice)
                    goes_on = _drive(me, players, card, rivals, _choose(me, dice, rng))
                else:
                    value = _sample_round(me, sample, players, card, rng)
                    goes_on = _rivals_play(me, players, card, rivals, 1, rng)
                examples.targets[count, WIN] = min(value, 1)
                examples.targets[count, 1 - WIN] = 1 - min(value, 1)
                count += 1
                if not goes_on:
                    break


@compiled
def _set_up(me: Evaluator, players: int, card: int, rng: Generator) -> None:
    track = 9 if rng.random() < 0.8 else rng.integers(3, 16)
    for car in range(CARS):
        me.to_go[car] = track
    are_open, dealt = rng.random() < 0.08, (card + 1 + rng.permutation(CARDS - 1)) % CARDS
    aimless = 0.02 + 0.8 * rng.random() ** (1 if players == 2 else 3)
    for seat in range(1, players):
        assume(me.beliefs, seat, dealt[seat] if are_open else UNKNOWN, card, aimless)


@compiled
def _pick_rivals(me: Evaluator, players: int, rivals: Array, rng: Generator) -> None:
    """Draw each rival's card and style, as `card * STYLES + style`, at the odds believed."""
    for seat in range(1, players):
        left = rng.random()
        for kind in range(PER_SEAT):
            if left > 0 and me.beliefs[seat * PER_SEAT + kind] > 0:
                rivals[seat] = kind
                left -= me.beliefs[seat * PER_SEAT + kind]


@compiled
def _throw(dice: int, rng: Generator) -> int:
    shown = 0
    for _ in range(dice):
        shown |= 1 << int(rng.random() * CARS)
    return shown


@compiled
def _any_of(cars: int, rng: Generator) -> int:
    for _ in range(int(rng.random() * count_bits(cars))):
        cars &= cars - 1
    return lowest_bit(cars)


@compiled
def _choose(me: Evaluator, dice: int, rng: Generator) -> int:
    """The best of a throw, by the values that `expected_value` has left."""
    shown = _throw(dice, rng)
    best = _any_of(shown, rng)
    for car in range(CARS if rng.random() > _EXPLORATION_RATE else 0):
        if shown >> car & 1 and me.values[car] > me.values[best]:
            best = car
    return int(best)


@compiled
def _drive(me: Evaluator, players: int, card: int, rivals: Array, car: int) -> bool:
    """Whether the game goes on."""
    drive(me.to_go, car)
    for seat in range(1, players if me.to_go[car] == 0 else 0):
        if is_home(me.to_go, rivals[seat] // STYLES):
            return False
        rule_out_home(me.beliefs, seat, me.to_go)
    return not is_home(me.to_go, card)


@compiled
def _rivals_play(
    me: Evaluator, players: int, card: int, rivals: Array, first: int, rng: Generator
) -> bool:
    for seat in range(first, players):
        theirs, style = divmod(rivals[seat], STYLES)
        for dice in (3, 2, 1):
            shown = _throw(dice, rng)
            slips = rng.random() < SLIPS[style]
            car = _any_of(shown if slips else favourites(style, theirs, me.to_go, shown), rng)
            observe(me.beliefs, seat, me.to_go, shown, car)
            if not _drive(me, players, card, rivals, car):
                return False
    return True


@compiled
def _sample_round(
    me: Evaluator, sample: Evaluator, players: int, card: int, rng: Generator
) -> float:
    total, rivals = 0.0, np.zeros(6, np.int64)
    for _ in range(_SAMPLED_ROUNDS):
        for car in range(CARS):
            sample.to_go[car] = me.to_go[car]
        for at in range(players * PER_SEAT):
            sample.beliefs[at] = me.beliefs[at]
        _pick_rivals(me, players, rivals, rng)
        if _rivals_play(sample, players, card, rivals, 1, rng):
            total += evaluate(sample, players, _ME, card, 3)
        else:
            total += is_home(sample.to_go, card)
    return total / _SAMPLED_ROUNDS
