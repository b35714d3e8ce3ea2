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
    RANDOM,
    ROLL_NUMBER,
    SHOWN,
    THROW_NUMBERS,
    TIES,
    WAYS,
)
from playchest.ai.throttle.step import CARDS, CARS, drive, winning_seats
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import ThrottlePosition


class ThrottleBuffers(NamedTuple):
    track: int
    open_cards: bool
    levels: Ints
    """By bot."""
    seated: Ints
    """The same by seat."""
    cards: Ints
    to_go: Ints
    memory: Floats


def play_out(opening: ThrottlePosition, levels: Sequence[str], order: BatchOrder) -> Batch:
    # None leaves the expert out of the compiling, so that quick bots do not wait for it.
    evaluator = new_evaluator() if "expert" in levels else None
    state = ThrottleBuffers(
        opening.track,
        opening.open_cards,
        levels=level_numbers(levels, LEVELS),
        seated=ints(len(levels)),
        cards=ints(len(levels)),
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
        first_bot = game % players
        counter = _set_up(state, first_bot, first_counter(batch.key, game), log)
        if evaluator is not None:
            _seat_experts(state)
        seat = used = home = winners = 0
        while not winners:
            counter += 1
            level, fraction = state.seated[unsigned(seat)], random_fraction(counter)
            # From the counter's mirror image, since the fraction has too few bits for this too.
            slips = random_fraction(-counter) if level > CARELESS else 0
            for dice in range(DICE_PER_TURN, 0, -1):
                slip, slips = split(slips, LOTS)
                throw, fraction = split(fraction, WAYS[dice])
                lot, fraction = split(fraction, TIES)
                liked = shown = SHOWN[unsigned(FIRST_THROW[dice] + throw)]
                if level != RANDOM and slip >= level - CARELESS and shown & shown - 1:
                    liked = _liked(state, seat, dice, shown, evaluator)
                car = CAR_BY_LOT[unsigned(liked * TIES + lot)]
                if evaluator is not None:
                    _show_experts(state, used, shown, car)
                if len(log):
                    trace(log, ROLL_NUMBER)
                    trace(log, THROW_NUMBERS[FIRST_THROW[dice] + throw])
                    trace(log, car)
                used += 1
                if drive(to_go, car) == 1:
                    home |= 1 << car
                    winners = winning_seats(state.cards, home)
                    if winners:
                        break
            seat = seat + 1 if seat + 1 < players else 0
        turns = (used + DICE_PER_TURN - 1) // DICE_PER_TURN
        count(batch, first_bot, winners, 0, turns, players + 2 * used)


@jit
def _set_up(state: ThrottleBuffers, first_bot: int, counter: int, log: Ints) -> int:
    """Seat the bots, deal, and line the cars up. Gives the counter after that."""
    players, dealt, seat = len(state.levels), 0, 0
    while seat < players:
        counter += 1
        card = split(random_fraction(counter), CARDS)[0]
        if not dealt >> card & 1:
            trace(log, FIRST_DEAL + card)
            bot = first_bot + seat
            state.seated[seat] = state.levels[bot if bot < players else bot - players]
            state.cards[seat], dealt, seat = card, dealt | 1 << card, seat + 1
    for car in range(CARS):
        state.to_go[car] = state.track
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
