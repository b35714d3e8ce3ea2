"""Games with chance outcomes that nobody has entered, as a card at a real table may be."""

from itertools import accumulate

from playchest.core.game import State, play_or_unseen, position_of, spec_of
from playchest.core.move import Moves


def unseen_moves(state: State) -> Moves:
    """The censored forms of the chance outcomes that are possible now."""
    return spec_of(state.game).secrets.unseen(position_of(state))


def unseen_places(state: State) -> list[int]:
    """Where the log has such an outcome."""
    known = spec_of(state.game).notation.known_moves
    return [index for index, move in enumerate(state.log) if move not in known]


def states_of(state: State) -> list[State]:
    """The state before each move of the log, and then the last."""
    return list(accumulate(state.log, play_or_unseen, initial=state.game.start()))
