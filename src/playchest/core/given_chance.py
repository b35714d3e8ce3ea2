"""Playing on with cards or dice that are known beforehand.

In both games the order of the chance outcomes does not depend on anybody's choices. So the same
list can be played through again, with other choices.
"""

from collections import deque
from collections.abc import Callable, Iterable
from random import Random

from playchest.core.game import State
from playchest.core.move import CHANCE, Move, Moves


class GivenChance:
    """The outcomes that come next. Once they are spent, chance is random again."""

    def __init__(self, outcomes: Iterable[Move] = ()) -> None:
        self._to_come = deque(outcomes)

    @property
    def to_come(self) -> Moves:
        return tuple(self._to_come)

    def outcome_in(self, state: State, rng: Random) -> Move:
        """It stays to come until it is noted as played."""
        is_given = self._to_come and self._to_come[0] in state.moves()
        return self._to_come[0] if is_given else state.sample(rng)

    def note_played(self) -> None:
        if self._to_come:
            self._to_come.popleft()

    def put_back(self, outcome: Move) -> None:
        self._to_come.appendleft(outcome)


def play_on(
    state: State, outcomes: Iterable[Move], choose: Callable[[State], Move], rng: Random
) -> State:
    """To the game's end."""
    chance = GivenChance(outcomes)
    while (actor := state.actor) is not None:
        if actor is CHANCE:
            state = state.play(chance.outcome_in(state, rng))
            chance.note_played()
        else:
            state = state.play(choose(state))
    return state


def outcomes_in(states: list[State]) -> Moves:
    """The chance outcomes that led from the first of these consecutive states to the last."""
    log = states[-1].log[len(states[0].log) :]
    return tuple(move for move, then in zip(log, states, strict=False) if then.actor is CHANCE)
