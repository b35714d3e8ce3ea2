"""What a stage asks of its puzzles."""

from collections.abc import Callable, Hashable
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from playchest.core.game import position_of
from playchest.puzzles.puzzle import Line, Puzzle, TooManyWays, lines_from

_MOST_LINES = 600
"""So that a tablet judges a move at once."""


class Wish(NamedTuple):
    goal: str
    length: int
    """The path cards to lay, or the dice to pick."""
    share: float
    """Of blind play that may solve it. It is more than half of that."""
    extra: str = ""


class Survey(NamedTuple):
    puzzle: Puzzle
    solutions: list[Line]
    failures: list[Line]

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Survey":
        lines = list(islice(lines_from(puzzle.start, puzzle.chance), _MOST_LINES))
        if len(lines) == _MOST_LINES:
            raise TooManyWays
        survey = cls(puzzle, [], [])
        for line in lines:
            (survey.solutions if puzzle.is_reached_in(line.end) else survey.failures).append(line)
        return survey

    @property
    def first(self) -> Any:
        return position_of(self.puzzle.start)

    @property
    def blind_share(self) -> float:
        return sum(line.odds for line in self.solutions)

    def suits(self, wish: Wish) -> bool:
        return wish.share / 2 < round(self.blind_share, 6) <= wish.share


class Stage(NamedTuple):
    name: str
    wishes: list[Wish]
    propose: Callable[[Wish, Random], Puzzle | None]
    has_idea: Callable[[Survey], bool]
    looks: Callable[[str, Survey], list[Hashable]]
    """Given the stage's name, the traits that no two puzzles of a trail may share."""
