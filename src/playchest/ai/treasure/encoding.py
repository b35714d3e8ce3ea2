"""A view of the hunt as arrays, for agents."""

from collections.abc import Sequence
from typing import Any

from playchest.core.game import View, position_of
from playchest.games.treasure.board import CARD_NAMES, ROWS, WIDTH
from playchest.games.treasure.rules import OPTIONS, Hunt

_HIGHEST = {option.name: option.high for option in OPTIONS}
_PILE = ("straights", "bends", "forks", "ogre_cards")


def encode(view: View) -> dict[str, Sequence[Any]]:
    hunt: Hunt = position_of(view)
    house, seat = hunt.house, view.seat or 0
    return {
        "board": list(map(_plane, (*hunt.paths, hunt.paths.open_ends, hunt.keys, hunt.snacks))),
        "drawn": [hunt.drawn == card for card in range(len(CARD_NAMES))],
        "pile": [left / _HIGHEST[kind] for kind, left in zip(_PILE, hunt.pile, strict=True)],
        "keys_wanted": [hunt.keys_wanted / _HIGHEST["keys"]],
        "snacks_held": [hunt.snacks_held / _HIGHEST["snacks"]],
        "ogre": [
            steps / _HIGHEST["ogre_steps"] for steps in (hunt.ogre, house.ogre_steps - hunt.ogre)
        ],
        "free_discard": [house.free_discard],
        "turn": [(seat + later) % house.players == hunt.turn for later in range(house.players)],
    }


def _plane(squares: int) -> list[list[int]]:
    return [[squares >> row * WIDTH + at & 1 for at in range(WIDTH)] for row in range(ROWS)]
