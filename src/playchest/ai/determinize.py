"""Drawing the outcomes that a seat has not seen, for searches and replays."""

from collections.abc import Callable
from random import Random

from playchest.core.game import Game, State, View, position_of, spec_of
from playchest.core.move import CHANCE, Moves

_TRIES = 200


def determinize(view: View, sampler: Callable[[], float]) -> State:
    """A state with just this view. The unseen outcomes are drawn until they fit what followed."""
    rng = Random(sampler())
    while (state := _attempt(view.game, view.log, rng)) is None or state.view(view.seat) != view:
        pass
    return state


def with_unseen_drawn(state: State, rng: Random) -> State:
    """The same game with every outcome known. It stays as it is if nothing fits."""
    attempts = (_attempt(state.game, state.log, rng) for _ in range(_TRIES))
    return next((each for each in attempts if each and each.winners == state.winners), state)


def _attempt(game: Game, log: Moves, rng: Random) -> State | None:
    state, unseen = game.start(), spec_of(game).secrets.unseen
    for move in log:
        if state.actor is CHANCE and move in unseen(position_of(state)):
            state = state.play(state.sample(rng))
        elif move in state.moves():
            state = state.play(move)
        else:
            return None
    return state
