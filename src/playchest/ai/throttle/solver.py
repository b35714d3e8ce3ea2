"""Exact chances for the end of a race with open cards, by backward induction.

One seat plays at its best, and each rival by the styles that it is believed to have. A position's
number has a digit for each car's squares to go, and a phase is the dice used so far in a round.
"""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import COMPILED, floats, ints, jit
from playchest.ai.throttle.beliefs import EAGER, PER_SEAT, SLIPS, STEADY, STYLES, liking
from playchest.ai.throttle.step import CARS, winning_seats
from playchest.games.throttle.notation import DICE_PER_TURN

MAX_VALUES = 60_000 if COMPILED else 600
"""Positions times phases."""

_MAX_SWEEPS = 8
_CONVERGED = 1e-6


class Endgame(NamedTuple):
    seat: int
    cards: Ints
    beliefs: Floats
    strides: Ints
    """By car, what a square adds to a position's number. The last entry counts the positions."""
    values: Floats
    """By position and then phase, the seat's chance before the throw."""
    to_go: Ints
    outcomes: Floats
    """By car, the chance once it is driven."""
    likings: Floats
    odds: Floats
    """By car, how likely it is to be driven."""


def solve(seat: int, cards: Ints, beliefs: Floats, to_go: Sequence[int]) -> Endgame | None:
    """Every position that can follow this one. None if they are too many."""
    strides = [prod(squares + 1 for squares in to_go[:car]) for car in range(CARS + 1)]
    size = strides[CARS] * len(cards) * DICE_PER_TURN
    if size > MAX_VALUES:
        return None
    buffers = (floats(size), ints(CARS), floats(CARS), floats(CARS), floats(CARS))
    endgame = Endgame(seat, cards, beliefs, ints(strides), *buffers)
    _fill_values(endgame)
    return endgame


def chance_in(endgame: Endgame, to_go: Sequence[int], phase: int) -> float:
    position = sum(squares * endgame.strides[car] for car, squares in enumerate(to_go))
    phases = len(endgame.cards) * DICE_PER_TURN
    return float(endgame.values[position * phases + phase % phases])


@jit
def _fill_values(endgame: Endgame) -> None:
    phases, strides = len(endgame.cards) * DICE_PER_TURN, endgame.strides
    for position in range(strides[CARS]):
        home = 0
        for car in range(CARS):
            endgame.to_go[car] = position % strides[car + 1] // strides[car]
            home |= (endgame.to_go[car] == 0) << car
        winners = winning_seats(endgame.cards, home)
        if winners:
            for phase in range(phases):
                endgame.values[position * phases + phase] = winners >> endgame.seat & 1
        else:
            _settle_round(endgame, position, phases)


@jit
def _settle_round(endgame: Endgame, position: int, phases: int) -> None:
    """A finished car's die leaves the position as it is, so a whole round may lead back to it.

    Newton's method finds the value at the round's start that the round itself bears out.
    """
    guess = 0.5
    for _ in range(_MAX_SWEEPS):
        value, standstill = guess, 1.0
        for phase in range(phases - 1, -1, -1):
            for car in range(CARS):
                after = (position - endgame.strides[car]) * phases + (phase + 1) % phases
                endgame.outcomes[car] = endgame.values[after] if endgame.to_go[car] else value
            _find_odds(endgame, phase)
            value = passes = 0.0
            for car in range(CARS):
                value += endgame.odds[car] * endgame.outcomes[car]
                passes += 0.0 if endgame.to_go[car] else endgame.odds[car]
            endgame.values[position * phases + phase] = value
            standstill *= passes
        if not standstill or abs(value - guess) < _CONVERGED:
            return
        guess = (value - standstill * guess) / (1 - standstill)


@jit
def _find_odds(endgame: Endgame, phase: int) -> None:
    mover, dice = phase // DICE_PER_TURN, DICE_PER_TURN - phase % DICE_PER_TURN
    for car in range(CARS):
        endgame.odds[car] = 0
    if mover == endgame.seat:
        _add_odds(endgame.odds, endgame.outcomes, dice, 1.0)
        return
    card, blind = endgame.cards[mover], 1.0
    for rule in (STEADY, EAGER):
        share = 0.0
        for style in range(STYLES):
            if (style == EAGER) == (rule == EAGER):
                share += endgame.beliefs[mover * PER_SEAT + card * STYLES + style] * (
                    1 - SLIPS[style]
                )
        for car in range(CARS):
            endgame.likings[car] = liking(rule, card, endgame.to_go, car)
        _add_odds(endgame.odds, endgame.likings, dice, share)
        blind -= share
    for car in range(CARS):
        endgame.odds[car] += blind / CARS


@jit
def _add_odds(odds: Floats, likings: Floats, dice: int, share: float) -> None:
    """A car is driven when no die shows one that is liked more. Ties fall evenly."""
    for car in range(CARS):
        less = no_more = 0
        for other in range(CARS):
            less += likings[other] < likings[car]
            no_more += likings[other] <= likings[car]
        odds[car] += share * (no_more**dice - less**dice) / (CARS**dice * (no_more - less))
