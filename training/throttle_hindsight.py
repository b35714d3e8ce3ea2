"""Examples for Throttle's hindsight: positions with all cards known, and how `steady` ends them."""

import numpy as np

from playchest.accel.bits import count_bits, nth_bit
from playchest.ai.throttle.beliefs import STEADY, favourites
from playchest.ai.throttle.evaluation import OUTCOMES, WIN, Evaluator, new_evaluator
from playchest.ai.throttle.hindsight import INPUTS, estimate
from playchest.ai.throttle.step import CARDS, CARS, drive, winning_seats
from playchest.games.throttle.notation import DICE_PER_TURN
from training.learner import Array, Examples, Generator, compiled, note_inputs

__all__ = [
    "EXAMPLES_A_ROUND",
    "INPUTS",
    "OUTCOMES",
    "PASSES",
    "ROUNDS",
    "generate_examples",
]

ROUNDS, EXAMPLES_A_ROUND, PASSES = 400, 32768, 2
_PLAYERS = (2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6)
_PLAYOUTS = 12
_KEPT = 0.1
"""The share of a race's positions that become examples, since neighbours teach much the same."""


def generate_examples(weights: Array, examples: Examples, rng: Generator) -> None:
    _generate_examples(new_evaluator(weights), examples, rng)  # type: ignore[arg-type]


@compiled
def _generate_examples(evaluator: Evaluator, examples: Examples, rng: Generator) -> None:
    to_go: Array = evaluator.to_go  # type: ignore[assignment]
    count = 0
    while True:
        cards = rng.permutation(CARDS)[: _PLAYERS[rng.integers(0, len(_PLAYERS))]]
        to_go[:] = 9 if rng.random() < 0.3 else rng.integers(3, 16)
        # Real races are played carelessly too, which leads to other positions.
        slips, used, winners = rng.random(len(cards)) ** 2, 0, 0
        while not winners:
            if rng.random() < _KEPT or to_go.min() == to_go.max():
                wins = _share_of_wins(to_go, cards, used, rng)
                for seat in range(len(cards)):
                    if count == len(examples.counts):
                        return
                    estimate(evaluator, cards, seat, used)
                    note_inputs(examples, count, evaluator.network)
                    examples.targets[count, WIN] = wins[seat]
                    examples.targets[count, 1 - WIN] = 1 - wins[seat]
                    count += 1
            is_blind = rng.random() < slips[used // DICE_PER_TURN]
            winners = _use_a_die(to_go, cards, used, is_blind, rng.random())
            used = (used + 1) % (DICE_PER_TURN * len(cards))


@compiled
def _share_of_wins(start: Array, cards: Array, first: int, rng: Generator) -> Array:
    wins = np.zeros(len(cards))
    for _ in range(_PLAYOUTS):
        to_go, used, winners = start.copy(), first, 0
        while not winners:
            winners = _use_a_die(to_go, cards, used, False, rng.random())
            used = (used + 1) % (DICE_PER_TURN * len(cards))
        for seat in range(len(cards)):
            wins[seat] += (winners >> seat & 1) / _PLAYOUTS
    return wins


@compiled
def _use_a_die(to_go: Array, cards: Array, used: int, is_blind: bool, fraction: float) -> int:
    """Gives the winners, as bits."""
    shown, luck = 0, int(fraction * CARS ** (DICE_PER_TURN + 1))
    for _ in range(DICE_PER_TURN - used % DICE_PER_TURN):
        shown, luck = shown | 1 << luck % CARS, luck // CARS
    card = cards[used // DICE_PER_TURN]
    liked = shown if is_blind else favourites(STEADY, card, to_go, shown)  # type: ignore[arg-type]
    if drive(to_go, nth_bit(liked, luck % count_bits(liked))) != 1:  # type: ignore[arg-type]
        return 0
    home = 0
    for car in range(CARS):
        home |= (to_go[car] == 0) << car
    return winning_seats(cards, home)  # type: ignore[arg-type]
