"""Between the games' views and moves, and an agent's observations and actions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from playchest.adapters import _numbers as numbers
from playchest.adapters._numbers import Array
from playchest.ai.bot import require_turn
from playchest.core.errors import IllegalMove, quote
from playchest.core.game import Game, View, spec_of
from playchest.core.move import Move

__all__ = ["PolicyBot", "to_action", "to_mask", "to_move", "to_observation"]


def to_observation(view: View) -> Array:
    """The array that the environments give for this view."""
    return numbers.observe(_checked(view))


def to_mask(view: View) -> Array:
    """For each action, whether the view's seat may take it now."""
    return numbers.numbering(_checked(view).game.name).mask(view.moves(), np.bool_)


def to_move(game: Game, action: Any) -> Move:
    return numbers.numbering(game.name).move(action)


def to_action(game: Game, move: str) -> int:
    action = numbers.numbering(game.name).number_of.get(spec_of(game).notation.read_move(move))
    if action is None:
        raise IllegalMove(f"{quote(move)} is chance's move, so it has no action", "unreadable")
    return action


class PolicyBot:
    """A bot from a function of an observation and a mask.

    The function gives an action, or a score for each action, of which the best legal one is taken.
    With `game`, the bot says so if it is seated at another game or with other numbers of players.
    """

    def __init__(self, policy: Callable[[Array, Array], Any], game: Game | None = None) -> None:
        self._policy = policy
        self.game = game
        self.__name__: str = getattr(policy, "__name__", type(policy).__name__)

    def choose(self, view: View) -> Move:
        require_turn(view)
        own, given = self.game or view.game, view.game
        if (own.name, own.players) != (given.name, given.players):
            made_for, seated_at = (f"{each.name} with {each.players}" for each in (own, given))
            raise ValueError(f"this policy plays {made_for} players, not {seated_at}")
        if len(view.moves()) == 1:  # which may be a `roll`, and no agent has met one
            return view.moves()[0]
        mask = to_mask(view)
        answer = np.asarray(self._policy(to_observation(view), mask.copy())).squeeze()
        if answer.shape == mask.shape:
            legal = np.flatnonzero(mask)
            return to_move(given, legal[answer[legal].argmax()])
        move = to_move(given, answer.tolist())
        if move not in view.moves():
            raise IllegalMove(f"the policy chose {answer}, '{move}', which its mask rules out")
        return move


def _checked(view: View) -> View:
    if not isinstance(view, View):
        raise TypeError("this needs a view, such as state.view(state.actor)")
    return view
