"""The expert: a position, handed to the kernels."""

from pathlib import Path
from typing import NamedTuple

from playchest.core.kernels import COMPILED
from playchest.core.move import Move
from playchest.core.network import read_weights
from playchest.games.treasure.board import OGRE
from playchest.games.treasure.kernels import nodes as at
from playchest.games.treasure.kernels.race import MOST_CARDS, work_out
from playchest.games.treasure.kernels.search import ROOT, Search, new_search, think
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, LAY_OGRE, PLACE
from playchest.games.treasure.rules import Hunt, legal

WEIGHTS = Path(__file__).with_name("kernels") / "weights.f16"

EFFORT = 40 if COMPILED else 0
"""How many positions the search looks a card beyond."""
_HASTE = 1e-4
"""What a card is worth besides its chance, so that a sure win is not dawdled over."""


class Outlook(NamedTuple):
    chance: float
    cards_needed: int = 0
    """The fewest more that could win; 0 where the move lays no card."""


def weigh(hunt: Hunt) -> dict[Move, Outlook]:
    """Every legal move, best first."""
    if hunt.drawn is None:
        outlooks = {DRAW: _before_drawing(hunt, hunt.ogres_to_spare)}
    elif hunt.drawn == OGRE:
        outlooks = {LAY_OGRE: _before_drawing(hunt, hunt.ogres_to_spare - 1)}
    else:
        outlooks = _with_card(hunt, hunt.drawn)
    # A snack is worth the same whenever it is given, so long as that is in time.
    feed = {FEED: next(iter(outlooks.values()))} if FEED in legal(hunt) else {}
    return feed | {LAY_OGRE: Outlook(0.0)} if hunt.ogre_arriving else outlooks | feed


def _before_drawing(hunt: Hunt, spare: int) -> Outlook:
    if spare < 0 or not any(hunt.pile[:OGRE]):
        return Outlook(0.0)
    search = search_from(hunt, spare)
    think(search, -1, EFFORT)
    return Outlook(search.values[ROOT])


def _with_card(hunt: Hunt, shape: int) -> dict[Move, Outlook]:
    search = search_from(hunt, hunt.ogres_to_spare)
    nodes = search.nodes
    think(search, shape, EFFORT)
    found = {}
    for child in range(nodes[at.CHILDREN], nodes[at.CHILDREN_END], at.SIZE):
        square, sides = nodes[child + at.SQUARE], nodes[child + at.SIDES]
        move = DISCARD if square == at.DISCARDED else PLACE[square, sides]
        found[move] = Outlook(float(search.values[child // at.SIZE]), int(nodes[child + at.NEEDED]))

    def rank(move: Move) -> float:
        chance, needed = found[move]
        throws_it_away = not chance and not needed  # END with too few keys
        return _HASTE * (MOST_CARDS if throws_it_away else needed) * max(chance, 1e-9) - chance

    return {move: found[move] for move in sorted(found, key=rank)}


def search_from(hunt: Hunt, spare: int) -> Search:
    search = new_search(read_weights(WEIGHTS), EFFORT)
    nodes = search.nodes
    nodes[at.NORTH : at.NORTH + len(hunt.paths)] = hunt.paths
    nodes[at.PILE : at.PILE + OGRE] = hunt.pile[:OGRE]
    nodes[at.KEYS], nodes[at.SNACKS] = hunt.keys if hunt.keys_wanted else 0, hunt.snacks
    nodes[at.WANTED], nodes[at.MAY_DISCARD] = hunt.keys_wanted, hunt.house.free_discard
    if hunt.drawn is not None and hunt.drawn != OGRE:
        nodes[at.PILE + hunt.drawn] += 1  # the search draws it again, with no Ogre card before it
        nodes[at.DRAWN] = -1
    work_out(search.race, sum(hunt.pile[:OGRE]), hunt.pile[OGRE], spare, hunt.snacks.bit_count())
    return search
