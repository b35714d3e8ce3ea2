"""Answers that take thought, which is done away from the store so that no table waits for it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from playchest.ai.hint import hint, hint_as_json, suggestions
from playchest.ai.pure_call import PureCall
from playchest.ai.review import Reviewer, reviews_as_json
from playchest.core.game import State, View
from playchest.core.json_type import Json
from playchest.puzzles.from_game import Choice, puzzle_from
from playchest.tables.puzzle_table import Attempt, try_puzzle


class Priority(IntEnum):
    """The lowest goes first."""

    MOVE = 0
    HINT = 1
    REVIEW = 2


class Thinking(NamedTuple):
    """It comes one task at a time, so that more urgent work can go in between."""

    tasks: Iterable[PureCall]
    answer: Callable[[list[Any]], Json]
    """From the result of each task."""
    priority: Priority
    needs_expert: bool = True

    def steps(self) -> Iterator[Json | None]:
        """None between the tasks, and the answer last."""
        results: list[Any] = []
        for task in self.tasks:
            if results:
                yield None
            results.append(task.run())
        yield self.answer(results)


def about_hint(version: int, view: View) -> Thinking:
    return Thinking(
        [PureCall(hint, view)],
        lambda hints: {"version": version, **hint_as_json(hints[0])},
        Priority.HINT,
    )


def about_suggestion(version: int, view: View) -> Thinking:
    return Thinking(
        [PureCall(suggestions, view)],
        lambda found: {"version": version, "moves": list(found[0])},
        Priority.HINT,
        needs_expert=False,
    )


def about_puzzle(attempt: Attempt) -> Thinking:
    task = PureCall(try_puzzle, attempt)
    return Thinking([task], lambda snapshots: snapshots[0], Priority.MOVE, needs_expert=False)


def about_own_puzzle(state: State, at: int) -> Thinking:
    return Thinking(
        [PureCall(puzzle_from, Choice(state, at))],
        lambda found: {"puzzle": found[0]},
        Priority.REVIEW,
    )


def about_review(state: State, levels: Sequence[str | None]) -> Thinking:
    reviewer = Reviewer(state, levels)
    return Thinking(
        reviewer.tasks(),
        lambda results: {"sides": reviews_as_json(reviewer.reviews(results))},
        Priority.REVIEW,
    )
