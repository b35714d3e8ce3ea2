"""Would it have gone otherwise? The same game again, with the same cards and dice.

No expert takes part, so the answers are the same with and without Numba.
"""

from collections.abc import Sequence
from math import log
from random import Random
from typing import NamedTuple, TypeAlias

from playchest.ai.careless import CARELESS
from playchest.ai.policy import EXPERT, STEADY, policy_of
from playchest.ai.registry import ai_of
from playchest.core.game import State, position_of, with_unseen_drawn
from playchest.core.given_chance import outcomes_in, play_on
from playchest.core.move import Move
from playchest.core.unseen import states_of, unseen_places

REPLAYS = 10
_DEALS_TRIED = 200
_BLIND_SHARES = (0.1, 0.25, 0.5, 0.75, 1)
_LEAST_ODDS = 1e-3
"""So that one odd move does not rule a level out."""

Levels: TypeAlias = tuple[str, ...]
"""By seat."""


class Replays(NamedTuple):
    """What to play again, and by whom."""

    end: State
    levels: Levels
    seat: int
    """Whose wins count."""


def share_won(replays: Replays) -> float:
    end, levels, seat = replays
    game, outcomes = end.game, outcomes_in(states_of(end))
    policies = [policy_of(game, level) for level in levels]
    among_people, has_unseen = ai_of(game).moves_among_people, bool(unseen_places(end))
    wins = 0
    for number in range(REPLAYS):
        chance, choices = (Random(f"{use} {number} {outcomes}") for use in ("chance", "choices"))

        def choose(state: State, rng: Random = choices) -> Move:
            # These levels look at no card but their own, so they need no view.
            position, policy = position_of(state), policies[_seat_on_turn(state)]
            return policy.pick(position, among_people(position, state.moves()), (), rng)

        given = outcomes_in(states_of(_with_all_known(end, chance))) if has_unseen else outcomes
        wins += seat in play_on(game.start(), given, choose, chance).winners
    return wins / REPLAYS


def _with_all_known(end: State, rng: Random) -> State:
    """It stays as it is if no outcomes fit."""
    attempts = (with_unseen_drawn(end.game, end.log, rng) for _ in range(_DEALS_TRIED))
    return next((each for each in attempts if each and each.winners == end.winners), end)


def levels_in_replays(states: Sequence[State], seated: Sequence[str | None]) -> Levels:
    """A bot plays as it was seated, `steady` for the expert, and a person as her moves suggest."""
    return tuple(
        STEADY if level == EXPERT else level or _fitting_level(states, seat)
        for seat, level in enumerate(seated)
    )


def _fitting_level(states: Sequence[State], seat: int) -> str:
    """The one that was likeliest to make this seat's moves. With no evidence, it is `steady`."""
    game, moves = states[-1].game, states[-1].log
    choices = [
        (move, position_of(then), then.moves())
        for move, then in zip(moves, states, strict=False)
        if then.actor == seat and len(then.moves()) > 1
    ]

    def log_likelihood(level: str) -> float:
        policy = policy_of(game, level)
        odds = (max(policy.odds_of(*choice, ()), _LEAST_ODDS) for choice in choices)
        return round(sum(map(log, odds)), 6)

    others = [level for level in ai_of(game).bots if level != EXPERT]
    careless = (f"{CARELESS}:{share}" for share in _BLIND_SHARES)
    return max([STEADY, *others, *careless], key=log_likelihood)


def _seat_on_turn(state: State) -> int:
    assert isinstance(state.actor, int)
    return state.actor
