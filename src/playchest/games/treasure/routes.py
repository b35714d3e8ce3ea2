"""What is still within reach, supposing that every card comes in the shape wanted."""

from playchest.games.treasure.board import END, OGRE, neighbours
from playchest.games.treasure.rules import Hunt


def hopeless(hunt: Hunt) -> bool:
    """Whether END or a needed key is cut off, or further away than there are path cards left.

    True is certain. False is no promise: the wrong shapes may be left in the pile.
    """
    if hunt.ending:
        return not hunt.winners
    if hunt.unhidden:
        return False
    return is_out_of_reach(hunt, sum(hunt.pile[:OGRE]) + (hunt.drawn not in (None, OGRE)))


def is_out_of_reach(hunt: Hunt, cards: int) -> bool:
    """Whether END or a needed key takes more than so many cards."""
    empty = hunt.paths.empty
    reached, edge = 0, hunt.paths.open_ends
    for _ in range(cards):
        reached |= edge
        edge = neighbours(edge) & empty & ~reached
        if not edge:
            break
    return not reached >> END & 1 or (reached & hunt.keys).bit_count() < hunt.keys_wanted
