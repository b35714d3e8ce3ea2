"""A seat's log as an array: a row for each step, with a column for each word of the notation."""

from collections import Counter

from playchest.adapters._numbers import Array
from playchest.ai.registry import ai_of
from playchest.core.game import Game, position_of, spec_of
from playchest.core.move import Moves
from playchest.core.unseen import unseen_moves


class History:
    def __init__(self, game: Game) -> None:
        notation, start = spec_of(game).notation, game.start()
        self._lead_ins = set(notation.lead_ins.values())
        moves = (*notation.choices, *notation.outcomes, *unseen_moves(start))
        words = {move: Counter(move.split()) for move in moves if move not in self._lead_ins}
        most: Counter[str] = Counter()
        for each in words.values():
            most |= each
        columns = {word: column for column, word in enumerate(most)}
        self._marks = {
            move: [(columns[word], times / most[word]) for word, times in each.items()]
            for move, each in words.items()
        }
        self.shape = (ai_of(game).history_length(position_of(start)), len(columns))

    def write(self, log: Moves, rows: Array) -> None:
        """The oldest step comes first. A log that is too long loses its oldest."""
        rows[:] = 0
        steps = [move for move in log if move not in self._lead_ins]
        for row, move in enumerate(steps[-len(rows) :]):
            for column, share in self._marks[move]:
                rows[row, column] = share
