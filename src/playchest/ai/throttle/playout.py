"""Whole races in one kernel. Tests replay them move by move through the plain rules."""

from collections.abc import Sequence
from typing import NamedTuple

from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import ints, jit, unsigned
from playchest.accel.splitmix64 import first_counter, random_fraction, split
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.careless import LOTS
from playchest.ai.playout import count, level_numbers, new_batch, trace
from playchest.ai.throttle import search
from playchest.ai.throttle.beliefs import GENTLE, STEADY, favourites
from playchest.ai.throttle.evaluation import Evaluator, new_evaluator
from playchest.ai.throttle.numbering import (
    CAR_BY_LOT,
    CARELESS,
    EXPERT,
    FIRST_DEAL,
    FIRST_THROW,
    GENTLE_LEVEL,
    LEVELS,
    ORDERED_THROWS,
    RANDOM,
    ROLL_NUMBER,
    SHOWN,
    THROW_NUMBERS,
    TIES,
    WAYS,
)
from playchest.ai.throttle.step import CARD_NUMBERS, CARDS, CARS, drive, is_home, winning_seats
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import ThrottlePosition


class _Start(NamedTuple):
    to_go: Ints
    home: int
    is_dealt: bool
    dice_used: int
    """In this round."""
    throw: int
    """Of the first dice, among the ordered throws, or -1 if they are still to be thrown."""


class ThrottleBuffers(NamedTuple):
    start: _Start
    track: int
    open_cards: bool
    levels: Ints
    """By bot."""
    seated: Ints
    """The same by seat."""
    cards: Ints
    to_go: Ints
    memory: Floats


def play_out(position: ThrottlePosition, levels: Sequence[str], order: BatchOrder) -> Batch:
    # None leaves the expert out of the compiling, so that quick bots do not wait for it.
    evaluator = new_evaluator() if "expert" in levels else None
    start = _Start(
        ints(position.to_go),
        sum(position.finished(car) << car for car in range(CARS)),
        not position.dealing,
        position.dice_used,
        ORDERED_THROWS.index(position.dice) if position.dice else -1,
    )
    state = ThrottleBuffers(
        start,
        position.track,
        position.open_cards,
        levels=level_numbers(levels, LEVELS),
        seated=ints(len(levels)),
        cards=ints([CARD_NUMBERS[card] for card in position.cards if card] or len(levels)),
        to_go=evaluator.to_go if evaluator else ints(CARS),
        memory=search.new_memory(),
    )
    batch = new_batch(order, endings=1)
    _play_races(batch, state, evaluator)
    return batch


@jit
def _play_races(batch: Batch, state: ThrottleBuffers, evaluator: Evaluator | None) -> None:
    players, to_go, log = len(state.levels), state.to_go, batch.trace
    for game in range(batch.first, batch.first + batch.games):
        first_bot = game % players if batch.rotates else 0
        counter = _set_up(state, first_bot, first_counter(batch.key, game), log)
        if evaluator is not None:
            _seat_experts(state)
        used, home, winners = state.start.dice_used, state.start.home, 0
        seat, in_hand = used // DICE_PER_TURN, DICE_PER_TURN - used % DICE_PER_TURN
        given = state.start.throw
        while not winners:
            counter += 1
            level, fraction = state.seated[unsigned(seat)], random_fraction(counter)
            # From the counter's mirror image, since the fraction has too few bits for this too.
            slips = random_fraction(-counter) if level > CARELESS else 0
            for dice in range(in_hand, 0, -1):
                slip, slips = split(slips, LOTS)
                throw, fraction = split(fraction, WAYS[dice])
                lot, fraction = split(fraction, TIES)
                is_thrown = given >= 0
                throw, given = given - FIRST_THROW[dice] if is_thrown else throw, -1
                liked = shown = SHOWN[unsigned(FIRST_THROW[dice] + throw)]
                if level != RANDOM and slip >= level - CARELESS and shown & shown - 1:
                    liked = _liked(state, seat, dice, shown, evaluator)
                car = CAR_BY_LOT[unsigned(liked * TIES + lot)]
                if evaluator is not None:
                    _show_experts(state, used, shown, car)
                if len(log):
                    _trace_die(log, -1 if is_thrown else FIRST_THROW[dice] + throw, car)
                used += 1
                if drive(to_go, car) == 1:
                    home |= 1 << car
                    winners = winning_seats(state.cards, home)
                    if winners:
                        break
            seat, in_hand = seat + 1 if seat + 1 < players else 0, DICE_PER_TURN
        start = state.start
        turns = (used + DICE_PER_TURN - 1) // DICE_PER_TURN - start.dice_used // DICE_PER_TURN
        deals = 0 if start.is_dealt else players
        steps = deals + 2 * (used - start.dice_used) - (start.throw >= 0)
        count(batch, first_bot, winners, 0, turns, steps)


@jit
def _trace_die(log: Ints, throw: int, car: int) -> None:
    if throw >= 0:
        trace(log, ROLL_NUMBER)
        trace(log, THROW_NUMBERS[throw])
    trace(log, car)


@jit
def _set_up(state: ThrottleBuffers, first_bot: int, counter: int, log: Ints) -> int:
    """Seat the bots, deal, and line the cars up. Gives the counter after that."""
    players, dealt = len(state.levels), 0
    for car in range(CARS):
        state.to_go[car] = state.start.to_go[car]
    for seat in range(players):
        bot = first_bot + seat
        state.seated[seat] = state.levels[bot if bot < players else bot - players]
    seat = players if state.start.is_dealt else 0
    while seat < players:
        counter += 1
        card = split(random_fraction(counter), CARDS)[0]
        if not (dealt >> card & 1 or (state.start.home and is_home(state.to_go, card))):
            trace(log, FIRST_DEAL + card)
            state.cards[seat], dealt, seat = card, dealt | 1 << card, seat + 1
    return counter


@jit
def _liked(
    state: ThrottleBuffers, seat: int, dice: int, shown: int, evaluator: Evaluator | None
) -> int:
    if evaluator is not None and state.seated[seat] == EXPERT:
        search.load_beliefs(evaluator, state.memory, _expert_at(state, seat))
        return 1 << search.choose(evaluator, _expert_at(state, seat), dice, shown)
    style = GENTLE if state.seated[seat] == GENTLE_LEVEL else STEADY
    return favourites(style, state.cards[seat], state.to_go, shown)


@jit
def _expert_at(state: ThrottleBuffers, seat: int) -> search.Viewpoint:
    players, card = len(state.cards), state.cards[seat]
    return search.Viewpoint(players, state.track, state.open_cards, seat, card, True)


@jit
def _seat_experts(state: ThrottleBuffers) -> None:
    for seat in range(len(state.seated)):
        if state.seated[seat] == EXPERT:
            search.reset_memory(state.memory, _expert_at(state, seat), state.cards)


@jit
def _show_experts(state: ThrottleBuffers, used: int, shown: int, car: int) -> None:
    for seat in range(len(state.seated)):
        if state.seated[seat] == EXPERT:
            search.note_choice(state.memory, _expert_at(state, seat), state.to_go, used, shown, car)
