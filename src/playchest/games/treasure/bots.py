"""The path-builders, and how a bot treats the snack."""

from playchest.core.move import Move
from playchest.core.rules import Moves
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.rules import Hunt


def save_the_snack(hunt: Hunt, moves: Moves) -> Moves:
    """Feed the Ogre exactly when he would arrive otherwise. Feeding sooner gains nothing."""
    if FEED in moves and hunt.ogre_arriving:
        return (FEED,)
    return tuple(move for move in moves if move != FEED)


def steady(hunt: Hunt, moves: Moves, log: Moves) -> list[Move]:
    from playchest.games.treasure.thinking import plan  # here, since it loads Numba

    moves = save_the_snack(hunt, moves)
    return list(moves) if len(moves) == 1 else plan(hunt)


def expert(hunt: Hunt, moves: Moves, log: Moves) -> list[Move]:
    from playchest.games.treasure.thinking import weigh

    moves = save_the_snack(hunt, moves)
    return list(moves) if len(moves) == 1 else [next(m for m in weigh(hunt) if m in moves)]
