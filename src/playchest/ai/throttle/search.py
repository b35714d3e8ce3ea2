"""The expert's kernels: following the race from a seat, and choosing a die.

A memory holds the beliefs of every seat about every seat. A seat's row about itself is what a
watcher would think of it.
"""

from typing import NamedTuple

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import jit
from playchest.ai.batch import MAX_SEATS
from playchest.ai.throttle import beliefs
from playchest.ai.throttle.beliefs import AIMLESS, PER_SEAT, STYLES, UNKNOWN
from playchest.ai.throttle.evaluation import Evaluator, value_with_lookahead
from playchest.ai.throttle.step import CARDS, CARS, drive
from playchest.games.throttle.notation import DICE_PER_TURN

_AIMLESS_PRIOR = 0.1
"""How likely a rival is taken to be to choose blindly, until their choices tell."""
_WARY_AIMLESS_PRIOR = 0.77
"""The same for a wary expert in a duel, where fighting a wrong guess costs most."""
_BLUFFING = 0.08
"""How likely a wary expert thinks a rival to drop a bluff, at each turn until late in the race."""
_LATE = 0.6
_SECRECY = 0.015
"""The chance of winning that it would pay to keep a watcher from being sure of its card."""
_ROUNDING = 5e-8
"""Cars that are alike differ by this much at most, and then the first is taken."""


class Viewpoint(NamedTuple):
    players: int
    track: int
    open_cards: bool
    number: int
    card: int
    is_wary: bool


def new_memory() -> Floats:
    return beliefs.new_beliefs(MAX_SEATS * MAX_SEATS)


@jit
def reset_memory(memory: Floats, me: Viewpoint, cards: Ints) -> None:
    """The cards are looked at only if they lie open."""
    aimless = _WARY_AIMLESS_PRIOR if me.is_wary and me.players == 2 else _AIMLESS_PRIOR
    for seat in range(me.players):
        is_me = seat == me.number
        beliefs.assume(
            memory,
            me.number * MAX_SEATS + seat,
            cards[seat] if me.open_cards else UNKNOWN,
            UNKNOWN if is_me else me.card,
            _AIMLESS_PRIOR if is_me else aimless,
        )


@jit
def note_choice(
    memory: Floats, me: Viewpoint, to_go: Ints, used: int, shown: int, car: int
) -> None:
    """After so many dice were used, this car is chosen from those shown."""
    seat = used // DICE_PER_TURN % me.players
    is_time = used % DICE_PER_TURN == 0 and used < _LATE * CARS * me.track
    if me.is_wary and not me.open_cards and is_time and seat != me.number:
        beliefs.suspect_bluff(memory, me.number * MAX_SEATS + seat, me.card, _BLUFFING)
    beliefs.observe(memory, me.number * MAX_SEATS + seat, to_go, shown, car)


@jit
def load_beliefs(evaluator: Evaluator, memory: Floats, me: Viewpoint) -> None:
    for seat in range(me.players):
        beliefs.copy_seat(memory, me.number * MAX_SEATS + seat, evaluator.beliefs, seat)
        beliefs.rule_out_home(evaluator.beliefs, seat, evaluator.to_go)


@jit
def replay_choices(
    evaluator: Evaluator, memory: Floats, me: Viewpoint, cards: Ints, choices: Ints, used: int
) -> None:
    """Follow a race from the evaluator's `to_go`, where so many dice of a round had been used.

    Each choice is the cars shown, and then the one chosen.
    """
    reset_memory(memory, me, cards)
    for at in range(len(choices) // 2):
        car = choices[2 * at + 1]
        note_choice(memory, me, evaluator.to_go, used + at, choices[2 * at], car)
        drive(evaluator.to_go, car)
    load_beliefs(evaluator, memory, me)


@jit
def choose(evaluator: Evaluator, me: Viewpoint, dice: int, shown: int) -> int:
    price, best, highest = _SECRECY * _attentiveness(evaluator.beliefs, me), 0, -1.0
    for car in range(CARS):
        if shown >> car & 1:
            value = value_with_lookahead(evaluator, me.players, me.number, me.card, dice - 1, car)
            value -= price * _exposure_after(evaluator, me, shown, car)
            if value > highest + _ROUNDING:
                best, highest = car, value
    return best


@jit
def _exposure_after(evaluator: Evaluator, me: Viewpoint, shown: int, car: int) -> float:
    """How sure a watcher would be of this seat's card."""
    spare = me.players
    beliefs.copy_seat(evaluator.beliefs, me.number, evaluator.beliefs, spare)
    beliefs.observe(evaluator.beliefs, spare, evaluator.to_go, shown, car)
    return beliefs.belief_in(evaluator.beliefs, spare, me.card)


@jit
def _attentiveness(guesses: Floats, me: Viewpoint) -> float:
    """How likely a rival is not to be aimless, and so to be worth keeping a secret from."""
    aimless = 0.0
    for seat in range(me.players):
        for card in range(0 if seat == me.number else CARDS):
            aimless += guesses[seat * PER_SEAT + card * STYLES + AIMLESS]
    return 1 - aimless / (me.players - 1)
