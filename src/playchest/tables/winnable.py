"""Whether house rules leave a game any hope."""

from random import Random

from playchest.core.game import Game, State, position_of, spec_of
from playchest.core.move import CHANCE

SET_UPS_TRIED = 40
_ENOUGH = 8
"""So many in `SET_UPS_TRIED` that a table all but surely finds one."""


def is_hopeless(state: State) -> bool:
    return spec_of(state.game).rules.hopeless(position_of(state))


def is_winnable(game: Game) -> bool:
    """From enough of its set-ups. The same rules always get the same answer."""
    rng, hopeful = Random(0), 0
    for _ in range(SET_UPS_TRIED):
        state = game.start()
        while state.actor is CHANCE:
            state = state.play(state.sample(rng))
        hopeful += not is_hopeless(state)
        if hopeful == _ENOUGH:
            return True
    return False
