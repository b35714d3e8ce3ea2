"""A puzzle, and every way to play it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from playchest.core.errors import OptionError, either, quote
from playchest.core.game import State, position_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import CHANCE, Move, Moves
from playchest.core.record import write_record
from playchest.puzzles.registry import PUZZLE_SPECS

MAX_POSITIONS = 20_000
"""That one search looks at."""


class TooManyWays(Exception):
    """The search gave up."""


class Line(NamedTuple):
    """One way to play to a puzzle's end."""

    moves: Moves
    """Without throwing and drawing."""
    end: Any
    odds: float
    """That blind play takes it."""


class Puzzle(NamedTuple):
    start: State
    chance: Moves
    goal: str

    def as_json(self) -> Json:
        solution = self.solution_from(self.start, self.chance)
        return {
            "record": write_record(self.start),
            "chance": list(self.chance),
            "goal": self.goal,
            "solution": list(solution or ()),
        }

    def is_reached_in(self, end: Any) -> bool:
        game, has_won = self.start.game, self.start.actor in end.winners
        if self.goal == "win":
            return has_won
        if self.goal == "survive":
            return has_won or not (end.actor is None or spec_of(game).rules.hopeless(end))
        return PUZZLE_SPECS[game.name].goals[self.goal](position_of(self.start), end)

    def solution_from(self, state: State, to_come: Moves) -> Moves | None:
        solutions = (line for line in lines_from(state, to_come) if self.is_reached_in(line.end))
        return next((line.moves for line in solutions), None)

    def best_failure_from(self, state: State, to_come: Moves) -> Moves:
        progress = PUZZLE_SPECS[state.game.name].progress
        return max(lines_from(state, to_come), key=lambda line: progress(line.end)).moves


def goals_of(game: str) -> list[str]:
    """The most telling first."""
    return ["win", *PUZZLE_SPECS[game].goals, "survive"]


def require_goal(game: str, goal: str) -> None:
    if game not in PUZZLE_SPECS:
        raise OptionError(f"{game} has no puzzles")
    if goal not in goals_of(game):
        raise OptionError(f"there is no goal {quote(goal)}; choose {either(goals_of(game))}")


def lead_in(state: State) -> Move | None:
    """The throw or the draw, if that is what the seat on turn has to do."""
    lead_ins = spec_of(state.game).notation.lead_ins.values()
    return next((move for move in state.moves() if move in lead_ins), None)


def lines_from(state: State, to_come: Moves) -> Iterator[Line]:
    """Those that keep a snack longest come first. Raises IllegalMove for an impossible outcome."""
    waiting: list[tuple[State, Moves, Moves, float]] = [(state, to_come, (), 1)]
    for _ in range(MAX_POSITIONS):
        if not waiting:
            return
        state, to_come, moves, odds = waiting.pop()
        if state.actor is None or (state.actor is CHANCE and not to_come):
            yield Line(moves, position_of(state), odds)
        elif state.actor is CHANCE:
            waiting.append((state.play(to_come[0]), to_come[1:], moves, odds))
        else:
            unsaid, odds = lead_in(state), odds / len(state.moves())
            waiting += (
                (state.play(move), to_come, moves if move == unsaid else (*moves, move), odds)
                for move in reversed(state.moves())
            )
    raise TooManyWays
