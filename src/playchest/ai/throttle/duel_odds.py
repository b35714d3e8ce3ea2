"""Each seat's exact chance in a race of two, between bots that heed only their own card."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playchest.accel.bits import count_bits
from playchest.accel.buffers import Floats, Ints
from playchest.accel.jit import floats, ints, jit
from playchest.ai.careless import LOTS, blind_lots
from playchest.ai.throttle.beliefs import GENTLE, STEADY, favourites
from playchest.ai.throttle.numbering import FIRST_THROW, SHOWN, WAYS
from playchest.ai.throttle.step import CARD_NUMBERS, CARS, is_home
from playchest.core.errors import OptionError
from playchest.games.throttle.notation import DICE_PER_TURN
from playchest.games.throttle.rules import ThrottlePosition

LONGEST_TRACK = 10
_PHASES = 2 * DICE_PER_TURN
"""A round's dice, the first seat's first."""
# The colours are all alike, so every deal is one of these two.
_DEALS = {((0, 1), (2, 3)): 6 / 14, ((0, 1), (0, 2)): 8 / 14}


class _Duel(NamedTuple):
    cards: Ints
    styles: Ints
    blind_shares: Floats
    odds_of_sets: Floats
    """At `dice << CARS | cars`, that so many dice show just those."""
    radix: int


def duel_odds(opening: ThrottlePosition, levels: Sequence[str]) -> list[float]:
    if opening.players != 2 or opening.track > LONGEST_TRACK or "expert" in levels:
        limits = f"two players, a track of up to {LONGEST_TRACK}, and no expert"
        raise OptionError(f"a race can be worked out exactly only with {limits}")
    styles = ints(GENTLE if level == "gentle" else STEADY for level in levels)
    blind = floats(1 if each == "random" else (blind_lots(each) or 0) / LOTS for each in levels)
    sets, radix = floats((DICE_PER_TURN + 1) << CARS), opening.track + 1
    for dice in range(1, DICE_PER_TURN + 1):
        throws = SHOWN[FIRST_THROW[dice] : FIRST_THROW[dice] + WAYS[dice]]
        for cars, ways in Counter(throws).items():
            sets[dice << CARS | cars] = ways / WAYS[dice]
    wins, odds = floats(radix**CARS * _PHASES * 2), [0.0, 0.0]
    for cards, share in _DEALS.items():
        duel = _Duel(ints(CARD_NUMBERS[card] for card in cards), styles, blind, sets, radix)
        _solve(duel, wins, ints(CARS), floats(3 * _PHASES))
        for seat in range(2):
            odds[seat] += share * float(wins[len(wins) - 2 * _PHASES + seat])
    return odds


@jit
def _solve(duel: _Duel, wins: Floats, to_go: Ints, terms: Floats) -> None:
    """`wins` is by the cars' squares to go, phase and seat. A drive leads to a lower index."""
    for index in range(duel.radix**CARS):
        rest = index
        for car in range(CARS):
            to_go[car], rest = rest % duel.radix, rest // duel.radix
        first, second = is_home(to_go, duel.cards[0]), is_home(to_go, duel.cards[1])
        if not (first or second):
            for phase in range(_PHASES):
                _one_die(duel, wins, to_go, index, phase, terms)
        for seat in range(2):
            if first or second:
                for phase in range(_PHASES):
                    wins[2 * (index * _PHASES + phase) + seat] = second if seat else first
            else:
                _close_the_round(wins, index, seat, terms)


@jit
def _one_die(duel: _Duel, wins: Floats, to_go: Ints, index: int, phase: int, terms: Floats) -> None:
    """Each seat's wins where a car drives, and the odds that none does."""
    seat, dice = phase // DICE_PER_TURN, DICE_PER_TURN - phase % DICE_PER_TURN
    blind, first, second, passes = duel.blind_shares[seat], 0.0, 0.0, 0.0
    for shown in range(1, 1 << CARS):
        if duel.odds_of_sets[dice << CARS | shown]:
            liked = favourites(duel.styles[seat], duel.cards[seat], to_go, shown)
            if_liked, if_shown = (1 - blind) / count_bits(liked), blind / count_bits(shown)
            stride = 1
            for car in range(CARS):
                if shown >> car & 1:
                    odds = duel.odds_of_sets[dice << CARS | shown]
                    odds *= if_shown + if_liked * (liked >> car & 1)
                    if to_go[car]:
                        after = 2 * ((index - stride) * _PHASES + (phase + 1) % _PHASES)
                        first, second = first + odds * wins[after], second + odds * wins[after + 1]
                    else:
                        passes += odds
                stride *= duel.radix
    terms[3 * phase], terms[3 * phase + 1], terms[3 * phase + 2] = first, second, passes


@jit
def _close_the_round(wins: Floats, index: int, seat: int, terms: Floats) -> None:
    """Passing six times leads back to the same position, so its chance is a geometric series."""
    chance, still_here = 0.0, 1.0
    for phase in range(_PHASES):
        chance += still_here * terms[3 * phase + seat]
        still_here *= terms[3 * phase + 2]
    chance /= 1 - still_here
    for phase in range(_PHASES - 1, -1, -1):
        chance = terms[3 * phase + seat] + terms[3 * phase + 2] * chance
        wins[2 * (index * _PHASES + phase) + seat] = chance
