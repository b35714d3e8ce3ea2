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
    Driver,
    before_throw,
    new_driver,
    outlook,
)
from playchest.ai.throttle.step import CARDS, CARS, drive, is_home
from training.learner import Array, Dice, Examples, compiled, note_inputs

__all__ = ["EXAMPLES_A_ROUND", "INPUTS", "OUTCOMES", "PASSES", "ROUNDS", "practise"]

ROUNDS, EXAMPLES_A_ROUND, PASSES = 900, 32768, 2
_PLAYERS = (2, 2, 2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 5, 6)
_IMAGINED_ROUNDS = 6
_SLIPS = 0.05
_ME = 0


def practise(weights: Array, examples: Examples, rng: Dice) -> None:
    _practise(new_driver(weights), new_driver(weights), examples, rng)  # type: ignore[arg-type]


@compiled
def _practise(me: Driver, imagined: Driver, examples: Examples, rng: Dice) -> None:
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
                outlook(me, players, _ME, card, dice)
                note_inputs(examples, count, me.network)
                if dice:
                    worth = before_throw(me, players, _ME, card, dice)
                    goes_on = _drive(me, players, card, rivals, _choose(me, dice, rng))
                else:
                    worth = _imagine_round(me, imagined, players, card, rng)
                    goes_on = _rivals_play(me, players, card, rivals, 1, rng)
                examples.targets[count, WIN] = min(worth, 1)
                examples.targets[count, 1 - WIN] = 1 - min(worth, 1)
                count += 1
                if not goes_on:
                    break


@compiled
def _set_up(me: Driver, players: int, card: int, rng: Dice) -> None:
    track = 9 if rng.random() < 0.8 else rng.integers(3, 16)
    for car in range(CARS):
        me.to_go[car] = track
    are_open, dealt = rng.random() < 0.08, (card + 1 + rng.permutation(CARDS - 1)) % CARDS
    aimless = 0.02 + 0.8 * rng.random() ** (1 if players == 2 else 3)
    for seat in range(1, players):
        assume(me.beliefs, seat, dealt[seat] if are_open else UNKNOWN, card, aimless)


@compiled
def _pick_rivals(me: Driver, players: int, rivals: Array, rng: Dice) -> None:
    """Draw each rival's card and style, as `card * STYLES + style`, at the odds believed."""
    for seat in range(1, players):
        left = rng.random()
        for kind in range(PER_SEAT):
            if left > 0 and me.beliefs[seat * PER_SEAT + kind] > 0:
                rivals[seat] = kind
                left -= me.beliefs[seat * PER_SEAT + kind]


@compiled
def _throw(dice: int, rng: Dice) -> int:
    shown = 0
    for _ in range(dice):
        shown |= 1 << int(rng.random() * CARS)
    return shown


@compiled
def _any_of(cars: int, rng: Dice) -> int:
    for _ in range(int(rng.random() * count_bits(cars))):
        cars &= cars - 1
    return lowest_bit(cars)


@compiled
def _choose(me: Driver, dice: int, rng: Dice) -> int:
    """The best of a throw, by the worths that `before_throw` has left."""
    shown = _throw(dice, rng)
    best = _any_of(shown, rng)
    for car in range(CARS if rng.random() > _SLIPS else 0):
        if shown >> car & 1 and me.worths[car] > me.worths[best]:
            best = car
    return int(best)


@compiled
def _drive(me: Driver, players: int, card: int, rivals: Array, car: int) -> bool:
    """Whether the game goes on."""
    drive(me.to_go, car)
    for seat in range(1, players if me.to_go[car] == 0 else 0):
        if is_home(me.to_go, rivals[seat] // STYLES):
            return False
        rule_out_home(me.beliefs, seat, me.to_go)
    return not is_home(me.to_go, card)


@compiled
def _rivals_play(me: Driver, players: int, card: int, rivals: Array, first: int, rng: Dice) -> bool:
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
def _imagine_round(me: Driver, imagined: Driver, players: int, card: int, rng: Dice) -> float:
    total, rivals = 0.0, np.zeros(6, np.int64)
    for _ in range(_IMAGINED_ROUNDS):
        for car in range(CARS):
            imagined.to_go[car] = me.to_go[car]
        for at in range(players * PER_SEAT):
            imagined.beliefs[at] = me.beliefs[at]
        _pick_rivals(me, players, rivals, rng)
        if _rivals_play(imagined, players, card, rivals, 1, rng):
            total += outlook(imagined, players, _ME, card, 3)
        else:
            total += is_home(imagined.to_go, card)
    return total / _IMAGINED_ROUNDS
