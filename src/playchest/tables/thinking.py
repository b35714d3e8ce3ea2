"""Answers that take thought, which is done away from the store so that no table waits for it."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from playchest.ai.hint import hint, hint_as_json, suggestion_as_json
from playchest.ai.pure_call import PureCall
from playchest.ai.review import review_tasks, reviews_as_json, reviews_from
from playchest.core.game import State, View
from playchest.core.json_type import Json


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
        [PureCall(suggestion_as_json, view)],
        lambda suggestions: {"version": version, **suggestions[0]},
        Priority.HINT,
        needs_expert=False,
    )


def about_review(state: State) -> Thinking:
    return Thinking(
        review_tasks(state),
        lambda results: {"sides": reviews_as_json(reviews_from(state, results))},
        Priority.REVIEW,
    )
