"""Answers that take thought, which is done away from the store so that no table waits for it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import IntEnum
from typing import Any, NamedTuple

from playchest.ai.hint import hint, hint_as_json, suggestion_as_json
from playchest.ai.review import review_as_json, views_at_choices
from playchest.core.game import State, View
from playchest.core.json_type import Json


class Priority(IntEnum):
    """The lowest goes first."""

    MOVE = 0
    HINT = 1
    REVIEW = 2


class Thinking(NamedTuple):
    """It comes one input at a time, usually a view, so that more urgent work can go in between."""

    think: Callable[[Any], Any]
    """It pickles, and always gives the same result for the same input."""
    inputs: Iterable[Hashable]
    answer: Callable[[list[Any]], Json]
    """From the result for each input."""
    priority: Priority
    needs_expert: bool = True

    def steps(self) -> Iterator[Json | None]:
        """None between the inputs, and the answer last."""
        results: list[Any] = []
        for each in self.inputs:
            if results:
                yield None
            results.append(self.think(each))
        yield self.answer(results)


def about_hint(version: int, view: View) -> Thinking:
    return Thinking(
        hint, [view], lambda hints: {"version": version, **hint_as_json(hints[0])}, Priority.HINT
    )


def about_suggestion(version: int, view: View) -> Thinking:
    return Thinking(
        suggestion_as_json,
        [view],
        lambda suggestions: {"version": version, **suggestions[0]},
        Priority.HINT,
        needs_expert=False,
    )


def about_review(state: State) -> Thinking:
    return Thinking(
        hint,
        views_at_choices(state),
        lambda hints: {"sides": review_as_json(state, hints)},
        Priority.REVIEW,
    )
