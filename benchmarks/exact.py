"""Exact chances by trying everything under the plain rules, for the tests and `chances.py`."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from statistics import fmean

from playchest.ai.throttle.bots import steady
from playchest.core.move import CHANCE, Move, Moves
from playchest.games.throttle import rules as race_rules
from playchest.games.throttle.notation import CARS, DICE_PER_TURN, DRIVES
from playchest.games.throttle.rules import ThrottlePosition
from playchest.games.treasure import rules
from playchest.games.treasure.board import END, OGRE, neighbours
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.rules import TreasurePosition


class TooLargeError(Exception):
    pass


class TreasureSolver:
    """Treasure under the best play. It shares no code with the hints' own solver."""

    def __init__(self, most_positions: int) -> None:
        self._most = most_positions
        self._known: dict[TreasurePosition, float] = {}

    def chances(self, hunt: TreasurePosition) -> dict[Move, float]:
        """After each legal move."""
        return {move: self.chance(rules.apply(hunt, move)) for move in rules.legal(hunt)}

    def chance(self, hunt: TreasurePosition) -> float:
        if hunt.actor is None:
            return float(bool(hunt.winners))
        if hunt.actor is CHANCE:
            return self._before_a_card(replace(hunt, turn=0))
        # Giving the snack before it is needed gains nothing.
        moves = [move for move in rules.legal(hunt) if move != FEED or hunt.ogre_arriving]
        best = 0.0
        for after in sorted((rules.apply(hunt, move) for move in moves), key=_cards_to_goals):
            best = max(best, self.chance(after))
            if best == 1:
                break
        return best

    def _before_a_card(self, hunt: TreasurePosition) -> float:
        if hunt not in self._known:
            if len(self._known) >= self._most:
                raise TooLargeError
            if _cards_to_goals(hunt) > sum(hunt.pile[:OGRE]):
                return 0.0
            weights = rules.weights(hunt)
            chances = self.chances(hunt).values()
            total = sum(weight * chance for weight, chance in zip(weights, chances, strict=True))
            self._known[hunt] = total / sum(weights)
        return self._known[hunt]


class ThrottleSolver:
    """Throttle with open cards, for a seat that plays at its best against `steady` rivals."""

    def __init__(self, seat: int, most_positions: int) -> None:
        self._seat = seat
        self._most = most_positions
        self._known: dict[tuple[int, ...], list[float]] = {}

    def chances(self, race: ThrottlePosition) -> dict[Move, float]:
        """After each legal move."""
        return {move: self.chance(race_rules.apply(race, move)) for move in race_rules.legal(race)}

    def chance(self, race: ThrottlePosition) -> float:
        """Before a throw."""
        if race.actor is None:
            return float(self._seat in race.winners)
        if race.cars not in self._known:
            if len(self._known) >= self._most:
                raise TooLargeError
            self._known[race.cars] = self._round(race)
        return self._known[race.cars][race.dice_used]

    def _round(self, race: ThrottlePosition) -> list[float]:
        """By value iteration, since the dice of finished cars can lead round in a circle."""
        throws = [
            replace(race, actor=turn, turn=turn, dice_in_hand=DICE_PER_TURN - used)
            for turn, used in product(range(race.players), range(DICE_PER_TURN))
        ]
        moving = [move for move, car in DRIVES.items() if not race.finished(car)]
        driven = [
            {move: self.chance(race_rules.apply(each, move)) for move in moving} for each in throws
        ]
        choices = [self._choices(each) for each in throws]
        values, before = [0.0] * len(throws), -1.0
        while abs(values[0] - before) > 1e-9:
            before = values[0]
            for phase in reversed(range(len(throws))):
                passing = values[(phase + 1) % len(throws)]
                choose = max if throws[phase].turn == self._seat else fmean
                values[phase] = sum(
                    odds * choose([driven[phase].get(move, passing) for move in moves])
                    for moves, odds in choices[phase].items()
                )
        return values

    def _choices(self, race: ThrottlePosition) -> dict[Moves, float]:
        """The moves that the seat on turn picks from after a throw, with their odds."""
        choices: dict[Moves, float] = defaultdict(float)
        for moves, odds in _throws(race.dice_in_hand).items():
            choices[moves if race.turn == self._seat else tuple(steady(race, moves, ()))] += odds
        return choices


@cache
def _throws(dice: int) -> dict[Moves, float]:
    ways = Counter(tuple(sorted(set(moves))) for moves in product(DRIVES, repeat=dice))
    return {moves: count / len(CARS) ** dice for moves, count in ways.items()}


def _cards_to_goals(hunt: TreasurePosition) -> int:
    """A lower bound: how far END is, or the last key that is wanted."""
    if hunt.ending:
        return 0
    reached, empty = hunt.paths.open_ends, hunt.paths.empty
    for cards in range(1, 99):
        if reached >> END & 1 and (reached & hunt.keys).bit_count() >= hunt.keys_wanted:
            return cards
        if not (more := neighbours(reached) & empty & ~reached):
            break
        reached |= more
    return 99
