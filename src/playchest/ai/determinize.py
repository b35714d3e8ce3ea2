"""A whole state from one seat's view, for searches that sample the secrets."""

from collections.abc import Callable
from random import Random

from playchest.core.game import State, View, position_of, spec_of
from playchest.core.move import CHANCE


def determinize(view: View, sampler: Callable[[], float]) -> State:
    """A state with just this view. The unseen outcomes are drawn until they fit what followed."""
    rng = Random(sampler())
    while (state := _attempt(view, rng)) is None or state.view(view.seat) != view:
        pass
    return state


def _attempt(view: View, rng: Random) -> State | None:
    state, unseen = view.game.start(), spec_of(view.game).secrets.unseen
    for move in view.log:
        if state.actor is CHANCE and move in unseen(position_of(state)):
            state = state.play(state.sample(rng))
        elif move in state.moves():
            state = state.play(move)
        else:
            return None
    return state
