"""The expert at a table: a seat's view, handed to the kernels."""

from playchest.accel.jit import ints
from playchest.ai.throttle import beliefs, evaluation, search, solver
from playchest.ai.throttle.step import CARD_NUMBERS
from playchest.core.move import Move, Moves
from playchest.games.throttle.notation import CHOICES, DRIVES, ROLL, THROWS
from playchest.games.throttle.rules import ThrottlePosition, apply, legal

_SHOWN = {faces: sum(1 << car for car in set(faces)) for faces in THROWS.values()}


class Analysis:
    """What the seat on turn can work out from the race so far."""

    def __init__(self, position: ThrottlePosition, log: Moves, wary: bool = False) -> None:
        self._race = position
        self._evaluator = evaluation.new_evaluator()
        self._cards = cards = ints(
            CARD_NUMBERS[card] if card else beliefs.UNKNOWN for card in position.cards
        )
        card = int(cards[position.turn])
        self._me = search.Viewpoint(
            position.players, position.track, position.open_cards, position.turn, card, wary
        )
        choices, shown = [], 0
        for move in log:
            if move in THROWS:
                shown = _SHOWN[THROWS[move]]
            elif move in DRIVES:
                choices += [shown, DRIVES[move]]
        self._evaluator.to_go[:] = ints(position.track - driven for driven in position.start.cars)
        memory, used = search.new_memory(), position.start.dice_used
        search.replay_choices(self._evaluator, memory, self._me, cards, ints(choices), used)

    def choose(self) -> Move:
        position = self._race
        return CHOICES[
            search.choose(self._evaluator, self._me, position.dice_in_hand, _SHOWN[position.dice])
        ]

    def chance_after(self, move: Move) -> float:
        position = self._race
        place = (self._evaluator, position.players, position.turn, self._me.card)
        if move == ROLL:
            return evaluation.expected_value(*place, position.dice_in_hand)
        return evaluation.value_with_lookahead(*place, position.dice_in_hand - 1, DRIVES[move])

    def solve(self) -> dict[Move, float] | None:
        """The exact chance after each legal move, if the cards lie open and the end is near."""
        position, guesses = self._race, self._evaluator.beliefs
        endgame = position.open_cards and solver.solve(
            position.turn, self._cards, guesses, position.to_go
        )
        if not endgame:
            return None
        afters = {move: apply(position, move) for move in legal(position)}
        return {
            move: solver.chance_in(endgame, after.to_go, after.dice_used)
            for move, after in afters.items()
        }

    def demand_for(self, car: int) -> float:
        """How many rivals are thought to want this car."""
        rivals = [seat for seat in range(self._race.players) if seat != self._race.turn]
        cards = [index for card, index in CARD_NUMBERS.items() if car in card]
        return sum(beliefs.belief_in(self._evaluator.beliefs, s, c) for s in rivals for c in cards)


def expert(position: ThrottlePosition, moves: Moves, log: Moves) -> list[Move]:
    return [Analysis(position, log, wary=True).choose()]
