"""How the laboratory counts a finished hunt."""

from playchest.ai.spec import Statistics
from playchest.games.treasure.board import ROWS, WIDTH
from playchest.games.treasure.notation import DRAW
from playchest.games.treasure.reachability import is_out_of_reach
from playchest.games.treasure.rules import TreasurePosition

ENDINGS = {
    "treasure": "The treasure was won",
    "ogre": "The Ogre was quicker",
    "cut_off": "The path was cut off first",
    "too_few_keys": "END, with too few keys",
    "pile_empty": "The cards ran out",
}


def _ending_of(position: TreasurePosition) -> str:
    """The ending, unless the path had no way left to win by the time that came."""
    ran_out = position.ending in ("ogre", "pile_empty")
    return (
        "cut_off" if ran_out and is_out_of_reach(position, ROWS * WIDTH) else str(position.ending)
    )


STATISTICS = Statistics(ENDINGS, _ending_of, turns_in=lambda end: end.log.count(DRAW))
