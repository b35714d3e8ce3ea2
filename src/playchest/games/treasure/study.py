"""The hunt, for simulations and for agents."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from playchest.core.rules import Moves
from playchest.core.study import Study
from playchest.games.treasure.board import CARD_NAMES, ROWS, WIDTH
from playchest.games.treasure.notation import CHOICES, DRAW, OUTCOMES
from playchest.games.treasure.routes import is_out_of_reach
from playchest.games.treasure.rules import OPTIONS, Hunt

if TYPE_CHECKING:
    from playchest.core.playouts import Batch

FATES = {
    "treasure": "The treasure was won",
    "ogre": "The Ogre was quicker",
    "cut_off": "The path was cut off first",
    "too_few_keys": "END, with too few keys",
    "pile_empty": "The cards ran out",
}

_MOST = {option.name: option.high for option in OPTIONS}
_PILE = ("straights", "bends", "forks", "ogre_cards")


def fate(hunt: Hunt) -> str:
    """The ending, unless the path had no way left to win by the time that came."""
    ran_out = hunt.ending in ("ogre", "pile_empty")
    return "cut_off" if ran_out and is_out_of_reach(hunt, ROWS * WIDTH) else str(hunt.ending)


def observe(hunt: Hunt, log: Moves, seat: int) -> dict[str, Sequence[Any]]:
    house = hunt.house
    return {
        "board": list(map(_plane, (*hunt.paths, hunt.paths.open_ends, hunt.keys, hunt.snacks))),
        "drawn": [hunt.drawn == card for card in range(len(CARD_NAMES))],
        "pile": [left / _MOST[kind] for kind, left in zip(_PILE, hunt.pile, strict=True)],
        "keys_wanted": [hunt.keys_wanted / _MOST["keys"]],
        "snacks_held": [hunt.snacks_held / _MOST["snacks"]],
        "ogre": [
            steps / _MOST["ogre_steps"] for steps in (hunt.ogre, house.ogre_steps - hunt.ogre)
        ],
        "free_discard": [house.free_discard],
        "turn": [(seat + later) % house.players == hunt.turn for later in range(house.players)],
    }


def _plane(squares: int) -> list[list[int]]:
    return [[squares >> row * WIDTH + at & 1 for at in range(WIDTH)] for row in range(ROWS)]


def _play_out(opening: Hunt, levels: Sequence[str], batch: "Batch") -> None:
    from playchest.games.treasure.thinking import play_out  # here, since it loads Numba

    play_out(opening, levels, batch)


STUDY = Study(
    choices=CHOICES,
    outcomes=OUTCOMES,
    observe=observe,
    fates=FATES,
    fate=fate,
    turns=lambda log: log.count(DRAW),
    play_out=_play_out,
)
