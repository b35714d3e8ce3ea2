"""Answers that take thought, which is done away from the store so that no table waits for it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from playchest.ai.hint import hint_as_json, suggestion_as_json
from playchest.ai.review import moments_of, review_as_json
from playchest.core.game import State, View
from playchest.core.json_type import Json


class Thinking(NamedTuple):
    """It pickles, so another process can do it."""

    steps: Callable[[], Iterator[Json | None]]
    """They give None wherever other work may go in between, and the answer last."""
    needs_expert: bool

    def finish(self) -> Json:
        return next(filter(None, self.steps()))


def about_hint(version: int, view: View) -> Thinking:
    return Thinking(partial(_advice, hint_as_json, version, view), needs_expert=True)


def about_suggestion(version: int, view: View) -> Thinking:
    return Thinking(partial(_advice, suggestion_as_json, version, view), needs_expert=False)


def about_review(state: State) -> Thinking:
    return Thinking(partial(_review, state), needs_expert=True)


def _advice(think: Callable[[View], Json], version: int, view: View) -> Iterator[Json]:
    yield {"version": version, **think(view)}


def _review(state: State) -> Iterator[Json | None]:
    moments = []
    for moment in moments_of(state):
        moments.append(moment)
        yield None
    yield {"sides": review_as_json(state, moments)}
