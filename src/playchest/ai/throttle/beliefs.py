"""Guessing each player's card, and their way of playing, from the dice that they choose.

Beliefs are one buffer of probabilities, by seat, then card, then style.
"""

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import floats, inlined, ints, jit, signed, unsigned
from playchest.ai.throttle.step import CARDS, CARS, PAIRS, is_home

STEADY, CARELESS, EAGER, AIMLESS, STYLES = range(5)
"""As `steady`; the same with many slips; any own car, else any die at all; any die."""
GENTLE = -1
"""As `gentle`, which no rival is suspected of."""
SLIPS = (0.01, 0.4, 0.05, 1.0)
"""How often each style takes any die instead."""
_SHARES = (0.8, 0.1, 0.1, 0.0)
"""Of the players who are not aimless."""

PER_SEAT = CARDS * STYLES
UNKNOWN = -1
_FINISHED, _OWN = 100, 200
_PAIRS = ints(PAIRS)
_SETS = ([car for car in range(CARS) if cars >> car & 1] or [0] for cars in range(1 << CARS))
_CARS_SHOWN = ints(cars[0] | cars[len(cars) // 2] << 3 | cars[-1] << 6 for cars in _SETS)
"""For each set of up to three cars, all of them as three octal digits, repeated if need be."""


def new_beliefs(seats: int) -> Floats:
    return floats(seats * PER_SEAT)


@jit
def assume(beliefs: Floats, seat: int, known: int, excluded: int, aimless: float) -> None:
    """Start from a known card, or from even odds on all but the excluded one.

    `aimless` is how likely the player is to pay no heed to their card, if that is unknown.
    """
    heedless = aimless if known == UNKNOWN else 0.0
    for card in range(CARDS):
        possible = card != excluded if known == UNKNOWN else card == known
        for style in range(STYLES):
            share = heedless if style == AIMLESS else (1 - heedless) * _SHARES[style]
            beliefs[seat * PER_SEAT + card * STYLES + style] = share if possible else 0.0
    _normalise(beliefs, seat)


@jit
def belief_in(beliefs: Floats, seat: int, card: int) -> float:
    at = seat * PER_SEAT + card * STYLES
    return beliefs[at] + beliefs[at + 1] + beliefs[at + 2] + beliefs[at + 3]


@jit
def copy_seat(source: Floats, seat: int, target: Floats, target_seat: int) -> None:
    for at in range(PER_SEAT):
        target[target_seat * PER_SEAT + at] = source[seat * PER_SEAT + at]


@inlined
def liking(style: int, card: int, to_go: Ints, car: int) -> int:
    """`steady` likes its own car, else a finished one, and the further back the more."""
    left = to_go[unsigned(car)]
    liked = left + _OWN * (_PAIRS[unsigned(card)] >> car & (left > 0)) + _FINISHED * (left == 0)
    return signed(liked >= _OWN) if style == EAGER else -liked if style == GENTLE else liked


@inlined
def favourites(style: int, card: int, to_go: Ints, shown: int) -> int:
    """The dice that a player of this style picks from, when they do not slip."""
    cars = _CARS_SHOWN[unsigned(shown)]
    first, second, third = cars & 7, cars >> 3 & 7, cars >> 6
    one = liking(style, card, to_go, first)
    two = liking(style, card, to_go, second)
    three = liking(style, card, to_go, third)
    most = max(one, two, three)  # arithmetic stands in for branches, which dice make hard to guess
    return (one == most) << first | (two == most) << second | (three == most) << third


@jit
def observe(beliefs: Floats, seat: int, to_go: Ints, shown: int, car: int) -> None:
    """A seat chose this car among those shown, while the cars stood so."""
    choices = count_bits(shown)
    if choices == 1:
        return
    for card in range(CARDS):
        steady, eager = (
            favourites(STEADY, card, to_go, shown),
            favourites(EAGER, card, to_go, shown),
        )
        for style in range(STYLES):
            liked = eager if style == EAGER else steady
            odds = (1 - SLIPS[style]) * (liked >> car & 1) / count_bits(liked)
            beliefs[seat * PER_SEAT + card * STYLES + style] *= odds + SLIPS[style] / choices
    _normalise(beliefs, seat)


@jit
def suspect_bluff(beliefs: Floats, seat: int, excluded: int, doubt: float) -> None:
    """Allow that a steady player has been bluffing, and now turns to any other card."""
    total = 0.0
    for card in range(CARDS):
        total += beliefs[seat * PER_SEAT + card * STYLES + STEADY]
    for card in range(CARDS):
        at = seat * PER_SEAT + card * STYLES + STEADY
        beliefs[at] += doubt * ((0.0 if card == excluded else total / (CARDS - 1)) - beliefs[at])


@jit
def rule_out_home(beliefs: Floats, seat: int, to_go: Ints) -> None:
    """The game goes on, so no pair that is home is anyone's."""
    for card in range(CARDS):
        if is_home(to_go, card):
            for style in range(STYLES):
                beliefs[seat * PER_SEAT + card * STYLES + style] = 0
    _normalise(beliefs, seat)


@jit
def _normalise(beliefs: Floats, seat: int) -> None:
    total = 0.0
    for at in range(seat * PER_SEAT, (seat + 1) * PER_SEAT):
        total += beliefs[at]
    for at in range(seat * PER_SEAT, (seat + 1) * PER_SEAT):
        # The floor keeps a long run of odd choices from making the true card impossible.
        beliefs[at] = max(beliefs[at] / total, 1e-12) if beliefs[at] else 0.0
