"""The race against the Ogre, which depends only on how many path cards the route will take."""

from playchest.accel.buffers import Floats
from playchest.accel.jit import floats, jit

MAX_CARDS = 64
_LATEST_SNACK = 12
_MAX_SNACKS = 2
_MAX_OGRES = 16
_TABLE = (1 + _MAX_SNACKS * _LATEST_SNACK) * MAX_CARDS


def new_ogre_odds() -> Floats:
    return floats(_TABLE + _MAX_OGRES + 1)


@jit
def row(snacks: int, found_after: int) -> int:
    """Where the odds begin for a route that finds so many snacks, the first after so many cards."""
    if snacks == 0:
        return 0
    snacks = min(snacks, _MAX_SNACKS)
    return (1 + (snacks - 1) * _LATEST_SNACK + min(found_after, _LATEST_SNACK - 1)) * MAX_CARDS


@jit
def fill_ogre_odds(
    ogre_odds: Floats, path_cards: int, ogre_cards: int, spare: int, snacks: int
) -> None:
    """Fill in the odds of drawing each number of path cards before one Ogre card too many."""
    _fill_row(ogre_odds, path_cards, ogre_cards, spare, 0, 0)
    for found in range(1, snacks + 1):
        for after in range(_LATEST_SNACK):
            _fill_row(ogre_odds, path_cards, ogre_cards, spare, found, after)


@jit
def _fill_row(
    ogre_odds: Floats, path_cards: int, ogre_cards: int, spare: int, snacks: int, after: int
) -> None:
    # Behind the table: by Ogre cards drawn so far, the chance of being there and still in play.
    start = row(snacks, after)
    for at in range(_MAX_OGRES + 1):
        ogre_odds[_TABLE + at] = 0
    for cards in range(MAX_CARDS):
        ogre_odds[start + cards] = 0
    ogre_odds[_TABLE] = ogre_odds[start] = 1
    for drawn in range(path_cards):
        allowed = min(ogre_cards, spare + (snacks if drawn >= after else 0))
        total = carried = 0.0
        for ogres in range(allowed + 1):
            here = ogre_odds[_TABLE + ogres] + carried
            carried = here * (ogre_cards - ogres) / (ogre_cards - ogres + path_cards - drawn)
            ogre_odds[_TABLE + ogres] = here - carried
            total += here - carried
        ogre_odds[start + drawn + 1] = total
