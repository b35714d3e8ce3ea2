"""How a level picks among the moves."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from playchest.ai.careless import LOTS, blind_lots
from playchest.ai.registry import ai_of
from playchest.ai.spec import Strategy
from playchest.core.game import Game
from playchest.core.move import Move, Moves

EXPERT = "expert"
"""The level whose thinking is worth compiling."""
STEADY = "steady"
"""The level that plays as a sensible beginner would."""
GENTLE = "gentle"
"""The level that lets a small child win."""


class Policy(NamedTuple):
    favourites: Strategy | None
    """None likes all moves alike."""
    blind_lots: int
    blind_moves: Callable[[Any, Moves], Moves]

    def is_obvious(self, moves: Moves) -> bool:
        return self.favourites is None or len(moves) == 1

    def pick(self, position: Any, moves: Moves, log: Moves, rng: Random) -> Move:
        if self.favourites is None or len(moves) == 1:
            return rng.choice(moves)
        if self.blind_lots and rng.randrange(LOTS) < self.blind_lots:
            return rng.choice(self.blind_moves(position, moves))
        return rng.choice(self.favourites(position, moves, log))

    def odds_of(self, move: Move, position: Any, moves: Moves, log: Moves) -> float:
        """That `pick` gives this move."""
        liked = moves if self.favourites is None else self.favourites(position, moves, log)
        blind, share = self.blind_moves(position, moves), self.blind_lots / LOTS
        return (1 - share) * (move in liked) / len(liked) + share * (move in blind) / len(blind)


def policy_of(game: Game, level: str) -> Policy:
    ai, lots = ai_of(game), blind_lots(level)
    return Policy(ai.bots[level if lots is None else STEADY], lots or 0, ai.moves_among_people)
