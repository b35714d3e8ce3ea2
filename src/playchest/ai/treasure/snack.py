"""When a bot gives the snack."""

from playchest.core.move import Moves
from playchest.games.treasure.notation import FEED
from playchest.games.treasure.rules import TreasurePosition


def save_the_snack(position: TreasurePosition, moves: Moves) -> Moves:
    """Feed the Ogre exactly when he would arrive otherwise. Feeding sooner gains nothing."""
    if FEED in moves and position.ogre_arriving:
        return (FEED,)
    return tuple(move for move in moves if move != FEED)
