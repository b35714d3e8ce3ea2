"""The race against the Ogre, which depends only on how many path cards the route will take."""

from playchest.accel.buffers import Floats
from playchest.accel.jit import floats, jit

MOST_CARDS = 64
_LATEST_SNACK = 12
_MOST_SNACKS = 2
_MOST_OGRES = 16
_TABLE = (1 + _MOST_SNACKS * _LATEST_SNACK) * MOST_CARDS


def new_race() -> Floats:
    return floats(_TABLE + _MOST_OGRES + 1)


@jit
def row(snacks: int, found_after: int) -> int:
    """Where the odds begin for a route that finds so many snacks, the first after so many cards."""
    if snacks == 0:
        return 0
    snacks = min(snacks, _MOST_SNACKS)
    return (1 + (snacks - 1) * _LATEST_SNACK + min(found_after, _LATEST_SNACK - 1)) * MOST_CARDS


@jit
def work_out(race: Floats, path_cards: int, ogre_cards: int, spare: int, snacks: int) -> None:
    """Fill in the odds of drawing each number of path cards before one Ogre card too many."""
    _fill_row(race, path_cards, ogre_cards, spare, 0, 0)
    for found in range(1, snacks + 1):
        for after in range(_LATEST_SNACK):
            _fill_row(race, path_cards, ogre_cards, spare, found, after)


@jit
def _fill_row(
    race: Floats, path_cards: int, ogre_cards: int, spare: int, snacks: int, after: int
) -> None:
    # Behind the table: by Ogre cards drawn so far, the chance of being there and still in play.
    start = row(snacks, after)
    for at in range(_MOST_OGRES + 1):
        race[_TABLE + at] = 0
    for cards in range(MOST_CARDS):
        race[start + cards] = 0
    race[_TABLE] = race[start] = 1
    for drawn in range(path_cards):
        allowed = min(ogre_cards, spare + (snacks if drawn >= after else 0))
        total = carried = 0.0
        for ogres in range(allowed + 1):
            here = race[_TABLE + ogres] + carried
            carried = here * (ogre_cards - ogres) / (ogre_cards - ogres + path_cards - drawn)
            race[_TABLE + ogres] = here - carried
            total += here - carried
        race[start + drawn + 1] = total
